import { expect, it } from 'vitest';
import {
  applyDamage,
  chanceOf,
  odds,
  roll,
  siegeOdds,
  unwrap,
  type Shrine,
  type ShrineSiege,
} from '../../../src';
import { bad, expectError, times } from '../../support/expect';
import { lowest } from '../../support/naive-odds';
import { active, built } from '../../support/shrines';

const hurt = unwrap(applyDamage(active(['blight']), { type: 'impact', amount: 20 })).shrine;

it.each<[string, Shrine, ShrineSiege]>([
  ['rounding down', active(['blight']), { type: 'lethal', damage: 'd6+14' }],
  [
    'rounding up',
    active(['blight'], { houseRules: { halfDamage: 'up' } }),
    { type: 'lethal', damage: 'd6+14' },
  ],
  [
    'exact halves',
    active(['blight'], { houseRules: { halfDamage: 'exact' } }),
    { type: 'lethal', damage: 'd6+14' },
  ],
  ['an opposing spell', active(['blight']), { type: 'spell', damage: '2d3+1', opposing: true }],
  [
    'a Feast nearby',
    active(['blight']),
    { type: 'impact', damage: 'd8', within: [active(['feast-of-blood'], { id: 'f' })] },
  ],
  ['earlier damage, and rolls below 0', hurt, { type: 'impact', damage: 'd8-3' }],
])('equals plain odds with %s', (_, start, { damage, ...hit }) => {
  const plain = (hits: number) =>
    odds((dice) => {
      let shrine = start;
      for (let dealt = 0; dealt < hits && shrine.status === 'active'; dealt++) {
        shrine = unwrap(
          applyDamage(shrine, { ...hit, amount: Math.max(0, roll(damage, dice).total) }),
        ).shrine;
      }
      return shrine.status;
    });
  expect(siegeOdds(start, { ...hit, damage }, 3)).toEqual(
    [1, 2, 3].map((hits) => chanceOf(plain(hits), (status) => status === 'inactive')),
  );
});

it('gives the closed form when any point of damage is enough', () => {
  const tottering = unwrap(applyDamage(hurt, { type: 'impact', amount: 4 })).shrine;
  expect(
    siegeOdds(tottering, { type: 'impact', damage: 'd6-5' }, 60).map(({ fraction }) => fraction),
  ).toEqual(
    times(60, (index) =>
      lowest(6n ** BigInt(index + 1) - 5n ** BigInt(index + 1), 6n ** BigInt(index + 1)),
    ),
  );
});

it('throws where the rule would refuse, and on bad input', () => {
  const siege = { type: 'impact', damage: 'd6' } as const;
  expectError(() => siegeOdds(built(['fear']), siege, 1), 'refused', 'result', 'not-active');
  expectError(() => siegeOdds(hurt, siege, 1001), 'invalid', 'hits');
  expectError(() => siegeOdds(hurt, { ...siege, opposing: true }, 1), 'conflict', 'siege.opposing');
  expectError(() => siegeOdds(hurt, { ...siege, damage: bad(3) }, 1), 'invalid', 'siege.damage');
  expectError(() => siegeOdds(hurt, siege, 9, { moves: 5 }), 'limit', 'limits.moves');
});
