import { describe, expect, it } from 'vitest';
import {
  burdenDifficulty,
  compelCurse,
  createAdventurer,
  cursesOf,
  drawStrength,
  legalSlots,
  placeCurse,
  scriptedDice,
  stirCurse,
  unwrap,
} from '../../../src';
import type { Adventurer, CurseCompulsion, CurseExposure, StrengthDraw } from '../../../src';
import { ada, afterFailing, failStir, fangs, glory, oath, rot, wolf } from '../../support/curses';
import {
  bad,
  expectError,
  expectRefusal,
  kinds,
  noDice,
  times,
  viaJson,
  watched,
} from '../../support/expect';

const aboutWolf = { adventurer: 'ada', curse: 'wolf', curseName: 'Wolf blood' };
const stir = (adventurer: Adventurer, input: Partial<CurseExposure>, ...faces: number[]) =>
  unwrap(stirCurse(adventurer, { curse: wolf, source: 'being', ...input }, scriptedDice(faces)));
const marksOf = ({ marks }: Adventurer) => marks.map(({ curse, slot }) => `${curse} ${slot}`);

describe('createAdventurer', () => {
  it('C1: has three slots, and no dots unless given', () => {
    const slot = (guide: object | null, dots = 0) => ({ guide, original: null, dots });
    expect(
      createAdventurer({
        id: 'ada',
        guides: [
          { kind: 'curse', curse: wolf, dots: 3 },
          { kind: 'boon', name: 'Luck', gift: 'Reroll' },
        ],
      }),
    ).toEqual({
      kind: 'created',
      adventurer: {
        type: 'adventurer',
        format: 3,
        defense: 0,
        spreadTo: [],
        id: 'ada',
        status: 'playing',
        burden: 0,
        mastery: 1,
        slots: [slot(fangs, 3), slot({ kind: 'boon', name: 'Luck', gift: 'Reroll' }), slot(null)],
        curses: [wolf],
        marks: [{ curse: 'wolf', slot: 0 }],
        manifested: [],
        waiting: [],
        lostTo: null,
        meta: null,
        houseRules: { baseDifficulty: 10, slots: 3, maxDots: 3, takeover: 'stack' },
      },
      events: [
        { kind: 'adventurer-created', adventurer: 'ada', guideNames: ['Wolf blood', 'Luck'] },
      ],
    });
  });

  it('C1: takes house rules for the Difficulty, the slots and the dots', () => {
    const adventurer = ada(
      { guides: [null, null, null, { ...glory, dots: 5 }] },
      { baseDifficulty: 8, slots: 4, maxDots: 5 },
    );
    expect([burdenDifficulty(adventurer), adventurer.slots[3]?.dots]).toEqual([10, 5]);
    expectError(() => ada({ guides: [null, null, null, glory] }), 'invalid', 'draft.guides');
    expectError(() => ada({ guides: [{ ...glory, dots: 4 }] }), 'invalid', 'draft.guides[0].dots');
    expectError(() => ada({ mastery: 6 }), 'invalid', 'draft.mastery');
    expectError(() => ada({}, { slots: 0 }), 'invalid', 'houseRules.slots');
  });

  it('lets one Curse start in two slots, but not two under one id', () => {
    const cursed = (curse: typeof wolf) => ({ kind: 'curse', curse }) as const;
    expect(ada({ guides: [cursed(rot), cursed(wolf), cursed({ ...wolf })] }).curses).toEqual([
      rot,
      wolf,
    ]);
    expectError(
      () => ada({ guides: [cursed(wolf), cursed({ ...wolf, name: 'Other' })] }),
      'conflict',
      'draft.guides[1].curse',
    );
    expect(
      ada({ guides: [cursed({ ...rot, grants: { kind: 'bond', name: 'Mould' } })] }).slots[0]
        ?.guide,
    ).toEqual({ kind: 'bond', name: 'Mould' });
  });
});

