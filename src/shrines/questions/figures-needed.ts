import { record } from '../../core/read';
import { type Fields, read } from '../../core/reader';
import { readOpenEffects, type ShrineEffectInput } from '../building/draft';
import { CHOICE, type ShrineMechanic } from '../effects/mechanics';
import { sortsBroughtBy } from '../engine/spawn';
import type { Shrine } from '../state/shrine';

const readQuestion = record({ effects: readOpenEffects } satisfies Fields<{
  effects: readonly ShrineEffectInput[];
}>);

/**
 * The figures that some effects leave to the GM: a `dc` for their tests, a `bolt`, and a statblock
 * for each sort of creature that they bring. A sort that is yet to be chosen is left out.
 *
 * @example
 * ```ts
 * figuresNeeded({ effects: ['fear', 'vermin-spawn'] });
 * // => { dc: true, bolt: false, brings: ['minor creature', 'swarming creature'] }
 * ```
 * @group Fights
 */
export function figuresNeeded(input: { readonly effects: readonly ShrineEffectInput[] }): {
  readonly dc: boolean;
  readonly bolt: boolean;
  readonly brings: readonly string[];
} {
  const { effects } = read(readQuestion, input, 'input');
  const has = (kind: ShrineMechanic['kind']): boolean =>
    effects.some(({ mechanics }) => mechanics.some((mechanic) => mechanic.kind === kind));
  return {
    dc: hasTests({ effects }),
    bolt: has('strike'),
    brings: [...new Set(sortsBroughtBy({ effects }))].filter((sort) => sort && sort !== CHOICE),
  };
}

export function hasTests({ effects }: Pick<Shrine, 'effects'>): boolean {
  return effects.some(({ mechanics }) => mechanics.some((mechanic) => 'test' in mechanic));
}
