import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  activateShrine,
  advanceShrine,
  applyDamage,
  deactivateShrine,
  destroyShrine,
  inShrineArea,
  resolveTest,
  roleOf,
  scriptedDice,
  setRole,
  unwrap,
} from '../../../src';
import type { Shrine, ShrineHit } from '../../../src';
import { bad, expectError, expectRefusal, kinds, noDice, viaJson } from '../../support/expect';
import { active, built, DAY, homebrew, source } from '../../support/shrines';

const dealt = (shrine: Shrine, hit: ShrineHit) => unwrap(applyDamage(shrine, hit)).dealt;

describe('activation', () => {
  it('S6: takes one call, reports its time, and starts the full duration', () => {
    const shrine = built(['fear']);
    const time = { kind: 'vague', unit: 'minute' };
    expect(activateShrine(shrine, {}, noDice)).toEqual({
      kind: 'activated',
      shrine: { ...shrine, status: 'active', damage: 0, secondsLeft: DAY },
      time,
      events: [{ kind: 'shrine-activated', shrine: 's', time, seconds: DAY }],
    });
  });

  it('S9: starts afresh on an active shrine, and fires its one-time effects again', () => {
    const hurt = unwrap(
      applyDamage(active([{ id: 'summoning', choice: 'wolf' }]), { type: 'impact', amount: 9 }),
    ).shrine;
    const again = unwrap(activateShrine(advanceShrine(hurt, { hours: 5 }).shrine, {}, noDice));
    expect(again.shrine).toMatchObject({ damage: 0, secondsLeft: DAY, spawned: 2 });
    expect(again.events[1]).toEqual({
      kind: 'creatures-spawned',
      ...source('summoning', 'Summoning'),
      sort: 'wolf',
      creatures: ['s#2'],
      roll: { formula: '1', total: 1, faces: [] },
    });
  });

  it('S11: counts a turn as 6 seconds, a month as 30 days and a year as 365, unless house rules differ', () => {
    expect([1, 2].map((durationBoost) => active(['fear'], { durationBoost }).secondsLeft)).toEqual([
      7 * DAY,
      30 * DAY,
    ]);
    const lasting = (houseRules = {}) =>
      unwrap(
        activateShrine(
          built(['fear'], { durationBoost: 3, houseRules }),
          { lasts: { years: 2, months: 3, turns: 4 } },
          noDice,
        ),
      ).shrine.secondsLeft;
    expect(lasting()).toBe((730 + 90) * DAY + 24);
    expect(lasting({ turnSeconds: 10, monthDays: 32, yearDays: 400 })).toBe((800 + 96) * DAY + 40);
  });

  it('S11: lets years and centuries run until the GM ends them', () => {
    const shrine = advanceShrine(active(['fear'], { durationBoost: 4 }), { years: 9000 }).shrine;
    expect(shrine).toMatchObject({ status: 'active', secondsLeft: null });
    expect(deactivateShrine(shrine)).toEqual({
      kind: 'deactivated',
      shrine: built(['fear'], { durationBoost: 4 }),
      events: [{ kind: 'shrine-deactivated', shrine: 's', cause: 'gm' }],
    });
    expectRefusal(deactivateShrine(built(['fear'])), 'not-active');
  });

  it('checks its input', () => {
    const long = built(['fear'], { durationBoost: 3 });
    expectError(
      () => activateShrine(built(['fear']), { lasts: { days: 2 } }, noDice),
      'conflict',
      'input.lasts',
      '1 day',
    );
    expectError(() => activateShrine(long, { lasts: {} }, noDice), 'invalid', 'input.lasts');
    expectError(
      () => activateShrine(long, { lasts: { years: 1e6 } }, noDice),
      'limit',
      'input.lasts',
    );
    expect(activateShrine(long, { lasts: { seconds: 1e13 } }, noDice).kind).toBe('activated');
    expectError(
      () => activateShrine(long, { present: ['orc', { id: 'orc' }] }, noDice),
      'conflict',
      'input.present',
    );
  });
});

