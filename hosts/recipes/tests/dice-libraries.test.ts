import { NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { roll } from 'hallowed-rules';
import { expect, it } from 'vitest';
import { pureRandDice } from '../pure-rand';
import { rpgDice } from '../rpg-dice-roller';

it('pure-rand repeats its rolls for a seed, and moves on between them', () => {
  const [dice, twin] = [pureRandDice(42), pureRandDice(42)];
  const first = roll('8d20', dice);
  expect(roll('8d20', twin)).toEqual(first);
  expect(roll('8d20', dice)).not.toEqual(first);
});

it.each([2, 6, 20])('the first d%i of one seed says nothing of the next seed’s', (sides) => {
  const [pairs, expected] = [sides * sides, 25];
  const firstRoll = (seed: number) => roll(`1d${sides}`, pureRandDice(seed)).total - 1;
  const counts = new Array<number>(pairs).fill(0);
  for (let seed = 0; seed < 2 * pairs * expected; seed += 2) {
    const pair = firstRoll(seed) * sides + firstRoll(seed + 1);
    counts[pair] = (counts[pair] ?? 0) + 1;
  }
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Five standard deviations above what independent rolls give.
  expect(chiSquare).toBeLessThan(pairs - 1 + 5 * Math.sqrt(2 * (pairs - 1)));
});

it('rpg-dice-roller supplies the dice', () => {
  const totalOn = (engine: unknown) => {
    NumberGenerator.generator.engine = engine;
    return roll('3d6+1d20', rpgDice).total;
  };
  expect([totalOn(NumberGenerator.engines.min), totalOn(NumberGenerator.engines.max)]).toEqual([
    4, 38,
  ]);
});
