import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attemptResurrection,
  castSpell,
  chanceOf,
  contributionOdds,
  createSoul,
  dieAgain,
  explainResurrectionDC,
  odds,
  resurrectionDC,
  resurrectionOdds,
  scriptedDice,
  unwrap,
} from '../../../src';
import type { Check, ResurrectionHouseRules, ResurrectionRitual, Soul } from '../../../src';
import { bad, expectError, expectRefusal, kinds, noDice, watched } from '../../support/expect';

const cy = (houseRules: Partial<ResurrectionHouseRules> = {}, history = {}) =>
  createSoul({ id: 'cy', ...history }, houseRules).soul;
const ritual = (checks: (Check | boolean)[], bonus = 0): ResurrectionRitual => ({
  performer: { id: 'ada', bonus },
  contributions: checks.map((check, index) => ({
    by: `friend ${index}`,
    check: typeof check === 'boolean' ? { passed: check } : check,
  })),
});
const attempt = (soul: Soul, verdicts: boolean[], returns: boolean) =>
  unwrap(attemptResurrection(soul, ritual(verdicts, returns ? 9999 : -9999), scriptedDice([10])));

describe('the DC', () => {
  it('is 10, less 3 a success, plus 1 for each failure and each earlier return', () => {
    expect(resurrectionDC()).toBe(10);
    fc.assert(
      fc.property(
        fc.nat(3),
        fc.nat(9),
        fc.nat(99),
        fc.nat(99),
        (successfulContributions, failedContributions, failedAttempts, previousResurrections) => {
          const dc = resurrectionDC({
            successfulContributions,
            failedContributions,
            failedAttempts,
            previousResurrections,
          });
          expect(dc).toBe(
            10 -
              3 * successfulContributions +
              failedContributions +
              failedAttempts +
              previousResurrections,
          );
        },
      ),
    );
  });

  it('R5: takes house rules for every figure', () => {
    const houseRules = {
      baseDC: 1,
      perSuccessfulContribution: -10,
      perFailedContribution: 100,
      perFailedAttempt: 1000,
      perPreviousResurrection: -1000,
      maxContributors: 4,
    };
    expect(
      resurrectionDC(
        {
          successfulContributions: 4,
          failedContributions: 1,
          failedAttempts: 3,
          previousResurrections: 1,
        },
        houseRules,
      ),
    ).toBe(2061);
    expectError(
      () => resurrectionDC({ successfulContributions: 4 }),
      'invalid',
      'factors.successfulContributions',
      'at most 3',
    );
    expectRefusal(
      attemptResurrection(cy(), ritual([true, true, true, true]), noDice),
      'too-many-contributors',
      { allowed: 3 },
    );
    expect(attempt(cy(houseRules), [true, true, true, true], true).dc).toBe(-39);
  });

  it('is itemised', () => {
    expect(
      explainResurrectionDC(cy({}, { failedAttempts: 2, previousResurrections: 1 }), {
        successes: 2,
        failures: 1,
      }),
    ).toEqual({
      dc: 8,
      items: [
        { reason: 'base', label: 'base', count: 1, each: 10, amount: 10 },
        {
          reason: 'successfulContributions',
          label: '2 successful contributions',
          count: 2,
          each: -3,
          amount: -6,
        },
        {
          reason: 'failedContributions',
          label: '1 failed contribution',
          count: 1,
          each: 1,
          amount: 1,
        },
        { reason: 'failedAttempts', label: '2 failed attempts', count: 2, each: 1, amount: 2 },
        {
          reason: 'previousResurrections',
          label: '1 earlier resurrection',
          count: 1,
          each: 1,
          amount: 1,
        },
      ],
    });
    expect(explainResurrectionDC(cy()).items).toHaveLength(1);
    expectError(
      () => explainResurrectionDC(cy(), { successes: 2, failures: 2 }),
      'invalid',
      'input',
      'at most 3',
    );
  });
});

