/** Moves: beside a game engine, and as the table and its history grow. */
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import * as rules from 'hallowed-rules';
import type { Move } from 'hallowed-rules';
import { campaignOf, gauntlet } from '../support/fights';
import { cost, growth, heading, row, versus } from './tables';

const { unwrap, playMove } = rules;
const dice = rules.seededDice('bench');
const ids = (length: number) => Array.from({ length }, (_, index) => `c${index}`);

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);
const game = {
  seed: 'bench',
  setup: () => ({ health: 30, feared: false, log: [] }),
  moves: {
    takeTurn({ G, random }) {
      for (const effect of ['mental-pain', 'poisonous-fog', 'fear']) {
        const total = random.D20() + 2;
        G.log.push({ effect, total });
        if (effect === 'fear') G.feared = total < 12;
        else if (total < 12) G.health -= random.D6();
      }
    },
  },
} satisfies import('boardgame.io').Game;
const [reduce, initial] = [CreateGameReducer({ game }), InitializeGame({ game, numPlayers: 1 })];
const action = { type: 'MAKE_MOVE', payload: { type: 'takeTurn', args: [], playerID: '0' } };
assert.equal(reduce(initial, action).G.log.length, 3);

const alone = campaignOf(rules, gauntlet().setUp);
const turn: Move = { kind: 'take-turn', creature: 'ada' };
assert.equal(
  unwrap(playMove(alone, turn, dice)).events.filter(({ kind }) => kind === 'test-made').length,
  3,
);

heading('A move', 'Work', 'Peer', 'Ours', 'Theirs', 'Our speed');
versus(
  '`take-turn` under three tests',
  () => playMove(alone, turn, dice),
  "boardgame.io's reducer",
  [() => reduce(initial, action)],
);

function playing(setUp: Move[], moves: Move[]) {
  const start = campaignOf(rules, setUp);
  return () =>
    moves.reduce((campaign, move) => unwrap(playMove(campaign, move, dice)).campaign, start);
}

function round(creatures: number) {
  const { setUp, plan } = gauntlet(ids(creatures));
  return playing(setUp, [...plan.round, { kind: 'end-round' }]);
}

function entering(creatures: number) {
  const { setUp } = gauntlet(ids(creatures));
  const enters = ({ kind }: Move) => kind === 'enter';
  return playing(
    setUp.filter((move) => !enters(move)),
    setUp.filter(enters),
  );
}

heading('Ten times the table', 'Work', 'Time', 'Grows', 'Memory held');
growth('A round: 6 → 60 creatures', round(6), round(60), 200);
growth('A round: 60 → 600 creatures', round(60), round(600));
growth('Entering one by one: 200 → 2,000 creatures', entering(200), entering(2000));

/** Two sides that trade blows, behind a number of the dead. */
function battle(creatures: number, dead = 0) {
  const attacks = [
    { name: 'Sword', kind: 'melee', toHit: '1d20+4', damage: '1d6+2', type: 'lethal' },
  ] as const;
  const joining = (creature: string, at: number): Move => ({
    kind: 'add-creature',
    creature,
    side: at % 2 ? 'party' : 'foes',
    health: 40,
    hitDC: 13,
    attacks,
  });
  const fallen = ids(dead).map((id) => `dead ${id}`);
  return playing(
    [
      ...fallen.map(joining),
      ...fallen.map((creature): Move => ({ kind: 'die', creature })),
      ...ids(creatures).map(joining),
    ],
    [{ kind: 'play-round' }],
  );
}

heading('A round that plays itself', 'Work', 'Time', 'Grows', 'Memory held');
growth('`play-round`: 20 → 200 creatures', battle(20), battle(200));
growth('`play-round`: 200 → 2,000 creatures', battle(200), battle(2000), 2);
growth('`play-round` of 20: 100 → 1,000 dead', battle(20, 100), battle(20, 1000));

function moveAfter(entries: number) {
  const { setUp, plan } = gauntlet(ids(6));
  const heals = ids(6).map((creature): Move => ({ kind: 'heal', creature, amount: 12 }));
  const moves = [...plan.round, ...heals];
  const send = (journal: rules.Journal, at: number) =>
    unwrap(
      rules.submitMove(
        journal,
        { move: moves[at % 12] as Move, id: `m${(at * 7919) % 10_007}` },
        dice,
      ),
    ).journal;
  let journal = rules.openJournal(campaignOf(rules, setUp));
  while (journal.entries.length < entries) journal = send(journal, journal.entries.length);
  return () => send(journal, entries);
}

heading('A long journal', 'Work', 'Against', 'Ours', 'Theirs', 'Our time');
cost('A move after 10,000 entries', moveAfter(10_000), 'one after 100', moveAfter(100));

/** A table of six. `share` of its entries, the latest, are of a monster that the players know nothing of. */
function journalOf(entries: number, share: number, secret?: 'figures') {
  const { setUp, plan } = gauntlet(ids(6));
  const heals = ids(6).map((creature): Move => ({ kind: 'heal', creature, amount: 12 }));
  const moves = [...plan.round, ...heals];
  const lurker: Move = { kind: 'add-creature', creature: 'lurker', secret: 'all' };
  let journal = rules.openJournal(campaignOf(rules, [...setUp, lurker]));
  for (let at = 0; at < entries; at++) {
    const open = at < Math.max(12, entries * (1 - share));
    const move = open ? (moves[at % 12] as Move) : ({ kind: 'rest', creature: 'lurker' } as const);
    ({ journal } = unwrap(
      rules.submitMove(journal, { move, id: `m${at}`, secret: open ? secret : 'all' }, dice),
    ));
  }
  return journal;
}

function viewAfter(entries: number, share: number) {
  const journal = journalOf(entries, share);
  const view = () => rules.viewFor(journal, { creatures: ['c0'], last: 5 });
  assert.equal(view().entries.length, 5);
  return view;
}

// Both lengths are 4 past a whole number of rounds, so the five entries are of the same moves.
cost('A view of the last 5 of 10,000 entries', viewAfter(10_000, 0), 'of 100', viewAfter(100, 0));
cost('The same, with all but 12 secret', viewAfter(10_000, 1), 'of 100', viewAfter(100, 1));

heading('A stored journal', 'Moves', 'As JSON');
for (const secret of [undefined, 'figures'] as const)
  row(
    `1,000 at a table of six${secret ? ', with secret figures' : ''}`,
    `${(JSON.stringify(journalOf(1000, 0, secret)).length / 1e6).toFixed(2)} MB`,
  );
