/** X20 to X22: a fight has an order, a place and an end. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import type { Move } from '../../../src';
import { attack, fighter, skirmish, sword } from '../../support/skirmish';
import { activate, add, build, die, enter, Table, turn, wait } from '../../support/table';

const BEGIN: Move = { kind: 'begin-fight' };
const ROUND: Move = { kind: 'play-round' };
const until = (...ids: string[]): Move => ({ kind: 'play-round', until: ids });
const end = (...clear: string[]): Move => ({ kind: 'end-fight', clear });
const flee = (creature: string): Move => ({ kind: 'flee', creature });
const creator = { id: 'witch', training: 99 };
const foesShrine = (effects: rules.ShrineEffectInput[], more = {}) => [
  build(effects, { creator, side: 'foes', dc: 12, ...more }),
  activate(),
];
/** It always hits for 1, with no dice. */
const sure = (id: string, side: string, more: Partial<Move<'add-creature'>> = {}) =>
  fighter(id, side, {
    attacks: [{ name: 'jab', kind: 'melee', damage: 1, type: 'lethal' }],
    ...more,
  });
const actors = ({ events }: Table) =>
  events.flatMap((event) => (event.kind === 'tactic-chosen' ? event.creature : []));

describe('X20: the order', () => {
  const field = () =>
    new Table().all(
      sure('none', 'party'),
      sure('slow', 'foes', { initiative: 3 }),
      sure('fast', 'party', { initiative: '1d20+2' }),
      sure('tied', 'foes', { initiative: 3 }),
      sure('absent', 'foes', { initiative: '1d20', away: true }),
      add('bystander', { initiative: '1d20' }),
    );

  it('is by initiative, then by the ledger, with latecomers last', () => {
    const table = field().play(BEGIN, 9);
    expect(table.told).toEqual([
      'The fight begins.',
      'slow has an initiative of 3.',
      'fast has an initiative of 11 (1d20+2: 9 + 2 = 11).',
      'tied has an initiative of 3.',
    ]);
    table.all(sure('late', 'foes', { initiative: 30 }));
    const order = ['fast', 'slow', 'tied', 'none', 'late'];
    expect(rules.fightOf(table.campaign)).toEqual({ order, turn: 'fast' });
    expect([actors(table.all(ROUND)), actors(table.all(ROUND))]).toEqual([order, order]);
  });

  it('is rolled by the first round, and only once', () => {
    expect(rules.fightOf(field().campaign)).toBeNull();
    const table = field().play(ROUND, 1);
    expect(actors(table)).toEqual(['slow', 'fast', 'tied', 'none']);
    table.refuses(BEGIN, 'fight-under-way');
  });

  it('stops before the first of `until` who is due, and goes on from there', () => {
    const table = field().play(until('none', 'absent', 'tied'), 9);
    expect([actors(table), table.campaign.round]).toEqual([['fast', 'slow'], 1]);
    expect(table.all(until('tied')).events).toEqual([]);
    expect(actors(table.all(turn('tied'), until('tied', 'fast')))).toEqual(['none']);
    expect(table.campaign.round).toBe(2);
    table.refuses(until('nobody'), 'unknown-creature');
  });

  it('refreshes no turn, and forgets what the GM played before the fight', () => {
    const blow: Move = { kind: 'harm', creature: 'slow', by: 'none', damage: 1, type: 'lethal' };
    expect(actors(field().all(attack('slow', 'none'), blow).play(BEGIN, 9).all(ROUND))).toEqual([
      'fast',
      'tied',
      'none',
    ]);
  });
});

