import { list, read, record } from '../../core/read';
import { readId, readName } from '../../core/values';
import {
  readCheck,
  resolveCheck,
  type Check,
  type GivenCheck,
  type RolledCheck,
} from '../../dice/check';
import { requireDice, type Dice } from '../../dice/dice';
import { rollAmount } from '../../dice/roll';
import { readConsequence } from '../effects/read-mechanic';
import { mechanicsReaching, readShrines } from '../engine/overlap';
import type { Modifiers } from '../engine/standing';
import { isImmune, type DueShrineTest } from '../questions/tests-due';
import type { ShrineEvent } from '../state/events';
import type { Shrine } from '../state/shrine';
import { harm } from './damage-creature';

/**
 * What some events add up to for one character sheet. The events name the shrine behind each part.
 *
 * @group Shrines in play
 */
export interface ShrineChanges {
  readonly taken: { readonly lethal: number; readonly impact: number };
  readonly gained: { readonly health: number; readonly stun: number };
  /** For the built-in effects: `'feared'` or `'frenzy'`. */
  readonly conditions: readonly string[];
  readonly events: readonly ShrineEvent[];
}

/**
 * The result of {@link resolveTest}.
 *
 * @group Shrines in play
 */
export interface ResolveTestResult extends ShrineChanges {
  readonly kind: 'passed' | 'failed';
}

const readResolution = record({
  due: record<DueShrineTest>({
    shrine: readId,
    effect: readId,
    effectName: readName,
    creature: readId,
    kinds: list(readName, 100),
    test: readName,
    onFailure: readConsequence,
  }),
  check: readCheck,
});

/**
 * Makes one due test and applies what follows. `shrines` are those that the creature stands in now,
 * since they may blunt or double the damage.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'idol', effects: ['self-defense'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * const hit = unwrap(applyDamage(shrine, { type: 'impact', amount: 9, meleeAttacker: 'orc' }));
 * for (const due of hit.testsDue) {
 *   const check = { passed: false };
 *   resolveTest([hit.shrine], { due, check }, scriptedDice([1, 2, 3, 4])).taken.lethal; // => 10
 * }
 * ```
 * @group Shrines in play
 */
export function resolveTest(
  shrines: readonly Shrine[],
  input: { readonly due: DueShrineTest; readonly check: Check },
  dice: Dice,
): ResolveTestResult {
  const over = read(readShrines, shrines, 'shrines');
  const { due, check } = read(readResolution, input, 'input');
  requireDice(dice);
  const modifiers = mechanicsReaching(over, 'modifier', { id: due.creature, kinds: due.kinds });
  const { passed, events } = makeTest(due, check, modifiers, dice);
  return { kind: passed ? 'passed' : 'failed', ...changesIn(events) };
}

export function makeTest(
  due: DueShrineTest,
  given: GivenCheck | RolledCheck,
  modifiers: Modifiers,
  dice: Dice,
): { readonly passed: boolean; readonly events: readonly ShrineEvent[] } {
  const { shrine, effect, effectName, creature, test, onFailure } = due;
  const source = { shrine, effect, effectName };
  const label = `the ${test} test against ${effectName}`;
  const check = resolveCheck(given, dice, { purpose: 'shrine-test', who: creature, label });
  const events: ShrineEvent[] = [{ kind: 'test-made', ...source, creature, test, check }];
  if (check.passed || isImmune(modifiers, onFailure)) return { passed: check.passed, events };

  if (onFailure.kind === 'condition') {
    events.push({ kind: 'condition-gained', ...source, creature, condition: onFailure.condition });
  } else {
    const { type } = onFailure;
    const prompt = {
      purpose: 'shrine-damage',
      who: creature,
      label: `${type} damage from ${effectName}`,
    };
    const roll = rollAmount(onFailure.roll, dice, prompt);
    events.push(harm(modifiers, { creature, type, amount: roll.total, from: { ...source, roll } }));
  }
  return { passed: false, events };
}

export function changesIn(events: readonly ShrineEvent[]): ShrineChanges {
  const taken = { lethal: 0, impact: 0 };
  const gained = { health: 0, stun: 0 };
  const conditions = new Set<string>();
  for (const event of events) {
    if (event.kind === 'creature-damaged') taken[event.type] += event.taken;
    if (event.kind === 'points-gained') gained[event.points] += event.amount;
    if (event.kind === 'condition-gained') conditions.add(event.condition);
  }
  return { taken, gained, conditions: [...conditions], events };
}
