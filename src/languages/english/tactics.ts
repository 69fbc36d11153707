import type { CreatureFact, TacticFact } from '../../campaign/state/fact';
import type { Tactic } from '../../campaign/state/tactic';
import { counted, listed, type Namer } from '../../core/messages/words';

const STATES = {
  alive: 'is alive',
  down: 'is down',
  dead: 'is dead',
  lost: 'is lost to a Curse',
  risen: 'has risen',
};

const SOULS = { alive: 'in the body', dead: 'among the dead', gone: 'gone for good' };

const AIMS = {
  weakest: 'the weakest foe',
  strongest: 'the strongest foe',
  random: 'a foe at random',
  shrine: 'the shrine',
};

function sayOfCreature(fact: CreatureFact): string {
  if ('is' in fact) return STATES[fact.is];
  if ('soulIs' in fact) return `has a soul that is ${SOULS[fact.soulIs]}`;
  if ('healthAtMost' in fact) return `has at most ${counted(fact.healthAtMost, 'health point')}`;
  if ('stunAtMost' in fact) return `has at most ${counted(fact.stunAtMost, 'stun point')}`;
  if ('exhaustionAtLeast' in fact)
    return `has at least ${counted(fact.exhaustionAtLeast, 'level')} of exhaustion`;
  if ('condition' in fact) return `is ${fact.condition}`;
  if ('resurrectionsAtLeast' in fact)
    return `has come back at least ${counted(fact.resurrectionsAtLeast, 'time')}`;
  const { curse, slotsAtLeast = 1 } = fact;
  return `bears the Curse ${curse}${slotsAtLeast > 1 ? ` on at least ${slotsAtLeast} slots` : ''}`;
}

function sayCount(bound: string, count: number, side: string, state: string): string {
  if (bound === 'at most' && count === 0) return `nobody on the side ${side} is ${state}`;
  return `${bound} ${count} on the side ${side} ${count === 1 ? 'is' : 'are'} ${state}`;
}

export function sayFact(fact: TacticFact, name: Namer): string {
  if ('shrine' in fact) return `${name(fact.shrine)} is ${fact.is}`;
  if ('roundAtMost' in fact)
    return `it is round ${fact.roundAtMost}${fact.roundAtMost > 1 ? ' or earlier' : ''}`;
  if ('aliveAtMost' in fact) return sayCount('at most', fact.aliveAtMost, fact.side, 'alive');
  if ('aliveAtLeast' in fact) return sayCount('at least', fact.aliveAtLeast, fact.side, 'alive');
  if ('fightingAtMost' in fact)
    return sayCount('at most', fact.fightingAtMost, fact.side, 'still fighting');
  return `${fact.creature === undefined ? 'it' : name(fact.creature)} ${sayOfCreature(fact)}`;
}

function sayDeed(tactic: Tactic, name: Namer): string {
  switch (tactic.kind) {
    case 'attack': {
      const { target, with: attack } = tactic;
      const aim = typeof target === 'object' ? name(target.id) : AIMS[target];
      return `Attacks ${aim}${attack === undefined ? '' : ` with ${attack}`}`;
    }
    case 'aid': {
      const { target, with: aid } = tactic;
      const aim =
        typeof target === 'object'
          ? name(target.id)
          : { wounded: 'the most wounded of its side', self: 'itself' }[target];
      return `Aids ${aim}${aid === undefined ? '' : ` with ${aid}`}`;
    }
    case 'draw':
      return `Draws ${counted(tactic.dots, 'dot')} from slot ${tactic.from + 1}`;
    case 'flee':
      return 'Flees';
    case 'wait':
      return 'Waits';
  }
}

export function sayTactic(tactic: Tactic, name: Namer): string {
  const facts = tactic.if?.map((fact) => sayFact(fact, name)) ?? [];
  return `${sayDeed(tactic, name)}${facts.length > 0 ? ` if ${listed(facts)}` : ''}.`;
}
