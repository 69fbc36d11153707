import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { ForecastOptions, ForecastPlan } from '../../src';
import { TooLarge } from '../../src/forecast/memo/meter';
import { Pace } from '../../src/forecast/sampling/pace';
import { Sampler } from '../../src/forecast/sampling/sampler';
import { assertPlainJson } from '../laws/laws';
import { times } from '../support/expect';
import { campaignOf, duel, gauntlet, raid, RAIDERS, type Fight } from '../support/fights';
import { fightOf, remembering } from '../support/steps';
import { add, harm, Table } from '../support/table';

const run = ({ setUp, plan }: Fight, options?: ForecastOptions, more?: Partial<ForecastPlan>) =>
  rules.unwrap(rules.forecast(campaignOf(rules, setUp), { ...plan, ...more }, options));

describe('a sampled forecast', () => {
  it('is what the raid gets, within 0.01 and the same every time', () => {
    const result = run(raid());
    assertPlainJson(result);
    expect(result.kind).toBe('sampled');
    expect(result.answers.map(({ length }) => length)).toEqual([20, 20]);
    for (const { margin, fraction } of result.answers.flat())
      expect([margin > 0, margin <= 0.01, fraction]).toEqual([true, true, null]);
    expect(run(raid(), { method: 'sampled' })).toEqual(result);
  });

  it('of the raid agrees with playing it move by move', () => {
    const { setUp, plan } = raid(4);
    const start = campaignOf(rules, setUp);
    const moves = times(4, () => plan.round).flat();
    const { outcomes } = rules.simulate(
      (dice) =>
        moves
          .reduce((campaign, move) => {
            const result = rules.playMove(campaign, move, dice);
            return result.kind === 'played' ? result.campaign : campaign;
          }, start)
          .creatures.some(({ health }) => (health ?? 0) <= 100),
      { margin: 0.04 },
    );
    const played = outcomes.find(({ value }) => value)?.probability ?? 0;
    const questions = [{ any: RAIDERS.map((creature) => ({ creature, healthAtMost: 100 })) }];
    const { answers } = run(raid(4), { method: 'sampled' }, { questions });
    expect(Math.abs(played - 0.5)).toBeLessThan(0.45);
    expect(Math.abs(played - (answers[0]?.[3]?.probability ?? 0))).toBeLessThan(0.05);
  });

  it('follows its seed and its margin', () => {
    const sampled = (options: ForecastOptions) =>
      run(duel(10), { method: 'sampled', margin: 0.05, ...options }).answers[0] ?? [];
    expect(sampled({ seed: 'a' })).toEqual(sampled({ seed: 'a' }));
    expect(sampled({ seed: 'a' })).not.toEqual(sampled({ seed: 'b' }));
    const widest = Math.max(...sampled({}).map(({ margin }) => margin));
    expect([widest > 0.04, widest <= 0.05]).toEqual([true, true]);
  });

  it('has margins that hold the exact answer 95 times in 100, at every size of chance', () => {
    const more = { healthOf: ['ada'] };
    const truth = run(gauntlet(), { method: 'exact' }, more);
    const runs = times(200, (seed) =>
      run(gauntlet(), { method: 'sampled', seed, margin: 0.05 }, more),
    );
    const share = (covers: (result: typeof truth) => boolean) =>
      runs.filter(covers).length / runs.length;
    const covered = times(10, (round) => [
      share(({ answers }) => {
        const [{ probability, margin }, right] = [
          answers[0]?.[round] ?? expect.unreachable(),
          truth.answers[0]?.[round]?.probability ?? NaN,
        ];
        return Math.abs(probability - right) <= margin;
      }),
      share(({ health }) => {
        const [{ mean, margin }, right] = [
          health[0]?.[round] ?? expect.unreachable(),
          truth.health[0]?.[round]?.mean ?? NaN,
        ];
        return Math.abs(mean - right) <= margin;
      }),
    ]);
    // 200 runs measure a share of 0.95 to within 0.05, and all rounds together more closely.
    expect(Math.min(...covered.flat())).toBeGreaterThan(0.9);
    expect(covered.flat().reduce((sum, each) => sum + each) / 20).toBeGreaterThan(0.94);
    expect(Math.max(...covered.map(([, health = 1]) => health))).toBeLessThan(1);
    expect(runs[0]?.health[0]?.[4]?.spread).toBeCloseTo(truth.health[0]?.[4]?.spread ?? NaN, -0.3);
  });

  it('claims no certainty for what it never saw', () => {
    const { campaign } = new Table().play(add('ada', { health: 1000 }));
    const questions = [
      { all: [{ creature: 'ada', is: 'dead' }] },
      { all: [{ creature: 'ada', is: 'alive' }] },
    ] as const;
    const { answers } = rules.unwrap(
      rules.forecast(
        campaign,
        { round: [harm('ada', '3d334')], rounds: 1, questions },
        { method: 'sampled' },
      ),
    );
    // It first looks after 601 samples. With no hit, Wilson's interval ends at 1.96² / (601 + 1.96²).
    const margin = expect.closeTo(3.8416 / 604.8416, 12);
    expect(answers).toEqual([0, 1].map((probability) => [{ probability, margin, fraction: null }]));
  });
});

