/** A journal in a file that processes can share. No copy is kept in memory. */
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as rules from 'hallowed-rules';
import { lock } from './file-lock';
import { writeWhole } from './whole-file';

export const EMPTY_JOURNAL = rules.openJournal(rules.createCampaign().campaign);

function fail(problem: string, cause: unknown): never {
  throw new Error(`${problem} ${cause}`, { cause });
}

function explained<Result>(problem: string, task: () => Result): Result {
  try {
    return task();
  } catch (cause) {
    fail(problem, cause);
  }
}

/** Until there is a file, it reads as `start`. */
export function journalFile(file: string, start = EMPTY_JOURNAL) {
  const unwritable = `${file} cannot be written, so nothing has changed.`;

  const read = (): rules.Journal =>
    explained(`${file} cannot be opened, and is left as it is.`, () => {
      accessSync(dirname(file));
      if (!existsSync(file)) return start;
      const data: unknown = JSON.parse(readFileSync(file, 'utf8'));
      return rules.unwrap(rules.loadJournal(data)).journal;
    });

  /** `sendCommand` under the lock. Give the result's `since` to `viewFor` for the news. */
  async function send(
    senderIn: (journal: rules.Journal) => rules.Sender,
    command: unknown,
    dice?: rules.Dice,
    signal?: AbortSignal,
  ) {
    explained(unwritable, () => accessSync(dirname(file), constants.W_OK));
    const unlock = await lock(file, signal).catch((cause) =>
      fail(unwritable, cause),
    );
    try {
      signal?.throwIfAborted();
      const before = read();
      const result = rules.sendCommand(before, senderIn(before), command, dice);
      if (result.kind === 'refused') return result;
      explained(unwritable, () => writeWhole(file, result.journal));
      return { ...result, since: before.revision };
    } finally {
      unlock();
    }
  }

  return { read, send };
}

export type JournalFile = ReturnType<typeof journalFile>;
