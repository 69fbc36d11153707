/** Journals of format 1 are made here by hand, as the release and its site stored them. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { patchBetween } from '../../src/journal/history/patch';
import released from '../fixtures/released-journals-1.json';
import { GM } from '../support/desk';
import { expectRefusal } from '../support/expect';

const { first: empty, journal: sample } = released['every kind of move'];
const [model] = sample.campaign.creatures;
const blank = {
  ...model,
  name: null,
  status: 'alive',
  health: 9,
  maxHealth: 9,
  areas: [],
  conditions: [],
  fleeting: [],
  adventurer: null,
  soul: null,
  risen: null,
};

type Campaign = Omit<typeof empty, 'creatures'> & { creatures: (typeof blank)[] };
type Sent = { id?: string; secret?: 'all' };

class OldJournal {
  campaign = { ...empty, creatures: [] } as Campaign;
  entries: { revision: number; id?: string | null }[] = [];
  pending: object | null = null;
  private done: [number, Campaign][] = [];
  private undone: [number, Campaign][] = [];

  private note(entry: object, campaign = this.campaign) {
    const patch = 'rolls' in entry ? {} : { patch: patchBetween(campaign, this.campaign) };
    this.entries.push({ revision: this.entries.length + 1, ...entry, ...patch });
    this.campaign = campaign;
    return this;
  }

  private play(
    move: object,
    event: object,
    creatures: Campaign['creatures'],
    { id, secret }: Sent,
  ) {
    this.done.push([this.entries.length + 1, this.campaign]);
    const sent = { move, id: id ?? null, as: null, secret: secret ?? null };
    return this.note({ kind: 'played', ...sent, events: [event] }, { ...this.campaign, creatures });
  }

  add(creature: string, sent: Sent = {}) {
    const creatures = [...this.campaign.creatures, { ...blank, id: creature }];
    return this.play(
      { kind: 'add-creature', creature },
      { kind: 'creature-added', creature },
      creatures,
      sent,
    );
  }

  touch(creature: string) {
    return this.play(
      { kind: 'update-creature', creature },
      { kind: 'creature-updated', creature },
      this.campaign.creatures,
      {},
    );
  }

  pass(...kinds: ('end-round' | 'pass-time')[]) {
    const passed = { kind: 'time-passed', seconds: 6, ruling: 'X7' };
    for (const kind of kinds) {
      const move = kind === 'end-round' ? { kind } : { kind, span: { seconds: 6 } };
      this.play(move, passed, this.campaign.creatures, {});
    }
    return this;
  }

  cross(kind: 'undone' | 'redone', times = 1) {
    const [from, to] = kind === 'undone' ? [this.done, this.undone] : [this.undone, this.done];
    for (const [of, campaign] of from.splice(-times).reverse()) {
      to.push([of, this.campaign]);
      this.note({ kind, of }, campaign);
    }
    return this;
  }

  private harm(id: string) {
    return {
      move: { kind: 'harm', creature: 'a', damage: '1d6', type: 'lethal' },
      id,
      as: null,
      secret: null,
      rolls: [],
    };
  }

  cancel(id: string) {
    return this.note({ kind: 'cancelled', ...this.harm(id) });
  }

  wait(id: string) {
    const request = { count: 1, sides: 6, purpose: 'damage' };
    this.pending = { ...this.harm(id), byHand: [], withoutDice: true, request, key: 'roll-9' };
    return this;
  }

  open(change: object = {}) {
    const { campaign, entries, pending } = this;
    const ids = [...entries, pending].flatMap((sent) => Object(sent).id ?? []).sort();
    const stored = {
      type: 'journal',
      format: 1,
      revision: 9 + entries.length,
      campaign,
      entries,
      ids,
      pending,
      ...change,
    };
    return rules.unwrap(rules.loadJournal(stored)).journal;
  }
}

const idsIn = ({ campaign }: rules.Journal) => campaign.creatures.map(({ id }) => id).join('');
const undo = (journal: rules.Journal) => rules.unwrap(rules.undoMove(journal)).journal;
const redo = (journal: rules.Journal) => rules.unwrap(rules.redoMove(journal)).journal;
const seen = (journal: rules.Journal) => rules.viewFor(journal, { creatures: [] });

describe('what an old journal brought in secretly', () => {
  const old = () =>
    new OldJournal().add('a').add('b', { secret: 'all' }).add('c', { secret: 'all' }).touch('c');

  it('is secret, unless an open move has named it', () => {
    const journal = old().open();
    expect(journal.campaign.creatures.map(({ secret }) => secret)).toEqual([null, 'all', null]);
    expect(seen(undo(journal)).creatures.map(({ id }) => id)).toEqual(['a']);
    expect(redo(undo(journal))).toMatchObject({ campaign: journal.campaign });
  });

  it('leaves no line where it was undone, and is secret again when it is redone', () => {
    const journal = old().cross('undone', 3).open();
    expect(seen(journal).entries.map(({ kind }) => kind)).toEqual(['played', 'played', 'undone']);
    expect(redo(journal).campaign.creatures[1]).toMatchObject({ id: 'b', secret: 'all' });
  });
});

it('counts the rounds that have ended since time was last passed, and undoes them', () => {
  const old = new OldJournal().pass('end-round', 'pass-time', 'end-round', 'end-round');
  const journal = old.cross('undone').open();
  const states = [redo(journal), journal, undo(journal), undo(undo(journal))];
  expect(states.map(({ campaign }) => campaign.round)).toEqual([3, 2, 1, 2]);
});

describe("the site's steps", () => {
  const old = () => new OldJournal().add('z').add('a', { id: 'm' }).add('b', { id: 'follows-2' });

  it('become one step, with their undos and redos', () => {
    const journal = old().cross('undone', 2).cross('redone', 2).open();
    expect(journal.entries.map(({ kind }) => kind)).toEqual([
      'played',
      'played',
      'played',
      'undone',
      'redone',
    ]);
    expect([journal, undo(journal), redo(undo(journal)), undo(undo(journal))].map(idsIn)).toEqual([
      'zab',
      'z',
      'zab',
      '',
    ]);
    expect(journal.ids).toEqual(['m']);
  });

  it('stay single moves if they were ever taken back in part', () => {
    const journal = old().cross('undone').open();
    expect([journal, undo(journal), redo(journal)].map(idsIn)).toEqual(['za', 'z', 'zab']);
  });

  it('leave nothing to redo if they were cancelled midway', () => {
    const journal = old().cancel('follows-3').cross('undone', 2).open();
    expect([journal, undo(journal)].map(idsIn)).toEqual(['z', '']);
    expectRefusal(rules.redoMove(journal), 'nothing-to-redo');
  });

  it('that wait take their earlier moves back in, and can be given their later ones', () => {
    const waiting = old().wait('follows-3').open();
    expect([waiting, rules.unwrap(rules.cancelMove(waiting)).journal].map(idsIn)).toEqual([
      'z',
      'z',
    ]);
    const pending = { ...waiting.pending, later: [{ kind: 'add-creature', creature: 'c' }] };
    const { journal: queued } = rules.unwrap(rules.loadJournal({ ...waiting, pending }));
    const { journal } = rules.unwrap(
      rules.sendCommand(queued, GM, { kind: 'answer', key: 'roll-9', faces: [4] }),
    );
    expect([journal, undo(journal)].map(idsIn)).toEqual(['zabc', 'z']);
    expect(journal.campaign.creatures[1]?.health).toBe(5);
    expect(rules.loadJournal(journal)).toEqual({ kind: 'loaded', journal });
  });
});

it('a journal whose oldest patch fits nothing opens, and is undone as far as it ever could be', () => {
  const old = new OldJournal().add('a').add('b');
  const entries = [{ ...old.entries[0], patch: '[[["gone"],1]]' }, old.entries[1]];
  const journal = undo(old.open({ entries }));
  expect(idsIn(journal)).toBe('a');
  expect(rules.undoMove(journal)).toMatchObject({
    message: expect.stringContaining('does not fit'),
  });
});
