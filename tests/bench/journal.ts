/** A journal as its history grows. */
import assert from 'node:assert/strict';
import * as rules from 'hallowed-rules';
import type { Journal, Move, MoveSubmission } from 'hallowed-rules';
import { campaignOf, gauntlet } from '../support/fights';
import { cost, heading, row } from './tables';

const dice = rules.seededDice('bench');
const six = Array.from({ length: 6 }, (_, index) => `c${index}`);
const { setUp, plan } = gauntlet(six);
const moves = [
  ...plan.round,
  ...six.map((creature): Move => ({ kind: 'heal', creature, amount: 12 })),
];
const lurker: Move = { kind: 'add-creature', creature: 'lurker', secret: 'all' };

type Sending = (at: number) => Omit<MoveSubmission, 'id'>;

/** Six turns under three tests each, and then six healings. */
const openly: Sending = (at) => ({ move: moves[at % 12] as Move });
const withFiguresHidden: Sending = (at) => ({ ...openly(at), secret: 'figures' });
const unseen: Sending = (at) =>
  at < 12 ? openly(at) : { move: { kind: 'rest', creature: 'lurker' }, secret: 'all' };

function withOneMore(journal: Journal, sending: Sending): Journal {
  const at = journal.entries.length;
  const submission = { ...sending(at), id: `m${(at * 7919) % 10_007}` };
  return rules.unwrap(rules.submitMove(journal, submission, dice)).journal;
}

function journalOf(entries: number, sending: Sending): Journal {
  let journal = rules.openJournal(campaignOf(rules, [...setUp, lurker]));
  while (journal.entries.length < entries) journal = withOneMore(journal, sending);
  return journal;
}

function moveAfter(entries: number) {
  const journal = journalOf(entries, openly);
  return () => withOneMore(journal, openly);
}

function viewAfter(entries: number, sending: Sending) {
  const journal = journalOf(entries, sending);
  const view = () => rules.viewFor(journal, { creatures: ['c0'], last: 5 });
  assert.equal(view().entries.length, 5);
  return view;
}

// Both lengths are 4 past a multiple of 12, so both end on the same moves.
heading('A long journal', 'Work', 'Against', 'Ours', 'Theirs', 'Our time');
cost('A move after 10,000 entries', moveAfter(10_000), 'one after 100', moveAfter(100));
for (const [job, sending] of [
  ["A player's view of the last 5 of 10,000 entries", openly],
  ['The same, with all but the first 12 secret', unseen],
] as const)
  cost(job, viewAfter(10_000, sending), 'of 100', viewAfter(100, sending));

heading('A stored journal', 'Moves', 'As JSON');
for (const [job, sending] of [
  ['1,000 at a table of six', openly],
  ['The same, with the figures secret', withFiguresHidden],
] as const)
  row(job, `${(JSON.stringify(journalOf(1000, sending)).length / 1e6).toFixed(2)} MB`);
