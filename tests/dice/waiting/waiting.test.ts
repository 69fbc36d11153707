import { describe, expect, it } from 'vitest';
import {
  describeRequest,
  parseFaces,
  roll,
  withAnswers,
  withAsyncDice,
  type Dice,
  type RollAnswer,
  type RollRequest,
} from '../../../src';
import { bad, expectError, expectRefusal, thrownBy, times, viaJson } from '../../support/expect';

const twice = (dice: Dice) => [roll('2d6', dice).total, roll('d20', dice).total];

function keyDue(play: (dice: Dice) => unknown, answers: RollAnswer[] = [], scope?: string) {
  const step = withAnswers(play, answers, scope ? { scope } : {});
  return step.kind === 'needs-roll' ? step.key : expect.unreachable();
}

describe('withAnswers', () => {
  const first = () => ({ key: keyDue(twice), faces: [5, 2] });
  const second = () => ({ key: keyDue(twice, [first()]), faces: [17] });

  it('asks for each roll in turn, from answers stored as JSON', () => {
    expect(withAnswers(twice, [])).toEqual({
      kind: 'needs-roll',
      key: '0-qe3van16bxpso',
      request: { count: 2, sides: 6, purpose: 'roll' },
    });
    expect(second().key).toBe('1-1t843x43cpswu');
    expect(withAnswers(twice, viaJson([first(), second()]))).toEqual({
      kind: 'done',
      result: [7, 17],
    });
  });

  it('turns down doubled, stale and surplus answers', () => {
    expectError(
      () => withAnswers(twice, [first(), first()]),
      'bad-answer',
      'answers[1].key',
      'already answered',
    );
    expectError(() => withAnswers(twice, [second()]), 'bad-answer', 'answers[0].key', 'stale');
    expectError(
      () => withAnswers(twice, [{ ...first(), faces: [1, 1] }, second()]),
      'bad-answer',
      'answers[1].key',
      'stale',
    );
    expectError(
      () => withAnswers(twice, [first(), second(), second()]),
      'bad-answer',
      'answers[2]',
      'surplus',
    );
    const thrice = (dice: Dice) => [twice(dice), roll('d4', dice)];
    expectError(
      () => withAnswers(thrice, [first(), second(), first()]),
      'bad-answer',
      'answers[2].key',
      'already answered',
    );
  });

  it('checks faces as it does rolled ones', () => {
    expectError(
      () => withAnswers(twice, [{ ...first(), faces: [7, 1] }]),
      'bad-dice',
      'answers[0].faces',
      '7',
    );
  });

  it('keys a request by all that it says, and by the scope', () => {
    const base: RollRequest = { count: 2, sides: 20, purpose: 'p' };
    const keyOf = (change: Partial<RollRequest>, scope?: string) =>
      keyDue((dice) => dice({ ...base, ...change }), [], scope);
    const changes = [
      {},
      { count: 1 },
      { sides: 6 },
      { purpose: 'q' },
      { who: 'a' },
      { label: 'l' },
      { dc: -1 },
      { bonus: -1 },
      { keep: 'lowest' },
      { keep: 'highest' },
    ] as const;
    expect(new Set([...changes.map((change) => keyOf(change)), keyOf({}, 'move 2')]).size).toBe(
      changes.length + 1,
    );
    expect(keyDue((dice) => dice({ purpose: 'p', sides: 20, count: 2 }))).toBe(keyOf({}));
  });

  it('cannot be fooled by a callback that catches', () => {
    const attempt = (call: () => unknown) => {
      try {
        return call();
      } catch {
        return 'faked';
      }
    };
    const sly = (dice: Dice) => [attempt(() => roll('2d6', dice)), attempt(() => roll('d4', dice))];
    expect(keyDue(sly)).toBe(first().key);
    expectError(() => withAnswers(sly, [second()]), 'bad-answer', 'answers[0].key');
    expect(keyDue((dice) => (sly(dice), expect.unreachable()))).toBe(first().key);
  });

  it('turns down async callbacks, kept dice and bad arguments', () => {
    expectError(
      () => withAnswers(async (dice) => twice(dice), []),
      'bad-callback',
      'play',
      'promise',
    );
    const kept = withAnswers((dice) => dice, []);
    expectError(() => kept.kind === 'done' && roll('d6', kept.result), 'bad-callback', 'dice');
    expectError(() => withAnswers(bad(null), []), 'invalid', 'play');
    expectError(() => withAnswers(twice, [], bad({ id: 1 })), 'unknown-key', 'options.id');
    expectError(
      () => withAnswers((dice) => dice(bad({ count: 1, sides: 6 })), []),
      'invalid',
      'request.purpose',
    );
    expectError(
      () =>
        withAnswers(
          twice,
          times(1001, () => ({ key: 'k', faces: [1] })),
        ),
      'limit',
      'answers',
    );
    expect(() => withAnswers(() => JSON.parse('{'), [])).toThrow(SyntaxError);
  });
});

