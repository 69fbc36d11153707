/** A journal as format 1 stored it: one move to an entry, and patches of the campaign alone. */
import type { RulesEvent } from '../../campaign/events/events';
import { readSecrecy } from '../../campaign/state/secrecy';
import { list, nullable, oneOf, record } from '../../core/read';
import type { Shape } from '../../core/reader';
import { joined, variants } from '../../core/shapes';
import { readId, readTally } from '../../core/values';
import {
  MOST_JOURNAL_ENTRIES,
  type Journal,
  type JournalMove,
  type JournalRoll,
  type PendingMove,
} from '../journal';
import {
  readCreatureIds,
  readEvents,
  readPatch,
  readRolls,
  readStoredMove,
  WAITING_FIELDS,
} from '../history/read-entry';

type OldMove = Omit<JournalMove, 'verbatim'>;

export type OldEntry = { readonly revision: number } & (
  | (OldMove & {
      readonly kind: 'played';
      readonly events: readonly RulesEvent[];
      readonly patch: string;
    })
  | (OldMove & { readonly kind: 'cancelled'; readonly rolls: readonly JournalRoll[] })
  | { readonly kind: 'undone' | 'redone'; readonly of: number; readonly patch: string }
);

const SENT_FIELDS: Shape<OldMove> = {
  move: readStoredMove,
  id: nullable(readId),
  as: nullable(readCreatureIds),
  secret: nullable(readSecrecy),
};

const NUMBERED = joined({ revision: readTally }, SENT_FIELDS);
const CROSSING_FIELDS = { revision: readTally, of: readTally, patch: readPatch };

export interface OldJournal extends Pick<Journal, 'type' | 'revision' | 'ids'> {
  readonly format: 1;
  /** As it was stored, since that is what the patches fit. */
  readonly campaign: unknown;
  readonly entries: readonly OldEntry[];
  readonly pending: Pick<PendingMove, keyof OldMove | keyof typeof WAITING_FIELDS> | null;
}

export const readFormat1 = record<OldJournal>({
  type: oneOf(['journal']),
  format: oneOf([1]),
  revision: readTally,
  campaign: (campaign: unknown) => campaign,
  entries: list(
    variants<OldEntry>({
      played: joined(NUMBERED, { events: readEvents, patch: readPatch }),
      cancelled: joined(NUMBERED, { rolls: readRolls }),
      undone: CROSSING_FIELDS,
      redone: CROSSING_FIELDS,
    }),
    MOST_JOURNAL_ENTRIES,
  ),
  ids: list(readId, 100_001),
  pending: nullable(record(joined(SENT_FIELDS, WAITING_FIELDS))),
});
