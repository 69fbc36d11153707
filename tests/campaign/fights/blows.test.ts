/** X9, X23: what goes into the rolls of one blow. */
import { describe, expect, it } from 'vitest';
import { loadCampaign, unwrap, type Attack, type Move, type Trait } from '../../../src';
import { Desk, tens } from '../../support/desk';
import {
  attack,
  brew,
  condition,
  damage,
  fighter,
  lair,
  modifier,
  setUp,
  sure,
  SWORD,
  trial,
  update,
} from '../../support/scenes';
import { enter, harm, strike } from '../../support/table';

const duel = (weapon: Attack, traits: Trait[] = [], ...more: (Move | Move[])[]) =>
  setUp(
    fighter('ada', 'party', { attacks: [weapon], traits }),
    fighter('orc', 'foes', { health: 5000 }),
    ...more,
  );
const SWING = attack('ada', 'orc');
const BOW: Attack = { ...SWORD, kind: 'ranged', damage: 1 };

describe('a modifier with `of`', () => {
  it.each([
    ['melee', 7],
    ['lethal', 7],
    ['fire', 7],
    ['impact', 5],
    ['ranged', 5],
  ])('of %s makes a fiery club deal %i', (of, amount) => {
    const table = duel(sure(5, { tags: ['fire'] }), [modifier('damage-bonus', 2, of)]).play(SWING);
    expect(table.event('creature-damaged')).toMatchObject({ taken: amount });
  });
});

it('a bonus to fixed damage is told with its source', () => {
  expect(
    duel(sure(5), [modifier('damage-bonus', 2)])
      .play(SWING)
      .event('amount-rolled'),
  ).toEqual({
    kind: 'amount-rolled',
    by: 'ada',
    target: 'orc',
    purpose: 'damage',
    formula: '7',
    rolls: expect.any(Array),
    amount: 7,
    modifiedBy: [expect.objectContaining({ origin: 'trait', shrine: 'ada' })],
  });
});

it('a spell goes by the advantage on casting, and not by that on attacks', () => {
  const traits = [modifier('casting-advantage', 1), modifier('attack-disadvantage', 1)];
  const table = duel({ ...SWORD, kind: 'spell' }, traits).play(SWING, 1, 20, 4);
  expect(table.creature('orc').health).toBe(4996);
});

it('X9: a spell has an advantage on damage that names its tag, and none on attacks', () => {
  const traits = [modifier('attack-advantage', 1, 'fire'), modifier('damage-advantage', 1, 'fire')];
  const left = (tag: string, ...faces: number[]) =>
    duel({ ...SWORD, kind: 'spell', tags: [tag] }, traits)
      .play(SWING, ...faces)
      .creature('orc').health;
  expect([left('fire', 20, 2, 6), left('cold', 20, 2)]).toEqual([4994, 4998]);
});

it('X21: one who closes in strikes under the shrines of that place', () => {
  const keen = brew({ ...modifier('damage-bonus', 2), reach: 'everyone' });
  const table = duel(sure(5), [], lair([keen]), enter('orc')).play(SWING);
  expect(table.event('creature-damaged')).toMatchObject({ taken: 7 });
  expect(table.event('creature-damaged')).not.toHaveProperty('tags');
});

it('a trial is not made by one who is spared all that it brings', () => {
  const steady = update('orc', { traits: [modifier('condition-immunity', null, 'prone')] });
  const table = duel(sure(1, { onHit: [trial(condition('prone'))] }), [], steady).play(SWING);
  expect(table.kinds).not.toContain('test-made');
});

it('a stored attack whose dice can never harm, which a new sheet may not have, is still made', () => {
  const table = duel(sure(1));
  const attacks = [sure(1, { damage: '1d4-9', onHit: [damage(2)] })];
  const creatures = table.campaign.creatures.map((each) => ({ ...each, attacks }));
  table.campaign = unwrap(loadCampaign({ ...table.campaign, creatures })).campaign;
  expect(table.play(SWING, 4).creature('orc').health).toBe(4998);
});

it.each<[Partial<Attack>, number]>([
  [{ kind: 'spell' }, 17],
  [{ kind: 'spell', tags: ['prayer'] }, 12],
  [{ kind: 'melee' }, 12],
])('5 points of spell defense make an attack with %j meet a DC of %i', (more, dc) => {
  const warded = update('orc', { traits: [modifier('spell-defense', 5)] });
  const table = duel({ ...SWORD, ...more }, [], warded).play(SWING, 1);
  expect(table.event('attack-made')).toMatchObject({ check: { dc } });
});

