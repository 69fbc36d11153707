import { read } from '../../core/read';
import type { ShrineConsequence } from '../effects/mechanics';
import {
  fillChoice,
  mechanicsReaching,
  readShrines,
  sourceOf,
  type AtWork,
} from '../engine/overlap';
import { onStat, type Modifiers } from '../engine/standing';
import { readWho, type Creature, type ShrineCreature } from '../state/creature';
import type { ShrineSource } from '../state/events';
import type { Shrine } from '../state/shrine';

/**
 * A test that a creature must make. It holds all that {@link resolveTest} needs, so it can be
 * stored, and resolved after its shrine has fallen.
 *
 * @group Shrines in play
 */
export interface DueShrineTest extends ShrineSource {
  readonly creature: string;
  readonly kinds: readonly string[];
  /** For the built-in effects: `'courage'`, `'endurance'` or `'dodge'`. */
  readonly test: string;
  readonly onFailure: ShrineConsequence;
}

/**
 * The tests that a creature standing in these shrines must make on its turn. Each shrine's are
 * separate (S19).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * testsDue([shrine], { creature: 'orc' }).map(({ test }) => test); // => ['courage']
 * testsDue([shrine], { creature: 'ada' }); // => []
 * ```
 * @group Shrines in play
 */
export function testsDue(
  shrines: readonly Shrine[],
  input: { readonly creature: ShrineCreature },
): readonly DueShrineTest[] {
  const over = read(readShrines, shrines, 'shrines');
  const { creature } = read(readWho, input, 'input');
  return testsOnTurn(over, creature, mechanicsReaching(over, 'modifier', creature));
}

export function testsOnTurn(
  shrines: readonly Shrine[],
  creature: Creature,
  modifiers: Modifiers,
): DueShrineTest[] {
  const immunities = modifiers.filter(({ mechanic }) => mechanic.stat === 'condition-immunity');
  return mechanicsReaching(shrines, 'test', creature)
    .map((test) => dueTest(test, creature))
    .filter(({ onFailure }) => !isImmune(immunities, onFailure));
}

/** S20: a creature is spared a test whose only consequence it is immune to. */
export function isImmune(modifiers: Modifiers, consequence: ShrineConsequence): boolean {
  return (
    consequence.kind === 'condition' &&
    onStat(modifiers, 'condition-immunity', [consequence.condition]).length > 0
  );
}

export function dueTest(
  test: AtWork<'test'> | AtWork<'retaliation'>,
  { id, kinds }: Creature,
): DueShrineTest {
  const { effect, mechanic } = test;
  const { onFailure } = mechanic;
  return {
    ...sourceOf(test),
    creature: id,
    kinds,
    test: fillChoice(mechanic.test, effect),
    onFailure:
      onFailure.kind === 'damage'
        ? { ...onFailure }
        : { ...onFailure, condition: fillChoice(onFailure.condition, effect) },
  };
}
