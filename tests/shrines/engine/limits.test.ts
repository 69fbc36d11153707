/** Where a shrine's limits lie exactly. */
import { expect, it } from 'vitest';
import * as rules from '../../../src';
import { expectError, noDice, times } from '../../support/expect';
import { active, built, homebrew, ones } from '../../support/shrines';

const ids = times(10_000, (at) => `c${at}`);

it('a shrine that is full still renews a timer and changes a role that it has', () => {
  const timer = { effect: 'bad-luck', fact: 'bad luck', secondsLeft: 1, secondsToMorning: null };
  const full: rules.Shrine = {
    ...active(['bad-luck']),
    roles: ids.map((creature) => ({ creature, role: 'opponent' })),
    timers: ids.map((creature) => ({ ...timer, creature })),
  };
  const enter = (creature: string) => rules.enterShrineArea([full], { creature }, ones);
  expect(enter('c7').events).toMatchObject([{ kind: 'timer-started', ruling: 'S21' }]);
  expect(rules.setRole(full, { creature: 'c7', role: 'observer' }).kind).toBe('role-set');
  expectError(() => enter('new'), 'limit', 'shrine', '10000 timers');
});

it('a shrine loads with 10,000 dead raised, and raises no more', () => {
  const full = { ...active(['unlife']), risen: ids };
  expect(rules.loadShrine(full).kind).toBe('loaded');
  const raise = () => rules.dieNearShrines([full], { creature: 'new' }, ones);
  expectError(raise, 'limit', 'shrine', '10000 dead raised');
});

it('the kinds of those present are limited only against barriers, and by their number', () => {
  const kinds = ['a,'.repeat(99) + 'a'];
  const activate = (effect: rules.ShrineEffectInput, present: number) =>
    rules.activateShrine(
      built([effect]),
      { present: times(present, (at) => ({ id: `c${at}`, kinds })) },
      noDice,
    ).kind;
  const ward = { id: 'uninvitation', choice: 'b,'.repeat(99) + 'b' };
  expect([activate(ward, 50), activate('blight', 51)]).toEqual(['activated', 'activated']);
  expectError(() => activate(ward, 51), 'limit', 'input.present', '500000 barriers');
});

it('a turn with too many strikes under too many modifiers is an error', () => {
  const many = (mechanic: rules.ShrineMechanic) =>
    times(51, (at) => ({ ...homebrew(...times(20, () => mechanic)), id: `brew ${at}` }));
  const shrine = active(many({ kind: 'strike', spell: 'bolt', bonus: 1 }));
  const within = [active(many({ kind: 'modifier', reach: 'area', stat: 'light' }), { id: 't' })];
  expectError(() => rules.takeShrineTurn(shrine, { within }, noDice), 'limit', 'shrine', 'strikes');
});
