import { fail } from '../../core/errors';
import { between, list, oneOf, optional, record, refined, whole } from '../../core/read';
import { isWhole, read, type Reader } from '../../core/reader';
import { keysOf, variants } from '../../core/shapes';
import { readBonus, readCount, readName } from '../../core/values';
import { notationOf, rangeOf } from '../../dice/formula';
import { readFormula } from '../../dice/notation';
import { scanNotation } from '../../dice/scan-notation';
import {
  exhaustionNeedsEntry,
  neverRollsOne,
  notAFactor,
  rollsTooHigh,
  statTakesNone,
} from '../messages/problems';
import { MOST_DAYS } from '../state/shrine';
import type { ShrineConsequence, ShrineMechanic, ShrineSpawnOption, ShrineStat } from './mechanics';

/** Even at an hour a turn, this is within the longest span. */
const MOST_TURNS = 2_000_000_000;

const readReach = oneOf(['creators', 'observers', 'opponents', 'everyone', 'animals', 'area']);
/** Dice that decide how many events or creatures follow need a lower ceiling than most. */
// @__NO_SIDE_EFFECTS__
function notationUpTo(most: number): Reader<string> {
  return refined(readFormula, (formula) => {
    const [, highest] = rangeOf(formula);
    return highest > most ? fail(rollsTooHigh(highest, most)) : notationOf(formula);
  });
}

/** An amount below 1 counts as 0, so a mechanic whose dice roll no higher would never do anything. */
// @__NO_SIDE_EFFECTS__
function amountUpTo(most: number): Reader<string> {
  return refined(notationUpTo(most), (notation, mode) => {
    if (mode) return notation;
    const [, highest] = rangeOf(scanNotation(notation));
    return highest < 1 ? fail(neverRollsOne(notation, highest)) : notation;
  });
}

const readNotation = amountUpTo(Infinity);

/** S17: stun damage is impact damage. */
export const readHarmType = oneOf(['lethal', 'impact'], { stun: 'impact' });

export const readPoints = oneOf(['health', 'stun']);

export const readConsequence = variants<ShrineConsequence>({
  damage: { type: readHarmType, roll: readNotation },
  condition: { condition: readName },
});

/** Quarters are exact in binary, so products of them round as they would on paper. */
function readFactor(value: unknown): number {
  return typeof value === 'number' && isWhole(value * 4, 0, 40)
    ? value + 0
    : fail(notAFactor(value));
}

function readNothing(value: unknown): undefined {
  return value === undefined ? value : fail(statTakesNone(value));
}

const readTimes = whole(1, 20);
const readAnyName = optional(readName);

/** The `value` and the `of` that each stat takes. */
const STATS: Readonly<
  Record<ShrineStat, readonly [value: Reader<unknown, never>, of: Reader<unknown, never>]>
> = {
  'attack-advantage': [readTimes, readNothing],
  'attack-disadvantage': [readTimes, readNothing],
  'damage-advantage': [readTimes, readNothing],
  'casting-advantage': [readTimes, readAnyName],
  'casting-disadvantage': [readTimes, readAnyName],
  'forced-miscast': [readNothing, readAnyName],
  'spell-defense': [readBonus, readNothing],
  'impact-reduction': [readCount, readNothing],
  'ranged-attacks-miss': [readNothing, readNothing],
  'damage-taken': [readFactor, readAnyName],
  'damage-to-shrines': [readFactor, readAnyName],
  'damage-immunity': [readNothing, readAnyName],
  'condition-immunity': [readNothing, readName],
  'rest-healing': [readFactor, readNothing],
  darkvision: [readNothing, readNothing],
  light: [readNothing, readNothing],
  darkness: [readNothing, readNothing],
  'sight-limit': [readCount, readNothing],
  'no-rising': [readNothing, readNothing],
};

const readFields = variants<ShrineMechanic>({
  modifier: {
    reach: readReach,
    stat: oneOf(keysOf(STATS)),
    value: optional(between(-1_000_000, 1_000_000)),
    of: readAnyName,
  },
  test: { reach: readReach, test: readName, onFailure: readConsequence },
  gain: { reach: readReach, points: readPoints, roll: readNotation },
  spawn: {
    when: oneOf(['turn', 'activation']),
    options: list(record<ShrineSpawnOption>({ sort: readName, count: amountUpTo(1000) }), 20, 1),
  },
  strike: { spell: readName, bonus: readBonus },
  timed: {
    when: oneOf(['activation', 'entry']),
    reach: readReach,
    fact: readName,
    days: amountUpTo(MOST_DAYS),
    exhaustion: optional(whole(1, 100)),
  },
  retaliation: { test: readName, onFailure: readConsequence },
  rising: { reach: readReach, turns: notationUpTo(MOST_TURNS), humanoidsAs: readName },
  barrier: { against: readName },
  ambience: { reach: readReach, subject: readName, fact: readName },
});

export const readMechanic = refined(readFields, (mechanic, mode) => {
  if (mechanic.kind === 'modifier') {
    const [readValue, readOf] = STATS[mechanic.stat];
    read(readValue, mechanic.value, '.value');
    read(readOf, mechanic.of, '.of', mode);
  }
  if (mechanic.kind === 'timed' && mechanic.exhaustion !== undefined && mechanic.when !== 'entry')
    fail(exhaustionNeedsEntry(), '.exhaustion');
  return mechanic;
});
