/** Bad input to a journal's call is a refusal that names its place. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { Desk, GM } from '../support/desk';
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
  ['command.kind', 'play', () => rules.sendCommand(desk().journal, GM, { kind: 'trim' })],
  ['command', 'object', () => rules.sendCommand(desk().journal, GM, null)],
  ['journal', 'journal', () => rules.sendCommand(bad(null), { creatures: [] }, { kind: 'undo' })],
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
    () => rules.undoMove(withEntry({ patch: '[[["campaign","seconds"],"x"]]' })),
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

it.each([[[]], [[21]], [[3, 4]]])('faces %j on record stop the move, and not its view', (faces) => {
  const { journal, pending } = desk()
    .send(harm('ada', '1d6', { toHit: { roll: '1d20', dc: 2 } }))
    .answer({ faces: [9] });
  const rolls = [{ ...pending.rolls[0], faces }];
  const damaged = bad({ ...journal, pending: { ...pending, rolls } });
  expect(rules.viewFor(damaged, { gm: true }).pending?.key).toBe(pending.key);
  expect(rules.answerRoll(damaged, { key: pending.key, total: 1 })).toMatchObject({
    code: 'cannot-resume',
  });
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

it('a view checks the entries that it gives, and no others', () => {
  const { journal } = desk().send(move);
  const damaged = bad<rules.Journal>({ ...journal, entries: [null, journal.entries[1]] });
  for (const seat of [GM, { creatures: [] }]) {
    expect(rules.viewFor(damaged, { ...seat, last: 1, moves: false }).entries).toHaveLength(1);
    expect(() => rules.viewFor(damaged, seat)).toThrow('journal.entries[0]');
  }
});

it('a stored journal that lacks its last id is refused', () => {
  expect(rules.loadJournal(edited({ ids: [] }))).toMatchObject({
    problems: [{ path: 'journal.ids', message: expect.stringContaining('entries') }],
  });
});

it.each(['creatures', 'shrines', 'shrineSheets'])(
  'a gap in %s is named, whatever the move',
  (list) => {
    const start = rules.openJournal(rules.createCampaign().campaign);
    const journal = { ...start, campaign: { ...start.campaign, [list]: [null] } };
    const command = { kind: 'play', moves: [{ kind: 'reset-deeds' }], secret: 'all' };
    expect(rules.sendCommand(journal, { gm: true }, command)).toMatchObject({
      code: 'invalid-input',
      problems: [{ path: expect.stringContaining(`campaign.${list}[0]`) }],
    });
  },
);
