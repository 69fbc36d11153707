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
      readonly kind: 'magic-witnessed';
      readonly caster: string;
      readonly region: MagicRegion;
      readonly reaction: MagicReaction;
      readonly ruling?: 'M5';
    }
  | {
      readonly kind: 'character-died';
      readonly soul: string;
      readonly previousResurrections: number;
    }
  | {
      readonly kind: 'contribution-made';
      readonly soul: string;
      readonly by: string;
      readonly skill: string | null;
      readonly description: string | null;
      readonly check: CheckOutcome;
    }
  | {
      readonly kind: 'resurrection-attempted';
      readonly soul: string;
      readonly performer: string;
      readonly items: readonly ResurrectionDCItem[];
      readonly check: CheckOutcome;
      /** Set when failures carried over by a house rule, or from earlier attempts, raised the DC. */
      readonly ruling?: 'R2';
    }
  | {
      readonly kind: 'soul-returned';
      readonly soul: string;
      readonly unconsciousMinutes: number;
      readonly exhaustion: number;
    }
  | {
      readonly kind: 'soul-updated';
      readonly soul: string;
      readonly previousResurrections: number;
      readonly failedAttempts: number;
    }
  | { readonly kind: 'soul-departed'; readonly soul: string; readonly ruling: 'R3' };
