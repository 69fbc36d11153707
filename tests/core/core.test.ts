import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import {
  buildCapacity,
  createCampaign,
  createSoul,
  legalMoves,
  dieAgain,
  formatTimeSpan,
  reactionToMagic,
  resurrectionDC,
  RulesError,
  unwrap,
} from '../../src';
import { bad, expectError, thrownBy, times } from '../support/expect';

describe('RulesError', () => {
  it('lists every problem, each with its path and value', () => {
    const error = thrownBy(() =>
      resurrectionDC({ failedAttempts: -1, previousResurrections: NaN }),
    );
    expect(error).toBeInstanceOf(Error);
    expect(error.name).toBe('RulesError');
    expect(error.message).toBe(
      'factors.failedAttempts: expected a whole number from 0 to 1000000, got -1\n' +
        'factors.previousResurrections: expected a whole number from 0 to 1000000, got NaN',
    );
    expect(error.problems.map(({ code }) => code)).toEqual(['invalid', 'invalid']);
  });

  it('is known by its brand, and nothing else passes for it', () => {
    expect({ [Symbol.for('hallowed-rules.RulesError')]: true } instanceof RulesError).toBe(true);
    for (const other of [new Error('x'), null, 'RulesError', undefined])
      expect(bad(other) instanceof RulesError).toBe(false);
  });

  it.each([
    ['2', '"2"'],
    [1.5, '1.5'],
    [true, 'true'],
    [[1, 2], 'a list of 2'],
    [2n, 'a value of type BigInt'],
    [new Map(), 'a value of type Map'],
    ['a\nb', '"a\\nb"'],
    ['x'.repeat(60), `"${'x'.repeat(60)}"`],
    ['x'.repeat(61), `"${'x'.repeat(60)}"…`],
  ])('names the value (%#)', (value, shown) => {
    expect(
      thrownBy(() => resurrectionDC({ failedAttempts: bad(value) })).message.split('got ')[1],
    ).toBe(shown);
  });

  it('says so when a value is missing', () => {
    expectError(() => createSoul(bad({})), 'invalid', 'draft.id', 'got nothing');
  });

  it('stops at 100 problems, without reading the rest', () => {
    const helpers = times(150, () => ({ id: 'x', training: -1 }));
    Object.defineProperty(helpers, 100, { get: () => expect.unreachable() });
    expect(thrownBy(() => buildCapacity({ creator: bad({}), helpers })).problems).toHaveLength(100);
    const keys = Object.fromEntries(times(150, (index) => [`k${index}`, 0]));
    expect(thrownBy(() => resurrectionDC(keys)).problems).toHaveLength(100);
  });

  it("lets the caller's own exceptions through", () => {
    const factors = {
      get failedAttempts(): number {
        throw new RangeError('mine');
      },
    };
    expect(() => resurrectionDC(factors)).toThrow(RangeError);
  });
});

