import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { ForecastPlan, Move } from '../../src';
import { ada, rot } from '../support/curses';
import { bad, expectRefusal, times } from '../support/expect';
import { campaignOf, raid } from '../support/fights';
import { activate, add, build, harm, raise, scene, strike, turn } from '../support/table';
import { sword, skirmish } from '../support/skirmish';

const { campaign } = scene(['fear']).all(
  add('ghost', { health: undefined, stun: undefined, checks: [] }),
  { kind: 'enter', creature: 'ghost', shrine: 's' },
);
const PLAN: ForecastPlan = {
  round: [harm('ada', '1d6')],
  rounds: 2,
  questions: [{ all: [{ creature: 'ada', is: 'dead' }] }],
};
const ask = (more: object, options?: object) =>
  rules.forecast(campaign, { ...PLAN, ...more }, options);
const about = (fact: object, options?: object) => ask({ questions: [{ any: [fact] }] }, options);

describe.each(['exact', 'sampled'])('a forecast that is %s', (method) => {
  const options = { method, margin: 0.1 };

  it.each<[Move, string]>([
    [harm('adda', 1), 'unknown-creature'],
    [strike(1, { shrine: 't' }), 'unknown-shrine'],

    [raise('orc'), 'not-dead'],
  ])('refuses %j, which could never be played', (move, code) => {
    expectRefusal(ask({ round: [move] }, options), 'never-playable', {
      facts: { index: 0, refusal: expect.objectContaining({ code }) },
    });
  });

  it('names the move among others, but lets one wait for its luck', () => {
    expect(ask({ round: [harm('ada', 1), harm('adda', 1)] }, options)).toMatchObject({
      facts: { index: 1 },
      message: expect.stringMatching(/^Move 2 .*ada/),
    });
    expect(ask({ round: [harm('ada', 1), raise('ada')] }, options).kind).toBe(method);
  });

  it('refuses a turn that lacks its checks only once the creature has entered', () => {
    const round = [
      add('late', { checks: [] }),
      { kind: 'enter', creature: 'late', shrine: 's' },
      turn('late'),
    ];
    expect(ask({ round }, options)).toMatchObject({
      code: 'check-needed',
      facts: { creature: 'late' },
    });
    expect(ask({ round: [harm('orc', 99), turn('orc')] }, options).kind).toBe(method);
  });

  it('refuses a Curse or condition that cannot occur, and not one that merely never comes', () => {
    const round = [
      turn('orc'),
      { kind: 'make-adventurer', creature: 'orc', guides: [{ kind: 'curse', curse: rot }] },
    ];
    const asking = (fact: object) =>
      ask({ round, questions: [{ all: [{ creature: 'orc', ...fact }] }] }, options);
    expect(asking({ curse: 'Rot' })).toMatchObject({
      problems: [{ path: 'plan.questions', facts: { suggestion: 'rot' } }],
    });
    expect(asking({ condition: 'feard' })).toMatchObject({
      problems: [{ facts: { suggestion: 'feared' } }],
    });
    for (const fact of [{ curse: 'rot' }, { condition: 'Feared' }, { condition: 'away' }])
      expect(asking(fact).kind).toBe(method);
  });

  it('refuses a question about what is never there, rather than answer 0', () => {
    expectRefusal(about({ creature: 'adda', is: 'dead' }, options), 'unknown-creature');
    expectRefusal(about({ shrine: 't', is: 'active' }, options), 'unknown-shrine');
    expectRefusal(ask({ healthOf: ['adda'] }, options), 'unknown-creature');
    for (const [fact, word] of [
      [{ healthAtMost: 0 }, 'health'],
      [{ stunAtMost: 0 }, 'stun'],
      [{ curse: 'rot' }, 'no Curse'],
      [{ is: 'dead' }, 'health'],
      [{ is: 'alive' }, 'health'],
      [{ soulIs: 'dead' }, 'health'],
    ] as const)
      expect(about({ creature: 'ghost', ...fact }, options)).toMatchObject({
        code: 'invalid-input',
        message: expect.stringContaining(word),
      });
  });
});

