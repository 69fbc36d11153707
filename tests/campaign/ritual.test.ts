/** X18: a resurrection in stages. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { fighter, setUp, update } from '../support/scenes';
import { harm, raise } from '../support/table';

const offer = (by: string, description = 'I sing'): rules.Move => ({
  kind: 'offer-contribution',
  creature: 'cy',
  by,
  description,
});
const judge = (by: string, check: rules.Check = { passed: true }): rules.Move => ({
  kind: 'judge-contribution',
  creature: 'cy',
  by,
  check,
});
const decline = (by: string): rules.Move => ({ kind: 'decline-contribution', creature: 'cy', by });
const wake = () =>
  setUp(
    ['ada', 'bo', 'cy'].map((id) => fighter(id, 'party')),
    harm('cy', 10),
  );
const standing = ({ campaign }: ReturnType<typeof wake>, more = {}) => {
  const { dc, chance } = rules.unwrap(rules.ritualOf(campaign, { creature: 'cy', ...more }));
  return [dc, chance.fraction];
};

it('X18: each verdict is rolled at once by its helper, and moves the DC and the chance', () => {
  const table = wake().all(offer('ada'), offer('bo'));
  expect(standing(table)).toEqual([10, '11/20']);
  table.play(judge('ada', { roll: '1d20+2', dc: 14 }), 12);
  expect(table.requests).toMatchObject([{ who: 'ada', purpose: 'contribution', dc: 14 }]);
  expect(table.events).toMatchObject([{ kind: 'contribution-made', description: 'I sing' }]);
  expect(standing(table)).toEqual([7, '7/10']);
  table.play(judge('bo', { passed: false }));
  expect(standing(table, { performer: { id: 'ada', bonus: 2 } })).toEqual([8, '3/4']);
  // Half the time the DC falls to 5, and half the time it rises to 9.
  expect(standing(table, { contributions: [{ by: 'di', check: { roll: 'd2', dc: 2 } }] })).toEqual([
    8,
    '7/10',
  ]);
});

it('the next resurrection counts those judged beside its own, tells them once, and uses them up', () => {
  const table = wake().all(offer('ada'), offer('bo'), offer('di'), judge('ada'));
  table.play({
    kind: 'resurrect',
    creature: 'cy',
    performer: { id: 'ada', total: 3 },
    contributions: [{ by: 'di', check: { passed: true } }],
  });
  expect(table.events).toMatchObject([
    { kind: 'contribution-made', by: 'di' },
    { check: { dc: 4, passed: false } },
  ]);
  expect(table.sheet('cy').contributions).toEqual([
    { by: 'bo', description: 'I sing', skill: null, passed: null },
  ]);
  expect(table.play(raise('cy')).sheet('cy')).toMatchObject({ status: 'alive', contributions: [] });
});

it('an offer can be replaced or turned down until it is judged', () => {
  const table = wake().all(offer('ada'), offer('bo'), offer('ada', 'I pray'), decline('bo'));
  expect(table.creature('cy').contributions).toMatchObject([{ by: 'ada', description: 'I pray' }]);
  table.refuses(judge('bo'), 'no-offer');
  table.play(judge('ada'));
  table.refuses(offer('ada'), 'duplicate-contributor');
  table.refuses(judge('ada'), 'no-offer');
  table.refuses(decline('ada'), 'no-offer');
});

it('the limit of three holds, however the contributions come', () => {
  const table = wake().all(offer('ada'), offer('bo'), offer('di'), offer('di', 'I dance'));
  table.refuses(offer('ed'), 'too-many-contributors', { allowed: 3, given: 4 });
  const withOne = (by: string) => ({
    ...raise('cy'),
    contributions: [{ by, check: { passed: true } }],
  });
  table.play(judge('ada')).refuses(withOne('ada'), 'duplicate-contributor');
  table.all(judge('bo'), judge('di')).refuses(withOne('ed'), 'too-many-contributors');
});

it('only the able help, and only the dead are helped', () => {
  const table = wake().all(offer('bo'), offer('di'), harm('bo', 10));
  table.refuses(judge('bo'), 'creature-unable');
  table.refuses(offer('cy'), 'dead-cannot-help');
  table.refuses(offer('Ada'), 'unknown-creature', { suggestion: 'ada' });
  table.refuses(offer('DI'), 'unknown-creature', { suggestion: 'di' });
  table.play(update('cy', { status: 'alive' })).refuses(offer('ada'), 'not-dead');
  expect(rules.ritualOf(table.campaign, { creature: 'cy' })).toMatchObject({ code: 'not-dead' });
  expect(table.play(harm('cy', 10)).creature('cy').contributions).toEqual([]);
});

it('legalMoves offers a player their contribution, and the GM each verdict', () => {
  const table = wake().play(offer('bo'));
  const about = (by?: string) =>
    rules
      .legalMoves(table.campaign, { by })
      .filter(({ move }) => move.kind.endsWith('contribution') && move['by'] === (by ?? 'bo'));
  expect(about('ada')).toEqual([
    { move: { kind: 'offer-contribution', by: 'ada', creature: 'cy' }, needs: ['description'] },
  ]);
  expect(about().map(({ needs }) => needs)).toEqual([['description'], [], ['check']]);
});
