import { read, type SomeOf } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import type { ShrineEvent } from '../state/events';
import { readShrineHouseRules, type ShrineHouseRules } from '../state/house-rules';
import { refuseShrine, type InactiveShrine } from '../state/shrine';
import { capacityOf, creatorsOf } from './crew';
import {
  costOf,
  levelOf,
  readShrineDraft,
  refuseEffects,
  type Draft,
  type ShrineDraft,
  type ShrineDraftRefusal,
} from './draft';
import { buildTime, LAST_LEVEL, type ShrineBuildTime, type ShrineCost } from './tables';

/**
 * The result of {@link createShrine}.
 *
 * @group Shrines
 */
export type CreateShrineResult =
  | {
      readonly kind: 'created';
      readonly shrine: InactiveShrine;
      readonly time: ShrineBuildTime;
      readonly cost: ShrineCost;
      readonly events: readonly ShrineEvent[];
    }
  | (Refusal<'insufficient-training'> & { readonly required: number; readonly available: number })
  | ShrineDraftRefusal;

/**
 * Builds a shrine, if the crew's training reaches its level. It starts inactive.
 *
 * @example
 * ```ts
 * const built = createShrine({
 *   id: 'old-stones',
 *   effects: ['fear', { id: 'damage-immunity', choice: 'lethal' }],
 *   durationBoost: 1,
 *   creator: { id: 'ada', training: 5 },
 *   helpers: [{ id: 'bo', training: 1 }],
 *   crowd: 20,
 * });
 * unwrap(built).shrine.level; // => 8
 * ```
 * @group Shrines
 */
export function createShrine(
  draft: ShrineDraft,
  houseRules?: SomeOf<ShrineHouseRules>,
): CreateShrineResult {
  const plan = read(readShrineDraft, draft, 'draft');
  const rules = read(readShrineHouseRules, houseRules, 'houseRules');
  return refuseBuilding(plan) ?? playBuilding(plan, rules);
}

export function refuseBuilding(plan: Draft): Extract<CreateShrineResult, Refusal> | null {
  const refusal = refuseEffects(plan);
  const [required, available] = [levelOf(plan), capacityOf(plan).level];
  if (refusal || available >= required) return refusal;
  return {
    ...refuseShrine('insufficient-training', { shrine: plan.id, required, available }),
    required,
    available,
  };
}

export function playBuilding(
  plan: Draft,
  rules: ShrineHouseRules,
): Exclude<CreateShrineResult, Refusal> {
  const { id, effects, durationBoost, radius, building, meta } = plan;
  const level = levelOf(plan);
  const shrine: InactiveShrine = {
    type: 'shrine',
    format: 2,
    id,
    status: 'inactive',
    level,
    effects,
    durationBoost,
    radius,
    building,
    damage: null,
    secondsLeft: null,
    roles: [
      ...creatorsOf(plan).map((creature) => ({ creature, role: 'creator' as const })),
      ...plan.observers.map((creature) => ({ creature, role: 'observer' as const })),
    ],
    spawned: 0,
    risen: [],
    timers: [],
    corpses: [],
    houseRules: { ...rules },
    meta,
  };
  const price = { time: buildTime(level), cost: costOf(plan) };
  const built: ShrineEvent = {
    kind: 'shrine-built',
    shrine: id,
    creator: plan.creator.id,
    level,
    effectNames: effects.map(({ name, choice }) =>
      choice === null ? name : `${name} (${choice})`,
    ),
    effects: effects.map(({ id: effect, name, choice }) => ({ effect, effectName: name, choice })),
    ...price,
    ...(level > LAST_LEVEL && { ruling: 'S1' }),
  };
  return { kind: 'created', shrine, ...price, events: [built] };
}
