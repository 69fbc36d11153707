import { flag, optional, record, refined } from '../../core/read';
import { read, type Fields, type Read } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readAmount } from '../../core/values';
import { felled, hitOn, landHit, readDamageType, withSchool, withstands } from '../engine/hits';
import { readShrines } from '../engine/read-shrines';
import { announce, retaliations, type DueShrineTest } from '../engine/tests';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineDamageType, ShrineEvent } from '../state/events';
import { requireShrine } from '../state/read-shrine';
import {
  asActive,
  DEACTIVATED,
  refuseUnlessActive,
  type ActiveShrine,
  type InactiveShrine,
  type Shrine,
} from '../state/shrine';

/**
 * One hit on a shrine.
 *
 * @group Shrines
 */
export interface ShrineHit {
  /** A spell or prayer counts as that, whatever harm it does (S8). `'stun'` is `'impact'`. */
  readonly type: ShrineDamageType | 'stun';
  readonly amount: number;
  /** The GM rules that the spell or prayer is of an opposing school. */
  readonly opposing?: boolean | undefined;
  /** Other shrines whose areas this one stands in (S18). */
  readonly within?: readonly Shrine[] | undefined;
  /** Who struck it, if the hit was in melee (S23). */
  readonly meleeAttacker?: ShrineCreature | undefined;
}

/**
 * The result of {@link applyDamage}.
 *
 * @group Shrines
 */
export type ApplyDamageResult =
  | ((
      | { readonly kind: 'damaged'; readonly shrine: ActiveShrine }
      | { readonly kind: 'deactivated'; readonly shrine: InactiveShrine }
    ) & {
      /** What the hit counted for. */
      readonly dealt: number;
      /** What the melee attacker must now face; pass each to {@link resolveTest}. */
      readonly testsDue: readonly DueShrineTest[];
      readonly events: readonly ShrineEvent[];
    })
  | Refusal<'not-active'>;

const readHit = refined(
  record({
    type: readDamageType,
    amount: readAmount,
    opposing: optional(flag, false),
    within: optional(readShrines),
    meleeAttacker: optional(readCreature),
  } satisfies Fields<ShrineHit>),
  withSchool,
);

/**
 * Hits an active shrine. Damage adds up, and deactivates it on reaching its level's threshold (S7).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * unwrap(applyDamage(shrine, { type: 'lethal', amount: 15 })).dealt; // => 7
 * applyDamage(shrine, { type: 'prayer', amount: 50, opposing: true }).kind; // => 'deactivated'
 * ```
 * @group Shrines
 */
export function applyDamage(shrine: Shrine, hit: ShrineHit): ApplyDamageResult {
  requireShrine(shrine);
  const blow = read(readHit, hit, 'hit');
  return refuseUnlessActive(shrine) ?? playHit(asActive(shrine), blow);
}

function playHit(shrine: ActiveShrine, hit: Read<typeof readHit>): ApplyDamageResult {
  const landed = landHit(shrine, hitOn(shrine, hit, hit.within));
  const { dealt, damage } = landed;
  const testsDue = hit.meleeAttacker ? retaliations(shrine, hit.meleeAttacker) : [];
  const events = [landed, ...announce(testsDue)];
  return withstands(shrine, damage)
    ? { kind: 'damaged', shrine: { ...shrine, damage }, dealt, testsDue, events }
    : {
        kind: 'deactivated',
        shrine: { ...shrine, ...DEACTIVATED },
        dealt,
        testsDue,
        events: [...events, felled(shrine)],
      };
}
