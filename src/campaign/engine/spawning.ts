/** X15: what shrines bring forth joins the ledger, on the shrine's side and with its statblock. */
import type { ShrineEvent } from '../../shrines/state/events';
import { roleIn, spawnerOf, spawnId } from '../../shrines/state/roles';
import { requireRoom, type Shrine } from '../../shrines/state/shrine';
import { conditionsIf, MOST_CREATURES, newCreature, type Creature } from '../state/campaign';
import { statblockFor } from '../state/shrine-sheet';
import {
  allCreatures,
  areasOver,
  creatureIn,
  shrineIn,
  shrineSheetIn,
  type Ledger,
} from './ledger';
import { figureNeeded, requireWithin } from './refusals';

/** Before any roll, there must be room for the most that could be brought. */
export function requireRoomForSpawn(ledger: Ledger, most: number): null {
  if (most > 0) requireWithin(ledger.creatures.ids().length + most, MOST_CREATURES, 'creatures');
  return null;
}

/** The shrine, counting on past any id that is taken. Whoever has such an id keeps their role. */
export function withFreeIds(ledger: Ledger, shrine: Shrine, most: number): Shrine {
  const passed: string[] = [];
  let { spawned } = shrine;
  for (let number = spawned + 1; number <= spawned + most; number++) {
    const id = spawnId(shrine, number);
    if (!(ledger.creatures.find(id) ?? ledger.shrines.find(id))) continue;
    passed.push(id);
    spawned = number;
  }
  if (passed.length === 0) return shrine;
  const named = new Set(shrine.roles.map(({ creature }) => creature));
  const kept = passed
    .filter((creature) => !named.has(creature))
    .map((creature) => ({ creature, role: roleIn(shrine, creature) }));
  const roles = [...shrine.roles, ...kept];
  requireRoom(roles.length, 'roles');
  ledger.shrines.amend(shrine.id, { spawned, roles });
  return shrineIn(ledger, shrine.id);
}

export function admitSpawn(ledger: Ledger, events: readonly ShrineEvent[]): void {
  for (const event of events) {
    if (event.kind !== 'creatures-spawned') continue;
    const areas = new Set([event.shrine, ...areasOver(ledger, event.shrine)]);
    const { secret } = shrineSheetIn(ledger, event.shrine);
    for (const id of event.creatures)
      ledger.creatures.add(
        newCreature(id, {
          kinds: [event.sort],
          areas: [...areas],
          secret,
          ...broughtBy(ledger, event.shrine, event.sort),
        }),
      );
  }
}

/** Whether this id is like that of a spawn, and so names a shrine that players do not know. */
export function namesSecretShrine(ledger: Ledger, id: string): boolean {
  const shrine = ledger.shrines.find(spawnerOf(id) ?? '');
  return shrine !== undefined && shrineSheetIn(ledger, shrine.id).secret === 'all';
}

/** A sort may be as long as a name may, so it is cut to leave room for a number. */
export function sortOf(creature: Creature | undefined): string | undefined {
  const sort = creature?.kinds[0];
  return sort && Array.from(sort).slice(0, 90).join('');
}

/** A spawn goes by its shrine's id. One that players are about to meet without that shrine is named by its sort. */
export function nameStray(ledger: Ledger, id: string): void {
  const creature = creatureIn(ledger, id);
  const sort = sortOf(creature);
  if (creature.name !== null || creature.secret !== 'all' || !sort) return;
  if (!namesSecretShrine(ledger, id)) return;
  const taken = new Set(allCreatures(ledger).map((each) => each.secret !== 'all' && each.name));
  let number = 1;
  while (taken.has(`${sort} ${number}`)) number++;
  ledger.creatures.amend(id, { name: `${sort} ${number}` });
}

/** With no statblock, the figures are left to the GM. */
export function broughtBy(ledger: Ledger, shrine: string, sort: string): Partial<Creature> {
  const sheet = shrineSheetIn(ledger, shrine);
  const allegiance = { side: sheet.side, conditions: conditionsIf(sheet.away, []), tactics: [] };
  const block = statblockFor(sheet, sort);
  if (!block) {
    ledger.leaveToGm(figureNeeded(shrine, 'brings'));
    return allegiance;
  }
  const {
    health = null,
    stun = null,
    hitDC = null,
    zeroHealth = null,
    attacks = [],
    checks = [],
    tactics = [],
  } = block;
  return {
    ...allegiance,
    health,
    maxHealth: health,
    stun,
    maxStun: stun,
    hitDC,
    zeroHealth,
    attacks,
    checks,
    tactics,
  };
}
