import { rangeOf, type DiceFormula } from '../dice/formula';
import { formulaOdds } from './roll-odds';
import { openBudget } from './limits';
import { amountOf } from '../dice/roller';

/** The mean of an amount, rounded down. A total below 0 counts as 0, as it does when it is rolled. */
export function meanAmount(formula: DiceFormula): number {
  const [lowest, highest] = rangeOf(formula);
  // A sum of whole dice is symmetric.
  if (lowest >= 0 && formula.terms.every(({ keep }) => !keep))
    return Math.floor((lowest + highest) / 2);
  const { total, outcomes } = formulaOdds(formula, openBudget('dice'));
  return Number(
    outcomes.reduce((sum, { value, ways }) => sum + BigInt(amountOf(value)) * ways, 0n) / total,
  );
}
