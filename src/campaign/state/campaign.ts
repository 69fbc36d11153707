import type { Json } from '../../core/json';
import type { Adventurer } from '../../curses/state/adventurer';
import type { Soul } from '../../magic/resurrection/soul';
import type { ShrineTestCheck } from '../../shrines/engine/pair-checks';
import type { Shrine, ShrineRole } from '../../shrines/state/shrine';
import type { CampaignHouseRules } from './house-rules';

/**
 * The statuses of a {@link Creature}. One that is `down` has no health but is not yet dead (X2), and
 * one that is `lost` has been taken by a Curse (X6).
 *
 * @group Word lists
 */
export const CREATURE_STATUSES = ['alive', 'down', 'dead', 'lost'] as const;

/**
 * One of {@link CREATURE_STATUSES}.
 *
 * @group Campaign
 */
export type CreatureStatus = (typeof CREATURE_STATUSES)[number];

/**
 * One entry in a campaign's ledger. {@link sheetOf} adds all that follows from it.
 *
 * @group Campaign
 */
export interface Creature {
  /** What moves call it. */
  readonly id: string;
  /** What sentences call it, or `null` for its id. */
  readonly name: string | null;
  /** What it is, such as `'humanoid'`, `'animal'` or `'undead'`. */
  readonly kinds: readonly string[];
  /** A corpse that has risen is `'alive'` until it is slain. */
  readonly status: CreatureStatus;
  /** What lethal harm comes off, or `null` if the host keeps it (X1). */
  readonly health: number | null;
  /** The most health that it can have. */
  readonly maxHealth: number | null;
  /** What impact comes off, or `null` if the host keeps it (X1). */
  readonly stun: number | null;
  /** The most stun points that it can have. */
  readonly maxStun: number | null;
  /** Its levels of exhaustion. */
  readonly exhaustion: number;
  /** Every condition that it has, such as `'feared'`. */
  readonly conditions: readonly string[];
  /** Those of its conditions that came from a test, and so will end by themselves (X8). */
  readonly fleeting: readonly {
    /** One of its `conditions`. */
    readonly condition: string;
    /** The id of the shrine whose test it failed. */
    readonly shrine: string;
  }[];
  /** The ids of the shrines in whose areas it stands. */
  readonly areas: readonly string[];
  /** How it makes its tests when a move does not say. */
  readonly checks: readonly ShrineTestCheck[];
  /** The reading of the clock before which it cannot act, after a resurrection (X4). */
  readonly wakesAt: number | null;
  /** Set from when its corpse rises until the character is resurrected (X4). */
  readonly risen: {
    /** The id of the shrine that raised it. */
    readonly shrine: string;
    /** What it was to that shrine in life. */
    readonly role: ShrineRole;
    /** Its kinds in life. */
    readonly kinds: readonly string[];
    /** The figures that the character gets back, or `null` if they are the corpse's own. */
    readonly life: Pick<
      Creature,
      'maxHealth' | 'stun' | 'maxStun' | 'exhaustion' | 'checks'
    > | null;
  } | null;
  /** Its sheet under the curse rules, if it has one. */
  readonly adventurer: Adventurer | null;
  /** Its record of deaths and returns, once it has died. */
  readonly soul: Soul | null;
  /** Yours: kept, never read, and never shown to players. */
  readonly meta: Json;
}

/**
 * A whole game in one state, as plain JSON that {@link loadCampaign} opens again.
 *
 * @group Campaign
 */
export interface Campaign {
  /** What sort of state this is. */
  readonly type: 'campaign';
  /** The version of the stored form. */
  readonly format: 1;
  /** The clock: seconds since the campaign began. */
  readonly seconds: number;
  /** The Deeds in the one pool that all adventurers share (X6). */
  readonly deedPool: number;
  /** The ledger, in the order of arrival. */
  readonly creatures: readonly Creature[];
  /** Every shrine, in the order built. */
  readonly shrines: readonly Shrine[];
  /** Which shrines stand in the areas of others. */
  readonly overlaps: readonly {
    /** The id of the shrine that stands there. */
    readonly shrine: string;
    /** The id of the shrine whose area it is. */
    readonly within: string;
  }[];
  /** The house rules of all three games, and of what joins them. */
  readonly houseRules: CampaignHouseRules;
  /** Yours: kept, never read, and never shown to players. */
  readonly meta: Json;
}

export const MOST_CREATURES = 10_000;
export const MOST_OVERLAPS = 10_000;
export const LATEST_SECOND = 1e15;

/** Of all the shrines together. A shrine with every built-in effect has fewer than 50. */
export const MOST_CAMPAIGN_MECHANICS = 20_000;

export function newCreature(id: string, fields: Partial<Creature>): Creature {
  return {
    id,
    name: null,
    kinds: [],
    status: 'alive',
    health: null,
    maxHealth: null,
    stun: null,
    maxStun: null,
    exhaustion: 0,
    conditions: [],
    fleeting: [],
    areas: [],
    checks: [],
    wakesAt: null,
    risen: null,
    adventurer: null,
    soul: null,
    meta: null,
    ...fields,
  };
}

/** Neither dead nor out of play. */
export function isInPlay({ status }: Creature): boolean {
  return status === 'alive' || status === 'down';
}
