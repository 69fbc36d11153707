import { record, refined, optional } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { readId, readName, storedList } from '../../core/values';
import { type Check } from '../../dice/check';
import { readCheck } from '../../dice/read-check';
import type { Dice } from '../../dice/dice';
import { rollerOf } from '../../dice/roller';
import { fillChoice, mechanicsAtWork } from '../engine/overlap';
import { readShrines } from '../engine/read-shrines';
import { modifiersOn } from '../engine/standing';
import { playTest, type DueShrineTest } from '../engine/tests';
import type { ShrineEvent } from '../state/events';
import type { Shrine } from '../state/shrine';
import { joined } from '../../core/shapes';
import { OUTCOME_FIELDS } from '../../vocabulary/consequence';
import { FAILED } from '../engine/pair-checks';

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
  due: record<Omit<DueShrineTest, 'origin'>>(
    joined(
      {
        shrine: readId,
        effect: readId,
        effectName: readName,
        creature: readId,
        kinds: storedList(readName, 100),
        test: refined(optional(readName), (test) => test ?? ''),
      },
      OUTCOME_FIELDS,
    ),
  ),
  check: optional(readCheck),
} satisfies Fields<Parameters<typeof resolveTest>[1]>);

/**
 * Makes one due test and applies what follows. `shrines` are those that the creature stands in now,
 * since they may blunt or double the damage. A shrine that answers a blow counts as it was when
 * struck, even if that blow deactivated it (S23).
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
  input: { readonly due: DueShrineTest; readonly check?: Check | undefined },
  dice: Dice,
): ResolveTestResult {
  const over = read(readShrines, shrines, 'shrines');
  const { due, check: given } = read(readResolution, input, 'input');
  const check = due.test ? (given ?? read(readCheck, given, 'input.check')) : FAILED;
  const creature = { id: due.creature, kinds: due.kinds };
  const struck = answersBlow(over, due) ? due.shrine : undefined;
  const [passed, events] = playTest(
    over,
    { due, check },
    modifiersOn(over, creature, struck),
    rollerOf(dice),
  );
  return { kind: passed ? 'passed' : 'failed', ...changesIn(events) };
}

function answersBlow(shrines: readonly Shrine[], due: DueShrineTest): boolean {
  return mechanicsAtWork(shrines, 'retaliation', due.shrine).some(
    ({ shrine, effect, mechanic }) =>
      shrine.id === due.shrine &&
      effect.id === due.effect &&
      fillChoice(mechanic.test ?? '', effect) === due.test,
  );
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
