import { fail } from '../../core/errors';
import { notA } from '../../core/messages/input';
import { SHRINE_EFFECTS, type ShrineEffectId } from './catalogue';
import type { ShrineEffect } from './mechanics';
import { sameWord } from './spelling';

const LONGEST_NAME = 1000;

/**
 * The built-in effect with this id or name, however it is cased, spaced or dashed, or `undefined`.
 *
 * @example
 * ```ts
 * findShrineEffect('Nature’s Calm')?.id; // => 'natures-calm'
 * findShrineEffect('self defence')?.level; // => 3
 * ```
 * @group Shrine effects
 */
export function findShrineEffect(name: ShrineEffectId | (string & {})): ShrineEffect | undefined {
  if (typeof name !== 'string') fail(notA('text', name), 'name');
  if (name.length > LONGEST_NAME) return undefined;
  return (
    SHRINE_EFFECTS.find(({ id }) => id === name) ??
    SHRINE_EFFECTS.find(({ id }) => sameWord(id, name))
  );
}
