/** A total as a player calls it out: of the whole roll, with its bonus. */
import type { Refusal } from '../../core/refusal-facts';
import { halfWidth } from '../../core/spelling';
import type { RollRequest } from '../../dice/dice';
import { rangeOf, type DiceFormula } from '../../dice/formula';
import { scanNotation } from '../../dice/scan-notation';
import { refuseJournal } from '../journal';

function formulaOf({
  count,
  sides,
  keep,
  kept = 1,
  multiplier,
  bonus = 0,
  facts,
}: RollRequest): DiceFormula {
  if (facts?.formula) return scanNotation(facts.formula);
  return {
    terms: [{ sign: 1, count, sides, keep, kept: keep && kept, multiplier }],
    modifier: bonus,
  };
}

/** Once one group of a formula has been given as faces, the others must be too. */
export function refuseTotal(request: RollRequest, total: number): Refusal | null {
  const { count, sides, facts } = request;
  const formula = formulaOf(request);
  const [min, max] = rangeOf(formula);
  const [step = 1, otherStep] = new Set(formula.terms.map(({ multiplier = 1 }) => multiplier));
  // With two multipliers, the totals that can come up have gaps that no range describes.
  if ((facts?.group ?? 1) > 1 || otherStep) return refuseJournal('faces-needed', { count, sides });
  return total < min || total > max || (total - min) % step !== 0
    ? refuseJournal('impossible-total', { total, min, max, step })
    : null;
}

/** "total 17" or "= 17". A bare number is a face. */
export function totalIn(text: string): number | undefined {
  const [, sign, digits] =
    /^\s*(?:=|(?:total|gesamt|summe)\s*[:=]?)\s*([-−]?)(\d{1,15})\s*$/i.exec(
      halfWidth(text.slice(0, 100)),
    ) ?? [];
  return digits === undefined || text.length > 100
    ? undefined
    : (sign ? -1 : 1) * Number(digits) + 0;
}
