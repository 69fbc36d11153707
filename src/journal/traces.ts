/** What an undo, a redo or a cancel notes of its step, so that it reads the same once that is trimmed. */
import type { JournalEntry, PendingMove, PlayedEntry } from './journal';
import { sightOf, type Witnessed } from './sight';
import { requestFor } from './told-request';
import { together } from './witness';
import { verbatimOf } from './verbatim';

type Crossing = Extract<JournalEntry, { of: number }>;

export type Trace = Pick<Crossing, 'of' | 'first' | 'secret' | 'seenBy' | 'seenAs'>;

function seenAs(moves: readonly Witnessed[]): Trace['seenAs'] {
  return moves.find((each) => !sightOf(each).covert)?.move.kind ?? null;
}

export function traceOf(step: readonly [PlayedEntry, ...PlayedEntry[]]): Trace {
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
