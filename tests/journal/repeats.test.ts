/** A player may spend Deeds and make offers four times each, for each creature, between two steps of the GM's. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { GM, tens } from '../support/desk';
import { times } from '../support/expect';
import { offer } from '../support/secret-steps';
import { fighter, skirmish } from '../support/skirmish';
import { die, harm, turn } from '../support/table';

type Step = [sender: rules.Sender, moves: Move[], secret?: rules.Secrecy];

const start = rules.openJournal(
  skirmish().all(die('orc'), fighter('spy', 'party', { secret: 'all' }), {
    kind: 'reset-deeds',
    deeds: 99,
  }).campaign,
);
const [ADA, BO, SPY] = [{ creatures: ['ada'] }, { creatures: ['bo'] }, { creatures: ['spy'] }];
const BOTH = { creatures: ['ada', 'bo'] };
const spend = (by: string, count = 1) =>
  times(count, (): Move => ({ kind: 'spend-deeds', by, deeds: 1 }));

const send = (journal: rules.Journal, [sender, moves, secret]: Step) =>
  rules.sendCommand(journal, sender, { kind: 'play', moves, secret }, tens);
const after = (...steps: Step[]) =>
  steps.reduce((journal, step) => rules.unwrap(send(journal, step)).journal, start);

const TOO_OFTEN = { code: 'too-often', facts: { max: 4 } };
const DONE = { kind: 'done' };
const FOUR: Step = [ADA, spend('ada', 4)];

it.each<[string, Step[], Step]>([
  ['another kind of move', [FOUR], [ADA, [offer('ada', 'orc')]]],
  ['a move that has no such count', [FOUR], [ADA, [turn('ada')]]],
  ['another player', [FOUR], [BO, spend('bo', 4)]],
  ['another creature of the same player', [FOUR], [BOTH, spend('bo', 4)]],
  ['what the GM spent for her', [[GM, spend('ada', 4)]], FOUR],
  ['a step of the GM’s with secret figures', [FOUR, [GM, [harm('bo', 1)], 'figures']], FOUR],
  [
    'a step of the GM’s that only this player saw',
    [
      [SPY, spend('spy', 4)],
      [GM, [harm('spy', 1)]],
    ],
    [SPY, spend('spy', 4)],
  ],
])('the count is apart for %s', (_, steps, last) => {
  expect(send(after(...steps), last)).toMatchObject(DONE);
});

it.each<[string, Step[], Step]>([
  ['beside another move', [FOUR], [ADA, [offer('ada', 'orc'), ...spend('ada')]]],
  ['after another player’s step', [FOUR, [BO, spend('bo')]], [ADA, spend('ada')]],
  ['from another seat', [FOUR], [BOTH, spend('ada')]],
  ['after secret steps', [[GM, [harm('spy', 1), harm('spy', 1)]], FOUR], [ADA, spend('ada')]],
  ['from a hidden creature', [[SPY, spend('spy', 4)]], [SPY, spend('spy')]],
  [
    'from a hidden creature, after a step that it did not see',
    [
      [SPY, spend('spy', 4)],
      [GM, [fighter('imp', 'foes')], 'all'],
    ],
    [SPY, spend('spy')],
  ],
])('a fifth is refused %s', (_, steps, last) => {
  expect(send(after(...steps), last)).toMatchObject(TOO_OFTEN);
});

it('an undo is a step of the GM’s', () => {
  const { journal } = rules.unwrap(rules.undoMove(after(FOUR)));
  expect(send(journal, FOUR)).toMatchObject(DONE);
});

it('a fifth turn is refused as a second is, with the reason', () => {
  expect(send(start, [ADA, times(5, () => turn('ada'))])).toMatchObject({ code: 'already-sent' });
});
