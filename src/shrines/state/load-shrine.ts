import { readMeta } from '../../core/json';
import { flag, isRecord, list, nullable, oneOf, record, refined, whole } from '../../core/read';
import {
  load,
  noRepeat,
  readFormat,
  requireAll,
  type Invariant,
  type LoadRefusal,
} from '../../core/state';
import { DAY, LONGEST_SPAN } from '../../core/time';
import { firstRepeat, readId, readMeasure, readName, readTally } from '../../core/values';
import { durationInSeconds } from '../actions/activate-shrine';
import { withstands } from '../actions/apply-damage';
import { findRival, levelOf, readShrineId, refuseEffects, withOwnId } from '../building/draft';
import { readDurationBoost, readLevel } from '../building/tables';
import type { ShrineEffect } from '../effects/mechanics';
import { readChosenEffect, readEffect } from '../effects/read-effect';
import { mechanicBehind, timerKey } from '../engine/timers';
import { readStoredShrineHouseRules } from './house-rules';
import { readNamedRole } from './roles';
import {
  MOST_DAYS,
  MOST_EFFECTS,
  MOST_ENTRIES,
  readRadius,
  readSeconds,
  type Shrine,
  type ShrineBase,
  type ShrineCorpse,
  type ShrineTimer,
} from './shrine';

type Fields = ShrineBase & {
  status: Shrine['status'];
  damage: number | null;
  secondsLeft: number | null;
};

const readFields = record<Fields>({
  type: oneOf(['shrine']),
  format: readFormat,
  id: readShrineId,
  status: oneOf(['inactive', 'active', 'destroyed']),
  level: readLevel,
  effects: list(readChosenEffect, MOST_EFFECTS),
  durationBoost: readDurationBoost,
  radius: readRadius,
  building: flag,
  damage: nullable(readMeasure),
  secondsLeft: nullable(readSeconds),
  roles: list(readNamedRole, MOST_ENTRIES),
  spawned: readTally,
  risen: list(readId, MOST_ENTRIES),
  timers: list(
    record<ShrineTimer>({
      effect: readId,
      fact: readName,
      creature: nullable(readId),
      secondsLeft: readSeconds,
      secondsToMorning: nullable(whole(1, DAY)),
    }),
    MOST_ENTRIES,
  ),
  corpses: list(
    record<ShrineCorpse>({
      effect: readId,
      creature: readId,
      risesAs: nullable(readName),
      secondsLeft: whole(0, LONGEST_SPAN),
    }),
    MOST_ENTRIES,
  ),
  houseRules: readStoredShrineHouseRules,
  meta: readMeta,
});

const readShrine = refined(readFields, (fields) => {
  // The invariants on status are what make these fields one of the three variants.
  const shrine = fields as Shrine;
  requireAll([...buildInvariants(shrine), ...statusInvariants(fields), ...timerInvariants(shrine)]);
  return shrine;
});

function buildInvariants(shrine: Shrine): Invariant[] {
  const refusal = refuseEffects(shrine.effects);
  const level = levelOf(shrine);
  return [
    [!refusal, '.effects', refusal?.message ?? ''],
    [!findRival(shrine.effects), '.effects', 'two different effects share an id'],
    [
      shrine.level === level,
      '.level',
      `is ${shrine.level}, but its effects and duration make ${level}`,
    ],
    noRepeat(firstRepeat(shrine.roles.map(({ creature }) => creature)), '.roles'),
  ];
}

function statusInvariants(shrine: Fields): Invariant[] {
  const { status, damage, secondsLeft } = shrine;
  if (status !== 'active') {
    return [
      [damage === null, '.damage', `must be null in a shrine that is ${status}`],
      [secondsLeft === null, '.secondsLeft', `must be null in a shrine that is ${status}`],
    ];
  }
  const longest = durationInSeconds(shrine);
  const exact = shrine.houseRules.halfDamage === 'exact';
  return [
    [
      damage !== null && withstands(shrine, damage),
      '.damage',
      `${damage} is no damage for an active shrine of level ${shrine.level}`,
    ],
    [
      exact || Number.isInteger(damage ?? 0),
      '.damage',
      `${damage} is not whole, though this shrine rounds`,
    ],
    [
      longest === null || (secondsLeft !== null && secondsLeft <= longest),
      '.secondsLeft',
      `is ${secondsLeft}, but an activation lasts ${longest} seconds`,
    ],
  ];
}

function timerInvariants(shrine: Shrine): Invariant[] {
  const { timers, corpses, risen, effects } = shrine;
  const raisers = effects
    .filter(({ mechanics }) => mechanics.some(({ kind }) => kind === 'rising'))
    .map(({ id }) => id);
  const dead = [...risen, ...corpses.map(({ creature }) => creature)];
  return [
    ...timers.flatMap((timer, index): Invariant[] => {
      const timed = mechanicBehind(shrine, timer);
      const path = `.timers[${index}]`;
      if (!timed) return [[false, path, "matches none of the shrine's timed effects"]];
      const exhausts = timed.mechanic.exhaustion !== undefined;
      return [
        [
          exhausts === (timer.secondsToMorning !== null),
          `${path}.secondsToMorning`,
          'must be set exactly when the effect exhausts',
        ],
        [
          timer.secondsLeft <= MOST_DAYS * DAY,
          `${path}.secondsLeft`,
          `is over the limit of ${MOST_DAYS} days`,
        ],
      ];
    }),
    noRepeat(firstRepeat(timers.map(timerKey)), '.timers'),
    ...corpses.map(({ effect }, index): Invariant => [
      raisers.includes(effect),
      `.corpses[${index}].effect`,
      'is no effect of this shrine that raises the dead',
    ]),
    noRepeat(firstRepeat(dead), '.risen'),
    [dead.length <= MOST_ENTRIES, '.risen', `is over the limit of ${MOST_ENTRIES} dead raised`],
  ];
}

/**
 * Opens a stored shrine from parsed JSON, checking its meaning as well as its shape.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * loadShrine(JSON.parse(JSON.stringify(shrine))); // => { kind: 'loaded', shrine }
 * loadShrine({ ...shrine, level: 9 }).kind; // => 'refused'
 * ```
 * @group Saving
 */
export function loadShrine(
  data: unknown,
): { readonly kind: 'loaded'; readonly shrine: Shrine } | LoadRefusal {
  return load('shrine', readShrine, data, (shrine) => ({ kind: 'loaded', shrine }));
}

/** An editor's pointer to the JSON Schema is no part of the effect. */
function readEffectFile(data: unknown): ShrineEffect {
  const row = isRecord(data)
    ? Object.fromEntries(Object.entries(data).filter(([key]) => key !== '$schema'))
    : data;
  return withOwnId(readEffect(row));
}

/**
 * Opens a homebrew effect from parsed JSON, or lists what is wrong with it.
 *
 * @example
 * ```ts
 * const mechanics = [{ kind: 'gain', reach: 'everyone', points: 'stun', roll: '1d4' }];
 * const { effect } = unwrap(loadShrineEffect({ id: 'hearth', name: 'Hearth', level: 2, mechanics }));
 * createShrine({ id: 'inn', effects: [effect], creator: { id: 'ada', training: 2 } }).kind; // => 'created'
 * ```
 * @group Saving
 */
export function loadShrineEffect(
  data: unknown,
): { readonly kind: 'loaded'; readonly effect: ShrineEffect } | LoadRefusal {
  return load('effect', readEffectFile, data, (effect) => ({ kind: 'loaded', effect }));
}
