import type { CheckOutcome } from '../../dice/check';
import type { RecordedRoll } from '../../dice/roll';
import type { ShrineBuildTime, ShrineCost, ShrineTime } from '../building/tables';
import type { ShrineRole } from './shrine';
import type { ShrineHarmType } from '../../vocabulary/consequence';

/**
 * The shrine and the effect behind something.
 *
 * @group Shrines in play
 */
export interface ShrineSource {
  /** The id of the shrine. With an `origin`, the id of the creature whose it is. */
  readonly shrine: string;
  /** The id of the effect. */
  readonly effect: string;
  /** Its name, or that of the attack, aid, condition or Boon. */
  readonly effectName: string;
  /** In a campaign, set for what comes from a creature and not from a shrine. */
  readonly origin?: 'attack' | 'aid' | 'trait' | 'condition' | 'boon' | undefined;
}

/**
 * An effect's multiplier on some damage.
 *
 * @group Shrines in play
 */
export interface ShrineMultiplier extends ShrineSource {
  readonly factor: number;
}

/**
 * What a shrine can be hit with.
 *
 * @group Shrines
 */
export type ShrineDamageType = ShrineHarmType | 'spell' | 'prayer';

/**
 * The four {@link ShrineDamageType | types of damage} to a shrine. The first two also harm creatures.
 *
 * @group Word lists
 */
export const DAMAGE_TYPES = ['lethal', 'impact', 'spell', 'prayer'] as const;

/**
 * Something that happened at a shrine. `after` is how many seconds into the span of an
 * {@link advanceShrine} it fell. The host acts on `creature-damaged`, `condition-gained`,
 * `points-gained`, `exhaustion-gained`, `corpse-rose`, `creatures-spawned` and `strike-due`; the
 * other kinds only tell.
 *
 * @group Shrines
 */
