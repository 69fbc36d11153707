import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { glory, rot } from '../support/curses';
import { active, DAY, homebrew, HOUR } from '../support/shrines';
import {
  activate,
  add,
  build,
  D20,
  die,
  enter,
  harm,
  raise,
  scene,
  strike,
  Table,
  turn,
  wait,
} from '../support/table';

const heal = (creature: string, amount: number | string): Move => ({
  kind: 'heal',
  creature,
  amount,
});
const leave = (creature: string, shrine = 's'): Move => ({ kind: 'leave', creature, shrine });
const touch = (by: string, ...ids: string[]): Move => ({
  kind: 'cast-spell',
  by,
  spell: { name: 'Mend', range: 'touch' },
  targets: ids.map((id) => ({ kind: 'creature', id, touching: true })),
});
const stir: Move = { kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' };

describe('pools', () => {
  it.each([
    [true, 4, 14],
    [true, undefined, 10],
    [false, 4, 20],
    [false, undefined, 20],
  ])(
    'X1: with impactHarmsHealth %s and %s stun, 10 impact leaves %i health',
    (impactHarmsHealth, stun, left) => {
      const table = new Table({ ledger: { impactHarmsHealth } }).all(
        add('ada', { stun }),
        harm('ada', 10, { type: 'impact' }),
      );
      expect(table.creature('ada').health).toBe(left);
    },
  );

  it('X1: lethal harm comes off health and impact off stun, within their bounds', () => {
    const table = new Table().all(add('ada'), harm('ada', 3), harm('ada', 12, { type: 'impact' }));
    expect(table.event('points-changed')).toEqual({
      kind: 'points-changed',
      creature: 'ada',
      points: 'stun',
      change: -10,
      left: 0,
      ruling: 'X1',
    });
    expect(table.creature('ada')).toMatchObject({ health: 15, stun: 0, status: 'alive' });
    table.all(heal('ada', 99), { kind: 'heal', creature: 'ada', amount: 4, points: 'stun' });
    expect(table.creature('ada')).toMatchObject({ health: 20, stun: 4 });
    expect(table.play(heal('ada', 1)).kinds).toEqual(['creature-healed']);
  });

  it('X1: a pool left out is reported and not kept', () => {
    const table = new Table().all({ kind: 'add-creature', creature: 'ada' }, harm('ada', 999));
    expect([table.events, table.creature('ada')]).toMatchObject([
      [{ taken: 999 }],
      { health: null, status: 'alive' },
    ]);
    expect(table.play(touch('ada', 'bo')).told).toEqual([
      'ada casts Mend on bo, paying a blood deed of 1 health.',
    ]);
    expect(table.all(die('ada'), raise('ada')).creature('ada')).toMatchObject({
      health: null,
      status: 'alive',
    });
    expect(table.kinds).toEqual(['resurrection-attempted', 'soul-returned']);
  });

  it('takes a roll below 0 for none, and keeps fractions where a house rule does', () => {
    const table = new Table({ shrines: { halfDamage: 'exact' } }).all(
      add('ada'),
      build(['bluntness-of-weapons']),
      activate(),
      enter('ada'),
    );
    expect(table.play(harm('ada', '1d4-3'), 1).play(harm('ada', 3)).creature('ada').health).toBe(
      18.5,
    );
  });

  it('X2: at 0 health a creature dies', () => {
    const table = new Table().all(add('ada'), harm('ada', 25));
    expect(table.told).toEqual([
      'ada takes 25 lethal damage.',
      'ada now has 0 health points.',
      'ada has no health left.',
      'ada dies.',
    ]);
    expect(table.creature('ada')).toMatchObject({ status: 'dead', soul: { status: 'dead' } });
  });

  it('X2: by the house rule it is down, until healed or declared dead', () => {
    const table = new Table({ ledger: { zeroHealth: 'down' } }).all(
      add('ada'),
      build(['healing']),
      activate(),
      enter('ada'),
      harm('ada', 25),
    );
    expect(table.events.at(-1)).toEqual({
      kind: 'status-changed',
      creature: 'ada',
      status: 'down',
      ruling: 'X2',
    });
    expect(table.play(harm('ada', 5)).kinds).toEqual(['creature-damaged']);
    table.refuses(strike(1, { by: 'ada' }), 'creature-unable', { because: 'down' });
    expect(table.play(turn('ada'), 2).creature('ada')).toMatchObject({
      status: 'alive',
      health: 2,
      soul: null,
    });
    expect(table.all(harm('ada', 2), die('ada')).creature('ada').status).toBe('dead');
  });
});

describe('the dead', () => {
  it('X3: make no more tests and gain nothing, even in the turn that killed them', () => {
    const table = scene([
      'mental-pain',
      'poisonous-fog',
      homebrew({ kind: 'gain', reach: 'everyone', points: 'health', roll: '1d6' }),
    ])
      .play(harm('orc', 18))
      .play(turn('orc'), 1, 2);
    expect(table.kinds).toEqual([
      'test-made',
      'creature-damaged',
      'points-changed',
      'status-changed',
      'character-died',
    ]);
    for (const move of [
      turn('orc'),
      heal('orc', 1),
      harm('orc', 1),
      die('orc'),
      harm('ada', 1, { by: 'orc' }),
      touch('orc', 'ada'),
      { kind: 'rest', creature: 'orc' },
    ])
      table.refuses(move, 'creature-unable', { creature: 'orc', because: 'dead' });
  });

  it('X3: lose their timers and conditions, and start no new ones', () => {
    const table = scene(['nightmares', 'fear', 'good-luck'], 5, 6)
      .play(turn('orc'), 1)
      .play(die('orc'));
    expect(table.kinds).toEqual(['status-changed', 'character-died', 'timer-ended']);
    table
      .all(leave('orc'), enter('orc'), die('ada'))
      .play(activate(), 1)
      .play(wait({ hours: 30 }));
    expect(table.creature('orc')).toMatchObject({ exhaustion: 0, conditions: [], health: 0 });
    expect(table.sheet('ada').lingering).toEqual([]);
  });

  it('X4: a resurrection lays a stirring corpse to rest', () => {
    const table = scene(['unlife']).play(die('orc'), 3).play(raise('orc', 1));
    expect(table.shrine().corpses).toHaveLength(1);
    expect(table.play(raise('orc')).kinds).toEqual([
      'resurrection-attempted',
      'soul-returned',
      'points-changed',
      'corpse-laid-to-rest',
    ]);
    expect(table.play(wait({ hours: 1 })).sheet('orc')).toMatchObject({
      risen: false,
      kinds: ['humanoid'],
      health: 1,
      exhaustion: 1,
    });
  });

  it('X4: one that has risen must be slain first, and returns as it was in life', () => {
    const table = scene(['unlife'])
      .play(die('ada'), 1)
      .play(wait({ turns: 1 }));
    expect(table.creature('ada').kinds).toEqual(['undead']);
    for (const move of [raise('ada'), stir])
      table.refuses(move, 'creature-unable', { because: 'risen' });
    expect(table.play(harm('ada', 20)).events.slice(2)).toMatchObject([
      { status: 'dead', ruling: 'X4' },
      { reason: 'rose-before' },
    ]);
    expect(table.play(raise('ada')).sheet('ada')).toMatchObject({
      risen: false,
      kinds: [],
      areas: [{ role: 'creator' }],
      soul: { previousResurrections: 1 },
    });
    table.all(
      wait({ minutes: 10 }),
      build(['unlife'], { id: 't' }),
      activate('t'),
      leave('ada'),
      enter('ada', 't'),
      die('ada'),
    );
    expect(table.events.slice(1)).toMatchObject([
      { previousResurrections: 1 },
      { reason: 'rose-before' },
    ]);
  });

  it('X4: the character cannot act for ten minutes', () => {
    const table = scene(['blight']).all(
      wait({ seconds: 7 }),
      die('ada'),
      raise('ada'),
      wait({ seconds: 599 }),
      die('orc'),
    );
    expect(table.sheet('ada').unconsciousFor).toBe(1);
    for (const move of [
      turn('ada'),
      strike(1, { by: 'ada' }),
      { kind: 'resurrect', creature: 'orc', performer: { id: 'ada' } },
    ])
      table.refuses(move, 'creature-unable', { because: 'unconscious' });
    expect(
      table.all(heal('ada', 1), wait({ seconds: 1 }), strike(1, { by: 'ada' })).shrine().damage,
    ).toBe(1);
  });

  it('X4: house rules set the health and the waking', () => {
    const table = new Table({ ledger: { returnHealth: 15, returnsUnconscious: false } }).all(
      add('ada'),
      add('bo', { health: 9 }),
      die('ada'),
      die('bo'),
      raise('ada'),
      raise('bo'),
      turn('ada'),
    );
    expect(table.campaign.creatures.map(({ health }) => health)).toEqual([15, 9]);
  });

  it('cannot help in a ritual, and the living need none', () => {
    const table = new Table().all(add('ada'), add('bo'), die('ada'));
    table.refuses(raise('bo'), 'not-dead');
    table
      .play(die('bo'))
      .refuses({ ...raise('ada'), contributions: [{ by: 'bo', check: D20 }] }, 'creature-unable', {
        creature: 'bo',
      });
    table.refuses(
      { kind: 'resurrect', creature: 'ada', performer: { id: 'ada' } },
      'dead-cannot-help',
    );
  });

  it('can be laid to rest without a ritual', () => {
    const table = scene(['unlife']);
    const lay: Move = { kind: 'lay-to-rest', creature: 'orc' };
    table.refuses(lay, 'not-stirring');
    expect(
      table
        .play(die('orc'), 1)
        .all(lay, wait({ hours: 1 }))
        .creature('orc').status,
    ).toBe('dead');
  });
});

it('X5: the blood deed comes off health, and may be the last point', () => {
  const table = new Table().all(add('ada', { health: 3 }), touch('ada', 'bo', 'cy'));
  expect(table.events).toMatchObject([
    { bloodPaid: 2, health: 1 },
    { change: -2, left: 1, ruling: 'X5' },
  ]);
  table.refuses(touch('ada', 'bo', 'cy'), 'too-little-health');
  expect(table.play(touch('ada', 'bo')).creature('ada').status).toBe('dead');
});

describe('adventurers', () => {
  const make = (creature: string): Move => ({
    kind: 'make-adventurer',
    creature,
    mastery: 3,
    guides: [
      { ...glory, dots: 2 },
      { kind: 'curse', curse: rot },
    ],
  });

  it('X6: a Bond heals, and all share one pool of Deeds', () => {
    const table = new Table().all(add('ada'), add('bo'), make('ada'), make('bo'), harm('ada', 10), {
      kind: 'draw-strength',
      creature: 'ada',
      from: 0,
      dots: 2,
    });
    expect(table.events.at(-1)).toMatchObject({ change: 6, left: 16, ruling: 'X6' });
    table
      .play({ kind: 'gain-strength', creature: 'ada', slot: 0 })
      .play({ kind: 'compel-curse', creature: 'bo', curse: 'rot', cause: 'compulsion' }, 20);
    table.refuses({ kind: 'spend-deeds', deeds: 3 }, 'too-few-deeds', {
      required: 3,
      available: 2,
    });
    expect(table.play({ kind: 'spend-deeds', by: 'bo', deeds: 2 }).told).toEqual([
      'bo spends 2 Deeds, and the pool has 0 left.',
    ]);
    expect([
      table.play({ kind: 'reset-deeds', deeds: 4 }).campaign.deedPool,
      table.play({ kind: 'reset-deeds' }).campaign.deedPool,
    ]).toEqual([4, 0]);
  });

  it('X6: one who is lost leaves play', () => {
    const table = new Table()
      .all(
        add('ada'),
        make('ada'),
        build(['nightmares', 'fear'], { creator: { id: 'witch', training: 9 } }),
        activate(),
      )
      .play(enter('ada'), 6)
      .play(turn('ada'), 1);
    table.play(stir, 1).play(stir, 1).play(stir, 1);
    expect(table.kinds).toEqual([
      'curse-stirred',
      'adventurer-lost',
      'status-changed',
      'timer-ended',
    ]);
    expect(table.creature('ada')).toMatchObject({
      status: 'lost',
      areas: [],
      conditions: [],
      fleeting: [],
    });
    for (const move of [enter('ada'), turn('ada'), die('ada'), stir, raise('ada')])
      table.refuses(move, 'creature-unable', { because: 'lost' });
  });

  it('are made once, and needed for a Stir', () => {
    const table = new Table().play(add('ada'));
    table.refuses(stir, 'no-adventurer');
    table.rejects({ ...make('ada'), guides: [glory, glory, glory, glory] }, 'move.guides');
    table.play(make('ada')).refuses(make('ada'), 'has-adventurer');
    table.rejects({ ...stir, curse: 'rott' }, 'move.curse', 'did you mean "rot"');
    table.rejects({ kind: 'gain-strength', creature: 'ada', slot: 3 }, 'move.slot');
  });

  it('can place a Spread after they have died', () => {
    const table = new Table()
      .all(add('ada'), make('ada'))
      .play({ ...stir, spreadTo: 'ask' }, 1)
      .play(die('ada'));
    expect(
      table.play({ kind: 'place-curse', creature: 'ada', slot: 2 }).sheet('ada').adventurer?.curses,
    ).toMatchObject([{ slots: [1, 2] }]);
  });
});

describe('the clock', () => {
  it('X7: mornings fall at dawn, whenever a creature came in', () => {
    const table = new Table()
      .all(add('orc'), build(['nightmares']), activate(), wait({ hours: 20 }))
      .play(enter('orc'), 2)
      .play(wait({ days: 3 }));
    expect(table.events.filter(({ kind }) => kind === 'exhaustion-gained')).toMatchObject([
      { after: 4 * HOUR },
      { after: 28 * HOUR },
    ]);
    expect(table.campaign.seconds).toBe(92 * HOUR);
  });

  it('X7: events of several shrines come in order of time, and long tasks take none', () => {
    const table = new Table()
      .all(build(['rainfall'], { id: 'a', durationBoost: 1 }), build(['rainfall'], { id: 'b' }))
      .play(activate('a'), 3)
      .play(activate('b'), 4);
    expect(table.campaign.seconds).toBe(0);
    expect(table.play(wait({ weeks: 1 })).events.slice(1)).toMatchObject(
      [
        ['b', 1],
        ['a', 3],
        ['b', 4],
        ['a', 7],
      ].map(([shrine, days]) => ({ shrine, after: Number(days) * DAY })),
    );
  });

  it('X7: has one calendar, and a house rule moves the dawn', () => {
    const table = new Table({ shrines: { turnSeconds: 10 }, ledger: { firstMorning: HOUR } })
      .all(add('orc'), build(['nightmares']), activate(), { kind: 'end-round' })
      .play(enter('orc'), 2);
    expect(table.shrine().timers).toMatchObject([{ secondsToMorning: HOUR - 10 }]);
    expect(
      table.play({ kind: 'set-house-rules', ledger: { firstMorning: 60 } }).shrine().timers,
    ).toMatchObject([{ secondsToMorning: 50 }]);
    expect(
      table
        .play({
          kind: 'import-shrine',
          state: active(['fear'], { id: 't', houseRules: { halfDamage: 'up' } }),
        })
        .shrine('t').houseRules,
    ).toMatchObject({ turnSeconds: 10, halfDamage: 'up' });
  });
});

describe('conditions', () => {
  it('X8: last until the next turn, or until the creature leaves', () => {
    const table = scene(['fear']).play(turn('orc'), 1).all({ kind: 'end-round' }, turn('ada'));
    expect(table.creature('orc').conditions).toEqual(['feared']);
    expect([table.play(turn('orc'), 20).kinds, table.creature('orc').conditions]).toEqual([
      ['condition-ended', 'test-made'],
      [],
    ]);
    expect([
      table.play(turn('orc'), 1).play(leave('orc')).kinds,
      table.creature('orc').conditions,
    ]).toEqual([['area-left', 'condition-ended'], []]);
  });

  it('X8: one from two shrines lasts until both are left', () => {
    const table = scene(['fear'])
      .all(build(['fear'], { id: 't' }), activate('t'), enter('orc', 't'))
      .play(turn('orc'), 1, 1);
    expect([
      table.creature('orc').conditions,
      table.play(leave('orc')).creature('orc').conditions,
    ]).toEqual([['feared'], ['feared']]);
    expect(table.play({ kind: 'remove-shrine', shrine: 't' }).creature('orc')).toMatchObject({
      conditions: [],
      areas: [],
    });
  });

  it("X8: the GM's stay until the GM takes them off", () => {
    const set = (conditions: string[]): Move => ({
      kind: 'update-creature',
      creature: 'orc',
      conditions,
    });
    const table = scene(['fear'])
      .play(set(['Feared', 'prone']))
      .play(turn('orc'), 1)
      .play(turn('orc'), 20);
    expect(table.creature('orc').conditions).toEqual(['Feared', 'prone']);
    expect(
      table
        .play(set([]))
        .play(turn('orc'), 1)
        .play(set(['prone']))
        .creature('orc'),
    ).toMatchObject({ conditions: ['prone'], fleeting: [] });
  });
});

describe('attacks', () => {
  it("X9: a shrine's advantage cancels the move's disadvantage, one for one", () => {
    const table = scene(['universal-precision']);
    const asked = (advantage: number, count: number) =>
      table.play(
        harm('orc', 0, { by: 'ada', toHit: { ...D20, advantage } }),
        ...new Array(count).fill(9),
      ).requests;
    expect(
      [asked(-1, 1), asked(-2, 2), asked(1, 3), asked(20, 21)].flat().map(({ keep }) => keep),
    ).toEqual([undefined, 'lowest', 'highest', 'highest']);
    expect(table.event('attack-made')).toMatchObject({
      by: 'ada',
      target: 'orc',
      ruling: 'X9',
      modifiedBy: [{ effect: 'universal-precision' }],
    });
  });

  it('X9: a melee attacker and the shrine share their areas, even on the last blow', () => {
    const table = new Table().all(
      add('orc', { health: 99 }),
      build(['self-defense']),
      build(['feast-of-blood'], { id: 't' }),
      activate(),
      activate('t'),
      enter('orc', 't'),
    );
    expect(table.play(strike(10, { by: 'orc' })).shrine().damage).toBe(10);
    expect(table.play(strike(45, { by: 'orc', melee: true }), 1, 3, 3, 3, 3).kinds).toEqual([
      'shrine-damaged',
      'test-due',
      'shrine-deactivated',
      'test-made',
      'creature-damaged',
      'points-changed',
    ]);
    expect(table.creature('orc').health).toBe(75);
    const alone = new Table().all(
      add('orc', { health: 99 }),
      build(['self-defense', 'feast-of-blood']),
      activate(),
    );
    expect(
      alone.play(strike(999, { by: 'orc', melee: true }), 1, 3, 3, 3, 3).creature('orc').health,
    ).toBe(75);
  });

  it('a shrine within another is under its effects, and so is its spawn', () => {
    const table = new Table().all(
      add('orc'),
      build(['feast-of-blood', 'spell-blocking'], { id: 't' }),
      build(['striking', 'vermin-spawn'], { within: ['t'] }),
      activate(),
      activate('t'),
      enter('orc'),
      strike(10),
    );
    table.play(
      { kind: 'take-shrine-turn', shrine: 's', target: 'orc', dc: 10, damage: 5, type: 'stun' },
      20,
      5,
    );
    expect([
      table.shrine().damage,
      table.creature('orc').stun,
      table.creature('s#1').areas,
      table.campaign.seconds,
    ]).toEqual([20, 5, ['s', 't'], 0]);
    expect(
      table.all({ kind: 'update-shrine', shrine: 's', within: [] }, strike(10)).shrine().damage,
    ).toBe(30);
  });

  it('a miss rolls no damage and draws no answer, and a usual check named to-hit serves', () => {
    const table = scene(['self-defense']).play({
      kind: 'update-creature',
      creature: 'orc',
      checks: [{ check: D20 }, { test: 'To hit', check: { roll: '1d20+5', dc: 10 } }],
    });
    expect(table.play(strike('1d8', { by: 'orc', melee: true }), 4).told).toEqual([
      'orc misses s with 9 against 10 (1d20+5: 4 + 5 = 9).',
    ]);
    expect(table.play(strike(2, { by: 'orc', toHit: { passed: true } })).shrine().damage).toBe(2);
  });

  it('a bolt whose target has died has none', () => {
    const table = scene(['striking'])
      .play(die('orc'))
      .play({ kind: 'end-round', shrines: [{ shrine: 's', target: 'orc', damage: '1d8' }] });
    expect(table.events).toMatchObject([
      { kind: 'strike-due', target: null },
      { kind: 'time-passed', seconds: 6 },
    ]);
    expect(rules.describeEvent(table.events[1] ?? expect.unreachable())).toBe(
      'The clock moves on by 6 seconds.',
    );
  });
});
