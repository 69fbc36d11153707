import { expect, it } from 'vitest';
import {
  chanceOf,
  curseOdds,
  odds,
  oddsAfter,
  stirCurse,
  type Adventurer,
  type CurseExposure,
  type Dice,
} from '../../../src';
import { ada, afterFailing, rot, wolf } from '../../support/curses';
import { expectError, times } from '../../support/expect';
import { lowest } from '../../support/naive-odds';

const bite: CurseExposure = { curse: wolf, source: 'being', bonus: 3 };
const isLost = ({ status }: Adventurer) => status === 'lost';
const stepping = (input: CurseExposure) => (state: Adventurer, dice: Dice) => {
  const result = stirCurse(state, input, dice);
  return result.kind === 'refused' ? state : result.adventurer;
};

it('equals plain odds of two Stirs', () => {
  const start = afterFailing(ada(), wolf);
  const step = stepping(bite);
  expect(curseOdds(start, bite, 2)[1]).toEqual(
    chanceOf(
      odds((dice) => isLost(step(step(start, dice), dice))),
      Boolean,
    ),
  );
});

it.each<[string, Adventurer, Partial<CurseExposure>]>([
  ['Advantage', ada({}, { slots: 3 }), { advantage: 1 }],
  [
    'Disadvantage, where only a 20 holds',
    afterFailing(ada({ burden: 40 }), wolf),
    { advantage: -1 },
  ],
  [
    'a new Curse that replaces, where only a 1 fails',
    ada({}, { takeover: 'replace' }),
    { curse: rot, bonus: 40, spreadTo: [1] },
  ],
  ['four slots and a lower Difficulty', ada({}, { slots: 4, baseDifficulty: 7 }), {}],
])('equals oddsAfter with %s', (_, start, extras) => {
  const input = { ...bite, ...extras };
  expect(curseOdds(start, input, 5)[4]).toEqual(
    chanceOf(oddsAfter(start, 5, stepping(input)), isLost),
  );
});

it('gives the binomial tail for 200 Stirs', () => {
  // Each Stir fails on 2 in 5, and the third failure loses the character.
  const tail = (n: bigint) =>
    lowest(
      5n ** n -
        3n ** n -
        n * 2n * 3n ** (n - 1n) -
        (n > 1n ? n * (n - 1n) * 2n * 3n ** (n - 2n) : 0n),
      5n ** n,
    );
  expect(
    curseOdds(ada(), { ...bite, spreadTo: 'ask' }, 200).map(({ fraction }) => fraction),
  ).toEqual(times(200, (index) => tail(BigInt(index + 1))));
});

it('checks its input as stirCurse does', () => {
  expectError(() => curseOdds(ada(), bite, -1), 'invalid', 'stirs');
  expectError(() => curseOdds(ada(), { ...bite, curse: 'rot' }, 1), 'unknown-id', 'input.curse');
  expectError(
    () => curseOdds(ada(), { ...bite, spreadTo: [5] }, 1),
    'invalid',
    'input.spreadTo[0]',
  );
});
