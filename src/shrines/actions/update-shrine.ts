import { readMeta, type Json } from '../../core/json';
import { flag, omissible, optional, record } from '../../core/read';
import { read, type Fields, type Read, type SomeOf } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined, someOf } from '../../core/shapes';
import { amended } from '../../core/state';
import { readMeasure } from '../../core/values';
import type { ShrineEvent } from '../state/events';
import { SHRINE_RULE_FIELDS, type ShrineHouseRules } from '../state/house-rules';
import { activationClaims } from '../state/load-shrine';
import { requireShrine } from '../state/read-shrine';
import { readRadius, refuseShrine, refuseUnlessActive, type Shrine } from '../state/shrine';

/**
 * Corrections to a shrine. What is left out stays as it is.
 *
 * @group Shrines
 */
export interface ShrineUpdate {
  /** The damage that an active shrine has taken. */
  readonly damage?: number | undefined;
  /** The reach of its area, in metres. */
  readonly radius?: number | undefined;
  /** Whether it stands in a building. */
  readonly building?: boolean | undefined;
  /** The house rules to change. */
  readonly houseRules?: SomeOf<ShrineHouseRules> | undefined;
  /** Replaces all that you had stored with it. */
  readonly meta?: Json | undefined;
}

/**
 * The result of {@link updateShrine}.
 *
 * @group Shrines
 */
export type UpdateShrineResult =
  | { readonly kind: 'updated'; readonly shrine: Shrine; readonly events: readonly ShrineEvent[] }
  | Refusal<'shrine-conflict' | 'not-active'>;

export const SHRINE_UPDATE_FIELDS = {
  damage: optional(readMeasure),
  radius: optional(readRadius),
  building: optional(flag),
};

const readUpdate = record(
  joined(SHRINE_UPDATE_FIELDS, {
    houseRules: optional(someOf(SHRINE_RULE_FIELDS)),
    meta: omissible(readMeta),
  }) satisfies Fields<ShrineUpdate>,
);

type Update = Partial<Read<typeof readUpdate>>;

/**
 * Corrects a shrine's figures, house rules or `meta`. A change that the running activation does not
 * fit is refused, such as a month shorter than the time left.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * unwrap(updateShrine(shrine, { houseRules: { halfDamage: 'up' } })).shrine.houseRules.halfDamage; // => 'up'
 * ```
 * @group Shrines
 */
export function updateShrine(shrine: Shrine, input: ShrineUpdate): UpdateShrineResult {
  requireShrine(shrine);
  const update = read(readUpdate, input, 'input');
  return refuseShrineUpdate(shrine, update) ?? playShrineUpdate(shrine, update);
}

export function refuseShrineUpdate(
  shrine: Shrine,
  update: Update,
): Extract<UpdateShrineResult, Refusal> | null {
  if (update.damage !== undefined && shrine.status !== 'active') return refuseUnlessActive(shrine);
  const broken = activationClaims(playShrineUpdate(shrine, update).shrine).find(
    (claim) => claim !== true,
  );
  return broken
    ? refuseShrine('shrine-conflict', {
        shrine: shrine.id,
        field: broken[0] === '.damage' ? 'damage' : 'secondsLeft',
      })
    : null;
}

export function playShrineUpdate(
  shrine: Shrine,
  update: Update,
): Exclude<UpdateShrineResult, Refusal> {
  const { radius = shrine.radius, building = shrine.building, meta = shrine.meta, damage } = update;
  const houseRules = { ...shrine.houseRules, ...update.houseRules };
  return {
    kind: 'updated',
    shrine: amended(shrine, {
      radius,
      building,
      houseRules,
      meta,
      ...(damage !== undefined && { damage }),
    }),
    events: [{ kind: 'shrine-updated', shrine: shrine.id }],
  };
}
