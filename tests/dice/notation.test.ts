import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatDice, parseDice, roll, scriptedDice, seededDice } from '../../src';
import { bad, expectError, noDice, times, viaJson, watched } from '../support/expect';

describe('notation', () => {
  it.each([
    ['1D20+4', '1d20+4'],
    ['d20', '1d20'],
    [' 2d6 + 3 ', '2d6+3'],
    ['\u00a02d6\u00a0+\u202f3\u200b\t', '2d6+3'],
    ['1d6\u22121', '1d6-1'],
    ['1d6\u20131', '1d6-1'],
    ['1d6\u20101', '1d6-1'],
    ['1d6\u20151', '1d6-1'],
    ['1d6 + -1', '1d6-1'],
    ['1d6 - -1', '1d6+1'],
    ['1d6 - +1', '1d6-1'],
    ['1d20+1d4-2', '1d20+1d4-2'],
    ['3 - d4 + 9', '-1d4+12'],
    ['2 d 8', '2d8'],
    ['5', '5'],
    ['-5', '-5'],
    ['-0', '0'],
    ['d%', '1d100'],
    ['2D%+1', '2d100+1'],
    ['1000d1000000+1000000', '1000d1000000+1000000'],
  ])('reads %j as %s', (typed, clean) => {
    expect(formatDice(typed)).toBe(clean);
    expect(parseDice(typed)).toStrictEqual(viaJson(parseDice(clean)));
  });

  it('gives terms and a modifier', () => {
    expect(parseDice('4d6-1d4+2')).toEqual({
      terms: [
        { sign: 1, count: 4, sides: 6 },
        { sign: -1, count: 1, sides: 4 },
      ],
      modifier: 2,
    });
  });

  it.each([
    ['4d6!', 'character 4 of "4d6!", found "!"'],
    ['2d6+', 'character 5 of "2d6+", found the end'],
    ['1d0', 'character 3'],
    ['1d', 'character 3'],
    ['1.5d6', 'character 2'],
    ['', 'character 1'],
    ['2d6 3', 'character 5'],
    ['1 2d6', 'character 3'],
    ['--1', 'character 2'],
    ['1d6²', 'character 4'],
    ['1d6:', 'character 4'],
    ['1d6/2', 'character 4'],
    ['1d6\u20161', 'character 4'],
    ['1d6\0', 'character 4'],
  ])('points at the fault in %j', (typed, place) => {
    expectError(() => parseDice(typed), 'notation', 'notation', place);
  });

  it.each([
    ['9999999d999999999', '1000000 sides'],
    ['1001d6', '1000 dice'],
    ['600d6+401d4', '1000 dice'],
    ['1000001-5', 'modifier'],
    ['-1000000-1', 'modifier'],
    [times(21, () => 'd4').join('+'), '20 groups'],
    ['1'.padEnd(201), '200 characters'],
  ])('names the limit that %s passes', (typed, limit) => {
    expectError(() => parseDice(typed), 'limit', 'notation', limit);
  });

  it('reads up to its limits', () => {
    expect(
      parseDice(
        times(20, () => 'd4')
          .join('+')
          .padEnd(200),
      ).terms,
    ).toHaveLength(20);
  });

  it('checks a formula made by hand', () => {
    const term = { sign: 1, count: 500, sides: 6 } as const;
    expect(formatDice({ terms: [term, { ...term, sign: -1 }], modifier: 0 })).toBe('500d6-500d6');
    expectError(
      () => formatDice({ terms: [term, { ...term, count: 501 }], modifier: 0 }),
      'limit',
      'formula',
    );
    expectError(
      () => roll({ terms: [{ ...term, sign: bad(2) }], modifier: 0 }, noDice),
      'invalid',
      'formula.terms[0].sign',
    );
    expectError(() => roll(bad(null), noDice), 'invalid', 'formula', '2d6+3');
    expectError(() => parseDice(bad(parseDice('d6'))), 'invalid', 'notation');
  });

  it('freezes what it parsed, so that it stays as checked', () => {
    const formula = parseDice('2d6');
    expect([formula, formula.terms, formula.terms[0]].every(Object.isFrozen)).toBe(true);
  });
});

describe('roll', () => {
  it('asks for each group, and sorts within it', () => {
    const dice = watched(scriptedDice([6, 2, 3]));
    expect(roll('2d6-1d4+1', dice)).toEqual({ total: 6, faces: [2, 6, 3] });
    expect(dice.requests).toEqual([
      { count: 2, sides: 6, purpose: 'roll' },
      { count: 1, sides: 4, purpose: 'roll' },
    ]);
  });

  it('rolls a lone group, added or taken away, and a bare number', () => {
    const dice = watched(scriptedDice([5, 2, 3]));
    expect(roll(parseDice('2d6+1'), dice)).toEqual({ total: 8, faces: [2, 5] });
    expect(roll('-d4', dice)).toEqual({ total: -3, faces: [3] });
    expect(dice.requests[0]).toEqual({ count: 2, sides: 6, purpose: 'roll' });
    expect(roll('5', noDice)).toEqual({ total: 5, faces: [] });
    expectError(() => roll('5', bad(42)), 'invalid', 'dice', 'seededDice');
  });

  it('totals the signed faces and the modifier', () => {
    const term = fc.record({
      sign: fc.constantFrom(1, -1),
      count: fc.integer({ min: 1, max: 60 }),
      sides: fc.integer({ min: 1, max: 100 }),
    });
    fc.assert(
      fc.property(
        fc.array(term, { maxLength: 4 }),
        fc.integer({ min: -9, max: 9 }),
        (terms, modifier) => {
          const { total, faces } = roll(formatDice({ terms, modifier }), seededDice(modifier));
          const left = [...faces];
          let sum = modifier;
          for (const { sign, count, sides } of terms) {
            const group = left.splice(0, count);
            expect(group).toEqual(
              group.filter((face) => face >= 1 && face <= sides).sort((a, b) => a - b),
            );
            for (const face of group) sum += sign * face;
          }
          expect([total, left]).toEqual([sum, []]);
        },
      ),
    );
  });

  it.each([
    [[7, 1]],
    [[0, 1]],
    [[1.5, 1]],
    [[NaN, 1]],
    [['3', 1]],
    [[3n, 1]],
    [[1]],
    [[1, 2, 3]],
    ['12'],
    [undefined],
  ])('turns down %o from a host', (faces) => {
    expectError(() => roll('2d6', () => bad(faces)), 'bad-dice', 'dice', 'd6');
  });

  it('points async dice to withAsyncDice', () => {
    expectError(
      () =>
        roll(
          'd6',
          bad(async () => [1]),
        ),
      'bad-dice',
      'dice',
      'withAsyncDice',
    );
  });

  it("sorts a copy, never the host's own list", () => {
    expect(roll('3d20', () => Object.freeze([10, 9, 20])).faces).toEqual([9, 10, 20]);
  });
});
