/** A secret shrine changes a roll by hand: she is asked for the roll that she expects, and the rest is rolled for her. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move, Trait } from '../../src';
import { Desk, GM } from '../support/desk';
import { noDice, watched } from '../support/expect';
import { attack, brew, fighter, lair, modifier, setUp, sure } from '../support/scenes';
import { enter, harm } from '../support/table';

const ADA = { creatures: ['ada'], byHand: true };
const SWING = attack('ada', 'orc');

const crypt = (trait: Trait): Move[] => [
  ...lair([brew({ ...trait, reach: 'everyone' })], { secret: 'all' }),
  enter('ada'),
];
const edge = (points: number) =>
  modifier(points > 0 ? 'attack-advantage' : 'attack-disadvantage', Math.abs(points));

/** Ada hits with a face of 12 or more, and the orc then has 9 health. */
const table = (ada: Parameters<typeof fighter>[2], ...moves: Move[]) =>
  new Desk(
    setUp(
      fighter('ada', 'party', { attacks: [sure(1, { toHit: '1d20' })], ...ada }),
      fighter('orc', 'foes'),
      moves,
    ),
  );

/** The GM has Ada roll by hand to hit the orc, at or under 5. */
const rollingUnder = (...moves: Move[]) =>
  table({}, ...moves).step(
    { ...GM, byHand: ['ada'] },
    [harm('orc', 1, { by: 'ada', toHit: { roll: '1d20', atMost: 5, step: 2 } })],
    noDice,
  );

/** Answers her roll, and gives the sides of each die that is then rolled for her. */
function answer(desk: Desk, given: Partial<rules.JournalAnswer>, hidden: number[] = []) {
  const dice = watched(rules.scriptedDice(hidden));
  expect(desk.answerAs(['ada'], given, dice).journal.pending).toBeNull();
  return dice.requests.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}

describe('secret advantage or disadvantage', () => {
  const swinging = (known: number, secret: number, sender: rules.Sender = ADA) =>
    table({ traits: known ? [edge(known)] : [] }, ...crypt(edge(secret))).step(
      sender,
      [SWING],
      noDice,
    );

  it.each([
    { known: 0, secret: 2, faces: [2], hidden: [3, 12], sides: [20, 20], hits: true },
    { known: 0, secret: -1, faces: [19], hidden: [11], sides: [20], hits: false },
    { known: 1, secret: 1, faces: [2, 3], hidden: [12], sides: [20], hits: true },
    { known: -1, secret: -1, faces: [12, 13], hidden: [14], sides: [20], hits: true },
    { known: 1, secret: -2, faces: [11, 19], hidden: [], sides: [], hits: false },
    { known: 1, secret: -3, faces: [18, 19], hidden: [11], sides: [20], hits: false },
    { known: 2, secret: -1, faces: [2, 3, 19], hidden: [3], sides: [3], hits: false },
    { known: 2, secret: -2, faces: [2, 3, 19], hidden: [1, 1], sides: [3, 2], hits: true },
    { known: -2, secret: 3, faces: [2, 3, 19], hidden: [1], sides: [3], hits: true },
  ])('of $secret on top of $known', ({ known, secret, faces, hidden, sides, hits }) => {
    const desk = swinging(known, secret);
    expect(desk.view('ada').pending?.request.count).toBe(1 + Math.abs(known));
    expect(answer(desk, { faces }, hidden)).toEqual(sides);
    expect(desk.health('orc')).toBe(hits ? 9 : 10);
  });

  it('keeps her called total where it only adds dice', () => {
    const desk = swinging(1, 1);
    expect([answer(desk, { total: 12 }, [2]), desk.health('orc')]).toEqual([[20], 9]);
  });

  it.each([
    [-1, [11]],
    [-2, [11, 19]],
  ])('of %i does not take the better of her two dice for one of them', (secret, hidden) => {
    const desk = swinging(1, secret);
    expect(answer(desk, { total: 19 }, hidden)).toEqual(hidden.map(() => 20));
    expect(desk.health('orc')).toBe(10);
  });

  it('is rolled with the rest where nobody rolls by hand', () => {
    const dice = watched(rules.scriptedDice([2, 12]));
    table({}, ...crypt(edge(1))).step(['ada'], [SWING], dice);
    expect(dice.requests).toMatchObject([{ count: 2, who: 'ada' }]);
  });

  it.each([
    [1, 5, 9],
    [-1, 6, 10],
  ])('of %i counts in a roll under', (secret, hidden, health) => {
    const desk = rollingUnder(...crypt(edge(secret)));
    expect(desk.view('ada').pending?.request.count).toBe(1);
    answer(desk, { faces: [secret > 0 ? 19 : 1] }, [hidden]);
    expect(desk.health('orc')).toBe(health);
  });
});

describe('a secret bonus', () => {
  const swinging = (ada: Parameters<typeof table>[0], ...moves: Move[]) =>
    table(ada, ...moves).step(ADA, [SWING], noDice);
  const BONUS = crypt(modifier('attack-bonus', 3));
  const requestOf = (desk: Desk) => desk.view('ada').pending?.request;

  it.each([
    [8, 10],
    [9, 9],
  ])('is not in what she is asked, and is added to her %i', (total, health) => {
    const desk = swinging({}, ...BONUS);
    expect(requestOf(desk)).toEqual(requestOf(swinging({})));
    expect([answer(desk, { total }), desk.health('orc')]).toEqual([[], health]);
  });

  it.each([
    [11, 9],
    [12, 10],
  ])('raises the target of a roll under unseen, for her %i', (total, health) => {
    const desk = rollingUnder(...BONUS);
    expect(requestOf(desk)).toEqual(requestOf(rollingUnder()));
    expect([answer(desk, { total }), desk.health('orc')]).toEqual([[], health]);
  });

  it('is added to fixed damage, with no roll', () => {
    const desk = swinging({ attacks: [sure(1)] }, ...crypt(modifier('damage-bonus', 3)));
    expect(desk.health('orc')).toBe(6);
  });
});