describe('withAsyncDice', () => {
  it('asks once for each request', async () => {
    const asked: number[] = [];
    const roller = async ({ count, sides }: RollRequest) => (
      asked.push(sides),
      times(count, () => sides)
    );
    expect(await withAsyncDice(twice, roller)).toEqual([12, 20]);
    expect(asked).toEqual([6, 20]);
  });

  it("rejects with the roller's faults", async () => {
    await expect(withAsyncDice(twice, async () => [9, 9])).rejects.toMatchObject({
      code: 'bad-dice',
      path: 'roller',
    });
    await expect(withAsyncDice(twice, bad(null))).rejects.toMatchObject({
      code: 'invalid',
      path: 'roller',
    });
    await expect(withAsyncDice(twice, () => Promise.reject(new Error('closed')))).rejects.toThrow(
      'closed',
    );
  });
});

describe('parseFaces', () => {
  const request = { count: 2, sides: 20, purpose: 'test' };

  it.each(['4 17', '4, 17', '4+17', '17;4', ' 17\u00a0AND 04\n', '4 & 17\u200b'])(
    'reads %j',
    (text) => {
      expect(parseFaces(request, text)).toEqual({ kind: 'parsed', faces: [4, 17] });
    },
  );

  it.each([
    ['4', 'too-few-faces'],
    ['', 'too-few-faces'],
    ['4 17 3', 'too-many-faces'],
    ['4 21', 'no-such-face'],
    ['0 4', 'no-such-face'],
    ['4 -17', 'unreadable-faces'],
    ['4.5 17', 'unreadable-faces'],
    ['4 17x', 'unreadable-faces'],
    ['four 17', 'unreadable-faces'],
    ['4 17'.padEnd(20_001), 'unreadable-faces'],
  ])('refuses a typo (%#)', (text, code) => {
    expectRefusal(parseFaces(request, text), code);
  });

  it('reads the ends of a die, and zeros as they are printed', () => {
    expect(parseFaces(request, '20 1'.padEnd(20_000))).toMatchObject({ faces: [1, 20] });
    expect(parseFaces({ ...request, sides: 10 }, '0 1')).toMatchObject({ faces: [1, 10] });
    expect(parseFaces({ ...request, sides: 100 }, '00 10')).toMatchObject({ faces: [10, 100] });
    expect(parseFaces({ ...request, sides: 12 }, '2 2')).toMatchObject({ faces: [2, 2] });
  });

  it("throws on the program's own mistakes", () => {
    expectError(() => parseFaces(request, bad(4)), 'invalid', 'text');
    expect(thrownBy(() => parseFaces(bad({}), '4')).path).toBe('request.count');
  });
});

describe('describeRequest', () => {
  const request = { count: 2, sides: 20, purpose: 'leap' };

  it('says who rolls what, for what and against what', () => {
    expect(describeRequest(request)).toBe('Roll 2d20 for leap.');
    expect(
      describeRequest(
        { ...request, who: 'ada', label: 'the leap', keep: 'highest', bonus: 3, dc: 0 },
        { names: { ada: 'Ada' } },
      ),
    ).toBe('Ada: roll 2d20 for the leap (the highest counts, bonus +3, target 0).');
    expect(describeRequest({ ...request, bonus: -1 })).toBe('Roll 2d20 for leap (bonus -1).');
    expectError(() => describeRequest(bad(null)), 'invalid', 'request');
    expectError(() => describeRequest(request, { names: bad(3) }), 'invalid', 'options.names');
  });
});
