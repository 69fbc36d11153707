import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  buildCapacity,
  createShrine,
  findShrineEffect,
  planShrine,
  roleOf,
  SHRINE_EFFECTS,
  unwrap,
  type ShrineDraft,
  type ShrineEffectInput,
} from '../../../src';
import { bad, expectError, expectRefusal, times } from '../../support/expect';
import { built, draft, homebrew } from '../../support/shrines';

const stones: ShrineDraft = {
  id: 'old-stones',
  effects: ['fear', { id: 'damage-immunity', choice: 'lethal' }],
  durationBoost: 1,
  creator: { id: 'ada', training: 5 },
  helpers: [{ id: 'bo', training: 1 }],
  crowd: 20,
  observers: ['cy'],
};

describe('createShrine', () => {
  it('S1, S6: builds at the total level in one call, and reports time and cost', () => {
    const price = {
      time: { kind: 'vague', unit: 'year', endeavours: 'campaign' },
      cost: { amount: 1000, coin: 'GK', orMore: true },
    };
    expect(createShrine(stones, { halfDamage: 'up' })).toEqual({
      kind: 'created',
      ...price,
      shrine: {
        type: 'shrine',
        format: 2,
        id: 'old-stones',
        status: 'inactive',
        level: 8,
        durationBoost: 1,
        radius: 100,
        building: false,
        effects: [
          { ...findShrineEffect('fear'), choice: null },
          { ...findShrineEffect('damage-immunity'), choice: 'lethal' },
        ],
        roles: [
          { creature: 'ada', role: 'creator' },
          { creature: 'bo', role: 'creator' },
          { creature: 'cy', role: 'observer' },
        ],
        damage: null,
        secondsLeft: null,
        spawned: 0,
        risen: [],
        timers: [],
        corpses: [],
        meta: null,
        houseRules: {
          halfDamage: 'up',
          feastHarmsShrines: true,
          turnSeconds: 6,
          monthDays: 30,
          yearDays: 365,
        },
      },
      events: [
        {
          kind: 'shrine-built',
          shrine: 'old-stones',
          creator: 'ada',
          level: 8,
          effectNames: ['Fear', 'Damage immunity (lethal)'],
          effects: [
            { effect: 'fear', effectName: 'Fear', choice: null },
            { effect: 'damage-immunity', effectName: 'Damage immunity', choice: 'lethal' },
          ],
          ...price,
          ruling: 'S1',
        },
      ],
    });
    expect(unwrap(createShrine(draft(['fear', 'unlife']))).events[0]).not.toHaveProperty('ruling');
  });

  it('S2: counts a trained helper as 1, and only complete tens of the rest', () => {
    const helpers = [
      { id: 'bo', training: 9 },
      { id: 'di', training: 0 },
    ];
    const crew = { creator: { id: 'ada', training: 0 }, helpers };
    expect(buildCapacity({ ...crew, crowd: 18 })).toEqual({
      level: 2,
      fromTraining: 0,
      fromTrainedHelpers: 1,
      fromUntrainedHelpers: 1,
      spareUntrained: 9,
    });
    expectRefusal(
      createShrine({ id: 's', effects: ['fear'], ...crew, crowd: 18 }),
      'insufficient-training',
      { required: 3, available: 2 },
    );
    expect(roleOf(built(['fear'], { ...crew, crowd: 19 }), { creature: 'di' })).toBe('creator');
  });

  it('builds exactly when the crew reaches the level, and the plan says what would close the gap', () => {
    const small = (max: number) => fc.integer({ min: 0, max });
    const effects = fc.subarray([...SHRINE_EFFECTS], { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(
        effects,
        small(4),
        small(8),
        fc.array(small(3), { maxLength: 12 }),
        small(60),
        (rows, durationBoost, training, ranks, crowd) => {
          const level = rows.reduce((sum, row) => sum + row.level, durationBoost);
          const trained = ranks.filter(Boolean).length;
          const available = training + trained + Math.floor((crowd + ranks.length - trained) / 10);
          const withMore = (moreTrained: number, moreCrowd: number): ShrineDraft => ({
            id: 's',
            effects: rows.map(({ id, asks }) => ({ id, choice: asks ? 'lethal' : null })),
            durationBoost,
            creator: { id: 'ada', training },
            helpers: [...ranks, ...times(moreTrained, () => 1)].map((rank, index) => ({
              id: `h${index}`,
              training: rank,
            })),
            crowd: crowd + moreCrowd,
          });
          const builds = (...more: [number, number]) =>
            createShrine(withMore(...more)).kind === 'created';
          expect(createShrine(withMore(0, 0))).toMatchObject(
            available >= level ? { shrine: { level } } : { required: level, available },
          );
          const { shortfall, helpersNeeded: need } = unwrap(planShrine(withMore(0, 0)));
          expect(shortfall).toBe(Math.max(0, level - available));
          if (shortfall === 0) expect(need).toEqual({ trained: 0, untrained: 0 });
          else
            expect([
              builds(need.trained, 0),
              builds(0, need.untrained),
              builds(need.trained - 1, 0),
              builds(0, need.untrained - 1),
            ]).toEqual([true, true, false, false]);
        },
      ),
      { numRuns: 60 },
    );
  });

  it('S3: needs an effect, and takes one twice only with different choices', () => {
    const summon = (choice: string) => ({ id: 'summoning', choice });
    const immune = (choice: string) => ({ id: 'damage-immunity', choice });
    for (const call of [createShrine, planShrine]) {
      expectRefusal(call(draft([])), 'no-effects');
      expectRefusal(call(draft(['fear', 'Fear'])), 'duplicate-effect', { effect: 'fear' });
      expectRefusal(call(draft([summon('Dire wolf'), summon('dire-wolf')])), 'duplicate-effect', {
        effect: 'summoning',
      });
      expectRefusal(call(draft([immune('lethal'), immune('stun')])), 'duplicate-effect', {
        effect: 'damage-immunity',
      });
    }
    expect(built([summon('狼'), summon('熊'), 'fertility', 'blight']).level).toBe(10);
  });

  it('S14: wants each choice at creation, and reads it as typed', () => {
    const choose = (id: string, choice?: string) =>
      built([choice === undefined ? id : { id, choice }]).effects[0]?.choice;
    expect([
      choose('damage-immunity', 'LETHAL'),
      choose('damage-immunity', 'impact'),
      choose('summoning', ' wolf '),
    ]).toEqual(['lethal', 'stun', 'wolf']);
    expectError(() => choose('summoning'), 'invalid', 'draft.effects[0].choice', 'a creature');
    expectError(
      () => built([{ id: 'summoning' }]),
      'invalid',
      'draft.effects[0].choice',
      'needs a choice',
    );
    expectError(() => choose('summoning', ''), 'invalid', 'draft.effects[0].choice');
    expectError(
      () => choose('damage-immunity', 'fire'),
      'invalid',
      'draft.effects[0].choice',
      '"lethal" or "stun"',
    );
    expectError(() => choose('fear', 'orcs'), 'invalid', 'draft.effects[0].choice', 'no choice');
    expect(built([{ id: 'fear' }]).effects[0]?.choice).toBeNull();
  });

  it("takes the GM's discount off the cost, in the same coin", () => {
    const cost = (discountPercent: number) =>
      unwrap(createShrine(draft(['healing'], { discountPercent }))).cost;
    expect([cost(25), cost(100).amount]).toEqual([{ amount: 7.5, coin: 'GK', orMore: false }, 0]);
    expectError(() => cost(101), 'invalid', 'draft.discountPercent');
  });

  it('names what is wrong with a draft', () => {
    expectError(
      () => built(['fear', 'fearlesness']),
      'unknown-id',
      'draft.effects[1]',
      'did you mean "fearlessness"',
    );
    expectError(
      () => built(['fear'], { helpers: [{ id: 'ada', training: 1 }] }),
      'conflict',
      'draft.helpers',
      '"ada"',
    );
    expectError(() => built(['fear'], { observers: ['ada'] }), 'conflict', 'draft.observers');
    expectError(() => built(['fear'], { durationBoost: 5 }), 'invalid', 'draft.durationBoost');
    expectError(
      () => built(['fear'], { houseRules: { halfDamage: bad('nearest') } }),
      'invalid',
      'houseRules.halfDamage',
    );
    expectError(
      () => buildCapacity({ creator: stones.creator, helpers: [stones.creator] }),
      'conflict',
      'crew',
    );
    expectError(() => buildCapacity(bad({})), 'invalid', 'crew.creator');
  });

  it('keeps homebrew and built-in ids apart', () => {
    const fear = findShrineEffect('fear') ?? expect.unreachable();
    const brew = homebrew({ kind: 'barrier', against: 'rats' });
    expect(built([fear])).toEqual(built(['fear']));
    expectError(() => built([{ ...fear, level: 1 }]), 'conflict', 'draft.effects[0].id');
    expectError(
      () => built(['fear', brew, { ...brew, level: 2 }]),
      'conflict',
      'draft.effects',
      '"brew"',
    );
    expectError(
      () => built([bad({ id: 'brew', name: 'Brew', level: 1 })]),
      'invalid',
      'draft.effects[0].mechanics',
    );
    expectError(
      () => built([bad({ id: 'brew', name: 'Brew', mechanics: brew.mechanics })]),
      'invalid',
      'draft.effects[0].level',
    );
  });
});

describe('planShrine', () => {
  it('works a draft out', () => {
    expect(
      planShrine({
        id: 's',
        effects: ['fear'],
        durationBoost: 1,
        creator: { id: 'ada', training: 2 },
        crowd: 7,
      }),
    ).toEqual({
      kind: 'planned',
      level: 4,
      forms: ['mausoleum', 'chapel'],
      threshold: 200,
      shortfall: 2,
      warnings: [],
      cost: { amount: 10, coin: 'GK', orMore: false },
      buildTime: { kind: 'vague', unit: 'week', endeavours: 2 },
      activationTime: { kind: 'vague', unit: 'hour' },
      duration: { kind: 'exact', amount: 1, unit: 'week' },
      destructionTime: { kind: 'vague', unit: 'day' },
      capacity: {
        level: 2,
        fromTraining: 2,
        fromTrainedHelpers: 0,
        fromUntrainedHelpers: 0,
        spareUntrained: 7,
      },
      helpersNeeded: { trained: 2, untrained: 13 },
    });
  });

  const mixed = homebrew(
    { kind: 'timed', when: 'activation', reach: 'area', fact: 'mist', days: '1' },
    { kind: 'barrier', against: 'rats' },
  );

  it.each<[ShrineEffectInput[], number, string[]]>([
    [['fear', 'mental-pain'], 0, ['ritual-outlasts-effect']],
    [['fear', 'mental-pain'], 1, ['ritual-outlasts-effect']],
    [['fear', 'mental-pain'], 2, []],
    [['fear', 'fearlessness'], 0, ['ritual-outlasts-effect']],
    [['good-luck', 'rainfall'], 0, []],
    [['good-luck', { id: 'summoning', choice: 'wolf' }], 1, ['duration-wasted']],
    [['rainfall', 'blight'], 1, []],
    [['nightmares'], 1, []],
    [[mixed], 1, []],
    [['fertility', 'blight'], 0, ['effects-conflict']],
    [
      [
        'fertility',
        'preservation',
        { ...homebrew({ kind: 'ambience', reach: 'area', subject: 'Crops', fact: 'Flourish' }) },
      ],
      0,
      [],
    ],
    [
      ['luminosity', 'foul-darkness', 'spiritual-sight'],
      0,
      ['effects-conflict', 'effects-conflict'],
    ],
    [['eternal-rest', 'unlife'], 0, ['effects-conflict']],
    [['luminosity', 'poisonous-fog'], 0, []],
    [['luminosity', 'unlife'], 0, []],
    [['eternal-rest', 'fear'], 0, []],
    [['luminosity', 'spiritual-sight', 'blight'], 0, []],
    [['foul-darkness', 'eternal-rest'], 0, []],
  ])('warns of legal but foolish plans (%#)', (effects, durationBoost, codes) => {
    const { warnings } = unwrap(planShrine(draft(effects, { durationBoost })));
    expect(warnings).toEqual(
      codes.map((code) => ({
        code,
        facts: expect.any(Object),
        message: expect.stringMatching(/\.$/),
      })),
    );
  });
});