describe('the Burden Test', () => {
  it('C1: is d20 + bonus against 10 + Burden, and reaching it holds', () => {
    const dice = watched(scriptedDice([9]));
    expect(stirCurse(ada(), { curse: 'wolf', source: 'land', bonus: 3 }, dice)).toEqual({
      kind: 'held',
      curse: 'wolf',
      adventurer: ada(),
      events: [
        {
          kind: 'curse-stirred',
          ...aboutWolf,
          cause: 'land',
          faces: [9],
          advantage: 0,
          natural: 9,
          bonus: 3,
          total: 12,
          difficulty: 12,
          effort: null,
          held: true,
        },
      ],
    });
    expect(dice.requests).toMatchObject([
      {
        count: 1,
        sides: 20,
        purpose: 'burden-test',
        who: 'ada',
        label: 'the Burden Test against Wolf blood',
        dc: 12,
        bonus: 3,
      },
    ]);
    expect(stir(ada(), { bonus: 3 }, 8).kind).toBe('spread');
  });

  it('C8: always holds on a natural 20, always fails on a natural 1, and Compels nothing by itself', () => {
    expect(stir(ada({ burden: 50 }), {}, 20)).toMatchObject({
      kind: 'held',
      events: [{ effort: 'great' }],
    });
    const doomed = stir(ada(), { bonus: 50 }, 1);
    expect(doomed).toMatchObject({
      kind: 'spread',
      events: [{ effort: 'doomed' }, { kind: 'curse-spread' }],
    });
    expect(doomed.adventurer.slots.map(({ dots }) => dots)).toEqual([2, 0, 1]);
  });

  it('keeps the highest with Advantage and the lowest with Disadvantage', () => {
    expect(stir(ada(), { advantage: 2 }, 1, 15, 4).events[0]).toMatchObject({
      faces: [1, 4, 15],
      natural: 15,
      effort: null,
      held: true,
    });
    expect(stir(ada(), { advantage: -1 }, 20, 4).events[0]).toMatchObject({
      natural: 4,
      effort: null,
      held: false,
    });
  });

  it.each(['land', 'fare', 'gift', 'being', 'hazard'] as const)(
    'C2: catches a new Curse from a cursed %s, at no cost in Burden',
    (source) => {
      const { adventurer, events } = stir(ada(), { curse: rot, source }, 5);
      expect([adventurer.curses, marksOf(adventurer), adventurer.burden]).toEqual([
        [wolf, rot],
        ['wolf 2', 'rot 0'],
        2,
      ]);
      expect(events[0]).toMatchObject({ cause: source });
      expect(stir(ada(), { curse: rot, source }, 15).adventurer).toEqual(ada());
    },
  );

  it('checks its input before it rolls', () => {
    const attempt = (input: Partial<CurseExposure>) => () =>
      stirCurse(ada(), { curse: wolf, source: 'being', ...input }, noDice);
    expect(attempt({ curse: 'rot' })()).toMatchObject({
      code: 'curse-not-borne',
      facts: { adventurer: 'ada', curse: 'rot' },
    });
    for (const change of [
      { name: 'X' },
      { compulsion: 'X' },
      { grants: { kind: 'bond' } },
      { grants: { kind: 'boon', gift: 'X' } },
      { grants: { ...wolf.grants, name: 'X' } },
    ] as const) {
      expectError(attempt({ curse: { ...wolf, ...change } }), 'conflict', 'input.curse');
    }
    expectError(attempt({ spreadTo: [0, 3] }), 'invalid', 'input.spreadTo[1]', '0 to 2');
    expectError(attempt({ spreadTo: bad('later') }), 'invalid', 'input.spreadTo');
    expectError(
      attempt({ spreadTo: 'ask', alterTo: { kind: 'bond' } }),
      'conflict',
      'input.alterTo',
    );
    expectError(attempt({ advantage: 21 }), 'invalid', 'input.advantage');
  });

  it('stops at 100 Curses at once', () => {
    const crowded = afterFailing(ada(), ...times(99, (index) => ({ ...rot, id: `c${index}` })));
    expectError(() => failStir(crowded, rot), 'limit', 'input.curse', '100');
    expect(failStir(crowded, wolf).kind).toBe('spread');
  });
});

