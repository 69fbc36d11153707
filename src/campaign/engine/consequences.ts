/** The campaign acts on a consequence, whether it came from a shrine's test, a hit, an aid or a gain. */
import {
  resolveConsequence,
  healingBy,
  gainsOnTurn,
  type DueConsequence,
} from '../../shrines/engine/consequences';
import { creatureIn, shrinesNamed, asSubject, type Ledger } from '../ledger/ledger';
import { isInPlay, type Creature } from '../state/campaign';
import { modifiersOver, traitsOf } from '../ledger/modifiers';
import { suffer, shortGain, changePoints } from './life';
import { gainCondition } from './conditions';
import { expose } from './cursing';
import type { ShrineEventOf } from '../../shrines/state/events';

/** S23: a shrine's answer to a blow meets the defences of the moment of that blow. */
export interface AtBlow {
  readonly areas: readonly string[];
  readonly struck: string;
}

export interface Befalling extends DueConsequence {
  readonly at?: AtBlow | undefined;
}

const CURSE_SOURCES_BY_ORIGIN = { attack: 'being', aid: 'gift' } as const;

/** X3: nothing more happens to one who has died of an earlier consequence. */
export function applyConsequence(ledger: Ledger, due: Befalling): void {
  const { at } = due;
  const creature = creatureIn(ledger, due.creature);
  if (!isInPlay(creature)) return;
  const modifiers =
    due.consequence.kind === 'heal' ? [] : modifiersOver(ledger, creature, at?.areas, at?.struck);
  const event = resolveConsequence(due, modifiers, ledger.roller);
  if (!event) return;
  if (event.kind === 'points-gained') {
    ledger.next(gainPoints, event);
    return;
  }
  ledger.tell([event]);
  if (event.kind === 'creature-damaged') suffer(ledger, event);
  else if (event.kind === 'condition-gained') gainCondition(ledger, event);
  else {
    const { origin } = event;
    const source =
      origin === 'attack' || origin === 'aid' ? CURSE_SOURCES_BY_ORIGIN[origin] : 'hazard';
    ledger.next(expose, { creature: creature.id, curse: event.curse, source });
  }
}

function gainPoints(ledger: Ledger, gained: ShrineEventOf<'points-gained'>): void {
  const { creature, points, amount } = gained;
  ledger.tell([{ ...gained, ...shortGain(ledger, creature, points, amount) }]);
  changePoints(ledger, { creature, points, change: amount, ruling: 'X1' });
}

/** What shrines and its own traits give a creature each turn. */
export function gainsOf(ledger: Ledger, creature: Creature): DueConsequence[] {
  const own = traitsOf(ledger, creature).flatMap(({ trait, source }) =>
    trait.kind === 'gain' ? { creature: creature.id, consequence: healingBy(trait), source } : [],
  );
  return [
    ...gainsOnTurn(shrinesNamed(ledger, creature.areas), asSubject(ledger, creature)),
    ...own,
  ];
}
