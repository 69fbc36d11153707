/**
 * Shrines, creatures, conditions and Boons share one vocabulary. This half is what holds for a while: a
 * modifier of some stat, or a gain each turn. `consequence.ts` has what happens once.
 */
import { isWhole, isText, read, type Mode, type Reader } from '../core/reader';
import { fail } from '../core/errors';
import { notAFactor, statTakesNone } from './problems';
import { whole, optional, oneOf, between, refined, list } from '../core/read';
import { readName, readBonus, readAdvantage, readCount } from '../core/values';
import { fold, nearest } from '../core/spelling';
import { notAmong } from '../core/messages/input';
import { keysOf, variants } from '../core/shapes';
import { readPoints, readAmountRoll } from './amounts';

/**
 * What a modifier acts on. The docs' vocabulary page says which take a `value` or an `of`.
 *
 * @group Vocabulary
 */
export type ShrineStat =
  | 'attack-advantage'
  | 'attack-disadvantage'
  | 'attack-bonus'
  | 'damage-advantage'
  | 'damage-bonus'
  | 'casting-advantage'
  | 'casting-disadvantage'
  | 'forced-miscast'
  | 'test-bonus'
  | 'cannot'
  | 'hit-dc'
  | 'exposed'
  | 'spell-defense'
  | 'impact-reduction'
  | 'ranged-attacks-miss'
  | 'damage-taken'
  | 'damage-to-shrines'
  | 'damage-immunity'
  | 'condition-immunity'
  | 'rest-healing'
  | 'darkvision'
  | 'light'
  | 'darkness'
  | 'sight-limit'
  | 'no-rising';

/**
 * Something that holds for a creature: by its nature, by a condition or by a Boon. With a `reach`, it
 * is a shrine's mechanic.
 *
 * @group Vocabulary
 */
export type Trait =
  | {
      readonly kind: 'modifier';
      /** What it acts on. */
      readonly stat: ShrineStat;
      /** By how much, for a stat that takes a figure. */
      readonly value?: number | undefined;
      /** Narrows it to a type of damage, a tag, a test or a condition. */
      readonly of?: string | undefined;
    }
  | {
      /** Points gained as each of the creature's turns begins. */
      readonly kind: 'gain';
      /** Which points are gained. */
      readonly points: 'health' | 'stun';
      /** How many: a number, or dice notation. */
      readonly roll: string | number;
    };

/** What `cannot` may forbid. `act` forbids them all. */
export const ACTIVITIES = ['act', 'attack', 'cast', 'aid', 'flee'] as const;
export type Activity = (typeof ACTIVITIES)[number];

type Check = (value: unknown, mode?: Mode) => unknown;

/** Quarters are exact in binary, so products of them round as they would on paper. */
function readFactor(value: unknown): unknown {
  return typeof value === 'number' && isWhole(value * 4, 0, 40) ? value : fail(notAFactor(value));
}

function readNothing(value: unknown): unknown {
  return value === undefined ? value : fail(statTakesNone(value));
}

const readTimes = whole(1, 20);
const readAnyName = optional(readName);

/** Any word is a tag, but one that is a letter away from a type of damage is taken for a slip. */
function readTypeOrTag(value: unknown, mode?: Mode): unknown {
  const types = ['lethal', 'impact'];
  const isSlip = !mode && isText(value) && !types.includes(fold(value)) && nearest(value, types, 1);
  return isSlip ? fail(notAmong(types, value)) : value;
}

/** The `value` and the `of` that each stat takes. */
const STATS: Readonly<Record<ShrineStat, readonly [value: Check, of: Check]>> = {
  'attack-advantage': [readTimes, readTypeOrTag],
  'attack-disadvantage': [readTimes, readTypeOrTag],
  'attack-bonus': [readBonus, readTypeOrTag],
  'damage-advantage': [readTimes, readTypeOrTag],
  'damage-bonus': [readBonus, readTypeOrTag],
  'casting-advantage': [readTimes, readAnyName],
  'casting-disadvantage': [readTimes, readAnyName],
  'forced-miscast': [readNothing, readAnyName],
  'test-bonus': [readBonus, readAnyName],
  cannot: [readNothing, oneOf(ACTIVITIES)],
  'hit-dc': [readBonus, readTypeOrTag],
  exposed: [optional(readAdvantage), readTypeOrTag],
  'spell-defense': [readBonus, readNothing],
  'impact-reduction': [readCount, readNothing],
  'ranged-attacks-miss': [readNothing, readNothing],
  'damage-taken': [readFactor, readTypeOrTag],
  'damage-to-shrines': [readFactor, readTypeOrTag],
  'damage-immunity': [readNothing, readTypeOrTag],
  'condition-immunity': [readNothing, readName],
  'rest-healing': [readFactor, readNothing],
  darkvision: [readNothing, readNothing],
  light: [readNothing, readNothing],
  darkness: [readNothing, readNothing],
  'sight-limit': [readCount, readNothing],
  'no-rising': [readNothing, readNothing],
};

/** A trait so many times as strong. Only values that are summed grow, as far as their stat allows. */
export function strengthened(trait: Trait, times: number): Trait {
  if (trait.kind === 'gain') return { ...trait };
  const { stat, value = 1 } = trait;
  const [reader] = STATS[stat];
  if (reader === readFactor || reader === readNothing || stat === 'sight-limit')
    return { ...trait };
  const most = reader === readBonus || reader === readCount ? 1_000_000 : 20;
  return { ...trait, value: Math.max(-most, Math.min(most, value * times)) };
}

export const MODIFIER_FIELDS = {
  stat: oneOf(keysOf(STATS)),
  value: optional(between(-1_000_000, 1_000_000)),
  of: readAnyName,
};

export const GAIN_FIELDS = { points: readPoints, roll: readAmountRoll };

export function requireFittingStat(
  { stat, value, of }: Extract<Trait, { kind: 'modifier' }>,
  mode?: Mode,
): void {
  const [readValue, readOf] = STATS[stat];
  read(readValue, value, '.value');
  read(readOf, of, '.of', mode && 'stored');
}

export const readTrait: Reader<Trait> = refined(
  variants<Trait>({ modifier: MODIFIER_FIELDS, gain: GAIN_FIELDS }),
  (trait, mode) => {
    if (trait.kind === 'modifier') requireFittingStat(trait, mode);
    return trait;
  },
);

export const readTraits = list(readTrait, 100);

/** How many of its bearer's next turns a condition or a Boon holds through. */
export const readTurns = whole(0, 1_000_000);
