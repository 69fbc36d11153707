/** What a move is about, and how secret its newcomers are. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { idsIn, withIds } from '../../src/campaign/ids';
import { subjectsOf } from '../../src/campaign/moves/read-move';
import { add, reveal, turn, wait } from '../support/table';
import {
  type Step,
  creator,
  shrine,
  after,
  begin,
  building,
  lighting,
} from '../support/secret-steps';

describe('what a move is about', () => {
  it.each<[object, string[]]>([
    [{ kind: 'attack', by: 'a', target: 'b' }, ['a', 'b']],
    [{ kind: 'take-shrine-turn', shrine: 's', target: 'b' }, ['s']],
    [{ kind: 'harm', by: 'a', creature: 'b' }, ['b', 'a']],
    [{ kind: 'import-soul', state: { id: 'a' } }, ['a']],
    [{ kind: 'begin-task', by: 'a', task: { shrine: 's' } }, ['s']],
    [{ kind: 'abandon-task', by: 'a', task: 'build-shrine' }, ['a']],
  ])('%j', (move, ids) => {
    expect(subjectsOf(move as Move)).toEqual(ids);
  });

  it('is found in the fields that hold ids, at any depth, and in no other text', () => {
    const data = [
      { by: ['a'], in: { target: 'b', name: 'a', description: 'b' }, meta: { id: 'c' } },
      { tactics: [{ target: 'weakest' }, { target: { id: 'd' } }], curse: { id: 'e' } },
      { kind: 'curse-broken', adventurer: 'f', by: 'rite' },
    ];
    expect([...idsIn(data)]).toEqual(['a', 'b', 'd', 'f']);
    const swapped = withIds(data, (id) => (id === 'b' ? 'B' : id));
    expect(swapped[0]?.in).toEqual({ target: 'B', name: 'a', description: 'b' });
    expect(swapped[1]).toBe(data[1]);
  });
});

describe('what a secret move brings in', () => {
  const secrets = (...steps: Step[]) => {
    const { creatures, shrineSheets, tasks } = after(...steps).campaign;
    return [...creatures, ...shrineSheets, ...tasks].flatMap((each) =>
      each.secret ? `${'id' in each ? each.id : `task ${each.shrine}`}: ${each.secret}` : [],
    );
  };

  it.each<[Step[], string[]]>([
    [
      [shrine('fear', { id: 'z' }), ['figures', add('spy'), shrine('fear')]],
      ['spy: figures', 's: figures'],
    ],
    [[['figures', add('spy', { secret: 'all' })]], ['spy: all']],
    [[building(), ['figures', wait({ days: 1 })]], []],
    [[building(), ['all', turn('bo')]], []],
    [[building({ id: 'z' }), ['all', begin(shrine('fear'), 'bo')]], ['task s: all']],
    [[['all', building()], wait({ days: 1 })], ['s: all']],
    [
      [
        ['all', building(), begin(shrine('fear', { id: 'z' }), 'bo')],
        reveal({ shrine: 's', keep: 'figures' }),
      ],
      ['task s: figures', 'task z: all'],
    ],
    [[['all', shrine('fear'), lighting()], reveal({ shrine: 's' })], []],
    [[reveal({ creature: 'bo', keep: 'figures' })], []],
  ])('%#', (steps, expected) => {
    expect(secrets(...steps)).toEqual(expected);
  });

  it('may be a shrine that is imported, which has no sheet of its own', () => {
    const { shrine: state } = rules.unwrap(
      rules.createShrine({ id: 's', effects: ['fear'], creator }),
    );
    expect(secrets(shrine('fear', { id: 'y' }), ['all', { kind: 'import-shrine', state }])).toEqual(
      ['s: all'],
    );
  });
});