describe('the ritual', () => {
  it('takes contributions as a verdict, a total or a roll, and returns the character unconscious and exhausted', () => {
    const dice = watched(scriptedDice([12, 3]));
    const contributions = [
      { by: 'bo', check: { roll: '1d20+3', dc: 15 }, skill: 'Song', description: 'a lullaby' },
      { by: 'di', check: { total: 9, dc: 10 } },
      { by: 'ada', check: { passed: true } },
    ];
    const result = unwrap(
      attemptResurrection(cy(), { performer: { id: 'ada', bonus: 2 }, contributions }, dice),
    );
    const toll = { unconsciousMinutes: 10, exhaustion: 1 };
    expect(result).toMatchObject({
      kind: 'resurrected',
      dc: 5,
      ...toll,
      soul: { status: 'alive', previousResurrections: 1 },
    });
    expect(result.events).toEqual([
      {
        kind: 'contribution-made',
        soul: 'cy',
        by: 'bo',
        skill: 'Song',
        description: 'a lullaby',
        check: expect.objectContaining({ total: 15, passed: true }),
      },
      {
        kind: 'contribution-made',
        soul: 'cy',
        by: 'di',
        skill: null,
        description: null,
        check: expect.objectContaining({ passed: false }),
      },
      expect.objectContaining({ by: 'ada' }),
      {
        kind: 'resurrection-attempted',
        soul: 'cy',
        performer: 'ada',
        items: result.items,
        check: expect.objectContaining({ total: 5, dc: 5 }),
      },
      { kind: 'soul-returned', soul: 'cy', ...toll },
    ]);
    expect(dice.requests).toMatchObject([
      {
        count: 1,
        sides: 20,
        purpose: 'contribution',
        who: 'bo',
        label: 'a contribution to the ritual, using Song',
        dc: 15,
        bonus: 3,
      },
      {
        count: 1,
        sides: 20,
        purpose: 'resurrection',
        who: 'ada',
        label: 'the resurrection',
        dc: 5,
        bonus: 2,
      },
    ]);
  });

  it('R1: succeeds on meeting the DC, with nothing special about a 1 or a 20', () => {
    const outcome = (soul: Soul, face: number) =>
      attemptResurrection(soul, { performer: { id: 'ada' } }, scriptedDice([face])).kind;
    expect([
      outcome(cy(), 10),
      outcome(cy(), 9),
      outcome(cy({ baseDC: 1 }), 1),
      outcome(cy({}, { failedAttempts: 11 }), 20),
    ]).toEqual(['resurrected', 'failed', 'resurrected', 'failed']);
  });

  it('R2: forgets failed contributions after their ritual, and failed attempts on return', () => {
    const failed = attempt(cy(), [false, false], false);
    expect(failed).toMatchObject({
      kind: 'failed',
      dc: 12,
      soul: { status: 'dead', failedAttempts: 1, failedContributions: 0 },
    });
    const back = attempt(failed.soul, [], true);
    expect([back.dc, back.events[0]]).toMatchObject([11, { ruling: 'R2' }]);
    const again = unwrap(dieAgain(back.soul));
    expect(again).toEqual({
      kind: 'died',
      soul: cy({}, { previousResurrections: 1 }),
      events: [{ kind: 'character-died', soul: 'cy', previousResurrections: 1 }],
    });
  });

  it('R2: carries either over by house rule', () => {
    const dcs = (houseRules: Partial<ResurrectionHouseRules>) => {
      const back = attempt(attempt(cy(houseRules), [false, false], false).soul, [], true);
      return [back.dc, explainResurrectionDC(unwrap(dieAgain(back.soul)).soul).dc];
    };
    expect([
      dcs({ failedContributionsLast: 'death' }),
      dcs({ failedContributionsLast: 'ever' }),
      dcs({ failedAttemptsLast: 'ever' }),
    ]).toEqual([
      [13, 11],
      [13, 13],
      [11, 12],
    ]);
    expect(
      attempt(
        cy({ failedContributionsLast: 'death' }, { failedContributions: 1, failedAttempts: 1 }),
        [],
        true,
      ).events[0],
    ).toMatchObject({ ruling: 'R2' });
    expectError(() => cy({}, { failedContributions: 1 }), 'conflict', 'draft.failedContributions');
  });

  it('R3: may be tried again, unless a house rule makes failure final', () => {
    expect(kinds(attempt(cy(), [], false))).toEqual(['resurrection-attempted']);
    const final = attempt(cy({ failureIsFinal: true }), [], false);
    expect([final.soul.status, final.events[1]]).toEqual([
      'gone',
      { kind: 'soul-departed', soul: 'cy', ruling: 'R3' },
    ]);
    expectRefusal(attemptResurrection(final.soul, ritual([]), noDice), 'soul-gone');
    expectRefusal(dieAgain(final.soul), 'not-alive');
    expectRefusal(
      attemptResurrection(attempt(cy(), [], true).soul, ritual([]), noDice),
      'not-dead',
    );
  });

  it('R4: needs distinct contributors, none of them the dead', () => {
    const by = (performer: string, ...ids: string[]) =>
      attemptResurrection(
        cy(),
        {
          performer: { id: performer },
          contributions: ids.map((id) => ({ by: id, check: { roll: 'd20', dc: 5 } })),
        },
        noDice,
      );
    expectRefusal(by('ada', 'bo', 'bo'), 'duplicate-contributor', { contributor: 'bo' });
    expectRefusal(by('ada', 'bo', 'cy'), 'dead-cannot-help');
    expectRefusal(by('cy'), 'dead-cannot-help');
  });

  it('R6: leaves the touch and the blood deed to castSpell, and hit points to the host', () => {
    const spell = { name: 'Raise', range: 'Touch' };
    expect(
      castSpell(
        { id: 'ada', health: 3 },
        { spell, targets: [{ kind: 'creature', id: 'cy', touching: true }] },
      ),
    ).toMatchObject({ bloodPaid: 1 });
    expect(Object.keys(attempt(cy(), [], true)).sort()).toEqual([
      'dc',
      'events',
      'exhaustion',
      'items',
      'kind',
      'soul',
      'unconsciousMinutes',
    ]);
  });

  it('faces the DC of the formula after any history', () => {
    const rituals = fc.array(fc.tuple(fc.array(fc.boolean(), { maxLength: 3 }), fc.boolean()), {
      maxLength: 12,
    });
    fc.assert(
      fc.property(
        fc.constantFrom('ritual', 'death', 'ever'),
        fc.constantFrom('death', 'ever'),
        rituals,
        (failedContributionsLast, failedAttemptsLast, history) => {
          let soul = cy({ failedContributionsLast, failedAttemptsLast });
          history.forEach(([verdicts, returns], index) => {
            const past = history.slice(0, index);
            const since = {
              ritual: [],
              ever: past,
              death: past.slice(past.map(([, back]) => back).lastIndexOf(true) + 1),
            };
            const failures = [
              ...since[failedContributionsLast].flatMap(([each]) => each),
              ...verdicts,
              ...since[failedAttemptsLast].map(([, back]) => back),
            ].filter((passed) => !passed);
            const result = attempt(soul, verdicts, returns);
            expect(result.dc).toBe(
              10 -
                3 * verdicts.filter(Boolean).length +
                failures.length +
                past.filter(([, back]) => back).length,
            );
            soul = returns ? unwrap(dieAgain(result.soul)).soul : result.soul;
          });
        },
      ),
    );
  });
});

