/** Of a side with over 30 dead, a screen lists only the last 5, as far as its viewer knows. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { GM, tens } from '../support/desk';
import { times } from '../support/expect';
import { fighter, lair, update } from '../support/scenes';
import { offer } from '../support/secret-steps';
import { die, enter } from '../support/table';

const play = (journal: rules.Journal, moves: Move[], secret?: 'all') =>
  rules.unwrap(rules.sendCommand(journal, GM, { kind: 'play', moves, secret }, tens)).journal;
const rats = times(32, (number) => `rat ${number}`);
const living = play(rules.openJournal(rules.createCampaign().campaign), [
  fighter('ada', 'party'),
  ...rats.map((id) => fighter(id, 'foes')),
]);
const dead = play(living, rats.map(die));
const view = (journal: rules.Journal) => rules.viewFor(journal, { creatures: ['ada'], last: 1 });

it.each<[string, Move[]]>([
  ['change of side', [update('rat 3', { side: 'party' })]],
  ['name', [update('rat 3', { name: 'King' })]],
  ['offer', [offer('ada', 'rat 3')]],
  ['helper', [fighter('spy', 'foes'), offer('spy', 'rat 3')]],
])('a secret %s brings no corpse back to the screen', (_, moves) => {
  expect(view(dead).longDead).toBe(27);
  expect(view(play(dead, moves, 'all'))).toEqual(view(dead));
});

it('a corpse that a secret shrine stirs is left out like the others', () => {
  const tomb = play(living, [...lair(['unlife']), enter('rat 3')], 'all');
  expect(view(play(tomb, rats.map(die)))).toEqual(view(dead));
});
