/** X10: who is against whom. These read every creature, so a step gets them with `ask`. */
import { roleIn } from '../../shrines/state/roles';
import { isAway, type Creature } from '../state/campaign';
import { opposed, sameSide } from '../state/side';
import { creatureIn, shrineIn, shrineSheetIn, type Ledger } from '../ledger/ledger';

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
export function foesOf(ledger: Ledger, side: string): string[] {
  return ledger.creatures.ids().filter((id) => isFoeOf(side, creatureIn(ledger, id)));
}

export function foesInArea(ledger: Ledger, shrine: string): string[] {
  return ledger.creatures.ids().filter((id) => {
    const creature = creatureIn(ledger, id);
    return creature.areas.includes(shrine) && isFoeOfShrine(ledger, shrine, creature);
  });
}

/** A tie goes to the earlier, and one whose health the host keeps comes last. */
export function byHealth(
  ledger: Ledger,
  ids: readonly string[],
  aim: 'weakest' | 'strongest',
): string | undefined {
  let best: string | undefined;
  let least = Infinity;
  for (const id of ids) {
    const { health } = creatureIn(ledger, id);
    const rank = health === null ? Infinity : aim === 'weakest' ? health : -health;
    if (best !== undefined && rank >= least) continue;
    best = id;
    least = rank;
  }
  return best;
}

export function foeByHealth(
  ledger: Ledger,
  side: string,
  aim: 'weakest' | 'strongest',
): string | undefined {
  return byHealth(ledger, ledger.ask(foesOf, side), aim);
}

function countOn(ledger: Ledger, side: string, awayToo: boolean): number {
  let count = 0;
  for (const id of ledger.creatures.ids()) {
    const creature = creatureIn(ledger, id);
    if (
      sameSide(side, creature.side) &&
      creature.status === 'alive' &&
      (awayToo || !isAway(creature))
    )
      count++;
  }
  return count;
}

export function aliveOn(ledger: Ledger, side: string): number {
  return countOn(ledger, side, true);
}

export function fightingOn(ledger: Ledger, side: string): number {
  return countOn(ledger, side, false);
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
