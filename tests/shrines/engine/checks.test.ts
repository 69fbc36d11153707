import { describe, expect, it } from 'vitest';
import { describeRequest, takeTurn, type ShrineTestCheck } from '../../../src';
import { expectError, noDice, watched } from '../../support/expect';
import { active, homebrew, ones } from '../../support/shrines';

const shrines = [active(['fear', 'berserkers-soul'])];
const [pass, fail] = [{ passed: true }, { passed: false }];
const turn = (checks: ShrineTestCheck[], dice = noDice) =>
  takeTurn(shrines, { creature: 'orc', checks }, dice);

it('the most specific check serves, wherever it is listed', () => {
  const checks = [
    { check: pass },
    { test: 'courage', check: pass },
    { test: 'courage', effect: 'fear', check: fail },
  ];
  expect([turn(checks).conditions, turn([...checks].reverse()).conditions]).toEqual([
    ['feared'],
    ['feared'],
  ]);
});

it('S16: a total that was rolled serves one test', () => {
  const total = (rolled: number) => ({ test: 'courage', check: { total: rolled, dc: 12 } });
  expect(turn([total(15), total(9)]).conditions).toEqual(['frenzy']);
  expectError(
    () => turn([total(9)]),
    'invalid',
    'input.checks',
    "Berserker's soul; a total serves one",
  );
  expectError(() => turn([]), 'invalid', 'input.checks', 'courage test of Fear');
});

it('a near miss is an error, where a spare check is not', () => {
  expectError(
    () => turn([{ test: 'corage', check: pass }, { check: fail }]),
    'unknown-id',
    'input.checks[0].test',
    '"courage"',
  );
  expectError(
    () => turn([{ check: fail }, { effect: 'feer', check: pass }]),
    'unknown-id',
    'input.checks[1].effect',
    '"fear"',
  );
  expect(turn([{ test: 'dodge', check: fail }, { check: pass }]).conditions).toEqual([]);
  expect(
    turn([
      { test: 'forage', check: fail },
      { test: 'Courage', check: pass },
    ]).conditions,
  ).toEqual([]);
});

it('a bare bonus is no roll', () => {
  expectError(
    () => turn([{ check: { roll: '+5', dc: 10 } }]),
    'invalid',
    'input.checks[0].check.roll',
    '1d20+5',
  );
});

it('each prompt of a long formula says what it is part of', () => {
  const prompts = (roll: string, advantage: number) => {
    const dice = watched(ones);
    turn([{ effect: 'fear', check: { roll, dc: 15, advantage } }, { check: pass }], dice);
    return dice.requests.map((request) => describeRequest(request).replace(/ for .*Fear/, ''));
  };
  expect(prompts('d20-d4+3', 0)).toEqual([
    'orc: roll 1d20, as part of 1d20-1d4+3 (target 15).',
    'orc: roll 1d4, as part of 1d20-1d4+3 (target 15).',
  ]);
  expect(prompts('20-d4', 0)).toEqual(['orc: roll 1d4, as part of -1d4+20 (target 15).']);
  expect(prompts('2d6+1', 1)).toEqual([
    'orc: roll 2d6, roll 1 of 2 (bonus +1, target 15).',
    'orc: roll 2d6, roll 2 of 2 (bonus +1, target 15).',
  ]);
});

it('a check that names its shrine is more specific than one that does not', () => {
  expect(turn([{ check: fail }, { shrine: 's', check: pass }]).conditions).toEqual([]);
});

describe('a check for another test', () => {
  /** The path of the error in a turn with these tests due, and checks for those named. */
  function slip(due: string[], named: (string | undefined)[]) {
    const onFailure = { kind: 'condition', condition: 'prone' } as const;
    const tests = due.map(
      (test) => ({ kind: 'test', reach: 'everyone', test, onFailure }) as const,
    );
    const checks = named.map((test) => ({ test, check: pass }));
    try {
      takeTurn([active([homebrew(...tests)])], { creature: 'orc', checks }, noDice);
      return undefined;
    } catch (error) {
      return Object(error).path;
    }
  }

  it.each([
    ['wit', 'wiz', false],
    ['luck', 'lick', true],
    ['dodge', 'dunge', false],
    ['reflex', 'raflax', true],
  ])('beside a fallback: for %s, %s is a slip: %s', (due, typed, isSlip) => {
    expect(slip([due], [typed, undefined])).toBe(isSlip ? 'input.checks[0].test' : undefined);
  });

  it('with no fallback is a slip if it is at all near', () => {
    expect(slip(['dodge'], ['lodge'])).toBe('input.checks[0].test');
    expect(slip(['dodge'], ['swim'])).toBe('input.checks');
  });

  it('is no slip if that test is due too, or if the near one has its own check', () => {
    expect(slip(['luck', 'lick'], ['lick', undefined])).toBeUndefined();
    expect(slip(['luck'], ['lick', 'luck'])).toBeUndefined();
  });
});
