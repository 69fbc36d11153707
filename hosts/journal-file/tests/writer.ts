/** A process that harms Ada for each message. Told to `pause`, it waits under the lock for a byte. */
import { readSync, writeSync } from 'node:fs';
import { journalFile } from '../journal-file';

const [file = ''] = process.argv.slice(2);
const harm = { kind: 'harm', creature: 'ada', damage: 1, type: 'lethal' };

process.on('message', async (message) => {
  const sender = () => {
    if (message === 'pause') {
      writeSync(1, 'locked');
      readSync(0, Buffer.alloc(1));
    }
    return { gm: true } as const;
  };
  const { kind } = await journalFile(file).send(sender, { kind: 'play', moves: [harm] });
  process.send?.(kind);
});
process.send?.('ready');
