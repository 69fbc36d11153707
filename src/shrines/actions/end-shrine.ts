/** The two ways of ending a shrine that need no damage. */
import type { Refusal } from '../../core/refusal-facts';
import { destructionTime, type ShrineTime } from '../building/tables';
import type { ShrineEvent } from '../state/events';
import { requireShrine } from '../state/read-shrine';
import {
  DEACTIVATED,
  refuseIfDestroyed,
  refuseShrine,
  refuseUnlessActive,
  type DestroyedShrine,
  type InactiveShrine,
  type Shrine,
} from '../state/shrine';

/**
 * The result of {@link deactivateShrine}.
 *
 * @group Shrines
 */
export type DeactivateShrineResult =
  | {
      readonly kind: 'deactivated';
      readonly shrine: InactiveShrine;
      readonly events: readonly ShrineEvent[];
    }
  | Refusal<'not-active'>;

/**
 * The GM ends an activation (S11).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * deactivateShrine(shrine).kind; // => 'deactivated'
 * ```
 * @group Shrines
 */
export function deactivateShrine(shrine: Shrine): DeactivateShrineResult {
  requireShrine(shrine);
  return refuseUnlessActive(shrine) ?? playDeactivation(shrine);
}

export function playDeactivation(shrine: Shrine): Exclude<DeactivateShrineResult, Refusal> {
  return {
    kind: 'deactivated',
    shrine: { ...shrine, ...DEACTIVATED },
    events: [{ kind: 'shrine-deactivated', shrine: shrine.id, cause: 'gm' }],
  };
}

/**
 * The result of {@link destroyShrine}.
 *
 * @group Shrines
 */
export type DestroyShrineResult =
  | {
      readonly kind: 'destroyed';
      readonly shrine: DestroyedShrine;
      /** How long the work took. */
      readonly time: ShrineTime;
      readonly events: readonly ShrineEvent[];
    }
  | Refusal<'still-active' | 'already-destroyed'>;

/**
 * Pulls down a shrine that is not active, for good (S10). It takes time and no test.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * unwrap(destroyShrine(shrine)).time; // => { kind: 'vague', unit: 'hour' }
 * ```
 * @group Shrines
 */
export function destroyShrine(shrine: Shrine): DestroyShrineResult {
  requireShrine(shrine);
  return refuseDestruction(shrine) ?? playDestruction(shrine);
}

export function refuseDestruction(shrine: Shrine): Extract<DestroyShrineResult, Refusal> | null {
  return shrine.status === 'active'
    ? refuseShrine('still-active', { shrine: shrine.id })
    : refuseIfDestroyed(shrine);
}

export function playDestruction(shrine: Shrine): Exclude<DestroyShrineResult, Refusal> {
  const time = destructionTime(shrine.level);
  return {
    kind: 'destroyed',
    shrine: { ...shrine, ...DEACTIVATED, status: 'destroyed' },
    time,
    events: [{ kind: 'shrine-destroyed', shrine: shrine.id, time }],
  };
}
