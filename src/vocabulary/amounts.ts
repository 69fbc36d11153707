/** The dice of damage, healing and counts, which are kept as notation. */
import { oneOf, either, refined } from '../core/read';
import { readAmount } from '../core/values';
import { rangeOf, notationOf, type DiceFormula } from '../dice/formula';
import { readFormula } from '../dice/notation';
import type { Reader } from '../core/reader';
import { fail } from '../core/errors';
import { rollsTooHigh, neverRollsOne } from './problems';

export const readPoints = oneOf(['health', 'stun']);

const readAnyRoll = either(
  (value) => typeof value === 'number',
  refined(readAmount, (modifier): DiceFormula => ({ terms: [], modifier })),
  readFormula,
);

/** Dice that decide how many events or creatures follow need a lower ceiling than most. */
// @__NO_SIDE_EFFECTS__
export function notationUpTo(most: number, least = -Infinity): Reader<string, string | number> {
  return refined(readAnyRoll, (formula, mode) => {
    const [[, highest], notation] = [rangeOf(formula), notationOf(formula)];
    if (highest > most) fail(rollsTooHigh(highest, most));
    return highest < least && !mode ? fail(neverRollsOne(notation, highest)) : notation;
  });
}

/** An amount below 1 counts as 0, so dice that roll no higher are refused as a slip. */
export const readAmountRoll = notationUpTo(Infinity, 1);
