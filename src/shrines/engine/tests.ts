/** What shrines ask of a creature and give it: tests with what follows them, and gains. */
import { resolveCheck, type ReadCheck } from '../../dice/check';
import { rollAmount, type Roller } from '../../dice/roller';
import type { MechanicOf, ShrineConsequence } from '../effects/mechanics';
import type { KindedCreature } from '../state/creature';
import type { ShrineEvent, ShrineEventOf, ShrineSource } from '../state/events';
import type { Shrine } from '../state/shrine';
import { harm, defenceFor, type Defence, type Defences } from './defences';
import { fillChoice, mechanicsAtWork, mechanicsReaching, type AtWork } from './overlap';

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

function dueTest(
  { shrine, effect, mechanic }: AtWork<'test'> | AtWork<'retaliation'>,
  { id, kinds }: KindedCreature,
): DueShrineTest {
  const { onFailure } = mechanic;
  return {
    shrine: shrine.id,
    effect: effect.id,
    effectName: effect.name,
    creature: id,
    kinds,
    test: fillChoice(mechanic.test, effect),
    onFailure:
      onFailure.kind === 'damage'
        ? { kind: 'damage', type: onFailure.type, roll: onFailure.roll }
        : { kind: 'condition', condition: fillChoice(onFailure.condition, effect) },
  };
}

/** S20: a creature is spared a test whose only consequence it is immune to. */
export function testsOnTurn(
  shrines: readonly Shrine[],
  creature: KindedCreature,
  defences: Defences,
): DueShrineTest[] {
  return mechanicsReaching(shrines, 'test', creature)
    .map((test) => dueTest(test, creature))
    .filter(({ onFailure }) => !defences.spare(onFailure));
}

/** S23: what any melee attacker faces, even on the blow that deactivates the shrine. */
export function retaliations(shrine: Shrine, attacker: KindedCreature): DueShrineTest[] {
  return mechanicsAtWork([shrine], 'retaliation').map((answer) => dueTest(answer, attacker));
}

export function announce({
  shrine,
  effect,
  effectName,
  creature,
  test,
}: DueShrineTest): ShrineEvent {
  return { kind: 'test-due', shrine, effect, effectName, creature, test };
}

export function makeTest(
  due: DueShrineTest,
  given: ReadCheck,
  roller: Roller,
): ShrineEventOf<'test-made'> {
  const { shrine, effect, effectName, creature, test } = due;
  const check = resolveCheck(given, roller, {
    purpose: 'shrine-test',
    who: creature,
    facts: { shrine, effect, effectName, test },
  });
  return { kind: 'test-made', shrine, effect, effectName, creature, test, check };
}

export function consequenceOf(
  due: DueShrineTest,
  defence: Defence,
  roller: Roller,
): ShrineEventOf<'creature-damaged' | 'condition-gained'> {
  const { shrine, effect, effectName, creature, onFailure } = due;
  if (onFailure.kind === 'condition')
    return {
      kind: 'condition-gained',
      shrine,
      effect,
      effectName,
      creature,
      condition: onFailure.condition,
    };
  const { type } = onFailure;
  const roll = rollAmount(onFailure.roll, roller, {
    purpose: 'shrine-damage',
    who: creature,
    facts: { shrine, effect, effectName, type },
  });
  return harm(defence, {
    creature,
    type,
    amount: roll.total,
    from: { shrine, effect, effectName, roll },
  });
}

/** A test and what follows from it, for the single rules. */
export function eventsOfTest(
  due: DueShrineTest,
  check: ReadCheck,
  defences: Defences,
  roller: Roller,
): ShrineEvent[] {
  const made = makeTest(due, check, roller);
  const defence = made.check.passed ? null : defenceFor(defences, due.onFailure);
  return defence ? [made, consequenceOf(due, defence, roller)] : [made];
}

/** Points that a creature is about to gain. */
export interface DueGain extends ShrineSource, Pick<MechanicOf<'gain'>, 'points' | 'roll'> {
  readonly creature: string;
}

export function gainsOnTurn(shrines: readonly Shrine[], creature: KindedCreature): DueGain[] {
  return mechanicsReaching(shrines, 'gain', creature).map(
    ({ shrine, effect, mechanic: { points, roll } }) => ({
      shrine: shrine.id,
      effect: effect.id,
      effectName: effect.name,
      creature: creature.id,
      points,
      roll,
    }),
  );
}

export function makeGain(gain: DueGain, roller: Roller): ShrineEventOf<'points-gained'> {
  const { shrine, effect, effectName, creature, points } = gain;
  const roll = rollAmount(gain.roll, roller, {
    purpose: 'shrine-gain',
    who: creature,
    facts: { shrine, effect, effectName, type: points },
  });
  return {
    kind: 'points-gained',
    shrine,
    effect,
    effectName,
    creature,
    points,
    amount: roll.total,
    roll,
  };
}
