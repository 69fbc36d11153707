/** The tests that shrines and hits set a creature: finding each its check, and making it. */
import {
  takesBonus,
  makeTest,
  consequencesAfter,
  type DueShrineTest,
} from '../../shrines/engine/tests';
import { shrineSheetIn, creatureIn, houseRulesIn, shrineIn, type Ledger } from '../ledger/ledger';
import { isInPlay, type Creature } from '../state/campaign';
import { readUsualCheckList, against, type ReadUsualCheck } from '../state/usual-check';
import { pairChecks, type PairedTest, type Unpaired } from '../../shrines/engine/pair-checks';
import type { Refusal } from '../../core/refusal-facts';
import { figureNeeded, refuseMove } from '../ledger/refusals';
import { applyConsequence, type AtBlow, type Befalling } from './consequences';
import { modifiersOver, helpWithTest, sourceAt } from '../ledger/modifiers';
import type { ReadTrial } from '../../vocabulary/consequence';

/** A test with the DC that it goes by: a trial's own, or else its shrine's. */
export interface DueTest extends DueShrineTest {
  readonly dc?: number;
}

/** Each test with its check and its DC. The move's own checks come before the creature's usual ones. */
function pairedFor(
  ledger: Ledger,
  creature: Creature,
  dues: readonly DueTest[],
  checks: readonly ReadUsualCheck[],
): PairedTest[] | Refusal {
  if (dues.length === 0) return [];
  const paired = pairChecks(dues, checks, readUsualCheckList(creature.checks, 'stored'));
  if ('due' in paired) return checkNeeded(paired);
  const tests: PairedTest[] = [];
  for (const [place, { due, check: open }] of paired.entries()) {
    const usual = !checks.some(({ check }) => check === open);
    const check = against(open, dues[place]?.dc ?? shrineSheetIn(ledger, due.shrine).dc, usual);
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
  dues: readonly DueTest[],
  checks: readonly ReadUsualCheck[],
): Refusal | null {
  const paired = pairedFor(ledger, creature, dues, checks);
  return 'kind' in paired ? paired : null;
}

export function setTests(
  ledger: Ledger,
  creature: Creature,
  dues: readonly DueTest[],
  checks: readonly ReadUsualCheck[],
  at?: AtBlow,
): void {
  const paired = pairedFor(ledger, creature, dues, checks);
  if ('kind' in paired) ledger.halt(paired);
  for (const { due, check } of paired) ledger.next(faceTest, { due, check, at });
}

/** X3: one who has died of an earlier test makes no more. */
function faceTest(ledger: Ledger, { due, check, at }: PairedTest & Pick<Befalling, 'at'>): void {
  const creature = creatureIn(ledger, due.creature);
  if (!isInPlay(creature)) return;
  const modifiers = takesBonus(due, check)
    ? modifiersOver(ledger, creature, at?.areas, at?.struck)
    : [];
  const [passed, events] = makeTest(
    due,
    check,
    ...helpWithTest(ledger, creature.id, due.test, modifiers),
  );
  ledger.tell(events);
  const { halfDamage } = due.origin
    ? houseRulesIn(ledger).shrines
    : shrineIn(ledger, due.shrine).houseRules;
  for (const each of consequencesAfter(due, passed, halfDamage))
    ledger.next(applyConsequence, { at, ...each });
}

/** A trial of an attack, as the test that it sets this target. */
export function dueTrial(
  by: string,
  attack: string,
  { test, dc, onFailure, half }: ReadTrial,
  { id, kinds }: Creature,
): DueTest {
  return { ...sourceAt(by, 'attack', attack), creature: id, kinds, test, dc, onFailure, half };
}
