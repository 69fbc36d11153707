/** A shrine on paper: what planning and building both start from. */
import { fail } from '../../core/errors';
import { canonicalJson, readOptionalMeta, type Json } from '../../core/json';
import { either, flag, list, optional, record, refined, whole } from '../../core/read';
import { isAbsent, isRecord, type Checked, type Fields, type Reader } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { readId, requireDistinct } from '../../core/values';
import { SHRINE_EFFECTS, type ShrineEffectId } from '../effects/catalogue';
import { findShrineEffect } from '../effects/find-shrine-effect';
import type { ShrineEffect } from '../effects/mechanics';
import {
  readChoice,
  readEffect,
  rowChosenBy,
  withChoice,
  withOpenChoice,
} from '../effects/read-effect';
import { shrineWord } from '../effects/spelling';
import { builtInId, rivalEffects, unknownEffect } from '../messages/problems';
import {
  MOST_EFFECTS,
  readRadius,
  readShrineId,
  refuseShrine,
  type ChosenShrineEffect,
  type Shrine,
} from '../state/shrine';
import { creatorsOf, CREW_FIELDS, type ShrineCrew } from './crew';
import { buildCost, readDurationBoost, type ShrineCost } from './tables';

/**
 * An effect to build with: a built-in's id or name, that with a choice, or a whole homebrew row.
 *
 * @group Shrines
 */
export type ShrineEffectInput =
  | ShrineEffectId
  | (string & {})
  | {
      /** The id or name of a built-in effect. */
      readonly id: ShrineEffectId | (string & {});
      /** The answer to what it asks. */
      readonly choice?: string | null | undefined;
    }
  | (ShrineEffect & {
      /** The answer to what it asks. */
      readonly choice?: string | null | undefined;
    });

/**
 * What to build, and who builds it.
 *
 * @group Shrines
 */
export interface ShrineDraft extends ShrineCrew {
  /** A new id for the shrine. */
  readonly id: string;
  /** What it will do: built-in effects by id or name, or whole homebrew rows. */
  readonly effects: readonly ShrineEffectInput[];
  /** Levels spent on a longer duration, 0 to 4. Default 0. */
  readonly durationBoost?: number | undefined;
  /** Those who are there and take no part. */
  readonly observers?: readonly string[] | undefined;
  /** What the GM takes off the cost for supplied materials or labour, 0 to 100. Default 0. */
  readonly discountPercent?: number | undefined;
  /** In metres. Default 100. */
  readonly radius?: number | undefined;
  /** Whether it stands in a building, which a barrier then guards in place of the area. */
  readonly building?: boolean | undefined;
  /** Anything of your own to store with it. */
  readonly meta?: Json | undefined;
}

function builtIn(name: string): ShrineEffect {
  const ids = SHRINE_EFFECTS.map(({ id }) => id);
  return readEffect(findShrineEffect(name) ?? fail(unknownEffect(name, ids)));
}

const readBuiltIn = refined(readId, builtIn);

// @__NO_SIDE_EFFECTS__
function effectsChosenBy(
  choose: typeof withChoice,
): Reader<ChosenShrineEffect[], readonly ShrineEffectInput[]> {
  const readInput: Reader<ChosenShrineEffect, ShrineEffectInput> = either(
    isRecord,
    either(
      (value) => isRecord(value) && !(isAbsent(value['mechanics']) && isAbsent(value['level'])),
      refined(rowChosenBy(choose), withOwnId),
      refined(
        record({ id: readBuiltIn, choice: readChoice } satisfies Fields<{
          id: string;
          choice?: string | null;
        }>),
        ({ id, choice }) => choose(id, choice),
      ),
    ),
    refined(readBuiltIn, (effect) => choose(effect)),
  );
  return list(readInput, MOST_EFFECTS);
}

export function withOwnId<Effect extends ShrineEffect>(effect: Effect): Effect {
  const ours = findShrineEffect(effect.id);
  if (ours && rowText(ours) !== rowText(effect)) {
    fail(builtInId(effect.id), '.id');
  }
  return effect;
}

function rowText(effect: ShrineEffect): string {
  return canonicalJson({ ...effect, choice: null });
}

export const DRAFT_FIELDS = joined(
  {
    id: readShrineId,
    effects: effectsChosenBy(withChoice),
    durationBoost: optional(readDurationBoost, 0),
  },
  CREW_FIELDS,
  {
    observers: optional(list(readId, 2000), []),
    discountPercent: optional(whole(0, 100), 0),
    radius: optional(readRadius, 100),
    building: optional(flag, false),
    meta: readOptionalMeta,
  },
) satisfies Fields<ShrineDraft>;

export type Draft = Checked<typeof DRAFT_FIELDS>;

export function consistentDraft<Whole extends Draft>(draft: Whole): Whole {
  requireDistinct(creatorsOf(draft), '.helpers');
  requireDistinct([...creatorsOf(draft), ...draft.observers], '.observers');
  const rival = findRival(draft.effects);
  return rival ? fail(rivalEffects(rival.id), '.effects') : draft;
}

export const readShrineDraft = refined(record(DRAFT_FIELDS), consistentDraft);

export const readOpenEffects = effectsChosenBy(withOpenChoice);

/** A draft whose choices may be yet to make. */
export const readOpenDraft = refined(
  record(joined(DRAFT_FIELDS, { effects: readOpenEffects })),
  consistentDraft,
);

/** An effect that has an earlier one's id but not its definition. */
export function findRival(effects: readonly ShrineEffect[]): ShrineEffect | undefined {
  return effects.find((effect) => {
    const first = effects.find(({ id }) => id === effect.id) ?? effect;
    return first !== effect && rowText(first) !== rowText(effect);
  });
}

/**
 * Why no crew could build a draft (S3).
 *
 * @group Shrines
 */
export type ShrineDraftRefusal =
  Refusal<'no-effects'> | (Refusal<'duplicate-effect'> & { readonly effect: string });

export function refuseEffects({
  id: shrine,
  effects,
}: Pick<Shrine, 'id' | 'effects'>): ShrineDraftRefusal | null {
  if (effects.length === 0) return refuseShrine('no-effects', { shrine });
  const seen = new Set<string>();
  for (const { id: effect, name, asks, choice } of effects) {
    // A choice that is yet to be made may still differ from every other.
    if (choice === null && asks && !asks.once) continue;
    const key = JSON.stringify([effect, choice === null || asks?.once ? null : shrineWord(choice)]);
    if (seen.has(key)) {
      const otherChoiceAllowed = asks !== undefined && !asks.once;
      return {
        ...refuseShrine('duplicate-effect', {
          shrine,
          effect,
          effectName: name,
          otherChoiceAllowed,
        }),
        effect,
      };
    }
    seen.add(key);
  }
  return null;
}

export function levelOf({
  effects,
  durationBoost,
}: {
  effects: readonly ShrineEffect[];
  durationBoost: number;
}): number {
  return effects.reduce((sum, { level }) => sum + level, durationBoost);
}

export function costOf(draft: Draft): ShrineCost {
  const cost = buildCost(levelOf(draft));
  return { ...cost, amount: (cost.amount * (100 - draft.discountPercent)) / 100 };
}
