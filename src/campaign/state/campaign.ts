import type { Json } from '../../core/json';
import type { Adventurer } from '../../curses/state/adventurer';
import type { Soul } from '../../magic/resurrection/soul';
import { sameWord } from '../../shrines/effects/spelling';
import type { Shrine, ShrineRole } from '../../shrines/state/shrine';
import type { CampaignHouseRules } from './house-rules';
import type { Land } from './land';
import type { Secrecy } from './secrecy';
import type { ShrineSheet } from './shrine-sheet';
import type { CreatureStatus } from './status';
import type { Task } from './task';
import { figuresOf, blankFigures, type Figures } from './figures';
import type { Fight } from './fight';
import type { Trait } from '../../vocabulary/trait';
import type { Curse } from '../../curses/state/guide';

/** The kinds of move of which a player sends one a round. */
export const COUNTS = ['turn', 'action', 'movement'] as const;

export type Count = (typeof COUNTS)[number];

/**
 * What a character gets back when a resurrection ends their corpse's rising (X4).
 *
 * @group Campaign
 */
export type Life = Figures &
  Pick<Creature, 'maxHealth' | 'stun' | 'maxStun' | 'exhaustion' | 'spent' | 'side' | 'secret'>;

export function lifeOf(creature: Creature): Life {
  const { maxHealth, stun, maxStun, exhaustion, spent, side, secret } = creature;
  return { maxHealth, stun, maxStun, exhaustion, spent, side, secret, ...figuresOf(creature) };
}

/**
 * What someone has offered to a resurrection (X18).
 *
 * @group Campaign
 */
export interface Contribution {
  /** The id of the helper. */
  readonly by: string;
  /** What they do. */
  readonly description: string;
  /** The skill that they use. */
  readonly skill: string | null;
  /** How their check went, or `null` until it is judged. */
  readonly passed: boolean | null;
}

/**
 * One entry in a campaign's ledger. {@link sheetOf} adds all that follows from it.
 *
 * @group Campaign
 */
export interface Creature extends Figures {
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
  /** What impact comes off first, or `null` if the host keeps it (X1). */
  readonly stun: number | null;
  /** The most stun points that it can have. */
  readonly maxStun: number | null;
  /** Its levels of exhaustion. */
  readonly exhaustion: number;
  /** Every condition that it has, such as `'feared'`, or `'away'` while it is out of the fight. */
  readonly conditions: readonly string[];
  /** Those of its conditions that will end by themselves (X8). */
  readonly fleeting: readonly {
    /** One of its `conditions`. */
    readonly condition: string;
    /** The id of the shrine with which it ends, or `null` if only its turns are counted. */
    readonly shrine: string | null;
    /** How many more of the creature's turns it holds through. */
    readonly turns: number;
  }[];
  /** The Boons that it has Drawn from, and whose traits still hold. */
  readonly boons: readonly {
    /** The name of the Boon. */
    readonly name: string;
    /** Its traits, at the strength that was Drawn. */
    readonly traits: readonly Trait[];
    /** How many more of the creature's turns they hold through. */
    readonly turns: number;
  }[];
  /** The uses of its attacks and aids that are spent. */
  readonly spent: readonly {
    /** Which of the two lists the name is in. */
    readonly of: 'attack' | 'aid';
    /** The name of the attack or the aid. */
    readonly name: string;
    /** How many are spent. */
    readonly uses: number;
  }[];
  /** The ids of the shrines in whose areas it stands. */
  readonly areas: readonly string[];

  /** With none, it fights nobody and is picked by nobody (X10). */
  readonly side: string | null;

