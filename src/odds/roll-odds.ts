import { rangeOf, type DiceFormula, type DiceTerm } from '../dice/formula';
import { checkedFormula } from '../dice/notation';
import { shareOf } from './fractions';
import { keepOdds } from './keep-odds';
import { openBudget, weightOf, type Budget, type OddsLimits } from './limits';
import type { Odds, OddsOutcome } from './odds';
import type { Tally } from './tally';

/**
 * The exact odds of each total of a formula, in time that follows the number of totals, also where
 * dice are kept or dropped. Of the limits, `outcomes` applies, and to those and to multipliers
 * `moves` as well.
 *
 * @example
 * ```ts
 * rollOdds('2d6').outcomes[5]; // => { value: 7, ways: 6n, probability: 1 / 6 }
 * ```
 * @group Odds
 */
export function rollOdds(formula: string | DiceFormula, limits?: OddsLimits): Odds<number> {
  return formulaOdds(checkedFormula(formula), openBudget('dice', limits));
}

export function formulaOdds({ terms, modifier }: DiceFormula, budget: Budget): Odds<number> {
  const isPlain = ({ keep, multiplier }: DiceTerm): boolean => !keep && !multiplier;
  if (terms.every(isPlain)) return sumOdds({ terms, modifier }, budget);
  const { total, outcomes } = terms
    .filter((term) => !isPlain(term))
    .reduce<Tally<number>>(
      (sofar, term) => added(sofar, groupOdds(term, budget), budget),
      sumOdds({ terms: terms.filter(isPlain), modifier }, budget),
    );
  const share = shareOf(total);
  return {
    total,
    outcomes: outcomes
      .map(({ value, ways }) => ({ value, ways, probability: share(ways) }))
      .sort((a, b) => a.value - b.value),
  };
}

function groupOdds(term: DiceTerm, budget: Budget): Tally<number> {
  const { sign, count, sides, multiplier = 1 } = term;
  const { total, outcomes } = term.keep
    ? keepOdds(term, budget)
    : sumOdds({ terms: [{ sign: 1, count, sides }], modifier: 0 }, budget);
  return {
    total,
    outcomes: outcomes.map(({ value, ways }) => ({ value: value * sign * multiplier, ways })),
  };
}

function added(first: Tally<number>, second: Tally<number>, budget: Budget): Tally<number> {
  const pairs = first.outcomes.length * second.outcomes.length;
  budget.spend('moves', 2 * pairs * weightOf(first.total) * weightOf(second.total));
  const sums = new Map<number, bigint>();
  for (const one of first.outcomes) {
    for (const other of second.outcomes) {
      const value = one.value + other.value;
      sums.set(value, (sums.get(value) ?? 0n) + one.ways * other.ways);
    }
    if (sums.size > budget.limits.outcomes) budget.spend('outcomes', Infinity);
  }
  return {
    total: first.total * second.total,
    outcomes: Array.from(sums, ([value, ways]) => ({ value, ways })),
  };
}

function sumOdds({ terms, modifier }: DiceFormula, budget: Budget): Odds<number> {
  const [lowest, highest] = rangeOf({ terms, modifier });
  const spread = highest - lowest;
  budget.spend('outcomes', spread + 1);
  const total = terms.reduce((sofar, term) => sofar * BigInt(term.sides) ** BigInt(term.count), 1n);
  const share = shareOf(total);
  const outcomes = new Array<OddsOutcome<number>>(spread + 1);
  // A sum of fair dice is symmetric, so the lower half gives the upper.
  lowestWays(terms, Math.floor(spread / 2)).forEach((ways, above) => {
    const probability = share(ways);
    outcomes[above] = { value: lowest + above, ways, probability };
    outcomes[spread - above] = { value: lowest + spread - above, ways, probability };
  });
  return { total, outcomes };
}

/**
 * The ways to roll 0, 1, … `last` above the lowest total: the coefficients p of the power series
 * P = ∏ ((1 − xˢ) / (1 − x))ⁿ, over groups of n dice with s sides. Its logarithmic derivative gives
 *
 *     k·p[k] = N·(p[0] + … + p[k−1]) − Σ n·s·(p[k−s] + p[k−2s] + …)
 *
 * for N dice in all. With both brackets kept as running sums, each coefficient costs a few
 * operations a group, where convolution would cost some for every die.
 */
function lowestWays(terms: readonly DiceTerm[], last: number): bigint[] {
  const dice = BigInt(terms.reduce((sum, { count }) => sum + count, 0));
  const groups = terms.map(({ count, sides }) => ({
    sides,
    weight: BigInt(count * sides),
    strides: [1n],
  }));
  const ways = [1n];
  let sum = 1n;
  for (let k = 1; k <= last; k++) {
    let scaled = dice * sum;
    for (const { sides, weight, strides } of groups) {
      if (k >= sides) scaled -= weight * (strides[k % sides] as bigint);
    }
    const next = scaled / BigInt(k);
    for (const { sides, strides } of groups) strides[k % sides] = (strides[k % sides] ?? 0n) + next;
    sum += next;
    ways.push(next);
  }
  return ways;
}
