import { read, record } from '../../core/read';
import { requireDice, type Dice } from '../../dice/dice';
import { rollAmount } from '../../dice/roll';
import { mechanicsReaching, readShrines, sourceOf } from '../engine/overlap';
import { pairChecks, readTestChecks, type ShrineTestCheck } from '../engine/pair-checks';
import { testsOnTurn } from '../questions/tests-due';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import type { Shrine } from '../state/shrine';
import { changesIn, makeTest, type ShrineChanges } from './resolve-test';

/**
 * A creature's turn among shrines.
 *
 * @group Shrines in play
 */
export interface ShrineCreatureTurn {
  readonly creature: ShrineCreature;
  /** Every due test needs one; spare ones are ignored. */
  readonly checks?: readonly ShrineTestCheck[];
}

/**
 * The result of {@link takeTurn}.
 *
 * @group Shrines in play
 */
export interface TakeTurnResult extends ShrineChanges {
  readonly kind: 'turn-taken';
}

const readTurn = record({ creature: readCreature, checks: readTestChecks });

/**
 * All that these shrines do to a creature on its own turn (S16): every due test with what follows,
 * and then every gain.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * const checks = [{ test: 'courage', check: { roll: '1d20+2', dc: 12 } }];
 * takeTurn([shrine], { creature: 'orc', checks }, scriptedDice([9])).conditions; // => ['feared']
 * ```
 * @group Shrines in play
 */
export function takeTurn(
  shrines: readonly Shrine[],
  input: ShrineCreatureTurn,
  dice: Dice,
): TakeTurnResult {
  const over = read(readShrines, shrines, 'shrines');
  const { creature, checks } = read(readTurn, input, 'input');
  requireDice(dice);
  const modifiers = mechanicsReaching(over, 'modifier', creature);

  const tests = pairChecks(testsOnTurn(over, creature, modifiers), checks);
  const tested = tests.flatMap(({ due, check }) => makeTest(due, check, modifiers, dice).events);

  const gained = mechanicsReaching(over, 'gain', creature).map((gain): ShrineEvent => {
    const { points } = gain.mechanic;
    const label = `${points} points from ${gain.effect.name}`;
    const roll = rollAmount(gain.mechanic.roll, dice, {
      purpose: 'shrine-gain',
      who: creature.id,
      label,
    });
    return {
      kind: 'points-gained',
      ...sourceOf(gain),
      creature: creature.id,
      points,
      amount: roll.total,
      roll,
    };
  });
  return { kind: 'turn-taken', ...changesIn([...tested, ...gained]) };
}
