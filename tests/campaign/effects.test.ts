/** Each of the 38 effects, by moves alone. */
import { expect, it } from 'vitest';
import { SHRINE_EFFECTS, type Move, type ShrineEffectId } from '../../src';
import { DAY } from '../support/shrines';
import { add, D20, enter, harm, scene, strike, turn, wait, type Table } from '../support/table';

const cast = (more: Partial<Move<'cast-spell'>> = {}): Move => ({
  kind: 'cast-spell',
  by: 'orc',
  spell: { name: 'Glow', range: 'self' },
  targets: [{ kind: 'self' }],
  ...more,
});

const fact = (id: ShrineEffectId, subject: string, words: string) => () => {
  const table = scene([id]);
  expect(table.event('fact-noted')).toMatchObject({
    effect: id,
    subject,
    fact: words,
    ruling: 'S24',
  });
  table.all(add('dog', { kinds: ['animal'] }), enter('dog'));
  expect(table.sheet('dog').modifiers.ambience).toMatchObject([{ subject, fact: words }]);
};

const weather = (id: ShrineEffectId, words: string) => () => {
  const table = scene([id], 2);
  expect(table.sheet('orc').modifiers.weather).toMatchObject([
    { fact: words, secondsLeft: 2 * DAY },
  ]);
  expect(table.play(wait({ days: 2 })).sheet('orc').modifiers.weather).toEqual([]);
};

const pain = (id: ShrineEffectId, test: string) => () => {
  const table = scene([id]).play(turn('orc'), 12).play(turn('ada')).play(turn('orc'), 11, 4);
  expect([table.event('test-made'), table.creature('orc').health]).toMatchObject([{ test }, 16]);
};

const gain = (id: ShrineEffectId, points: 'health' | 'stun', most: number) => () => {
  const table = scene([id]).all(harm('ada', 5), harm('ada', 5, { type: 'stun' }), turn('orc'));
  expect(table.play(turn('ada'), 3).creature('ada')[points]).toBe(most - 2);
  expect(table.play(turn('ada'), 6).creature('ada')[points]).toBe(most);
};

const sight = (table: Table, creature: string) => {
  const { limit, darkvision, lit } = table.sheet(creature).modifiers.sight;
  return [limit.value, darkvision.value, lit.value];
};

