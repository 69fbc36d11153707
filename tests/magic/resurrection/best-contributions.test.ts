import { expect, it } from 'vitest';
import * as rules from '../../../src';
import { chooser } from '../../laws/calls';
import { expectError, noDice, times } from '../../support/expect';

const performer = { id: 'priest' };
const offer = (by: string, dc: number) => ({ by, check: { roll: '1d20', dc } });

it('leaves out a helper who would do more harm than good, and says what each adds', () => {
  const { soul } = rules.createSoul({ id: 'cy' });
  const contributions = [offer('bo', 18), offer('di', 11), offer('di', 16), offer('ed', 6)];
  // On average a helper lowers the DC by 3p - (1 - p): by 1 at p = ½, and by 2 at p = ¾.
  expect(rules.bestContributions(soul, { performer, contributions })).toMatchObject({
    contributions: [offer('di', 11), offer('ed', 6)],
    adds: [{ fraction: '1/20' }, { fraction: '1/10' }],
    chanceWith: { fraction: '7/10' },
    chanceWithout: { fraction: '11/20' },
  });
});

it('is as good as trying every team, and as small, under any house rules', () => {
  const { upTo, oneOf } = chooser(1);
  for (let run = 0; run < 150; run++) {
    const houseRules = {
      baseDC: oneOf(2, 10, 19, 26),
      maxContributors: upTo(4),
      perSuccessfulContribution: oneOf(-3, -3, -9, 0, 2),
      perFailedContribution: oneOf(1, 1, 0, 4, -2),
    };
    const { soul } = rules.createSoul({ id: 'cy' }, houseRules);
    const offers = times(upTo(5), () => offer(oneOf('a', 'b', 'c', 'd', 'e'), upTo(21)));
    const teams = times(2 ** offers.length, (bits) =>
      offers.filter((_, index) => (bits >> index) & 1),
    ).filter(
      (team) =>
        team.length <= houseRules.maxContributors &&
        new Set(team.map(({ by }) => by)).size === team.length,
    );
    const chanceOf = (contributions: typeof offers) =>
      rules.resurrectionOdds(soul, { performer, contributions }).probability;
    const highest = Math.max(...teams.map(chanceOf));
    const fewest = Math.min(
      ...teams.filter((team) => chanceOf(team) === highest).map(({ length }) => length),
    );
    const best = rules.bestContributions(soul, { performer, contributions: offers });
    expect([best.chanceWith.probability, best.contributions.length]).toEqual([highest, fewest]);
  }
});

it('gives no advice on a ritual that would be refused', () => {
  const ritual = { performer: { id: 'priest', total: 30 } };
  const { soul } = rules.unwrap(
    rules.attemptResurrection(rules.createSoul({ id: 'cy' }).soul, ritual, noDice),
  );
  for (const contributions of [[], [offer('bo', 5)]])
    expectError(
      () => rules.bestContributions(soul, { performer, contributions }),
      'refused',
      'result',
    );
});
