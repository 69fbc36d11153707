/** The fights that the forecast is tested and timed on. It imports no code, so it serves the source and the build. */
import type { Campaign, ForecastPlan, Move } from '../../src';
import type { Rules } from './world';

export function campaignOf(rules: Rules, moves: readonly Move[]): Campaign {
  const dice = rules.seededDice('set-up');
  return moves.reduce(
    (campaign, move) => rules.unwrap(rules.playMove(campaign, move, dice)).campaign,
    rules.createCampaign().campaign,
  );
}

function scene(effects: string[], ids: string[], health: number, bonus: number): Move[] {
  const checks = [{ check: { roll: `1d20+${bonus}`, dc: 12 } }];
  return [
    { kind: 'build-shrine', id: 'idol', effects, creator: { id: 'witch', training: 20 } },
    { kind: 'activate-shrine', shrine: 'idol' },
    ...ids.flatMap((creature): Move[] => [
      { kind: 'add-creature', creature, health, checks },
      { kind: 'enter', creature, shrine: 'idol' },
    ]),
  ];
}

const turn = (creature: string): Move => ({ kind: 'take-turn', creature });
const blow = (by: string): Move => ({
  kind: 'strike-shrine',
  shrine: 'idol',
  by,
  melee: true,
  toHit: { roll: '1d20+5', dc: 10 },
  damage: '2d8+4',
  type: 'impact',
});

export interface Fight {
  setUp: Move[];
  plan: ForecastPlan;
}

export const gauntlet = (ids = ['ada']): Fight => ({
  setUp: scene(['mental-pain', 'poisonous-fog', 'fear'], ids, 30, 2),
  plan: {
    round: ids.map(turn),
    rounds: 10,
    questions: [{ all: ids.map((creature) => ({ creature, is: 'dead' })) }],
  },
});

export const duel = (rounds = 20): Fight => ({
  setUp: scene(['self-defense'], ['ada'], 40, 4),
  plan: {
    round: [blow('ada')],
    rounds,
    questions: [
      {
        all: [
          { shrine: 'idol', is: 'inactive' },
          { creature: 'ada', is: 'alive' },
        ],
      },
    ],
  },
});

export const RAIDERS = ['ada', 'bo', 'cy', 'di'];

export const raid = (rounds = 20): Fight => ({
  setUp: scene(['self-defense', 'mental-pain'], RAIDERS, 120, 4),
  plan: {
    round: RAIDERS.flatMap((id) => [turn(id), blow(id)]),
    rounds,
    questions: [
      { all: [{ shrine: 'idol', is: 'inactive' }] },
      { any: RAIDERS.map((creature) => ({ creature, is: 'dead' })) },
    ],
  },
});