describe('X21: the place', () => {
  const areas = (table: Table) => table.campaign.creatures.map((creature) => creature.areas.join());

  it.each<[string, Move[], string]>([
    ['an empty shrine of a side', foesShrine(['fear']), 's'],
    [
      'one that is being lit',
      [
        build(['fear'], { creator, side: 'foes' }),
        { kind: 'begin-task', task: { kind: 'activate-shrine', shrine: 's' }, takes: { hours: 1 } },
      ],
      's',
    ],
    ['no shrine without a side', foesShrine(['fear'], { side: undefined }), ''],
    ['no shrine that is away', foesShrine(['fear'], { away: true }), ''],
    [
      'no shrine that only spawns, answers blows or sets a mood',
      foesShrine(['vermin-spawn', 'self-defense', 'blight']),
      '',
    ],
    [
      'no shrine with someone in its area',
      [...foesShrine(['fear']), add('monk'), enter('monk')],
      '',
    ],
  ])('is by default %s', (_, moves, area) => {
    expect(areas(skirmish().all(...moves, BEGIN)).slice(0, 3)).toEqual([area, area, area]);
  });

  it('is entered by the rules of `enter`, which rouse a lair and bring Nightmares', () => {
    const table = skirmish().all(
      ...foesShrine(['nightmares'], { away: true }),
      sure('guard', 'foes', { away: true, initiative: 5 }),
      enter('guard'),
    );
    table.play({ kind: 'begin-fight', at: ['s'] }, 2, 4);
    expect(table.shrine().timers.map(({ creature }) => creature)).toEqual(['ada', 'bo']);
    expect(rules.fightOf(table.campaign)?.turn).toBe('guard');
  });

  it('needs its checks before anyone rolls initiative', () => {
    skirmish()
      .all(...foesShrine(['fear']), sure('cy', 'party', { checks: [], initiative: '1d20' }))
      .refuses(ROUND, 'check-needed', { creature: 'cy' });
  });

  it.each([
    ['melee', 's'],
    ['spell', 's'],
    ['ranged', ''],
  ] as const)('a %s attack closes in on "%s"', (kind, area) => {
    const attacks = [{ name: 'jab', kind, damage: 1, type: 'lethal' }] as const;
    for (const target of ['orc', 's']) {
      const table = skirmish().all(
        ...foesShrine(['fear']),
        enter('orc'),
        sure('cy', 'party', { attacks }),
        attack('cy', target),
      );
      expect(table.creature('cy').areas.join()).toBe(area);
    }
  });

  describe.each([true, false])('a barrier, with building: %s', (building) => {
    const village = () =>
      new Table().all(
        build([{ id: 'uninvitation', choice: 'undead' }], { creator, side: 'village', building }),
        activate(),
        sure('miller', 'village'),
        enter('miller'),
        sure('zombie', 'dead', { kinds: ['undead'] }),
      );

    it('keeps the barred and the sheltered apart, and shelters its shrine', () => {
      for (const [by, id] of [
        ['zombie', 'miller'],
        ['miller', 'zombie'],
        ['zombie', 's'],
      ] as const)
        village().refuses(attack(by, id), 'out-of-reach', { id, barrier: 's' });
      expect(
        village()
          .all(ROUND)
          .campaign.creatures.map(({ health }) => health),
      ).toEqual([20, 20]);
    });

    it('lets shots pass, and the fight come to one who leaves', () => {
      const bow = {
        kind: 'update-creature',
        creature: 'zombie',
        attacks: [{ name: 'bow', kind: 'ranged', damage: 3, type: 'lethal' }],
      } as const;
      expect(village().all(bow, ROUND).creature('miller').health).toBe(17);
      const table = village().all(sure('smith', 'village', { health: 30 }), ROUND);
      expect([table.creature('smith').health, table.creature('miller').health]).toEqual([29, 20]);
    });
  });

  it('the known pass over the hidden, though not in a forecast', () => {
    const table = new Table().all(
      sure('ada', 'party'),
      sure('spy', 'foes', { secret: 'all', health: 1 }),
    );
    const questions = [{ all: [{ creature: 'spy', is: 'dead' }] }] as const;
    expect(
      rules.unwrap(rules.forecast(table.campaign, { rounds: 1, questions })).answers[0]?.[0]
        ?.fraction,
    ).toBe('1/1');
    expect(table.all(ROUND).campaign.creatures.map(({ health }) => health)).toEqual([19, 1]);
  });
});

