/** A shrine on paper: what planning and building both start from. */
import { fail, show } from '../../core/errors';
import { canonicalJson, readOptionalMeta, type Json } from '../../core/json';
import {
  flag,
  isRecord,
  list,
  optional,
  read,
  record,
  refined,
  text,
  whole,
  type Read,
} from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { suggest } from '../../core/spelling';
import { readId, requireDistinct } from '../../core/values';
import { SHRINE_EFFECTS, type ShrineEffectId } from '../effects/catalogue';
import { findShrineEffect } from '../effects/find-shrine-effect';
import type { ShrineEffect } from '../effects/mechanics';
import { readChosenEffect, readEffect, withChoice } from '../effects/read-effect';
import { shrineWord } from '../effects/spelling';
import { MOST_EFFECTS, readRadius, type ChosenShrineEffect } from '../state/shrine';
import { creatorsOf, readBuilder, readCrowd, readHelpers, type ShrineCrew } from './crew';
import { buildCost, readDurationBoost, type ShrineCost } from './tables';

/**
 * An effect to build with: a built-in's id or name, that with a choice, or a whole homebrew row.
 *
 * @group Shrines
 */
export type ShrineEffectInput =
  | ShrineEffectId
  | (string & {})
  | { readonly id: ShrineEffectId | (string & {}); readonly choice?: string | null }
  | (ShrineEffect & { readonly choice?: string | null });

/**
 * What to build, and who builds it.
 *
 * @group Shrines
 */
export interface ShrineDraft extends ShrineCrew {
  readonly id: string;
  readonly effects: readonly ShrineEffectInput[];
  /** Levels spent on a longer duration, 0 to 4. Default 0. */
  readonly durationBoost?: number;
  /** Those who are there and take no part. */
  readonly observers?: readonly string[];
  /** What the GM takes off the cost for supplied materials or labour, 0 to 100. Default 0. */
  readonly discountPercent?: number;
  /** In metres. Default 100. */
  readonly radius?: number;
  /** Whether it stands in a building, which a barrier then guards in place of the area. */
  readonly building?: boolean;
  /** Anything of your own to store with it. */
  readonly meta?: Json;
}

function readBuiltIn(value: unknown): ShrineEffect {
  const name = readId(value);
  const effect = findShrineEffect(name);
  if (effect) return readEffect(effect);
  const ids = SHRINE_EFFECTS.map(({ id }) => id);
  return fail('unknown-id', '', `no effect is called ${show(name)}${suggest(name, ids)}`);
}

const readPick = record({ id: readBuiltIn, choice: (choice: unknown) => choice });

function readEffectInput(value: unknown): ChosenShrineEffect {
  if (!isRecord(value)) return withChoice(readBuiltIn(value), null);
  if (!('mechanics' in value || 'level' in value)) {
    const { id: effect, choice } = readPick(value);
    return withChoice(effect, choice);
  }
  return withOwnId(readChosenEffect(value));
}

export function withOwnId<Effect extends ShrineEffect>(effect: Effect): Effect {
  const builtIn = findShrineEffect(effect.id);
  if (builtIn && rowText(builtIn) !== rowText(effect)) {
    fail('conflict', '.id', `${show(effect.id)} is a built-in effect; give homebrew its own id`);
  }
  return effect;
}

export function rowText(effect: ShrineEffect): string {
  return canonicalJson({ ...effect, choice: null });
}

/** Leaves room for the numbered ids of what the shrine spawns. */
export const readShrineId = text(200);

const readFields = record({
  id: readShrineId,
  effects: list(readEffectInput, MOST_EFFECTS),
  durationBoost: optional(readDurationBoost, 0),
  creator: readBuilder,
  helpers: readHelpers,
  crowd: readCrowd,
  observers: optional(list(readId, 2000), []),
  discountPercent: optional(whole(0, 100), 0),
  radius: optional(readRadius, 100),
  building: optional(flag, false),
  meta: readOptionalMeta,
});

export type Draft = Read<typeof readFields>;

const readConsistent = refined(readFields, (draft) => {
  requireDistinct(creatorsOf(draft), '.helpers');
  requireDistinct([...creatorsOf(draft), ...draft.observers], '.observers');
  const rival = findRival(draft.effects);
  if (rival) fail('conflict', '.effects', `two different effects share the id ${show(rival.id)}`);
  return draft;
});

export function readDraft(draft: unknown): Draft {
  return read(readConsistent, draft, 'draft');
}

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

export function refuseEffects(effects: readonly ChosenShrineEffect[]): ShrineDraftRefusal | null {
  if (effects.length === 0) return refuse('no-effects', 'A shrine needs at least one effect.');
  const seen = new Set<string>();
  for (const { id, name, asks, choice } of effects) {
    const key = JSON.stringify([id, choice === null || asks?.once ? null : shrineWord(choice)]);
    if (seen.has(key)) {
      const unless = asks && !asks.once ? ' with the same choice' : '';
      return {
        ...refuse('duplicate-effect', `${name} cannot be taken twice${unless}.`),
        effect: id,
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
