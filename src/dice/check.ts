import { notationOf, plusModifier, type DiceFormula } from './formula';
import type { Roll } from './roll';
import { timesRolled, type Prompt, type Roller } from './roller';

/**
 * A test that your game has settled.
 *
 * @group Dice
 */
export interface Verdict {
  /** Whether it was passed. */
  readonly passed: boolean;
  readonly total?: undefined;
  readonly roll?: undefined;
  readonly advantage?: undefined;
  readonly dc?: undefined;
  readonly atMost?: undefined;
  readonly step?: undefined;
}

/**
 * The roll of a {@link Check}: a total that is in, or dice to roll.
 *
 * @group Dice
 */
export type CheckRoll =
  | {
      /** What was rolled, with any bonus. */
      readonly total: number;
      readonly passed?: undefined;
      readonly roll?: undefined;
      readonly advantage?: undefined;
    }
  | {
      /** The dice with their bonus, such as `1d20+3`. */
      readonly roll: string | DiceFormula;
      /** Advantages less disadvantages. Each is one more roll, and the best or the worst counts. Default 0. */
      readonly advantage?: number | undefined;
      readonly passed?: undefined;
      readonly total?: undefined;
    };

/**
 * The target of a {@link Check} in which low rolls are good.
 *
 * @group Dice
 */
export interface RollUnder {
  /** The highest total that passes. */
  readonly atMost: number;
  /**
   * How far each point of bonus raises `atMost`, and each point by which a rule's DC is above its
   * base lowers it. Default 1.
   */
  readonly step?: number | undefined;
  readonly dc?: undefined;
}

/**
 * A {@link Check} that may leave its `dc` to whatever it is made against.
 *
 * @group Dice
 */
export type OpenCheck =
  | Verdict
  | (CheckRoll & RollUnder)
  | (CheckRoll & {
      /** The total to reach, where the shrine or the target gives none. */
      readonly dc?: number | undefined;
      readonly atMost?: undefined;
      readonly step?: undefined;
    });

/**
 * A test whose figures are the caller's business, given as a verdict, as a total already rolled, or
 * as dice to roll. A total passes if it meets the `dc`, or if it is no more than `atMost`.
 *
 * @group Dice
 */
export type Check =
  | Verdict
  | (CheckRoll & RollUnder)
  | (CheckRoll & {
      /** The total to reach. */
      readonly dc: number;
      readonly atMost?: undefined;
      readonly step?: undefined;
    });

/**
 * A {@link Check} with no `dc`, in place of the d20 of a rule that has its own DC.
 *
 * @group Dice
 */
export type RuleCheck =
  | Verdict
  | (CheckRoll & RollUnder)
  | (CheckRoll & {
      readonly dc?: undefined;
      readonly atMost?: undefined;
      readonly step?: undefined;
    });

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
      /** Set for a roll under. `dc` is then the highest total that passes. */
      readonly under?: true;
    }
  | {
      readonly kind: 'rolled';
      readonly passed: boolean;
      /** The total that counted. */
      readonly total: number;
      readonly dc: number;
      /** Set for a roll under. `dc` is then the highest total that passes. */
      readonly under?: true;
      readonly formula: string;
      readonly advantage: number;
      /** One roll, and one more for each advantage or disadvantage. */
      readonly rolls: readonly Roll[];
    };

/** Only a roll under has a `step`, and its `dc` is its `atMost`. */
type Target = { readonly dc: number; readonly step?: number | undefined };

type ReadVerdict = { readonly passed: boolean };
type Total = { readonly total: number };
type Dice = { readonly roll: DiceFormula; readonly advantage: number };

/** A check once read. */
export type ReadCheck = ReadVerdict | ((Total | Dice) & Target);

/** A check once read, whose DC may be yet to come. */
export type ReadOpenCheck =
  ReadCheck | ((Total | Dice) & { readonly dc?: number | undefined; readonly step?: undefined });

/** A check with a bonus added. A verdict takes none. */
export function withBonus(check: ReadCheck, bonus: number): ReadCheck {
  if (bonus === 0 || 'passed' in check) return check;
  if (check.step) return harderBy(check, -bonus);
  return 'total' in check
    ? { ...check, total: check.total + bonus }
    : { ...check, roll: plusModifier(check.roll, bonus) };
}

/** A check whose DC is so many points higher. */
export function harderBy(check: ReadCheck, points: number): ReadCheck {
  return 'passed' in check ? check : { ...check, dc: check.dc - points * (check.step ?? -1) };
}

const MOST_ADVANTAGE = 20;

export function boundedAdvantage(advantage: number): number {
  return Math.max(-MOST_ADVANTAGE, Math.min(MOST_ADVANTAGE, advantage));
}

/** A check with more advantage. A verdict or a total has been rolled already, and takes none. */
export function withAdvantage(check: ReadCheck, more: number): ReadCheck {
  return 'roll' in check
    ? { ...check, advantage: boundedAdvantage(check.advantage + more) }
    : check;
}

/** The host's check against a rule's DC. A roll under has its own target, and feels only the change from `base`. */
export function againstRule(check: ReadOpenCheck, dc: number, base: number): ReadCheck {
  if ('passed' in check) return check;
  return check.step ? harderBy(check, dc - base) : { ...check, dc };
}

export function meets(total: number, dc: number, under = false): boolean {
  return under ? total <= dc : total >= dc;
}

function outcomeOf(total: number, { dc, step }: Target): CheckOutcome & { kind: 'total' } {
  const passed = meets(total, dc, Boolean(step));
  return { kind: 'total', passed, total, dc, ...(step && { under: true }) };
}

export function resolveGivenCheck(check: ReadVerdict | (Total & Target)): CheckOutcome {
  return 'passed' in check
    ? { kind: 'verdict', passed: check.passed }
    : outcomeOf(check.total, check);
}

/** A rule that has natural rolls gives a `grade` for each total: 0 fails, and anything higher passes. */
export function resolveCheck(
  check: ReadCheck,
  roller: Roller,
  { purpose, who, facts, hidden }: Prompt,
  grade?: (total: number) => number,
): CheckOutcome {
  if (!('roll' in check)) return resolveGivenCheck(check);
  const { roll, dc, step, advantage } = check;
  // A roller knows only high and low, so a roll under has its advantage and its grades turned round.
  const { total, rolls } = roller(
    roll,
    step ? 0 - advantage : advantage,
    { purpose, who, facts, dc, step, hidden },
    grade ?? ((score): boolean => (step ? score > dc : score >= dc)),
  );
  const { passed, under } = outcomeOf(total, check);
  const outcome = { passed: grade ? grade(total) > 0 : passed, total, dc, ...(under && { under }) };
  const seen =
    rolls.length === timesRolled(advantage) &&
    rolls.every(({ faces }) => faces.length > 0 || roll.terms.length === 0);
  // A total that a player called out is recorded as that, and never as faces.
  return seen
    ? { kind: 'rolled', ...outcome, formula: notationOf(roll), advantage, rolls }
    : { kind: 'total', ...outcome };
}

export function facesIn(check: CheckOutcome): number[] {
  return check.kind === 'rolled' ? check.rolls.flatMap(({ faces }) => faces) : [];
}
