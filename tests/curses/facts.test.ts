/** The facts that a program reads off the curses' refusals and errors. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { ada, afterFailing, failStir, glory, rot, wolf } from '../support/curses';
import { noDice, problem, problemsOf, times } from '../support/expect';

const adventurer = 'ada';
const aboutWolf = { adventurer, curse: 'wolf', curseName: 'Wolf blood' };
const lost = () => afterFailing(ada(), wolf, wolf, wolf);
const waiting = () => failStir(ada(), rot, { spreadTo: 'ask' }).adventurer;
const stacked = () => afterFailing(ada(), wolf, wolf, rot);
const bare = () => ada({ guides: [{ ...glory, dots: 3 }] });
const manifest = () => rules.unwrap(rules.manifestCurse(ada(), { curse: 'wolf' })).adventurer;
const under = (houseRules: Partial<rules.CurseHouseRules>, who = ada()) =>
  rules.updateAdventurer(who, { houseRules });
const compel = (more: object) =>
  rules.compelCurse(ada(), { curse: 'wolf', cause: 'compulsion', ...more }, noDice);
const stir = (more: object, who = ada()) =>
  rules.stirCurse(who, { curse: 'wolf', source: 'land', ...more }, noDice);

it.each<[string, () => unknown, object, string]>([
  ['adventurer-lost', () => stir({}, lost()), {}, 'is lost'],
  ['adventurer-lost', () => rules.placeCurse(lost(), { slot: 0 }), {}, 'is lost'],
  ['spread-waiting', () => stir({}, waiting()), {}, 'picked first'],
  ['nothing-waiting', () => rules.placeCurse(ada(), { slot: 0 }), {}, 'No Spread'],
  ['curse-not-borne', () => stir({ curse: 'rot' }), { curse: 'rot' }, '"rot"'],
  ['empty-slot', () => rules.gainStrength(bare(), { slot: 1 }), { slot: 1 }, 'no Guide'],
  [
    'slot-full',
    () => rules.gainStrength(bare(), { slot: 0 }),
    { slot: 0, guideName: 'Glory' },
    'Glory has no room',
  ],
  [
    'guide-cursed',
    () => rules.changeGuide(ada(), { slot: 2, guide: null }),
    { slot: 2 },
    'cannot be changed',
  ],
  [
    'too-few-dots',
    () => rules.drawStrength(ada(), { from: 0, dots: 3 }, noDice),
    { slot: 0, guideName: 'Glory', required: 3, available: 2 },
    'Glory has 2 dots, not 3',
  ],
  [
    'already-manifest',
    () => rules.manifestCurse(manifest(), { curse: 'wolf' }),
    aboutWolf,
    'Wolf blood is already',
  ],
  [
    'not-manifest',
    () => rules.endManifestation(ada(), { curse: 'wolf', drivenOff: true }),
    aboutWolf,
    'Wolf blood is not',
  ],
  [
    'illegal-slot',
    () => rules.placeCurse(waiting(), { slot: 2 }),
    { curse: 'rot', curseName: 'Rot', slot: 2, slots: [0, 1], use: 'spread' },
    'Rot cannot Spread',
  ],
  [
    'illegal-slot',
    () => compel({ dotTo: 0 }),
    { ...aboutWolf, slot: 0, slots: [2], use: 'dot' },
    'a slot of Wolf blood',
  ],
  [
    'illegal-slot',
    () => rules.performRite(ada(), { curse: 'wolf', succeeded: true, slot: 0 }),
    { ...aboutWolf, slot: 0, slots: [2], use: 'rite' },
    'Wolf blood does not mark',
  ],
  ['house-rules-conflict', () => under({ slots: 2 }), { loss: 'guide' }, 'a Guide'],
  ['house-rules-conflict', () => under({ maxDots: 1 }), { loss: 'dot' }, 'a dot'],
  [
    'house-rules-conflict',
    () => under({ takeover: 'replace' }, stacked()),
    { loss: 'mark' },
    "a Curse's mark",
  ],
])('the refusal %s has its facts (%#)', (code, call, facts, words) => {
  const refusal = Object(call());
  expect([refusal.code, refusal.facts]).toEqual([code, { adventurer, ...facts }]);
  expect(refusal.message).toContain(words);
});

const noSlot = (path: string) =>
  problem('invalid', path, 'a slot from 0 to 2', {
    expected: 'whole-number',
    min: 0,
    max: 2,
    found: 3,
  });

describe('a problem has its place, its words and its facts', () => {
  const odds = (curse: string) => () => rules.curseOdds(ada(), { curse, source: 'land' }, 1);
  const rival = { ...wolf, name: 'Other' };
  const bearing = (...curses: rules.Curse[]) =>
    ada({ guides: curses.map((curse) => ({ kind: 'curse', curse })) });
  const crowded = () => ({
    ...ada(),
    curses: [wolf, ...times(99, (at) => ({ ...rot, id: `rot ${at}` }))],
  });
  const differs = problem('conflict', 'input.curse', 'differs from the Curse "wolf"', {
    found: 'wolf',
  });

  it.each<[() => unknown, ReturnType<typeof problem>]>([
    [() => rules.gainStrength(lost(), { slot: 3 }), noSlot('input.slot')],
    [() => rules.changeGuide(lost(), { slot: 3, guide: null }), noSlot('input.slot')],
    [() => rules.placeCurse(ada(), { slot: 3 }), noSlot('input.slot')],
    [
      () => rules.performRite(ada(), { curse: 'wolf', succeeded: true, slot: 3 }),
      noSlot('input.slot'),
    ],
    [() => compel({ dotTo: 3 }), noSlot('input.dotTo')],
    [() => stir({ spreadTo: [0, 3] }), noSlot('input.spreadTo[1]')],
    [() => ada({ spreadTo: [3] }), noSlot('draft.spreadTo[0]')],
    [() => rules.updateAdventurer(ada(), { spreadTo: [3] }), noSlot('input.spreadTo[0]')],
    [
      odds('wolff'),
      problem('unknown-id', 'input.curse', 'did you mean "wolf"', {
        options: ['wolf'],
        suggestion: 'wolf',
        found: 'wolff',
      }),
    ],
    [
      odds('plague'),
      problem('unknown-id', 'input.curse', '"plague" is no Curse that is borne; give', {
        options: ['wolf'],
        found: 'plague',
      }),
    ],
    [() => stir({ curse: rival }), differs],
    [() => rules.performDeed(ada(), { curse: rival }), differs],
    [() => stir({ curse: { ...wolf, grants: { kind: 'bond' } } }), differs],
    [
      () => bearing(wolf, rot, rival),
      problem('conflict', 'draft.guides[2].curse', 'share the id "wolf"', { found: 'wolf' }),
    ],
    [
      () => bearing(wolf, wolf, wolf, wolf),
      problem('invalid', 'draft.guides', 'at most 3 Guides', { max: 3 }),
    ],
    [
      () => ada({ guides: [{ ...glory, dots: 4 }] }),
      problem('invalid', 'draft.guides[0].dots', 'at most 3 dots', { max: 3, found: 4 }),
    ],
    [
      () => stir({ curse: rot }, crowded()),
      problem('limit', 'input.curse', '100 Curses', { max: 100 }),
    ],
    [
      () => stir({ spreadTo: 'ask', alterTo: { kind: 'bond' } }),
      problem('conflict', 'input.alterTo', 'goes to placeCurse'),
    ],
  ])('%#', (call, expected) => expect(problemsOf(call)).toEqual([expected]));
});

describe('a stored adventurer who contradicts themself is refused', () => {
  const conflict = (path: string, words: string, facts = {}) =>
    problem('conflict', `adventurer.${path}`, words, facts);
  const slot = (at: number, changes: object) => () => ({
    slots: ada().slots.map((each, place) => (place === at ? { ...each, ...changes } : each)),
  });
  const mark = { curse: 'wolf', slot: 2 };
  const [twice, strange] = ['more than once', '"rot" is not among the'];

  it.each<[() => object, ...ReturnType<typeof problem>[]]>([
    [
      () => ({ houseRules: { ...ada().houseRules, slots: 4 } }),
      conflict('slots', 'has 3, but the house rules give 4', { min: 4, max: 4, found: 3 }),
    ],
    [slot(0, { dots: 4 }), conflict('slots[0].dots', 'at most 3', { max: 3, found: 4 })],
    [slot(0, { guide: null }), conflict('slots[0].dots', 'at most 0', { max: 0, found: 2 })],
    [slot(2, { guide: null, dots: 0 }), conflict('slots[2].guide', 'is missing')],
    [slot(0, { original: glory }), conflict('slots[0].original', 'must be null')],
    [
      () => ({ ...stacked(), houseRules: { ...ada().houseRules, takeover: 'replace' } }),
      conflict('slots[0]', 'has 2 marks', { max: 1, found: 2 }),
    ],
    [() => ({ curses: [wolf, wolf] }), conflict('curses', twice, { found: 'wolf' })],
    [() => ({ marks: [mark, mark] }), conflict('marks', twice, { found: 'wolf in slot 2' })],
    [() => ({ manifested: ['wolf', 'wolf'] }), conflict('manifested', twice, { found: 'wolf' })],
    [
      () => ({ ...waiting(), waiting: ['rot', 'rot'] }),
      conflict('waiting', twice, { found: 'rot' }),
    ],
    [
      () => ({ marks: [mark, { curse: 'rot', slot: 0 }] }),
      conflict('marks[1].curse', `${strange} curses`, { found: 'rot' }),
    ],
    [() => ({ marks: [mark, { ...mark, slot: 3 }] }), noSlot('adventurer.marks[1].slot')],
    [
      () => ({ ...waiting(), curses: [wolf] }),
      conflict('waiting[0]', `${strange} curses`, { found: 'rot' }),
    ],
    [() => ({ curses: [wolf, rot] }), conflict('curses[1]', `${strange} marks`, { found: 'rot' })],
    [
      () => ({ manifested: ['rot'] }),
      conflict('manifested[0]', `${strange} marks`, { found: 'rot' }),
    ],
    [() => ({ status: 'needs-slot' }), conflict('waiting', 'the status is needs-slot')],
    [() => ({ status: 'lost' }), conflict('lostTo', 'the status is lost')],
    [
      () => ({ status: 'lost', lostTo: 'wolf' }),
      conflict('lostTo', '"wolf" does not mark every slot', { found: 'wolf' }),
    ],
    [
      () => ({ ...stacked(), status: 'needs-slot', waiting: ['wolf'] }),
      conflict('waiting[0]', '"wolf" is no Curse with a slot left', { found: 'wolf' }),
    ],
    [() => ({ curses: undefined }), conflict('curses', 'is missing')],
    [() => ({ marks: undefined }), conflict('marks', 'is missing')],
    [() => ({ ...waiting(), curses: undefined, marks: [] }), conflict('curses', 'is missing')],
  ])('%#', (changes, ...expected) =>
    expect(problemsOf(() => rules.loadAdventurer({ ...ada(), ...changes() }))).toEqual(expected),
  );

  it('and not one whose empty lists a store has dropped', () => {
    const caught = failStir(bare(), rot, { spreadTo: 'ask' }).adventurer;
    expect(rules.loadAdventurer({ ...caught, marks: undefined })).toEqual({
      kind: 'loaded',
      adventurer: caught,
    });
    expect(rules.loadAdventurer({ ...bare(), marks: undefined, curses: undefined })).toEqual({
      kind: 'loaded',
      adventurer: bare(),
    });
  });
});
