import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Campaign, Fact, ForecastPlan, Move } from '../../src';
import { assertPlainJson, deepFreeze } from '../laws/laws';
import { rot } from '../support/curses';
import { times } from '../support/expect';
import { campaignOf, duel, gauntlet, RAIDERS, type Fight } from '../support/fights';
import { slowly } from '../support/slow-forecast';
import { activate, add, build, enter, harm, strike, Table, turn, wait } from '../support/table';

function exact(campaign: Campaign, plan: ForecastPlan) {
  return rules.unwrap(rules.forecast(deepFreeze(campaign), deepFreeze(plan), { method: 'exact' }));
}

const lastOf = ({ setUp, plan }: Fight) => {
  const result = rules.unwrap(rules.forecast(campaignOf(rules, setUp), plan));
  return { kind: result.kind, ...(result.answers[0]?.at(-1) ?? expect.unreachable()) };
};

const fractions = ({ campaign }: Table, round: Move[], rounds: number, ...facts: Fact[]) =>
  exact(campaign, { round, rounds, questions: facts.map((fact) => ({ all: [fact] })) }).answers.map(
    (answers) => answers.map(({ fraction }) => fraction).join(' '),
  );

describe('the fights of the guide', () => {
  // Both figures were worked out with icepool 2.2.2.
  it.each([
    ['gauntlet', gauntlet(), 0.570605934276919],
    ['duel', duel(), 0.506051383224236],
  ])('the %s is exact with no method given', (_, fight, probability) => {
    expect(lastOf(fight)).toMatchObject({
      kind: 'exact',
      margin: 0,
      probability: expect.closeTo(probability, 14),
    });
  });

  it('four who run the gauntlet apart all die with the fourth power of the chance', () => {
    const one = lastOf(gauntlet()).fraction ?? '';
    expect(lastOf(gauntlet(RAIDERS)).fraction).toBe(
      one.replace(/\d+/g, (part) => `${BigInt(part) ** 4n}`),
    );
  });
});

