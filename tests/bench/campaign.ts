/** Moves: beside a game engine, and as the table and its history grow. */
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import * as rules from 'hallowed-rules';
import type { Move } from 'hallowed-rules';
import { campaignOf, gauntlet } from '../support/fights';
import { growth, heading, versus } from './tables';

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
