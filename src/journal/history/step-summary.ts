/**
 * The summary of a step that an undo, a redo or a cancel stores, so that its line in the log
 * survives a trim of the step.
 */
import type { JournalEntry, PendingMove, PlayedEntry } from '../journal';
import { viewpointOf, type KnownMove } from '../secrets/shown/viewpoint';
import { requestFor } from '../secrets/shown/rolls';
import { together } from '../secrets/secrets';
import { verbatimOf } from './verbatim';

type Crossing = Extract<JournalEntry, { of: number }>;

export type StepSummary = Pick<Crossing, 'of' | 'first' | 'secret' | 'seenBy' | 'seenAs'>;

function seenAs(moves: readonly KnownMove[]): StepSummary['seenAs'] {
  return moves.find((each) => !viewpointOf(each).covert)?.move.kind ?? null;
}

export function summaryOf(step: readonly [PlayedEntry, ...PlayedEntry[]]): StepSummary {
  const [{ revision, move, secret }] = step;
  const seenBy = together(step.map((entry) => entry.seenBy));
  return { of: revision, first: move.kind, secret, seenBy, seenAs: seenAs(step) };
}

export function cancellationOf(
  pending: PendingMove,
  revision: number,
): Extract<JournalEntry, { kind: 'cancelled' }> {
  const { move, id, as, secret, rolls, earlier, seenBy, asked } = pending;
  const before = earlier?.entries ?? [];
  return {
    kind: 'cancelled',
    revision,
    seenBy,
    seenAs: seenAs([...before, pending]),
    move,
    ...verbatimOf([move]),
    id,
    as,
    secret,
    rolls,
    rolled: before.flatMap(({ rolled }) => rolled),
    seenRolls: Math.max(0, asked - Number(requestFor(pending) !== null)),
  };
}
