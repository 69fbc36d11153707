import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  damageCreature,
  modifiersFor,
  resolveTest,
  scriptedDice,
  seededDice,
  SHRINE_EFFECTS,
  takeShrineTurn,
  takeTurn,
  testsDue,
  unwrap,
} from '../../../src';
import { dieNearShrines, enterShrineArea } from '../../../src';
import type { Check, Shrine, ShrineEffectInput, ShrineMechanic } from '../../../src';
import { bad, expectError, expectRefusal, kinds, noDice, watched } from '../../support/expect';
import { active, built, homebrew, source } from '../../support/shrines';

/** One active shrine for each effect, named a, b, c… */
const overlap = (...effects: ShrineEffectInput[]) =>
  effects.map((effect, index) => active([effect], { id: 'abcdef'.charAt(index) }));
const failing = [{ check: { passed: false } }];
const modifier = (stat: string, value?: number, of?: string) =>
  homebrew(bad({ kind: 'modifier', reach: 'everyone', stat, value, of }) as ShrineMechanic);

describe('tests', () => {
  const fear = source('fear', 'Fear');
  const face = (check: Check, ...faces: number[]) => {
    const dice = watched(scriptedDice(faces));
    const [made] = takeTurn(
      [active(['fear'])],
      { creature: 'orc', checks: [{ check }] },
      dice,
    ).events;
    return { check: made?.kind === 'test-made' && made.check, requests: dice.requests };
  };
  const prompt = {
    purpose: 'shrine-test',
    who: 'orc',
    label: 'the courage test against Fear',
    dc: 12,
  };

  it('S15: are given as a verdict, a total or dice, and meeting the target passes', () => {
    expect(face({ passed: true }).check).toEqual({ kind: 'verdict', passed: true });
    expect(face({ total: 12, dc: 12 }).check).toEqual({
      kind: 'total',
      passed: true,
      total: 12,
      dc: 12,
    });
    expect(face({ total: 11, dc: 12 }).check).toMatchObject({ passed: false });
    expect(face({ roll: 'd20+2', dc: 12 }, 10)).toEqual({
      check: {
        kind: 'rolled',
        passed: true,
        total: 12,
        dc: 12,
        formula: '1d20+2',
        advantage: 0,
        rolls: [{ total: 12, faces: [10] }],
      },
      requests: [
        {
          count: 1,
          sides: 20,
          bonus: 2,
          ...prompt,
          facts: { ...source('fear', 'Fear'), test: 'courage' },
        },
      ],
    });
  });

  it('roll one die with advantage as a handful, and anything more afresh', () => {
    expect(face({ roll: 'd20', dc: 12, advantage: 2 }, 3, 15, 9)).toMatchObject({
      check: { total: 15, passed: true },
      requests: [{ count: 3, keep: 'highest' }],
    });
    expect(face({ roll: 'd20', dc: 12, advantage: -1 }, 15, 3)).toMatchObject({
      check: { total: 3, passed: false },
      requests: [{ count: 2, keep: 'lowest' }],
    });
    const two = face({ roll: '2d6+1', dc: 12, advantage: -1 }, 6, 6, 1, 2);
    expect(two.check).toMatchObject({ total: 4, rolls: [{ total: 13 }, { total: 4 }] });
    expect(two.requests).toMatchObject(
      [1, 2].map((which) => ({
        count: 2,
        sides: 6,
        bonus: 1,
        ...prompt,
        label: `the courage test against Fear, roll ${which} of 2`,
      })),
    );
    expect(face({ roll: '2d6', dc: 12, advantage: 1 }, 6, 6, 1, 2).check).toMatchObject({
      total: 12,
    });
    expect(face({ roll: 'd20+d4', dc: 12 }, 9, 3).check).toMatchObject({ total: 12 });
    expect(face({ roll: '20-d20', dc: 12 }, 9).check).toMatchObject({ total: 11 });
    expect(face({ roll: '12', dc: 12 }).check).toMatchObject({ passed: true });
  });

  it('are one variant of a Check, never two', () => {
    expectError(
      () => face(bad({ passed: true, total: 3, dc: 1 })),
      'unknown-key',
      'input.checks[0].check.passed',
    );
    expectError(
      () => face(bad({ roll: 'd20', total: 3, dc: 1 })),
      'unknown-key',
      'input.checks[0].check.total',
    );
    for (const check of [{ dc: 1 }, true])
      expectError(() => face(bad(check)), 'invalid', 'input.checks[0].check', '{ passed }');
  });

  it('S16: fall on the creature’s own turn, each rolled afresh, with gains after them', () => {
    const shrines = [
      active([
        'fear',
        'mental-pain',
        homebrew({ kind: 'gain', reach: 'opponents', points: 'stun', roll: 'd4+1' }),
      ]),
    ];
    const dice = watched(scriptedDice([3, 4, 5, 2]));
    const turn = takeTurn(
      shrines,
      { creature: 'orc', checks: [{ test: 'Courage', check: { roll: 'd20', dc: 12 } }] },
      dice,
    );
    expect(turn).toMatchObject({
      kind: 'turn-taken',
      taken: { lethal: 5, impact: 0 },
      gained: { health: 0, stun: 3 },
      conditions: ['feared'],
    });
    expect(kinds(turn)).toEqual([
      'test-made',
      'condition-gained',
      'test-made',
      'creature-damaged',
      'points-gained',
    ]);
    expect(turn.events[1]).toEqual({
      kind: 'condition-gained',
      ...fear,
      creature: 'orc',
      condition: 'feared',
    });
    expect(turn.events[3]).toStrictEqual({
      kind: 'creature-damaged',
      creature: 'orc',
      type: 'lethal',
      amount: 5,
      immunity: [],
      multipliers: [],
      reduction: 0,
      reducedBy: [],
      taken: 5,
      from: {
        ...source('mental-pain', 'Mental pain'),
        roll: { formula: '1d6', total: 5, faces: [5] },
      },
    });
    expect(dice.requests.slice(2)).toMatchObject([
      {
        count: 1,
        sides: 6,
        bonus: 0,
        purpose: 'shrine-damage',
        who: 'orc',
        label: 'lethal damage from Mental pain',
      },
      {
        count: 1,
        sides: 4,
        bonus: 1,
        purpose: 'shrine-gain',
        who: 'orc',
        label: 'stun points from Brew',
      },
    ]);
  });

  it('take the first check that matches, and all need one before any die is rolled', () => {
    const shrines = overlap('fear', 'berserkers-soul', 'poisonous-fog');
    const conditions = (only: object) =>
      takeTurn(
        shrines,
        {
          creature: 'orc',
          checks: [{ ...only, check: { passed: false } }, { check: { passed: true } }],
        },
        noDice,
      ).conditions;
    expect([
      conditions({ shrine: 'b' }),
      conditions({ effect: 'fear' }),
      conditions({ test: 'courage' }),
    ]).toEqual([['frenzy'], ['feared'], ['feared', 'frenzy']]);
    expectError(
      () =>
        takeTurn(
          shrines,
          { creature: 'orc', checks: [{ test: 'courage', check: { roll: 'd20', dc: 1 } }] },
          noDice,
        ),
      'invalid',
      'input.checks',
      'endurance',
    );
    expect(takeTurn([], { creature: 'orc' }, noDice).events).toEqual([]);
  });

  it('S20: Fearlessness spares the Fear test and no other', () => {
    const foreign = active(['fear', 'berserkers-soul', 'mental-pain'], {
      id: 'foe',
      creator: { id: 'witch', training: 9 },
    });
    const shrines = [foreign, active(['fearlessness'])];
    expect(testsDue(shrines, { creature: 'ada' }).map(({ effect }) => effect)).toEqual([
      'berserkers-soul',
      'mental-pain',
    ]);
    const [due = expect.unreachable()] = testsDue([foreign], { creature: 'ada' });
    expect(resolveTest(shrines, { due, check: { passed: false } }, noDice)).toMatchObject({
      kind: 'failed',
      conditions: [],
    });
  });

  it('remember what kind of creature they are for', () => {
    const shrines = [
      active([
        'mental-pain',
        homebrew({ kind: 'modifier', reach: 'animals', stat: 'damage-immunity' }),
      ]),
    ];
    const [due = expect.unreachable()] = testsDue(shrines, {
      creature: { id: 'dog', kinds: ['pet', 'Animal'] },
    });
    expect(
      resolveTest(shrines, { due, check: { passed: false } }, scriptedDice([6])).taken.lethal,
    ).toBe(0);
  });
});

