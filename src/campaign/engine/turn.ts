/** The beginning of a creature's turn: the tests that are due, and what shrines give. */
import type { Refusal } from '../../core/refusal-facts';
import { defencesOf, type Defences } from '../../shrines/engine/defences';
import { modifiersOn } from '../../shrines/engine/standing';
import {
  gainsOnTurn,
  makeGain,
  testsOnTurn,
  type DueGain,
  type DueShrineTest,
} from '../../shrines/engine/tests';
import { isInPlay, type Creature } from '../state/campaign';
import type { ReadUsualCheck } from '../state/usual-check';
import { asSubject, creatureIn, shrinesNamed, type Ledger } from '../ledger/ledger';
import { changePoints, shortGain } from './life';
import { endConditions, refuseUnpaired, setTests } from './trials';

function turnOf(
  ledger: Ledger,
  creature: Creature,
): { defences: Defences; dues: DueShrineTest[]; gains: DueGain[] } {
  const over = shrinesNamed(ledger, creature.areas);
  const subject = asSubject(ledger, creature);
  const defences = defencesOf(modifiersOn(over, subject));
  return {
    defences,
    dues: testsOnTurn(over, subject, defences),
    gains: gainsOnTurn(over, subject),
  };
}

/** X2: one who is down still has a turn, on which shrines harm and heal them. */
export const NO_TURN = ['dead', 'lost', 'unconscious'] as const;

export function refuseTurn(
  ledger: Ledger,
  creature: Creature,
  checks: readonly ReadUsualCheck[] = [],
): Refusal | null {
  return refuseUnpaired(ledger, creature, turnOf(ledger, creature).dues, checks);
}

export function beginTurn(
  ledger: Ledger,
  id: string,
  checks: readonly ReadUsualCheck[] = [],
): void {
  ledger.creatures.amend(id, { hadTurn: true });
  endConditions(ledger, id);
  const creature = creatureIn(ledger, id);
  if (creature.areas.length === 0) return;
  const { defences, dues, gains } = turnOf(ledger, creature);
  setTests(ledger, creature, dues, checks, defences);
  for (const due of gains) ledger.next(gain, due);
}

/** X13: for a move that first begins the turn of one who has had none. */
export function refuseTurnIfDue(ledger: Ledger, creature: Creature): Refusal | null {
  return creature.hadTurn ? null : refuseTurn(ledger, creature);
}

export function beginTurnIfDue(ledger: Ledger, id: string): void {
  if (!creatureIn(ledger, id).hadTurn) beginTurn(ledger, id);
}

function gain(ledger: Ledger, due: DueGain): void {
  if (!isInPlay(creatureIn(ledger, due.creature))) return;
  const gained = makeGain(due, ledger.roller);
  ledger.tell([{ ...gained, ...shortGain(ledger, due.creature, due.points, gained.amount) }]);
  ledger.next(changePoints, {
    creature: due.creature,
    points: due.points,
    change: gained.amount,
    ruling: 'X1',
  });
}

/** X13: its tactics play no second action in this round, and neither does its player. */
export function spendAction(ledger: Ledger, id: string): void {
  ledger.creatures.amend(id, { acted: true });
}
