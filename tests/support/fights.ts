/** The fights that the forecast is tested and timed on. It imports no code, so it serves the source and the build. */
import type { Campaign, ForecastPlan, ForecastQuestion, Move, Tactic } from '../../src';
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

type Fighter = [id: string, health: number, hitDC: number, bonus: number, damage: string];

const blade = (bonus: number, damage: string) =>
  [{ name: 'blade', kind: 'melee', toHit: `1d20+${bonus}`, damage, type: 'lethal' }] as const;

export const fighter = (
  side: string,
  [creature, health, hitDC, bonus, damage]: Fighter,
  more: Partial<Move<'add-creature'>> = {},
): Move => ({
  kind: 'add-creature',
  creature,
  side,
  health,
  hitDC,
  attacks: blade(bonus, damage),
  ...more,
});

const many = <T>(length: number, make: (number: number) => T) =>
  Array.from({ length }, (_, index) => make(index + 1));

export const skirmish = (tactics: Tactic[] = [], rounds = 4): Fight => ({
  setUp: [
    fighter('party', ['ada', 12, 13, 5, '1d8+3'], { tactics }),
    fighter('party', ['bo', 9, 12, 4, '1d6+2'], { tactics }),
    ...many(2, (n) => fighter('goblins', [`goblin${n}`, 7, 13, 4, '1d6+2'], { tactics })),
  ],
  plan: { rounds, questions: [{ all: [{ side: 'goblins', aliveAtMost: 0 }] }] },
});

export const HEROES: Fighter[] = [
  ['ada', 55, 17, 5, '2d8+4'],
  ['bo', 38, 15, 5, '1d10+4'],
  ['cy', 30, 14, 5, '2d6+3'],
  ['di', 24, 12, 5, '1d8+3'],
];

export const guards = (count: number) =>
  many(count, (n) => fighter('guards', [`guard${n}`, 25, 13, 4, '1d8+2']));

export const guardsShrine = (
  id: string,
  effects: string[],
  more: Partial<Move<'build-shrine'>> = {},
): Move[] => [
  {
    kind: 'build-shrine',
    id,
    effects,
    creator: { id: 'witch', training: 20 },
    side: 'guards',
    brings: { health: 5, hitDC: 11, attacks: blade(3, '1d4+1') },
    ...more,
  },
  { kind: 'activate-shrine', shrine: id },
];

/** Small enough to be tried at length for exact odds, and too large to get them. */
export const hauntedSkirmish = (): Fight => {
  const { setUp, plan } = skirmish([{ kind: 'attack', target: 'random' }], 10);
  const inside = ['ada', 'bo'].flatMap((creature): Move[] => [
    { kind: 'update-creature', creature, checks: [{ check: { roll: '1d20+2' } }] },
    { kind: 'enter', creature, shrine: 'idol' },
  ]);
  const idol = guardsShrine('idol', ['mental-pain'], {
    side: 'goblins',
    dc: 12,
    brings: undefined,
  });
  return { setUp: [...setUp, ...idol, ...inside], plan };
};

export const CLEARED: ForecastQuestion = {
  all: [
    { side: 'guards', aliveAtMost: 0 },
    { shrine: 'nest', is: 'inactive' },
  ],
};

const anyDead = (ids: string[]): ForecastQuestion => ({
  any: ids.map((creature) => ({ creature, is: 'dead' })),
});

export const crypt = (foes = 2): Fight => ({
  setUp: [
    ...HEROES.map((hero) => fighter('party', hero)),
    ...guards(foes),
    ...guardsShrine('nest', ['vermin-spawn']),
  ],
  plan: { rounds: 15, questions: [CLEARED, anyDead(HEROES.map(([id]) => id))] },
});

/** Six against twenty, among three shrines that spawn and raise. The six have `health`, to make it last. */
export const battle = (health = 250): Fight => {
  const heroes = many(6, (n) => `hero${n}`);
  const shrines = ['nest', 'den', 'barrow'];
  const everyone = [...heroes, ...many(20, (n) => `guard${n}`)];
  return {
    setUp: [
      ...heroes.map((id) => fighter('party', [id, health, 18, 8, '2d8+6'])),
      ...guards(20),
      ...shrines.flatMap((id) => guardsShrine(id, ['vermin-spawn', 'unlife'])),
      ...everyone.map((creature): Move => ({ kind: 'enter', creature, shrine: 'barrow' })),
    ],
    plan: { rounds: 30, questions: [CLEARED, anyDead(heroes)], healthOf: ['hero6'] },
  };
};

/** Five heroes and ten goblins trade blows by a script, where the dead rise. */
export const graveyard = (rounds = 10): Fight => {
  const [heroes, goblins] = [many(5, (n) => `hero${n}`), many(10, (n) => `goblin${n}`)];
  const hit = (by: string, creature: string, damage: string): Move => ({
    kind: 'harm',
    by,
    creature,
    melee: true,
    toHit: { roll: '1d20+4', dc: 13 },
    damage,
    type: 'lethal',
  });
  return {
    setUp: [...scene(['unlife'], heroes, 30, 2), ...scene([], goblins, 7, 0).slice(2)],
    plan: {
      round: [
        ...goblins.flatMap((goblin, at) => [
          hit(`hero${(at % 5) + 1}`, goblin, '1d8+3'),
          hit(goblin, `hero${(at % 5) + 1}`, '1d6+2'),
        ]),
        { kind: 'end-round' },
      ],
      rounds,
      questions: [anyDead(heroes)],
    },
  };
};

/** Five heroes enter Nightmares and Bad luck, day after day. */
export const badWeek = (): Fight => {
  const heroes = many(5, (n) => `hero${n}`);
  const [build, activate, ...rest] = scene(['nightmares', 'bad-luck'], heroes, 30, 2);
  const cross = (kind: 'enter' | 'leave') =>
    heroes.map((creature): Move => ({ kind, creature, shrine: 'idol' }));
  return {
    setUp: [
      { ...build, durationBoost: 3 },
      activate,
      ...rest.filter(({ kind }) => kind !== 'enter'),
    ] as Move[],
    plan: {
      round: [...cross('enter'), ...cross('leave'), { kind: 'pass-time', span: { days: 1 } }],
      rounds: 7,
      questions: [{ any: heroes.map((creature) => ({ creature, exhaustionAtLeast: 7 })) }],
    },
  };
};

/** A shrine spawns 1d6 rats a round, and the first twenty are swatted where the dead rise. */
export const swarm = (): Fight => ({
  setUp: scene(['vermin-spawn', 'unlife'], ['ada'], 30, 2),
  plan: {
    round: [
      { kind: 'end-round', shrines: [{ shrine: 'idol', spawn: 'swarming creature' }] },
      ...many(20, (n): Move => ({ kind: 'die', creature: `idol#${n}` })),
    ],
    rounds: 20,
    questions: [anyDead(['idol#20'])],
  },
});
