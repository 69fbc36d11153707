/** The beginning of a creature's turn: what ends, what recharges, the tests that are due, and what it gains. */
import { shrinesNamed, asSubject, creatureIn, type Ledger } from '../ledger/ledger';
import type { Creature } from '../state/campaign';
import { testsOnTurn, type DueShrineTest } from '../../shrines/engine/tests';
import { modifiersOver } from '../ledger/modifiers';
import { leftOnTurn, countTurn } from './conditions';
import type { ReadUsualCheck } from '../state/usual-check';
import type { Refusal } from '../../core/refusal-facts';
import { refuseUnpaired, setTests } from './trials';
import { awaitingRecharge, rollRecharge } from '../fights/uses';
import { gainsOf, applyConsequence } from './consequences';

/** X2: one who is down still has a turn, on which shrines harm and heal them. */
export const NO_TURN = ['dead', 'lost', 'unconscious'] as const;

function testsOf(ledger: Ledger, creature: Creature): DueShrineTest[] {
  if (creature.areas.length === 0) return [];
  return testsOnTurn(
    shrinesNamed(ledger, creature.areas),
    asSubject(ledger, creature),
    modifiersOver(ledger, creature),
  );
}

/** A creature as its turn finds it, before any test of that turn. */
export function onItsTurn(creature: Creature): Creature {
  const isCounting = creature.fleeting.length > 0 || creature.boons.length > 0;
  return isCounting ? { ...creature, ...leftOnTurn(creature) } : creature;
}

export function refuseTurn(
  ledger: Ledger,
  creature: Creature,
  checks: readonly ReadUsualCheck[] = [],
): Refusal | null {
  return refuseUnpaired(ledger, creature, testsOf(ledger, onItsTurn(creature)), checks);
}

export function beginTurn(
  ledger: Ledger,
  id: string,
  checks: readonly ReadUsualCheck[] = [],
): void {
  countTurn(ledger, id);
  const creature = creatureIn(ledger, id);
  for (const { name } of awaitingRecharge(creature))
    ledger.next(rollRecharge, { creature: id, with: name });
  setTests(ledger, creature, testsOf(ledger, creature), checks);
  for (const gain of gainsOf(ledger, creature)) ledger.next(applyConsequence, gain);
  ledger.markTurn(id, 'hadTurn');
}

/** X20: one whose turn began before the fight makes the tests of the fight's place as it gets there. */
export function catchUpOnTests(
  ledger: Ledger,
  { creature: id, shrine }: { readonly creature: string; readonly shrine: string },
): void {
  const creature = creatureIn(ledger, id);
  const tests = testsOf(ledger, creature).filter((test) => test.shrine === shrine);
  setTests(ledger, creature, tests, []);
}

/** X13: for a move that first begins the turn of one who has had none. */
export function refuseTurnIfDue(ledger: Ledger, creature: Creature): Refusal | null {
  return creature.hadTurn ? null : refuseTurn(ledger, creature);
}

export function beginTurnIfDue(ledger: Ledger, id: string): void {
  if (!creatureIn(ledger, id).hadTurn) beginTurn(ledger, id);
}

/** X13: its tactics play no second action in this round, and neither does its player. */
export function spendAction(ledger: Ledger, id: string): void {
  ledger.markTurn(id, 'acted');
}
