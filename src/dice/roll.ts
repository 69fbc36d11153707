import { isFair, readFaces, requireDice, rollFaces, type Dice, type RollRequest } from './dice';
import { worthOf, type DiceFormula, type DiceTerm } from './formula';
import { checkedFormula } from './notation';

/**
 * What a formula came to.
 *
 * @group Dice
 */
export interface Roll {
  readonly total: number;
  /** Every face, group by group in the formula's order, and ascending within a group. Dropped faces are among them. Empty if a player called out only the total. */
  readonly faces: readonly number[];
}

/**
 * A roll as an event records it: with the formula that was rolled.
 *
 * @group Dice
 */
export interface RecordedRoll extends Roll {
  readonly formula: string;
}

/**
 * Rolls a formula. Each group of dice is one request.
 *
 * @example
 * ```ts
 * roll('2d6+3', scriptedDice([5, 2])); // => { total: 10, faces: [2, 5] }
 * ```
 * @group Dice
 */
export function roll(formula: string | DiceFormula, dice: Dice): Roll {
  const checked = checkedFormula(formula);
  requireDice(dice);
  const { terms, modifier } = checked;
  const only = terms[0];
  if (terms.length !== 1 || only?.sign !== 1 || only.keep || only.multiplier)
    return rollFormula(checked, dice, plainRequest);
  // One plain group is nearly every roll, and on its own it is small enough for engines to inline.
  const { count, sides } = only;
  const given = dice({ count, sides, purpose: 'roll' });
  const faces = isFair(dice) ? given : readFaces(given, count, sides, 'dice');
  let total = modifier;
  for (let index = 0; index < count; index++) total += faces[index] as number;
  return { total, faces };
}

function plainRequest(term: DiceTerm): RollRequest {
  return withTerm({ count: term.count, sides: term.sides, purpose: 'roll' }, term);
}

/** Adds to a request what its group does with the faces, if that is more than adding them. */
export function withTerm(
  request: RollRequest,
  { keep, kept = 1, multiplier }: DiceTerm,
): RollRequest {
  if (!keep && !multiplier) return request;
  return { ...request, ...(keep && { keep, kept }), ...(multiplier && { multiplier }) };
}

export function rollFormula(
  { terms, modifier }: DiceFormula,
  dice: Dice,
  requestFor: (term: DiceTerm, index: number) => RollRequest,
): Roll {
  let total = modifier;
  let faces: number[] = [];
  terms.forEach((term, index) => {
    const group = rollFaces(dice, requestFor(term, index));
    total += worthOf(term, group);
    faces = index === 0 ? group : faces.concat(group);
  });
  return { total, faces };
}
