/** What every rule obeys, written once. */
import assert from 'node:assert/strict';
import * as rules from '../../src';
import { reordered } from '../support/stores';
import {
  argsOf,
  invoke,
  newWorld,
  worldAfter,
  type Call,
  type Result,
  type World,
} from '../support/world';
import { chooser, randomCall } from './calls';

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function objectsIn(value: unknown): object[] {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

export function assertPlainJson(value: unknown) {
  assert.deepStrictEqual(JSON.parse(JSON.stringify(value)), value);
}

/** As Foundry updates a flag: objects merge key by key, and everything else is replaced. */
export function merged(older: unknown, newer: unknown): unknown {
  if (older?.constructor !== Object || newer?.constructor !== Object) return newer;
  const old = older as Record<string, unknown>;
  return {
    ...old,
    ...Object.fromEntries(
      Object.entries(newer).map(([key, value]) => [key, merged(old[key], value)]),
    ),
  };
}

/** Saves over the older world and loads again, which must change nothing. */
export function saveAndLoad(older: World, world: World): World {
  const loaded = {
    shrines: world.shrines.map(
      (shrine, index) =>
        rules.unwrap(rules.loadShrine(merged(older.shrines[index], reordered(shrine)))).shrine,
    ),
    adventurer: rules.unwrap(
      rules.loadAdventurer(merged(older.adventurer, reordered(world.adventurer))),
    ).adventurer,
    soul: rules.unwrap(rules.loadSoul(merged(older.soul, reordered(world.soul)))).soul,
  };
  assert.deepStrictEqual(loaded, world);
  return loaded;
}

/** Makes one move and holds it to the laws. */
export async function lawfully(world: World, move: Call, dice: rules.SeededDice): Promise<Result> {
  const play = (using: rules.Dice) =>
    invoke(rules, move.call, deepFreeze(argsOf(move, world, using)));
  const before = dice.save();
  const result = play(dice);

  assertPlainJson(result);
  const given = new Set(objectsIn([world, move.args]));
  assert.ok(
    !objectsIn(result.events).some((part) => given.has(part)),
    'events share no object with the input',
  );
  assert.deepStrictEqual(
    play(rules.restoreDice(before)),
    result,
    'the same dice give the same result',
  );
  if (result.kind === 'refused')
    assert.deepStrictEqual(dice.save(), before, 'a refusal rolls nothing');
  for (const event of result.events ?? [])
    assert.match(rules.describeEvent(event), /^(?!.*(undefined|null|NaN|\[object| {2})).+\.$/);
  if (!move.args.includes('@dice')) return result;

  const byHand = rules.restoreDice(before);
  let answers: rules.RollAnswer[] = [];
  let step = rules.withAnswers(play, answers);
  for (; step.kind === 'needs-roll'; step = rules.withAnswers(play, answers)) {
    if (move.call !== 'roll')
      assert.ok(step.request.who && step.request.label, 'a request can prompt a player');
    const { faces } = rules.unwrap(rules.parseFaces(step.request, byHand(step.request).join(' ')));
    answers = JSON.parse(
      JSON.stringify([...answers, { key: step.key, faces: [...faces].reverse() }]),
    );
  }
  assert.deepStrictEqual(step.result, result, 'paused play agrees');
  const slow = rules.restoreDice(before);
  assert.deepStrictEqual(
    await rules.withAsyncDice(play, async (request) => slow(request)),
    result,
    'async play agrees',
  );
  return result;
}

/** Random play across the three games, under the laws, with a save and a load between steps. */
export async function randomPlay(
  seed: number,
  steps: number,
  watch: (move: Call, result: Result) => void = () => undefined,
) {
  const choose = chooser(seed);
  const dice = rules.seededDice(seed);
  let world = newWorld(rules);
  for (let step = 0; step < steps; step++) {
    const move = randomCall(world, choose);
    try {
      const result = await lawfully(world, move, dice);
      watch(move, result);
      if (result.events) world = saveAndLoad(world, worldAfter(world, result));
    } catch (cause) {
      throw new Error(`Seed ${seed}, step ${step}: ${JSON.stringify(move)}`, { cause });
    }
  }
}
