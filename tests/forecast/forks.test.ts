import { expect, it } from 'vitest';
import { parseDice } from '../../src';
import { openDistributions } from '../../src/forecast/memo/distributions';

import { Meter } from '../../src/forecast/memo/meter';

const atLeast = (dc: number) => (total: number) => total >= dc;

function opened() {
  const meter = new Meter();
  const distributions = openDistributions(meter);
  const distributionOf = (notation: string, advantage = 0, dc?: number) =>
    distributions(parseDice(notation), advantage, dc === undefined ? undefined : atLeast(dc));
  const workOf = (...roll: Parameters<typeof distributionOf>) => {
    meter.work = 0;
    distributionOf(...roll);
    return meter.work;
  };
  return { distributionOf, workOf };
}

it.each<[string, number, number | undefined, number[], bigint[], bigint]>([
  ['2d2', 0, undefined, [2, 3, 4], [1n, 2n, 1n], 4n],
  ['1d3', 1, undefined, [1, 2, 3], [1n, 3n, 5n], 9n],
  ['1d3', -1, undefined, [3, 2, 1], [1n, 3n, 5n], 9n],
  ['1d20', 0, 16, [1, 16], [3n, 1n], 4n],
  ['1d20', 2, 16, [1, 16], [27n, 37n], 64n],
  ['1d20', 0, 1, [1], [1n], 1n],
  ['1d20', 0, 21, [1], [1n], 1n],
])(
  '%s with advantage %i against %s distributions into %j',
  (notation, advantage, dc, totals, ways, total) => {
    expect(opened().distributionOf(notation, advantage, dc)).toMatchObject({ totals, ways, total });
  },
);

it('a distribution is shared by the rolls that fall alike, and by no other', () => {
  const { distributionOf } = opened();
  const distributions = [
    distributionOf('1d4*10', 0, 25),
    distributionOf('1d4*10', 0, 30),
    distributionOf('1d4*10', 0, 31),
    distributionOf('1d4*10', 1, 30),
    distributionOf('1d4*10'),
  ];
  expect(distributions.map((distribution) => distributions.indexOf(distribution))).toEqual([
    0, 0, 2, 3, 4,
  ]);
});

it('the odds of a formula are paid for once, by its outcomes and the size of their counts', () => {
  const { workOf } = opened();
  const first = workOf('1d1000');
  expect([first > 1000, workOf('1d1000') < first / 1000]).toEqual([true, true]);
  // 2,501 outcomes, with counts of some 1,300 bits.
  expect(opened().workOf('500d6')).toBeGreaterThan(5 * first);
  expect(workOf('1d1000', 9)).toBeGreaterThan(10 * first);
});

it('a test pays for grading its totals every time', () => {
  const { workOf } = opened();
  const again = (dc?: number) => (workOf('1d1000', 0, dc), workOf('1d1000', 0, dc));
  expect(again(501) - again()).toBe(1000);
});
