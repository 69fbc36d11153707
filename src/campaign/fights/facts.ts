/** Whether a fact holds. */
import { slotsMarkedBy } from '../../curses/state/adventurer';
import { hasCondition, isInPlay, type Creature } from '../state/campaign';
import type { CreatureFact, TacticFact } from '../state/fact';
import type { CreatureStatus } from '../state/status';
import type { Ledger } from '../ledger/ledger';
import { aliveOn, fightingOn } from './sides';

/** `self` is whom a fact that names nobody is about. */
export function factHolds(ledger: Ledger, fact: TacticFact, self = ''): boolean {
  if ('shrine' in fact) return ledger.shrines.find(fact.shrine)?.status === fact.is;
  if ('roundAtMost' in fact) return ledger.world().round <= fact.roundAtMost;
  if ('aliveAtMost' in fact) return aliveOn(ledger, fact.side) <= fact.aliveAtMost;
  if ('aliveAtLeast' in fact) return aliveOn(ledger, fact.side) >= fact.aliveAtLeast;
  if ('fightingAtMost' in fact) return fightingOn(ledger, fact.side) <= fact.fightingAtMost;
  const creature = ledger.creatures.find(fact.creature ?? self);
  return creature !== undefined && holdsOf(creature, fact);
}

function holdsOf(creature: Creature, fact: CreatureFact): boolean {
  if ('is' in fact) return isIn(creature, fact.is);
  if ('soulIs' in fact) return (creature.soul?.status ?? 'alive') === fact.soulIs;
  if ('healthAtMost' in fact) return (creature.health ?? Infinity) <= fact.healthAtMost;
  if ('stunAtMost' in fact) return (creature.stun ?? Infinity) <= fact.stunAtMost;
  if ('exhaustionAtLeast' in fact) return creature.exhaustion >= fact.exhaustionAtLeast;
  if ('condition' in fact) return hasCondition(creature, fact.condition);
  if ('resurrectionsAtLeast' in fact)
    return (creature.soul?.previousResurrections ?? 0) >= fact.resurrectionsAtLeast;
  const { adventurer } = creature;
  return (
    adventurer !== null && slotsMarkedBy(adventurer, fact.curse).length >= (fact.slotsAtLeast ?? 1)
  );
}

/** X4: a character whose corpse walks is dead. */
function isIn(creature: Creature, state: CreatureStatus | 'risen'): boolean {
  if (creature.risen === null) return creature.status === state;
  return state === 'dead' || (state === 'risen' && isInPlay(creature));
}