describe('sampling that keeps meeting new cases', () => {
  /** Asks for 9,604 samples, the nth of which costs `cost(n)`, and says how many were begun. */
  function paced(cost: (sample: number) => number) {
    const { memory } = remembering();
    const sampler = new Sampler(memory, fightOf([], 1), '');
    let begun = 0;
    sampler.sample = () => {
      memory.meter.spend(cost(++begun));
      sampler.samples++;
    };
    try {
      new Pace(memory, 9604, undefined).fill(sampler, 9604);
      return { begun, refused: false };
    } catch (error) {
      return { begun, refused: error instanceof TooLarge };
    }
  }

  it('is refused early if they do not grow rarer', () => {
    expect(paced(() => 3.2e6)).toEqual({ begun: 5, refused: true });
    for (const cost of [2e7, 1e9]) expect(paced(() => cost)).toEqual({ begun: 1, refused: true });
  });

  it('goes on if they do, however dear the first were', () => {
    expect(paced((n) => (n <= 3 ? 3e6 : 20_000))).toEqual({ begun: 9604, refused: false });
  });

  it('is seen through once it has passed, so that no refusal comes late', () => {
    expect(paced((n) => (n <= 500 ? 1e5 : 1e7))).toEqual({ begun: 9604, refused: false });
  });
});

it('a sampled forecast of what is certain finds it, for all, for any and for health', () => {
  const { campaign } = new Table().all(add('ada', { health: 2 }), add('bo', { health: 1 }));
  const facts = ['ada', 'bo'].map((creature) => ({ creature, is: 'dead' }) as const);
  const plan = {
    round: [harm('ada', 1), harm('bo', 1)],
    rounds: 2,
    questions: [{ all: facts }, { any: facts }],
    healthOf: ['ada'],
  };
  expect(rules.forecast(campaign, plan, { method: 'sampled', margin: 0.2 })).toMatchObject({
    answers: [
      [0, 1],
      [1, 1],
    ].map((chances) => chances.map((probability) => ({ probability }))),
    health: [[1, 0].map((mean) => ({ mean, spread: 0, margin: 0 }))],
  });
});

it('a sampled forecast draws each outcome as often as its odds say', () => {
  const { campaign } = new Table().play(add('ada'));
  const questions = [18, 17, 16, 15, 14].map((healthAtMost) => ({
    all: [{ creature: 'ada', healthAtMost }],
  }));
  const plan = { round: [harm('ada', '2d3')], rounds: 1, questions, healthOf: ['ada'] };
  const near = (value: number) => expect.closeTo(value, 1.5);
  const spread = Math.sqrt(4 / 3);
  expect(rules.forecast(campaign, plan, { method: 'sampled' })).toMatchObject({
    answers: [9, 8, 6, 3, 1].map((ninths) => [{ probability: near(ninths / 9) }]),
    health: [
      [
        {
          mean: expect.closeTo(16, 1),
          spread: near(spread),
          margin: expect.closeTo((1.96 * spread) / 98, 3),
        },
      ],
    ],
  });
});
