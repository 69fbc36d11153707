/**
 * Journals of format 2 as version 1.0.0 wrote them, with what it made of them: the campaign at the
 * start of the history, an outline after each undo and redo, and what followed a waiting roll.
 * Add fixtures; never rewrite one.
 */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import released from '../fixtures/released-journals-2.json';
import secrets from '../fixtures/released-secrets-2.json';
import { viaJson } from '../support/expect';
import { reordered, viaFirebase, viaMongo, withoutFormats } from '../support/stores';

const outline = ({ seconds, round, creatures, shrines, tasks }: rules.Campaign) =>
  [
    seconds,
    round,
    tasks.length,
    ...creatures.map(({ id, status, health, hadTurn }) => `${id}:${status}:${health}:${hadTurn}`),
    ...shrines.map(({ id, status }) => `${id}:${status}`),
  ].join(' ');

const open = (stored: unknown) => rules.unwrap(rules.loadJournal(stored)).journal;
const idle = (journal: rules.Journal) =>
  journal.pending ? rules.unwrap(rules.cancelMove(journal)).journal : journal;

function allTheWay(from: rules.Journal, revise: typeof rules.undoMove | typeof rules.redoMove) {
  let journal = from;
  const trail: string[] = [];
  for (let step = revise(journal); step.kind !== 'refused'; step = revise(journal)) {
    journal = open(viaJson(step.journal));
    trail.push(outline(journal.campaign));
  }
  return { journal, trail };
}

describe.each(Object.entries(released))('%s', (_, { journal: stored, first, back, forth }) => {
  it('opens whole, whatever the store', () => {
    const journal = open(stored);
    expect(journal).toMatchObject({
      revision: stored.revision,
      campaign: withoutFormats(stored.campaign),
      untold: stored.untold,
      entries: stored.entries.map((entry) => ({ ...entry, patch: expect.any(String) })),
    });
    for (const store of [reordered, viaMongo, viaFirebase])
      expect(open(store(stored))).toEqual(journal);
    expect(rules.loadCampaign(stored.campaign)).toMatchObject({ campaign: journal.campaign });
  });

  it('is undone to its start, and redone to its end', () => {
    const undone = allTheWay(idle(open(stored)), rules.undoMove);
    expect(undone.trail).toEqual(back);
    expect(undone.journal.campaign).toEqual(rules.unwrap(rules.loadCampaign(first)).campaign);
    expect(allTheWay(undone.journal, rules.redoMove).trail).toEqual(forth);
  });

  it('keeps its secrets', () => {
    const view = rules.viewFor(open(stored), { creatures: ['ada'] });
    expect(JSON.stringify(view)).not.toMatch(/nest|Mayor|Mire/);
  });
});

it.each(Object.entries(released).filter(([, each]) => 'answered' in each))(
  '%s takes its answer',
  (_, { journal: stored, ...fixture }) => {
    const answer = { key: stored.pending?.key ?? '', faces: [15] };
    const halves: rules.Dice = ({ count, sides }) => Array(count).fill(Math.ceil(sides / 2));
    expect(rules.answerRoll(open(stored), answer, halves)).toMatchObject({
      request: Object(fixture).answered,
    });
  },
);

it('gives a player back the alias that she typed, where its real id was stored', () => {
  const typed = 'minor creature #1';
  const journal = open(secrets.typedAlias);
  const undone = rules.unwrap(rules.undoMove(journal)).journal;
  const [now, before] = [journal, undone].map((each) =>
    rules.viewFor(each, { creatures: ['Ada'] }),
  );
  expect(now?.offers).toMatchObject([{ description: 'A song', skill: typed }]);
  expect(before?.offers).toMatchObject([{ description: typed, skill: typed }]);
  expect(JSON.stringify([now, before])).not.toContain('nest');
  expect(journal.campaign.creatures.slice(1)).toMatchObject([
    { meta: { description: 'nest#1' } },
    { id: 'nest#1' },
  ]);
});

it('cancels a waiting secret round that would begin a fight, and tells players of no fight', () => {
  const journal = open(secrets.secretRound);
  expect([journal.pending, journal.entries.at(-1)]).toMatchObject([null, { outdated: true }]);
  expect(rules.viewFor(journal, { creatures: ['Ada'] })).toMatchObject({
    fight: null,
    sheets: [{ hadTurn: false }],
  });
});
