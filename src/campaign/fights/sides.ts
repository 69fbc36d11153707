/** X10: who is against whom. A step gets a list of them with `ask`, since that reads every creature. */
import { roleIn } from '../../shrines/state/roles';
import { creatureIn, type Ledger, shrineIn, shrineSheetIn } from '../ledger/ledger';
import { howMany, LEFT_OUT, lowest } from '../ledger/surveys';
import { type Creature, isAway } from '../state/campaign';
import { opposed, sameSide } from '../state/side';

/** Alive, with a side that is not this one, and not away. A risen corpse is alive. */
export function isFoeOf(side: string | null, creature: Creature): boolean {
  return opposed(side, creature.side) && creature.status === 'alive' && !isAway(creature);
}

/** A shrine with no side has its opponents for foes. */
export function isFoeOfShrine(ledger: Ledger, shrine: string, creature: Creature): boolean {
  const { side } = shrineSheetIn(ledger, shrine);
  if (side !== null) return isFoeOf(side, creature);
  return (
    creature.status === 'alive' &&
    !isAway(creature) &&
    roleIn(shrineIn(ledger, shrine), creature.id) === 'opponent'
  );
}

/** In the ledger's order. */
export function foesOf(ledger: Ledger, side: string | null): string[] {
  return ledger.creatures.ids().filter((id) => isFoeOf(side, creatureIn(ledger, id)));
}

function isFoeInArea(ledger: Ledger, shrine: string, creature: Creature): boolean {
  return creature.areas.includes(shrine) && isFoeOfShrine(ledger, shrine, creature);
}

export function foesInArea(ledger: Ledger, shrine: string): string[] {
  return ledger.creatures.ids().filter((id) => isFoeInArea(ledger, shrine, creatureIn(ledger, id)));
}

/** One whose health the host keeps comes last. */
function healthRank({ health }: Creature, aim: 'weakest' | 'strongest'): number {
  return health === null ? Number.MAX_VALUE : aim === 'weakest' ? health : 0 - health;
}

/** A tie goes to the earlier. */
export function byHealth(
  ledger: Ledger,
  ids: readonly string[],
  aim: 'weakest' | 'strongest',
): string | undefined {
  return lowest(
    ids,
    ids.map((id) => healthRank(creatureIn(ledger, id), aim)),
  );
}

/** Ranks a side's foes all alike. */
export function asFoe(ledger: Ledger, id: string, side: string): number {
  return isFoeOf(side, creatureIn(ledger, id)) ? 0 : LEFT_OUT;
}

function asWeakFoe(ledger: Ledger, id: string, side: string): number {
  const creature = creatureIn(ledger, id);
  return isFoeOf(side, creature) ? healthRank(creature, 'weakest') : LEFT_OUT;
}

function asStrongFoe(ledger: Ledger, id: string, side: string): number {
  const creature = creatureIn(ledger, id);
  return isFoeOf(side, creature) ? healthRank(creature, 'strongest') : LEFT_OUT;
}

export function foeByHealth(
  ledger: Ledger,
  side: string,
  aim: 'weakest' | 'strongest',
): string | undefined {
  return ledger.survey(lowest, aim === 'weakest' ? asWeakFoe : asStrongFoe, side);
}

function asWeakFoeInArea(ledger: Ledger, id: string, shrine: string): number {
  const creature = creatureIn(ledger, id);
  return isFoeInArea(ledger, shrine, creature) ? healthRank(creature, 'weakest') : LEFT_OUT;
}

export function weakestInArea(ledger: Ledger, shrine: string): string | undefined {
  return ledger.survey(lowest, asWeakFoeInArea, shrine);
}

function asAliveOn(ledger: Ledger, id: string, side: string): number {
  const creature = creatureIn(ledger, id);
  return sameSide(side, creature.side) && creature.status === 'alive' ? 0 : LEFT_OUT;
}

function asFightingOn(ledger: Ledger, id: string, side: string): number {
  return asAliveOn(ledger, id, side) === LEFT_OUT || isAway(creatureIn(ledger, id)) ? LEFT_OUT : 0;
}

export function aliveOn(ledger: Ledger, side: string): number {
  return ledger.survey(howMany, asAliveOn, side);
}

export function fightingOn(ledger: Ledger, side: string): number {
  return ledger.survey(howMany, asFightingOn, side);
}

export function isStanding(ledger: Ledger, shrine: string): boolean {
  return shrineIn(ledger, shrine).status === 'active' && !shrineSheetIn(ledger, shrine).away;
}

/** Those of another side that are active and not away, in the order built. */
export function shrinesAgainst(ledger: Ledger, side: string): string[] {
  return ledger.shrines
    .ids()
    .filter((id) => opposed(side, shrineSheetIn(ledger, id).side) && isStanding(ledger, id));
}
