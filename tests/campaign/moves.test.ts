import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { ada, afterFailing, wolf } from '../support/curses';
import { bad, expectError, times, viaJson } from '../support/expect';
import { fractions } from '../support/naive-odds';
import { active, built, ones } from '../support/shrines';
import {
  activate,
  add,
  build,
  D20,
  enter,
  harm,
  raise,
  scene,
  strike,
  Table,
  turn,
  wait,
} from '../support/table';

const update = (more: Partial<Move<'update-creature'>>): Move => ({
  kind: 'update-creature',
  creature: 'ada',
  ...more,
});

describe('a bad move', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();

  it.each<[unknown, string, string]>([
    [null, 'move', 'an object'],
    ['{"kind":"die"}', 'move', 'JSON.parse'],
    [{ kind: 'take-trun', creature: 'ada' }, 'move.kind', 'did you mean "take-turn"'],
    [{ kind: 'die' }, 'move.creature', 'got nothing'],
    [{ ...harm('ada', 1), meele: true }, 'move.meele', 'did you mean "melee"'],
    [harm('ada', -1), 'move.damage', 'clamp'],
    [harm('ada', '+5'), 'move.damage', '1d20+5'],
    [harm('ada', '1d6!'), 'move.damage', 'explode'],
    [strike(1, { opposing: true }), 'move.opposing', 'school'],
    [build(['feer']), 'move.effects[0]', 'did you mean "fear"'],
    [build(['fear'], { observers: ['ada'] }), 'move.observers', 'more than once'],
    [
      { kind: 'end-round', shrines: [{ shrine: 's' }, { shrine: 's' }] },
      'move.shrines',
      'more than once',
    ],
    [
      { kind: 'end-round', shrines: [{ shrine: 's', damage: 1 }] },
      'move.shrines[0].target',
      'damage',
    ],
    [{ kind: 'take-shrine-turn', shrine: 's', target: 'ada', dc: 0 }, 'move.damage', 'dc'],
    [{ kind: 'take-shrine-turn', shrine: 's', target: 'ada', type: 'stun' }, 'move.damage', 'type'],
  ])('is refused with its path (%#)', (move, path, words) => {
    new Table().rejects(move, path, words);
    expect(rules.parseMove(move)).toMatchObject({ code: 'invalid-move', problems: [{ path }] });
  });

  it('is refused even if it cannot be looked at', () => {
    new Table().rejects(proxy, 'move', 'plain data');
  });

  it('has its problems among its facts, and in its message', () => {
    const problems = [{ path: 'move.creature' }];
    expect(new Table().refuses({ kind: 'die' }, 'invalid-move', { problems }).message).toContain(
      'move.creature',
    );
  });

  it('names the near miss of an id', () => {
    const table = scene(['fear']).play(build(['fear'], { id: 'altar' }));
    expect(table.refuses(turn('Ada'), 'unknown-creature', { suggestion: 'ada' }).message).toBe(
      'No creature has the id "Ada"; did you mean "ada"?',
    );
    table.refuses(enter('ada', 'alter'), 'unknown-shrine', { suggestion: 'altar' });
    expect(table.refuses(harm('ada', 1, { by: 'dragon' }), 'unknown-creature').facts).toStrictEqual(
      {
        creature: 'dragon',
      },
    );
    for (const move of [add('ada'), add('s'), build(['fear']), build(['fear'], { id: 'ada' })])
      table.refuses(move, 'id-taken', { id: expect.stringMatching(/^(ada|s)$/) });
    table.refuses(enter('ada'), 'already-inside', { creature: 'ada', shrine: 's' });
    table.refuses(raise('ada'), 'not-dead', { soul: 'ada' });
    table.refuses({ kind: 'leave', creature: 'ada', shrine: 'altar' }, 'not-inside', {
      shrine: 'altar',
    });
    table.refuses({ kind: 'update-shrine', shrine: 's', within: ['nowhere'] }, 'unknown-shrine');
    table.refuses({ kind: 'update-shrine', shrine: 'altar', damage: 1 }, 'not-active');
    table.refuses({ kind: 'lay-to-rest', creature: 'ada' }, 'not-stirring', { creature: 'ada' });
    table.refuses({ kind: 'gain-strength', creature: 'ada', slot: 0 }, 'no-adventurer', {
      creature: 'ada',
    });
    table.refuses(build(['fear'], { id: 'new', within: ['nowhere'] }), 'unknown-shrine');
    table.refuses(
      { kind: 'end-round', shrines: [{ shrine: 's', target: 'dragon' }] },
      'unknown-creature',
    );
    table.refuses({ kind: 'take-shrine-turn', shrine: 'altar' }, 'not-active');
    table.rejects({ ...activate(), lasts: { years: 1 } }, 'move.lasts');
  });

  it('needs a check for every test before any is rolled', () => {
    const table = scene(['fear', 'poisonous-fog', 'self-defense']).play({
      kind: 'update-creature',
      creature: 'orc',
      checks: [{ test: 'courage', check: D20 }],
    });
    table.refuses(turn('orc'), 'check-needed', {
      creature: 'orc',
      test: 'endurance',
      effect: 'poisonous-fog',
      shrine: 's',
    });
    table.refuses(strike('1d6', { by: 'orc', melee: true, toHit: D20 }), 'check-needed', {
      test: 'dodge',
    });
    table.refuses({ ...turn('orc'), checks: [{ test: 'endurence', check: D20 }] }, 'check-needed', {
      misspelt: 'endurence',
    });
    // The move's own check comes before a usual one, however specific that is.
    expect(
      table.play({ kind: 'take-turn', creature: 'orc', checks: [{ check: { passed: true } }] })
        .kinds,
    ).toEqual(['test-made', 'test-made']);
  });
});

