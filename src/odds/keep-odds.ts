/**
 * The sum of the k highest of n dice, without listing handfuls.
 *
 * Let the lowest face that is kept be v, with a < k dice above it. The other n − a dice show v or
 * less, and at least k − a of them show v, which can happen in w(v, a) ways. The dice above add
 * ((1 − xᵐ) / (1 − x))ᵃ·xᵃ to a sum of k·v, where m faces lie above v. Each numerator has only a + 1
 * terms, and dividing by 1 − x is a running sum, so Horner's rule over a takes some k steps a total.
 */
import type { DiceTerm } from '../dice/formula';
import { weightOf, type Budget } from './limits';
import type { Tally } from './tally';

export function keepOdds(
  { count, sides, keep, kept = count }: DiceTerm,
  budget: Budget,
): Tally<number> {
  const length = kept * (sides - 1) + 1;
  const total = BigInt(sides) ** BigInt(count);
  budget.spend('outcomes', length);
  budget.spend(
    'moves',
    (2 * kept * kept * sides + 4 * kept * sides * weightOf(total)) * weightOf(total),
  );

  const ways = new Array<bigint>(length).fill(0n);
  const waysAbove = binomials(count, kept);
  for (let above = kept - 1; above >= 0; above--) {
    const rest = count - above;
    const waysLevel = binomials(rest, kept - above);
    const signed = binomials(above, above + 1).map((part, index) => (index % 2 ? -part : part));
    for (let face = 1; face <= sides - Math.sign(above); face++) {
      const weight = (waysAbove[above] ?? 0n) * enoughAt(face, rest, waysLevel);
      signed.forEach((part, index) => {
        const at = kept * (face - 1) + above + index * (sides - face);
        if (at < length) ways[at] = (ways[at] ?? 0n) + weight * part;
      });
    }
    let running = 0n;
    if (above > 0) ways.forEach((part, at) => (ways[at] = running += part));
  }
  // The lowest dice are the highest with every die turned over.
  if (keep === 'lowest') ways.reverse();
  return { total, outcomes: ways.map((part, at) => ({ value: kept + at, ways: part })) };
}

/** All the ways for some dice to show `face` or less, but those in which 0, 1, … too few show it. */
function enoughAt(face: number, dice: number, tooFew: readonly bigint[]): bigint {
  const below = BigInt(face - 1);
  const short = tooFew.reduce((sum, choices) => sum * below + choices, 0n);
  return BigInt(face) ** BigInt(dice) - short * below ** BigInt(dice - tooFew.length + 1);
}

/** The first `length` of "n choose 0", "n choose 1", and so on. */
function binomials(n: number, length: number): bigint[] {
  let last = 1n;
  return Array.from({ length }, (_, k) =>
    k === 0 ? last : (last = (last * BigInt(n - k + 1)) / BigInt(k)),
  );
}