export type ShrineEvent =
  | {
      /** A shrine is built, and is not yet active. */
      readonly kind: 'shrine-built';
      readonly shrine: string;
      readonly creator: string;
      readonly level: number;
      readonly effectNames: readonly string[];
      /** The same effects with their ids. A stored event may lack them. */
      readonly effects?: readonly {
        readonly effect: string;
        readonly effectName: string;
        readonly choice: string | null;
      }[];
      readonly time: ShrineBuildTime;
      readonly cost: ShrineCost;
      readonly ruling?: 'S1';
    }
  | {
      /** A shrine becomes active. */
      readonly kind: 'shrine-activated';
      readonly shrine: string;
      readonly time: ShrineTime;
      /** `null` when it will not run out by itself. */
      readonly seconds: number | null;
    }
  | {
      /** A shrine takes a hit, which counts toward its threshold. */
      readonly kind: 'shrine-damaged';
      readonly shrine: string;
      readonly type: ShrineDamageType;
      readonly opposing: boolean;
      /** In a campaign, who struck it. */
      readonly by?: string;
      readonly amount: number;
      /** The table's multiplier for this type of damage. */
      readonly factor: number;
      readonly multipliers: readonly ShrineMultiplier[];
      readonly dealt: number;
      /** All the damage since activation, this hit included. */
      readonly damage: number;
      readonly threshold: number;
      readonly ruling?: 'S8' | 'S18';
    }
  | {
      /** A shrine is knocked out, or the GM ends its activation. */
      readonly kind: 'shrine-deactivated';
      readonly shrine: string;
      readonly cause: 'damage' | 'gm';
    }
  | {
      /** The creature's next test has a bonus. */
      readonly kind: 'test-modified';
      readonly creature: string;
      readonly test: string;
      readonly bonus: number;
      readonly modifiedBy: readonly ShrineSource[];
    }
  | {
      /** The GM has corrected a shrine. */
      readonly kind: 'shrine-updated';
      readonly shrine: string;
    }
  | {
      /** A shrine's activation runs out. */
      readonly kind: 'shrine-expired';
      readonly shrine: string;
      readonly after: number;
    }
  | {
      /** A shrine is pulled down for good. */
      readonly kind: 'shrine-destroyed';
      readonly shrine: string;
      readonly time: ShrineTime;
    }
  | {
      /** Someone gets another role at a shrine. */
      readonly kind: 'role-set';
      readonly shrine: string;
      readonly creature: string;
      readonly role: ShrineRole;
    }
  | {
      /** A creature takes damage, after all that changes the amount. */
      readonly kind: 'creature-damaged';
      /** The damage's tags, if it has any. */
      readonly tags?: readonly string[];
      readonly creature: string;
      readonly type: ShrineHarmType;
      readonly amount: number;
      /** The effect that dealt it and its roll, or `null` for damage that the host reported. */
      readonly from: (ShrineSource & { readonly roll: RecordedRoll }) | null;
      /** In a campaign, the attacker. */
      readonly by?: string;
      readonly immunity: readonly ShrineSource[];
      readonly multipliers: readonly ShrineMultiplier[];
      readonly reduction: number;
      readonly reducedBy: readonly ShrineSource[];
      /** What to take off the character sheet. */
      readonly taken: number;
      readonly ruling?: 'S8' | 'S17' | 'S18' | 'S19';
    }
  | (ShrineSource &
      (
        | {
            /** An effect calls for a test. */
            readonly kind: 'test-due';
            readonly creature: string;
            readonly test: string;
          }
        | {
            /** A creature passes or fails a test. */
            readonly kind: 'test-made';
            readonly creature: string;
            readonly test: string;
            readonly check: CheckOutcome;
          }
        | {
            /** A creature gains a condition. */
            readonly kind: 'condition-gained';
            readonly creature: string;
            readonly condition: string;
            /** It holds through so many of the creature's next turns. Without it, it lasts by X8. */
            readonly turns?: number;
          }
        | {
            /** A Curse is to Stir in the creature, by the curse rules. */
            readonly kind: 'stir-due';
            readonly creature: string;
            readonly curse: string;
          }
        | {
            /** An effect gives a creature health or stun points. */
            readonly kind: 'points-gained';
            readonly creature: string;
            readonly points: 'health' | 'stun';
            readonly amount: number;
            /** In a campaign, what was really gained, if the pool had less room. */
            readonly gained?: number;
            readonly roll: RecordedRoll;
          }
        | {
            /** A shrine spawns or summons creatures. */
            readonly kind: 'creatures-spawned';
            /** What sort of creature they are. */
            readonly sort: string;
            /** Their new ids, which the shrine knows as observers. */
            readonly creatures: readonly string[];
            readonly roll: RecordedRoll;
          }
        | {
            /** A shrine casts its bolt. */
            readonly kind: 'strike-due';
            readonly spell: string;
            /** `null` when the host has yet to pick one. */
            readonly target: string | null;
            /** In a campaign: nobody whom it would aim at is in reach. */
            readonly idle?: true;
            readonly bonus: number;
            readonly advantage: number;
            readonly disadvantage: number;
            readonly modifiedBy: readonly ShrineSource[];
            readonly ruling?: 'S15';
          }
        | {
            /** A barrier turns a creature back. */
            readonly kind: 'creature-barred';
            readonly creature: string;
            readonly against: string;
          }
        | {
            /** An effect that lasts for days begins. */
            readonly kind: 'timer-started';
            readonly fact: string;
            readonly creature: string | null;
            readonly roll: RecordedRoll;
            /** Longer than the roll when an earlier timer's end stands. */
            readonly seconds: number;
            readonly ruling?: 'S21';
          }
        | {
            /** An effect that lasted for days ends. */
            readonly kind: 'timer-ended';
            readonly fact: string;
            readonly creature: string | null;
            readonly after: number;
          }
        | {
            /** An effect brings levels of exhaustion. */
            readonly kind: 'exhaustion-gained';
            readonly creature: string;
            readonly fact: string;
            readonly amount: number;
            readonly after: number;
          }
        | {
            /** A corpse is going to rise, after the turns rolled. */
            readonly kind: 'corpse-stirred';
            readonly creature: string;
            readonly roll: RecordedRoll;
            /** Set when another shrine will raise it sooner, so that this roll comes to nothing. */
            readonly ruling?: 'S20';
          }
        | {
            /** A corpse that a shrine would raise stays dead. */
            readonly kind: 'corpse-rested';
            readonly creature: string;
            readonly reason: 'prevented' | 'rose-before';
            readonly ruling: 'S20';
          }
        | {
            /** A stirring corpse is kept from rising. */
            readonly kind: 'corpse-laid-to-rest';
            readonly creature: string;
          }
        | {
            /** A corpse rises. */
            readonly kind: 'corpse-rose';
            readonly creature: string;
            readonly risesAs: string | null;
            readonly after: number;
          }
      ));

export type ShrineEventOf<Kind extends ShrineEvent['kind']> = Extract<ShrineEvent, { kind: Kind }>;
