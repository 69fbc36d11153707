import type { Ledger, Rank, Summary } from './ledger';

/**
 * A survey ranks each creature by itself, and then sums the ranks up. A forecast can so keep the ranks,
 * and work out again only that of a creature which has changed.
 */

export const LEFT_OUT = Infinity;

/** A tie goes to the earlier. */
export function lowest(ids: readonly string[], ranks: readonly number[]): string | undefined {
  let best = -1;
  for (let at = 0, least = LEFT_OUT; at < ids.length; at++) {
    const rank = ranks[at] as number;
    if (rank >= least) continue;
    best = at;
    least = rank;
  }
  return best < 0 ? undefined : ids[best];
}

export function howMany(ids: readonly string[], ranks: readonly number[]): number {
  let count = 0;
  for (let at = 0; at < ids.length; at++) count += Number(ranks[at] !== LEFT_OUT);
  return count;
}

/** The one at this place among those who are not left out. */
export function atPlace(
  ids: readonly string[],
  ranks: readonly number[],
  place: number,
): string | undefined {
  for (let at = 0, left = place; at < ids.length; at++)
    if (ranks[at] !== LEFT_OUT && left-- === 0) return ids[at];
  return undefined;
}

/** A survey that keeps nothing. */
export function surveyAnew<Answer>(
  ledger: Ledger,
  summary: Summary<Answer>,
  rank: Rank,
  given: string,
  place: number,
): Answer {
  const ids = ledger.creatures.ids();
  return summary(
    ids,
    ids.map((id) => rank(ledger, id, given)),
    place,
  );
}