const TESTS: Record<ShrineEffectId, () => void> = {
  fertility: fact('fertility', 'crops', 'flourish'),
  blight: fact('blight', 'crops', 'fail'),
  'natures-calm': fact('natures-calm', 'animals', 'calm'),
  nervousness: fact('nervousness', 'animals', 'skittish'),
  preservation: fact('preservation', 'food', 'keeps'),
  'good-wind': weather('good-wind', 'altered wind'),
  rainfall: weather('rainfall', 'altered rain'),
  'mental-pain': pain('mental-pain', 'courage'),
  'poisonous-fog': pain('poisonous-fog', 'endurance'),
  healing: gain('healing', 'health', 20),
  envigorating: gain('envigorating', 'stun', 10),

  'spiritual-sight'() {
    const table = scene(['spiritual-sight']);
    expect([sight(table, 'ada'), sight(table, 'orc')]).toEqual([
      [null, true, false],
      [null, false, false],
    ]);
  },
  luminosity: () => expect(sight(scene(['luminosity']), 'orc')).toEqual([null, false, true]),
  'foul-darkness': () =>
    expect(sight(scene(['foul-darkness', 'luminosity', 'spiritual-sight']), 'ada')).toEqual([
      1,
      false,
      false,
    ]),

  'eternal-rest'() {
    const table = scene(['eternal-rest', 'unlife']).play(harm('orc', 20));
    expect(table.event('corpse-rested')).toMatchObject({ effect: 'eternal-rest' });
    expect(table.play(wait({ hours: 1 })).creature('orc').status).toBe('dead');
  },
  fearlessness() {
    const table = scene(['fearlessness']).all(
      { kind: 'build-shrine', id: 't', effects: ['fear'], creator: { id: 'witch', training: 3 } },
      { kind: 'activate-shrine', shrine: 't' },
      enter('ada', 't'),
      enter('orc', 't'),
    );
    expect([table.play(turn('ada')).kinds, table.play(turn('orc'), 1).kinds]).toEqual([
      [],
      ['test-made', 'condition-gained'],
    ]);
  },
  'spell-blocking'() {
    const table = scene(['spell-blocking']);
    expect(table.play(cast()).event('casting-modified')).toMatchObject({
      advantage: 0,
      disadvantage: 1,
      alwaysMiscasts: false,
    });
    expect(table.play(cast({ prayer: true })).kinds).toEqual(['spell-cast']);
    expect(
      table.play(harm('ada', 5, { by: 'orc', spell: true, toHit: D20 }), 20, 3).creature('ada')
        .health,
    ).toBe(20);
  },
  'magical-chaos': () =>
    expect(scene(['magical-chaos']).play(cast()).event('casting-modified')).toMatchObject({
      alwaysMiscasts: true,
    }),
  'arcane-amplification'() {
    const table = scene([{ id: 'arcane-amplification', choice: 'fire' }]);
    expect(table.play(cast({ magicTypes: ['Fire'] })).event('casting-modified')).toMatchObject({
      advantage: 1,
    });
    expect(table.play(cast({ magicTypes: ['ice'] })).kinds).toEqual(['spell-cast']);
  },
  'unreliability-of-flight'() {
    const table = scene(['unreliability-of-flight']);
    for (const shot of [{ by: 'ada' }, { toHit: D20 }, { melee: false }])
      expect(table.play(harm('orc', '1d6', shot)).kinds).toEqual(['attack-strayed']);
    table.all(
      harm('orc', 1),
      harm('orc', 2, { by: 'ada', melee: true }),
      harm('orc', 4, { by: 'ada', spell: true }),
      strike(3, { by: 'ada' }),
    );
    expect([table.creature('orc').health, table.shrine().damage]).toEqual([13, 3]);
  },
  'damage-amplification'() {
    const table = scene(['damage-amplification'])
      .play(harm('orc', '2d4+1', { by: 'ada' }), 1, 2, 4, 3)
      .play(harm('ada', '2d4', { by: 'orc' }), 1, 1);
    table
      .play(strike('1d6', { by: 'ada' }), 2, 5)
      .play(strike('1d6', { by: 'ada', type: 'spell' }), 1);
    expect([
      table.creature('orc').health,
      table.creature('ada').health,
      table.shrine().damage,
    ]).toEqual([12, 18, 6]);
  },
  'good-nights-rest'() {
    const table = scene(['good-nights-rest']).all(
      harm('orc', 15),
      harm('orc', 9, { type: 'impact' }),
    );
    expect(
      table.play({ kind: 'rest', creature: 'orc', health: '1d6', stun: 2 }, 3).creature('orc'),
    ).toMatchObject({ health: 11, stun: 5 });
  },
  'arcane-resistance'() {
    const table = scene(['arcane-resistance']);
    const bolt = (toHit: Move<'harm'>['toHit'], spell = true) => harm('ada', 1, { toHit, spell });
    table.play(bolt(D20), 16).play(bolt({ total: 16, dc: 12 }));
    expect(table.creature('ada').health).toBe(20);
    table
      .play(bolt(D20), 17)
      .play(bolt({ passed: true }))
      .play(bolt(D20, false), 12);
    expect(table.creature('ada').health).toBe(17);
  },
  'berserkers-soul': () =>
    expect(scene(['berserkers-soul']).play(turn('ada'), 11).creature('ada').conditions).toEqual([
      'frenzy',
    ]),
  fear: () =>
    expect(scene(['fear']).play(turn('orc'), 11).creature('orc').conditions).toEqual(['feared']),
  'feast-of-blood'() {
    const table = scene(['feast-of-blood']).all(
      harm('orc', 3),
      harm('orc', 2, { type: 'impact' }),
      strike(4),
    );
    expect([table.creature('orc'), table.shrine()]).toMatchObject([
      { health: 14, stun: 6 },
      { damage: 8 },
    ]);
  },
  uninvitation() {
    const table = scene([{ id: 'uninvitation', choice: 'undead' }]).all(
      add('wight', { kinds: ['undead'] }),
      enter('wight'),
    );
    expect([table.kinds, table.creature('wight').areas]).toEqual([['creature-barred'], []]);
  },
  nightmares() {
    const table = scene(['nightmares'], 2).play(wait({ weeks: 1 }));
    expect(['ada', 'orc'].map((id) => table.creature(id).exhaustion)).toEqual([0, 2]);
  },
  'universal-precision'() {
    const table = scene(['universal-precision'])
      .play(harm('orc', 5, { by: 'ada', toHit: D20 }), 3, 12)
      .play(strike(5, { by: 'ada', toHit: D20 }), 3, 12);
    table.play(harm('ada', 5, { by: 'orc', toHit: D20 }), 3);
    expect([
      table.creature('orc').health,
      table.shrine().damage,
      table.creature('ada').health,
    ]).toEqual([15, 5, 20]);
  },
  'bluntness-of-weapons'() {
    expect(
      scene(['bluntness-of-weapons'])
        .all(harm('ada', 7), harm('ada', 7, { type: 'impact' }))
        .creature('ada'),
    ).toMatchObject({ health: 17, stun: 6 });
  },
  unlife() {
    const table = scene(['unlife']).play(harm('orc', 20), 2).play({ kind: 'end-round' });
    expect(table.creature('orc').status).toBe('dead');
    expect(table.play({ kind: 'end-round' }).sheet('orc')).toMatchObject({
      status: 'alive',
      risen: true,
      health: 20,
      kinds: ['humanoid', 'undead', 'zombie'],
      areas: [{ role: 'observer' }],
    });
  },
  'self-defense'() {
    const table = scene(['self-defense'])
      .play(strike(1, { by: 'orc' }))
      .play(strike(1, { by: 'orc', melee: true }), 11, 1, 2, 3, 4);
    expect([table.kinds, table.creature('orc').health]).toEqual([
      ['shrine-damaged', 'test-due', 'test-made', 'creature-damaged', 'points-changed'],
      10,
    ]);
  },
  'vermin-spawn'() {
    const table = scene(['vermin-spawn'])
      .play({ kind: 'end-round' })
      .play({ kind: 'end-round', shrines: [{ shrine: 's', spawn: 'swarming creature' }] }, 2);
    expect(table.campaign.creatures.slice(2)).toMatchObject([
      { id: 's#1', kinds: ['minor creature'], areas: ['s'], health: null },
      { id: 's#2', kinds: ['swarming creature'] },
      { id: 's#3', kinds: ['swarming creature'] },
    ]);
  },
  striking() {
    const table = scene(['striking']);
    expect(table.play({ kind: 'end-round' }).event('strike-due')).toMatchObject({
      target: null,
      bonus: 5,
    });
    const aimed: Move = {
      kind: 'end-round',
      shrines: [{ shrine: 's', target: 'orc', dc: 15, damage: '1d8' }],
    };
    expect(table.play(aimed, 9).play(aimed, 10, 6).creature('orc').health).toBe(14);
  },
  'good-luck'() {
    const table = scene(['good-luck'], 3).play({ kind: 'leave', creature: 'ada', shrine: 's' });
    expect([table.sheet('ada').lingering, table.sheet('orc').lingering]).toMatchObject([
      [{ fact: 'good luck', secondsLeft: 3 * DAY }],
      [],
    ]);
  },
  'bad-luck': () =>
    expect(
      scene(['bad-luck'], 1).play(add('bo')).play(enter('bo'), 4).sheet('bo').lingering,
    ).toMatchObject([{ fact: 'bad luck', secondsLeft: 4 * DAY }]),
  summoning: () =>
    expect(scene([{ id: 'summoning', choice: 'imp' }]).sheet('s#1')).toMatchObject({
      kinds: ['imp'],
      areas: [{ shrine: 's', role: 'observer' }],
    }),
  'damage-immunity'() {
    expect(
      scene([{ id: 'damage-immunity', choice: 'stun' }])
        .all(harm('ada', 7), harm('ada', 7, { type: 'stun' }))
        .creature('ada'),
    ).toMatchObject({ health: 13, stun: 10 });
  },
};

it.each(SHRINE_EFFECTS.map(({ id }) => id))('%s acts through moves', (id) => TESTS[id]());
