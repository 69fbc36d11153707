/**
 * The seam between rules and randomness. A rule asks for faces and cannot tell a generator from a
 * person, a replay or an enumeration of every possible roll.
 */
import { fail } from '../core/errors';
import { asStored, oneOf, optional, record, whole } from '../core/read';
import { isList, isWhole, read } from '../core/reader';
import { readId, readProse } from '../core/values';
import { badFace, badHandful, notDice } from './messages/problems';

/**
 * What the rules roll for. Later releases may add purposes.
 *
 * @group Dice
 */
export type RollPurpose =
  | 'burden-test'
  | 'contribution'
  | 'resurrection'
  | 'shrine-test'
  | 'shrine-damage'
  | 'shrine-gain'
  | 'shrine-spawn'
  | 'shrine-days'
  | 'shrine-rising'
  | 'initiative'
  | 'recharge'
  | 'target'
  | 'to-hit'
  | 'damage'
  | 'healing';

/**
 * What a roll is about, as ids and figures. Each is there when it applies, and `label` is made from
 * them.
 *
 * @group Dice
 */
export interface RollFacts {
  /** The id of the shrine that calls for the roll. */
  readonly shrine?: string;
  /** The id of its effect. */
  readonly effect?: string;
  /** That effect's name. */
  readonly effectName?: string;
  /** The test that is made, such as `'courage'`. */
  readonly test?: string;
  /** The type of damage or of points, such as `'lethal'` or `'stun'`. */
  readonly type?: string;
  /** What will last the days rolled, such as `'nightmares'`. */
  readonly fact?: string;
  /** The id of the Curse that Stirs. */
  readonly curse?: string;
  /** That Curse's name. */
  readonly curseName?: string;
  /** The id of the soul that a ritual calls. */
  readonly soul?: string;
  /** The skill that a contribution uses. */
  readonly skill?: string;
  /** The id of what is attacked, harmed or healed. */
  readonly target?: string;
  /** Which of several rolls of the whole formula this is, counting from 1. */
  readonly attempt?: number;
  /** How many such rolls advantage or disadvantage calls for. */
  readonly attempts?: number;
  /** The whole formula, when this group and its bonus are not all of it. */
  readonly formula?: string;
  /** Which group of that formula this is, counting from 1. */
  readonly group?: number;
}

/**
 * A group of like dice that a rule needs rolled, with what it takes to prompt a player.
 *
 * @group Dice
 */
export interface RollRequest {
  readonly count: number;
  readonly sides: number;
  /** What the roll is for, as a tag to `switch` on, such as `'burden-test'`. */
  readonly purpose: string;
  /** The id of whoever rolls. */
  readonly who?: string;
  /** What the roll is for, in words. */
  readonly label?: string;
  /** The total to reach. */
  readonly dc?: number;
  /** Set for a roll under. `dc` is then the highest total that passes. */
  readonly under?: true;
  /** What the rule will add. The faces given back do not include it. */
  readonly bonus?: number;
  /** Set when only some of the faces will count. Every face is still given back. */
  readonly keep?: 'highest' | 'lowest';
  /** How many faces count, when `keep` is set. Default 1. */
  readonly kept?: number;
  /** What the rule will multiply the faces by, before it adds the bonus. */
  readonly multiplier?: number;
  /** The ids and figures behind the label. */
  readonly facts?: RollFacts;
}

/**
 * Any source of dice: given a request, it returns one face for each die, in any order.
 *
 * @group Dice
 */
export type Dice = (request: RollRequest) => readonly number[];

export const MOST_DICE = 1000;
export const MOST_SIDES = 1_000_000;
export const MOST_MULTIPLIER = 1_000_000;

export const readDiceCount = whole(1, MOST_DICE);
export const readSides = whole(1, MOST_SIDES);

export const readMultiplier = whole(1, MOST_MULTIPLIER);
export const readKeep = optional(oneOf(['highest', 'lowest']));

const readFact = optional(readProse);
const readPlace = optional(readDiceCount);

const readRequestFields = record<RollRequest>({
  count: readDiceCount,
  sides: readSides,
  purpose: readId,
  who: optional(readId),
  label: optional(readProse),
  dc: optional(whole(-1e15, 1e15)),
  under: optional(oneOf([true])),
  bonus: optional(whole(-2_000_000, 2_000_000)),
  keep: readKeep,
  kept: optional(readDiceCount),
  multiplier: optional(readMultiplier),
  facts: optional(
    record<RollFacts>({
      shrine: readFact,
      effect: readFact,
      effectName: readFact,
      test: readFact,
      type: readFact,
      fact: readFact,
      curse: readFact,
      curseName: readFact,
      soul: readFact,
      skill: readFact,
      target: readFact,
      attempt: readPlace,
      attempts: readPlace,
      formula: readFact,
      group: readPlace,
    }),
  ),
});

/** A rule makes a request, from names that may have been stored. */
export const readRequest = asStored(readRequestFields);

const readHandful = record<Pick<RollRequest, 'count' | 'sides'>>({
  count: readDiceCount,
  sides: readSides,
});

/** The quick check that our own dice make of each request. */

export function requireRollable(request: Partial<RollRequest> | null | undefined): void {
  if (!isWhole(request?.count, 1, MOST_DICE) || !isWhole(request.sides, 1, MOST_SIDES)) {
    read(readHandful, request, 'request', 'as-is');
  }
}

/**
 * Our own generators point to themselves under this key, and their faces need no second look. A
 * host's wrapper or proxy is another function, and so does not pass for one.
 */
export const FAIR = Symbol('fair');

export function isFair(dice: Dice & { readonly [FAIR]?: unknown }): boolean {
  return dice[FAIR] === dice;
}

export function requireDice(dice: unknown): void {
  if (typeof dice !== 'function') fail(notDice(dice), 'dice');
}

/** The one path by which faces reach a rule, whoever supplies them. */
export function rollFaces(dice: Dice, request: RollRequest): number[] {
  const { count, sides } = request;
  return readFaces(dice(request), count, sides, 'dice');
}

/** A checked copy of the faces, in ascending order. */
export function readFaces(given: unknown, count: number, sides: number, path: string): number[] {
  if (!isList(given) || given.length !== count) fail(badHandful(count, sides, given), path);
  const faces = new Array<number>(count);
  let sorted = true;
  for (let index = 0, last = 0; index < count; index++) {
    const face = given[index];
    if (typeof face !== 'number' || (face | 0) !== face || face < 1 || face > sides)
      fail(badFace(sides, face), path);
    if (face < last) sorted = false;
    faces[index] = last = face;
  }
  return sorted ? faces : ascending(faces);
}

export function ascending(faces: number[]): number[] {
  return faces.sort((a, b) => a - b);
}
