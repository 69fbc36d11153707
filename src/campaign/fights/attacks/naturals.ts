/** The house rule `naturals`: what a natural 20 and a natural 1 do to a roll to hit, unless it is a roll under. */
import { resolveCheck, meets, type CheckOutcome, type ReadCheck } from '../../../dice/check';
import type { DiceTerm, DiceFormula } from '../../../dice/formula';
import type { LedgerHouseRules } from '../../state/house-rules';
import type { Roller, Prompt } from '../../../dice/roller';
import { MOST_DICE } from '../../../dice/dice';

export interface Hit {
  readonly check: CheckOutcome;
  /** The face of the d20, if that decided the roll. */
  readonly natural?: 1 | 20 | undefined;
  /** Whether the dice of the damage are rolled twice. */
  readonly isDouble?: boolean;
}

function isOneD20({ sign, count, sides, kept = count, multiplier }: DiceTerm): boolean {
  return sign === 1 && sides === 20 && kept === 1 && !multiplier;
}

export function checkWithNaturals(
  given: ReadCheck,
  rule: LedgerHouseRules['naturals'],
  roller: Roller,
  prompt: Prompt,
): Hit {
  const d20 = rule !== 'plain' && 'roll' in given ? given.roll.terms.find(isOneD20) : undefined;
  if (!d20 || !('roll' in given) || given.step)
    return { check: resolveCheck(given, roller, prompt) };
  // Any other dice are rolled first, as a bonus, so that the d20's face follows from the total.
  const others = {
    terms: given.roll.terms.filter((term) => term !== d20),
    modifier: given.roll.modifier,
  };
  const extra = { ...prompt, hidden: prompt.hidden && { ...prompt.hidden, advantage: 0 } };
  const modifier = roller(others, 0, extra).total;
  const grade = (total: number): number => {
    const natural = total - modifier;
    if (natural === 20) return rule === 'double' ? 2 : 1;
    return Number(natural > 1 && meets(total, given.dc));
  };
  const check = resolveCheck({ ...given, roll: { terms: [d20], modifier } }, roller, prompt, grade);
  const total = 'total' in check ? check.total : NaN;
  const face = total - modifier;
  return {
    check,
    natural: face === 1 || face === 20 ? face : undefined,
    isDouble: grade(total) === 2,
  };
}

export function withDiceTwice({ terms, modifier }: DiceFormula): DiceFormula {
  const twice = (term: DiceTerm): DiceTerm[] =>
    term.keep || 2 * term.count > MOST_DICE ? [term, term] : [{ ...term, count: 2 * term.count }];
  return { terms: terms.flatMap(twice), modifier };
}