describe('its odds', () => {
  const plain = (soul: Soul, plan: ResurrectionRitual) =>
    chanceOf(
      odds((dice) => attemptResurrection(soul, plan, dice).kind),
      (kind) => kind === 'resurrected',
    );

  it.each<[Soul, ResurrectionRitual]>([
    [cy(), ritual([])],
    [
      cy({}, { failedAttempts: 2, previousResurrections: 1 }),
      ritual(
        [
          { roll: 'd6+1', dc: 5 },
          { total: 3, dc: 4 },
          { roll: '2d3', dc: 5 },
        ],
        2,
      ),
    ],
    [cy(), ritual([{ roll: 'd4', dc: 3, advantage: 2 }, true])],
    [
      cy({ baseDC: 19, perSuccessfulContribution: -5, perFailedContribution: 2 }),
      ritual([
        { roll: '2d2', dc: 4, advantage: -1 },
        { roll: 'd2', dc: 9 },
      ]),
    ],
    [cy({ baseDC: 40 }), ritual([{ roll: 'd2', dc: 1, advantage: 1 }])],
  ])('equal plain odds (%#)', (soul, plan) => {
    expect(resurrectionOdds(soul, plan)).toEqual(plain(soul, plan));
  });

  it('reach twenty rolled contributions', () => {
    const soul = cy({
      maxContributors: 20,
      baseDC: 40,
      perSuccessfulContribution: -1,
      perFailedContribution: 0,
    });
    expect(
      resurrectionOdds(soul, ritual(new Array(20).fill({ roll: 'd20', dc: 11 }))).fraction,
    ).toBe(`1/${20 * 2 ** 20}`);
  });

  it('say that a contribution is worth trying above one chance in four', () => {
    const advice = (dc: number) =>
      contributionOdds(cy(), ritual([false]), { by: 'bo', check: { roll: 'd20', dc } });
    expect([15, 16, 17].map((dc) => advice(dc).worthTrying)).toEqual([true, false, false]);
    expect(advice(11)).toEqual({
      chanceWith: plain(cy(), ritual([false, { roll: 'd20', dc: 11 }])),
      chanceWithout: { fraction: '1/2', probability: 0.5 },
      worthTrying: true,
    });
  });

  it('throw where the ritual would be refused', () => {
    expectError(
      () =>
        contributionOdds(cy(), ritual([true, true, true]), { by: 'bo', check: { passed: true } }),
      'refused',
      'result',
      'too-many-contributors',
    );
    expectError(() => contributionOdds(cy(), ritual([]), bad({})), 'invalid', 'contribution.by');
  });
});
