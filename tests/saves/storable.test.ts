/** No legal input makes a state that a store refuses or breaks. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import released from '../fixtures/released-journals-1.json';
import { chooser } from '../laws/calls';
import { Desk, GM, tens } from '../support/desk';
import { attack, skirmish } from '../support/skirmish';
import { add, harm, turn } from '../support/table';
import { viaJson, expectError } from '../support/expect';
import { moveMakers } from '../support/random-moves';
import { viaFirebase, viaMinimize } from '../support/stores';

const { campaign } = rules.createCampaign();

/** A copy for each text in a value, with that one text spoilt. */
function spoilt(value: unknown, by: string): unknown[] {
  if (typeof value === 'string') return [value + by];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    // A state is stored data, which is owed an opening.
    (key === 'state' ? [] : spoilt(part, by)).map((other) =>
      Object.assign(structuredClone(value), { [key]: other }),
    ),
  );
}

describe.each(['\0', '\ud83d', '\ude00'])('text that holds %j', (unit) => {
  it('is refused in every field of every move', () => {
    const choose = chooser(1);
    const moves = Object.entries(moveMakers(campaign, choose)).flatMap(([kind, make]) =>
      [1, 2, 3].flatMap(() => spoilt({ kind, ...make() }, unit)),
    );
    expect(moves.length).toBeGreaterThan(300);
    expect(moves.filter((move) => rules.parseMove(move).kind !== 'refused')).toEqual([]);
  });

  it.each([unit, { [unit]: 1 }, { deep: [{ note: `a${unit}b` }] }])(
    'is refused in meta (%#)',
    (meta) => {
      expectError(() => rules.createSoul({ id: 'cy', meta }), 'invalid', 'draft.meta');
    },
  );

  it('is refused with the cause', () => {
    const move = { kind: 'add-creature', creature: 'ada', name: `Ada${unit}` };
    expect(rules.parseMove(move)).toMatchObject({
      problems: [{ path: 'move.name', message: expect.stringContaining('U+0000') }],
    });
  });
});

it('whole pairs, other controls and the text of an escape are taken', () => {
  const text = '😀 \\u0000 \\\\ud83d \u0001';
  const meta = { [text]: text };
  expect(rules.createSoul({ id: text, meta }).soul).toMatchObject({ id: text, meta });
});

describe('a journal that holds such text already', () => {
  const { journal } = rules.unwrap(
    rules.loadJournal(released['odd input, and undone moves'].journal),
  );

  it('is viewed, and takes a move with an id', () => {
    expect(JSON.stringify(rules.viewFor(journal, { gm: true }))).toContain('Half \\ud83d');
    const move = { kind: 'end-round' } as const;
    expect(rules.submitMove(journal, { move, id: 'y' }, rules.seededDice(1)).kind).toBe('played');
  });

  it('lends no licence to the next input', () => {
    expect(rules.loadSoul({ type: 'soul', format: 1 }).kind).toBe('refused');
    expectError(() => rules.createSoul({ id: '\0' }), 'invalid', 'draft.id');
  });
});

describe('a store that drops what is empty', () => {
  const EMPTY_MOVES: rules.Move[] = [
    { kind: 'add-creature', creature: 'ada', health: 9, kinds: [], checks: [] },
    { kind: 'add-creature', creature: 'bo' },
    { kind: 'pass-time', span: {} },
    { kind: 'pass-time', span: { days: undefined } },
    { kind: 'harm', creature: 'ada', damage: { terms: [], modifier: 2 }, type: 'lethal' },
    { kind: 'make-adventurer', creature: 'ada', guides: [] },
    { kind: 'make-adventurer', creature: 'bo', guides: [null, { kind: 'bond', name: 'Oath' }] },
    { kind: 'change-guide', creature: 'bo', slot: 1, guide: null },
    { kind: 'set-house-rules', ledger: {}, shrines: {} },
    { kind: 'end-round', shrines: [] },
  ];

  it('breaks no journal, if it drops empty objects', () => {
    const journal = EMPTY_MOVES.reduce(
      (so, move) => rules.unwrap(rules.submitMove(so, { move }, rules.seededDice(1))).journal,
      rules.openJournal(campaign),
    );
    const loaded = rules.unwrap(rules.loadJournal(viaMinimize(journal))).journal;
    expect(rules.viewFor(loaded, { gm: true })).toEqual(rules.viewFor(journal, { gm: true }));
  });

  it.each(EMPTY_MOVES)('breaks no stored $kind, if it drops nulls and lists too (%#)', (move) => {
    const { journal } = released['odd input, and undone moves'];
    const [first, ...others] = journal.entries;
    const entries = [{ ...first, move: viaFirebase(move) }, ...others];
    expect(rules.loadJournal({ ...journal, entries }).kind).toBe('loaded');
  });

  it.each([
    { kind: 'pass-time' },
    { kind: 'make-adventurer', creature: 'ada' },
    { kind: 'change-guide', creature: 'ada', slot: 0 },
  ])('is no reason to take a new $kind that lacks the field', (move) => {
    expect(rules.parseMove(move).kind).toBe('refused');
  });
});

describe('a stored creature whose id holds U+0000', () => {
  const id = 'a\0da';
  const scene = skirmish().campaign;
  const stored = JSON.parse(JSON.stringify(scene).replaceAll('"ada"', JSON.stringify(id)));
  const { campaign: opened } = rules.unwrap(rules.loadCampaign(stored));

  it('has a sheet and buttons, and is played by its player', () => {
    const player = { creatures: [id] };
    const start = rules.openJournal(opened);
    const view = rules.viewFor(start, player);
    expect(view.sheets).toMatchObject([{ id }]);
    expect(view.moves).toContainEqual(expect.objectContaining({ move: turn(id) }));
    const command = { kind: 'play', moves: [attack(id, 'orc')] } as const;
    const { journal } = rules.unwrap(rules.sendCommand(start, player, command, tens));
    expect(rules.sheetOf(journal.campaign, { creature: 'orc' }).health).toBe(12);
    expect(rules.loadJournal(viaJson(journal))).toEqual({ kind: 'loaded', journal });
  });

  it('is named by the GM’s moves and by a forecast, and no new text like it is', () => {
    expect(rules.playMove(opened, harm(id, 1), tens).kind).toBe('played');
    expect(rules.forecast(opened, { rounds: 1, healthOf: [id] }).kind).toBe('exact');
    expect(rules.playMove(opened, add('b\0o'), tens)).toMatchObject({ code: 'invalid-move' });
  });
});

it('a waiting step and its log keep their empty lists in a store that drops them', () => {
  const cure = { kind: 'update-creature', creature: 'ada', conditions: [], tactics: [] } as const;
  const poisoned = skirmish().all({ ...cure, conditions: ['poisoned'] });
  const moves = [{ ...cure, creature: 'bo' }, harm('ada', '1d4'), cure];
  const desk = new Desk(poisoned).step(GM, moves);
  desk.journal = rules.unwrap(rules.loadJournal(viaFirebase(desk.journal))).journal;
  const { journal } = desk.answer({ faces: [1] });
  expect(journal.campaign.creatures[0]?.conditions).toEqual([]);
  const { entries } = rules.unwrap(rules.loadJournal(viaFirebase(journal))).journal;
  expect(entries).toMatchObject(moves.map((move) => ({ move })));
});