it.each([
  [{ rounds: 0 }, 'plan.rounds'],
  [{ rounds: 1001 }, 'plan.rounds'],
  [
    { round: [{ kind: 'harm', creature: 'ada', damage: '1d', type: 'lethal' }] },
    'plan.round[0].damage',
  ],
  [{ round: times(501, () => turn('ada')) }, 'plan.round'],
  [{ questions: [{}] }, 'plan.questions[0]'],
  [{ questions: [{ all: [] }] }, 'plan.questions[0].all'],
  [
    { questions: [{ all: [{ shrine: 's', is: 'active' }], any: [{ shrine: 's', is: 'active' }] }] },
    'plan.questions[0]',
  ],
  [{ questions: [{ all: [{ creature: 'ada' }] }] }, 'plan.questions[0].all[0]'],
  [{ questions: [{ all: ['dead'] }] }, 'plan.questions[0].all[0]'],
  [{ questions: [{ all: [{ creature: 'ada', is: 'active' }] }] }, 'plan.questions[0].all[0].is'],
  [
    { questions: [{ all: [{ creature: 'ada', is: 'dead', healthAtMost: 3 }] }] },
    'plan.questions[0].all[0].is',
  ],
])('a plan with %j is refused at %s', (more, path) => {
  expect(ask(more)).toMatchObject({ code: 'invalid-input', problems: [{ path }] });
});

it('what is no fact is told what a fact looks like', () => {
  expect([about({ creature: 'ada' }), ask({ questions: [{ all: [null] }] })]).toMatchObject([
    { message: expect.stringMatching(/shrine.*curse.*healthAtMost/) },
    { message: expect.stringContaining('got null') },
  ]);
  expect(ask({ questions: [{}] })).toMatchObject({
    message: expect.stringContaining('all or any'),
  });
  expect(ask({ healthOf: ['ghost'] })).toMatchObject({
    problems: [{ path: 'plan.healthOf', message: expect.stringContaining('health') }],
  });
});

it('a condition that is met in the end is no misspelling of one that was met before', () => {
  const having = (...conditions: string[]): Move => ({
    kind: 'update-creature',
    creature: 'ada',
    conditions,
  });
  const table = scene(['fear']).play(having('fazed'));
  const plan = {
    round: [having('dazed')],
    rounds: 1,
    questions: [{ all: [{ creature: 'ada', condition: 'dazed' }] }],
  };
  expect(rules.forecast(table.campaign, plan)).toMatchObject({ answers: [[{ fraction: '1/1' }]] });
});

it('a question about one who is removed in the first round is answered', () => {
  expect(ask({ round: [{ kind: 'remove-creature', creature: 'ada' }] })).toMatchObject({
    answers: [[{ probability: 0 }, { probability: 0 }]],
  });
});

describe('dice whose exact odds are too large', () => {
  const round = [harm('ada', '1d1000', { toHit: { roll: '1d997', dc: 997, advantage: -20 } })];
  const asking = (method?: string) => ask({ round, rounds: 400 }, { margin: 0.5, method });

  it('are sampled, if the choice is left open', () => expect(asking().kind).toBe('sampled'));
  it('are refused, if it is not', () => expectRefusal(asking('exact'), 'forecast-too-large'));
});

it('bad options and a damaged campaign are refused too', () => {
  expect(ask({}, { method: 'quick' })).toMatchObject({ problems: [{ path: 'options.method' }] });
  expect(ask({}, { margin: 0 })).toMatchObject({ problems: [{ path: 'options.margin' }] });
  expect(rules.forecast(bad({ ...campaign, seconds: -1 }), PLAN)).toMatchObject({
    problems: [{ path: 'campaign.seconds' }],
  });
});

