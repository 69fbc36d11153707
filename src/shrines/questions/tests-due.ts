import { read } from '../../core/reader';
import { readShrines } from '../engine/read-shrines';
import { modifiersOn } from '../engine/standing';
import { testsOnTurn, type DueShrineTest } from '../engine/tests';
import { readWho, type ShrineCreature } from '../state/creature';
import type { Shrine } from '../state/shrine';

/**
 * The tests that a creature standing in these shrines must make on its turn. Each shrine's are
 * separate (S19).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * testsDue([shrine], { creature: 'orc' }).map(({ test }) => test); // => ['courage']
 * testsDue([shrine], { creature: 'ada' }); // => []
 * ```
 * @group Shrines in play
 */
export function testsDue(
  shrines: readonly Shrine[],
  input: { readonly creature: ShrineCreature },
): readonly DueShrineTest[] {
  const over = read(readShrines, shrines, 'shrines');
  const { creature } = read(readWho, input, 'input');
  return testsOnTurn(over, creature, modifiersOn(over, creature));
}
