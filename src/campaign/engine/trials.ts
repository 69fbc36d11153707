/** The tests that shrines set a creature, and the conditions that failing them brings. */
import type { Refusal } from '../../core/refusal-facts';
import { sameWord } from '../../shrines/effects/spelling';
import { defenceFor, type Defence, type Defences } from '../../shrines/engine/defences';
import {
  pairChecks,
  readTestCheckList,
  type PairedTest,
  type TestCheck,
  type Unpaired,
} from '../../shrines/engine/pair-checks';
import { eventsOfTest, makeTest, type DueShrineTest } from '../../shrines/engine/tests';
import type { ShrineEventOf } from '../../shrines/state/events';
import { isInPlay, type Creature } from '../state/campaign';
import { creatureIn, shrineIn, type Ledger } from './ledger';
import { suffer } from './life';
import { refuseMove } from './refusals';

/** The move's own checks come first, and then the creature's usual ones. */
function pairedFor(
  creature: Creature,
  dues: readonly DueShrineTest[],
  checks: readonly TestCheck[],
): PairedTest[] | Unpaired {
  return dues.length === 0 ? [] : pairChecks(dues, checks, readTestCheckList(creature.checks));
}

export function refuseUnpaired(
  creature: Creature,
  dues: readonly DueShrineTest[],
  checks: readonly TestCheck[],
): Refusal | null {
  const paired = pairedFor(creature, dues, checks);
  if (!('due' in paired)) return null;
  const {
    due: { shrine, effect, effectName, test },
    slip,
  } = paired;
  return refuseMove('check-needed', {
    creature: creature.id,
    shrine,
    effect,
    effectName,
    test,
    ...(slip && { misspelt: slip.typed }),
  });
}

export function setTests(
  ledger: Ledger,
  creature: Creature,
  dues: readonly DueShrineTest[],
  checks: readonly TestCheck[],
  defences: Defences,
): void {
  const paired = pairedFor(creature, dues, checks);
  for (const { due, check } of 'due' in paired ? [] : paired)
    ledger.next(faceTest, { due, check, defence: defenceFor(defences, due.onFailure) });
}

/** X3: one who has died of an earlier test makes no more. */
function faceTest(
  ledger: Ledger,
  { due, check, defence }: PairedTest & { readonly defence: Defence | null },
): void {
  if (!isInPlay(creatureIn(ledger, due.creature))) return;
  const test = makeTest(due, check, defence, ledger.roller);
  ledger.tell(eventsOfTest(test));
  const { consequence } = test;
  if (consequence?.kind === 'creature-damaged') suffer(ledger, consequence);
  else if (consequence) gainCondition(ledger, consequence);
}

function gainCondition(
  ledger: Ledger,
  { creature, condition: named, shrine }: ShrineEventOf<'condition-gained'>,
): void {
  const { conditions, fleeting } = creatureIn(ledger, creature);
  const had = conditions.find((own) => sameWord(own, named));
  const sources = fleeting.filter(({ condition }) => condition === had);
  // One that the GM gave stays the GM's to take away.
  if (
    had !== undefined &&
    (sources.length === 0 || sources.some((source) => source.shrine === shrine))
  )
    return;
  ledger.creatures.amend(creature, {
    conditions: had === undefined ? [...conditions, named] : conditions,
    fleeting: [...fleeting, { condition: had ?? named, shrine }],
  });
  // S23: the blow that was answered may have felled the shrine.
  if (shrineIn(ledger, shrine).status !== 'active') endConditions(ledger, creature, shrine);
}

/** X8: what a shrine's tests brought on ends when the shrine stops. */
export function endConditionsFrom(ledger: Ledger, shrine: string): void {
  for (const creature of ledger.creatures.ids()) endConditions(ledger, creature, shrine);
}

/** X8: those from one shrine as the creature leaves it, or all of them as its turn begins. */
export function endConditions(ledger: Ledger, creature: string, from?: string): void {
  const { conditions, fleeting: before } = creatureIn(ledger, creature);
  const fleeting = before.filter(({ shrine }) => from !== undefined && shrine !== from);
  if (fleeting.length === before.length) return;
  const ended = new Set(before.map(({ condition }) => condition));
  for (const { condition } of fleeting) ended.delete(condition);
  ledger.creatures.amend(creature, {
    fleeting,
    conditions: conditions.filter((condition) => !ended.has(condition)),
  });
  ledger.tell(
    [...ended].map((condition) => ({ kind: 'condition-ended', creature, condition, ruling: 'X8' })),
  );
}
