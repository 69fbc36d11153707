/** A stored campaign whose parts are each sound, and contradict each other. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { ada } from '../support/curses';
import { bad, expectError, noDice, times } from '../support/expect';
import { built, homebrew } from '../support/shrines';
import { scene, turn } from '../support/table';

const { campaign } = scene(['fear']);
const [first] = campaign.creatures;
const { soul } = rules.createSoul({ id: 'ada' });
const withAda = (change: object) => ({ creatures: [{ ...first, ...change }] });
const ADA = 'creatures[0]';

const effects = times(100, (id) => ({
  ...homebrew(...times(20, () => ({ kind: 'barrier', against: 'undead' }) as const)),
  id: `e${id}`,
}));

it.each<[string, string, () => object]>([
  ['shrines', '"s"', () => ({ shrines: [built(['fear']), built(['fear'])] })],
  ['creatures', '"s"', () => withAda({ id: 's' })],
  [
    'shrines[0].houseRules',
    'calendar',
    () => ({ shrines: [built(['fear'], { houseRules: { monthDays: 28 } })] }),
  ],
  ['overlaps[0]', 'no shrine has the id "t"', () => ({ overlaps: [{ shrine: 's', within: 't' }] })],
  ['overlaps[0]', 'no shrine has the id "t"', () => ({ overlaps: [{ shrine: 't', within: 's' }] })],
  [`${ADA}.areas`, '"s"', () => withAda({ areas: ['s', 's'] })],
  [`${ADA}.conditions`, '"prone"', () => withAda({ conditions: ['prone', 'prone'] })],
  [
    `${ADA}.conditions`,
    'fleeting',
    () =>
      withAda({
        conditions: ['prone'],
        fleeting: ['prone', 'feared'].map((condition) => ({ condition, shrine: 's' })),
      }),
  ],
  [`${ADA}.health`, 'maximum', () => withAda({ health: null })],
  [`${ADA}.health`, 'maximum', () => withAda({ health: 0, maxHealth: null, status: 'down' })],
  [`${ADA}.stun`, 'maximum', () => withAda({ stun: 11 })],
  [`${ADA}.health`, 'is 20, though the status is down', () => withAda({ status: 'down' })],
  [`${ADA}.health`, 'is 0, though the status is alive', () => withAda({ health: 0 })],
  [
    `${ADA}.adventurer.id`,
    '"bo", which does not agree with its creature',
    () => withAda({ adventurer: ada({ id: 'bo' }) }),
  ],
  [
    `${ADA}.soul.id`,
    '"bo", which does not agree with its creature',
    () => withAda({ soul: { ...soul, id: 'bo' }, status: 'dead' }),
  ],
  [`${ADA}.status`, 'adventurer', () => withAda({ status: 'lost' })],
  [`${ADA}.status`, 'soul', () => withAda({ soul })],
  [
    'shrines',
    '20000 mechanics',
    () => {
      const huge = built(effects);
      return {
        creatures: [],
        shrineSheets: [],
        shrines: times(11, (id) => ({ ...huge, id: `${id}` })),
      };
    },
  ],
])('is refused at %s, for %s', (path, words, change) => {
  expect(rules.loadCampaign({ ...campaign, ...change() })).toMatchObject({
    code: 'invalid-data',
    problems: [{ path: `campaign.${path}`, message: expect.stringContaining(words) }],
  });
});

it('whose shrine stands in its own area still loads after that has spawned', () => {
  const table = scene(['vermin-spawn']);
  table.campaign = { ...table.campaign, overlaps: [{ shrine: 's', within: 's' }] };
  expect(table.play({ kind: 'end-round' }).creature('s#1').areas).toEqual(['s']);
});

it('is an error to a move that meets the fault, if it skipped the loader', () => {
  const play = (change: object) => () =>
    rules.playMove(bad({ ...campaign, ...change }), turn('ada'), noDice);
  expectError(play({ shrines: [] }), 'unknown-id', 'campaign.shrines', 'no shrine has the id "s"');
  expectError(play({ shrines: {} }), 'invalid', 'campaign.shrines', 'a list');
});
