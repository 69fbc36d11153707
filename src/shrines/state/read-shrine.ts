/** The form of a shrine, which both the loader and every rule check. */
import { readOptionalMeta } from '../../core/json';
import { flag, list, oneOf, record, refined, unlessUnchanged, whole } from '../../core/read';
import { read, type Shape } from '../../core/reader';
import { joined } from '../../core/shapes';
import { requireAll, requireState, type Claim, type StateKind } from '../../core/state';
import { DAY, LONGEST_SPAN } from '../../core/time';
import {
  readId,
  readMeasure,
  readName,
  readTally,
  storedList,
  storedOrNull,
} from '../../core/values';
import { overLimit } from '../../core/messages/input';
import { morningsMismatch, raisesNobody, strayTimer } from '../messages/problems';
import { againstStatus } from '../../core/messages/stored';
import { readDurationBoost, readLevel } from '../building/tables';
import { readChosenEffect } from '../effects/read-effect';
import { mechanicBehind } from '../engine/timers';
import { SHRINE_RULE_FIELDS, type ShrineHouseRules } from './house-rules';
import {
  MOST_DAYS,
  MOST_EFFECTS,
  MOST_ENTRIES,
  readRadius,
  readSeconds,
  readShrineId,
  SHRINE_ROLES,
  SHRINE_STATUSES,
  type Shrine,
  type ShrineBase,
  type ShrineCorpse,
  type ShrineTimer,
} from './shrine';

/** Format 2 adds only optional fields. */
export const SHRINE_KIND: StateKind = { type: 'shrine', migrations: [(data) => data] };

/** The fields of a shrine, before its status has been held against them. */
type ShrineFields = ShrineBase & {
  readonly [Key in 'status' | 'damage' | 'secondsLeft']: Shrine[Key];
};

export const readRole = oneOf(SHRINE_ROLES);

const readTimer = record<ShrineTimer>({
  effect: readId,
  fact: readName,
  creature: storedOrNull(readId),
  secondsLeft: readSeconds,
  secondsToMorning: storedOrNull(whole(1, DAY)),
});

const readCorpse = record<ShrineCorpse>({
  effect: readId,
  creature: readId,
  risesAs: storedOrNull(readName),
  secondsLeft: whole(0, LONGEST_SPAN),
});

const BUILD_FIELDS: Shape<Omit<ShrineFields, 'timers' | 'corpses' | 'houseRules' | 'meta'>> = {
  type: oneOf(['shrine']),
  format: oneOf([2]),
  id: readShrineId,
  status: oneOf(SHRINE_STATUSES),
  level: readLevel,
  effects: unlessUnchanged(list(readChosenEffect, MOST_EFFECTS)),
  durationBoost: readDurationBoost,
  radius: readRadius,
  building: flag,
  damage: storedOrNull(readMeasure),
  secondsLeft: storedOrNull(readSeconds),
  roles: storedList(
    record<Shrine['roles'][number]>({ creature: readId, role: readRole }),
    MOST_ENTRIES,
  ),
  spawned: readTally,
  risen: storedList(readId, MOST_ENTRIES),
};

const CLOCK_FIELDS: Shape<Pick<Shrine, 'timers' | 'corpses'>> = {
  timers: storedList(readTimer, MOST_ENTRIES),
  corpses: storedList(readCorpse, MOST_ENTRIES),
};

const RULE_FIELDS: Shape<Pick<Shrine, 'houseRules' | 'meta'>> = {
  houseRules: record<ShrineHouseRules>(SHRINE_RULE_FIELDS),
  meta: readOptionalMeta,
};

export const readShrineFields = record<ShrineFields>(
  joined(BUILD_FIELDS, CLOCK_FIELDS, RULE_FIELDS),
);

const readAllButClocks = record(joined(BUILD_FIELDS, RULE_FIELDS));
const readClocks = record(CLOCK_FIELDS);

/** The claims that make the fields one of the three variants of a shrine. */
export function statusClaims({
  status,
  damage,
  secondsLeft,
}: Pick<ShrineFields, 'status' | 'damage' | 'secondsLeft'>): Claim[] {
  const active = status === 'active';
  return [
    active === (damage !== null) || ['.damage', againstStatus(damage, status)],
    active || secondsLeft === null || ['.secondsLeft', againstStatus(secondsLeft, status)],
  ];
}

/** Every timer and corpse comes from one of the shrine's own effects. */
export function clockClaims(shrine: Shrine): Claim[] {
  const raises = (id: string): boolean =>
    shrine.effects.some(
      (effect) => effect.id === id && effect.mechanics.some(({ kind }) => kind === 'rising'),
    );
  return [
    ...shrine.timers.map((timer, index) => timerClaim(shrine, timer, index)),
    ...shrine.corpses.map(
      ({ effect }, index): Claim =>
        raises(effect) || [`.corpses[${index}].effect`, raisesNobody(effect)],
    ),
  ];
}

function timerClaim(shrine: Shrine, timer: ShrineTimer, index: number): Claim {
  const timed = mechanicBehind(shrine, timer);
  if (!timed) return [`.timers[${index}]`, strayTimer(timer.fact)];
  if ((timed.mechanic.exhaustion === undefined) !== (timer.secondsToMorning === null))
    return [`.timers[${index}].secondsToMorning`, morningsMismatch(timer.secondsToMorning)];
  return (
    timer.secondsLeft <= MOST_DAYS * DAY || [
      `.timers[${index}].secondsLeft`,
      overLimit(MOST_DAYS, 'days'),
    ]
  );
}

const checkAllButClocks = refined(readAllButClocks, (fields) => {
  requireAll(statusClaims(fields));
});

/** All of a shrine but its timers and corpses, of which there may be thousands that a rule never reads. */
export function requireShrineBuild(shrine: unknown, path: string): asserts shrine is Shrine {
  requireState(shrine, SHRINE_KIND, path);
  read(checkAllButClocks, shrine, path, 'as-is');
}

export function requireShrineClocks(shrine: Shrine, path: string): void {
  const check = (): void => {
    readClocks(shrine, 'as-is');
    if (shrine.timers.length + shrine.corpses.length > 0) requireAll(clockClaims(shrine));
  };
  read(check, shrine, path);
}

/** Hosts pass shrines straight from forms and stores, and change them in place, so every call checks. */
export function requireShrine(shrine: unknown, path = 'shrine'): asserts shrine is Shrine {
  requireShrineBuild(shrine, path);
  requireShrineClocks(shrine, path);
}