it('a fact may carry nulls for the forms that it is not', () => {
  expect(about({ creature: 'ada', shrine: null, is: null, healthAtMost: 14 })).toMatchObject({
    answers: [[{ fraction: '1/6' }, { fraction: '13/18' }]],
  });
});

it('what is too large says what to ask instead', () => {
  const { setUp, plan } = raid();
  const large = (more: object, options: object) =>
    rules.forecast(campaignOf(rules, setUp), { ...plan, ...more }, options);
  expect(large({}, { method: 'exact' })).toMatchObject({
    code: 'forecast-too-large',
    message: expect.stringContaining('"sampled"'),
  });
  expect(large({}, { method: 'sampled', margin: 0.0001 })).toMatchObject({
    code: 'forecast-too-large',
    message: expect.stringContaining('wider margin'),
  });
});

it.each([
  ['exact', 'exact'],
  ['sampled', 'sampled'],
  [undefined, 'sampled'],
])('dice too many for their odds are refused, with the method %s', (method, tried) => {
  expectRefusal(ask({ round: [harm('ada', '1000d1000000')] }, { method }), 'forecast-too-large', {
    facts: { method: tried },
  });
});

it.each<[string, Move]>([
  ['not-dead', raise('ada')],
  ['not-stirring', { kind: 'lay-to-rest', creature: 'ada' }],
  ['no-soul', { kind: 'update-soul', creature: 'ada', failedAttempts: 1 }],
  ['nothing-waiting', { kind: 'place-curse', creature: 'ada', slot: 0 }],
  ['curse-not-borne', { kind: 'perform-deed', creature: 'ada', curse: rot }],
  ['still-active', { kind: 'destroy-shrine', shrine: 's' }],
  ['too-few-dots', { kind: 'draw-strength', creature: 'ada', from: 1, dots: 1 }],
  ['too-few-deeds', { kind: 'spend-deeds', deeds: 1 }],
])('a move refused as %s may wait for its luck, if anything else happens', (code, move) => {
  const table = scene(['fear']).play({ kind: 'import-adventurer', state: ada() });
  const playing = (...round: Move[]) => rules.forecast(table.campaign, { round, rounds: 1 });
  expect(playing(move)).toMatchObject({ code: 'never-playable', facts: { refusal: { code } } });
  expect(playing(move, harm('orc', 1))).toMatchObject({ kind: 'exact', answers: [], health: [] });
});

describe('a danger that would be left out', () => {
  const dead = [{ all: [{ creature: 'ada', is: 'dead' }] }] as const;
  const brings = { health: 4, hitDC: 9, attacks: [sword] };
  const nest = build(['vermin-spawn'], { brings });

  it.each<[string, rules.Move[], rules.Move[] | undefined]>([
    ['dragon', [add('dragon', { attacks: [sword] })], undefined],
    ['dragon', [add('dragon', { attacks: [sword] })], [{ kind: 'act', creature: 'dragon' }]],
    [
      's',
      [nest, activate()],
      [{ kind: 'play-round', shrines: [{ shrine: 's', spawn: 'minor creature' }] }],
    ],
    ['s', [nest], [activate(), { kind: 'play-round' }]],
    [
      's',
      [nest, { kind: 'begin-task', task: activate(), takes: { hours: 1 } } as rules.Move],
      undefined,
    ],
  ])('is refused when %s has no side (%#)', (id, moves, round) => {
    const { campaign } = skirmish().all(...moves);
    expect(rules.forecast(campaign, { round, rounds: 2, questions: dead })).toMatchObject({
      facts: { id, field: 'side' },
    });
  });

  it('is refused when one who is no adventurer is asked to be lost', () => {
    const questions = [{ all: [{ creature: 'ada', is: 'lost' }] }] as const;
    expect(rules.forecast(skirmish().campaign, { rounds: 1, questions })).toMatchObject({
      message: expect.stringContaining('keeps no adventurer'),
    });
  });
});
