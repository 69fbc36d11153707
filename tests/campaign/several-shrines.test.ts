/** What is done to one shrine, or by one, leaves the others as they are. */
import { describe, expect, it } from 'vitest';
import type { Move, ShrineEffectInput } from '../../src';
import { homebrew } from '../support/shrines';
import {
  activate,
  add,
  build,
  die,
  enter,
  harm,
  scene,
  strike,
  Table,
  turn,
  wait,
} from '../support/table';

const standing = (id: string, effects: ShrineEffectInput[], within?: string[]) => [
  build(effects, { id, within }),
  activate(id),
];
const leave = (shrine: string): Move => ({ kind: 'leave', creature: 'orc', shrine });

describe('as a round ends', () => {
  it('shrines act in the order of their ids, whichever were given picks, and idle ones do not', () => {
    const table = new Table().all(
      add('orc'),
      ...['c', 'a', 'b'].flatMap((id) => standing(id, ['striking'])),
      build(['striking', 'vermin-spawn'], { id: 'idle' }),
      enter('orc', 'b'),
      {
        kind: 'end-round',
        shrines: [
          { shrine: 'b', target: 'orc' },
          { shrine: 'idle', spawn: 'no such thing' },
        ],
      },
    );
    expect(table.events).toMatchObject([
      { shrine: 'a', target: null },
      { shrine: 'b', target: 'orc' },
      { shrine: 'c', target: null },
      { kind: 'time-passed' },
    ]);
  });

  it('a bolt is a spell: it does not go astray, is blocked and warded, and hits if it has no DC', () => {
    const bolt = (dc?: number): Move => ({
      kind: 'take-shrine-turn',
      shrine: 't',
      target: 'ada',
      damage: 2,
      dc,
    });
    const table = scene(['unreliability-of-flight', 'arcane-resistance']).all(
      ...standing('u', ['spell-blocking']),
      ...standing('t', ['striking'], ['u']),
      enter('ada', 't'),
    );
    expect(table.play(bolt()).creature('ada').health).toBe(18);
    // The lower of two dice, +5, against 10 + 5.
    expect(table.play(bolt(10), 20, 9).creature('ada').health).toBe(18);
    expect(table.play(bolt(10), 20, 10).creature('ada').health).toBe(16);
  });
});

it('a shrine is under the areas that it stands in, and not under those of others', () => {
  const table = new Table().all(
    ...standing('feast', ['feast-of-blood']),
    ...standing('s', ['fear']),
    ...standing('t', ['fear'], ['feast']),
    strike(3),
    strike(3, { shrine: 't' }),
  );
  expect([table.shrine('s').damage, table.shrine('t').damage]).toEqual([3, 6]);
});

it('a correction that says nothing of where a shrine stands leaves that as it was', () => {
  const table = new Table().all(...standing('a', ['fear']), ...standing('s', ['fear'], ['a']));
  expect(
    table.play({ kind: 'update-shrine', shrine: 's', damage: 1 }).campaign.overlaps,
  ).toHaveLength(1);
});

it('an area that a shrine and its attacker are both in counts once', () => {
  const table = new Table().all(
    add('orc'),
    ...standing('feast', ['feast-of-blood']),
    ...standing('s', ['fear'], ['feast']),
    enter('orc', 'feast'),
  );
  expect(table.play(strike(3, { by: 'orc', melee: true })).event('shrine-damaged')).toEqual({
    ...table.play(strike(3)).event('shrine-damaged'),
    by: 'orc',
    damage: 6,
  });
});

it('removing a shrine keeps the overlaps of the rest', () => {
  const table = new Table().all(
    ...standing('a', ['fear']),
    ...standing('b', ['fear'], ['a']),
    ...standing('c', ['fear'], ['a', 'b']),
  );
  expect(table.play({ kind: 'remove-shrine', shrine: 'b' }).campaign.overlaps).toEqual([
    { shrine: 'c', within: 'a' },
  ]);
});

describe('a condition from two shrines', () => {
  const feared = () =>
    scene(['fear', 'berserkers-soul'])
      .all(
        ...standing('t', [
          'fear',
          homebrew({
            kind: 'test',
            reach: 'everyone',
            test: 'will',
            onFailure: { kind: 'condition', condition: 'Feared' },
          }),
        ]),
        enter('orc', 't'),
      )
      .play(turn('orc'), 1, 1, 1, 1);

  it('is had once, has each as a source once, and lasts until both are left', () => {
    const table = feared();
    expect(table.creature('orc').fleeting).toEqual([
      { condition: 'feared', shrine: 's', turns: 0 },
      { condition: 'frenzy', shrine: 's', turns: 0 },
      { condition: 'feared', shrine: 't', turns: 0 },
    ]);
    expect(table.play(leave('s')).creature('orc').conditions).toEqual(['feared']);
    expect(table.play(leave('t')).creature('orc').conditions).toEqual([]);
  });

  it("still ends by itself after the GM has corrected the list, and the GM's own does not", () => {
    const table = feared().all(
      { kind: 'update-creature', creature: 'orc', conditions: ['feared', 'prone'] },
      leave('s'),
      leave('t'),
    );
    expect(table.creature('orc').conditions).toEqual(['prone']);
  });

  it("stays the GM's beside another from a shrine", () => {
    const table = scene(['berserkers-soul'])
      .all(...standing('t', ['fear']), enter('orc', 't'), {
        kind: 'update-creature',
        creature: 'orc',
        conditions: ['feared'],
      })
      .play(turn('orc'), 1, 1);
    expect(table.play(leave('t')).creature('orc').conditions).toEqual(['feared', 'frenzy']);
  });

  it("stays the GM's if the GM gave it first", () => {
    const table = scene(['berserkers-soul', 'fear'])
      .play({ kind: 'update-creature', creature: 'orc', conditions: ['feared'] })
      .play(turn('orc'), 1, 1);
    expect(table.play(leave('s')).creature('orc').conditions).toEqual(['feared']);
  });
});

describe('the risen', () => {
  const risen = () =>
    scene(['unlife'])
      .all(build(['fear'], { id: 'a', observers: ['orc'] }))
      .play(die('orc'), 1)
      .play(die('ada'), 1)
      .play(wait({ turns: 1 }));

  it('remember their role at the shrine that raised them', () => {
    expect(risen().creature('orc').risen).toMatchObject({
      shrine: 's',
      role: 'opponent',
      kinds: ['humanoid'],
    });
  });

  it('do not rise twice, even once that shrine is gone', () => {
    const table = risen().all(
      { kind: 'remove-shrine', shrine: 's' },
      ...standing('t', ['unlife']),
      enter('orc', 't'),
      harm('orc', 20),
    );
    expect(table.shrine('t').corpses).toEqual([]);
  });

  it('are forgotten one by one as they are removed', () => {
    expect(risen().play({ kind: 'remove-creature', creature: 'orc' }).shrine().risen).toEqual([
      'ada',
    ]);
  });

  it('cannot help in a ritual', () => {
    risen()
      .all(add('cy'), die('cy'))
      .refuses({ kind: 'resurrect', creature: 'cy', performer: { id: 'orc' } }, 'creature-unable', {
        creature: 'orc',
        because: 'risen',
      });
  });
});
