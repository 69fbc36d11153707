import type { CheckOutcome } from '../dice/check';
import type { MagicOrigin } from './casting/casting';
import type { MagicReaction, MagicRegion } from './casting/regions';
import type { ResurrectionDCItem } from './resurrection/resurrection-dc';

/**
 * Something that happened in a casting or a resurrection.
 *
 * @group Low magic
 */
export type MagicEvent =
  | {
      /** A spell is cast, and its blood deed paid. */
      readonly kind: 'spell-cast';
      readonly caster: string;
      readonly origin: MagicOrigin | null;
      readonly spell: string;
      readonly onSelf: boolean;
      /** The ids of all targets but the caster. */
      readonly targets: readonly string[];
      readonly bloodPaid: number;
      /** What the caster has left. */
      readonly health: number;
      /** Set when a campaign keeps no figure for the caster's health, so that `health` says nothing. */
      readonly untracked?: true;
      readonly ruling?: 'M1' | 'M3';
    }
  | {
      /** The region reacts to a casting. */
      readonly kind: 'magic-witnessed';
      readonly caster: string;
      readonly region: MagicRegion;
      readonly reaction: MagicReaction;
      readonly ruling?: 'M5';
    }
  | {
      /** A character dies, and a ritual may call the soul back. */
      readonly kind: 'character-died';
      readonly soul: string;
      readonly previousResurrections: number;
    }
  | {
      /** A helper's check for a ritual passes or fails. */
      readonly kind: 'contribution-made';
      readonly soul: string;
      readonly by: string;
      readonly skill: string | null;
      readonly description: string | null;
      readonly check: CheckOutcome;
    }
  | {
      /** The performer makes the ritual's check. */
      readonly kind: 'resurrection-attempted';
      readonly soul: string;
      readonly performer: string;
      readonly items: readonly ResurrectionDCItem[];
      readonly check: CheckOutcome;
      /** Set when failures carried over by a house rule, or from earlier attempts, raised the DC. */
      readonly ruling?: 'R2';
    }
  | {
      /** A character returns to life. */
      readonly kind: 'soul-returned';
      readonly soul: string;
      readonly unconsciousMinutes: number;
      readonly exhaustion: number;
    }
  | {
      /** The GM has corrected a soul's record. */
      readonly kind: 'soul-updated';
      readonly soul: string;
      readonly previousResurrections: number;
      readonly failedAttempts: number;
    }
  | {
      /** A failed ritual was final, and the soul is gone. */
      readonly kind: 'soul-departed';
      readonly soul: string;
      readonly ruling: 'R3';
    };
