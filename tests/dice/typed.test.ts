import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { bad, expectError, expectRefusal, noDice, watched } from '../support/expect';
import { fractions, naiveOdds } from '../support/naive-odds';
import { active, homebrew } from '../support/shrines';

const { formatDice, parseDice, parseFaces, roll, scriptedDice } = rules;

describe('dice as players type them', () => {
  it.each([
    ['4d6kh3', '4d6kh3', [1, 3, 5, 6], 14],
    ['4D6 K3', '4d6kh3', [1, 3, 5, 6], 14],
    ['4d6dl1', '4d6kh3', [1, 3, 5, 6], 14],
    ['4d6dh', '4d6kl3', [1, 3, 5, 6], 9],
    ['2d20kl1', '2d20kl1', [17, 4], 4],
    ['2d20kh + 1d4', '2d20kh1+1d4', [17, 4, 2], 19],
    ['2d6kh2', '2d6', [2, 3], 5],
    ['2d6dl0', '2d6', [2, 3], 5],
    ['2d6*2', '2d6*2', [2, 3], 10],
    ['1d4 × 10', '1d4*10', [3], 30],
    ['2d6 x 10 + 5', '2d6*10+5', [2, 3], 55],
    ['10 * 1d4', '1d4*10', [3], 30],
    ['1d6*1', '1d6', [3], 3],
    ['1d6 + 3*2', '1d6+6', [3], 9],
    ['20 - 3d4kl2*2', '-3d4kl2*2+20', [1, 2, 4], 14],
    ['1d8+3 [slashing]', '1d8+3', [5], 8],
    ['1d8[fire] * 2 [crit] + 1d4[cold]', '1d8*2+1d4', [5, 1], 11],
    ['2W6+1', '2d6+1', [2, 3], 6],
    ['w%', '1d100', [70], 70],
    ['２ｄ６＋１', '2d6+1', [2, 3], 6],
    ['４ｄ６ｋｈ３　＊２－１［火］', '4d6kh3*2-1', [1, 3, 5, 6], 27],
    ['d66', '1d66', [57], 57],
  ])('%s is %s', (typed, clean, faces, total) => {
    expect(formatDice(typed)).toBe(clean);
    expect(parseDice(clean)).toEqual(parseDice(typed));
    expect(roll(typed, scriptedDice(faces)).total).toBe(total);
    expect(roll(JSON.parse(JSON.stringify(parseDice(typed))), scriptedDice(faces)).total).toBe(
      total,
    );
  });

  it('asks for no dice where there are none', () => {
    expect(roll('0d10 + 5', noDice)).toEqual({ total: 5, faces: [] });
    expect(roll({ terms: [{ sign: 1, count: 0, sides: 10 }], modifier: 5 }, noDice).total).toBe(5);
  });

  it('gives a plain formula no new keys', () => {
    expect(parseDice('2d6+1')).toStrictEqual({
      terms: [{ sign: 1, count: 2, sides: 6 }],
      modifier: 1,
    });
  });

  it('reads the clean spelling of the longest formula', () => {
    const term = {
      sign: -1,
      count: 50,
      sides: 1e6,
      keep: 'lowest',
      kept: 49,
      multiplier: 1e6,
    } as const;
    const formula = { terms: new Array(20).fill(term), modifier: -1e6 };
    expect(parseDice(formatDice(formula))).toEqual(formula);
  });

  it.each([
    ['1d6!', 'explode'],
    ['1d6x', 'explode'],
    ['2d6r1', 'reroll'],
    ['adv', '2d20kh1'],
    ['dis', '2d20kl1'],
    ['1d20 advantage', '2d20kh1'],
    ['1d8 + MOD', 'the number in place of a name'],
    ['1d8 + DEX', 'the number in place of a name'],
    ['1d20+@mod', 'the number in place of a name'],
    ['1d8 slashing', 'square brackets'],
    ['(2d6+3)*2', '2d6*2+6'],
    ['1d6/2', 'divide'],
    ['4d6d1', 'dl1'],
    ['4dF', '4d3-8'],
    ['5d10>7', 'dc'],
    ['1d4 x 1,000', 'separators'],
    ['6x4d6', 'character 2'],
    ['4d6kh5', 'no more than are rolled'],
    ['4d6dl4', 'at least one die'],
    ['2d6*0', 'multiplier'],
    ['2d6*1d4', 'character 6'],
    ['1d8 [fire', '"]"'],
  ])('%s is an error that says what to write', (typed, advice) => {
    expectError(() => parseDice(typed), 'notation', 'notation', advice);
  });

  it('holds a formula given as an object to the same rules', () => {
    const withTerm = (more: object) => () =>
      formatDice(bad({ terms: [{ sign: 1, count: 4, sides: 6, ...more }], modifier: 0 }));
    for (const more of [{ keep: 'highest' }, { kept: 3 }, { keep: 'lowest', kept: 5 }])
      expectError(withTerm(more), 'invalid', 'formula.terms[0].kept');
    expect(withTerm({ keep: 'lowest', kept: 4, multiplier: 1 })()).toBe('4d6');
    expectError(() => parseDice('1d6*1000001'), 'limit', 'notation');
  });

  it('works in checks, homebrew, prompts and sentences', () => {
    const onFailure = { kind: 'damage', type: 'lethal', roll: '2W4 x 10 [fire]' } as const;
    const shrine = active([homebrew({ kind: 'test', reach: 'everyone', test: 'wits', onFailure })]);
    const dice = watched(scriptedDice([1, 3, 5, 6, 2, 4]));
    const checks = [{ check: { roll: '4d6dl1+1', dc: 16 } }];
    const { taken, events } = rules.takeTurn([shrine], { creature: 'orc', checks }, dice);
    expect(taken.lethal).toBe(60);
    expect(dice.requests.map((request) => rules.describeRequest(request))).toEqual([
      'orc: roll 4d6 for the wits test against Brew (the highest 3 count, bonus +1, target 16).',
      'orc: roll 2d4 for lethal damage from Brew (times 10).',
    ]);
    const told = events.map((event) => rules.describeEvent(event)).join(' ');
    expect(told).toContain('(4d6kh3+1: [1] 3 + 5 + 6 + 1 = 15)');
    expect(told).toContain('(2d4*10: (2 + 4) × 10 = 60)');
  });

  it('pauses under another key for each way of keeping', () => {
    const keys = ['4d6', '4d6kh3', '4d6kh2', '4d6kl3', '4d6*2'].map(
      (formula) => Object(rules.withAnswers((dice) => roll(formula, dice), [])).key,
    );
    expect(new Set(keys).size).toBe(5);
  });
});

