/** The tests that shrines set a creature, and what follows them. */
import { resolveCheck, withBonus, type ReadCheck } from '../../dice/check';
import type { Roller } from '../../dice/roller';
import type { KindedCreature } from '../state/creature';
import type { ShrineEvent, ShrineSource } from '../state/events';
import type { Shrine, ChosenShrineEffect } from '../state/shrine';
import { isSpared } from './defences';
import { fillChoice, mechanicsAtWork, mechanicsReaching, sourceOf, type AtWork } from './overlap';
import {
  consequencesOf,
  type StoredConsequence,
  type TestStakes,
  type Consequence,
} from '../../vocabulary/consequence';
import { sumOf, onStat, type Modifiers } from './standing';
import type { ShrineHouseRules } from '../state/house-rules';
import { resolveConsequence, type DueConsequence } from './consequences';

/**
 * A test that a creature must make. It holds all that {@link resolveTest} needs, so it can be
 * stored, and resolved after its shrine has fallen.
 *
 * @group Shrines in play
 */
export interface DueShrineTest extends ShrineSource, TestStakes<string> {
  /** The id of the creature that makes it. */
  readonly creature: string;
  /** That creature's kinds. */
  readonly kinds: readonly string[];
  /** The name of the test, such as `'courage'`. It is empty for one that always fails, and needs no check. */
  readonly test: string;
}

function withChoiceIn(consequence: Consequence, effect: ChosenShrineEffect): StoredConsequence {
  const fill = (text: string): string => fillChoice(text, effect);
  if (consequence.kind === 'condition')
    return { ...consequence, condition: fill(consequence.condition) };
  if (consequence.kind === 'stir') return { ...consequence, curse: fill(consequence.curse) };
  const stored = { ...consequence, roll: String(consequence.roll) };
  return 'tags' in stored && stored.tags ? { ...stored, tags: stored.tags.map(fill) } : stored;
}

export function dueTest(
  work: AtWork<'test'> | AtWork<'retaliation'>,
  { id, kinds }: KindedCreature,
): DueShrineTest {
  const { test = '', onFailure, half } = work.mechanic;
  const filled = (each: Consequence): StoredConsequence => withChoiceIn(each, work.effect);
  const { shrine, effect, effectName } = sourceOf(work);
  return {
    shrine,
    effect,
    effectName,
    creature: id,
    kinds,
    test: fillChoice(test, work.effect),
    onFailure: 'kind' in onFailure ? filled(onFailure) : onFailure.map(filled),
    ...(half && { half }),
  };
}

/** S20: a creature is spared a test if it is immune to all that the test could bring. */
export function isSparedTest(modifiers: Modifiers, test: TestStakes): boolean {
  return consequencesOf(test).every((consequence) => isSpared(modifiers, consequence));
}

export function testsOnTurn(
  shrines: readonly Shrine[],
  creature: KindedCreature,
  modifiers: Modifiers,
): DueShrineTest[] {
  return mechanicsReaching(shrines, 'test', creature)
    .map((test) => dueTest(test, creature))
    .filter((due) => !isSparedTest(modifiers, due));
}

/** S23: what any melee attacker faces, even on the blow that deactivates the shrine. */
export function retaliations(shrine: Shrine, attacker: KindedCreature): DueShrineTest[] {
  return mechanicsAtWork([shrine], 'retaliation').map((answer) => dueTest(answer, attacker));
}

function sourceIn({ shrine, effect, effectName, origin }: ShrineSource): ShrineSource {
  return origin ? { shrine, effect, effectName, origin } : { shrine, effect, effectName };
}

export function announce(dues: readonly DueShrineTest[]): ShrineEvent[] {
  return dues.flatMap((due) =>
    due.test ? { kind: 'test-due', ...sourceIn(due), creature: due.creature, test: due.test } : [],
  );
}

/** The `test-bonus` on a creature's test, and the event that tells of it, if there is any. */
export function bonusOn(
  modifiers: Modifiers,
  creature: string,
  test: string,
): [bonus: number, events: ShrineEvent[]] {
  const { value: bonus, sources: modifiedBy } = sumOf(onStat(modifiers, 'test-bonus', [test]));
  return [bonus, bonus === 0 ? [] : [{ kind: 'test-modified', creature, test, bonus, modifiedBy }]];
}

/** Makes a test with this bonus. One that has no name fails unrolled, and has no event. */
export function makeTest(
  due: DueShrineTest,
  given: ReadCheck,
  bonus: number,
  roller: Roller,
): [passed: boolean, events: ShrineEvent[]] {
  const { shrine, effect, effectName, creature, test } = due;
  if (!test) return [false, []];
  const facts = { shrine, effect, effectName, test };
  const check = resolveCheck(withBonus(given, bonus), roller, {
    purpose: 'shrine-test',
    who: creature,
    facts,
  });
  return [check.passed, [{ kind: 'test-made', ...sourceIn(due), creature, test, check }]];
}

/** What follows a test: all of `onFailure`, or with `half` its damage halved, or nothing. */
export function consequencesAfter(
  due: DueShrineTest,
  passed: boolean,
  rounding: ShrineHouseRules['halfDamage'],
): DueConsequence[] {
  const [{ creature }, source] = [due, sourceIn(due)];
  const all = consequencesOf(due);
  if (!passed) return all.map((consequence) => ({ creature, consequence, source }));
  return all
    .filter(({ kind }) => due.half && kind === 'damage')
    .map((consequence) => ({ creature, consequence, source, half: rounding }));
}

/** Whether a bonus can still bear on a check. A verdict has been reached already. */
export function takesBonus({ test }: DueShrineTest, check: ReadCheck): boolean {
  return test !== '' && !('passed' in check);
}

/** A test and all that follows from it, for the single rules. */
export function playTest(
  shrines: readonly Shrine[],
  { due, check }: { readonly due: DueShrineTest; readonly check: ReadCheck },
  modifiers: Modifiers,
  roller: Roller,
): [passed: boolean, events: ShrineEvent[]] {
  const [bonus, modified] = bonusOn(
    takesBonus(due, check) ? modifiers : [],
    due.creature,
    due.test,
  );
  const [passed, made] = makeTest(due, check, bonus, roller);
  const rounding = shrines.find(({ id }) => id === due.shrine)?.houseRules.halfDamage ?? 'down';
  const following = consequencesAfter(due, passed, rounding).flatMap(
    (each) => resolveConsequence(each, modifiers, roller) ?? [],
  );
  return [passed, [...modified, ...made, ...following]];
}
