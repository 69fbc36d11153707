/** The form of a journal. Opening one replays nothing, so no later rule can change what happened. */
import { disagrees, droppedByStore, outOfOrder } from '../campaign/messages/problems';
import type { Move } from '../campaign/moves/move';
import { tidyMove } from '../campaign/moves/read-move';
import { MOST_CREATURES } from '../campaign/state/campaign';
import { readStoredCampaign } from '../campaign/state/load-campaign';
import { someList } from '../campaign/state/read-campaign';
import { readEvent } from '../campaign/state/read-events';
import { fail } from '../core/errors';
import { flag, list, nullable, oneOf, prepared, record, refined, text, whole } from '../core/read';
import { isRecord, read, type Reader, type Shape } from '../core/reader';
import { joined, variants } from '../core/shapes';
import {
  load,
  migrating,
  requireAll,
  requireState,
  type Claim,
  type LoadRefusal,
  type StateKind,
} from '../core/state';
import { readId, readTally } from '../core/values';
import { MOST_DICE, readDiceCount, readRequest, readSides } from '../dice/dice';
import {
  idsIn,
  MOST_JOURNAL_ENTRIES,
  type Journal,
  type JournalEntry,
  type JournalMove,
  type JournalRoll,
  type PendingMove,
} from './journal';
import { changesIn } from './patch';

const JOURNAL_KIND: StateKind = { type: 'journal', migrations: [] };

const MOST_ROLLS = 1_000_000;

export const readCreatureIds = list(readId, MOST_CREATURES);
export const readSecret = oneOf(['figures', 'all']);

/** Only the form of a stored move is checked: whether it could be played is a thing of the past. */
export const readStoredMove: Reader<Move> = (value) => tidyMove(value);

const readPatch = refined(text(1e9), (patch, mode) => {
  if (!mode) changesIn(patch);
  return patch;
});

const readRolls = list(
  record<JournalRoll>({
    count: readDiceCount,
    sides: readSides,
    faces: list(readSides, MOST_DICE),
    total: nullable(whole(-1e16, 1e16)),
  }),
  MOST_ROLLS,
);

const SENT_FIELDS: Shape<JournalMove> = {
  move: readStoredMove,
  id: nullable(readId),
  as: nullable(readCreatureIds),
  secret: nullable(readSecret),
};

const CROSSING_FIELDS = { revision: readTally, of: readTally, patch: readPatch };

export const readEntry = variants<JournalEntry>({
  played: joined(joined({ revision: readTally }, SENT_FIELDS), {
    events: list(readEvent, 2_000_000),
    patch: readPatch,
  }),
  cancelled: joined(joined({ revision: readTally }, SENT_FIELDS), { rolls: readRolls }),
  undone: CROSSING_FIELDS,
  redone: CROSSING_FIELDS,
});

const HEAD_FIELDS: Shape<Pick<Journal, 'type' | 'format' | 'revision'>> = {
  type: oneOf(['journal']),
  format: oneOf([1]),
  revision: readTally,
};

const readPending = nullable(
  record<PendingMove>(
    joined(SENT_FIELDS, {
      byHand: readCreatureIds,
      withoutDice: flag,
      rolls: readRolls,
      request: readRequest,
      key: readId,
    }),
  ),
);

const readFields = record<Journal>(
  joined(HEAD_FIELDS, {
    campaign: readStoredCampaign,
    entries: list(readEntry, MOST_JOURNAL_ENTRIES),
    ids: list(readId, 100_001),
    pending: readPending,
  }),
);

function inGoodOrder(journal: Journal): Journal {
  const { revision, entries, ids } = journal;
  const right = idsIn(journal);
  requireAll([
    ...entries.map(
      ({ revision: own }, index): Claim =>
        (own > (entries[index - 1]?.revision ?? 0) && own <= revision) || [
          `.entries[${index}].revision`,
          outOfOrder(own),
        ],
    ),
    (ids.length === right.length && ids.every((id, index) => id === right[index])) || [
      '.ids',
      disagrees(ids, 'entries'),
    ],
  ]);
  return journal;
}

/** A journal's moves and events hold nulls and empty lists that nothing else in it could restore. */
function requireNulls(data: unknown): unknown {
  return isRecord(data) && data['pending'] === undefined
    ? fail(droppedByStore(), '.pending')
    : data;
}

export const readStoredJournal = migrating(
  JOURNAL_KIND,
  prepared(refined(readFields, inGoodOrder), requireNulls),
);

/**
 * Opens a stored journal from parsed JSON, with its history and any move that waits.
 *
 * @example
 * ```ts
 * const journal = openJournal(createCampaign().campaign);
 * loadJournal(JSON.parse(JSON.stringify(journal))); // => { kind: 'loaded', journal }
 * ```
 * @group Saving
 */
export function loadJournal(
  data: unknown,
): { readonly kind: 'loaded'; readonly journal: Journal } | LoadRefusal {
  return load(JOURNAL_KIND, readStoredJournal, data, (journal) => ({ kind: 'loaded', journal }));
}

const readHead = record(
  joined(HEAD_FIELDS, { entries: someList, ids: someList, pending: readPending }),
);

/** All but the history, so that a call costs the same however long that is. An entry is checked when it is read. */
export function requireJournal(journal: unknown): void {
  requireState(journal, JOURNAL_KIND, 'journal');
  read(readHead, journal, 'journal', 'as-is');
}

export function entryAt({ entries }: Journal, index: number): JournalEntry {
  return read(readEntry, entries[index], `journal.entries[${index}]`, 'as-is');
}
