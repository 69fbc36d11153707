import { fail } from '../core/errors';
import { overLimit } from '../core/messages/input';
import { list, oneOf, optional, prepared, record, refined, whole } from '../core/read';
import { droppedMeans } from '../core/stored';
import { readBonus } from '../core/values';
import { MOST_DICE, readDiceCount, readKeep, readMultiplier, readSides } from './dice';
import { badKeep } from './messages/problems';

/**
 * A group of like dice in a formula, added or taken away.
 *
 * @group Dice
 */
export interface DiceTerm {
  /** Whether the group is added or taken away. */
  readonly sign: 1 | -1;
  /** How many dice are rolled. */
  readonly count: number;
  /** How many sides each has. */
  readonly sides: number;
  /** Which faces count, if not all do. */
  readonly keep?: 'highest' | 'lowest' | undefined;
  /** How many of them count. It goes with `keep`. */
  readonly kept?: number | undefined;
  /** What their sum is multiplied by, if not 1. */
  readonly multiplier?: number | undefined;
}

/**
 * Dice notation once read: groups of dice and a flat modifier. Plain JSON.
 *
 * @group Dice
 */
export interface DiceFormula {
  /** The groups of dice, in the order rolled. */
  readonly terms: readonly DiceTerm[];
  /** What is added to them. */
  readonly modifier: number;
}

export const MOST_TERMS = 20;
export const LARGEST_MODIFIER = 1_000_000;

/** The one way to write each term: what changes nothing is left out. */
export function termOf({
  sign,
  count,
  sides,
  keep,
  kept = count,
  multiplier = 1,
}: DiceTerm): DiceTerm {
  return {
    sign,
    count,
    sides,
    ...(kept < count && { keep, kept }),
    ...(multiplier > 1 && { multiplier }),
  };
}

const readTerm = refined(
  record<DiceTerm>({
    sign: oneOf([1, -1]),
    count: whole(0, MOST_DICE),
    sides: readSides,
    keep: readKeep,
    kept: optional(readDiceCount),
    multiplier: optional(readMultiplier),
  }),
  (term) => {
    const { count, keep, kept = 0 } = term;
    if (kept > count || Boolean(keep) !== kept > 0) fail(badKeep(count, term.kept), '.kept');
    return termOf(term);
  },
);

export const readFormulaObject = refined(
  record<DiceFormula>({
    terms: prepared(list(readTerm, MOST_TERMS), droppedMeans([])),
    modifier: readBonus,
  }),
  ({ terms, modifier }): DiceFormula => {
    const dice = terms.reduce((sum, { count }) => sum + count, 0);
    if (dice > MOST_DICE) fail(overLimit(MOST_DICE, 'dice', dice));
    return { terms: terms.filter(({ count }) => count > 0), modifier };
  },
);

/** The faces of a group that count, from all of them in ascending order. */
export function keptFaces(
  { count, keep, kept = count }: DiceTerm,
  faces: readonly number[],
): readonly number[] {
  if (!keep) return faces;
  return keep === 'lowest' ? faces.slice(0, kept) : faces.slice(count - kept);
}

/** What a group adds to the total. */
export function worthOf(term: DiceTerm, faces: readonly number[]): number {
  let sum = 0;
  for (const face of keptFaces(term, faces)) sum += face;
  return sum * term.sign * (term.multiplier ?? 1);
}

/** The lowest and the highest total. */
export function rangeOf({ terms, modifier }: DiceFormula): [lowest: number, highest: number] {
  let [lowest, highest] = [modifier, modifier];
  for (const { sign, count, sides, kept = count, multiplier = 1 } of terms) {
    lowest += kept * multiplier * (sign > 0 ? 1 : -sides);
    highest += kept * multiplier * (sign > 0 ? sides : -1);
  }
  return [lowest, highest];
}

/** A formula with a bonus added, as far as a formula's modifier may go. */
export function plusModifier({ terms, modifier }: DiceFormula, bonus: number): DiceFormula {
  return {
    terms,
    modifier: Math.max(-LARGEST_MODIFIER, Math.min(LARGEST_MODIFIER, modifier + bonus)),
  };
}

export function dieOf(sides: number): DiceFormula {
  return { terms: [{ sign: 1, count: 1, sides }], modifier: 0 };
}

export function d20Plus(modifier: number): DiceFormula {
  return { terms: [{ sign: 1, count: 1, sides: 20 }], modifier };
}

export function notationOf({ terms, modifier }: DiceFormula): string {
  let notation = '';
  for (const { sign, count, sides, keep, kept, multiplier } of terms) {
    notation += `${sign < 0 ? '-' : notation && '+'}${count}d${sides}`;
    if (keep) notation += `k${keep[0]}${kept}`;
    if (multiplier) notation += `*${multiplier}`;
  }
  if (modifier === 0) return notation || '0';
  return `${notation}${modifier > 0 && notation ? '+' : ''}${modifier}`;
}
