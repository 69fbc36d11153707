/** Players know the spawn of a secret shrine by another id, which the GM's tools take too. */
import type { Journal, Move } from 'hallowed-rules';

/** The fields in which a move names the creatures that a player has picked. */
const ID_FIELDS = ['creature', 'by', 'target', 'until'];

export const realId = ({ untold }: Journal, given: string): string =>
  untold.aliases.find(({ knownAs }) => knownAs === given)?.id ?? given;

/** The id in an `add-creature` is a new one, so it stays. */
export function withRealIds(journal: Journal, move: Move): Move {
  if (move.kind === 'add-creature') return move;
  const real = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(real);
    return typeof value === 'string' ? realId(journal, value) : value;
  };
  const ids = Object.entries(move).flatMap(([key, value]) =>
    ID_FIELDS.includes(key) ? [[key, real(value)]] : [],
  );
  return { ...move, ...Object.fromEntries(ids) };
}
