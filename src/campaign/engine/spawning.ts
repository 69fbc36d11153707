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
} from '../ledger/ledger';
import { figureNeeded, requireWithin } from '../ledger/refusals';
import { numbered, nameIn } from '../ledger/names';
import { figuresOf, blankFigures } from '../state/figures';

/** Before any roll, there must be room for the most that could be brought. */
export function requireRoomForSpawn(ledger: Ledger, most: number): null {
  if (most > 0) requireWithin(ledger.creatures.ids().length + most, MOST_CREATURES, 'creatures');
  return null;
}

/** The shrine, with its spawn count moved past any id that is taken. Whoever has such an id keeps their role. */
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
    const sheet = shrineSheetIn(ledger, event.shrine);
    const { name } = statblockFor(sheet, event.sort) ?? {};
    for (const id of event.creatures)
      ledger.creatures.add(
        newCreature(id, {
          name: name === undefined ? null : numbered(name, id.slice(event.shrine.length + 1)),
          kinds: [event.sort],
          areas: [...areas],
          secret: sheet.secret,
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

/** A spawn's number tells how many its shrine has brought. One that players meet without that shrine gets a new number. */
export function renumberSpawn(ledger: Ledger, id: string): void {
  const creature = creatureIn(ledger, id);
  const [shrine = '', number = ''] = id.split(/#(?=\d+$)/);
  const [kind] = creature.kinds;
  const isKnown = ledger.shrines.find(shrine) !== undefined && !namesSecretShrine(ledger, id);
  if (creature.secret !== 'all' || kind === undefined || isKnown) return;
  const sort = statblockFor(shrineSheetIn(ledger, shrine), kind)?.name ?? kind;
  // A name that the GM gave stays.
  if (nameIn(ledger, creature) !== numbered(sort, number)) return;
  const known = allCreatures(ledger).filter(({ secret }) => secret !== 'all');
  const taken = new Set(known.map((each) => nameIn(ledger, each)));
  let free = 1;
  while (taken.has(numbered(sort, free))) free++;
  ledger.creatures.amend(id, { name: numbered(sort, free) });
}

/** The side and figures of what a shrine brings. With no statblock, the figures are left to the GM. */
export function broughtBy(ledger: Ledger, shrine: string, sort: string): Partial<Creature> {
  const sheet = shrineSheetIn(ledger, shrine);
  const allegiance = { side: sheet.side, conditions: conditionsIf(sheet.away, []), tactics: [] };
  const block = statblockFor(sheet, sort);
  if (!block) {
    ledger.leaveToGm(figureNeeded(shrine, 'brings'));
    return allegiance;
  }
  const { health = null, stun = null } = block;
  return {
    health,
    maxHealth: health,
    stun,
    maxStun: stun,
    ...allegiance,
    ...figuresOf(blankFigures(), block),
  };
}