describe('Spreading', () => {
  it('C3: takes the first legal slot that the player prefers, or else the lowest', () => {
    const slot = (spreadTo: number[]) => stir(ada(), { spreadTo }, 2);
    expect([slot([2, 1, 0]), slot([2]), slot([])]).toMatchObject([
      { slot: 1 },
      { slot: 0 },
      { slot: 0 },
    ]);
    expect(slot([1]).events[1]).toEqual({
      kind: 'curse-spread',
      ...aboutWolf,
      slot: 1,
      guide: oath,
      how: 'kept',
    });
    expect(slot([1]).adventurer.slots[1]).toEqual({ guide: oath, original: oath, dots: 0 });
  });

  it('C3: waits for the player’s pick, through storage', () => {
    const asked = failStir(ada(), rot, { spreadTo: 'ask' });
    expect(asked).toMatchObject({
      kind: 'needs-slot',
      curse: 'rot',
      slots: [0, 1],
      adventurer: { status: 'needs-slot', waiting: ['rot'] },
    });
    expect(asked.events[1]).toEqual({
      kind: 'spread-waiting',
      adventurer: 'ada',
      curse: 'rot',
      curseName: 'Rot',
    });
    const waiting = viaJson(asked.adventurer);
    expect([legalSlots(waiting), cursesOf(waiting)[1]]).toMatchObject([
      [0, 1],
      { waiting: true, failuresLeft: 3 },
    ]);
    expectRefusal(placeCurse(waiting, { slot: 2 }), 'illegal-slot', { slots: [0, 1] });
    expectError(() => placeCurse(waiting, { slot: 3 }), 'invalid', 'input.slot');
    const direct = failStir(ada(), rot, { spreadTo: [1] });
    expect(placeCurse(waiting, { slot: 1 })).toEqual({ ...direct, events: direct.events.slice(1) });
    expectRefusal(placeCurse(ada(), { slot: 1 }), 'nothing-waiting');
  });

  it('C3: ranks an empty slot with an uncursed one, and fills it with the Curse’s own Guide', () => {
    const sparse = ada({ guides: [{ kind: 'curse', curse: rot }, null, glory] });
    const filled = failStir(sparse, wolf, { alterTo: { kind: 'bond' } });
    expect(filled.adventurer.slots[1]).toEqual({ guide: fangs, original: null, dots: 0 });
    expect(filled.events[1]).toMatchObject({ how: 'filled' });
    const waiting = failStir(sparse, wolf, { spreadTo: 'ask' }).adventurer;
    expectRefusal(placeCurse(waiting, { slot: 1, alterTo: { kind: 'bond' } }), 'empty-slot');
    expect(placeCurse(waiting, { slot: 1 }).kind).toBe('spread');
  });

  it('C9: lets the player alter the Guide at each takeover', () => {
    const alterTo = { kind: 'boon', gift: 'Howl' } as const;
    const altered = { guide: { ...alterTo, name: 'Glory' }, original: glory, dots: 2 };
    const spread = failStir(ada(), wolf, { alterTo });
    expect([spread.adventurer.slots[0], spread.events[1]]).toMatchObject([
      altered,
      { how: 'altered' },
    ]);
    expect(
      unwrap(
        placeCurse(failStir(ada(), wolf, { spreadTo: 'ask' }).adventurer, { slot: 0, alterTo }),
      ).adventurer.slots[0],
    ).toEqual(altered);
    const again = failStir(afterFailing(spread.adventurer, wolf), rot, {
      alterTo: { kind: 'bond', name: 'Ruin' },
    });
    expect(again.adventurer.slots[0]).toEqual({
      ...altered,
      guide: { kind: 'bond', name: 'Ruin' },
    });
  });

  it('C4: shares a slot only when no uncursed one is left', () => {
    expect(legalSlots(afterFailing(ada(), wolf), { curse: rot })).toEqual([1]);
    const shared = failStir(afterFailing(ada(), wolf, rot), rot, { spreadTo: [1, 2] });
    expect(marksOf(shared.adventurer)).toEqual(['wolf 2', 'wolf 0', 'rot 1', 'rot 2']);
    expect(shared.events.slice(1)).toMatchObject([
      { kind: 'curse-spread', slot: 2, guide: fangs, ruling: 'C4' },
    ]);
    expect(shared.adventurer.slots[2]).toEqual({ guide: fangs, original: null, dots: 1 });
  });

  it('C4: pushes the older mark out under the house rule', () => {
    const first = failStir(afterFailing(ada({}, { takeover: 'replace' }), wolf, rot), rot);
    expect(marksOf(first.adventurer)).toEqual(['wolf 2', 'rot 1', 'rot 0']);
    expect(first.events[2]).toEqual({
      kind: 'curse-displaced',
      ...aboutWolf,
      slot: 0,
      gone: false,
      ruling: 'C4',
    });
    const second = failStir(first.adventurer, rot);
    expect([second.events[2], second.adventurer.curses]).toMatchObject([{ gone: true }, [rot]]);
  });

  it('C5: loses the character on the third failure of a starting Curse, and the fourth of a new one', () => {
    const full = afterFailing(ada(), wolf, wolf);
    expect([
      full.status,
      legalSlots(full, { curse: 'wolf' }),
      cursesOf(full)[0]?.failuresLeft,
    ]).toEqual(['playing', [], 1]);
    const lost = failStir(full, wolf, { spreadTo: 'ask' });
    expect(lost).toMatchObject({
      kind: 'lost',
      curse: 'wolf',
      adventurer: { ...full, status: 'lost', lostTo: 'wolf' },
    });
    expect(lost.events.slice(1)).toEqual([{ kind: 'adventurer-lost', ...aboutWolf }]);
    expect([
      legalSlots(lost.adventurer, { curse: rot }),
      cursesOf(lost.adventurer)[0]?.failuresLeft,
    ]).toEqual([[], 0]);
    expectRefusal(placeCurse(lost.adventurer, { slot: 0 }), 'adventurer-lost');
    expect([3, 4].map((count) => afterFailing(ada(), ...times(count, () => rot)).status)).toEqual([
      'playing',
      'lost',
    ]);
  });
});

