import { meets, resolveGivenCheck, type ReadCheck } from '../dice/check';
import { notationOf, type DiceFormula } from '../dice/formula';
import { timesRolled } from '../dice/roller';
import { chance, type Chance } from './chance';
import { bitsIn, lcm, lowestTerms } from './fractions';
import { openBudget, spendOnFraction, weightOf, type Budget } from './limits';
import { formulaOdds } from './roll-odds';
import { certain, waysWhere, type Tally } from './tally';

/**
 * Whether the roll that counts passes, given whether one roll does. This holds for any test that a
 * better roll never does worse at: the best roll fails only if all fail, and the worst passes only
 * if all pass.
 */
export function passesWithAdvantage(once: Tally<boolean>, advantage: number): Tally<boolean> {
  const rolls = BigInt(timesRolled(advantage));
  const total = once.total ** rolls;
  const needsAll = advantage < 0;
  const all = (once.outcomes.find(({ value }) => value === needsAll)?.ways ?? 0n) ** rolls;
  const outcomes = [
    { value: needsAll, ways: all },
    { value: !needsAll, ways: total - all },
  ];
  return { total, outcomes: outcomes.filter(({ ways }) => ways > 0n) };
}

/** Whether one roll passes, in lowest terms. `base` has every prime of the roll's total. */
function passing(
  totals: Tally<number>,
  passes: (total: number) => boolean,
  base: bigint,
): Tally<boolean> {
  const [ways, total] = lowestTerms(waysWhere(totals, passes), totals.total, base);
  return {
    total,
    outcomes: [
      { value: true, ways },
      { value: false, ways: total - ways },
    ],
  };
}

export function baseOf({ terms }: DiceFormula): bigint {
  return terms.reduce((base, { sides }) => lcm(base, BigInt(sides)), 1n);
}

/** The odds of the checks in one question. Each formula is worked out once, and all share one budget. */
export interface CheckOdds {
  of(check: ReadCheck): Tally<boolean>;
  /** Ways out of a total that only those checks went into. */
  chance(ways: bigint, total: bigint): Chance;
}

export function openCheckOdds(budget: Budget): CheckOdds {
  const known = new Map<string, Tally<number>>();
  let base = 1n;
  let bits = 0;
  return {
    of(check) {
      if (!('roll' in check)) return certain(resolveGivenCheck(check).passed);
      const { roll, dc, step, advantage } = check;
      let totals = known.get(notationOf(roll));
      if (!totals) {
        known.set(notationOf(roll), (totals = formulaOdds(roll, openBudget('dice'))));
        budget.spend(
          'moves',
          totals.outcomes.length * weightOf(totals.total) * (2 + roll.terms.length),
        );
      }
      base = lcm(base, baseOf(roll));
      const once = passing(totals, (total) => meets(total, dc, Boolean(step)), baseOf(roll));
      budget.spend('moves', totals.outcomes.length);
      spendOnFraction(budget, (bits += bitsIn(once.total) * timesRolled(advantage)));
      return passesWithAdvantage(once, advantage);
    },
    chance: (ways, total) => chance(ways, total, base),
  };
}
