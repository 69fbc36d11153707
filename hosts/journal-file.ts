/** A journal in a file. No copy is kept in memory, so none can disagree with it. */
import {
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import {
  createCampaign,
  loadJournal,
  openJournal,
  unwrap,
  type Journal,
} from 'hallowed-rules';

export interface JournalStore {
  read(): Journal;
  write(journal: Journal): void;
}

export const EMPTY_JOURNAL = openJournal(createCampaign().campaign);

/** Until there is a file, it reads as `start`. */
export function journalFile(file: string, start = EMPTY_JOURNAL): JournalStore {
  return {
    read() {
      if (!existsSync(file)) return start;
      try {
        const data: unknown = JSON.parse(readFileSync(file, 'utf8'));
        return unwrap(loadJournal(data)).journal;
      } catch (cause) {
        const problem = `${file} cannot be opened, and is left as it is.`;
        throw new Error(`${problem} ${cause}`, { cause });
      }
    },

    write(journal) {
      // The old file stays whole until the new one is on the disk.
      const next = `${file}.${process.pid}.new`;
      try {
        const options = { flush: true, mode: 0o600 };
        writeFileSync(next, JSON.stringify(journal), options);
        renameSync(next, file);
      } catch (cause) {
        if (existsSync(next)) rmSync(next);
        const problem = `${file} cannot be written, so nothing has changed.`;
        throw new Error(`${problem} ${cause}`, { cause });
      }
    },
  };
}
