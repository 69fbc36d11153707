import { read } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { FORMAT } from '../../core/state';
import type { ShrineEvent } from '../state/events';
import { readShrineHouseRules, type ShrineHouseRules } from '../state/house-rules';
import type { InactiveShrine } from '../state/shrine';
import { capacityOf, creatorsOf } from './crew';
import {
  costOf,
  levelOf,
  readDraft,
  refuseEffects,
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
  houseRules?: Partial<ShrineHouseRules>,
): CreateShrineResult {
  const plan = readDraft(draft);
  const rules = read(readShrineHouseRules, houseRules, 'houseRules');
  const { id, effects, durationBoost, radius, building, meta } = plan;
  const refusal = refuseEffects(effects);
  if (refusal) return refusal;

  const level = levelOf(plan);
  const available = capacityOf(plan).level;
  if (available < level) {
    const message = `A level ${level} shrine needs training ${level}, and this crew has ${available}.`;
    return { ...refuse('insufficient-training', message), required: level, available };
  }

  const shrine: InactiveShrine = {
    type: 'shrine',
    format: FORMAT,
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
    houseRules: rules,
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
    ...price,
    ...(level > LAST_LEVEL && { ruling: 'S1' }),
  };
  return { kind: 'created', shrine, ...price, events: [built] };
}
