import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as rules from '../../../src';
import { bad, expectError } from '../../support/expect';

const TABLE = [
  [
    'candle table, skull pile, boulder ring, little straw doll, figure in wood',
    '1 hour',
    0,
    1,
    'cp',
    '1 turn',
    25,
    'turn',
  ],
  ['altar, reliquary, sacred statue', 'hour', 0, 1, 'st', 'turn', 50, 'minute'],
  [
    'niche cut in rock, large statue of stone, huge beast of straw',
    'day',
    1,
    10,
    'st',
    'minute',
    100,
    'hour',
  ],
  ['mausoleum, chapel', 'week', 2, 10, 'GK', 'hour', 200, 'day'],
  ['ring of menhirs', 'month', 5, 100, 'GK', 'day', 400, 'week'],
  ['statue cut from a mountain, monument', 'year', 'campaign', 1000, 'GK', 'week', 800, 'month'],
] as const;

const time = (cell: string) =>
  cell.startsWith('1 ')
    ? { kind: 'exact', amount: 1, unit: cell.slice(2) }
    : { kind: 'vague', unit: cell };

function expectRow(level: number) {
  const [forms, build, endeavours, amount, coin, activation, threshold, destruction] =
    TABLE[Math.min(level, 6) - 1] ?? expect.unreachable();
  expect(rules.typicalShrineForms(level)).toEqual(forms.split(', '));
  expect(rules.buildTime(level)).toEqual({ ...time(build), endeavours });
  expect(rules.buildCost(level)).toEqual({ amount, coin, orMore: level >= 6 });
  expect(rules.activationTime(level)).toEqual(time(activation));
  expect(rules.deactivationThreshold(level)).toBe(threshold);
  expect(rules.destructionTime(level)).toEqual(time(destruction));
}

it.each([1, 2, 3, 4, 5, 6])(
  'S4: level %i has its row, with vague times and coins as given',
  expectRow,
);

it('S1: every higher level uses the last row', () => {
  fc.assert(fc.property(fc.integer({ min: 7, max: 1_000_000 }), expectRow), { numRuns: 30 });
});

it('gives the duration for each boost', () => {
  expect([0, 1, 2, 3, 4].map(rules.shrineDuration)).toEqual(
    ['1 day', '1 week', '1 month', 'year', 'century'].map(time),
  );
  expectError(() => rules.shrineDuration(5), 'invalid', 'durationBoost');
});

it.each([0, 1.5, NaN, '3'])('has no level %o', (level) => {
  expectError(() => rules.activationTime(bad(level)), 'invalid', 'level');
});

it('hands out copies of its rows', () => {
  Object.assign(rules.buildCost(1), { amount: 9 });
  expectRow(1);
});

it('formats times and costs', () => {
  const times = [
    rules.buildTime(1),
    rules.buildTime(3),
    rules.buildTime(5),
    rules.buildTime(6),
    rules.shrineDuration(4),
    { kind: 'exact', amount: 2, unit: 'century' } as const,
  ];
  expect(times.map(rules.formatShrineTime)).toEqual([
    '1 hour',
    'days (1 endeavour)',
    'months (5 endeavours)',
    'years (a whole campaign)',
    'centuries',
    '2 centuries',
  ]);
  const costs = [
    rules.buildCost(1),
    rules.buildCost(2),
    rules.buildCost(6),
    { amount: 0.0125, coin: 'GK', orMore: false } as const,
  ];
  expect(costs.map(rules.formatShrineCost)).toEqual([
    '1 cp',
    '1 st',
    '1,000 GK or more',
    '0.0125 GK',
  ]);
  expectError(() => rules.formatShrineTime(bad({ kind: 'soon' })), 'invalid', 'time.kind');
  expectError(() => rules.formatShrineTime(bad(null)), 'invalid', 'time');
  expectError(
    () => rules.formatShrineCost({ ...rules.buildCost(1), amount: Infinity }),
    'invalid',
    'cost.amount',
  );
});

it.each([
  [{ amount: 0.5, coin: 'cp', level: 1 }, '1 cp less 50%'],
  [{ amount: 0.5, coin: 'st', level: 1 }, '0.5 st'],
  [{ amount: 1.5, coin: 'cp', level: 1 }, '1.5 cp'],
] as const)('S4: a cost of %j is told as a discount only if it is one', (cost, words) => {
  expect(rules.formatShrineCost({ ...cost, orMore: false })).toBe(words);
});