describe('damage to a shrine', () => {
  it('counts lethal at half, opposing magic at double, and the rest in full', () => {
    const hits = [
      { type: 'lethal' },
      { type: 'impact' },
      { type: 'stun' },
      { type: 'spell' },
      { type: 'prayer' },
      { type: 'spell', opposing: true },
      { type: 'prayer', opposing: true },
    ] as const;
    expect(hits.map((hit) => dealt(active(['fear']), { ...hit, amount: 10 }))).toEqual([
      5, 10, 10, 10, 10, 20, 20,
    ]);
    expectError(
      () => dealt(active(['fear']), { type: 'impact', amount: 1, opposing: true }),
      'conflict',
      'hit.opposing',
    );
    expectError(
      () => dealt(active(['fear']), { type: bad('stunning'), amount: 1 }),
      'invalid',
      'hit.type',
    );
    expect(dealt(active(['fear']), { type: bad(' STUN'), amount: 3 })).toBe(3);
  });

  it('S7: adds up until it reaches the figure, and then does nothing', () => {
    const shrine = active(['blight']);
    const hit = {
      kind: 'shrine-damaged',
      shrine: 's',
      type: 'impact',
      opposing: false,
      factor: 1,
      multipliers: [],
      threshold: 25,
    };
    const first = unwrap(applyDamage(shrine, { type: 'impact', amount: 24 }));
    expect(first).toStrictEqual({
      kind: 'damaged',
      shrine: { ...shrine, damage: 24 },
      dealt: 24,
      testsDue: [],
      events: [{ ...hit, amount: 24, dealt: 24, damage: 24 }],
    });
    expect(applyDamage(first.shrine, { type: 'impact', amount: 1 })).toEqual({
      kind: 'deactivated',
      shrine: built(['blight']),
      dealt: 1,
      testsDue: [],
      events: [
        { ...hit, amount: 1, dealt: 1, damage: 25 },
        { kind: 'shrine-deactivated', shrine: 's', cause: 'damage' },
      ],
    });
    expectRefusal(applyDamage(built(['blight']), { type: 'impact', amount: 1 }), 'not-active');
  });

  it('S8: rounds once, down unless a house rule says up or exact', () => {
    const hit = { type: 'lethal', amount: 15 } as const;
    expect(
      (['down', 'up', 'exact'] as const).map((halfDamage) =>
        dealt(active(['fear'], { houseRules: { halfDamage } }), hit),
      ),
    ).toEqual([7, 8, 7.5]);
    expect(unwrap(applyDamage(active(['fear']), hit)).events).toMatchObject([
      { dealt: 7, ruling: 'S8' },
    ]);
    expect(dealt(active(['feast-of-blood']), hit)).toBe(15);
  });

  it('S18: is doubled by Feast of blood, its own or a neighbour’s, once, unless a house rule says not', () => {
    const feast = active(['feast-of-blood'], { id: 'feast' });
    const hit = { type: 'impact', amount: 5 } as const;
    expect(unwrap(applyDamage(active(['fear']), { ...hit, within: [feast] })).events).toMatchObject(
      [
        {
          dealt: 10,
          ruling: 'S18',
          multipliers: [{ ...source('feast-of-blood', 'Feast of blood', 'feast'), factor: 2 }],
        },
      ],
    );
    expect(dealt(active(['feast-of-blood']), { ...hit, within: [feast] })).toBe(10);
    expect(dealt(feast, { ...hit, within: [active(['fear'])] })).toBe(10);
    expect(dealt(feast, { ...hit, type: 'spell' })).toBe(5);
    expect(
      dealt(active(['fear']), { ...hit, within: [built(['feast-of-blood'], { id: 'feast' })] }),
    ).toBe(5);
    expect(dealt(active(['fear']), { ...hit, within: [active(['feast-of-blood'])] })).toBe(5);
    expect(
      dealt(active(['feast-of-blood'], { houseRules: { feastHarmsShrines: false } }), hit),
    ).toBe(5);
    expect(
      dealt(
        active([
          homebrew({ kind: 'modifier', reach: 'opponents', stat: 'damage-to-shrines', value: 3 }),
        ]),
        hit,
      ),
    ).toBe(5);
  });

  it('S23: draws Self-defense on any melee attacker, even by the last blow', () => {
    const hit = unwrap(
      applyDamage(active(['self-defense']), { type: 'impact', amount: 100, meleeAttacker: 'ada' }),
    );
    const from = source('self-defense', 'Self-defense');
    const due = {
      ...from,
      creature: 'ada',
      kinds: [],
      test: 'dodge',
      onFailure: { kind: 'damage', type: 'lethal', roll: '4d6' },
    } as const;
    expect(hit.testsDue).toEqual([due]);
    expect(kinds(hit)).toEqual(['shrine-damaged', 'test-due', 'shrine-deactivated']);
    expect(hit.events[1]).toEqual({ kind: 'test-due', ...from, creature: 'ada', test: 'dodge' });
    const dodge = (passed: boolean) =>
      resolveTest(
        [hit.shrine],
        { due: viaJson(due), check: { passed } },
        scriptedDice([1, 2, 3, 4]),
      );
    expect([dodge(false), dodge(true)]).toMatchObject([
      { kind: 'failed', taken: { lethal: 10 } },
      { kind: 'passed', taken: { lethal: 0 } },
    ]);
    expect(
      unwrap(applyDamage(active(['self-defense']), { type: 'impact', amount: 1 })).testsDue,
    ).toEqual([]);
  });

  it('falls on the hit that a running total says, at any level', () => {
    const hit = fc.record({
      type: fc.constantFrom('lethal', 'impact', 'spell', 'prayer'),
      amount: fc.nat(300),
      opposing: fc.boolean(),
    });
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 8 }),
        fc.array(hit, { maxLength: 20 }),
        (level, hits) => {
          let shrine: Shrine = active([
            { ...homebrew({ kind: 'barrier', against: 'rats' }), level },
          ]);
          let left = [25, 50, 100, 200, 400, 800, 800, 800][level - 1] ?? 0;
          for (const { type, amount, opposing: wish } of hits) {
            const opposing = wish && (type === 'spell' || type === 'prayer');
            const result = applyDamage(shrine, { type, amount, opposing });
            if (left <= 0) {
              expectRefusal(result, 'not-active');
              continue;
            }
            left -= type === 'lethal' ? amount >> 1 : opposing ? amount * 2 : amount;
            expect(result.kind).toBe(left <= 0 ? 'deactivated' : 'damaged');
            shrine = unwrap(result).shrine;
          }
        },
      ),
    );
  });
});