describe('a fact', () => {
  const ada = { creature: 'ada' };
  const pair = () => new Table().all(add('ada', { health: 6, stun: 4 }), add('bo', { health: 2 }));

  it('may be of status, health or stun, in lowest terms', () => {
    expect(
      fractions(
        pair(),
        [harm('ada', '1d6')],
        2,
        { ...ada, is: 'dead' },
        { ...ada, healthAtMost: 3 },
        { ...ada, is: 'down' },
        { ...ada, healthAtMost: 6 },
      ),
    ).toEqual(['1/6 13/18', '2/3 35/36', '0/1 0/1', '1/1 1/1']);
    expect(
      fractions(pair(), [harm('ada', '1d4', { type: 'impact' })], 1, { ...ada, stunAtMost: 2 }),
    ).toEqual(['3/4']);
  });

  it('may be of a shrine', () => {
    const table = pair().all(build(['fear']), activate(), strike(97));
    expect(
      fractions(
        table,
        [strike('1d3')],
        1,
        { shrine: 's', is: 'inactive' },
        { shrine: 's', is: 'active' },
      ),
    ).toEqual(['1/3', '2/3']);
  });

  it('may be of a condition or of exhaustion', () => {
    const table = pair().all(build(['fear']), activate(), enter('bo'));
    expect(fractions(table, [turn('bo')], 2, { creature: 'bo', condition: 'Feared' })).toEqual([
      '11/20 11/20',
    ]);
    const tired = pair().play({ kind: 'die', ...ada });
    const ritual: Move = { kind: 'resurrect', ...ada, performer: { id: 'bo' } };
    // The DC is 10, and 11 after a failure: 11/20 + 9/20 × 1/2.
    expect(
      fractions(
        tired,
        [ritual],
        2,
        { ...ada, exhaustionAtLeast: 1 },
        { ...ada, resurrectionsAtLeast: 1 },
        { creature: 'bo', resurrectionsAtLeast: 1 },
      ),
    ).toEqual(['11/20 31/40', '11/20 31/40', '0/1 0/1']);
  });

  it("may be of a Curse's hold", () => {
    const table = pair().play({ kind: 'make-adventurer', ...ada, burden: 4, guides: [] });
    const exposure = { curse: rot, source: 'land', spreadTo: [0, 1, 2] } as const;
    const { adventurer } = table.creature('ada');
    const marked = rules.odds(
      (dice) =>
        rules.unwrap(rules.stirCurse(adventurer ?? expect.unreachable(), exposure, dice)).adventurer
          .curses.length > 0,
    );
    expect(
      fractions(
        table,
        [{ kind: 'stir-curse', ...ada, ...exposure }],
        1,
        { ...ada, curse: 'rot' },
        { ...ada, curse: 'rot', slotsAtLeast: 2 },
      ),
    ).toEqual([rules.chanceOf(marked, (held) => held).fraction, '0/1']);
  });

  it('may be of the soul, which stays away when its corpse rises', () => {
    const table = pair().all(build(['unlife']), activate(), enter('bo'));
    const bo = { creature: 'bo' };
    expect(
      fractions(
        table,
        [harm('bo', 1), wait({ turns: 3 })],
        2,
        { ...bo, is: 'dead' },
        { ...bo, is: 'alive' },
        { ...bo, is: 'risen' },
        { ...bo, soulIs: 'dead' },
        { ...bo, soulIs: 'alive' },
        { ...bo, soulIs: 'gone' },
      ),
    ).toEqual(['0/1 1/1', '1/1 0/1', '0/1 1/2', '0/1 1/1', '1/1 0/1', '0/1 0/1']);
  });

  it('is joined to others by all or any', () => {
    const facts: Fact[] = [
      { ...ada, is: 'dead' },
      { creature: 'bo', is: 'dead' },
    ];
    const round = [harm('ada', '1d6'), harm('bo', '1d4')];
    const { answers } = exact(pair().campaign, {
      round,
      rounds: 1,
      questions: [{ all: facts }, { any: facts }],
    });
    expect(answers).toEqual([
      [{ probability: 0.125, margin: 0, fraction: '1/8' }],
      [{ probability: 19 / 24, margin: 0, fraction: '19/24' }],
    ]);
  });

  it('is false of a creature that is not there yet', () => {
    const round = [harm('late', 1), add('late', { health: 1 })];
    expect(fractions(pair(), round, 2, { creature: 'late', is: 'dead' })).toEqual(['0/1 1/1']);
  });
});

it('a health that is certain has no spread, however many ways lead to it', () => {
  const { campaign } = new Table().all(add('ada', { health: 7 }), add('bo'));
  const round = [
    harm('bo', '3d7', { by: 'ada' }),
    harm('ada', 0, { by: 'bo' }),
    { kind: 'heal', creature: 'ada', amount: '1d3' } as const,
  ];
  expect(exact(campaign, { round, rounds: 1, healthOf: ['ada'] }).health).toEqual([
    [{ mean: 7, spread: 0, margin: 0 }],
  ]);
});

it("a creature's health has a mean and a spread by round", () => {
  const { campaign } = new Table().all(add('ada'), add('bo', { health: 7 }));
  const result = exact(campaign, {
    round: [harm('ada', '1d6')],
    rounds: 2,
    healthOf: ['bo', 'ada'],
  });
  assertPlainJson(result);
  expect(result.health).toEqual([
    times(2, () => ({ mean: 7, spread: 0, margin: 0 })),
    [1, 2].map((n) => ({
      mean: expect.closeTo(20 - 3.5 * n, 12),
      spread: expect.closeTo(Math.sqrt((35 / 12) * n), 12),
      margin: 0,
    })),
  ]);
});

