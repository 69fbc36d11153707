import { read } from '../../core/reader';
import { capacityOf, UNTRAINED_PER_LEVEL, type ShrineCapacity } from './crew';
import {
  costOf,
  levelOf,
  readOpenDraft,
  refuseEffects,
  type ShrineDraft,
  type ShrineDraftRefusal,
} from './draft';
import {
  activationTime,
  buildTime,
  deactivationThreshold,
  destructionTime,
  shrineDuration,
  typicalShrineForms,
  type ShrineBuildTime,
  type ShrineCost,
  type ShrineTime,
} from './tables';
import { warningsFor, type ShrineWarning } from './warnings';

/**
 * What a draft would come to.
 *
 * @group Shrines
 */
export interface ShrinePlan {
  readonly kind: 'planned';
  readonly level: number;
  readonly forms: readonly string[];
  readonly cost: ShrineCost;
  readonly buildTime: ShrineBuildTime;
  readonly activationTime: ShrineTime;
  readonly duration: ShrineTime;
  /** The damage that deactivates it. */
  readonly threshold: number;
  readonly destructionTime: ShrineTime;
  readonly capacity: ShrineCapacity;
  /** Levels of training that the crew lacks. At 0 it can build. */
  readonly shortfall: number;
  /** Either figure alone closes the shortfall. */
  readonly helpersNeeded: { readonly trained: number; readonly untrained: number };
  readonly warnings: readonly ShrineWarning[];
}

/**
 * Works out a draft without building it. A crew that falls short still gets a plan, and so does an
 * effect whose choice is not yet made.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 2 };
 * const plan = unwrap(planShrine({ id: 'well', effects: ['healing'], creator, crowd: 7 }));
 * plan.helpersNeeded; // => { trained: 2, untrained: 13 }
 * ```
 * @group Shrines
 */
export function planShrine(draft: ShrineDraft): ShrinePlan | ShrineDraftRefusal {
  const plan = read(readOpenDraft, draft, 'draft');
  const refusal = refuseEffects(plan);
  if (refusal) return refusal;

  const level = levelOf(plan);
  const capacity = capacityOf(plan);
  const shortfall = Math.max(0, level - capacity.level);
  return {
    kind: 'planned',
    level,
    forms: typicalShrineForms(level),
    cost: costOf(plan),
    buildTime: buildTime(level),
    activationTime: activationTime(level),
    duration: shrineDuration(plan.durationBoost),
    threshold: deactivationThreshold(level),
    destructionTime: destructionTime(level),
    capacity,
    shortfall,
    helpersNeeded: {
      trained: shortfall,
      untrained: Math.max(0, shortfall * UNTRAINED_PER_LEVEL - capacity.spareUntrained),
    },
    warnings: warningsFor(plan),
  };
}
