import { fail, failAtLimit } from '../../core/errors';
import type { Json } from '../../core/json';
import { againstStatus } from '../../core/messages/stored';
import { text, whole } from '../../core/read';
import { refusing } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { LONGEST_SPAN } from '../../core/time';
import type { ShrineEffect } from '../effects/mechanics';
import { shrineFull } from '../messages/problems';
import { SHRINE_REASONS } from '../messages/refusals';
import type { ShrineHouseRules } from './house-rules';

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
  /** What the builders chose, or `null` if the effect asks nothing. */
  readonly choice: string | null;
}

/**
 * A fact that lasts some days, such as nightmares or altered wind.
 *
 * @group Shrines
 */
export interface ShrineTimer {
  /** The id of the effect that started it. */
  readonly effect: string;
  /** What holds while it runs. */
  readonly fact: string;
  /** Whom it fell on, or `null` if it began with an activation and covers all whom it reaches. */
  readonly creature: string | null;
  /** Seconds until it ends. */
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
  /** The id of the effect that will raise it. */
  readonly effect: string;
  /** The id of the dead creature. */
  readonly creature: string;
  /** What it becomes, or `null` for an undead form of itself. */
  readonly risesAs: string | null;
  /** Seconds until it rises. */
  readonly secondsLeft: number;
}

/**
 * The fields of a shrine in any status.
 *
 * @group Shrines
 */
export interface ShrineBase {
  /** What sort of state this is. */
  readonly type: 'shrine';
  /** The version of the stored form. */
  readonly format: 2;
  /** The shrine's id. */
  readonly id: string;
  /** The levels of its effects and its duration together. */
  readonly level: number;
  /** Its effects, each held whole. */
  readonly effects: readonly ChosenShrineEffect[];
  /** Levels spent on a longer duration. */
  readonly durationBoost: number;
  /** In metres. */
  readonly radius: number;
  /** Whether it has a building for a barrier to guard (S24). */
  readonly building: boolean;
  /** Those who were given a role by name. Ask {@link roleOf}, which also knows the rest. */
  readonly roles: readonly {
    /** The creature's id. */
    readonly creature: string;
    /** What it is to the shrine. */
    readonly role: ShrineRole;
  }[];
  /** How many creatures it has spawned or summoned. */
  readonly spawned: number;
  /** Those it has raised. */
  readonly risen: readonly string[];
  /** The timed effects that are running their course. */
  readonly timers: readonly ShrineTimer[];
  /** The dead who are about to rise. */
  readonly corpses: readonly ShrineCorpse[];
  /** The house rules that it plays by. */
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
  /** Whether its effects run, and whether it still stands. */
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
  /** Whether its effects run, and whether it still stands. */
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
  /** Whether its effects run, and whether it still stands. */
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

/**
 * The three {@link ShrineRole | roles}.
 *
 * @group Word lists
 */
export const SHRINE_ROLES = ['creator', 'observer', 'opponent'] as const;

/**
 * The statuses of a {@link Shrine}.
 *
 * @group Word lists
 */
export const SHRINE_STATUSES = ['inactive', 'active', 'destroyed'] as const;

export const MOST_EFFECTS = 100;

/** The longest that any list in a shrine may grow, in play and in storage alike. */
export const MOST_ENTRIES = 10_000;

/** Some 27 years. It bounds the mornings that one timer can report. */
export const MOST_DAYS = 10_000;

/** Leaves room for the numbered ids of what the shrine spawns. */
export const readShrineId = text(200);
export const readRadius = whole(1, 1_000_000);
export const readSeconds = whole(1, LONGEST_SPAN);

export function requireRoom(entries: number, what: 'roles' | 'timers' | 'risen'): void {
  if (entries > MOST_ENTRIES) failAtLimit(shrineFull(MOST_ENTRIES, what), 'shrine');
}

export const DEACTIVATED = { status: 'inactive', damage: null, secondsLeft: null } as const;

export const refuseShrine = refusing(SHRINE_REASONS);

export function refuseUnlessActive({ id, status }: Shrine): Refusal<'not-active'> | null {
  return status === 'active' ? null : refuseShrine('not-active', { shrine: id, status });
}

export function refuseIfDestroyed({ id, status }: Shrine): Refusal<'already-destroyed'> | null {
  return status === 'destroyed' ? refuseShrine('already-destroyed', { shrine: id }) : null;
}

/** Tells the compiler what `refuseUnlessActive` has seen to. */
export function asActive(shrine: Shrine): ActiveShrine {
  return shrine.status === 'active'
    ? shrine
    : fail(againstStatus(null, shrine.status), 'shrine.damage');
}
