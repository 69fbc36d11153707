import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { AdvicePlan, Campaign, ForecastOptions, Move } from '../../src';
import { de } from '../../src/de';
import { assertPlainJson, deepFreeze } from '../laws/laws';
import { bad, expectRefusal, times } from '../support/expect';
import { campaignOf, CLEARED, crypt, fighter, skirmish } from '../support/fights';
import { add, harm } from '../support/table';

const advised = (campaign: Campaign, plan: AdvicePlan, options?: ForecastOptions) =>
  rules.unwrap(rules.advise(campaign, plan, options));

const GOBLINS_DEAD = { all: [{ side: 'goblins', aliveAtMost: 0 }] };
const goblins = deepFreeze(campaignOf(rules, skirmish().setUp));
const fewer: Move = { kind: 'remove-creature', creature: 'goblin2' };

describe('options of your own', () => {
  const weighing = (options: Record<string, Move[]>, how?: ForecastOptions) =>
    rules.advise(goblins, { goal: GOBLINS_DEAD, rounds: 4, options }, how);

  it('are ranked exactly, each as a forecast after its moves', () => {
    const result = rules.unwrap(weighing({ 'as it is': [], fewer: [fewer] }));
    const after = campaignOf(rules, [...skirmish().setUp, fewer]);
    const { answers } = rules.unwrap(rules.forecast(after, skirmish().plan));
    assertPlainJson(result);
    expect(result).toMatchObject({
      kind: 'advised',
      clear: true,
      options: [
        { name: 'fewer', moves: [fewer], ...answers[0]?.at(-1) },
        { name: 'as it is', margin: 0, fraction: '25887856272674233/30720000000000000' },
      ],
    });
  });

  it('may roll dice, and a tie is not clear and keeps their order', () => {
    const campaign = campaignOf(rules, [add('ada', { health: 3 })]);
    const options = { coin: [harm('ada', '1d2+1')], none: [], die: [harm('ada', '1d4')] };
    const goal = { all: [{ creature: 'ada', is: 'dead' }] } as const;
    expect(advised(campaign, { goal, round: [], rounds: 1, options })).toMatchObject({
      clear: false,
      options: [
        { name: 'coin', fraction: '1/2' },
        { name: 'die', fraction: '1/2' },
        { name: 'none', fraction: '0/1' },
      ],
    });
  });

  describe.each(['exact', 'sampled'] as const)('that are bad, by the method %s', (method) => {
    it.each<[string, Move[]]>([
      ['unknown-creature', [{ kind: 'remove-creature', creature: 'goblin9' }]],
      [
        'unknown-target',
        [
          {
            kind: 'update-creature',
            creature: 'bo',
            tactics: [{ kind: 'attack', target: { id: 'gobin1' } }],
          },
        ],
      ],
      ['creature-unable', [harm('bo', 99), { kind: 'flee', creature: 'bo' }]],
      ['figure-needed', [fighter('goblins', ['boss', 9, 0, 4, '1d6'], { hitDC: undefined })]],
    ])('are refused by their name, for %s', (code, moves) => {
      expectRefusal(
        weighing({ fewer: [fewer], 'plan B': moves }, { method, margin: 0.2 }),
        'bad-option',
        {
          message: expect.stringContaining('"plan B"'),
          facts: { option: 'plan B', refusal: expect.objectContaining({ code }) },
        },
      );
    });

    it('are not blamed for what the scene or the goal lacks', () => {
      const bare = campaignOf(rules, [
        ...skirmish().setUp,
        { kind: 'update-creature', creature: 'bo', clear: ['hitDC'] },
      ]);
      const plan = { goal: GOBLINS_DEAD, rounds: 1, options: { fewer: [fewer] } };
      const how = { method, margin: 0.2 };
      expectRefusal(rules.advise(bare, plan, how), 'figure-needed');
      const goal = { all: [{ creature: 'adda', is: 'alive' }] } as const;
      expectRefusal(rules.advise(goblins, { ...plan, goal }, how), 'unknown-creature');
    });
  });

  it.each([
    [{ options: { a: [], 'plan B': [{ kind: 'flee' }] } }, 'plan.options.plan B[0].creature'],
    [{ options: {} }, 'plan.options'],
    [{ options: [[]] }, 'plan.options'],
    [{ options: Object.fromEntries(times(51, (n) => [`o${n}`, []])) }, 'plan.options'],
    [{}, 'plan'],
    [{ side: 'party', options: { a: [] } }, 'plan'],
    [{ side: 'heroes' }, 'plan.side'],
    [{ side: 'party', goal: { all: [{ side: 'orcs', aliveAtMost: 0 }] } }, 'plan.goal'],
  ])('in a plan with %j are refused at %s', (more, path) => {
    expect(rules.advise(goblins, bad({ goal: GOBLINS_DEAD, rounds: 1, ...more }))).toMatchObject({
      code: 'invalid-input',
      problems: [{ path }],
    });
  });
});

