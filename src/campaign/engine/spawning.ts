/** What shrines bring forth joins the ledger, with pools that the GM may fill in. */
import type { Refusal } from '../../core/refusal-facts';
import type { ShrineEvent } from '../../shrines/state/events';
import { spawnId } from '../../shrines/state/roles';
import type { Shrine } from '../../shrines/state/shrine';
import { MOST_CREATURES, newCreature } from '../state/campaign';
import { areasOver, type Ledger } from './ledger';
import { refuseMove, requireWithin } from './standing-refusals';

/** Before any roll, there must be room and free ids for the most that these shrines could bring. */
export function refuseSpawn(
  ledger: Ledger,
  spawners: readonly (readonly [shrine: Shrine, most: number])[],
): Refusal | null {
  const most = spawners.reduce((sum, [, count]) => sum + count, 0);
  if (most === 0) return null;
  const taken = new Set([...ledger.creatures.ids(), ...ledger.shrines.ids()]);
  requireWithin(ledger.creatures.ids().length + most, MOST_CREATURES, 'creatures');
  const ids = spawners.flatMap(([shrine, length]) =>
    Array.from({ length }, (_, index) => spawnId(shrine, shrine.spawned + index + 1)),
  );
  const id = ids.find((each) => taken.has(each));
  return id === undefined ? null : refuseMove('id-taken', { id });
}

export function admitSpawn(ledger: Ledger, events: readonly ShrineEvent[]): void {
  for (const event of events) {
    if (event.kind !== 'creatures-spawned') continue;
    const areas = new Set([event.shrine, ...areasOver(ledger, event.shrine)]);
    for (const id of event.creatures)
      ledger.creatures.add(newCreature(id, { kinds: [event.sort], areas: [...areas] }));
  }
}