it('parseMove mends spelling and drops what is absent, and adds nothing', () => {
  const typed = {
    type: 'STUN',
    kind: 'Strike Shrine',
    shrine: 's',
    by: null,
    melee: '',
    damage: '2W6 + 1',
    toHit: { roll: 'd20', dc: 9, total: null },
  };
  expect(rules.parseMove(typed)).toStrictEqual({
    kind: 'parsed',
    move: {
      kind: 'strike-shrine',
      shrine: 's',
      toHit: { roll: 'd20', dc: 9 },
      damage: '2W6 + 1',
      type: 'impact',
    },
  });
});

describe('a barrier with a building', () => {
  it('lets a creature into the area, and keeps it from the building', () => {
    const table = new Table().all(
      add('wight', { kinds: ['undead'] }),
      add('bo'),
      build([{ id: 'uninvitation', choice: 'undead' }, 'bad-luck'], { building: true }),
      activate(),
    );
    const inside = (creature: string): Move => ({
      kind: 'enter',
      creature,
      shrine: 's',
      intoBuilding: true,
    });
    expect(table.play(enter('wight'), 1).play(inside('wight')).kinds).toEqual(['creature-barred']);
    expect([
      table.play(enter('bo'), 1).told[0],
      table.play(inside('bo')).told,
      table.creature('bo').areas,
    ]).toEqual(['bo enters the area of s.', ['bo enters the building of s.'], ['s']]);
    expect(scene(['fear']).all(add('bo'), inside('bo')).told).toEqual(['bo enters the area of s.']);
  });
});

