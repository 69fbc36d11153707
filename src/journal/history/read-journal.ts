/** The reader of a whole journal. A call checks only its head, and each entry that it reads. */
import { disagrees, outOfOrder } from '../../campaign/messages/problems';
import { readStoredCampaign } from '../../campaign/state/load-campaign';
import { someList } from '../../campaign/state/read-campaign';
import { asStored, omissible, oneOf, record, refined } from '../../core/read';
import { read, type Fields, type Shape } from '../../core/reader';
import { joined } from '../../core/shapes';
import { requireAll, requireFormat, type Claim } from '../../core/state';
import { several } from '../../core/told';
import { readId, readTally, storedList } from '../../core/values';
import { stepIdsIn, MOST_JOURNAL_ENTRIES, type Journal, type JournalEntry } from '../journal';
import { indexed, type LogIndex } from './log-index';
import { patched } from './patch';
import { readEntry, readKeyCounts, readPending, readBeliefs } from './read-entry';
import type { TableState } from '../secrets/believed/beliefs';

const HEAD_FIELDS: Shape<Omit<Journal, 'campaign' | 'entries' | 'ids' | 'index'>> = {
  type: oneOf(['journal']),
  format: oneOf([3]),
  revision: readTally,
  untold: readBeliefs,
  keys: readKeyCounts,
  pending: readPending,
};

const readFields = record<Journal>(
  joined(HEAD_FIELDS, {
    campaign: readStoredCampaign,
    entries: storedList(readEntry, MOST_JOURNAL_ENTRIES),
    ids: storedList(readId, 100_001),
    index: omissible(
      record<LogIndex>({
        open: storedList(readTally, MOST_JOURNAL_ENTRIES),
        insiders: several(readId),
      }),
      { open: [], insiders: [] },
    ),
  }),
);

function inGoodOrder(journal: Journal): Journal {
  const { revision, entries, ids } = journal;
  const right = stepIdsIn(journal);
  requireAll([
    ...entries.map(({ kind, revision: own }, index): Claim => {
      const last = entries[index - 1];
      const sameStep = kind === 'played' && last?.kind === kind && own === last.revision;
      return (
        ((sameStep || own > (last?.revision ?? 0)) && own <= revision) || [
          `.entries[${index}].revision`,
          outOfOrder(own),
        ]
      );
    }),
    (ids.length === right.length && ids.every((id, index) => id === right[index])) || [
      '.ids',
      disagrees(ids, 'entries'),
    ],
  ]);
  return { ...journal, index: indexed(entries) };
}

export const readWholeJournal = refined(readFields, inGoodOrder);

const readSomeIndex = record({ open: someList, insiders: someList } satisfies Fields<LogIndex>);

const readHead = record(
  joined(HEAD_FIELDS, { entries: someList, ids: someList, index: readSomeIndex }),
);

/** Checks only that it is a journal. The error says nothing of its contents, and so is safe for a player. */
export function requireSomeJournal(journal: unknown): void {
  requireFormat(journal, 'journal', 3, 'journal');
}

/**
 * Checks all but the entries, so that a call costs the same however long the history is. An entry is
 * checked when it is read.
 */
export function requireJournal(journal: unknown): void {
  requireSomeJournal(journal);
  read(readHead, journal, 'journal', 'as-is');
}

export function entryAt({ entries }: Journal, index: number): JournalEntry {
  return read(readEntry, entries[index], `journal.entries[${index}]`, 'as-is');
}

const readState = asStored(
  record<TableState>({ campaign: readStoredCampaign, untold: readBeliefs }),
);

/** The journal's state with these patches applied, checked whole. `path` says where they are kept. */
export function statePatched(
  { campaign, untold }: TableState,
  patches: readonly string[],
  path: string,
): TableState {
  // What the patches overwrite is stored in the next patch, so it is checked too.
  const start = read(readState, { campaign, untold }, 'journal', 'as-is');
  const restored = read(() => patches.reduce<unknown>(patched, start), null, path);
  return read(readState, restored, 'journal');
}
