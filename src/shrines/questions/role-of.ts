import { read } from '../../core/reader';
import { readWho, type ShrineCreature } from '../state/creature';
import { requireShrine } from '../state/read-shrine';
import { roleIn } from '../state/roles';
import type { Shrine, ShrineRole } from '../state/shrine';

/**
 * What a creature is to a shrine. Anyone it does not know is an opponent, and what it spawns,
 * summons or raises is an observer (S5).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * roleOf(shrine, { creature: 'ada' }); // => 'creator'
 * roleOf(shrine, { creature: 'orc' }); // => 'opponent'
 * ```
 * @group Shrines in play
 */
export function roleOf(shrine: Shrine, input: { readonly creature: ShrineCreature }): ShrineRole {
  requireShrine(shrine);
  return roleIn(shrine, read(readWho, input, 'input').creature.id);
}
