/** Scenes that play themselves. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Fact, ForecastOptions, ForecastPlan, ForecastProgress, Move } from '../../src';
import { Memory } from '../../src/forecast/memo/memory';
import { Sampler } from '../../src/forecast/sampling/sampler';
import { settingOf, stage } from '../../src/forecast/plan/staging';
import { bareSkirmish } from '../bench/bare-scenes';
import { expectRefusal } from '../support/expect';
import {
  battle,
  campaignOf,
  crypt,
  fighter,
  guardsShrine,
  skirmish,
  type Fight,
} from '../support/fights';
import { enter } from '../support/table';

const ask = ({ setUp, plan }: Fight, options?: ForecastOptions, more?: Partial<ForecastPlan>) =>
  rules.forecast(campaignOf(rules, setUp), { ...plan, ...more }, options);
const last = (...plan: Parameters<typeof ask>) =>
  rules.unwrap(ask(...plan)).answers.map((answers) => answers.at(-1));

describe('the skirmish is exact', () => {
  it('with the usual tactics', () => {
    const fraction = '25887856272674233/30720000000000000';
    expect(last(skirmish())).toMatchObject([{ fraction }]);
    expect(bareSkirmish(4, false)).toBe(fraction);
  });

  it('with random targets', () => {
    expect(last(skirmish([{ kind: 'attack', target: 'random' }]))).toMatchObject([
      { fraction: bareSkirmish(4, true) },
    ]);
  });
});

it('the crypt is sampled', () => {
  const [cleared, mourned] = last(crypt(), { margin: 0.02 });
  expect(Math.abs((cleared?.probability ?? NaN) - 0.856)).toBeLessThan(0.02);
  expect(Math.abs((mourned?.probability ?? NaN) - 0.137)).toBeLessThan(0.02);
});

it('six against twenty, among shrines that spawn and raise, is answered', () => {
  expect(last(battle(60), { margin: 0.2 })).toMatchObject([{ probability: 0 }, { probability: 1 }]);
});

it('a forecast in mid-round gives no second turn to one who has had theirs', () => {
  const { setUp } = skirmish();
  const waited = ['ada', 'bo'].map((creature): Move => ({ kind: 'take-turn', creature }));
  const questions = [{ all: [{ creature: 'goblin1', healthAtMost: 6 }] }];
  const { answers } = rules.unwrap(
    ask({ setUp: [...setUp, ...waited], plan: { rounds: 2, questions } }),
  );
  expect(answers[0]?.map(({ probability }) => probability > 0)).toEqual([false, true]);
});

describe('a scene that lacks a figure is refused', () => {
  const ada = fighter('party', ['ada', 12, 13, 5, '1d8+3']);
  const guard = (more = {}) => fighter('guards', ['guard', 7, 13, 4, '1d6+2'], more);
  const shrine = (effect: string, more = {}) => [
    guard(),
    ...guardsShrine('s', [effect], more),
    enter('ada'),
    enter('guard'),
  ];
  const plan = { rounds: 9, questions: [{ all: [{ creature: 'ada', is: 'dead' }] }] } as const;

  describe.each(['exact', 'sampled'] as const)('by the method %s', (method) => {
    it.each<[string, string, Move[]]>([
      ['guard', 'hitDC', [guard({ hitDC: undefined })]],
      ['guard', 'health', [guard({ health: undefined })]],
      ['guard', 'side', [guard({ side: undefined })]],
      ['s', 'brings', shrine('vermin-spawn', { brings: undefined })],
      ['s', 'brings', shrine('unlife', { brings: undefined })],
      ['s', 'brings.health', shrine('vermin-spawn', { brings: { hitDC: 9 } })],
      ['s#1', 'hitDC', shrine('vermin-spawn', { brings: { health: 1 } })],
      ['s', 'side', shrine('vermin-spawn', { side: undefined })],
      ['s', 'bolt', shrine('striking')],
    ])('%s needs %s', (id, field, more) => {
      const result = ask({ setUp: [ada, ...more], plan }, { method, margin: 0.1 });
      expectRefusal(result, 'figure-needed', { facts: { id, field } });
      expect(result).toMatchObject({ message: expect.stringContaining(field.split('.')[0] ?? '') });
    });
  });

  it('if nobody has a side', () => {
    const setUp: Move[] = [{ kind: 'add-creature', creature: 'ada', health: 5 }];
    expectRefusal(ask({ setUp, plan }), 'no-sides');
  });

  it('if a tactic aims at someone who can never be there', () => {
    const tactics = [{ kind: 'attack', target: { id: 'wizard' } }];
    expectRefusal(ask({ setUp: [ada, guard({ tactics })], plan }), 'unknown-target', {
      facts: { id: 'guard', target: 'wizard' },
    });
  });
});

describe('a sampled fight is left', () => {
  /** The work of 200 samples. */
  function workFor({ setUp }: Fight, rounds: number, fact: Fact, round?: Move[]) {
    const campaign = campaignOf(rules, setUp);
    const questions = [{ facts: [fact], all: true }];
    const { fight } = stage(campaign, {
      opening: [],
      round,
      rounds,
      questions,
      healthOf: [],
      path: '',
    });
    const memory = new Memory({ ...settingOf(campaign, { round }), frozen: false });
    const sampler = new Sampler(memory, fight, '');
    while (sampler.samples < 200) sampler.sample();
    return memory.meter.work;
  }

  it.each<[string, Fight, Fact, Move[]?]>([
    [
      'once one side has won, though its shrine spawns on',
      crypt(20),
      { side: 'guards', aliveAtMost: 0 },
    ],
    ['once the one asked about is dead', crypt(20), { creature: 'di', is: 'dead' }],
    ['once its rounds change nothing', skirmish(), { creature: 'ada', exhaustionAtLeast: 1 }],
    [
      'once those of a script do',
      skirmish(),
      { creature: 'bo', is: 'dead' },
      [{ kind: 'attack', by: 'goblin1', target: 'bo' }, { kind: 'end-round' }],
    ],
  ])('%s', (_, fight, fact, round) => {
    expect(workFor(fight, 1000, fact, round)).toBe(workFor(fight, 100, fact, round));
  });
});

describe('a host', () => {
  const sampled = (onProgress?: ForecastOptions['onProgress'], margin = 0.02) =>
    rules.unwrap(ask(skirmish(), { method: 'sampled', margin, onProgress }));

  it('hears of progress up to the end, which changes no answer', () => {
    const heard: ForecastProgress[] = [];
    expect(sampled((progress) => heard.push(progress))).toEqual(sampled());
    const shares = heard.map(({ done }) => done);
    expect([shares.length >= 20, heard.at(-1)]).toEqual([true, { done: 1, samples: 2401 }]);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  });

  it('may stop it, and gets the answer so far with its true margin', () => {
    let taken = 0;
    const { stopped, answers } = sampled(({ done, samples }) => ((taken = samples), done < 0.25));
    const { probability = NaN, margin = NaN } = answers[0]?.at(-1) ?? {};
    expect([stopped, taken < 800, margin > 0.02]).toEqual([true, true, true]);
    expect(probability * taken).toBeCloseTo(Math.round(probability * taken), 9);
    expect(Math.abs(probability - 0.8427)).toBeLessThan(margin);
  });

  it('must give a function for that', () => {
    expect(ask(skirmish(), { onProgress: 'yes' as never })).toMatchObject({
      problems: [{ path: 'options.onProgress' }],
    });
  });
});