it('a prayer goes by the advantage on casting, and has none on damage', () => {
  const prayer: Attack = { ...SWORD, kind: 'spell', tags: ['prayer'] };
  const traits = [modifier('casting-advantage', 1), modifier('damage-advantage', 1)];
  expect(duel(prayer, traits).play(SWING, 1, 20, 4).creature('orc').health).toBe(4996);
});

it('a shot that strays names its sender, and brings nothing of a hit', () => {
  const wind = update('orc', { traits: [modifier('ranged-attacks-miss')] });
  const table = duel({ ...BOW, onHit: [damage(3)] }, [], wind).play(SWING);
  expect(table.event('attack-strayed')).toMatchObject({ by: 'ada', target: 'orc', ruling: 'S22' });
  expect(table.creature('orc').health).toBe(5000);
  expect(table.play(harm('orc', 1, { melee: false })).event('attack-strayed')).not.toHaveProperty(
    'by',
  );
});

it('S22: neither a club nor a spell strays', () => {
  const wind = update('orc', { traits: [modifier('ranged-attacks-miss')] });
  for (const kind of ['melee', 'spell'] as const)
    expect(duel(sure(5, { kind }), [], wind).play(SWING).creature('orc').health).toBe(4995);
});

describe('a shot from a sheet', () => {
  const sight = (metres: number) => modifier('sight-limit', metres);
  const shoot = (traits: Trait[], moves: Move[], ...faces: number[]) =>
    duel(BOW, traits, moves)
      .play(SWING, ...faces)
      .event('attack-made');

  it('has one disadvantage in the dark, however many things darken it', () => {
    const dark = [...lair([brew({ ...sight(1), reach: 'everyone' })]), enter('orc')];
    expect(shoot([sight(1)], dark, 20, 1)).toMatchObject({
      check: { passed: false },
      modifiedBy: [{ shrine: 'ada' }],
    });
  });

  it('has none with sight of 2 m, or at one who is blind', () => {
    const clear = { check: { passed: true }, modifiedBy: [] };
    expect(shoot([sight(2)], [], 20)).toMatchObject(clear);
    expect(shoot([], [update('orc', { traits: [sight(1)] })], 20)).toMatchObject(clear);
  });

  it('has one at a shrine that stands in its own dark', () => {
    const table = duel(BOW, [], lair([brew({ ...sight(1), reach: 'everyone' })], { hitDC: 12 }));
    expect(table.play(attack('ada', 's'), 20, 1).shrine().damage).toBe(0);
  });
});

it('advantage is not told of a total that was rolled already, and a bonus is', () => {
  const traits = [modifier('attack-advantage', 1), modifier('attack-bonus', 2)];
  const blow = (toHit: Move<'harm'>['toHit'], ...faces: number[]) =>
    Object(
      duel(SWORD, traits)
        .play(harm('orc', 1, { by: 'ada', toHit }), ...faces)
        .event('attack-made'),
    ).modifiedBy.length;
  expect([
    blow({ passed: true }),
    blow({ total: 9, dc: 10 }),
    blow({ roll: '1d20', dc: 10 }, 1, 1),
  ]).toEqual([0, 1, 2]);
});

describe('a blow at a shrine', () => {
  it.each([
    [{ melee: true }, 'melee'],
    [{}, 'ranged'],
    [{ type: 'spell' }, 'spell'],
    [{ type: 'prayer' }, 'prayer'],
  ] as const)('with %j is helped as %s', (more, of) => {
    const bonuses = ['melee', 'ranged', 'spell', 'prayer'].map((kind) =>
      modifier('damage-bonus', kind === of ? 2 : 1, kind),
    );
    const table = duel(SWORD, bonuses, lair(['blight'])).play(strike(1, { by: 'ada', ...more }));
    expect(table.event('amount-rolled')).toMatchObject({ amount: 3 });
  });

  it('opposes it only as magic, by any one of its tags', () => {
    const dealt = (weapon: Partial<Attack>) =>
      duel(sure(2, weapon), [], lair(['fear'], { opposedBy: ['holy', 'sun'] }))
        .play(attack('ada', 's'))
        .shrine().damage;
    const tags = ['fire', 'Sun'];
    expect(dealt({ tags })).toBe(dealt({}));
    expect(dealt({ tags, kind: 'spell' })).toBe(2 * dealt({ tags: ['fire'], kind: 'spell' }));
  });
});

