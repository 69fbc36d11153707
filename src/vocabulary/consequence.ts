/** The half of the vocabulary for what happens once: after a failed test, a hit or an aid. */
import { oneOf, list, optional, either, flag } from '../core/read';
import { unlessEmpty, readName, readId, readBonus } from '../core/values';
import { variants, joined, type Shapes } from '../core/shapes';
import { readAmountRoll, readPoints } from './amounts';
import { readTurns } from './trait';
import { isList, type Reader } from '../core/reader';

/**
 * The two kinds of harm to a creature. Stun damage is impact damage (S17).
 *
 * @group Vocabulary
 */
export type ShrineHarmType = 'lethal' | 'impact';

/**
 * Something that happens to a creature. A `roll` is a number, or dice notation.
 *
 * @group Vocabulary
 */
export type Consequence<Amount = string | number> =
  | {
      readonly kind: 'damage';
      /** The type of the damage. */
      readonly type: ShrineHarmType;
      /** How much. */
      readonly roll: Amount;
      /** Free words, such as `fire`, which a modifier's `of` can match. */
      readonly tags?: readonly string[] | undefined;
    }
  | {
      readonly kind: 'heal';
      /** How much. */
      readonly roll: Amount;
      /** Which pool. Default `health`. */
      readonly points?: 'health' | 'stun' | undefined;
    }
  | {
      readonly kind: 'condition';
      /** The condition that is gained, such as `'feared'`. */
      readonly condition: string;
      /** It holds through so many of its bearer's next turns. Default 1, and X8 for a shrine's test. */
      readonly turns?: number | undefined;
    }
  | {
      readonly kind: 'stir';
      /** The id of a Curse that the campaign knows. */
      readonly curse: string;
    };

/** A consequence as its reader leaves it, with each roll as notation. */
export type StoredConsequence = Consequence<string>;

/**
 * What a test leads to.
 *
 * @group Vocabulary
 */
export interface TestStakes<Amount = string | number> {
  /** What follows a failed test: one consequence, or several in order. */
  readonly onFailure: Consequence<Amount> | readonly Consequence<Amount>[];
  /** A passed test still brings half of each damage, and nothing else. */
  readonly half?: boolean | undefined;
}

/**
 * A test that a hit sets its target.
 *
 * @group Vocabulary
 */
export interface Trial extends TestStakes {
  readonly kind: 'test';
  /** The name of the test, which picks one of the target's `checks`. */
  readonly test: string;
  /** What that check must reach. */
  readonly dc: number;
}

/** S17: stun damage is impact damage. */
export const readHarmType = oneOf(['lethal', 'impact'], { stun: 'impact' });

export const readTags = unlessEmpty(list(readName, 20));

const CONSEQUENCE_SHAPES: Shapes<StoredConsequence> = {
  damage: { type: readHarmType, roll: readAmountRoll, tags: readTags },
  heal: { roll: readAmountRoll, points: optional(readPoints) },
  condition: { condition: readName, turns: optional(readTurns) },
  stir: { curse: readId },
};

// The rolls are read from numbers too, and given back as notation.
export const readConsequence = variants<StoredConsequence>(CONSEQUENCE_SHAPES) as Reader<
  StoredConsequence,
  Consequence
>;

export const MOST_CONSEQUENCES = 20;

export const OUTCOME_FIELDS = {
  onFailure: either(isList, list(readConsequence, MOST_CONSEQUENCES, 1), readConsequence),
  half: optional(flag),
};

export type ReadTrial = Omit<Trial, keyof TestStakes> & TestStakes<string>;

export const readConsequenceOrTrial = variants<StoredConsequence | ReadTrial>(
  joined(CONSEQUENCE_SHAPES, { test: joined({ test: readName, dc: readBonus }, OUTCOME_FIELDS) }),
) as Reader<StoredConsequence | ReadTrial, Consequence | Trial>;

/** All that a test's failure brings, or else the consequence itself. */
export function consequencesOf<Amount>(
  part: Consequence<Amount> | TestStakes<Amount>,
): readonly Consequence<Amount>[] {
  if (!('onFailure' in part)) return [part];
  const { onFailure } = part;
  return 'kind' in onFailure ? [onFailure] : onFailure;
}
