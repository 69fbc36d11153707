/** What sentences call creatures. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { de } from '../../src/de';
import { Desk, GM, tens } from '../support/desk';
import { attack, fighter, skirmish } from '../support/skirmish';
import { activate, build, die, reveal } from '../support/table';

const sailor = (id: string, more = {}) => fighter(id, 'foes', { name: 'Sailor', ...more });

it('tells namesakes apart', () => {
  const table = skirmish().all(sailor('s1'), sailor('Sailor'), sailor('Sailor 3'));
  expect(['ada', 's1', 'Sailor', 'Sailor 3'].map(rules.namesOf(table.campaign))).toEqual([
    'Ada',
    'Sailor (s1)',
    'Sailor',
    'Sailor 3',
  ]);
  const log = new Desk(table).step(GM, [die('s1'), attack('Sailor 3', 'ada')], tens).log('ada');
  expect(log.slice(1, 3)).toEqual(['Sailor (s1) dies.', 'Sailor 3 attacks Ada with sword.']);
});

it('tells players of no namesake that is secret', () => {
  const desk = new Desk(skirmish().all(sailor('s1'), sailor('s2', { secret: 'all' }))).play(
    die('s1'),
  );
  expect(desk.log('ada')).toContain('Sailor dies.');
  expect(rules.viewFor(desk.journal, GM).entries[0]?.sentences).toContain('Sailor (s1) dies.');
});

const nest = (more = {}) =>
  skirmish().all(
    build(['vermin-spawn'], more),
    activate(),
    { kind: 'end-round' },
    { kind: 'end-round' },
  );

it('names a spawn by its sort, in the log’s language, even once its shrine is gone', () => {
  const desk = new Desk(nest())
    .play(die('s#2'))
    .play({ kind: 'remove-shrine', shrine: 's' })
    .play(die('s#1'));
  expect(desk.log('ada').filter((line) => line.endsWith('dies.'))).toEqual([
    'minor creature 2 dies.',
    'minor creature 1 dies.',
  ]);
  expect(rules.viewFor(desk.journal, { ...GM, language: de }).entries[0]?.sentences[0]).toMatch(
    /^niedere Kreatur 2 /,
  );
  const options = { names: rules.namesOf(nest().campaign), language: de };
  expect(rules.describeEvent({ kind: 'creature-added', creature: 's#1' }, options)).toBe(
    'niedere Kreatur 1 kommt ins Spiel.',
  );
});

it('names a spawn by its statblock, and numbers it anew if its shrine is secret', () => {
  expect(nest({ brings: { name: 'Ghoul' } }).sheet('s#2').name).toBe('Ghoul 2');
  const secret = nest({ brings: { name: 'Ghoul' }, secret: 'all' }).all(
    reveal({ creature: 's#2' }),
  );
  expect(secret.sheet('s#2').name).toBe('Ghoul 1');
});
