/** Players know the spawn of a secret shrine by another id, which the GM's tools take too. */
import type { Journal, Move } from 'hallowed-rules';

/** The fields in which a move that is offered to a player names a creature. */
const ID_FIELDS = ['creature', 'by', 'target'];

export const realId = ({ untold }: Journal, given: string): string =>
  untold.aliases.find(({ knownAs }) => knownAs === given)?.id ?? given;

/** The id in an `add-creature` is a new one, so it stays. */
export function withRealIds(journal: Journal, move: Move): Move {
  if (move.kind === 'add-creature') return move;
  const ids = Object.entries(move).flatMap(([key, value]) =>
    ID_FIELDS.includes(key) && typeof value === 'string'
      ? [[key, realId(journal, value)]]
      : [],
  );
  return { ...move, ...Object.fromEntries(ids) };
}