describe("the GM's corrections", () => {
  it('set the figures of a creature, and leave the rest', () => {
    const table = new Table().all(
      add('ada', { meta: 'note' }),
      update({ name: 'Ada', health: 5, exhaustion: 3, kinds: ['elf'] }),
    );
    expect(table.creature('ada')).toMatchObject({
      name: 'Ada',
      health: 5,
      maxHealth: 20,
      stun: 10,
      exhaustion: 3,
      kinds: ['elf'],
      meta: 'note',
      checks: [{ check: D20 }],
    });
    expect(
      table.play(update({ maxHealth: 4, maxStun: 30, meta: [1] })).creature('ada'),
    ).toMatchObject({ name: 'Ada', health: 4, maxHealth: 4, stun: 10, maxStun: 30, meta: [1] });
    expect(table.play({ kind: 'rest', creature: 'ada', exhaustion: 2 }).told).toEqual([
      'ada rests for the night, and loses 2 levels of exhaustion.',
    ]);
    expect(
      table.play({ kind: 'rest', creature: 'ada', exhaustion: 2 }).creature('ada').exhaustion,
    ).toBe(0);
    table.rejects(update({ health: 5 }), 'move.health');
    table.rejects(update({ stun: 31 }), 'move.stun');
    table
      .play(update({ health: 0 }))
      .refuses(update({ health: 1 }), 'creature-unable', { because: 'dead' });
  });

  it('begin to keep a pool that the host kept', () => {
    const table = new Table().play({ kind: 'add-creature', creature: 'ada' });
    table.rejects(update({ health: 0 }), 'move.health', 'maxHealth');
    expect(table.play(update({ name: 'Ada' })).creature('ada').health).toBeNull();
    expect(table.play(update({ stun: 7 })).creature('ada')).toMatchObject({ stun: 7, maxStun: 7 });
    expect(
      table.all({ kind: 'die', creature: 'ada' }, update({ maxHealth: 9 })).creature('ada'),
    ).toMatchObject({ health: 0, maxHealth: 9 });
  });

  it('remove a creature with its timers, and a shrine with its places', () => {
    const table = scene(['nightmares'], 3).all(build(['fear'], { id: 't', within: ['s', 's'] }), {
      kind: 'update-shrine',
      shrine: 's',
      within: ['t', 's'],
      damage: 9,
    });
    expect([table.campaign.overlaps, table.shrine().damage]).toEqual([
      [
        { shrine: 't', within: 's' },
        { shrine: 's', within: 't' },
      ],
      9,
    ]);
    table.play({ kind: 'remove-creature', creature: 'orc' });
    expect([table.campaign.creatures, table.shrine().timers]).toMatchObject([[{ id: 'ada' }], []]);
    expect(table.play({ kind: 'remove-shrine', shrine: 's' }).campaign).toMatchObject({
      shrines: [{ id: 't' }],
      overlaps: [],
      creatures: [{ areas: [] }],
    });
  });

  it('change house rules everywhere, or nowhere', () => {
    const table = scene(['fear']).all(
      { kind: 'import-adventurer', state: ada() },
      { kind: 'die', creature: 'orc' },
    );
    const set = (changes: rules.CampaignHouseRuleChanges): Move => ({
      kind: 'set-house-rules',
      ...changes,
    });
    table.play(
      set({
        shrines: { halfDamage: 'exact' },
        curses: { slots: 4 },
        resurrection: { baseDC: 15, failureIsFinal: true },
        casting: { maxSpellLevel: 3 },
      }),
    );
    expect([
      table.shrine().houseRules.halfDamage,
      table.creature('ada').adventurer?.slots.length,
      table.creature('orc').soul?.houseRules.baseDC,
    ]).toEqual(['exact', 4, 15]);
    expect(
      table.play(set(bad({ casting: { maxSpellLevel: null } }))).campaign.houseRules.casting
        .maxSpellLevel,
    ).toBe(3);
    expect(
      table.play(set({ casting: { maxSpellLevel: 'none' } })).campaign.houseRules,
    ).toMatchObject({ casting: { maxSpellLevel: null }, curses: { slots: 4 } });
    table.all(strike(1, { type: 'lethal' }), raise('orc', 1));
    table.refuses(set({ curses: { slots: 2 } }), 'house-rules-conflict');
    table.refuses(set({ shrines: { halfDamage: 'up' } }), 'shrine-conflict');
    table.refuses(set({ resurrection: { failureIsFinal: false } }), 'impossible-history');
    table.refuses(raise('orc'), 'soul-gone');
  });

  it('change no house rule of a lost adventurer', () => {
    const lost = afterFailing(ada(), wolf, wolf, wolf);
    const table = new Table().all(
      { kind: 'import-adventurer', state: lost },
      { kind: 'set-house-rules', curses: { slots: 2 } },
    );
    expect(table.creature('ada').adventurer).toEqual(lost);
  });

  it('of the dead do not kill them again', () => {
    const table = new Table().all(
      add('ada'),
      { kind: 'die', creature: 'ada' },
      update({ health: 0 }),
    );
    expect(table.kinds).toEqual(['creature-updated']);
  });

  it("correct a soul's record", () => {
    const correction: Move = { kind: 'update-soul', creature: 'ada', previousResurrections: 2 };
    const table = new Table().play(add('ada'));
    table.refuses({ kind: 'update-soul', creature: 'ada' }, 'no-soul', { creature: 'ada' });
    expect(table.all({ kind: 'die', creature: 'ada' }, correction).sheet('ada').soul).toEqual({
      status: 'dead',
      previousResurrections: 2,
      failedAttempts: 0,
    });
  });
});