describe('Compelling', () => {
  const compel = (adventurer: Adventurer, input: Partial<CurseCompulsion>, ...faces: number[]) =>
    compelCurse(
      adventurer,
      { curse: 'wolf', cause: 'compulsion', deedPool: 4, ...input },
      scriptedDice(faces),
    );
  const dotsOf = (result: ReturnType<typeof compel>) =>
    unwrap(result).adventurer.slots.map(({ dots }) => dots);

  it.each(['compulsion', 'doomed-effort'] as const)(
    'C6: by %s Stirs, and then gives a dot and a Deed',
    (cause) => {
      const result = unwrap(compel(ada(), { cause }, 15));
      expect(result).toMatchObject({
        kind: 'held',
        deedPool: 5,
        events: [{ cause }, { kind: 'strength-gained', slot: 2, dots: 2, deedPool: 5 }],
      });
      expect(dotsOf(compel(ada(), { cause }, 2))).toEqual([2, 0, 2]);
      expect(unwrap(compel(ada(), { cause, spreadTo: 'ask' }, 2))).toMatchObject({
        kind: 'needs-slot',
        deedPool: 5,
      });
    },
  );

  it('C6: puts the dot where the player says, or else in the lowest slot with room', () => {
    const two = afterFailing(ada(), wolf);
    expect([dotsOf(compel(two, {}, 15)), dotsOf(compel(two, { dotTo: 2 }, 15))]).toEqual([
      [3, 0, 1],
      [2, 0, 2],
    ]);
    expectRefusal(compel(two, { dotTo: 1 }), 'illegal-slot', { slots: [0, 2] });
    expectError(() => compel(two, { dotTo: 3 }), 'invalid', 'input.dotTo');
    expectError(() => compel(two, { spreadTo: [3] }), 'invalid', 'input.spreadTo[0]');
  });

  it('C6: gives neither when the slots it marked before are full, or the character is lost', () => {
    const full = compel(ada({ guides: [{ kind: 'curse', curse: wolf, dots: 3 }, oath] }), {}, 2);
    expect([unwrap(full).deedPool, dotsOf(full)]).toEqual([4, [3, 0, 0]]);
    expect(unwrap(full).events.slice(1)).toEqual([
      expect.objectContaining({ kind: 'curse-spread' }),
      { kind: 'no-room-for-dot', ...aboutWolf, ruling: 'C6' },
    ]);
    const lost = compel(afterFailing(ada(), wolf, wolf), {}, 2);
    expect([lost.kind, unwrap(lost).deedPool, dotsOf(lost)]).toEqual(['lost', 4, [2, 0, 1]]);
  });

  it('C6: needs a Curse that is borne', () => {
    for (const curse of ['rot', rot]) expectRefusal(compel(ada(), { curse }), 'curse-not-borne');
    expectError(() => compel(ada(), { curse: { ...wolf, name: 'X' } }), 'conflict', 'input.curse');
  });
});

