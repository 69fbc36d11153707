/** What format 1 of campaigns and journals looked like on release. Add fixtures; never rewrite one. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import stored from '../fixtures/journal-format-1.json';
import { bad, viaJson } from '../support/expect';
import { reordered, viaFirebase, viaMongo, withoutFormats } from '../support/stores';

const journal = rules.unwrap(rules.loadJournal(stored)).journal;

describe('a stored campaign', () => {
  it.each([viaJson, reordered, viaFirebase, viaMongo])('opens whole (%#)', (store) => {
    const { campaign } = rules.unwrap(rules.loadCampaign(store(stored.campaign)));
    expect(campaign).toMatchObject(withoutFormats(stored.campaign));
    expect(campaign).toEqual(journal.campaign);
  });

  it.each<[object, string]>([
    [{ seconds: -1 }, 'campaign.seconds'],
    [
      { creatures: [stored.campaign.creatures[0], stored.campaign.creatures[0]] },
      'campaign.creatures',
    ],
    [
      { creatures: [{ ...stored.campaign.creatures.at(-1), health: 31 }] },
      'campaign.creatures[0].health',
    ],
    [
      { creatures: [{ ...stored.campaign.creatures.at(-1), areas: ['nowhere'] }] },
      'campaign.creatures[0].areas',
    ],
  ])('is refused with the cause when it is damaged (%#)', (change, path) => {
    const result = rules.loadCampaign({ ...stored.campaign, shrines: [], overlaps: [], ...change });
    expect(result).toMatchObject({
      code: 'invalid-data',
      problems: expect.arrayContaining([expect.objectContaining({ path })]),
    });
  });
});

describe('a stored journal', () => {
  it.each([viaJson, reordered, viaMongo])('opens whole (%#)', (store) => {
    expect(rules.loadJournal(store(stored))).toEqual({ kind: 'loaded', journal });
    expect(journal.campaign).toMatchObject(withoutFormats(stored.campaign));
    expect(journal.entries).toHaveLength(stored.entries.length);
  });

  it('takes the answer that it waits for', () => {
    const result = rules.unwrap(
      rules.answerRoll(journal, { key: stored.pending.key, faces: [2, 3] }),
    );
    expect(result.journal.campaign.creatures.at(-1)).toMatchObject({ id: 'zoe', health: 24 });
  });

  it('can be undone to its start, and redone to its end', () => {
    let at = rules.unwrap(rules.cancelMove(journal)).journal;
    for (const [revise, end] of [
      [rules.undoMove, { creatures: [], shrines: [], seconds: 0 }],
      [rules.redoMove, withoutFormats(stored.campaign)],
    ] as const) {
      for (let result = revise(at); result.kind !== 'refused'; result = revise(at))
        at = result.journal;
      expect(at.campaign).toMatchObject(end);
    }
  });

  it('tells what happened, and not what the rules would now make of its moves', () => {
    const entries = stored.entries.map((entry) =>
      'move' in entry ? { ...entry, move: { kind: 'die', creature: 'nobody' } } : entry,
    );
    const edited = rules.unwrap(rules.loadJournal({ ...stored, entries })).journal;
    const log = (of: rules.Journal) =>
      rules.viewFor(of, { gm: true }).entries.map(({ sentences }) => sentences);
    expect([edited.campaign, log(edited)]).toEqual([journal.campaign, log(journal)]);
  });

  it('opens from a store that drops nulls, unless it is of format 1, which is refused with advice', () => {
    const idle = rules.unwrap(rules.cancelMove(journal)).journal;
    const opened = rules.unwrap(rules.loadJournal(viaFirebase(idle))).journal;
    expect(opened.campaign).toEqual(idle.campaign);
    for (const viewer of [{ gm: true }, { creatures: ['ada'] }] as const)
      expect(rules.viewFor(opened, viewer)).toEqual(rules.viewFor(idle, viewer));
    expect(rules.loadJournal(viaFirebase({ ...stored, pending: null }))).toMatchObject({
      code: 'invalid-data',
      message: expect.stringContaining('text'),
    });
    expect(rules.loadJournal(viaFirebase(stored)).kind).toBe('refused');
  });

  const withFirst = (change: object) => ({
    entries: [{ ...stored.entries[0], ...change }, ...stored.entries.slice(1)],
  });

  it.each<[object, string]>([
    [{ revision: 3 }, 'journal.entries[3].revision'],
    [withFirst({ revision: 2 }), 'journal.entries[1].revision'],
    [{ ids: stored.ids.slice(1) }, 'journal.ids'],
    [{ ids: [...stored.ids].reverse() }, 'journal.ids'],
    [withFirst({ patch: '[[1]]' }), 'journal.entries[0].patch'],
    [withFirst({ patch: '[[[],[],0,-1]]' }), 'journal.entries[0].patch'],
    [withFirst({ patch: '[[[null],1]]' }), 'journal.entries[0].patch'],
    [withFirst({ patch: '[' }), 'journal.entries[0].patch'],
    [withFirst({ secret: 'some' }), 'journal.entries[0].secret'],
    [withFirst({ events: [{ kind: 'feast' }] }), 'journal.entries[0].events[0].kind'],
    [
      withFirst({ events: [{ kind: 'time-passed', seconds: 'six' }] }),
      'journal.entries[0].events[0].seconds',
    ],
    [withFirst({ move: { kind: 'die' } }), 'journal.entries[0].move.creature'],
  ])('is refused with the cause when it is damaged (%#)', (change, path) => {
    expect(rules.loadJournal({ ...stored, ...change })).toMatchObject({
      code: 'invalid-data',
      problems: expect.arrayContaining([expect.objectContaining({ path })]),
    });
  });

  it.each([
    '[[["__proto__","polluted"],1]]',
    '[[["campaign","seconds","x"],1]]',
    '[[["campaign","seconds"],-1]]',
  ])('refuses to undo by the damaged patch %s', (patch) => {
    const { entries } = rules.unwrap(rules.cancelMove(journal)).journal;
    const damaged = { ...journal, pending: null, entries: [{ ...entries[0], patch }] };
    expect(rules.undoMove(bad(damaged))).toMatchObject({ code: 'invalid-input' });
    expect({}).not.toHaveProperty('polluted');
  });
});

it('each loader names what it was given instead, and knows a later format', () => {
  expect(rules.loadCampaign(stored)).toMatchObject({ message: expect.stringContaining('journal') });
  expect(rules.loadJournal(stored.campaign)).toMatchObject({
    message: expect.stringContaining('campaign'),
  });
  for (const result of [
    rules.loadJournal({ ...stored, format: 9 }),
    rules.loadCampaign({ ...stored.campaign, format: 9 }),
  ])
    expect(result).toMatchObject({ code: 'newer-format' });
});