describe('stored states', () => {
  const { soul } = rules.createSoul({ id: 'ada', previousResurrections: 1 });
  const lost = afterFailing(ada(), wolf, wolf, wolf);

  it('come in whole, with a ledger entry if there was none', () => {
    const table = new Table().all(
      { kind: 'import-shrine', state: built(['fear']) },
      { kind: 'import-adventurer', state: ada() },
      { kind: 'import-soul', state: soul },
    );
    expect(table.campaign).toMatchObject({
      shrines: [built(['fear'])],
      creatures: [{ id: 'ada', status: 'dead', adventurer: ada(), soul }],
    });
    expect(table.told).toEqual(['The GM brings in the soul ada.']);
    table.refuses({ kind: 'import-shrine', state: built(['fear']) }, 'id-taken');
    table.refuses({ kind: 'import-adventurer', state: ada() }, 'has-adventurer', {
      creature: 'ada',
    });
    table.refuses({ kind: 'import-soul', state: soul }, 'has-soul', { creature: 'ada' });
    table.refuses({ kind: 'import-soul', state: { ...soul, id: 's' } }, 'id-taken');
    table.rejects(
      { kind: 'import-shrine', state: { ...built(['fear']), level: 9 } },
      'move.state.level',
    );
  });

  it('bring their status with them', () => {
    const gone = new Table().play({ kind: 'import-adventurer', state: lost });
    expect(gone.creature('ada').status).toBe('lost');
    gone.refuses({ kind: 'import-soul', state: soul }, 'creature-unable');
    new Table()
      .play({ kind: 'import-soul', state: soul })
      .refuses({ kind: 'import-adventurer', state: lost }, 'creature-unable');
    expect(
      new Table()
        .all(add('ada'), { kind: 'import-soul', state: { ...soul, status: 'alive' } })
        .creature('ada'),
    ).toMatchObject({ status: 'alive', health: 20 });
  });

  it('may be those of a dead character, but a lost one cannot be walking as a corpse', () => {
    const table = scene(['unlife'])
      .play({ kind: 'die', creature: 'ada' }, 1)
      .play(wait({ turns: 1 }));
    table.refuses({ kind: 'import-adventurer', state: lost }, 'creature-unable', {
      because: 'risen',
    });
    expect(
      table.all(harm('ada', 20), { kind: 'import-adventurer', state: ada() }).creature('ada'),
    ).toMatchObject({ status: 'dead', adventurer: ada() });
  });

  it('leave no timer on the dead', () => {
    const state = rules.unwrap(
      rules.activateShrine(built(['nightmares']), { present: ['orc', 'bo', 'di'] }, ones),
    ).shrine;
    const table = new Table().all(
      add('orc'),
      { kind: 'die', creature: 'orc' },
      { kind: 'import-shrine', state },
      { kind: 'import-soul', state: { ...soul, id: 'bo' } },
    );
    expect(table.shrine().timers).toMatchObject([{ creature: 'di' }]);
    expect(table.play(wait({ days: 1 })).kinds).toContain('exhaustion-gained');
  });

  it("must fit the campaign's calendar", () => {
    new Table({ shrines: { monthDays: 28 } }).refuses(
      { kind: 'import-shrine', state: active(['fear'], { durationBoost: 2 }) },
      'shrine-conflict',
    );
  });
});

