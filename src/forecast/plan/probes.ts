/** A probe looks at one fact after each round. One that could never find its subject is refused as a mistake. */
import { factHolds } from '../../campaign/fights/facts';
import type { Ledger } from '../../campaign/ledger/ledger';
import { refuseUnknownCreature, refuseUnknownShrine } from '../../campaign/ledger/refusals';
import { cannotOccur, untracked } from '../../campaign/messages/problems';
import type { Move } from '../../campaign/moves/move';
import type { Creature } from '../../campaign/state/campaign';
import type { CreatureFact, Fact } from '../../campaign/state/fact';
import { sameSide } from '../../campaign/state/side';
import { fail } from '../../core/errors';
import type { Fault } from '../../core/problem';
import type { Refusal } from '../../core/refusal-facts';
import { sameWord } from '../../shrines/effects/spelling';
import { Call } from '../memo/calls';
import type { Possible } from './possible';

/** The fault in a word of a fact that nothing in the fight can bring about. */
export function impossibleIn(fact: Fact, possible: Possible): Fault | null {
  const { conditions, curses, sides } = possible;
  if ('condition' in fact && !conditions.some((each) => sameWord(each, fact.condition)))
    return cannotOccur('condition', fact.condition, conditions);
  if ('curse' in fact && !curses.includes(fact.curse))
    return cannotOccur('Curse', fact.curse, curses);
  if ('side' in fact && !sides.some((each) => sameSide(each, fact.side)))
    return cannotOccur('side', fact.side, sides);
  return null;
}

type Kept = 'health' | 'stun' | 'adventurer';

/** What the campaign must keep of a creature for a fact about it to be of any use. */
function neededFor(fact: CreatureFact, creature: Creature, declared: boolean): Kept | null {
  if ('healthAtMost' in fact) return 'health';
  if ('stunAtMost' in fact) return 'stun';
  if ('curse' in fact || ('is' in fact && fact.is === 'lost')) return 'adventurer';
  const isOfLife = 'is' in fact || 'soulIs' in fact || 'resurrectionsAtLeast' in fact;
  if (!isOfLife || declared || creature.maxHealth !== null) return null;
  return creature.status === 'alive' && creature.risen === null ? 'health' : null;
}

export class Probe {
  readonly call: Call;
  /**
   * What it has not yet found: the creature or the shrine itself, or a part of the sheet. `null`
   * once it has found all.
   */
  private lacks: 'itself' | Kept | null = 'itself';
  /** Whether a move says outright that the creature dies. */
  private readonly declared: boolean;

  /** `look` gives its answer, which by default is whether the fact holds. */
  constructor(
    private readonly fact: Fact,
    moves: readonly Move[],
    look = (ledger: Ledger): unknown => factHolds(ledger, fact),
  ) {
    this.declared =
      'creature' in fact &&
      moves.some((move) => move.kind === 'die' && move.creature === fact.creature);
    this.call = new Call((ledger) => {
      this.search(ledger);
      return look(ledger);
    });
  }

  /** Notes what is still lacking. It reads the same cells every time, as the memory requires. */
  search(ledger: Ledger): void {
    const lacks = this.lackIn(ledger);
    if (this.lacks !== null && lacks !== 'itself') this.lacks = lacks;
  }

  /** The refusal for a probe that never found its subject. `start` is the campaign as it began. */
  mistake(start: Ledger, possible: Possible, path: string): Refusal | null {
    const { fact, lacks } = this;
    if (lacks === null || 'side' in fact || 'roundAtMost' in fact) return null;
    if ('shrine' in fact)
      return possible.hasShrine(fact.shrine) ? null : refuseUnknownShrine(start, fact.shrine);
    if (lacks !== 'itself') fail(untracked(fact.creature, lacks), path);
    return possible.hasCreature(fact.creature) ? null : refuseUnknownCreature(start, fact.creature);
  }

  private lackIn(ledger: Ledger): 'itself' | Kept | null {
    const { fact } = this;
    if ('side' in fact || 'roundAtMost' in fact) return null;
    if ('shrine' in fact) return ledger.shrines.find(fact.shrine) ? null : 'itself';
    const creature = ledger.creatures.find(fact.creature);
    if (!creature) return 'itself';
    const needed = neededFor(fact, creature, this.declared);
    if (needed === 'health') return creature.maxHealth === null ? needed : null;
    if (needed === 'stun') return creature.maxStun === null ? needed : null;
    return needed && creature.adventurer === null ? needed : null;
  }
}

export function healthProbe(creature: string): Probe {
  const look = (ledger: Ledger): unknown => ledger.creatures.find(creature)?.health;
  return new Probe({ creature, healthAtMost: 0 }, [], look);
}