describe('damage to a creature', () => {
  const harm = (shrines: Shrine[], type: 'lethal' | 'impact' | 'stun', amount: number) =>
    damageCreature(shrines, { creature: 'ada', type, amount });

  it('S17: meets immunity, then multipliers, then IR, and never falls below 0', () => {
    const both = overlap('feast-of-blood', 'bluntness-of-weapons');
    const multipliers = [{ ...source('feast-of-blood', 'Feast of blood', 'a'), factor: 2 }];
    const event = {
      kind: 'creature-damaged',
      creature: 'ada',
      type: 'impact',
      amount: 7,
      from: null,
    };
    expect(harm(both, 'stun', 7)).toEqual({
      kind: 'harmed',
      taken: 11,
      events: [
        {
          ...event,
          immunity: [],
          multipliers,
          reduction: 3,
          reducedBy: [source('bluntness-of-weapons', 'Bluntness of weapons', 'b')],
          taken: 11,
          ruling: 'S17',
        },
      ],
    });
    expect([harm(both, 'impact', 1).taken, harm(both, 'lethal', 7).taken]).toEqual([0, 7]);
    expect(harm(both, 'lethal', 7).events[0]).not.toHaveProperty('ruling');
    expect(
      harm([...both, active([{ id: 'damage-immunity', choice: 'stun' }])], 'impact', 7).events,
    ).toEqual([
      {
        ...event,
        immunity: [source('damage-immunity', 'Damage immunity')],
        multipliers: [],
        reduction: 0,
        reducedBy: [],
        taken: 0,
      },
    ]);
  });

  it('S8: is rounded by the house rule of the shrine that halves it', () => {
    const blunt = (halfDamage: 'down' | 'up' | 'exact') =>
      active(['bluntness-of-weapons'], { houseRules: { halfDamage } });
    expect(
      [blunt('down'), blunt('up'), blunt('exact')].map(
        (shrine) => harm([...overlap(modifier('damage-taken', 3)), shrine], 'lethal', 5).taken,
      ),
    ).toEqual([7, 8, 7.5]);
    expect(harm([blunt('down')], 'lethal', 5).events).toMatchObject([{ ruling: 'S8' }]);
  });

  it('S18: is doubled by Feast of blood when a shrine deals it', () => {
    const pain = (...others: ShrineEffectInput[]) =>
      takeTurn(
        overlap('mental-pain', ...others),
        { creature: 'orc', checks: failing },
        scriptedDice([4]),
      ).events[1];
    expect(pain('feast-of-blood', modifier('damage-taken', 1))).toMatchObject({
      taken: 8,
      ruling: 'S18',
    });
    expect(pain(modifier('damage-taken', 1))).not.toHaveProperty('ruling');
  });
});