it('S10: only a shrine that is not active can be destroyed, and then for good', () => {
  const time = { kind: 'vague', unit: 'hour' };
  const destroyed = { ...built(['fear']), status: 'destroyed' } as const;
  expectRefusal(destroyShrine(active(['fear'])), 'still-active');
  for (const shrine of [built(['fear']), advanceShrine(active(['fear']), { days: 1 }).shrine]) {
    expect(destroyShrine(shrine)).toEqual({
      kind: 'destroyed',
      shrine: destroyed,
      time,
      events: [{ kind: 'shrine-destroyed', shrine: 's', time }],
    });
  }
  expectRefusal(activateShrine(destroyed, {}, noDice), 'already-destroyed');
  expectRefusal(destroyShrine(destroyed), 'already-destroyed');
});

it('S12: 100 m exactly is inside, unless the GM bends the radius', () => {
  expect([0, 100, 100.01].map((distance) => inShrineArea(built(['fear']), { distance }))).toEqual([
    true,
    true,
    false,
  ]);
  expect(inShrineArea(built(['fear'], { radius: 30 }), { distance: 31 })).toBe(false);
  for (const distance of [-1, NaN, '5'])
    expectError(
      () => inShrineArea(built(['fear']), { distance: bad(distance) }),
      'invalid',
      'input.distance',
    );
});

it('S5: strangers are opponents, what a shrine brings forth observes, and the GM can reassign anyone', () => {
  const shrine = active([
    { id: 'summoning', choice: 'wolf' },
    { id: 'summoning', choice: 'bear' },
  ]);
  const roles = (of: Shrine, ...ids: string[]) => ids.map((id) => roleOf(of, { creature: id }));
  expect(roles(shrine, 'ada', 'cy', 's#1', 's#2')).toEqual([
    'creator',
    'observer',
    'observer',
    'observer',
  ]);
  expect(
    new Set(roles(shrine, 'ally', 'Ada', '__proto__', 's#0', 's#3', 's#1.5', 's#01', 't#1')),
  ).toEqual(new Set(['opponent']));
  const set = setRole(shrine, { creature: 'ada', role: 'opponent' });
  expect(set).toMatchObject({
    kind: 'role-set',
    events: [{ kind: 'role-set', shrine: 's', creature: 'ada', role: 'opponent' }],
  });
  expect(
    roles(setRole(set.shrine, { creature: 's#1', role: 'creator' }).shrine, 'ada', 'cy', 's#1'),
  ).toEqual(['opponent', 'observer', 'creator']);
});