describe('options made up for a side', () => {
  // The mage is frail, but is not the weakest, and hits hardest by far.
  const setUp = [
    fighter('party', ['ada', 9, 11, 5, '1d2+2']),
    fighter('foes', ['rat', 3, 11, 0, '1']),
    fighter('foes', ['mage', 4, 11, 5, '1d2+3']),
    fighter('foes', ['wall', 5, 11, 0, '1']),
  ];
  const campaign = campaignOf(rules, setUp);
  const plan = { goal: { all: [{ side: 'foes', aliveAtMost: 0 }] }, rounds: 7, side: 'Party' };
  const truth = advised(campaign, plan);

  it('find the foe to go for, and can be played as they are', () => {
    expect(truth).toMatchObject({ clear: true, options: { 0: { name: 'mage first' } } });
    for (const { moves, fraction } of truth.options) {
      const after = campaignOf(rules, [...setUp, ...moves]);
      const { answers } = rules.unwrap(
        rules.forecast(after, { rounds: 7, questions: [plan.goal] }),
      );
      expect(answers[0]?.at(-1)?.fraction).toBe(fraction);
    }
  });

  it('are each told in either language, and all differently', () => {
    const told = (language?: rules.Language) =>
      truth.options.map((option) =>
        rules.describeOption(option, { language, names: { mage: 'Mora' } }),
      );
    expect([told()[0], told(de)[0]]).toEqual(['Attack Mora first.', 'Greift zuerst Mora an.']);
    expect(new Set([...told(), ...told(de)]).size).toBe(2 * truth.options.length);
    expect(rules.describeOption({ name: 'my own' }, { language: de })).toBe('my own');
  });

  it('keep a weapon and a flight that the side has, and try doing without the flight', () => {
    const bow = { name: 'bow', kind: 'ranged', damage: 1, type: 'lethal' } as const;
    const flight = { if: [{ healthAtMost: 3 }], kind: 'flee' } as const;
    const shot = { kind: 'attack', target: 'random', with: 'bow' } as const;
    const archer: Move = {
      kind: 'update-creature',
      creature: 'ada',
      attacks: [bow],
      tactics: [flight, shot],
    };
    const { options } = advised(campaignOf(rules, [...setUp, archer]), { ...plan, rounds: 1 });
    expect(Object.fromEntries(options.map(({ name, moves }) => [name, moves]))).toMatchObject({
      'as they stand': [],
      'never flee': [{ tactics: [shot] }],
      'the weakest first': [{ tactics: [flight, { ...shot, target: 'weakest' }, shot] }],
      'flee at half': [{ tactics: [{ if: [{ healthAtMost: 4 }] }, shot] }],
    });
  });

  it('are sampled for the crypt, where a host may stop them', () => {
    const scene = campaignOf(rules, crypt().setUp);
    const shares: number[] = [];
    const asking = (until: number) =>
      advised(
        scene,
        { goal: CLEARED, rounds: 15, side: 'party' },
        { margin: 0.04, onProgress: ({ done }) => (shares.push(done), done < until) },
      );
    const { options, stopped } = asking(2);
    expect([stopped, options[0]?.name, shares.at(-1)]).toEqual([undefined, 'as they stand', 1]);
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(options.map(({ name }) => name)).toContain('nest first');
    expect(asking(0.3)).toMatchObject({ stopped: true, options: { length: options.length } });
  });

  it('when sampled, put the best first and say so only if it is true', () => {
    const chanceOf = new Map(truth.options.map(({ name, probability }) => [name, probability]));
    const runs = times(40, (seed) =>
      advised(campaign, plan, { method: 'sampled', seed, margin: 0.03 }),
    );
    const covered = runs
      .flatMap(({ options }) => options)
      .map(
        ({ name, probability, margin }) =>
          Math.abs(probability - (chanceOf.get(name) ?? NaN)) <= margin,
      );
    expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.92);
    const clear = runs.filter((run) => run.clear);
    expect(clear.length).toBeGreaterThan(20);
    expect(new Set(clear.map(({ options }) => options[0]?.name))).toEqual(new Set(['mage first']));
  });
});

describe('among options that are all as good, over many seeds', () => {
  // Each hits on a different roll of the same sample, so that their luck is their own.
  const campaign = campaignOf(rules, [add('ada', { health: 2 }), add('bo', { health: 999 })]);
  const options = Object.fromEntries(
    times(8, (n) => [`o${n}`, [...times(n, () => harm('bo', '1d2')), harm('ada', '1d2')]]),
  );
  const plan = {
    goal: { all: [{ creature: 'ada', is: 'dead' }] },
    round: [],
    rounds: 1,
    options,
  } as const;
  const runs = times(200, (seed) =>
    advised(campaign, plan, { method: 'sampled', seed, margin: 0.05 }),
  );

  it('the winner is not flattered', () => {
    const mean = runs.reduce((sum, run) => sum + (run.options[0]?.probability ?? NaN), 0) / 200;
    // One run's figure has a deviation of 0.0255, so the best of eight would be 0.036 too high.
    expect(Math.abs(mean - 0.5)).toBeLessThan(0.006);
  });

  it('the lead is all but never called clear', () => {
    expect(runs.filter(({ clear }) => clear).length).toBeLessThanOrEqual(2);
  });

  it('the figures fall down the list, and their margins hold the truth', () => {
    for (const run of runs) {
      const figures = run.options.map(({ probability }) => probability);
      expect(figures).toEqual([...figures].sort((a, b) => b - a));
    }
    const all = runs.flatMap((run) => run.options);
    const covered = all.filter(({ probability, margin }) => Math.abs(probability - 0.5) <= margin);
    expect(covered.length / all.length).toBeGreaterThan(0.94);
  });
});
