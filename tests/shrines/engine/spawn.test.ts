/** What a shrine spawns, as a campaign names it. */
import { expect, it } from 'vitest';
import { brew, fighter, setUp } from '../../support/scenes';
import { build, Table } from '../../support/table';

it('S14: the usual sort is one that comes each turn, and none that is summoned or raised', () => {
  const den = brew(
    { kind: 'spawn', when: 'activation', options: [{ sort: 'wolf', count: '1' }] },
    { kind: 'spawn', when: 'turn', options: [{ sort: 'rat', count: '1' }] },
  );
  const spawning = (spawns: string) => build([den, 'unlife'], { spawns });
  expect(new Table().play(spawning('rat')).campaign.shrineSheets[0]?.spawns).toBe('rat');
  for (const sort of ['wolf', 'zombie'])
    new Table().rejects(spawning(sort), 'move.spawns', '"rat"');
});

it('an id is of a shrine’s spawn if it is the shrine’s id, # and a number', () => {
  const tactics = ['nest#1', 'nest#12', 'nest#1a', 'nest#0'].map(
    (id) => ({ kind: 'attack', target: { id } }) as const,
  );
  const table = setUp(
    build(['vermin-spawn'], { id: 'nest' }),
    fighter('ada', 'party', { tactics }),
  );
  table.play({ kind: 'remove-shrine', shrine: 'nest' });
  expect(table.creature('ada').tactics).toEqual(tactics.slice(2));
});