describe('the odds of kept and multiplied dice', () => {
  it('agree with every sequence of faces', () => {
    const term = fc
      .tuple(
        fc.constantFrom('+', '-'),
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: 4 }),
        fc.constantFrom('', 'kh', 'kl'),
        fc.nat(3),
        fc.constantFrom('', '*2', '*10'),
      )
      .map(
        ([sign, count, sides, keep, kept, times]) =>
          `${sign}${count}d${sides}${keep && keep + (1 + (kept % count))}${times}`,
      );
    fc.assert(
      fc.property(term, fc.constantFrom('', '+3', '-1d3', '+2d2kh1*3'), (first, second) => {
        const formula = first + second;
        expect(fractions(rules.rollOdds(formula))).toEqual(
          naiveOdds((dice) => roll(formula, dice).total),
        );
      }),
      { numRuns: 150 },
    );
  });

  it('come for a pool with far too many handfuls to count', () => {
    const { total, outcomes } = rules.rollOdds('20d12kh7');
    expect(outcomes.map(({ value }) => value)).toEqual(
      Array.from({ length: 78 }, (_, index) => 7 + index),
    );
    expect(outcomes.reduce((sum, { ways }) => sum + ways, 0n)).toBe(total);
    // Twenty ones; and nineteen ones with a two in any of twenty places.
    expect(outcomes.slice(0, 2).map(({ ways }) => ways)).toEqual([1n, 20n]);
  });

  it('are refused when they would take too long', () => {
    expectError(() => rules.rollOdds('1000d100kh500'), 'limit', 'limits.moves');
    expectError(() => rules.rollOdds('1d1000*1000+1d1000'), 'limit', 'limits.outcomes');
  });
});

describe('faces as players type them', () => {
  const d100 = { count: 1, sides: 100, purpose: 'p' };
  const pair = { count: 2, sides: 20, purpose: 'p', bonus: 3 };

  it.each([
    [d100, '60 0', [60]],
    [d100, '60 5', [65]],
    [d100, '5, 60', [65]],
    [d100, '00 5', [5]],
    [d100, '00 0', [100]],
    [{ ...d100, count: 2 }, '60 5', [5, 60]],
    [{ ...d100, count: 2 }, '60 5 10 0', [10, 65]],
    [pair, '１４，３', [3, 14]],
    [pair, '14 und 3', [3, 14]],
    [pair, '14+4', [4, 14]],
    [pair, '14 3', [3, 14]],
  ])('%o reads %j', (request, typed, faces) => {
    expect(parseFaces(request, typed)).toEqual({ kind: 'parsed', faces });
  });

  it.each(['6 5', '60 10', '61 5'])('does not guess which of %j is the tens die', (typed) => {
    expectRefusal(parseFaces(d100, typed), 'too-many-faces');
  });

  it.each(['14+3', '14 + 3 ', '１４＋３'])('asks whether the end of %j is the bonus', (typed) => {
    expect(parseFaces(pair, typed)).toMatchObject({
      code: 'maybe-bonus',
      message: expect.stringContaining('Is the 3 your bonus?'),
    });
  });
});
