/** Health and stun, and what follows when they run out: falling, dying and leaving play. */
import { playDeathAgain, playFirstDeath } from '../../magic/resurrection/create-soul';
import { afterRitual } from '../../magic/resurrection/soul';
import { playDeath } from '../../shrines/actions/die-near-shrines';
import { release } from '../../shrines/actions/lay-to-rest';
import type { ShrineEventOf } from '../../shrines/state/events';
import { rolesWith } from '../../shrines/state/roles';
import { MOST_ENTRIES } from '../../shrines/state/shrine';
import { conditionsIf, isInPlay, type Creature } from '../state/campaign';
import type { CampaignEvent } from '../events/events';
import {
  allShrines,
  asSubject,
  creatureIn,
  houseRulesIn,
  shrinesNamed,
  type Ledger,
} from '../ledger/ledger';
import { breakOffWork } from './tasks';
import { modifiersOver } from '../ledger/modifiers';

type PointsChange = Pick<
  Extract<CampaignEvent, { kind: 'points-changed' }>,
  'creature' | 'points' | 'change' | 'ruling'
>;

/** X1: a pool stays between 0 and its maximum. X3: the dead neither lose nor gain. */
export function changePoints(
  ledger: Ledger,
  { creature: id, points, change, ruling }: PointsChange,
): void {
  const creature = creatureIn(ledger, id);
  if (change === 0 || !isInPlay(creature)) return;
  const before = creature[points];
  if (before === null) return;
  const most = (points === 'health' ? creature.maxHealth : creature.maxStun) ?? before;
  const left = Math.min(most, Math.max(0, before + change));
  if (left !== before) {
    ledger.creatures.amend(id, points === 'health' ? { health: left } : { stun: left });
    ledger.tell([
      { kind: 'points-changed', creature: id, points, change: left - before, left, ruling },
    ]);
  }
  if (points === 'health') settleHealth(ledger, id);
}

/** For an event that tells of points given: what was really gained, if the pool had less room. */
export function shortGain(
  ledger: Ledger,
  id: string,
  points: 'health' | 'stun',
  amount: number,
): { readonly gained?: number } {
  const creature = creatureIn(ledger, id);
  const [left, most] = [
    creature[points],
    points === 'health' ? creature.maxHealth : creature.maxStun,
  ];
  return left === null || most === null || left + amount <= most ? {} : { gained: most - left };
}

/** X1: lethal harm comes off health, and impact off stun first. */
export function suffer(
  ledger: Ledger,
  { creature, type, taken }: ShrineEventOf<'creature-damaged'>,
): void {
  if (type === 'impact') ledger.next(takeImpact, { creature, taken });
  else ledger.next(changePoints, { creature, points: 'health', change: -taken, ruling: 'X1' });
}

function takeImpact(
  ledger: Ledger,
  { creature, taken }: { readonly creature: string; readonly taken: number },
): void {
  const beyondStun = taken - (creatureIn(ledger, creature).stun ?? 0);
  changePoints(ledger, { creature, points: 'stun', change: -taken, ruling: 'X1' });
  if (beyondStun > 0 && houseRulesIn(ledger).ledger.impactHarmsHealth)
    ledger.next(changePoints, { creature, points: 'health', change: -beyondStun, ruling: 'X1' });
}

/** X2. */
export function settleHealth(ledger: Ledger, creature: string): void {
  const { health, status: was, zeroHealth } = creatureIn(ledger, creature);
  if (health === 0 && (zeroHealth ?? houseRulesIn(ledger).ledger.zeroHealth) === 'dies') {
    ledger.next(die, { creature, ruling: 'X2' });
    return;
  }
  const status = health === 0 ? 'down' : 'alive';
  if (status === was) return;
  ledger.creatures.amend(creature, { status });
  ledger.tell([{ kind: 'status-changed', creature, status, ruling: 'X2' }]);
  if (status === 'down') breakOffWork(ledger, creature, 'down');
}

/** X3: the soul's record opens, the timers end, and the shrines overhead are told. */
export function die(
  ledger: Ledger,
  { creature: id, ruling }: { readonly creature: string; readonly ruling: 'X2' | 'X3' },
): void {
  const creature = creatureIn(ledger, id);
  const { soul, risen } = creature;
  ledger.tell([
    { kind: 'status-changed', creature: id, status: 'dead', ruling: risen ? 'X4' : ruling },
  ]);
  // A risen corpse has no soul to lose, since the character's is still away.
  const death = risen
    ? null
    : soul
      ? playDeathAgain(soul)
      : playFirstDeath({ id }, houseRulesIn(ledger).resurrection);
  ledger.tell(death?.events ?? []);
  ledger.creatures.amend(id, { ...lifeless(creature), soul: death?.soul ?? soul });
  breakOffWork(ledger, id, 'dead');
  ledger.next(fallAmongShrines, id);
}

