import { describe, expect, it } from 'vitest';
import {
  diceFromRandom,
  restoreDice,
  roll,
  scriptedDice,
  seededDice,
  type Dice,
} from '../../../src';
import { bad, expectError, times, viaJson } from '../../support/expect';

const ask = (dice: Dice, count: number, sides: number) => dice({ count, sides, purpose: 'test' });
const singles = (dice: Dice, length: number, sides: number) =>
  times(length, () => ask(dice, 1, sides)[0] ?? 0);
const from = (...state: number[]) => restoreDice({ algorithm: 'xoshiro128**', state });

function chiSquared(faces: number[], sides: number) {
  const seen = new Array(sides).fill(0);
  for (const face of faces) seen[face - 1]++;
  const even = faces.length / sides;
  return seen.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

/** The 99.9th percentile of chi-squared with 19 degrees of freedom. */
const UNEVEN_D20 = 43.82;

describe('seededDice', () => {
  it("follows xoshiro128**'s reference output", () => {
    const words = [
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ];
    expect(singles(from(1, 2, 3, 4), 10, 2 ** 19)).toEqual(
      words.map((word) => Math.floor(word / 2 ** 13) + 1),
    );
  });

  it('draws again exactly on the values that would favour a face', () => {
    // The first word is rotl(5b, 7) × 9, which can be solved for b.
    const giving = (bits: number) => {
      const rotated = Math.imul(bits * 2, 0x38e38e39);
      return from(1, Math.imul((rotated >>> 7) | (rotated << 25), 0xcccccccd) >>> 0, 3, 4);
    };
    const draws = (bits: number) => {
      const [dice, once] = [giving(bits), giving(bits)];
      ask(dice, 1, 3);
      ask(once, 1, 2);
      return `${dice.save().state}` === `${once.save().state}` ? 1 : 2;
    };
    // 2³¹ mod 3 is 2, so the values whose triples leave 0 or 1 are surplus, and that leaving 2 is not.
    expect([0, 715_827_883, 1_431_655_766, 1].map(draws)).toEqual([2, 2, 1, 1]);
  });

  it('gives the pinned rolls, which no release may change', () => {
    expect(singles(seededDice('hallowed'), 12, 20)).toEqual([
      4, 10, 15, 8, 8, 18, 4, 4, 12, 13, 5, 2,
    ]);
    expect(seededDice('').save().state).toEqual([3879180132, 809349559, 1326558764, 2031612550]);
  });

  it('is even within a stream, and across the first rolls of neighbouring seeds', () => {
    expect(chiSquared(singles(seededDice('even'), 20_000, 20), 20)).toBeLessThan(UNEVEN_D20);
    const first = times(4000, (seed) => ask(seededDice(seed), 1, 20)[0] ?? 0);
    expect(chiSquared(first, 20)).toBeLessThan(UNEVEN_D20);
    const steps = first.slice(1).map((face, index) => ((face - (first[index] ?? 0) + 20) % 20) + 1);
    expect(chiSquared(steps, 20)).toBeLessThan(UNEVEN_D20);
  });

  it('hashes the whole seed, with 42 equal to "42"', () => {
    const seeds = ['a', 'aa', 'a\0', 'ab', 'ba', `${'x'.repeat(500)}1`, `${'x'.repeat(500)}2`];
    expect(new Set(seeds.map((seed) => `${seededDice(seed).save().state}`)).size).toBe(
      seeds.length,
    );
    expect(seededDice(42).save()).toEqual(seededDice('42').save());
    for (const seed of [NaN, undefined, {}])
      expectError(() => seededDice(bad(seed)), 'invalid', 'seed');
  });

  it.each([1, 5, 40, 41, 1000])(
    'gives a group of %i as that many single rolls, sorted',
    (count) => {
      expect(ask(seededDice(1), count, 100)).toEqual(
        singles(seededDice(1), count, 100).sort((a, b) => a - b),
      );
    },
  );

  it('carries on from a save', () => {
    const dice = seededDice('save');
    roll('7d8', dice);
    const saved = viaJson(dice.save());
    expect(saved.algorithm).toBe('xoshiro128**');
    expect(singles(restoreDice(saved), 9, 20)).toEqual(singles(dice, 9, 20));
  });

  it('turns down a damaged save', () => {
    expectError(() => from(0, 0, 0, 0), 'invalid', 'saved.state', 'zeros');
    expectError(() => from(1, 2, 3), 'invalid', 'saved.state');
    expectError(() => from(1, 2, 3, 2 ** 32), 'invalid', 'saved.state[3]');
    expectError(
      () => restoreDice(bad({ algorithm: 'mt', state: [1, 2, 3, 4] })),
      'invalid',
      'saved.algorithm',
    );
    expect(from(0, 0, 0, 2 ** 32 - 1).save().state).toEqual([0, 0, 0, 2 ** 32 - 1]);
  });
});

describe('diceFromRandom', () => {
  const feeding = (...values: number[]) => diceFromRandom(() => values.shift() ?? NaN);

  it('maps [0, 1) onto the faces in order', () => {
    expect(ask(feeding(0.99, 0, 0.17, 0.16, 0.5), 5, 6)).toEqual([1, 1, 2, 4, 6]);
  });

  it('draws again on the ragged top, but not for ever', () => {
    const top = 1 - 2 ** -32;
    expect(ask(feeding(top, 0), 1, 6)).toEqual([1]);
    expect(ask(feeding(...times(100, () => top)), 1, 6)).toEqual([6]);
  });

  it.each([1, -0.1, NaN, 123456789, '0.5'])('names a generator that gives %o', (value) => {
    expectError(() => ask(feeding(bad(value)), 1, 6), 'bad-dice', 'random', String(value));
  });

  it('wants a function', () => {
    expectError(() => diceFromRandom(bad(0.5)), 'invalid', 'random');
  });
});

describe('scriptedDice', () => {
  it('shows its faces in order, and then throws', () => {
    const dice = scriptedDice([6, 3, 2]);
    expect(ask(dice, 2, 6)).toEqual([3, 6]);
    expectError(() => ask(dice, 2, 6), 'bad-dice', 'faces', 'ran out', '1 of 3');
    expect(ask(dice, 1, 6)).toEqual([2]);
  });

  it('checks its faces against the die', () => {
    expectError(() => ask(scriptedDice([7]), 1, 6), 'bad-dice', 'faces', '7');
    expectError(() => scriptedDice([0]), 'invalid', 'faces[0]');
    expectError(() => scriptedDice(bad('1 2')), 'invalid', 'faces');
  });
});

it.each([seededDice(1), diceFromRandom(() => 0), scriptedDice([1])])(
  'our dice check each request (%#)',
  (dice) => {
    expectError(() => ask(dice, 1001, 6), 'invalid', 'request.count');
    expectError(() => ask(dice, 1, 0), 'invalid', 'request.sides');
    expectError(() => dice(bad(undefined)), 'invalid', 'request');
  },
);
