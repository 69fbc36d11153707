import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { ForecastOptions, ForecastPlan } from '../../src';
import { assertPlainJson } from '../laws/laws';
import { times } from '../support/expect';
import { campaignOf, duel, gauntlet, raid, RAIDERS, type Fight } from '../support/fights';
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
    // 9,604 samples with no hit: Wilson's interval ends at 1.96² / (9604 + 1.96²).
    const margin = expect.closeTo(3.8416 / 9607.8416, 12);
    expect(answers).toEqual([0, 1].map((probability) => [{ probability, margin, fraction: null }]));
  });
});
