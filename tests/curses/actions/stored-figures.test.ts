/** What an adventurer keeps for a Stir, and what a Stir tells of a host's own check. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import { ada, failStir, fangs, glory, rot, wolf } from '../../support/curses';
import { expectError, noDice } from '../../support/expect';

describe('C3: the stored slots', () => {
  const updated = (adventurer: rules.Adventurer, update: rules.AdventurerUpdate) =>
    rules.unwrap(rules.updateAdventurer(adventurer, update)).adventurer;

  it('can be changed, and then steer a Spread', () => {
    expect(failStir(updated(ada(), { spreadTo: [1] }), wolf)).toMatchObject({ slot: 1 });
  });

  it('lose those that a house rule takes away, and keep the others', () => {
    const before = ada({ guides: [glory], spreadTo: [2, 1, 0] });
    expect(updated(before, { houseRules: { slots: 2 } }).spreadTo).toEqual([1, 0]);
  });
});

it('a character may start with a Boon that has dots', () => {
  expect(ada({ guides: [{ ...fangs, dots: 2 }] }).slots[0]).toMatchObject({
    guide: fangs,
    dots: 2,
  });
});

it.each<[rules.RuleCheck, object]>([
  [{ passed: true }, { bonus: 0, total: null, advantage: 0 }],
  [{ total: 11 }, { bonus: 2, total: 13, advantage: 0 }],
  [
    { roll: '1d20', advantage: 1 },
    { bonus: 2, total: 17, advantage: 1 },
  ],
])('a Stir by %j with a bonus of 2 is told with %j', (check, told) => {
  const bonus = 'passed' in check ? undefined : 2;
  const stir = { curse: 'wolf', source: 'land', check, bonus } as const;
  const { events } = rules.unwrap(
    rules.stirCurse(ada({ defense: 5 }), stir, rules.scriptedDice([3, 15])),
  );
  expect(events).toMatchObject([{ kind: 'curse-stirred', held: true, ...told }]);
});

it('a Curse that poses as a borne one is named as the fault', () => {
  const curse = { ...rot, id: 'wolf' };
  for (const call of [
    () => rules.legalSlots(ada(), { curse }),
    () => rules.compelCurse(ada(), { curse, cause: 'compulsion' }, noDice),
  ])
    expectError(call, 'conflict', 'input.curse');
});
