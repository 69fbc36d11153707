/** What the campaign's own events say, whole. */
import { describe, expect, it } from 'vitest';
import type { Move } from '../../src';
import { ada } from '../support/curses';
import { built, source } from '../support/shrines';
import { activate, add, build, D20, enter, harm, raise } from '../support/table';
import { scene, strike, Table, turn, wait } from '../support/table';

const die: Move = { kind: 'die', creature: 'orc' };

it.each<[Move, object]>([
  [add('bo'), { kind: 'creature-added', creature: 'bo' }],
  [
    { kind: 'remove-creature', creature: 'orc' },
    { kind: 'creature-removed', creature: 'orc' },
  ],
  [
    { kind: 'remove-shrine', shrine: 's' },
    { kind: 'shrine-removed', shrine: 's' },
  ],
  [{ kind: 'set-house-rules' }, { kind: 'house-rules-set' }],
  [
    { kind: 'import-shrine', state: built(['fear'], { id: 't' }) },
    { kind: 'state-imported', type: 'shrine', id: 't' },
  ],
  [wait({ minutes: 1 }), { kind: 'time-passed', seconds: 60, ruling: 'X7' }],
  [
    { kind: 'reset-deeds', deeds: 2 },
    { kind: 'deeds-reset', deedPool: 2, ruling: 'X6' },
  ],
  [
    { kind: 'spend-deeds', deeds: 2 },
    { kind: 'deeds-spent', by: null, deeds: 2, deedPool: 1, ruling: 'X6' },
  ],
])('%o is told in one event', (move, event) => {
  const table = scene(['blight']).play({ kind: 'reset-deeds', deeds: 3 });
  expect(table.play(move).events).toStrictEqual([event]);
});

describe('an attack', () => {
  const blow = harm('orc', '1d6', { by: 'ada', melee: true, toHit: D20 });

  it('cites X9 only where a shrine has changed it', () => {
    const plain = scene(['fear']).play(blow, 12, 3);
    expect(plain.requests).toMatchObject([
      { purpose: 'to-hit', who: 'ada', facts: { target: 'orc' } },
      { purpose: 'damage', who: 'ada', facts: { target: 'orc', type: 'lethal' } },
    ]);
    for (const kind of ['attack-made', 'amount-rolled'])
      expect(plain.event(kind)).not.toHaveProperty('ruling');

    const aided = scene(['universal-precision', 'damage-amplification']).play(blow, 1, 12, 3, 5);
    expect([aided.event('attack-made'), aided.event('amount-rolled')]).toMatchObject([
      { ruling: 'X9', modifiedBy: [source('universal-precision', 'Universal precision')] },
      { ruling: 'X9', amount: 5 },
    ]);
  });

  it('that was rolled beforehand is not changed by advantage, nor a verdict by a ward', () => {
    const table = scene(['universal-precision', 'arcane-resistance']);
    for (const move of [
      harm('orc', 1, { by: 'ada', toHit: { total: 12, dc: 12 } }),
      harm('ada', 1, { spell: true, toHit: { passed: true } }),
    ])
      expect(table.play(move).event('attack-made')).toMatchObject({ modifiedBy: [] });
  });

  it('does not take a check for any test as its roll to hit', () => {
    expect(scene(['fear']).play(harm('orc', 1, { by: 'ada' })).kinds).toEqual([
      'creature-damaged',
      'points-changed',
    ]);
  });

  it('cites S22 as it goes astray', () => {
    expect(
      scene(['unreliability-of-flight']).play(harm('orc', 1, { by: 'ada' })).events,
    ).toMatchObject([{ kind: 'attack-strayed', target: 'orc', ruling: 'S22' }]);
  });

  it('on a shrine with no answer brings no test', () => {
    for (const [effect, by] of [
      ['fear', 'orc'],
      ['self-defense', undefined],
    ] as const)
      expect(scene([effect]).play(strike(1, { by, melee: true })).kinds).toEqual([
        'shrine-damaged',
      ]);
  });
});

it('points that are regained cite X1, and those of a return X4', () => {
  const table = scene(['healing']).play(harm('ada', 9));
  expect(table.play(turn('ada'), 2).events).toMatchObject([
    { creature: 'ada', amount: 2 },
    { kind: 'points-changed', left: 13, ruling: 'X1' },
  ]);
  expect(
    table.play({ kind: 'heal', creature: 'ada', amount: 3 }).event('points-changed'),
  ).toMatchObject({ left: 16, ruling: 'X1' });
  expect(table.all(die, raise('orc')).event('points-changed')).toMatchObject({
    points: 'health',
    left: 1,
    ruling: 'X4',
  });
});

it('a roll to heal says whose points of which sort it is for', () => {
  expect(
    scene(['fear']).play({ kind: 'heal', creature: 'ada', amount: '1d4', points: 'stun' }, 1)
      .requests,
  ).toMatchObject([{ purpose: 'healing', facts: { target: 'ada', type: 'stun' } }]);
});

it('a condition ends by X8, and a lost character leaves by X6', () => {
  const table = scene(['fear']).play(turn('orc'), 1).play(turn('orc'), 20);
  expect(table.events[0]).toEqual({
    kind: 'condition-ended',
    creature: 'orc',
    condition: 'feared',
    ruling: 'X8',
  });
  table.play({ kind: 'import-adventurer', state: ada() });
  for (let stir = 0; stir < 3; stir++)
    table.play({ kind: 'stir-curse', creature: 'ada', curse: 'wolf', source: 'land' }, 1);
  expect(table.event('status-changed')).toMatchObject({ status: 'lost', ruling: 'X6' });
});

it('a casting is modified as a spell or as a prayer, by X5', () => {
  const cast = (prayer: boolean): Move => ({
    kind: 'cast-spell',
    by: 'ada',
    spell: { name: 'Mend', range: 'self' },
    targets: [{ kind: 'self' }],
    prayer,
  });
  const table = new Table().all(
    add('ada', { health: undefined }),
    build([{ id: 'arcane-amplification', choice: 'prayer' }]),
    activate(),
    enter('ada'),
  );
  expect(table.play(cast(false)).events).toMatchObject([{ kind: 'spell-cast', untracked: true }]);
  expect(table.play(cast(true)).event('casting-modified')).toMatchObject({
    advantage: 1,
    ruling: 'X5',
  });
});
