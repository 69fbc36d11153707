/**
 * The seam inside the library. A rule says what it rolls and what it will look at, and gets a total.
 * `rollerOf` asks dice for the faces. A journal may have only the total that a player called out,
 * and a forecast tries each total that the rule can tell apart.
 */
import { failAtLimit } from '../core/errors';
import {
  requireDice,
  rollFaces,
  type Dice,
  type RollFacts,
  type RollPurpose,
  type RollRequest,
} from './dice';
import { notationOf, type DiceFormula, type DiceTerm } from './formula';
import { labelOf } from './messages/labels';
import { tooManyDice } from './messages/problems';
import { readFormula } from './notation';
import { rollFormula, withTerm, type RecordedRoll, type Roll } from './roll';

/** Who rolls, and for what. */
export interface Prompt {
  readonly purpose: RollPurpose;
  /** Left out where the roll is the GM's. */
  readonly who: string | undefined;
  readonly facts: RollFacts;
  readonly dc?: number;
  /** Set for a roll under: how far each point of bonus has raised `dc`. */
  readonly step?: number | undefined;
  /** The share that comes from a shrine which the roller does not know of. */
  readonly hidden?: (Edge & { readonly shrine: string }) | undefined;
}

/** What modifiers do to a roll. `ward` is how much harder they make its DC. */
export interface Edge {
  readonly advantage: number;
  readonly bonus: number;
  readonly ward?: number;
}

/** Sorts totals into a few outcomes, such as passed and failed. A higher total never gets a lower grade. */
export type Grade = (total: number) => boolean | number;

export interface Rolled {
  /** The total that counts. */
  readonly total: number;
  /** One for each time that the formula was rolled. */
  readonly rolls: readonly Roll[];
}

/**
 * Rolls a formula, and once more for each point of advantage or disadvantage. A rule that gives
 * a `grade` promises that its state depends on nothing else about the roll.
 */
export type Roller = (
  formula: DiceFormula,
  advantage: number,
  prompt: Prompt,
  grade?: Grade,
) => Rolled;

/** Far above any table's needs. It keeps the largest homebrew on the most shrines from filling the heap. */
const MOST_DICE_IN_A_CALL = 1_000_000;

/** Of totals rolled with advantage the highest counts, and with disadvantage the lowest. */
export function counting(rolls: readonly Roll[], advantage: number): Rolled {
  const { total } = rolls.reduce((kept, next) =>
    (advantage < 0 ? next.total < kept.total : next.total > kept.total) ? next : kept,
  );
  return { total, rolls };
}

export function timesRolled(advantage: number): number {
  return 1 + Math.abs(advantage);
}

/** `calledOut` may give a whole roll's total in place of the faces of its first request. */
export function rollerOf(
  dice: Dice,
  calledOut?: (request: RollRequest) => number | undefined,
): Roller {
  return rollerSaying(labelOf, dice, calledOut);
}

/** For a game with rolls of one purpose, whose bundle then needs no other label. */
export function rollerSaying(
  label: typeof labelOf,
  dice: Dice,
  calledOut?: (request: RollRequest) => number | undefined,
): Roller {
  requireDice(dice);
  let rolled = 0;
  return (formula, advantage, prompt) => {
    const { terms, modifier } = formula;
    const [first] = terms;
    if (!first)
      return {
        total: modifier,
        rolls: Array.from({ length: timesRolled(advantage) }, () => ({
          total: modifier,
          faces: [],
        })),
      };
    const attempts = timesRolled(advantage);
    for (const { count } of terms) rolled += count * attempts;
    if (rolled > MOST_DICE_IN_A_CALL) failAtLimit(tooManyDice(MOST_DICE_IN_A_CALL), 'dice');

    // A single die with advantage is one handful, as at the table. Anything more is rolled anew.
    if (terms.length === 1 && first.count === 1 && first.sign === 1) {
      const once = requestFor(formula, first, 0, prompt, label);
      const request: RollRequest =
        advantage === 0
          ? once
          : { ...once, count: attempts, keep: advantage > 0 ? 'highest' : 'lowest' };
      const total = calledOut?.(request);
      const times = first.multiplier ?? 1;
      const faces = total === undefined ? rollFaces(dice, request) : [(total - modifier) / times];
      return counting(
        faces.map((face) => ({ total: face * times + modifier, faces: [face] })),
        advantage,
      );
    }
    const rolls: Roll[] = [];
    for (let attempt = 1; attempt <= attempts; attempt++) {
      const own =
        attempts > 1 ? { ...prompt, facts: { ...prompt.facts, attempt, attempts } } : prompt;
      const total = calledOut?.(requestFor(formula, first, 0, own, label));
      rolls.push(
        total === undefined
          ? rollFormula(formula, dice, (term, index) =>
              requestFor(formula, term, index, own, label),
            )
          : { total, faces: [] },
      );
    }
    return counting(rolls, advantage);
  };
}

/** A bonus tells the whole sum only when there is one group, and it is added. */
function requestFor(
  formula: DiceFormula,
  term: DiceTerm,
  index: number,
  prompt: Prompt,
  label: typeof labelOf,
): RollRequest {
  const { purpose, who, dc } = prompt;
  const alone = formula.terms.length === 1 && term.sign === 1;
  const facts = alone
    ? prompt.facts
    : { ...prompt.facts, formula: notationOf(formula), group: index + 1 };
  const request: { -readonly [Key in keyof RollRequest]: RollRequest[Key] } = {
    count: term.count,
    sides: term.sides,
    purpose,
    label: label(purpose, facts),
    facts,
  };
  if (who !== undefined) request.who = who;
  if (dc !== undefined) request.dc = dc;
  if (prompt.step) request.under = true;
  if (alone) request.bonus = formula.modifier;
  return withTerm(request, term);
}

/** There is never less than none of a thing: damage, days, creatures. */
export function amountOf(total: number): number {
  return Math.max(0, total);
}

export function rollAmount(notation: string, roller: Roller, prompt: Prompt): RecordedRoll {
  const formula = readFormula(notation);
  const { total, rolls } = roller(formula, 0, prompt);
  return { formula: notationOf(formula), total: amountOf(total), faces: rolls[0]?.faces ?? [] };
}
