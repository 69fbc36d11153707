import { expect, it } from 'vitest';
import * as rules from '../../src';
import { de } from '../../src/de';
import { bad, expectError } from '../support/expect';
import { draft } from '../support/shrines';

const DAY = 86_400;
const source = { shrine: 's', effect: 'e', effectName: 'E', fact: 'rain' };
const roll = { formula: '1', total: 1, faces: [] };

const lasting = (seconds: number): rules.RulesEvent[] => [
  { kind: 'time-passed', seconds, ruling: 'X7' },
  { kind: 'shrine-activated', shrine: 's', time: rules.activationTime(1), seconds },
  { kind: 'shrine-expired', shrine: 's', after: seconds },
  { kind: 'timer-started', ...source, creature: null, roll, seconds, ruling: 'S21' },
  { kind: 'timer-ended', ...source, creature: null, after: seconds },
  { kind: 'exhaustion-gained', ...source, creature: 'c', amount: 1, after: seconds },
  { kind: 'corpse-rose', ...source, creature: 'c', risesAs: null, after: seconds },
];

it.each(lasting(722 * DAY))('$kind counts years by the calendar, and days without one', (event) => {
  const calendar = { yearDays: 360 };
  expect(rules.describeEvent(event)).toContain('722 days');
  expect(rules.describeEvent(event, { calendar })).toContain('2 years and 2 days');
  expect(rules.describeEvent(event, { calendar, language: de })).toMatch(
    /2 Jahre(n?) und 2 Tage\1/,
  );
});

it("takes a campaign's house rules as the calendar, and refuses a year of no days", () => {
  const event = { kind: 'time-passed', seconds: 300 * 365 * DAY, ruling: 'X7' } as const;
  const calendar = rules.createCampaign().campaign.houseRules.shrines;
  expect(rules.describeEvent(event, { calendar })).toBe('The clock moves on by 300 years.');
  expectError(
    () => rules.describeEvent(event, { calendar: { yearDays: 0 } }),
    'invalid',
    'options.calendar.yearDays',
  );
});

it('spanOf carries whole years', () => {
  expect(rules.spanOf(366 * DAY)).toEqual({ years: 1, seconds: DAY });
  expectError(() => rules.spanOf(bad('1')), 'invalid', 'seconds');
});

it.each([
  [['blight'], 33, 'costs 1 cp less 33%.', '1 Kupferstück abzüglich 33 %'],
  [['fear'], 50, 'costs 5 st.', '5 Silberstücke'],
  [['fear'], 25, 'costs 10 st less 25%.', '10 Silberstücke abzüglich 25 %'],
])(
  'a shrine of %s at %i%% off is priced in whole coins',
  (effects, discountPercent, en, german) => {
    const { events } = rules.unwrap(rules.createShrine({ ...draft(effects), discountPercent }));
    expect(rules.describeEvent(bad(events[0]))).toContain(en);
    expect(rules.describeEvent(bad(events[0]), { language: de })).toContain(german);
  },
);

it('German has a word for every status and role, and leaves others alone', () => {
  for (const word of [...rules.CREATURE_STATUSES, ...rules.SHRINE_STATUSES, ...rules.SHRINE_ROLES])
    expect(de.term(word)).not.toBe(word);
  expect(['dead', 'constructor'].map(de.term)).toEqual(['tot', 'constructor']);
});
