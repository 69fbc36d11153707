/**
 * Journals that the first release wrote, with what that release made of them: the campaign at the
 * start of the history, an outline of it after each undo and redo, and the answer to a waiting roll.
 * Add fixtures; never rewrite one. Formats may go up and states may gain fields, but nothing is lost.
 */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import released from '../fixtures/released-journals-1.json';
import { reordered, viaMongo, withoutFormats } from '../support/stores';

const outline = ({ seconds, deedPool, creatures, shrines }: rules.Campaign) =>
  [
    seconds,
    deedPool,
    ...creatures.map(({ id, status, health }) => `${id}:${status}:${health}`),
    ...shrines.map(({ id, status, damage }) => `${id}:${status}:${damage}`),
  ].join(' ');

const open = (stored: unknown) => rules.unwrap(rules.loadJournal(stored)).journal;

/** Undoes or redoes all that it can, with a save and a load after each step. */
function allTheWay(from: rules.Journal, revise: typeof rules.undoMove | typeof rules.redoMove) {
  let journal = from;
  const trail: string[] = [];
  for (let step = revise(journal); step.kind !== 'refused'; step = revise(journal)) {
    journal = open(JSON.parse(JSON.stringify(step.journal)));
    trail.push(outline(journal.campaign));
  }
  return { journal, trail };
}

describe.each(Object.entries(released))('%s', (_, { journal: stored, first, back, forth }) => {
  it('opens its campaigns whole', () => {
    for (const campaign of [stored.campaign, first])
      expect(rules.loadCampaign(campaign)).toMatchObject({ campaign: withoutFormats(campaign) });
  });

  it('opens with its campaign and every event', () => {
    const journal = open(stored);
    expect(journal).toMatchObject({
      revision: stored.revision,
      campaign: withoutFormats(stored.campaign),
      entries: stored.entries.map((entry) => ({
        kind: entry.kind,
        revision: entry.revision,
        ...('events' in entry && { events: entry.events }),
      })),
    });
    expect(open(reordered(stored))).toEqual(journal);
    expect(open(viaMongo(stored))).toEqual(journal);
  });

  it('is undone to its start, and redone to its end', () => {
    const journal = open(stored);
    const idle = stored.pending ? rules.unwrap(rules.cancelMove(journal)).journal : journal;
    const undone = allTheWay(idle, rules.undoMove);
    expect(undone.trail).toEqual(back);
    expect(undone.journal.campaign).toMatchObject(withoutFormats(first));
    const redone = allTheWay(undone.journal, rules.redoMove);
    expect(redone.trail).toEqual(forth);
    if (forth.length === back.length)
      expect(redone.journal.campaign).toMatchObject(withoutFormats(stored.campaign));
  });

  it('plays on', () => {
    const journal = open(stored);
    const idle = stored.pending ? rules.unwrap(rules.cancelMove(journal)).journal : journal;
    const move = { kind: 'add-creature', creature: 'newcomer' } as const;
    const played = rules.unwrap(rules.submitMove(idle, { move }, rules.seededDice(1))).journal;
    expect(rules.unwrap(rules.undoMove(played)).journal.campaign).toEqual(journal.campaign);
  });
});

it('the fixtures hold all 43 kinds of move that the release had', () => {
  const { entries } = released['every kind of move'].journal;
  expect(new Set(entries.map(({ move }) => move.kind)).size).toBe(43);
});

describe('a journal with secrets and a waiting roll', () => {
  const { journal: stored, answer } = released['secrets and a waiting roll'];

  it('takes the answer under the key that was handed out, and keeps the roll made before', () => {
    const { key } = stored.pending;
    const result = rules.unwrap(rules.answerRoll(open(stored), { key, faces: answer.faces }));
    expect(result).toMatchObject({ kind: 'played', events: answer.events });
    expect(outline(result.journal.campaign)).toBe(answer.outline);
  });

  it('still keeps from a player a name that was given in secret', () => {
    const seenBy = (viewer: rules.Viewer) => JSON.stringify(rules.viewFor(open(stored), viewer));
    expect(seenBy({ gm: true })).toContain('The Masked One');
    expect(seenBy({ creatures: ['ada'] })).not.toContain('The Masked One');
  });

  it('still knows the ids of its moves', () => {
    const idle = rules.unwrap(rules.cancelMove(open(stored))).journal;
    const creatures = stored.entries.find((entry) => 'id' in entry && entry.id === 'm2')?.as ?? [];
    const again = { kind: 'play', moves: [{ kind: 'end-round' }], id: 'm2' } as const;
    expect(rules.sendCommand(idle, { creatures }, again)).toMatchObject({ code: 'repeated-id' });
  });
});
