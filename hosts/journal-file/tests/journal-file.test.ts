/** Real processes that share one file. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../tests/scratch';
import { journalFile } from '../journal-file';

const gm = () => ({ gm: true }) as const;
const playing = (move: object) => ({ kind: 'play', moves: [move] });
const HARM = playing({ kind: 'harm', creature: 'ada', damage: 1, type: 'lethal' });

async function openFile() {
  const folder = scratchFolder();
  const file = join(folder, 'journal.json');
  const store = journalFile(file);
  await store.send(gm, playing({ kind: 'add-creature', creature: 'ada', health: 1000 }));
  /** Whatever lies beside the file looks as if it had been left long ago. */
  const age = () => readdirSync(folder).forEach((name) => utimesSync(join(folder, name), 0, 0));
  return { folder, file, store, age, health: () => store.read().campaign.creatures[0]?.health };
}

async function startWriter(file: string) {
  const child = fork('hosts/journal-file/tests/writer.ts', [file], {
    execArgv: ['--import', 'tsx'],
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const answer = async (): Promise<unknown> => (await once(child, 'message'))[0];
  await answer();
  const harm = () => (child.send('harm'), answer());
  async function pauseUnderLock() {
    child.send('pause');
    await once(child.stdout ?? expect.unreachable(), 'data');
    child.kill('SIGSTOP');
  }
  function wake() {
    child.kill('SIGCONT');
    child.stdin?.write('.');
    return answer();
  }
  return { child, harm, pauseUnderLock, wake };
}

it('a paused writer keeps its lock however old, and overwrites nothing as it wakes', async () => {
  const { folder, file, store, age, health } = await openFile();
  const link = join(folder, 'link.json');
  symlinkSync(file, link);
  const sleeper = await startWriter(link);
  await sleeper.pauseUnderLock();
  age();

  await expect(store.send(gm, HARM, undefined, AbortSignal.timeout(200))).rejects.toThrow(
    'nothing has changed',
  );
  const waiting = store.send(gm, HARM);
  expect([await sleeper.wake(), (await waiting).kind, health()]).toEqual(['done', 'done', 998]);
});

it('four writers that meet the lock of a killed one lose no move', async () => {
  const trials = 3;
  const { file, age, health } = await openFile();
  // The lock that a killed server of version 1.0.0 leaves.
  mkdirSync(`${file}.lock`);
  const writers = await Promise.all([1, 2, 3, 4].map(() => startWriter(file)));
  for (let trial = 0; trial < trials; trial++) {
    const doomed = await startWriter(file);
    await doomed.pauseUnderLock();
    age();
    const answers = Promise.all(writers.map(({ harm }) => harm()));
    doomed.child.kill('SIGKILL');
    expect(await answers).toEqual(['done', 'done', 'done', 'done']);
  }
  expect(health()).toBe(1000 - 4 * trials);
});
