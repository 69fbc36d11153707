/** A homebrew test: its bonus, its consequences, and the shrine whose rules it goes by. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import { expectError, kinds, noDice } from '../../support/expect';
import { active, homebrew, source } from '../../support/shrines';

const BURN = { kind: 'damage', roll: '5', type: 'lethal' } as const;
const FEARED = { kind: 'condition', condition: 'feared' } as const;
const testing = (more: object) =>
  ({ kind: 'test', reach: 'everyone', test: 'dodge', onFailure: BURN, ...more }) as const;
const BONUS = { kind: 'modifier', reach: 'everyone', stat: 'test-bonus', value: 2 } as const;
const from = source('brew', 'Brew');

const turn = (shrines: rules.Shrine[], check: rules.Check = { passed: false }) =>
  rules.takeTurn(shrines, { creature: 'ada', checks: [{ check }] }, noDice);
const dueAt = (shrine: rules.Shrine) =>
  rules.testsDue([shrine], { creature: 'ada' })[0] ?? expect.unreachable();

describe('a bonus to tests', () => {
  const shrines = () => [active([homebrew(BONUS, testing({}))])];

  it('adds to a total, and is told', () => {
    expect(turn(shrines(), { total: 10, dc: 12 }).events).toMatchObject([
      { kind: 'test-modified', creature: 'ada', test: 'dodge', bonus: 2, modifiedBy: [from] },
      { kind: 'test-made', check: { passed: true, total: 12 } },
    ]);
  });

  it('is not told of a verdict, nor where there is no test to make', () => {
    expect(kinds(turn(shrines()))).toEqual(['test-made', 'creature-damaged']);
    const sure = active([homebrew(BONUS, testing({ test: undefined }))]);
    expect(kinds(turn([sure]))).toEqual(['creature-damaged']);
  });
});

describe('a consequence', () => {
  const chosen = (onFailure: object, choice: string) => {
    const effect = { ...homebrew(testing({ onFailure })), asks: { about: 'it' }, choice };
    return turn([active([effect])]).events[1];
  };

  it('takes the choice for its Curse, or for a tag of its damage', () => {
    expect(chosen({ kind: 'stir', curse: '$choice' }, 'rot')).toEqual({
      kind: 'stir-due',
      ...from,
      creature: 'ada',
      curse: 'rot',
    });
    expect(chosen({ ...BURN, tags: ['$choice', 'holy'] }, 'fire')).toMatchObject({
      tags: ['fire', 'holy'],
      taken: 5,
    });
  });

  it('has no tags and no turns unless it was given some', () => {
    const [, hurt, feared] = turn([
      active([homebrew(testing({ onFailure: [BURN, FEARED] }))]),
    ]).events;
    expect(hurt).not.toHaveProperty('tags');
    expect(feared).toStrictEqual({
      kind: 'condition-gained',
      ...from,
      creature: 'ada',
      condition: 'feared',
    });
  });

  it('S20: that one is spared leaves the test and the other consequences', () => {
    const shrine = active(['fearlessness', homebrew(testing({ onFailure: [FEARED, BURN] }))]);
    const result = turn([shrine]);
    expect(kinds(result)).toEqual(['test-made', 'creature-damaged']);
    expect(result).toEqual({
      kind: 'turn-taken',
      taken: { lethal: 5, impact: 0 },
      gained: { health: 0, stun: 0 },
      conditions: [],
      events: result.events,
    });
  });
});

describe('S8: half of an odd amount', () => {
  const halving = (id: string, halfDamage: 'up' | 'down') =>
    active([homebrew(testing({ half: true }))], { id, houseRules: { halfDamage } });
  const taken = (shrines: rules.Shrine[], due: rules.DueShrineTest) =>
    rules.resolveTest(shrines, { due, check: { passed: true } }, noDice).taken.lethal;

  it('rounds by the shrine that sets the test, or down if it is not given', () => {
    const [down, up] = [halving('a', 'down'), halving('b', 'up')];
    expect([
      taken([down, up], dueAt(up)),
      taken([down, up], dueAt(down)),
      taken([], dueAt(up)),
    ]).toEqual([3, 2, 2]);
  });
});

describe('resolveTest', () => {
  it('needs a check for a test, and none for what simply befalls', () => {
    const due = dueAt(active([homebrew(testing({}))]));
    expectError(() => rules.resolveTest([], { due }, noDice), 'invalid', 'input.check');
    const sure = dueAt(active([homebrew(testing({ test: undefined }))]));
    expect(rules.resolveTest([], { due: sure }, noDice).taken.lethal).toBe(5);
  });

  const answer = (test?: string) => ({ kind: 'retaliation', test, onFailure: BURN }) as const;
  const felled = (...effects: rules.ShrineEffectInput[]) =>
    rules.unwrap(
      rules.applyDamage(active(['feast-of-blood', ...effects]), {
        type: 'impact',
        amount: 9999,
        meleeAttacker: 'ada',
      }),
    );
  const taken = (shrines: rules.Shrine[], due?: rules.DueShrineTest) =>
    rules.resolveTest(
      shrines,
      { due: due ?? expect.unreachable(), check: { passed: false } },
      noDice,
    ).taken.lethal;

  it('S23: keeps a fallen shrine’s Feast for each of its answers, with a test or without', () => {
    const { shrine, testsDue, events } = felled(homebrew(answer('dodge'), answer()));
    expect(testsDue.map((due) => taken([shrine], due))).toEqual([10, 10]);
    expect(kinds({ events })).toEqual(['shrine-damaged', 'test-due', 'shrine-deactivated']);
  });

  it('S23: and for no other test of it, though another answer has that name', () => {
    const pain = homebrew(testing({}), answer('endurance'));
    const { shrine } = felled(pain, 'self-defense');
    const neighbour = active([homebrew(answer('dodge'))], { id: 't' });
    expect(taken([shrine, neighbour], dueAt(active([pain])))).toBe(5);
  });
});