it.each<[string, unknown, Move]>([
  ['seconds', '0', wait({})],
  ['houseRules.ledger.zeroHealth', 'Down', wait({})],
  ['creatures', null, wait({})],
  ['creatures[0]', null, turn('orc')],
  ['creatures[1].health', '20', harm('orc', 1)],
  ['creatures[1].status', 'dead', harm('orc', 1)],
  ['creatures[1].checks[0].check.dc', '12', turn('orc')],
  ['shrines[0].damage', '0', strike(1)],
  ['shrines[0].timers', null, enter('orc')],
  ['shrines[0].timers[0].secondsLeft', '9', wait({})],
  ['shrines[0].timers[0].secondsLeft', '9', enter('orc')],
])(
  'a campaign whose %s was set to %o is an error, and no fault of the move',
  (path, value, move) => {
    const campaign = viaJson(
      scene(['nightmares'], 2).play({ kind: 'leave', creature: 'orc', shrine: 's' }).campaign,
    );
    const keys = path.split(/\W+/).filter(Boolean);
    const last = keys.pop() ?? '';
    Reflect.set(
      keys.reduce((part, key) => Reflect.get(part, key), campaign),
      last,
      value,
    );
    expect(() => rules.playMove(campaign, move, ones)).toThrow(`campaign.${path}`);
  },
);

it('names the arguments that are wrong', () => {
  const { campaign } = scene(['fear']);
  expectError(
    () => rules.playMove(bad({ campaign }), wait({}), ones),
    'invalid',
    'campaign',
    'pass its .campaign',
  );
  expectError(() => rules.playMove(campaign, wait({}), bad(undefined)), 'invalid', 'dice');
  expectError(() => rules.playMove(campaign, turn('orc'), () => [21]), 'bad-dice', 'dice');
  expectError(
    () => rules.createCampaign(bad({ houseRules: { ledger: { zeroHealth: 'faints' } } })),
    'invalid',
    'draft.houseRules.ledger.zeroHealth',
  );
  expectError(
    () => rules.sheetOf(campaign, { creature: 'Orc' }),
    'unknown-id',
    'input.creature',
    'no creature has the id "Orc"; did you mean "orc"',
  );
  expectError(() => rules.legalMoves(campaign, { by: 'Orc' }), 'unknown-id', 'input.by');
  for (const ask of [rules.sheetOf, rules.legalMoves])
    expectError(() => ask(campaign, bad(7)), 'invalid', 'input');
  expect(rules.createCampaign({ meta: { a: 1 } }).campaign.meta).toEqual({ a: 1 });
});

it('pauses, waits and gives odds like any rule', async () => {
  const { campaign } = scene(['mental-pain']);
  const health = (dice: rules.Dice) =>
    rules.unwrap(rules.playMove(campaign, turn('orc'), dice)).campaign.creatures[1]?.health;
  expect(rules.withAnswers(health, [])).toMatchObject({
    request: { who: 'orc', purpose: 'shrine-test' },
  });
  expect(await rules.withAsyncDice(health, async () => [3])).toBe(17);
  expect(fractions(rules.odds(health))).toEqual({
    ...Object.fromEntries(times(6, (index) => [14 + index, '11/120'])),
    20: '9/20',
  });
  expectError(() => rules.odds(health, { runs: 5 }), 'limit', 'limits.runs');
});
