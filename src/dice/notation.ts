/** The ways in which a formula is given: as text, as an object, or as `parseDice` returned it. */
import { fail } from '../core/errors';
import { either, refined } from '../core/read';
import { isRecord, isText, read, type Reader } from '../core/reader';
import { notNotation } from './messages/problems';
import { notationOf, readFormulaObject, type DiceFormula } from './formula';
import { scanNotation } from './scan-notation';

/**
 * Checking a formula costs more than rolling it, so those that `parseDice` made are frozen and
 * known again by identity. Each maps to an unfrozen twin, which engines read faster.
 */
const PARSED = new WeakMap<object, DiceFormula>();

/**
 * Reads dice notation such as `4d6kh3`, `d%`, `2W6 × 10` or `1d8 + 1d4 − 2 [fire]`, in any letter
 * case and with any spaces or dashes. Whatever takes a formula takes the text too.
 *
 * @throws {@link RulesError} with code `notation` or `limit`, naming the place.
 * @example
 * ```ts
 * parseDice('2D6 – 1'); // => { terms: [{ sign: 1, count: 2, sides: 6 }], modifier: -1 }
 * ```
 * @group Dice
 */
export function parseDice(notation: string): DiceFormula {
  if (typeof notation !== 'string') fail(notNotation(notation), 'notation');
  const { terms, modifier } = read(readFormula, notation, 'notation');
  const frozenTerms = Object.freeze(terms.map((term) => Object.freeze({ ...term })));
  const formula = Object.freeze({ terms: frozenTerms, modifier });
  PARSED.set(formula, { terms, modifier });
  return formula;
}

/**
 * The clean spelling of a formula.
 *
 * @example
 * ```ts
 * formatDice(' D20 + -1 '); // => '1d20-1'
 * ```
 * @group Dice
 */
export function formatDice(formula: string | DiceFormula): string {
  return notationOf(checkedFormula(formula));
}

/** Text that is meant as dice. It is taken as typed, so that a tidied move still shows it so. */
export const readNotationText: Reader<string> = (value) =>
  isText(value) ? value : fail(notNotation(value));

const readTypedFormula = refined(readNotationText, scanNotation);

export const readFormula = either(isRecord, readFormulaObject, readTypedFormula);

export function checkedFormula(formula: string | DiceFormula): DiceFormula {
  return (
    (typeof formula === 'object' && PARSED.get(formula)) || read(readFormula, formula, 'formula')
  );
}
