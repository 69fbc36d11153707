/** C9: a player says what becomes of a Guide, and only the GM gives it figures. */
import { expect, it } from 'vitest';
import type { GuideEffect, Move } from '../../src';
import { glory, wolf } from '../support/curses';
import { Desk, GM, tens } from '../support/desk';
import { fighter, modifier, setUp } from '../support/scenes';

const HOWL = { kind: 'boon', gift: 'Howl' } as const;

function draw(sender: string[] | typeof GM, alterTo: GuideEffect) {
  const guides = [glory, { kind: 'curse', curse: wolf, dots: 1 }] as const;
  const table = setUp(fighter('ada', 'party'), {
    kind: 'make-adventurer',
    creature: 'ada',
    guides,
  });
  const move: Move = { kind: 'draw-strength', creature: 'ada', from: 1, dots: 1, alterTo };
  return new Desk(table).tryStep(sender, [move], tens);
}

it.each<GuideEffect>([HOWL, { kind: 'bond' }])('a player may alter a Guide to %j', (alterTo) => {
  expect(draw(['ada'], alterTo).kind).toBe('done');
});

it.each([{ traits: [modifier('damage-bonus', 99)] }, { turns: 9 }])(
  'only the GM may alter it to a Boon with %j',
  (figures) => {
    const alterTo = { ...HOWL, ...figures };
    expect(draw(['ada'], alterTo)).toMatchObject({ code: 'gm-only', facts: { field: 'traits' } });
    expect(draw(GM, alterTo).kind).toBe('done');
  },
);
