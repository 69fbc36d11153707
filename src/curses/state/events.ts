import type { CheckOutcome } from '../../dice/check';
import type { Trait } from '../../vocabulary/trait';
import type { Guide } from './guide';

/**
 * The five ways of being exposed to a Curse: resting in a cursed `land`, eating cursed `fare`, using
 * a cursed `gift`, being hit by a cursed `being`, or touching a cursed `hazard`.
 *
 * @group Curses
 */
export type CurseSource = 'land' | 'fare' | 'gift' | 'being' | 'hazard';

/**
 * The five {@link CurseSource | sources} of a Stir.
 *
 * @group Word lists
 */
export const CURSE_SOURCES = ['land', 'fare', 'gift', 'being', 'hazard'] as const;

/**
 * Why a Curse is Compelled: its own Compulsion, or the Bearer's Setback for a Doomed Effort.
 *
 * @group Curses
 */
export type CurseCompulsionCause = 'compulsion' | 'doomed-effort';

/**
 * What a Draw does. The host restores the hit points and plays the Gift; the Burden is already off.
 *
 * @group Curses
 */
export type DrawnEffect =
  | {
      readonly kind: 'bond';
      readonly name: string;
      readonly hitPoints: number;
      readonly burdenRemoved: number;
    }
  | {
      readonly kind: 'boon';
      readonly name: string;
      readonly gift: string;
      readonly strength: number;
      /** The Boon's traits, with each value that adds multiplied by the strength. */
      readonly traits?: readonly Trait[];
      /** How many of the next turns they hold through. */
      readonly turns?: number;
    };

/**
 * Something that happened to an adventurer. Slots count from 0.
 *
 * @group Curses
 */
export type CurseEvent = { readonly adventurer: string } & (
  | {
      /** A character comes under the curse rules. */
      readonly kind: 'adventurer-created';
      readonly guideNames: readonly string[];
    }
  | {
      /** The GM sets Burden or Mastery. */
      readonly kind: 'adventurer-updated';
      readonly burden: number;
      readonly mastery: number;
    }
  | {
      /** A slot gets another Guide, or is emptied. */
      readonly kind: 'guide-changed';
      readonly slot: number;
      readonly guide: Guide | null;
    }
  | {
      /** A slot gains a dot, and the pool a Deed. */
      readonly kind: 'strength-gained';
      readonly slot: number;
      readonly guideName: string;
      readonly dots: number;
      readonly deedPool: number;
    }
  | {
      /** Dots leave a slot for a Draw. */
      readonly kind: 'dots-spent';
      readonly slot: number;
      readonly guideName: string;
      readonly dots: number;
    }
  | {
      /** A Draw takes effect. */
      readonly kind: 'strength-drawn';
      readonly effect: DrawnEffect;
      /** In a campaign, the hit points really gained, if they are fewer than the Bond gives. */
      readonly gained?: number;
      readonly ruling?: 'C1';
    }
  | ({ readonly curse: string; readonly curseName: string } & (
      | {
          /** A Curse Stirs, and the Burden Test holds or fails. */
          readonly kind: 'curse-stirred';
          readonly cause: CurseSource | CurseCompulsionCause | 'draw';
          /** Every face, or only the one that counted if a player called out a total. */
          readonly faces: readonly number[];
          readonly advantage: number;
          /** The face of the rule's d20 that counted, or `null` if `check` stood in for it. */
          readonly natural: number | null;
          /** With a `check`, only what the rules added to it. */
          readonly bonus: number;
          /** `null` for a verdict. */
          readonly total: number | null;
          readonly difficulty: number;
          /** A Doomed Effort brings a Setback, which is the Bearer's to choose (C8). */
          readonly effort: 'great' | 'doomed' | null;
          readonly held: boolean;
          /** How the host's own check turned out, if one was given. */
          readonly check?: CheckOutcome;
        }
      | {
          /** A Spread waits for the player to pick its slot. */
          readonly kind: 'spread-waiting';
        }
      | {
          /** A Curse marks a slot. */
          readonly kind: 'curse-spread';
          readonly slot: number;
          /** The Guide that is now locked in the slot. */
          readonly guide: Guide;
          readonly how: 'kept' | 'altered' | 'filled';
          /** Set when another Curse already marked the slot. */
          readonly ruling?: 'C4';
        }
      | {
          /** A Curse loses a slot to another, by the house rule `takeover`. */
          readonly kind: 'curse-displaced';
          readonly slot: number;
          readonly gone: boolean;
          readonly ruling: 'C4';
        }
      | {
          /** The adventurer is lost to a Curse. */
          readonly kind: 'adventurer-lost';
        }
      | {
          /** A Compelled Curse has no slot with room for a dot. */
          readonly kind: 'no-room-for-dot';
          readonly ruling: 'C6';
        }
      | {
          /** A Curse appears as a being that can be fought. */
          readonly kind: 'curse-manifested';
        }
      | {
          /** The fight with a manifest Curse ends, and it is not broken. */
          readonly kind: 'manifestation-lapsed';
        }
      | {
          /** A Rite against a Curse fails. */
          readonly kind: 'rite-failed';
        }
      | {
          /** A Curse's mark leaves a slot. */
          readonly kind: 'slot-cleared';
          readonly slot: number;
          /** What the slot now holds. */
          readonly guide: Guide | null;
          readonly stillCursed: boolean;
        }
      | {
          /** The adventurer is free of a Curse. */
          readonly kind: 'curse-broken';
          readonly by: 'manifestation' | 'rite' | 'deed';
        }
    ))
);

export type CurseEventOf<Kind extends CurseEvent['kind']> = Extract<CurseEvent, { kind: Kind }>;