describe('the house rule `naturals`', () => {
  const swing = (weapon: Partial<Attack>, hitDC: number, faces: number[], naturals = 'double') =>
    duel({ ...SWORD, ...weapon }, [], update('orc', { hitDC }), {
      kind: 'set-house-rules',
      ledger: { naturals },
    } as Move).play(SWING, ...faces);

  it.each<[string, number, number[], boolean, number?]>([
    ['1d20+5', 99, [20], true, 20],
    ['1d20+5', 2, [1], false, 1],
    ['1d20+5', 7, [2], true, undefined],
    ['1d20+1d4+1', 99, [3, 20], true, 20],
    ['1d4+1d20+1', 2, [3, 1], false, 1],
    ['1d20+1d4+1', 14, [3, 10], true, undefined],
    ['1d20+1d4+1', 15, [3, 10], false, undefined],
    ['2d20kh1', 99, [3, 20], true, 20],
    ['2d20', 99, [10, 10], false, undefined],
    ['1d12', 1, [1], true, undefined],
    ['30-1d20', 2, [1], true, undefined],
    ['1d20*2', 2, [10], true, undefined],
  ])('%s against %i, with the faces %j', (toHit, hitDC, faces, passed, natural) => {
    const made = Object(swing({ toHit, damage: 1 }, hitDC, faces).event('attack-made'));
    expect([made.check.passed, made.natural]).toEqual([passed, natural]);
  });

  it('tells of no natural under the plain rule', () => {
    const made = swing({ damage: 1 }, 5, [20], 'plain').event('attack-made');
    expect(made).not.toHaveProperty('natural');
  });

  it.each<[string, number[], string, number]>([
    ['1d6+1', [2, 3], '2d6+1', 6],
    ['3d6', [1, 1, 1, 1, 1, 1], '6d6', 6],
    ['500d2', Array(1000).fill(1), '1000d2', 1000],
    ['501d2', Array(1002).fill(1), '501d2+501d2', 1002],
    ['2d6kh1', [6, 5, 1, 2], '2d6kh1+2d6kh1', 8],
  ])('doubles the dice of %s', (dice, faces, formula, amount) => {
    expect(swing({ damage: dice }, 5, [20, ...faces]).event('amount-rolled')).toMatchObject({
      formula,
      amount,
    });
  });
});

describe.each(['plain', 'decide'])('a hidden shrine, with naturals %s', (naturals) => {
  const help = [
    modifier('attack-bonus', 3),
    modifier('attack-advantage', 1),
    modifier('exposed', 1),
    modifier('damage-bonus', 4),
    modifier('damage-advantage', 1),
  ].map((trait) => ({ ...trait, reach: 'everyone' }));
  const hidden = [...lair([brew(...help)], { secret: 'all' }), enter('ada'), enter('orc')];

  /** What Ada is asked to roll by hand, when each of her dice shows 2 and each other die 10 or its best. */
  function swing(...moves: Move[]) {
    const weapon = { ...SWORD, toHit: '1d20+1d4+9' };
    const rule = { kind: 'set-house-rules', ledger: { naturals } } as Move;
    const desk = new Desk(duel(weapon, [modifier('damage-bonus', 1)], rule, moves));
    const prompts = [];
    desk.send(SWING, { byHand: ['ada'] }, tens);
    while (desk.journal.pending) {
      prompts.push(desk.view('ada').prompt);
      desk.answer({ faces: Array(desk.pending.request.count).fill(2) }, tens);
    }
    return { prompts, left: desk.health('orc') };
  }

  it('shows in no roll that a player is asked for, and counts all the same', () => {
    const [plain, helped] = [swing(), swing(...hidden)];
    expect(helped.prompts).toEqual(plain.prompts);
    expect([plain.left, helped.left]).toEqual([5000 - (2 + 1), 5000 - (8 + 1 + 4)]);
  });
});

it('a hidden shrine’s advantage does not show beside the most that a roll can have', () => {
  const keen = brew({ ...modifier('attack-advantage', 1), reach: 'everyone' });
  const blow = harm('orc', 1, { by: 'ada', toHit: { roll: '1d20', dc: 10, advantage: 20 } });
  const prompt = (...moves: Move[]) =>
    new Desk(duel(SWORD, [], moves)).send(blow, { byHand: ['ada'] }, tens).view('ada').prompt;
  expect(prompt(...lair([keen], { secret: 'all' }), enter('ada'))).toBe(prompt());
});
