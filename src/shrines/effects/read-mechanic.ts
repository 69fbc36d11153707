import { expected, fail } from '../../core/errors';
import {
  byKind,
  list,
  oneOf,
  optional,
  read,
  record,
  refined,
  whole,
  type Reader,
} from '../../core/read';
import { readBonus, readCount, readName } from '../../core/values';
import { notationOf } from '../../dice/formula';
import { readFormula } from '../../dice/notation';
import { MOST_DAYS } from '../state/shrine';
import type {
  MechanicOf,
  ShrineConsequence,
  ShrineHarmType,
  ShrineMechanic,
  ShrineStat,
} from './mechanics';
import { sameWord } from './spelling';

const readReach = oneOf(['creators', 'observers', 'opponents', 'everyone', 'animals', 'area']);
const readNotation = refined(readFormula, notationOf);

/** Dice that decide how many events or creatures follow, and so need a lower ceiling than most. */
// @__NO_SIDE_EFFECTS__
function notationUpTo(most: number): Reader<string> {
  return refined(readFormula, (formula) => {
    const highest = formula.terms.reduce(
      (sum, { sign, count, sides }) => sum + count * (sign > 0 ? sides : -1),
      formula.modifier,
    );
    if (highest > most)
      fail('limit', '', `can roll ${highest}, which is over the limit of ${most}`);
    return notationOf(formula);
  });
}

const readLethalOrImpact = oneOf(['lethal', 'impact']);

/** S17: stun damage is impact damage. */
export function stunAsImpact(type: unknown): unknown {
  const isStun = typeof type === 'string' && /stun/i.test(type) && sameWord(type, 'impact');
  return isStun ? 'impact' : type;
}

export function readHarmType(value: unknown): ShrineHarmType {
  return readLethalOrImpact(stunAsImpact(value));
}

export const readConsequence = byKind<ShrineConsequence>({
  damage: record({ kind: oneOf(['damage']), type: readHarmType, roll: readNotation }),
  condition: record({ kind: oneOf(['condition']), condition: readName }),
});

/** Quarters are exact in binary, so products of them round as they would on paper. */
function readMultiplier(value: unknown): number {
  return typeof value === 'number' && value >= 0 && value <= 10 && Number.isInteger(value * 4)
    ? value + 0
    : expected('a multiplier from 0 to 10 in steps of 0.25', value);
}

function readNothing(value: unknown): undefined {
  return value === undefined ? value : expected('nothing, as this stat takes none', value);
}

const readTimes = whole(1, 20);
const readAnyName = optional(readName);

/** The `value` and the `of` that each stat takes. */
const STATS: Readonly<Record<ShrineStat, readonly [value: Reader<unknown>, of: Reader<unknown>]>> =
  {
    'attack-advantage': [readTimes, readNothing],
    'attack-disadvantage': [readTimes, readNothing],
    'damage-advantage': [readTimes, readNothing],
    'casting-advantage': [readTimes, readAnyName],
    'casting-disadvantage': [readTimes, readAnyName],
    'forced-miscast': [readNothing, readAnyName],
    'spell-defense': [readBonus, readNothing],
    'impact-reduction': [readCount, readNothing],
    'ranged-attacks-miss': [readNothing, readNothing],
    'damage-taken': [readMultiplier, readAnyName],
    'damage-to-shrines': [readMultiplier, readAnyName],
    'damage-immunity': [readNothing, readAnyName],
    'condition-immunity': [readNothing, readName],
    'rest-healing': [readMultiplier, readNothing],
    darkvision: [readNothing, readNothing],
    light: [readNothing, readNothing],
    darkness: [readNothing, readNothing],
    'sight-limit': [readCount, readNothing],
    'no-rising': [readNothing, readNothing],
  };

function readStat(value: unknown): ShrineStat {
  return oneOf(Object.keys(STATS) as ShrineStat[])(value);
}

function readNumber(value: unknown): number {
  return typeof value === 'number' ? value + 0 : expected('a number', value);
}

const readModifier = refined(
  record<MechanicOf<'modifier'>>({
    kind: oneOf(['modifier']),
    reach: readReach,
    stat: readStat,
    value: optional(readNumber),
    of: readAnyName,
  }),
  (modifier) => {
    const [readValue, readOf] = STATS[modifier.stat];
    read(readValue, modifier.value, '.value');
    read(readOf, modifier.of, '.of');
    return modifier;
  },
);

const readTimed = refined(
  record<MechanicOf<'timed'>>({
    kind: oneOf(['timed']),
    when: oneOf(['activation', 'entry']),
    reach: readReach,
    fact: readName,
    days: notationUpTo(MOST_DAYS),
    exhaustion: optional(whole(1, 100)),
  }),
  (timed) => {
    if (timed.exhaustion !== undefined && timed.when !== 'entry') {
      fail('conflict', '.exhaustion', 'falls on one creature, so it needs when: "entry"');
    }
    return timed;
  },
);

export const readMechanic = byKind<ShrineMechanic>({
  modifier: readModifier,
  test: record({
    kind: oneOf(['test']),
    reach: readReach,
    test: readName,
    onFailure: readConsequence,
  }),
  gain: record({
    kind: oneOf(['gain']),
    reach: readReach,
    points: oneOf(['health', 'stun']),
    roll: readNotation,
  }),
  spawn: record({
    kind: oneOf(['spawn']),
    when: oneOf(['turn', 'activation']),
    options: list(record({ sort: readName, count: notationUpTo(1000) }), 20, 1),
  }),
  strike: record({ kind: oneOf(['strike']), spell: readName, bonus: readBonus }),
  timed: readTimed,
  retaliation: record({ kind: oneOf(['retaliation']), test: readName, onFailure: readConsequence }),
  rising: record({
    kind: oneOf(['rising']),
    reach: readReach,
    turns: readNotation,
    humanoidsAs: readName,
  }),
  barrier: record({ kind: oneOf(['barrier']), against: readName }),
  ambience: record({
    kind: oneOf(['ambience']),
    reach: readReach,
    subject: readName,
    fact: readName,
  }),
});
