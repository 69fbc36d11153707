import { fail } from '../core/errors';
import { absent, either, flag, optional, prepared, record, refined } from '../core/read';
import { isAbsent, isRecord, type Fields, type Reader } from '../core/reader';
import { joined } from '../core/shapes';
import { readAdvantage, readBonus } from '../core/values';
import { notationOf, readFormulaObject, plusModifier, type DiceFormula } from './formula';
import { bareBonus, notACheck } from './messages/problems';
import { readNotationText } from './notation';
import type { Roll } from './roll';
import { timesRolled, type Prompt, type Roller } from './roller';
import { scanNotation } from './scan-notation';

/**
 * A test whose figures are the caller's business, given as a verdict, as a total already rolled, or
 * as dice to roll. Meeting the `dc` passes. `advantage` takes the best of that many more rolls, or
 * the worst if it is negative.
 *
 * @group Dice
 */
export type Check =
  | {
      /** Your game has settled it. */
      readonly passed: boolean;
      readonly total?: undefined;
      readonly roll?: undefined;
      readonly dc?: undefined;
      readonly advantage?: undefined;
    }
  | {
      /** What was rolled, with any bonus. */
      readonly total: number;
      /** The total to reach. */
      readonly dc: number;
      readonly passed?: undefined;
      readonly roll?: undefined;
      readonly advantage?: undefined;
    }
  | {
      /** The dice with their bonus, such as `1d20+3`. */
      readonly roll: string | DiceFormula;
      /** The total to reach. */
      readonly dc: number;
      /** Advantages less disadvantages. Default 0. */
      readonly advantage?: number | undefined;
      readonly passed?: undefined;
      readonly total?: undefined;
    };

/**
 * How a {@link Check} turned out, as events record it.
 *
 * @group Dice
 */
export type CheckOutcome =
  | { readonly kind: 'verdict'; readonly passed: boolean }
  | {
      readonly kind: 'total';
      readonly passed: boolean;
      readonly total: number;
      readonly dc: number;
    }
  | {
      readonly kind: 'rolled';
      readonly passed: boolean;
      /** The total that counted. */
      readonly total: number;
      readonly dc: number;
      readonly formula: string;
      readonly advantage: number;
      /** One roll, and one more for each advantage or disadvantage. */
      readonly rolls: readonly Roll[];
    };

interface RolledCheck {
  readonly roll: DiceFormula;
  readonly dc: number;
  readonly advantage: number;
}

type GivenCheck = { readonly passed: boolean } | { readonly total: number; readonly dc: number };

/** A check once read. */
export type ReadCheck = GivenCheck | RolledCheck;

/** A bare "12" is a fixed total, but "+5" is a bonus whose die was left out. */
function scanRoll(text: string): DiceFormula {
  const formula = scanNotation(text);
  if (formula.terms.length === 0 && !/^\s*[\d\uff10-\uff19]/.test(text)) fail(bareBonus(text));
  return formula;
}

export const readRoll = either(isRecord, readFormulaObject, refined(readNotationText, scanRoll));

// @__NO_SIDE_EFFECTS__
export function gives(key: string): (value: unknown) => boolean {
  return (value) => isRecord(value) && !isAbsent(value[key]);
}

/** With none of the three keys, no form is the one meant. */
function requireVerdict(value: unknown): unknown {
  return gives('passed')(value) ? value : fail(notACheck(value));
}

type Form<Key extends keyof Check> = Fields<
  Extract<Check, Readonly<Record<Key, object | string | number | boolean>>>
>;

const readVerdict = record({
  passed: flag,
  total: absent,
  roll: absent,
  dc: absent,
  advantage: absent,
} satisfies Form<'passed'>);

const ROLL_FIELDS = {
  roll: readRoll,
  advantage: optional(readAdvantage, 0),
  passed: absent,
  total: absent,
};
const TOTAL_FIELDS = { total: readBonus, passed: absent, roll: absent, advantage: absent };
const readAnyVerdict = prepared(readVerdict, requireVerdict);

export const readCheck: Reader<ReadCheck, Check> = either(
  gives('roll'),
  record(joined(ROLL_FIELDS, { dc: readBonus }) satisfies Form<'roll'>),
  either(
    gives('total'),
    record(joined(TOTAL_FIELDS, { dc: readBonus }) satisfies Form<'total'>),
    readAnyVerdict,
  ),
);

/**
 * A {@link Check} that may leave its `dc` to whatever it is made against.
 *
 * @group Dice
 */
export type OpenCheck =
  | Extract<Check, { readonly passed: boolean }>
  | ((
      | Omit<Extract<Check, { readonly total: number }>, 'dc'>
      | Omit<Extract<Check, { readonly roll: string | DiceFormula }>, 'dc'>
    ) & {
      /** The total to reach, where the shrine or the target gives none. */
      readonly dc?: number | undefined;
    });

export type ReadOpenCheck =
  | { readonly passed: boolean }
  | (({ readonly total: number } | Omit<RolledCheck, 'dc'>) & { readonly dc: number | undefined });

const OPEN_DC = { dc: optional(readBonus) };

export const readOpenCheck: Reader<ReadOpenCheck, OpenCheck> = either(
  gives('roll'),
  record(joined(ROLL_FIELDS, OPEN_DC)),
  either(gives('total'), record(joined(TOTAL_FIELDS, OPEN_DC)), readAnyVerdict),
);

/** A check with a bonus added. A verdict takes none. */
export function withBonus(check: ReadCheck, bonus: number): ReadCheck {
  if (bonus === 0 || 'passed' in check) return check;
  return 'total' in check
    ? { ...check, total: check.total + bonus }
    : { ...check, roll: plusModifier(check.roll, bonus) };
}

export function meets(total: number, dc: number): boolean {
  return total >= dc;
}

export function resolveGivenCheck(check: GivenCheck): CheckOutcome {
  if ('passed' in check) return { kind: 'verdict', passed: check.passed };
  return { kind: 'total', passed: meets(check.total, check.dc), total: check.total, dc: check.dc };
}

/** A rule that has natural rolls gives a `grade` for each total: 0 fails, and anything higher passes. */
export function resolveCheck(
  check: ReadCheck,
  roller: Roller,
  { purpose, who, facts, hidden }: Prompt,
  grade?: (total: number) => number,
): CheckOutcome {
  if (!('roll' in check)) return resolveGivenCheck(check);
  const { roll, dc, advantage } = check;
  const judge = grade ?? ((score: number): boolean => meets(score, dc));
  const { total, rolls } = roller(roll, advantage, { purpose, who, facts, dc, hidden }, judge);
  const passed = Boolean(judge(total));
  const seen =
    rolls.length === timesRolled(advantage) &&
    rolls.every(({ faces }) => faces.length > 0 || roll.terms.length === 0);
  // A total that a player called out is recorded as that, and never as faces.
  if (!seen) return { kind: 'total', passed, total, dc };
  return { kind: 'rolled', passed, total, dc, formula: notationOf(roll), advantage, rolls };
}
