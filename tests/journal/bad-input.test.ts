/** Bad input to a journal's call is a refusal that names its place. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { Desk } from '../support/desk';
import { bad, expectError } from '../support/expect';
import { add, harm, scene, Table, wait } from '../support/table';

const desk = () => new Desk(new Table().play(add('ada'))).send(harm('ada', 1), { id: 'a' });
const waiting = () => desk().send(harm('ada', '1d6'));
const move = harm('ada', 1);

const edited = (change: object) => bad({ ...desk().journal, ...change });
const withEntry = (change: object) =>
  edited({ entries: [{ ...desk().journal.entries[0], ...change }] });

it.each<[string, string, () => unknown]>([
  ['submission.id', 'text', () => rules.submitMove(desk().journal, { move, id: bad([]) })],
  ['dice', 'seededDice', () => rules.submitMove(desk().journal, { move }, bad(7))],
  ['dice', 'seededDice', () => waiting().tryAnswer({ faces: [1] }, bad(7))],
  ['dice', 'seededDice', () => waiting().tryAnswer({ auto: true })],
  ['dice', '7', () => rules.submitMove(desk().journal, { move: harm('ada', '1d6') }, () => [7])],
  ['answer', 'faces, total, text or auto', () => waiting().tryAnswer({})],
  ['answer.total', 'number', () => waiting().tryAnswer({ total: bad('x') })],
  ['sender.as', 'list', () => rules.undoMove(desk().journal, bad({ as: 7 }))],
  ['input.keep', 'number', () => rules.trimJournal(desk().journal, bad({}))],
  ['journal', 'the journal', () => rules.submitMove(bad(desk().journal.campaign), { move })],
  ['journal.entries', 'list', () => rules.submitMove(edited({ entries: null }), { move })],
  ['journal.revision', 'number', () => rules.undoMove(edited({ revision: '1' }))],
  ['journal.ids', '', () => rules.submitMove(edited({ ids: [null] }), { move, id: 'b' })],
  [
    'journal.entries',
    'trimJournal',
    () => rules.submitMove(edited({ entries: Array(100_000).fill(0) }), { move }),
  ],
  [
    'journal.entries[0].patch',
    'does not fit',
    () => rules.undoMove(withEntry({ patch: '[[["x"],1]]' })),
  ],
  [
    'journal.campaign.seconds',
    'number',
    () => rules.undoMove(withEntry({ patch: '[[["seconds"],"x"]]' })),
  ],
  ['journal.entries[0].secret', 'all', () => rules.undoMove(withEntry({ secret: 'ALL' }))],
])('at %s, with "%s" (%#)', (path, words, call) => {
  expect(call()).toMatchObject({
    code: 'invalid-input',
    problems: [{ path, message: expect.stringContaining(words) }],
  });
});

it('damage that an undo or a removal would overwrite is not kept for the way back', () => {
  const { journal } = new Desk(scene(['fear'])).send(wait({ turns: 1 }));
  const [shrine] = journal.campaign.shrines;
  const damaged = (change: object) =>
    bad({ ...journal, campaign: { ...journal.campaign, ...change } });
  expect([
    rules.undoMove(damaged({ seconds: 6n })),
    rules.submitMove(damaged({ shrines: [{ ...shrine, timers: [1n] }] }), {
      move: { kind: 'remove-shrine', shrine: 's' },
    }),
  ]).toMatchObject([
    { problems: [{ path: 'journal.campaign.seconds' }] },
    { problems: [{ path: 'campaign.shrines[0].timers[0]' }] },
  ]);
});

it('a malformed move is refused as playMove refuses it', () => {
  expect(rules.submitMove(desk().journal, { move: bad({ kind: 'die' }) })).toMatchObject({
    code: 'invalid-move',
    problems: [{ path: 'move.creature' }],
  });
});

it('a total on record that its roll cannot give stops the move', () => {
  const { journal, pending } = desk()
    .send(harm('ada', '1d6', { toHit: { roll: '1d20', dc: 2 } }))
    .answer({ total: 9 });
  const rolls = [{ ...pending.rolls[0], total: 21 }];
  expect(
    rules.answerRoll(bad({ ...journal, pending: { ...pending, rolls } }), {
      key: pending.key,
      total: 1,
    }),
  ).toMatchObject({ code: 'cannot-resume' });
});

it('openJournal and viewFor, which have no refusal to give, throw', () => {
  expectError(() => rules.openJournal(bad(null)), 'invalid', 'campaign');
  expectError(
    () => rules.viewFor(desk().journal, bad({})),
    'conflict',
    'viewer',
    'creatures or gm',
  );
  expectError(
    () => rules.viewFor(desk().journal, bad({ gm: true, last: -1 })),
    'invalid',
    'viewer.last',
  );
});

it('a view hands on no event that is not plain JSON', () => {
  const journal = withEntry({ events: [{ kind: 'house-rules-set', more: 1n }] });
  expectError(
    () => rules.viewFor(journal, { gm: true }),
    'unknown-key',
    'journal.entries[0].events.more',
  );
});

describe('a view checks an old entry', () => {
  const before = (first: unknown) => {
    const { journal } = desk().send(move);
    const entries = [first && { ...journal.entries[0], ...first }, journal.entries[1]];
    return () => rules.viewFor(bad({ ...journal, entries }), { gm: true, last: 1 }).entries.length;
  };

  it('no further than that it is an open move', () => {
    expect(before({ events: [{ kind: 'feast' }] })()).toBe(1);
  });

  it.each([
    null,
    { kind: 'paused' },
    { move: null },
    { secret: 'all', events: [{ kind: 'feast' }] },
  ])('in full if it is %j', (first) => {
    expect(before(first)).toThrow('journal.entries[0]');
  });
});

it('a stored journal that lacks its last id, or its null, is refused', () => {
  expect(
    [{ ids: [] }, { pending: undefined }].map((change) => rules.loadJournal(edited(change))),
  ).toMatchObject([
    { problems: [{ path: 'journal.ids', message: expect.stringContaining('entries') }] },
    { problems: [{ path: 'journal.pending', message: expect.stringContaining('as text') }] },
  ]);
});
