/** The tests that shrines set a creature, and the conditions that failing them brings. */
import type { Refusal } from '../../core/refusal-facts';
import { sameWord } from '../../shrines/effects/spelling';
import { defenceFor, type Defence, type Defences } from '../../shrines/engine/defences';
import { pairChecks, type PairedTest, type Unpaired } from '../../shrines/engine/pair-checks';
import { makeTest, consequenceOf, type DueShrineTest } from '../../shrines/engine/tests';
import type { ShrineEventOf } from '../../shrines/state/events';
import { isInPlay, type Creature } from '../state/campaign';
import { against, readUsualCheckList, type ReadUsualCheck } from '../state/usual-check';
import { creatureIn, shrineIn, shrineSheetIn, type Ledger } from '../ledger/ledger';
import { suffer } from './life';
import { figureNeeded, refuseMove } from '../ledger/refusals';

/** Each test with its check and its DC. The move's own checks come before the creature's usual ones. */
function pairedFor(
  ledger: Ledger,
  creature: Creature,
  dues: readonly DueShrineTest[],
  checks: readonly ReadUsualCheck[],
): PairedTest[] | Refusal {
  if (dues.length === 0) return [];
  const paired = pairChecks(dues, checks, readUsualCheckList(creature.checks, 'stored'));
  if ('due' in paired) return checkNeeded(paired);
  const tests: PairedTest[] = [];
  for (const { due, check: open } of paired) {
    const usual = !checks.some(({ check }) => check === open);
    const check = against(open, shrineSheetIn(ledger, due.shrine).dc, usual);
    if (!check) return figureNeeded(due.shrine, 'dc');
    tests.push({ due, check });
  }
  return tests;
}

function checkNeeded({ due, slip }: Unpaired): Refusal {
  const { creature, shrine, effect, effectName, test } = due;
  return refuseMove('check-needed', {
    creature,
    shrine,
    effect,
    effectName,
    test,
    ...(slip && { misspelt: slip.typed }),
  });
}

export function refuseUnpaired(
  ledger: Ledger,
  creature: Creature,
  dues: readonly DueShrineTest[],
  checks: readonly ReadUsualCheck[],
): Refusal | null {
  const paired = pairedFor(ledger, creature, dues, checks);
  return 'kind' in paired ? paired : null;
}

export function setTests(
  ledger: Ledger,
  creature: Creature,
  dues: readonly DueShrineTest[],
  checks: readonly ReadUsualCheck[],
  defences: Defences,
): void {
  const paired = pairedFor(ledger, creature, dues, checks);
  if ('kind' in paired) ledger.halt(paired);
  for (const { due, check } of paired)
    ledger.next(faceTest, { due, check, defence: defenceFor(defences, due.onFailure) });
}

/** X3: one who has died of an earlier test makes no more. */
function faceTest(
  ledger: Ledger,
  { due, check, defence }: PairedTest & { readonly defence: Defence | null },
): void {
  if (!isInPlay(creatureIn(ledger, due.creature))) return;
  const made = makeTest(due, check, ledger.roller);
  ledger.tell([made]);
  if (made.check.passed || !defence) return;
  const consequence = consequenceOf(due, defence, ledger.roller);
  ledger.tell([consequence]);
  if (consequence.kind === 'creature-damaged') suffer(ledger, consequence);
  else gainCondition(ledger, consequence);
}

function gainCondition(
  ledger: Ledger,
  { creature, condition: named, shrine }: ShrineEventOf<'condition-gained'>,
): void {
  const { conditions, fleeting } = creatureIn(ledger, creature);
  const had = conditions.find((own) => sameWord(own, named));
  const sources = fleeting.filter(({ condition }) => condition === had);
  // A condition that the GM gave is not made to end by a test.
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
