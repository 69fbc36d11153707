import { isAmong } from '../effects/kinds';
import type { KindedCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { fillChoice, sourceOf, type AtWork } from './overlap';

/** S24: a barrier guards the building, or the whole area where there is none. */
export function barring(
  barriers: readonly AtWork<'barrier'>[],
  creature: KindedCreature,
  intoBuilding: boolean,
): ShrineEvent[] {
  return barriers.flatMap((barrier): ShrineEvent[] => {
    const against = fillChoice(barrier.mechanic.against, barrier.effect);
    if (!isAmong(creature.kinds, against) || (barrier.shrine.building && !intoBuilding)) return [];
    return [{ kind: 'creature-barred', ...sourceOf(barrier), creature: creature.id, against }];
  });
}