describe('a fight that is easy to count wrongly', () => {
  const COIN = { roll: '1d2', dc: 2 };
  const atMost = (creature: string, healthAtMost: number): Fact => ({ creature, healthAtMost });
  const trio = () =>
    new Table().all(
      ...['ada', 'bo', 'cy'].map((id) => add(id, { health: 3, checks: [{ check: COIN }] })),
    );

  it('has rolls of unlike dice due at once', () => {
    // The first blow may bring the shrine down, and with it Ada's advantage.
    const table = trio().all(build(['universal-precision']), activate(), enter('ada'), strike(98));
    const blow = harm('bo', 1, { by: 'ada', toHit: { roll: '1d3', dc: 3 } });
    // 1/2 × 1/3 + 1/2 × 5/9.
    expect(fractions(table, [strike('1d2'), blow], 1, atMost('bo', 2))).toEqual(['4/9']);
  });

  it('has a link between its parts that shows once in a thousand rolls', () => {
    const round = [
      harm('bo', 3, { toHit: { roll: '1d1000', dc: 1000 } }),
      harm('cy', '1d2', { by: 'bo' }),
    ];
    const facts = [atMost('bo', 0), atMost('cy', 2)];
    const { answers } = exact(trio().campaign, {
      round,
      rounds: 1,
      questions: [{ all: facts }, { any: facts }],
    });
    // Either Bo dies before striking, or Cy is struck.
    expect(answers.flat().map(({ fraction }) => fraction)).toEqual(['0/1', '1/1']);
  });

  it('has a rare death, which moves its question between groups of like sizes', () => {
    const table = new Table().play(add('ada', { health: 1000 }));
    for (const heals of [0, 1, 2, 3]) {
      const round = [
        ...times(heals, (): Move => ({ kind: 'heal', creature: 'ada', amount: 1 })),
        harm('ada', '1d1000'),
      ];
      expect(fractions(table, round, 1, { creature: 'ada', is: 'dead' })).toEqual(['1/1000']);
    }
  });

  it.each<[string, () => Table, Move[]]>([
    [
      'rolls other dice in some states than in others',
      () =>
        trio().all(build(['universal-precision']), activate(), enter('ada'), {
          kind: 'update-shrine',
          shrine: 's',
          damage: 98,
        }),
      [strike('1d3'), harm('bo', '1d2', { by: 'ada', toHit: { roll: '1d3', dc: 3 } })],
    ],
    [
      'has a second roll that only some states make',
      trio,
      [
        harm('bo', '1d3', { toHit: COIN }),
        harm('cy', '1d2', { by: 'bo', toHit: { ...COIN, advantage: -2 } }),
      ],
    ],
    [
      'takes the best of rolls',
      () => trio().all(build(['damage-amplification']), activate(), enter('ada')),
      [harm('bo', '1d3-1', { by: 'ada' })],
    ],
    [
      'has tests that cannot fail or cannot be passed',
      trio,
      [1, 3].map((dc) => harm(dc > 1 ? 'bo' : 'cy', '1d2', { toHit: { ...COIN, dc } })),
    ],
    [
      'removes a creature and adds it again',
      trio,
      [
        harm('cy', '1d2'),
        harm('bo', 1, { by: 'cy', toHit: COIN }),
        { kind: 'remove-creature', creature: 'cy' },
        add('cy', { health: 2 }),
      ],
    ],
    [
      'heals back to how it began',
      trio,
      [harm('bo', '1d2'), { kind: 'heal', creature: 'bo', amount: '1d2' }, harm('cy', '1d2')],
    ],
  ])('%s', (_, table, round) => {
    const facts = ['bo', 'cy'].flatMap((id) => [0, 1, 2].map((most) => atMost(id, most)));
    const both = [atMost('bo', 1), atMost('cy', 1)];
    const plan = {
      round,
      rounds: 2,
      questions: [...facts.map((fact) => ({ all: [fact] })), { all: both }, { any: both }],
    };
    const { campaign } = table();
    const right = slowly(campaign, plan);
    expect(exact(campaign, plan).answers.map((answers) => answers.at(-1)?.fraction)).toEqual(right);
    expect(right.some((fraction) => !fraction.endsWith('/1'))).toBe(true);
  });
});
