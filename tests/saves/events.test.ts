import { expect, it } from 'vitest';
import * as rules from '../../src';
import { de } from '../../src/de';
import { viaFirebase, viaMongo } from '../support/stores';

const changed = {
  kind: 'points-changed',
  creature: 'ada',
  points: 'health',
  change: -2,
  left: 5,
  ruling: 'X1',
} as const;

const rolled = {
  kind: 'amount-rolled',
  by: null,
  target: 'ada',
  purpose: 'damage',
  formula: '1d6',
  rolls: [{ total: 4, faces: [] }],
  amount: 4,
  modifiedBy: [],
};

it.each<[object, string]>([
  [{ ...changed, left: 'banana' }, 'left'],
  [{ ...changed, left: NaN }, 'left'],
  [{ ...changed, change: undefined }, 'change'],
  [{ ...changed, creature: 7 }, 'creature'],
  [{ ...changed, points: 'mana' }, 'points'],
  [{ ...changed, ruling: 'S1' }, 'ruling'],
  [{ ...changed, more: 1 }, 'more'],
  [{ ...changed, kind: 'feast' }, 'kind'],
  [{ ...rolled, formula: 'lots' }, 'formula'],
  [{ ...rolled, rolls: [{ total: 4, faces: ['4'] }] }, 'rolls[0].faces[0]'],
])('a damaged event is refused at its field (%#)', (event, field) => {
  expect(rules.loadEvent(event)).toMatchObject({
    code: 'invalid-data',
    problems: [{ path: `event.${field}` }],
  });
});

it.each([viaFirebase, viaMongo])('an event comes back whole %o', (store) => {
  expect(rules.loadEvent(store(rolled))).toStrictEqual({ kind: 'loaded', event: rolled });
});

it('-0, which JSON cannot hold, loads as 0', () => {
  expect(rules.unwrap(rules.loadEvent({ ...changed, change: -0 })).event).toEqual({
    ...changed,
    change: 0,
  });
});

it('a translation may read any optional field', () => {
  const language: rules.Language = {
    ...de,
    events: { ...de.events, 'area-entered': (event) => (event.intoBuilding ? 'in' : 'near') },
  };
  const event = { kind: 'area-entered', creature: 'ada', shrine: 's' } as const;
  expect(rules.describeEvent(event, { language })).toBe('near');
});

it('a name may be any word', () => {
  expect(rules.describeEvent(changed, { names: { ada: 'NaN' } })).toBe(
    'NaN now has 5 health points.',
  );
});
