/** X10, X12, X13, X14: creatures and rounds that play themselves. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import { glory, wolf } from '../../support/curses';
import {
  act,
  attack,
  choices,
  fighter,
  lair,
  ROUND,
  setUp,
  sure,
  SWORD,
  update,
} from '../../support/scenes';
import { build, die, enter, harm, turn, wait } from '../../support/table';
import { skirmish } from '../../support/skirmish';

const FOES = [
  fighter('a', 'foes', { health: 7 }),
  fighter('b', 'foes', { health: 3 }),
  fighter('c', 'foes', { health: 3 }),
  fighter('d', 'foes', { health: 7 }),
];
const facing = (tactics: rules.Tactic[], ...more: (rules.Move | rules.Move[])[]) =>
  setUp(FOES, ...more, fighter('ada', 'party', { tactics }));
const at = (target: Extract<rules.Tactic, { kind: 'attack' }>['target']): rules.Tactic[] => [
  { kind: 'attack', target },
];

describe('X12: a target', () => {
  it.each([
    [[], 'b'],
    [at('weakest'), 'b'],
    [at('strongest'), 'a'],
    [at({ id: 'd' }), 'd'],
    [at('shrine'), 's'],
    [at({ id: 's' }), 's'],
    [at({ id: 'yet to come' }), 'b'],
  ])('of %j is %s', (tactics, target) => {
    expect(choices(facing(tactics, lair(['blight'])).play(act('ada')))).toEqual([`ada: ${target}`]);
  });

  it('is picked at random by one die with a side for each foe', () => {
    const table = facing(at('random')).play(act('ada'), 3);
    expect([table.requests, choices(table)]).toMatchObject([
      [{ sides: 4, purpose: 'target', who: 'ada' }],
      ['ada: c'],
    ]);
    expect(table.told[0]).toBe('ada attacks c, picked at random, with Club.');
  });

  it.each<Partial<rules.Move<'update-creature'>>>([
    { health: 0 },
    { health: 0, zeroHealth: 'down' },
    { away: true },
    { clear: ['side'] },
    { side: ' PAR TY' },
  ])('is never one with %j', (change) => {
    for (const tactics of [[], at({ id: 'b' })])
      expect(choices(facing(tactics).all(update('b', change), act('ada')))).toEqual(['ada: c']);
  });

  it('is a shrine of another side once no foe is left, and then nobody', () => {
    const table = setUp(
      lair(['blight'], { id: 'own', side: 'Party' }),
      lair(['blight'], { id: 'far', away: true }),
      lair(['blight']),
      fighter('ada', 'party', { attacks: [sure(900)] }),
    );
    expect([choices(table.play(act('ada'))), choices(table.play(act('ada')))]).toEqual([
      ['ada: s'],
      ['ada: nothing'],
    ]);
  });

  it('whose health the host keeps comes last', () => {
    for (const aim of ['weakest', 'strongest'] as const) {
      const table = setUp(
        fighter('x', 'foes', { health: undefined }),
        fighter('y', 'foes'),
        fighter('ada', 'party', { tactics: at(aim) }),
      );
      expect(choices(table.play(act('ada')))).toEqual(['ada: y']);
    }
  });
});

describe('X12: a tactic', () => {
  it.each<[rules.TacticFact, boolean]>([
    [{ healthAtMost: 10 }, true],
    [{ healthAtMost: 9 }, false],
    [{ creature: 'b', healthAtMost: 3 }, true],
    [{ creature: 'b', is: 'dead' }, false],
    [{ side: 'FOES', aliveAtLeast: 4 }, true],
    [{ side: 'foes', aliveAtLeast: 5 }, false],
    [{ side: 'foes', aliveAtMost: 4 }, true],
    [{ side: 'foes', aliveAtMost: 3 }, false],
    [{ side: 'foes', fightingAtMost: 3 }, true],
    [{ side: 'foes', fightingAtMost: 2 }, false],
    [{ creature: 'd', condition: 'Away' }, true],
    [{ shrine: 's', is: 'active' }, true],
    [{ shrine: 's', is: 'inactive' }, false],
    [{ creature: 's#1', is: 'dead' }, false],
    [{ exhaustionAtLeast: 1 }, false],
    [{ side: 'foes2', aliveAtLeast: 1 }, false],
    [{ condition: 'prone' }, false],
    [{ resurrectionsAtLeast: 1 }, false],
    [{ soulIs: 'alive' }, true],
    [{ curse: 'wolf' }, false],
  ])('with %j applies: %s', (fact, applies) => {
    const table = facing(
      [{ if: [fact, { is: 'alive' }], kind: 'wait' }],
      lair(['blight']),
      update('d', { away: true }),
    ).play(act('ada'));
    expect(table.event('tactic-chosen')).toMatchObject(
      applies ? { tactic: 0, choice: { kind: 'wait' } } : { tactic: null, choice: { target: 'b' } },
    );
  });

  it.each<[rules.TacticFact, boolean]>([
    [{ stunAtMost: 4 }, true],
    [{ stunAtMost: 3 }, false],

    [{ exhaustionAtLeast: 2 }, true],
    [{ exhaustionAtLeast: 3 }, false],
    [{ resurrectionsAtLeast: 2 }, true],
    [{ resurrectionsAtLeast: 3 }, false],
    [{ curse: 'wolf' }, true],
    [{ curse: 'wolf', slotsAtLeast: 1 }, true],
    [{ curse: 'wolf', slotsAtLeast: 2 }, false],
    [{ creature: 'b', soulIs: 'alive' }, false],
    [{ creature: 'b', is: 'risen' }, true],
    [{ creature: 'b', is: 'dead' }, true],
    [{ creature: 'b', is: 'alive' }, false],
    [{ creature: 'c', is: 'risen' }, false],
    [{ creature: 'c', is: 'dead' }, true],
    [{ shrine: 'gone', is: 'inactive' }, false],
  ])('of a worn and cursed creature among the risen, with %j, applies: %s', (fact, applies) => {
    const table = facing(
      [],
      lair(['unlife'], { brings: { health: 5, hitDC: 9 } }),
      lair(['blight'], { id: 'gone' }),
    )
      .all(enter('b'), enter('c'))
      .play(die('b'), 1)
      .play(die('c'), 1)
      .all(
        wait({ minutes: 1 }),
        die('c'),
        {
          kind: 'make-adventurer',
          creature: 'ada',
          guides: [{ kind: 'curse', curse: wolf, dots: 1 }],
        },
        {
          kind: 'import-soul',
          state: rules.createSoul({ id: 'ada', previousResurrections: 2 }).soul,
        },
        update('ada', { status: 'alive', health: 10 }),
        update('ada', { stun: 4, exhaustion: 2, tactics: [{ if: [fact], kind: 'wait' }] }),
        { kind: 'remove-shrine', shrine: 'gone' },
        act('ada'),
      );
    expect(choices(table)).toEqual([applies ? 'ada: wait' : 'ada: b']);
  });

  it('is followed by nobody who is at work, and one with no side or no attack does nothing', () => {
    const work = {
      kind: 'begin-task',
      by: 'ada',
      task: { kind: 'activate-shrine', shrine: 's' },
      takes: { minutes: 5 },
    } as const;
    const tables = [
      facing([], lair(['blight'])[0] ?? []).play(work),
      facing([]).play(update('ada', { clear: ['side'] })),
      facing([]).play(update('ada', { attacks: [] })),
    ];
    expect(tables.map((table) => choices(table.play(act('ada'))))).toEqual([
      [],
      [],
      ['ada: nothing'],
    ]);
  });

  it('that flees Draws nothing, and one that names its target says so', () => {
    const adventurer = {
      kind: 'make-adventurer',
      creature: 'ada',
      guides: [{ ...glory, dots: 3 }],
    } as const;
    const { events } = facing([{ kind: 'wait' }]).all(adventurer, act('ada'));
    expect(events.map(({ kind }) => kind)).toEqual(['tactic-chosen']);
    expect(
      facing(at({ id: 'd' }))
        .play(act('ada'))
        .event('tactic-chosen'),
    ).toMatchObject({ choice: { aim: 'named' } });
  });

  it('that picks at random rolls between two foes, and not for one', () => {
    const duel = (...foes: rules.Move[]) =>
      setUp(foes, fighter('ada', 'party', { tactics: at('random') }));
    expect(choices(duel(...FOES.slice(0, 1)).play(act('ada')))).toEqual(['ada: a']);
    expect(choices(duel(...FOES.slice(0, 2)).play(act('ada'), 2))).toEqual(['ada: b']);
  });

  it('that attacks is skipped by one who is feared, who may still flee', () => {
    const table = facing([...at('strongest'), { kind: 'flee' }], lair(['fear'])).play(enter('ada'));
    expect(choices(table.play(act('ada'), 12))).toEqual(['ada: a']);
    expect(choices(table.play(wait({ turns: 1 })).play(act('ada'), 11))).toEqual(['ada: flee']);
    expect(table.sheet('ada')).toMatchObject({ away: true, conditions: ['away'], areas: [] });
  });

  it('that Draws is played while the dots last', () => {
    const table = facing([{ if: [{ healthAtMost: 5 }], kind: 'draw', from: 0, dots: 2 }]).all(
      { kind: 'make-adventurer', creature: 'ada', guides: [{ ...glory, dots: 3 }] },
      harm('ada', 8),
    );
    expect([choices(table.play(act('ada'))), table.creature('ada').health]).toEqual([
      ['ada: draw', 'ada: b'],
      4,
    ]);
    expect(choices(table.play(act('ada')))).toEqual(['ada: b']);
  });

  it('whose spell cannot be paid for gives way to the next', () => {
    const table = facing([]).all(
      { kind: 'set-house-rules', casting: { payLastPoint: false } },
      update('ada', {
        health: 2,
        attacks: [sure(1), sure(2, { name: 'Zap', kind: 'spell' })],
        tactics: [{ kind: 'attack', target: 'strongest', with: 'zap' }],
      }),
    );
    expect([choices(table.play(act('ada'))), choices(table.play(act('ada')))]).toEqual([
      ['ada: a'],
      ['ada: b'],
    ]);
  });

  it.each<[object, string, string]>([
    [{ kind: 'attack', target: 'weakest', with: 'Clubb' }, '.with', 'Club'],
    [{ kind: 'attack', target: { id: 'B' } }, '', 'did you mean "b"'],
    [{ kind: 'attack', target: { id: 'ada' } }, '', 'itself'],
    [{ kind: 'draw', from: 3, dots: 1 }, '', 'slot'],
    [{ kind: 'draw', from: 0, dots: 4 }, '', 'dots'],
    ...(
      [
        [{ creature: 'nobody', is: 'dead' }, 'no creature'],
        [{ shrine: 't', is: 'active' }, 'no shrine'],
        [{ stunAtMost: 2 }, 'no stun'],
        [{ condition: 'faered' }, 'feared'],
        [{ condition: 'Frightened' }, 'feared'],
        [{ side: 'foez', aliveAtLeast: 1 }, 'foes'],
        [{ side: 'party', aliveAtMost: 0 }, 'never hold'],
        [{ is: 'dead' }, 'never hold'],
        [{ healthAtMost: 0 }, 'never hold'],
        [{ curse: 'Wolf blood' }, '"wolf"'],
        [{ curse: 'wolf', slotsAtLeast: 4 }, 'slots'],
        [{ healthAtmost: 4 }, 'healthAtMost'],
      ] as const
    ).map(([fact, words]): [object, string, string] => [
      { kind: 'flee', if: [fact] },
      '.if[0]',
      words,
    ]),
  ])('%j is refused when it is set', (tactic, path, words) => {
    facing([], { kind: 'set-land', curse: wolf }).rejects(
      { ...update('ada', {}), tactics: [tactic] },
      `move.tactics[0]${path}`,
      words,
    );
  });

  it('keeps the attack that it names from being taken away', () => {
    facing([{ kind: 'attack', target: 'weakest', with: 'Club' }]).rejects(
      update('ada', { attacks: [SWORD] }),
      'move.tactics[0].with',
    );
  });
});

describe('X13: a round', () => {
  const scene = () =>
    setUp(
      fighter('ada', 'party', { attacks: [sure(3)] }),
      fighter('bo', 'party'),
      FOES.slice(0, 2),
    );

  it('plays those who have had no turn, in order, and not those who fall first', () => {
    const table = scene().all(turn('bo'), ROUND);
    expect(choices(table)).toEqual(['ada: b', 'a: ada']);
    expect(table.campaign).toMatchObject({ round: 2, seconds: 6 });
    expect(choices(table.play(ROUND))).toEqual(['ada: a', 'bo: a', 'a: ada']);
  });

  it('begins anew with any wait, and counts from 1 again', () => {
    const table = scene().all(ROUND, turn('bo'), wait({ seconds: 1 }));
    expect([table.campaign.round, table.sheet('bo').hadTurn]).toEqual([1, false]);
  });

  it('is refused whole, before any roll, for a figure that anyone could need', () => {
    const table = scene().all(
      update('bo', { attacks: [SWORD] }),
      update('a', { clear: ['hitDC'] }),
    );
    table.refuses(ROUND, 'figure-needed', { id: 'a', field: 'hitDC' });
    table.all(update('a', { hitDC: 1, checks: [], side: 'rats' }), ...lair(['fear']), enter('a'));
    table.refuses(ROUND, 'check-needed', { creature: 'a', test: 'courage' });
    table.all(update('a', { checks: [{ check: { roll: 'd20' } }] }), {
      kind: 'update-shrine',
      shrine: 's',
      clear: ['dc'],
    });
    table.refuses(ROUND, 'figure-needed', { id: 's', field: 'dc' });
  });

  it('gives one who is down a turn, and lets them act if it heals them', () => {
    const table = setUp(
      fighter('ada', 'party', { zeroHealth: 'down' }),
      lair(['healing'], { creator: { id: 'ada', training: 9 }, side: 'party' }),
      enter('ada'),
      harm('ada', 10),
      FOES.slice(1, 2),
    );
    expect(choices(table.play(ROUND, 2))).toEqual(['ada: b', 'b: ada']);
  });

  it('waits for dice in its middle, and ends as it would have without waiting', () => {
    const { campaign } = scene().all(
      update('ada', { attacks: [SWORD] }),
      update('a', { attacks: [SWORD] }),
    );
    const play = (dice: rules.Dice) => rules.playMove(campaign, ROUND, dice);
    const faces = [[20], [2], [1]];
    const answers: rules.RollAnswer[] = [];
    const asked = faces.map((given) => {
      const paused = rules.withAnswers(play, answers);
      if (paused.kind !== 'needs-roll') return expect.unreachable();
      answers.push({ key: paused.key, faces: given });
      return `${paused.request.who} ${paused.request.purpose}`;
    });
    expect(asked).toEqual(['ada to-hit', 'ada damage', 'a to-hit']);
    expect(rules.withAnswers(play, answers)).toMatchObject({
      result: play(rules.scriptedDice(faces.flat())),
    });
  });

  it('is refused past its limits', () => {
    const table = scene();
    const [ada] = table.campaign.creatures as [rules.Creature];
    const crowd = (length: number, more: object = {}) =>
      Array.from({ length }, (_, id) => ({ ...ada, id: `${length}.${id}`, ...more }));
    table.campaign = { ...table.campaign, creatures: crowd(2001) };
    table.rejects(ROUND, 'move', '2000 creatures in a round');
    const tactics = Array(20).fill({
      if: Array(10).fill({ side: 'x', aliveAtLeast: 0 }),
      kind: 'attack',
      target: 'random',
    });
    table.campaign = { ...table.campaign, creatures: crowd(500, { tactics }) };
    table.rejects(ROUND, 'move', 'looks');
  });
});

describe('X14: away', () => {
  const hidden = () =>
    setUp(
      fighter('ada', 'party'),
      fighter('orc', 'foes', { away: true }),
      fighter('imp', 'foes'),
      lair(['blight'], { away: true }),
      enter('orc'),
    );
  const away = (table: ReturnType<typeof hidden>) => [
    table.sheet('orc').away,
    rules.shrineSheetOf(table.campaign, { shrine: 's' }).away,
  ];

  it('follows no tactics, and is picked by nobody', () => {
    expect(choices(hidden().all(harm('imp', 10), ROUND))).toEqual(['ada: nothing']);
  });

  it.each<rules.Move>([
    attack('orc', 'ada'),
    harm('ada', 1, { by: 'orc' }),
    {
      kind: 'cast-spell',
      by: 'orc',
      spell: { name: 'Glow', range: 'self' },
      targets: [{ kind: 'self' }],
    },
  ])('ends for the creature alone with $kind', (move) =>
    expect(away(hidden().play(move))).toEqual([false, true]),
  );

  it('ends for a shrine and all who are there when a foe enters, and not for a friend', () => {
    const table = hidden();
    expect(away(table.play(enter('imp')))).toEqual([true, true]);
    expect(away(table.play(enter('ada')))).toEqual([false, false]);
  });

  it('ends for a shrine when a foe who waited in its area attacks', () => {
    const table = hidden().all(update('ada', { away: true }), enter('ada'));
    expect([away(table), away(table.play(attack('ada', 'imp')))]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  it('ends for one who fled on entering the area of a shrine that is in the fight', () => {
    const flee = { kind: 'flee', creature: 'ada' } as const;
    const table = hidden().all(enter('ada'), flee);
    table.refuses(flee, 'out-of-reach');
    expect(table.play(enter('ada')).sheet('ada').away).toBe(false);
  });
});

it('X19: Frenzy is told, and changes no tactic', () => {
  const table = facing([], lair(['berserkers-soul']))
    .play(enter('ada'))
    .play(act('ada'), 1);
  expect([table.sheet('ada').conditions, choices(table)]).toEqual([['frenzy'], ['ada: b']]);
});

it('removing something takes out the tactics that name it', () => {
  const wait = { kind: 'wait', if: [{ healthAtMost: 3 }] } as const;
  const tactics = [
    { kind: 'attack', target: { id: 'orc' } },
    { kind: 'flee', if: [{ creature: 'orc', is: 'alive' }] },
    wait,
  ] as const;
  const table = skirmish().all(
    build(['vermin-spawn'], { brings: { health: 3, tactics: tactics.slice(0, 1) } }),
    {
      kind: 'update-creature',
      creature: 'ada',
      tactics: [...tactics, { kind: 'attack', target: { id: 's#4' } }],
    },
    { kind: 'remove-creature', creature: 'orc' },
  );
  expect(table.campaign.shrineSheets[0]?.brings).toEqual([{ health: 3 }]);
  expect(table.all({ kind: 'remove-shrine', shrine: 's' }).creature('ada').tactics).toEqual([wait]);
});