describe('Drawing', () => {
  const draw = (adventurer: Adventurer, input: StrengthDraw, ...faces: number[]) =>
    unwrap(drawStrength(adventurer, input, scriptedDice(faces)));
  /** Slot 0 is marked by Wolf blood and then by Rot. */
  const doubly = afterFailing(ada({ burden: 5 }), wolf, rot, rot);

  it('from a plain Bond rolls nothing, and relieves by Mastery a dot', () => {
    const effect = { kind: 'bond', name: 'Glory', hitPoints: 4, burdenRemoved: 4 };
    expect(draw(ada({ burden: 4 }), { from: 0, dots: 2 })).toEqual({
      kind: 'drawn',
      stirs: [],
      effect,
      adventurer: ada({
        burden: 0,
        guides: [glory, oath, { kind: 'curse', curse: wolf, dots: 1 }],
      }),
      events: [
        { kind: 'dots-spent', adventurer: 'ada', slot: 0, guideName: 'Glory', dots: 2 },
        { kind: 'strength-drawn', adventurer: 'ada', effect },
      ],
    });
  });

  it('C1: never takes Burden below 0', () => {
    expect(draw(ada({ burden: 1 }), { from: 0, dots: 1 })).toMatchObject({
      adventurer: { burden: 0 },
      effect: { hitPoints: 2, burdenRemoved: 1 },
      events: [{}, { ruling: 'C1' }],
    });
  });

  it('from a Curse Stirs it, and then lends its Gift', () => {
    expect(draw(ada(), { from: 2, dots: 1 }, 15)).toMatchObject({
      stirs: [{ kind: 'held', curse: 'wolf' }],
      effect: { ...fangs, strength: 1 },
      adventurer: { burden: 2 },
    });
  });

  it('C4, C7: Stirs each Curse once, newest first, before the Bond relieves', () => {
    const result = draw(doubly, { from: 0, dots: 2 }, 15, 14);
    expect(result.stirs).toEqual([
      { kind: 'held', curse: 'rot' },
      { kind: 'spread', curse: 'wolf', slot: 1 },
    ]);
    expect(kinds(result)).toEqual([
      'dots-spent',
      'curse-stirred',
      'curse-stirred',
      'curse-spread',
      'strength-drawn',
    ]);
    expect([result.events[2], result.adventurer.burden]).toMatchObject([
      { cause: 'draw', difficulty: 15 },
      1,
    ]);
  });

  it('C7: stops Stirring when the character is lost, and still takes effect', () => {
    expect(draw(afterFailing(doubly, rot), { from: 0, dots: 1 }, 2)).toMatchObject({
      stirs: [{ kind: 'lost' }],
      adventurer: { status: 'lost', burden: 3 },
      effect: { hitPoints: 2 },
    });
  });

  it('C3: queues two Spreads for the player to place in turn', () => {
    const { adventurer } = draw(doubly, { from: 0, dots: 1, spreadTo: 'ask' }, 2, 2);
    const first = unwrap(placeCurse(adventurer, { slot: 2 })).adventurer;
    expect([adventurer.waiting, first.status, legalSlots(first)]).toEqual([
      ['rot', 'wolf'],
      'needs-slot',
      [1],
    ]);
    expect(unwrap(placeCurse(first, { slot: 1 })).adventurer).toEqual(
      draw(doubly, { from: 0, dots: 1 }, 2, 2).adventurer,
    );
  });

  it('places a waiting Spread itself when the second Stir loses the character', () => {
    const brink = afterFailing(doubly, wolf);
    const asked = draw(brink, { from: 0, dots: 1, spreadTo: 'ask' }, 2, 2);
    expect(asked.adventurer).toEqual(draw(brink, { from: 0, dots: 1 }, 2, 2).adventurer);
    expect(kinds(asked).slice(-3)).toEqual(['curse-spread', 'adventurer-lost', 'strength-drawn']);
  });

  it('is refused without the dots or a Guide', () => {
    expectRefusal(drawStrength(ada(), { from: 2, dots: 2 }, noDice), 'too-few-dots', {
      required: 2,
      available: 1,
    });
    expectRefusal(drawStrength(ada({ guides: [] }), { from: 0, dots: 1 }, noDice), 'empty-slot');
    expectError(() => draw(ada(), { from: 0, dots: 0 }), 'invalid', 'input.dots');
    expectError(() => draw(ada(), { from: 3, dots: 1 }), 'invalid', 'input.from');
    expectError(
      () => draw(ada(), { from: 0, dots: 1, spreadTo: [3] }),
      'invalid',
      'input.spreadTo[0]',
    );
  });
});
