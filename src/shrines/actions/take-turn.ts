import { fail } from '../../core/errors';
import { record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import type { Dice } from '../../dice/dice';
import { rollerOf } from '../../dice/roller';
import { noCheckFor, notDue } from '../messages/problems';
import {
  pairChecks,
  readTestChecks,
  type ShrineTestCheck,
  type TestCheck,
  type Unpaired,
} from '../engine/pair-checks';
import { readShrines } from '../engine/read-shrines';
import { modifiersOn } from '../engine/standing';
import { testsOnTurn, playTest } from '../engine/tests';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { Shrine } from '../state/shrine';
import { changesIn, type ShrineChanges } from './resolve-test';
import { gainsOnTurn, resolveConsequence } from '../engine/consequences';

/**
 * A creature's turn among shrines.
 *
 * @group Shrines in play
 */
export interface ShrineCreatureTurn {
  readonly creature: ShrineCreature;
  /** Every due test needs one; spare ones are ignored. */
  readonly checks?: readonly ShrineTestCheck[] | undefined;
}

/**
 * The result of {@link takeTurn}.
 *
 * @group Shrines in play
 */
export interface TakeTurnResult extends ShrineChanges {
  readonly kind: 'turn-taken';
}

const readTurn = record({
  creature: readCreature,
  checks: readTestChecks,
} satisfies Fields<ShrineCreatureTurn>);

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
  const roller = rollerOf(dice);
  const modifiers = modifiersOn(over, creature);
  const tests = pairChecks(testsOnTurn(over, creature, modifiers), checks);
  if ('due' in tests) failUnpaired(tests, checks);
  const tested = tests.flatMap((test) => playTest(over, test, modifiers, roller)[1]);
  const gained = gainsOnTurn(over, creature).flatMap(
    (gain) => resolveConsequence(gain, modifiers, roller) ?? [],
  );
  return { kind: 'turn-taken', ...changesIn([...tested, ...gained]) };
}

function failUnpaired({ due, spent, slip }: Unpaired, checks: readonly TestCheck[]): never {
  if (!slip) fail(noCheckFor(due.test, due.effectName, spent), 'input.checks');
  const { entry, key, typed } = slip;
  return fail(notDue(key, typed, due[key]), `input.checks[${checks.indexOf(entry)}].${key}`);
}
