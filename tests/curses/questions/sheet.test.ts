import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import {
  changeGuide,
  cursesOf,
  gainStrength,
  legalSlots,
  slotsOf,
  unwrap,
  updateAdventurer,
  type Adventurer,
} from '../../../src';
import { ada, afterFailing, failStir, fangs, glory, oath, rot, wolf } from '../../support/curses';
import { expectError, expectRefusal, noDice } from '../../support/expect';

it('Gaining Strength marks a dot and adds a Deed, while there is room', () => {
  const gained = unwrap(gainStrength(ada(), { slot: 0, deedPool: 4 }));
  expect(gained).toMatchObject({
    kind: 'gained',
    deedPool: 5,
    adventurer: { slots: [{ guide: glory, dots: 3 }, { dots: 0 }, { dots: 1 }] },
  });
  expect(gained.events).toEqual([
    {
      kind: 'strength-gained',
      adventurer: 'ada',
      slot: 0,
      guideName: 'Glory',
      dots: 3,
      deedPool: 5,
    },
  ]);
  expectRefusal(gainStrength(gained.adventurer, { slot: 0 }), 'slot-full');
  expectRefusal(gainStrength(ada({ guides: [] }), { slot: 0 }), 'empty-slot');
  expectError(() => gainStrength(ada(), { slot: 3 }), 'invalid', 'input.slot');
});

it('C6: a changed Guide leaves the dots with the slot, and an emptied slot has none', () => {
  expect(changeGuide(ada(), { slot: 0, guide: fangs })).toMatchObject({
    kind: 'changed',
    adventurer: { slots: [{ guide: fangs, original: null, dots: 2 }, {}, {}] },
    events: [{ kind: 'guide-changed', adventurer: 'ada', slot: 0, guide: fangs }],
  });
  expect(unwrap(changeGuide(ada(), { slot: 0, guide: null })).adventurer.slots[0]).toEqual({
    guide: null,
    original: null,
    dots: 0,
  });
  expectError(() => changeGuide(ada(), { slot: 3, guide: null }), 'invalid', 'input.slot');
});

describe('updateAdventurer', () => {
  it('changes what is given and keeps the rest', () => {
    const before = ada({ meta: { a: 1 } }, { baseDifficulty: 8 });
    expect(unwrap(updateAdventurer(before, {})).adventurer).toEqual(before);
    expect(
      updateAdventurer(before, {
        burden: 7,
        mastery: 5,
        meta: null,
        houseRules: { slots: 4, maxDots: 2 },
      }),
    ).toEqual({
      kind: 'updated',
      adventurer: ada({ burden: 7, mastery: 5 }, { baseDifficulty: 8, slots: 4, maxDots: 2 }),
      events: [{ kind: 'adventurer-updated', adventurer: 'ada', burden: 7, mastery: 5 }],
    });
    expectError(() => updateAdventurer(before, { burden: -1 }), 'invalid', 'input.burden');
  });

  it('refuses house rules that would lose a Guide, a dot or a mark', () => {
    const update = (adventurer: Adventurer, houseRules: object) =>
      updateAdventurer(adventurer, { houseRules });
    const stacked = afterFailing(ada(), wolf, rot, rot);
    expectRefusal(
      update(ada({ guides: [glory, null, oath] }), { slots: 1 }),
      'house-rules-conflict',
    );
    expectRefusal(update(ada(), { maxDots: 1 }), 'house-rules-conflict');
    expectRefusal(update(stacked, { takeover: 'replace' }), 'house-rules-conflict');
    expect(
      [
        update(ada({ guides: [glory] }), { slots: 1 }),
        update(ada(), { takeover: 'replace' }),
        update(stacked, {}),
      ].map(({ kind }) => kind),
    ).toEqual(['updated', 'updated', 'updated']);
  });
});

it('shows a sheet its Curses and its slots', () => {
  const adventurer = unwrap(
    rules.manifestCurse(
      afterFailing(unwrap(gainStrength(ada(), { slot: 0 })).adventurer, wolf, rot, rot),
      { curse: 'rot' },
    ),
  ).adventurer;
  expect(cursesOf(adventurer)).toEqual([
    {
      curse: wolf,
      slots: [2, 0],
      dots: 4,
      slotsWithRoom: [2],
      failuresLeft: 2,
      manifest: false,
      waiting: false,
    },
    {
      curse: rot,
      slots: [1, 0],
      dots: 3,
      slotsWithRoom: [1],
      failuresLeft: 2,
      manifest: true,
      waiting: false,
    },
  ]);
  expect(slotsOf(adventurer)[0]).toEqual({
    slot: 0,
    guide: glory,
    dots: 3,
    curses: [rot, wolf],
    canDraw: true,
    canGainStrength: false,
    canChange: false,
  });
  expect(slotsOf(ada())[1]).toEqual({
    slot: 1,
    guide: oath,
    dots: 0,
    curses: [],
    canDraw: false,
    canGainStrength: true,
    canChange: true,
  });
  expect(legalSlots(adventurer)).toEqual([]);
  expectError(() => legalSlots(adventurer, { curse: 'wolff' }), 'unknown-id', 'input.curse');
});

it.each([
  ['adventurer-lost', afterFailing(ada(), wolf, wolf, wolf)],
  ['spread-waiting', failStir(ada(), wolf, { spreadTo: 'ask' }).adventurer],
])('C5: every move is refused with %s, and rolls nothing', (code, adventurer) => {
  const curse = 'wolf';
  const results = [
    rules.stirCurse(adventurer, { curse, source: 'land' }, noDice),
    rules.compelCurse(adventurer, { curse, cause: 'compulsion' }, noDice),
    rules.drawStrength(adventurer, { from: 0, dots: 1 }, noDice),
    gainStrength(adventurer, { slot: 1 }),
    changeGuide(adventurer, { slot: 1, guide: null }),
    updateAdventurer(adventurer, { burden: 0 }),
    rules.performRite(adventurer, { curse, succeeded: true }),
    rules.performDeed(adventurer, { curse }),
    rules.manifestCurse(adventurer, { curse }),
    rules.endManifestation(adventurer, { curse, drivenOff: true }),
  ];
  for (const result of results) expectRefusal(result, code);
  expect(
    slotsOf(adventurer).some((slot) => slot.canDraw || slot.canChange || slot.canGainStrength),
  ).toBe(false);
  expectError(
    () => rules.curseOdds(adventurer, { curse, source: 'land' }, 1),
    'refused',
    'result',
    code,
  );
});