function fallAmongShrines(whole: Ledger, id: string): void {
  const ledger = whole.about(id);
  releaseEverywhere(ledger, id);
  const creature = creatureIn(ledger, id);
  const roseBefore =
    creature.risen !== null || allShrines(ledger).some((shrine) => shrine.risen.includes(id));
  const { raiser, events } = playDeath(
    shrinesNamed(ledger, creature.areas),
    asSubject(ledger, creature),
    roseBefore,
    ledger.roller,
    modifiersOver(ledger, creature),
  );
  if (raiser) ledger.shrines.amend(raiser.id, { corpses: raiser.corpses });
  ledger.tell(events);
}

export function lifeless({ maxHealth }: Creature): Partial<Creature> {
  return {
    status: 'dead',
    health: maxHealth === null ? null : 0,
    conditions: [],
    fleeting: [],
    boons: [],
    wakesAt: null,
  };
}

/** X6. */
export function leavePlay(ledger: Ledger, creature: string): void {
  ledger.creatures.amend(creature, {
    status: 'lost',
    areas: [],
    conditions: [],
    fleeting: [],
    boons: [],
  });
  ledger.tell([{ kind: 'status-changed', creature, status: 'lost', ruling: 'X6' }]);
  breakOffWork(ledger, creature, 'lost');
  releaseEverywhere(ledger, creature);
}

/** Ends a creature's timers and the stirring of its corpse, at every shrine. */
export function releaseEverywhere(ledger: Ledger, creature: string): void {
  for (const shrine of allShrines(ledger)) {
    const { change, events } = release(shrine, creature);
    if (events.length > 0) ledger.shrines.amend(shrine.id, change);
    ledger.tell(events);
  }
}

export function restored({ maxHealth, maxStun }: Creature): Partial<Creature> {
  return { status: 'alive', health: maxHealth, stun: maxStun };
}

/** X4: nothing that befell the risen corpse stays with the character. */
export function ownSheet({ risen, health, conditions }: Creature): Partial<Creature> {
  if (!risen) return {};
  const { maxHealth } = risen.life;
  return {
    ...risen.life,
    health: maxHealth === null ? null : Math.min(health ?? maxHealth, maxHealth),
    conditions: conditionsIf(false, conditions),
  };
}

export function restoreSheet(ledger: Ledger, id: string): void {
  ledger.creatures.amend(id, ownSheet(creatureIn(ledger, id)));
}

/** X4: a character is again what they were in life, to the shrine that raised their corpse too. */
export function reclaimBody(ledger: Ledger, id: string): void {
  const { risen, kinds } = creatureIn(ledger, id);
  ledger.creatures.amend(id, { risen: null, contributions: [], kinds: risen?.kinds ?? kinds });
  releaseEverywhere(ledger, id);
  const raiser = risen && ledger.shrines.find(risen.shrine);
  if (risen?.role && raiser?.risen.includes(id) && raiser.roles.length < MOST_ENTRIES)
    ledger.shrines.amend(raiser.id, { roles: rolesWith(raiser, id, risen.role) });
}

export function forgetRising(ledger: Ledger, creature: string): void {
  for (const { id, risen } of allShrines(ledger))
    if (risen.includes(creature))
      ledger.shrines.amend(id, { risen: risen.filter((other) => other !== creature) });
}

/** The GM takes back a death or a fall. That counts as no resurrection and no rising. */
export function strikeOutDeath(ledger: Ledger, id: string): void {
  restoreSheet(ledger, id);
  const { soul, health, risen } = creatureIn(ledger, id);
  ledger.creatures.amend(id, { status: 'alive', health: health === 0 ? 1 : health, wakesAt: null });
  if (!soul || soul.status === 'alive') return;
  const { previousResurrections } = soul;
  ledger.creatures.amend(id, {
    soul: previousResurrections ? { ...afterRitual(soul, true, 0), previousResurrections } : null,
  });
  reclaimBody(ledger, id);
  if (risen) forgetRising(ledger, id);
}