  /** What players are not told of it. */
  readonly secret: Secrecy | null;
  /** Whether its turn has begun in this round. */
  readonly hadTurn: boolean;
  /** Whether its action is spent in this round, by whoever played it (X13). */
  readonly acted: boolean;
  /** Whether it is away because it fled, and so comes back when the fight ends. */
  readonly fled: boolean;
  /** What its player has sent in this round, of the moves that they get one of. */
  readonly sent: readonly ('turn' | 'action' | 'movement')[];
  /** For how many rounds, counting this one, it moves only after a foe, as it came into reach when all foes had had their turns (X14). */
  readonly lateFor: number;
  /** The reading of the clock before which it cannot act, after a resurrection (X4). */
  readonly wakesAt: number | null;
  /** Set from when its corpse rises until the character is resurrected (X4). */
  readonly risen: {
    /** The id of the shrine that raised it. */
    readonly shrine: string;
    /** What it was to that shrine in life, or `null` if that went by their sides. */
    readonly role: ShrineRole | null;
    /** Its kinds in life. */
    readonly kinds: readonly string[];
    /** The figures that the character gets back. */
    readonly life: Life;
  } | null;
  /** Its sheet under the curse rules, if it has one. */
  readonly adventurer: Adventurer | null;
  /** Its record of deaths and returns, once it has died. */
  readonly soul: Soul | null;
  /** While it is dead, what has been offered to its next ritual. */
  readonly contributions: readonly Contribution[];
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
  readonly format: 3;
  /** The clock: seconds since the campaign began. */
  readonly seconds: number;
  /** Which round it is. They count from 1, and start again when a fight ends (X13). */
  readonly round: number;
  /** The fight that is under way, or `null`. */
  readonly fight: Fight | null;
  /** The Deeds in the one pool that all adventurers share (X6). */
  readonly deedPool: number;
  /** The ledger, in the order of arrival. */
  readonly creatures: readonly Creature[];
  /** Every shrine, in the order built. */
  readonly shrines: readonly Shrine[];
  /** The names, sides and figures of the shrines. One that has none of them may have no sheet. */
  readonly shrineSheets: readonly ShrineSheet[];
  /** Which shrines stand in the areas of others. */
  readonly overlaps: readonly {
    /** The id of the shrine that stands there. */
    readonly shrine: string;
    /** The id of the shrine whose area it is. */
    readonly within: string;
  }[];
  /** The work on shrines that is under way, in the order begun (S6). */
  readonly tasks: readonly Task[];
  /** Where the party is, or `null` if nothing has been said of it. */
  readonly land: Land | null;
  /** The Curses that consequences name by id, kept so that they stay known when nobody bears them. */
  readonly curses: readonly Curse[];
  /** The house rules of all three games, and of what joins them. */
  readonly houseRules: CampaignHouseRules;
  /** Yours: kept, never read, and never shown to players. */
  readonly meta: Json;
}

export const MOST_CREATURES = 10_000;
export const MOST_OVERLAPS = 10_000;
export const LATEST_SECOND = 1e15;
export const LATEST_ROUND = 1e15;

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
    boons: [],
    spent: [],
    areas: [],
    side: null,
    secret: null,
    ...blankFigures(),
    hadTurn: false,
    acted: false,
    fled: false,
    lateFor: 0,
    sent: [],
    wakesAt: null,
    risen: null,
    adventurer: null,
    soul: null,
    contributions: [],
    meta: null,
    ...fields,
  };
}

/** Alive or down, and so neither dead nor lost. */
export function isInPlay({ status }: Creature): boolean {
  return status === 'alive' || status === 'down';
}

export const AWAY = 'away';

export function hasCondition({ conditions }: Creature, condition: string): boolean {
  return conditions.some((own) => sameWord(own, condition));
}

/** X14: one who is away waits out of the fight. */
export function isAway(creature: Creature): boolean {
  return hasCondition(creature, AWAY);
}

/** X20: it is in play, has a side, and is not away. */
export function isInFight(creature: Creature): boolean {
  return creature.side !== null && isInPlay(creature) && !isAway(creature);
}

/** Some conditions, with `away` added or taken out. */
export function conditionsIf(away: boolean, conditions: readonly string[]): string[] {
  const others = conditions.filter((condition) => !sameWord(condition, AWAY));
  return away ? [...others, AWAY] : others;
}
