/** What players learn of the traits, trials, uses and Stirs of something secret. */
import { describe, expect, it } from 'vitest';
import type { Move } from '../../src';
import { rot } from '../support/curses';
import { Desk, GM, tens } from '../support/desk';
import {
  aid,
  attack,
  brew,
  condition,
  damage,
  fighter,
  lair,
  modifier,
  ROUND,
  SALVE,
  setUp,
  sure,
  trial,
} from '../support/scenes';
import { skirmish } from '../support/skirmish';
import { enter, harm, turn } from '../support/table';

const STIR = { kind: 'stir', curse: 'rot' } as const;
const desk = (...moves: Move[]) =>
  new Desk(
    setUp(
      fighter('ada', 'party', {
        health: 50,
        attacks: [sure(8, { tags: ['fire'] })],
        aids: [SALVE],
      }),
      { kind: 'make-adventurer', creature: 'ada', burden: 9, guides: [] },
      moves,
    ),
  );
const screenOf = (table: Desk) => JSON.stringify(table.view('ada'));

it('a foe whose figures are secret shows no DC, dice, uses or unused trait', () => {
  const onHit = [trial([damage('3d12+7'), condition('prone', 777)], { dc: 888 })];
  const table = desk(
    fighter('ogre', 'foes', {
      secret: 'figures',
      health: 999,
      attacks: [
        { name: 'Spit', kind: 'ranged', onHit: [trial(damage(1), { dc: 888 })], recharge: 6 },
        sure(0, { onHit }),
      ],
      aids: [{ ...SALVE, name: 'Hidden balm', uses: 666 }],
      traits: [modifier('damage-taken', 0.5, 'moonlight')],
    }),
  );
  table.step(GM, [ROUND, { kind: 'act', creature: 'ogre' }, attack('ogre', 'ada', 'Club')], tens);
  expect(table.view('ada').sheets[0]).toMatchObject({ conditions: ['prone'], health: 11 });
  expect(screenOf(table)).not.toMatch(/888|999|666|3d12|balm|moonlight|"recharge":6|"dc":6/);
});

it.each<[string, Move[], Move]>([
  [
    'a hit',
    [
      fighter('ogre', 'foes', {
        secret: 'figures',
        attacks: [sure(1, { name: 'Bite', curse: rot }), sure(1, { onHit: [STIR] })],
      }),
    ],
    attack('ogre', 'ada', 'Club'),
  ],
  [
    'a shrine',
    [
      ...lair([brew({ kind: 'test', reach: 'everyone', onFailure: STIR })], {
        curse: rot,
        secret: 'figures',
      }),
      enter('ada'),
    ],
    turn('ada'),
  ],
])('a Curse that %s Stirs in secret is not named while it is held off', (_, moves, move) => {
  const table = desk(...moves).play(move, {}, 20);
  expect(table.log('ada').join()).toMatch(/a Curse/i);
  expect(screenOf(table)).not.toMatch(/\brot\b|Decay/i);
});

it('a hidden healer is not named to the one whom it heals', () => {
  const table = desk(
    fighter('sprite', 'party', { secret: 'all', aids: [{ ...SALVE, name: 'Dew' }] }),
    harm('ada', 9),
  );
  table.send(aid('sprite', 'ada'));
  expect(table.view('ada').sheets[0]?.health).toBe(44);
  expect(screenOf(table)).not.toMatch(/sprite|Dew/);
});

it('a secret end of a round may not give back an action that the GM spent for a player', () => {
  const table = desk(fighter('ogre', 'foes'), harm('ogre', 1, { by: 'ada' }));
  expect(table.tryStep(GM, [{ kind: 'end-round' }], tens, { secret: 'all' })).toMatchObject({
    code: 'cannot-be-secret',
  });
});

describe('a sheet that was changed in secret', () => {
  const changed = (creature: string, figures: object) =>
    new Desk(skirmish()).play({ kind: 'update-creature', creature, ...figures }, { secret: 'all' });

  it("keeps its attack's tags from all but its player", () => {
    const attacks = [
      { name: 'Fang', kind: 'melee', damage: 1, type: 'lethal', tags: ['vampiric'] },
    ];
    const desk = changed('bo', { attacks }).play(attack('bo', 'ada'));
    const tells = (id: string) => JSON.stringify(desk.view(id).entries).includes('vampiric');
    expect([tells('ada'), tells('bo')]).toEqual([false, true]);
  });

  it('refuses a move that it forbids, and begins no turn for it', () => {
    const desk = changed('ada', { traits: [{ kind: 'modifier', stat: 'cannot', of: 'attack' }] });
    expect(desk.tryStep(['ada'], [attack('ada', 'bo')], tens)).toMatchObject({ code: 'not-now' });
  });
});

describe('a foe whose figures are secret', () => {
  const ogre = (more = {}) => fighter('ogre', 'foes', { secret: 'figures', ...more });

  it('does not show how long its condition lasts', () => {
    const roar = { name: 'Roar', kind: 'deed', gives: [condition('rage', 777)] } as const;
    const screen = screenOf(desk(ogre({ aids: [roar] })).play(aid('ogre', 'ogre')));
    expect([screen.includes('rage'), screen.includes('777')]).toEqual([true, false]);
  });

  it.each([
    ['heals nothing', { kind: 'gain', points: 'health', roll: 3 }],
    ['harms nothing', { kind: 'test', onFailure: damage(3, { tags: ['fire'] }) }],
  ])('gives away no hidden shrine that %s', (_, mechanic) => {
    const traits = [modifier('damage-immunity', null, 'fire')];
    const hidden = lair([brew({ ...mechanic, reach: 'everyone' })], { secret: 'all' });
    const [plain, within] = [[], [...hidden, enter('ogre')]].map((moves) =>
      desk(ogre({ traits }), ...moves).play(turn('ogre')),
    );
    expect(within?.journal.entries.at(-1)).toMatchObject({
      events: expect.arrayContaining([expect.objectContaining({ creature: 'ogre' })]),
    });
    expect(within?.view('ada')).toEqual(plain?.view('ada'));
  });
});
