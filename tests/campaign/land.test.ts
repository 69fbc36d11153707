/** X17: where the party is. */
import { expect, it } from 'vitest';
import type { Move } from '../../src';
import { glory, wolf } from '../support/curses';
import { fighter, setUp } from '../support/scenes';

const rest = (creature: string): Move => ({ kind: 'rest', creature });
const cast = (more: object = {}): Move => ({
  kind: 'cast-spell',
  by: 'ada',
  spell: { name: 'Glow', range: 'self' },
  targets: [{ kind: 'self' }],
  ...more,
});
const curse = { ...wolf, description: 'It howls.', meta: { cure: 'silver' } };
const mire = () =>
  setUp(
    fighter('ada', 'party'),
    fighter('mule', 'party'),
    { kind: 'make-adventurer', creature: 'ada', guides: [glory], defense: 2, spreadTo: [1] },
    { kind: 'set-land', name: 'the Mire', curse, region: 'hunted' },
  );

it('X17: a rest Stirs the land’s Curse in an adventurer, with their own Defense', () => {
  const table = mire();
  expect(table.told).toEqual([
    'The party is in the Mire, which bears the Curse of Wolf blood. Magic there is hunted down.',
  ]);
  expect(table.play(rest('mule')).kinds).toEqual(['creature-rested']);
  expect(table.play(rest('ada'), 8).event('curse-stirred')).toMatchObject({
    cause: 'land',
    total: 10,
    held: true,
  });
  expect(table.play(rest('ada'), 7).event('curse-spread')).toMatchObject({ slot: 1 });
});

it('a Curse keeps its description and its meta, and a sheet shows no meta', () => {
  const table = mire().play(rest('ada'), 1);
  expect(table.creature('ada').adventurer?.curses).toEqual([curse]);
  table.play({
    kind: 'update-creature',
    creature: 'ada',
    attacks: [{ name: 'Bite', kind: 'melee', damage: 1, type: 'lethal', curse: 'wolf' }],
  });
  expect(JSON.stringify(table.sheet('ada'))).toContain('It howls.');
  expect(JSON.stringify(table.sheet('ada'))).not.toContain('silver');
});

it('a casting takes its region from the land, unless it names one', () => {
  const table = mire();
  expect(table.play(cast()).event('magic-witnessed')).toMatchObject({ reaction: 'hunted' });
  expect(table.play(cast({ region: 'hidden' })).event('magic-witnessed')).toMatchObject({
    reaction: 'secret',
  });
});

it('a new land replaces the old one whole', () => {
  const table = mire().play({ kind: 'set-land', name: 'Home' });
  expect([table.play(rest('ada')).kinds, table.play(cast()).kinds]).toEqual([
    ['creature-rested'],
    ['spell-cast'],
  ]);
  expect(table.play({ kind: 'set-land' }).campaign.land).toBeNull();
  table.rejects({ kind: 'set-land', curse: 'wolf' }, 'move.curse');
});
