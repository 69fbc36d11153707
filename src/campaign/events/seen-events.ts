import type { ShrineDamageType, ShrineSource } from '../../shrines/state/events';

/**
 * What a player's view has in place of an event whose source or figures are secret. No move gives
 * one. Later releases may add kinds.
 *
 * @group Journal
 */
export type SeenEvent =
  | {
      /** A creature or a shrine took damage, of an amount that is secret. */
      readonly kind: 'harm-seen';
      readonly target: string;
      /** The attacker or the shrine, or `null` if there is none that the viewer knows. */
      readonly by: string | null;
      readonly type: ShrineDamageType;
    }
  | {
      /** A creature regained points, of an amount that is secret. */
      readonly kind: 'healing-seen';
      readonly creature: string;
      readonly points: 'health' | 'stun';
    }
  | {
      /** A creature gained a condition from a source that is secret. */
      readonly kind: 'condition-seen';
      readonly creature: string;
      readonly condition: string;
    }
  | {
      /** A creature's exhaustion changed, with no cause told. */
      readonly kind: 'exhaustion-seen';
      readonly creature: string;
      /** Below 0 for levels lost. */
      readonly change: number;
    }
  | {
      /** A corpse rose, by a shrine or at a time that is secret. */
      readonly kind: 'rising-seen';
      readonly creature: string;
    }
  | {
      /** A Curse that is secret Spreads in someone else's character. */
      readonly kind: 'spread-seen';
      readonly adventurer: string;
    }
  | {
      /** The table waits for a roll whose dice are secret. */
      readonly kind: 'rolling-seen';
      /** The roller, or `null` for the GM. */
      readonly by: string | null;
    }
  | {
      /** A spell whose figures are secret was cast. */
      readonly kind: 'spell-seen';
      readonly caster: string;
      readonly spell: string;
      readonly target: string | null;
    }
  | {
      /** Something happened at a shrine whose figures are secret. */
      readonly kind: 'shrine-seen';
      readonly shrine: string;
      readonly change: 'worked-on' | 'built' | 'activated' | 'expired';
    }
  | (ShrineSource & {
      /** An effect of a secret length began or ended. */
      readonly kind: 'timer-seen';
      readonly creature: string | null;
      readonly fact: string;
      /** Whether it began, and else it ended. */
      readonly began: boolean;
    })
  | (ShrineSource & {
      /** A corpse stirs, and when it will rise is secret. */
      readonly kind: 'stirring-seen';
      readonly creature: string;
    });

/** What players read in place of a name that is secret. */
export const UNKNOWN_CURSE = 'a Curse';
export const UNKNOWN_ATTACK = 'an attack';
