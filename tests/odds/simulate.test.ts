import { expect, it } from 'vitest';
import { odds, oddsAfter, roll, simulate, type Dice } from '../../src';
import { bad, expectError, thrownBy, times } from '../support/expect';

const best = (dice: Dice) => Math.max(...roll('2d4', dice).faces);

it('gives each outcome in order, with a margin that holds its true chance 95 times in 100', () => {
  const estimates = times(200, (seed) => simulate(best, { seed, margin: 0.05 }));
  expect(estimates[0]).toMatchObject({
    runs: 385,
    outcomes: [1, 2, 3, 4].map((value) => ({ value })),
  });
  const outcomes = estimates.flatMap((estimate) => estimate.outcomes);
  const covered = outcomes.filter(
    ({ value, probability, margin }) => Math.abs(probability - (2 * value - 1) / 16) <= margin,
  );
  expect(covered.length / outcomes.length).toBeGreaterThan(0.94);
  expect(covered.length).toBeLessThan(outcomes.length);
  expect(outcomes.every(({ margin }) => margin <= 0.05)).toBe(true);
});

it('is seeded, and merges results that are equal as JSON', () => {
  const play = (dice: Dice) => (roll('d2', dice).total > 1 ? { a: 1, b: 2 } : { b: 2, a: 1 });
  expect(simulate(play)).toMatchObject({
    runs: 9604,
    outcomes: [{ value: { a: 1, b: 2 }, probability: 1 }],
  });
  expect(simulate(best, { seed: 'a' })).toEqual(simulate(best, { seed: 'a' }));
  expect(simulate(best, { seed: 'a' })).not.toEqual(simulate(best));
});

it('is what odds and oddsAfter advise where they give up, and then answers', () => {
  const play = (dice: Dice) => roll('40d6', dice).total > 140;
  expect(thrownBy(() => odds(play)).message).toContain('simulate');
  const { message } = thrownBy(() => oddsAfter(false, 2, (_, dice) => play(dice)));
  expect([message.includes('simulate'), message.includes('oddsAfter')]).toEqual([true, false]);
  expect(simulate(play, { margin: 0.1 }).outcomes.map(({ value }) => value)).toEqual([false, true]);
});

it('refuses what would not end, or would not fit', () => {
  expectError(() => simulate(best, { margin: 0.0001 }), 'limit', 'options.margin');
  expectError(() => simulate(bad(null)), 'invalid', 'play');
  const endless = (dice: Dice) => {
    for (;;) roll('d6', dice);
  };
  expectError(() => simulate(endless), 'limit', 'play');
  expectError(
    () => simulate((dice) => `${roll('d1000000', dice).total}`.padEnd(50_000)),
    'limit',
    'outcome',
  );
});