describe('reading input', () => {
  it.each([
    ['failedAttempt', 'did you mean "failedAttempts"?'],
    ['FAILED_ATTEMPTS', 'did you mean "failedAttempts"?'],
    ['failedContribs', 'did you mean "failedContributions"?'],
    ['xxxfailedAttempts', 'did you mean "failedAttempts"?'],
    ['deaths', 'use successfulContributions, failedContributions, failedAttempts'],
    ['', 'use successfulContributions'],
  ])('answers the unknown key "%s" with a hint', (key, hint) => {
    expectError(() => resurrectionDC({ [key]: 1 }), 'unknown-key', `factors.${key}`, hint);
  });

  it('suggests a key up to a third of its letters away, and no further', () => {
    const message = (key: string) => thrownBy(() => createSoul({ id: 'cy', [key]: 1 })).message;
    for (const near of ['mexa', 'eta', 'metaxx', 'mxxa', 'xxmeta'])
      expect(message(near)).toContain('mean "meta"');
    for (const far of ['mxxx', 'ta', 'xxxeta', 'zzz']) expect(message(far)).not.toContain('mean');
  });

  it('cuts a huge key short', () => {
    expect(thrownBy(() => resurrectionDC({ ['k'.repeat(1e5)]: 1 })).path).toHaveLength(68);
  });

  it.each([null, 3, 'text', [], new Map(), new Date(0)])('wants an object, not %o', (value) => {
    expectError(() => resurrectionDC(bad(value)), 'invalid', 'factors', 'an object');
    expectError(() => resurrectionDC({}, bad(value)), 'invalid', 'houseRules', 'an object');
  });

  it('takes objects of a class, of no prototype and of another realm', () => {
    class Sheet {
      failedAttempts = 1;
    }
    const bare = Object.assign(Object.create(null), { failedAttempts: 1 });
    for (const factors of [new Sheet(), bare, runInNewContext('({ failedAttempts: 1 })')])
      expect(resurrectionDC(factors)).toBe(11);
  });

  it('treats undefined as left out', () => {
    expect(
      resurrectionDC(
        bad({ failedAttempts: undefined }),
        bad({ baseDC: undefined, perFailedAttempt: 2 }),
      ),
    ).toBe(10);
  });

  it.each(['Wonders', ' WONDERS ', 'won\u00adders', 'ｗｏｎｄｅｒｓ'])(
    'reads the word %j',
    (region) => {
      expect(reactionToMagic({ region: bad(region), purpose: 'healing' })).toBe('revered');
    },
  );

  it('lists the words that it knows', () => {
    expectError(
      () => reactionToMagic({ region: bad(3) }),
      'invalid',
      'input.region',
      '"hidden" or "wonders"',
    );
  });

  it('bounds ids, and turns -0 into 0', () => {
    expect(createSoul({ id: 'x'.repeat(256), failedAttempts: -0 }).soul.failedAttempts).toBe(0);
    expectError(() => createSoul({ id: 'x'.repeat(257) }), 'limit', 'draft.id', '256');
    expectError(() => createSoul({ id: ' ' }), 'invalid', 'draft.id');
  });

  it('wants a state, and names the usual slips', () => {
    const created = createSoul({ id: 'cy' });
    expectError(() => dieAgain(bad(created)), 'invalid', 'soul', 'pass its .soul');
    expectError(() => dieAgain(bad(JSON.stringify(created.soul))), 'invalid', 'soul', 'JSON.parse');
    for (const other of [
      null,
      { ...created.soul, format: 2 },
      { ...created.soul, type: 'shrine' },
    ]) {
      expectError(() => dieAgain(bad(other)), 'invalid', 'soul', 'loader');
    }
    const older = { ...createCampaign().campaign, format: 2 };
    expectError(() => legalMoves(bad(older)), 'invalid', 'campaign', 'older format 2', 'loader');
  });
});

describe('meta', () => {
  const keep = (meta: unknown) => createSoul({ id: 'cy', meta: bad(meta) }).soul.meta;
  const nest = (depth: number): unknown =>
    depth === 0 ? 1 : depth % 2 ? [nest(depth - 1)] : { a: nest(depth - 1) };

  it('is kept as a copy', () => {
    const meta = JSON.parse('{"__proto__":{"a":[1,"two",null,true]},"名前":1.5}');
    expect(Object.entries(keep(meta) ?? {})).toEqual(Object.entries(meta));
    expect(keep(meta)).not.toBe(meta);
    expect(keep(Object.assign(Object.create(null), { a: 1 }))).toEqual({ a: 1 });
    expect(keep(undefined)).toBeNull();
  });

  it.each([
    NaN,
    [undefined],
    new Array(1),
    { a: 1n },
    new Date(0),
    new (class A {
      a = 1;
    })(),
    () => 1,
  ])('must be JSON (%#)', (meta) => {
    expectError(() => keep(meta), 'invalid', 'draft.meta', 'JSON');
  });

  it('has a limit of depth and of size', () => {
    expect(keep(nest(32))).toEqual(nest(32));
    expectError(() => keep(nest(33)), 'limit', 'draft.meta', '32');
    expect(keep('x'.repeat(99_997))).toHaveLength(99_997);
    expectError(() => keep('x'.repeat(99_998)), 'limit', 'draft.meta', '100000');
    expectError(() => keep(times(100_001, () => [])), 'limit', 'draft.meta');
  });
});

describe('unwrap', () => {
  it('passes a result on, and throws a refusal', () => {
    const created = createSoul({ id: 'cy' });
    expect(unwrap(created)).toBe(created);
    expectError(
      () => unwrap(dieAgain(created.soul)),
      'refused',
      'result',
      'already dead',
      'not-alive',
    );
    for (const other of [null, created.soul])
      expectError(() => unwrap(bad(other)), 'invalid', 'result');
  });
});

describe('formatTimeSpan', () => {
  it.each([
    [{}, 'no time'],
    [{ seconds: 1 }, '1 second'],
    [{ seconds: 90_061 }, '1 day, 1 hour, 1 minute and 1 second'],
    [{ hours: 49, minutes: 120 }, '2 days and 3 hours'],
    [
      { years: 1_234_567, months: 2, weeks: 1, turns: 3 },
      '1,234,567 years, 2 months, 1 week and 3 turns',
    ],
  ])('says %o', (span, words) => {
    expect(formatTimeSpan(span)).toBe(words);
  });

  it('wants whole amounts of known units', () => {
    expectError(() => formatTimeSpan({ hours: 1.5 }), 'invalid', 'span.hours');
    expectError(() => formatTimeSpan(bad({ day: 1 })), 'unknown-key', 'span.day', '"days"');
  });
});
