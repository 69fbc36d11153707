import { fail } from '../../core/errors';
import type { Json } from '../../core/json';
import { nullable, read, whole } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { checkedOnce, requireState } from '../../core/state';
import { LONGEST_SPAN } from '../../core/time';
import { readMeasure } from '../../core/values';
import { readLevel } from '../building/tables';
import type { ShrineEffect } from '../effects/mechanics';
import { readStoredShrineHouseRules, type ShrineHouseRules } from './house-rules';

/**
 * What someone is to a shrine: they helped build it, they watched, or neither.
 *
 * @group Shrines
 */
export type ShrineRole = 'creator' | 'observer' | 'opponent';

/**
 * An effect as a shrine holds it: the whole row, and what was chosen for it.
 *
 * @group Shrine effects
 */
export interface ChosenShrineEffect extends ShrineEffect {
  readonly choice: string | null;
}

/**
 * A fact that lasts some days, such as nightmares or altered wind.
 *
 * @group Shrines
 */
export interface ShrineTimer {
  readonly effect: string;
  readonly fact: string;
  /** Whom it fell on, or `null` if it began with an activation and covers all whom it reaches. */
  readonly creature: string | null;
  readonly secondsLeft: number;
  /** Seconds until the next morning's exhaustion, or `null` if it brings none. */
  readonly secondsToMorning: number | null;
}

/**
 * A corpse that is about to rise.
 *
 * @group Shrines
 */
export interface ShrineCorpse {
  readonly effect: string;
  readonly creature: string;
  /** What it becomes, or `null` for an undead form of itself. */
  readonly risesAs: string | null;
  readonly secondsLeft: number;
}

/**
 * The fields of a shrine in any status.
 *
 * @group Shrines
 */
export interface ShrineBase {
  readonly type: 'shrine';
  readonly format: 1;
  readonly id: string;
  /** The levels of its effects and its duration together. */
  readonly level: number;
  readonly effects: readonly ChosenShrineEffect[];
  readonly durationBoost: number;
  /** In metres. */
  readonly radius: number;
  /** Whether it has a building for a barrier to guard (S24). */
  readonly building: boolean;
  /** Those sorted by name. Ask {@link roleOf}, which also knows the rest. */
  readonly roles: readonly { readonly creature: string; readonly role: ShrineRole }[];
  /** How many creatures it has spawned or summoned. */
  readonly spawned: number;
  /** Those it has raised. */
  readonly risen: readonly string[];
  readonly timers: readonly ShrineTimer[];
  readonly corpses: readonly ShrineCorpse[];
  readonly houseRules: ShrineHouseRules;
  /** Yours: kept, and never read. */
  readonly meta: Json;
}

/**
 * A shrine whose effects are running.
 *
 * @group Shrines
 */
export interface ActiveShrine extends ShrineBase {
  readonly status: 'active';
  /** Taken since it was activated. */
  readonly damage: number;
  /** `null` when it will not run out by itself. */
  readonly secondsLeft: number | null;
}

/**
 * A shrine that was never activated, ran out or was deactivated.
 *
 * @group Shrines
 */
export interface InactiveShrine extends ShrineBase {
  readonly status: 'inactive';
  readonly damage: null;
  readonly secondsLeft: null;
}

/**
 * A shrine that was pulled down. Its timers still run their course (S13).
 *
 * @group Shrines
 */
export interface DestroyedShrine extends ShrineBase {
  readonly status: 'destroyed';
  readonly damage: null;
  readonly secondsLeft: null;
}

/**
 * A shrine, as plain JSON that can be stored and opened again with {@link loadShrine}.
 *
 * @group Shrines
 */
export type Shrine = InactiveShrine | ActiveShrine | DestroyedShrine;

export const MOST_EFFECTS = 100;

/** The longest that any list in a shrine may grow, in play and in storage alike. */
export const MOST_ENTRIES = 10_000;

/** Some 27 years. It bounds the mornings that one timer can report. */
export const MOST_DAYS = 10_000;

export const readRadius = whole(1, 1_000_000);
export const readSeconds = whole(1, LONGEST_SPAN);

const readSecondsLeft = nullable(readSeconds);
const checkHouseRules = checkedOnce(readStoredShrineHouseRules);

export function requireShrine(shrine: unknown, path = 'shrine'): asserts shrine is Shrine {
  requireState(shrine, 'shrine', path);
  read(readLevel, shrine['level'], `${path}.level`);
  read(readRadius, shrine['radius'], `${path}.radius`);
  read(checkHouseRules, shrine['houseRules'], `${path}.houseRules`);
  if (shrine['status'] !== 'active') return;
  read(readMeasure, shrine['damage'], `${path}.damage`);
  read(readSecondsLeft, shrine['secondsLeft'], `${path}.secondsLeft`);
}

export function requireRoom(entries: number, what: string): void {
  if (entries > MOST_ENTRIES)
    fail('limit', 'shrine', `would pass the limit of ${MOST_ENTRIES} ${what}`);
}

export function deactivated(shrine: Shrine): InactiveShrine {
  return { ...shrine, status: 'inactive', damage: null, secondsLeft: null };
}

export function refuseNotActive(shrine: Shrine): Refusal<'not-active'> {
  return refuse('not-active', `The shrine is ${shrine.status}, not active.`);
}

export function refuseDestroyed(): Refusal<'already-destroyed'> {
  return refuse('already-destroyed', 'The shrine has been destroyed.');
}