describe('overlapping shrines', () => {
  it('S19: give a standing modifier once, naming each, and test and heal separately', () => {
    expect(
      modifiersFor(overlap('good-nights-rest', 'good-nights-rest'), { creature: 'orc' }).rest
        .healingMultiplier,
    ).toEqual({
      value: 2,
      sources: ['a', 'b'].map((id) => source('good-nights-rest', "Good night's rest", id)),
    });
    expect(
      damageCreature(overlap('feast-of-blood', 'feast-of-blood'), {
        creature: 'orc',
        type: 'lethal',
        amount: 3,
      }).events,
    ).toMatchObject([{ taken: 6, ruling: 'S19' }]);
    expect(
      takeTurn(overlap('healing', 'healing'), { creature: 'ada' }, scriptedDice([2, 5])).gained
        .health,
    ).toBe(7);
    expect(
      takeTurn(
        overlap('mental-pain', 'mental-pain'),
        { creature: 'orc', checks: failing },
        scriptedDice([2, 5]),
      ).taken.lethal,
    ).toBe(7);
  });

  it('S19: add unlike modifiers, and do not cancel advantage against disadvantage', () => {
    const amplify = (choice: string) => ({ id: 'arcane-amplification', choice });
    const shrines = overlap(
      'spell-blocking',
      amplify('Fire'),
      amplify('fire'),
      amplify('spell'),
      amplify('ice'),
    );
    expect(
      modifiersFor(shrines, { creature: 'orc', magicTypes: ['fire'] }).casting.spell,
    ).toMatchObject({ advantage: { value: 2 }, disadvantage: { value: 1 } });
    const mixed = overlap(
      'arcane-resistance',
      modifier('spell-defense', -2),
      'foul-darkness',
      modifier('sight-limit', 10),
      modifier('attack-disadvantage', 2),
    );
    expect(modifiersFor(mixed, { creature: 'ada' })).toMatchObject({
      defense: { spellDefense: { value: 3 } },
      sight: { limit: { value: 1 } },
      attack: { disadvantage: { value: 2 } },
    });
    expect(modifiersFor([], { creature: 'ada' })).toMatchObject({
      rest: { healingMultiplier: { value: 1 } },
      sight: { limit: { value: null }, lit: { value: false } },
      attack: { advantage: { value: 0 } },
    });
  });

  it('S20: Foul darkness beats Luminosity, and fog blocks darkvision but not light', () => {
    const sight = (blocker: string) =>
      modifiersFor(overlap('luminosity', 'spiritual-sight', blocker), { creature: 'ada' }).sight;
    expect(sight('foul-darkness')).toMatchObject({
      lit: { value: false, sources: [{ shrine: 'c' }] },
      darkvision: { value: false },
    });
    expect(sight('poisonous-fog')).toMatchObject({
      lit: { value: true },
      darkvision: { value: false, sources: [{ shrine: 'c' }] },
    });
  });

  it('S22: spells are hampered and prayers spared; shots miss any creature inside', () => {
    const { casting, defense } = modifiersFor(
      overlap('spell-blocking', 'magical-chaos', 'unreliability-of-flight', {
        id: 'arcane-amplification',
        choice: 'prayer',
      }),
      { creature: 'orc' },
    );
    expect(casting).toMatchObject({
      spell: {
        advantage: { value: 0 },
        disadvantage: { value: 1 },
        alwaysMiscasts: { value: true },
      },
      prayer: {
        advantage: { value: 1 },
        disadvantage: { value: 0 },
        alwaysMiscasts: { value: false },
      },
    });
    expect([defense.rangedAttacksMiss.value, defense.spellDefense.value]).toEqual([true, 0]);
  });

  it('S24: facts without figures are reported with their source', () => {
    expect(modifiersFor(overlap('blight', 'rainfall'), { creature: 'orc' })).toMatchObject({
      ambience: [{ ...source('blight', 'Blight', 'a'), subject: 'crops', fact: 'fail' }],
      weather: [{ ...source('rainfall', 'Rainfall', 'b'), fact: 'altered rain' }],
    });
  });

  it('change no figure and no roll with their order', () => {
    const effects = fc.subarray(
      SHRINE_EFFECTS.map(({ id, asks }) => ({ id, choice: asks ? 'lethal' : null })),
      { minLength: 1, maxLength: 12 },
    );
    const spec = fc.tuple(
      effects,
      fc.constantFrom('ada', 'orc'),
      fc.constantFrom('down', 'up', 'exact'),
    );
    fc.assert(
      fc.property(fc.array(spec, { minLength: 2, maxLength: 4 }), (specs) => {
        const shrines = specs.map(([picks, id, halfDamage], index) =>
          active(picks, {
            id: `s${index}`,
            creator: { id, training: 99 },
            houseRules: { halfDamage },
          }),
        );
        const creature = 'ada';
        const everything = (over: Shrine[]) => [
          modifiersFor(over, { creature }),
          damageCreature(over, { creature, type: 'lethal', amount: 7 }),
          takeTurn(over, { creature, checks: [{ check: { roll: 'd20', dc: 11 } }] }, seededDice(1)),
          enterShrineArea(over, { creature }, seededDice(1)).events,
          unwrap(dieNearShrines(over, { creature }, seededDice(1))).events,
        ];
        expect(everything([...shrines].reverse())).toEqual(everything(shrines));
      }),
      { numRuns: 20 },
    );
  });

  it('must be a list of different shrines', () => {
    const shrine = active(['fear']);
    expectError(
      () => testsDue([shrine, shrine], { creature: 'orc' }),
      'conflict',
      'shrines',
      '"s"',
    );
    expectError(() => testsDue(bad(shrine), { creature: 'orc' }), 'invalid', 'shrines');
    expectError(
      () => testsDue([bad({ shrine })], { creature: 'orc' }),
      'invalid',
      'shrines[0]',
      '.shrine',
    );
  });
});

