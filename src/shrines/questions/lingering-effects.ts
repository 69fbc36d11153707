import { read } from '../../core/reader';
import { readShrines } from '../engine/read-shrines';
import { timersOver, type LingeringShrineEffect } from '../engine/timers';
import { readWho, type ShrineCreature } from '../state/creature';
import type { Shrine } from '../state/shrine';

/**
 * The nightmares and luck that follow a creature wherever it goes (S13). Pass every shrine that you
 * keep, near or far, standing or destroyed.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 4 };
 * const built = unwrap(createShrine({ id: 'well', effects: ['good-luck'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, scriptedDice([2])));
 * lingeringEffects([shrine], { creature: 'ada' })[0]?.fact; // => 'good luck'
 * ```
 * @group Shrines in play
 */
export function lingeringEffects(
  shrines: readonly Shrine[],
  input: { readonly creature: ShrineCreature },
): readonly LingeringShrineEffect[] {
  return timersOver(
    read(readShrines, shrines, 'shrines'),
    read(readWho, input, 'input').creature,
    'creature',
  );
}
