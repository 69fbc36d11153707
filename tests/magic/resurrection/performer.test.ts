import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import { expectError, expectRefusal, noDice } from '../../support/expect';
import { naiveOdds } from '../../support/naive-odds';

const { soul } = rules.createSoul({ id: 'cy' });
const contributions = [{ by: 'bo', check: { roll: 'd4', dc: 3 } }];

describe('a performer', () => {
  it.each([
    [{ advantage: 1 }, [3, 10], 10],
    [{ advantage: -1, bonus: 2 }, [3, 10], 5],
    [{ roll: '1d20+1d4', bonus: 2 }, [5, 3], 10],
    [{ total: 9 }, [], 9],
  ])('may have %o, in the odds too', (how, faces, total) => {
    const performer = { id: 'ada', ...how };
    const { kind, events } = rules.unwrap(
      rules.attemptResurrection(soul, { performer }, rules.scriptedDice(faces)),
    );
    expect([kind, events[0]]).toMatchObject([
      total >= 10 ? 'resurrected' : 'failed',
      { check: { total, dc: 10 } },
    ]);
    const ritual = { performer, contributions };
    expect(rules.resurrectionOdds(soul, ritual).fraction).toBe(
      naiveOdds((dice) => rules.attemptResurrection(soul, ritual, dice).kind)['"resurrected"'],
    );
  });

  it.each([{ bonus: 2 }, { advantage: 1 }, { roll: 'd20' }])('cannot add %o to a total', (more) => {
    expectError(
      () =>
        rules.attemptResurrection(soul, { performer: { id: 'ada', total: 9, ...more } }, noDice),
      'conflict',
      'ritual.performer.total',
    );
  });
});

it('the odds of a ritual of enormous dice are answered or refused', () => {
  const { soul: patient } = rules.createSoul({ id: 'cy' }, { maxContributors: 20 });
  const ritual = (length: number) => ({
    performer: { id: 'ada' },
    contributions: Array.from({ length }, (_, index) => ({
      by: `${index}`,
      check: { roll: '1000d100', dc: 50_500, advantage: 20 },
    })),
  });
  // Each passes unless 21 rolls all fall below the mean, and three successes bring the DC to 1.
  expect(rules.resurrectionOdds(patient, ritual(3)).probability).toBeCloseTo(1, 5);
  expectError(() => rules.resurrectionOdds(patient, ritual(20)), 'limit', 'limits.moves');
});

describe('updateSoul', () => {
  it('corrects counts, house rules and meta', () => {
    const update = { previousResurrections: 2, failedAttempts: 1, meta: 'note' };
    const result = rules.unwrap(rules.updateSoul(soul, { ...update, houseRules: { baseDC: 15 } }));
    expect(result.soul).toEqual({
      ...soul,
      ...update,
      houseRules: { ...soul.houseRules, baseDC: 15 },
    });
    expect(rules.explainResurrectionDC(result.soul).dc).toBe(18);
    expect(rules.unwrap(rules.updateSoul(result.soul, {})).soul).toEqual(result.soul);
  });

  it('refuses a history that could not be loaded', () => {
    expectRefusal(rules.updateSoul(soul, { failedContributions: 1 }), 'impossible-history', {
      facts: { soul: 'cy', field: 'failedContributions' },
    });
  });
});