describe('X22: the end', () => {
  const fought = () =>
    skirmish()
      .all(
        ...foesShrine(['fear', 'vermin-spawn']),
        sure('imp', 'foes'),
        sure('cultist', 'foes'),
        { kind: 'make-adventurer', creature: 'cultist', guides: [] },
        sure('scout', 'party', { away: true }),
        BEGIN,
        die('imp'),
        die('cultist'),
        flee('bo'),
      )
      .play(turn('ada'), 1)
      .all({ kind: 'end-round' });
  const outline = ({ campaign }: Table) =>
    campaign.creatures.map(({ id, conditions, areas }) => [id, ...conditions, ...areas].join(' '));

  it.each([end(), wait({ turns: 1 })])(
    'by $kind brings back who fled, and ends what was counted in turns',
    (move) => {
      const table = fought().all(move);
      expect(table.campaign).toMatchObject({ fight: null, round: 1 });
      expect(outline(table)).toEqual([
        'ada s',
        'bo',
        'orc s',
        'imp s',
        'cultist s',
        'scout away',
        's#1 s',
      ]);
    },
  );

  it('clears a side, whose shrine then takes no turn', () => {
    const table = fought().all(end('Foes'), { kind: 'end-round' });
    expect(outline(table)).toEqual([
      'ada',
      'bo',
      'orc away s',
      'cultist s',
      'scout away',
      's#1 away s',
    ]);
    table.rejects(end('foe'), 'move.clear[0]', 'did you mean "foes"');
  });

  it('keeps a stirring corpse, and a character whose corpse was slain', () => {
    const table = skirmish()
      .all(...foesShrine(['unlife']), BEGIN)
      .play(die('bo'), 1)
      .all({ kind: 'end-round' }, die('bo'));
    expect(outline(table.play(die('orc'), 6).all(end('foes')))).toEqual(['ada', 'bo', 'orc s']);
  });

  it('leaves the third fight with the odds that it has on a fresh table', () => {
    const heroes = ['ada', 'bo'].map((id) =>
      fighter(id, 'party', { health: 9, initiative: '1d4', zeroHealth: 'down' }),
    );
    const camp = (number: number): Move[] => [
      fighter(`orc ${number}`, 'foes', {
        health: 6,
        initiative: 2,
        attacks: [{ ...sword, damage: '1d4' }],
      }),
      build(['fear'], { id: `idol ${number}`, creator, side: 'foes', dc: 8 }),
      activate(`idol ${number}`),
    ];
    const dice = rules.seededDice('evening');
    const play = (from: rules.Campaign, moves: Move[]) =>
      moves.reduce(
        (campaign, move) => rules.unwrap(rules.playMove(campaign, move, dice)).campaign,
        from,
      );
    const rest = ['ada', 'bo'].map((creature): Move => ({ kind: 'rest', creature, health: 99 }));
    const fight = (number: number) => [
      ...camp(number),
      ROUND,
      ROUND,
      turn('ada'),
      end('foes'),
      ...rest,
    ];
    const { campaign: fresh } = rules.createCampaign();
    const plan = {
      rounds: 2,
      questions: [{ all: [{ creature: 'orc 3', is: 'dead' }] }],
      healthOf: ['bo'],
    } as const;
    const [third, first] = [[...fight(1), ...fight(2)], []].map((before) =>
      rules.unwrap(
        rules.forecast(play(fresh, [...heroes, ...before, ...camp(3)]), plan, { method: 'exact' }),
      ),
    );
    expect(third?.answers).toEqual(first?.answers);
    expect(first?.answers[0]?.[1]?.probability).toBeGreaterThan(0.1);
  });
});