describe("a shrine's turn", () => {
  it('S14, S16: spawns the minor creature unless the swarm is picked', () => {
    const shrine = active(['vermin-spawn']);
    const first = unwrap(takeShrineTurn(shrine, {}, noDice));
    expect(first).toMatchObject({
      kind: 'acted',
      shrine: { ...shrine, spawned: 1 },
      events: [{ sort: 'minor creature', creatures: ['s#1'] }],
    });
    const dice = watched(scriptedDice([2]));
    expect(
      unwrap(takeShrineTurn(first.shrine, { spawn: 'Swarming-Creature' }, dice)).events,
    ).toMatchObject([{ sort: 'swarming creature', creatures: ['s#2', 's#3'] }]);
    expect(dice.requests).toMatchObject([
      {
        count: 1,
        sides: 6,
        bonus: 0,
        purpose: 'shrine-spawn',
        who: 's',
        label: 'how many Vermin spawn brings',
      },
    ]);
    expectError(
      () => takeShrineTurn(shrine, { spawn: 'dragon' }, noDice),
      'invalid',
      'input.spawn',
      '"minor creature" or "swarming creature"',
    );
    expectRefusal(takeShrineTurn(built(['vermin-spawn']), {}, noDice), 'not-active');
  });

  it('lets each spawner fall back on its own first option', () => {
    const bats = homebrew({
      kind: 'spawn',
      when: 'turn',
      options: [
        { sort: 'moth', count: '1' },
        { sort: 'bat', count: '2' },
      ],
    });
    expect(
      unwrap(takeShrineTurn(active(['vermin-spawn', bats]), { spawn: 'bat' }, noDice)).events,
    ).toMatchObject([{ sort: 'minor creature' }, { sort: 'bat' }]);
    expect(unwrap(takeShrineTurn(active(['fear']), { spawn: 'bat' }, noDice)).events).toEqual([]);
  });

  it('S15: Spell blocking hampers the bolt, and Magical chaos does not', () => {
    const bolt = (...within: Shrine[]) =>
      unwrap(takeShrineTurn(active(['striking']), { target: 'orc', within }, noDice)).events;
    const plain = {
      kind: 'strike-due',
      ...source('striking', 'Striking'),
      spell: 'bolt',
      target: 'orc',
      bonus: 5,
      advantage: 0,
      disadvantage: 0,
      modifiedBy: [],
    };
    expect(bolt(...overlap('magical-chaos'))).toEqual([plain]);
    expect(
      bolt(...overlap('spell-blocking', { id: 'arcane-amplification', choice: 'bolt' })),
    ).toEqual([
      {
        ...plain,
        advantage: 1,
        disadvantage: 1,
        ruling: 'S15',
        modifiedBy: [
          source('arcane-amplification', 'Arcane amplification', 'b'),
          source('spell-blocking', 'Spell blocking', 'a'),
        ],
      },
    ]);
    expect(unwrap(takeShrineTurn(active(['striking']), {}, noDice)).events).toEqual([
      { ...plain, target: null },
    ]);
  });
});
