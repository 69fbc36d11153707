import { prepared, refined } from '../../core/read';
import { isRecord } from '../../core/reader';
import {
  load,
  migrating,
  neverGuessing,
  noRepeat,
  requireAll,
  type Claim,
  type LoadRefusal,
} from '../../core/state';
import { conflict } from '../../core/messages/input';
import {
  damageNotWhole,
  damageTooHigh,
  levelMismatch,
  outlastsActivation,
  rivalEffects,
  shrineFull,
} from '../messages/problems';
import { durationInSeconds } from '../actions/activate-shrine';
import { findRival, levelOf, refuseEffects, withOwnId } from '../building/draft';
import { deactivationThreshold } from '../building/tables';
import type { ShrineEffect } from '../effects/mechanics';
import { readEffect } from '../effects/read-effect';
import { withstands } from '../engine/hits';
import { timerKey } from '../engine/timers';
import { clockClaims, readShrineFields, SHRINE_KIND, statusClaims } from './read-shrine';
import { MOST_ENTRIES, type Shrine } from './shrine';

const readMeaning = refined(readShrineFields, (fields) => {
  // The claims on status are what make these fields one of the three variants.
  const shrine = fields as Shrine;
  requireAll([
    ...buildClaims(shrine),
    ...statusClaims(fields),
    ...activationClaims(shrine),
    ...clockClaims(shrine),
    ...listClaims(shrine),
  ]);
  return shrine;
});

export const readStoredShrine = migrating(
  SHRINE_KIND,
  // A shrine's builders leave its roles only by rising from the dead.
  neverGuessing(readMeaning, { roles: (length) => length('risen') === 0 }),
);

function buildClaims(shrine: Shrine): Claim[] {
  const refusal = refuseEffects(shrine);
  const rival = findRival(shrine.effects);
  const level = levelOf(shrine);
  return [
    !refusal || ['.effects', conflict(refusal.message)],
    !rival || ['.effects', rivalEffects(rival.id)],
    shrine.level === level || ['.level', levelMismatch(shrine.level, level)],
    noRepeat(
      shrine.roles.map(({ creature }) => creature),
      '.roles',
    ),
  ];
}

export function activationClaims(shrine: Shrine): Claim[] {
  const { status, damage, secondsLeft, level, houseRules } = shrine;
  if (status !== 'active') return [];
  const longest = durationInSeconds(shrine);
  return [
    withstands(shrine, damage) || [
      '.damage',
      damageTooHigh(damage, level, deactivationThreshold(level)),
    ],
    houseRules.halfDamage === 'exact' || damage % 1 === 0 || ['.damage', damageNotWhole(damage)],
    longest === null ||
      (secondsLeft !== null && secondsLeft <= longest) || [
        '.secondsLeft',
        outlastsActivation(secondsLeft, longest),
      ],
  ];
}

function listClaims({ timers, corpses, risen }: Shrine): Claim[] {
  const dead = [...risen, ...corpses.map(({ creature }) => creature)];
  return [
    noRepeat(timers.map(timerKey), '.timers'),
    noRepeat(dead, '.risen'),
    dead.length <= MOST_ENTRIES || ['.risen', shrineFull(MOST_ENTRIES, 'risen')],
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
  return load(SHRINE_KIND, readStoredShrine, data, (shrine) => ({ kind: 'loaded', shrine }));
}

/** An editor's pointer to the JSON Schema is no part of the effect. */
function withoutPointer(data: unknown): unknown {
  return isRecord(data) ? { ...data, $schema: undefined } : data;
}

export const readEffectFile = prepared(refined(readEffect, withOwnId), withoutPointer);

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
  return load({ type: 'effect', migrations: [] }, readEffectFile, data, (effect) => ({
    kind: 'loaded',
    effect,
  }));
}
