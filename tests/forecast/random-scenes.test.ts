import { expect, it } from 'vitest';
import * as rules from '../../src';
import { seeds } from '../support/seeds';
import type { Fact, Move, Tactic } from '../../src';
import { chooser, type Chooser } from '../laws/calls';
import { attempt } from '../laws/fuzz';
import { rot } from '../support/curses';
import { times } from '../support/expect';
import { campaignOf } from '../support/fights';
import { slowly } from '../support/slow-forecast';
import { condition, damage, modifier, sure, trial } from '../support/scenes';
import { activate, build, enter } from '../support/table';

const SIDES = { ada: 'party', bo: 'party', orc: 'orcs', imp: 'orcs' };
const IDS = Object.keys(SIDES);

/** Small dice, so that trying every face is quick. */
const brew = (id: string, ...mechanics: object[]) =>
  rules.unwrap(rules.loadShrineEffect({ id, name: id, level: 1, mechanics })).effect;
const testOn = (reach: string, onFailure: object) => ({
  kind: 'test',
  reach,
  test: 'wits',
  onFailure,
});
const STING = { kind: 'damage', type: 'lethal', roll: '1' };
const EFFECTS = [
  brew('rats', { kind: 'spawn', when: 'turn', options: [{ sort: 'rat', count: '1d2-1' }] }),
  brew('graves', { kind: 'rising', reach: 'everyone', turns: '1d2', humanoidsAs: 'zombie' }),
  brew('sting', testOn('opponents', STING)),
  brew('reek', testOn('everyone', STING)),
  brew('dread', testOn('opponents', { kind: 'condition', condition: 'feared' })),
  brew('balm', { kind: 'gain', reach: 'everyone', points: 'health', roll: '1' }),
  brew('thorns', { kind: 'retaliation', test: 'wits', onFailure: STING }),
  brew('ward', { kind: 'barrier', against: 'orc' }),
  brew('spark', { kind: 'strike', spell: 'spark', bonus: 2 }),
];

const FACTS: Fact[] = [
  { shrine: 's', is: 'inactive' },
  { shrine: 's', is: 'active' },
  { creature: 'ada', curse: 'rot' },
  ...['party', 'orcs'].flatMap((side): Fact[] => [
    { side, aliveAtMost: 0 },
    { side, aliveAtLeast: 2 },
    { side, fightingAtMost: 1 },
  ]),
  ...IDS.flatMap((creature): Fact[] => [
    ...(['alive', 'dead', 'down', 'risen'] as const).map((is) => ({ creature, is })),
    { creature, healthAtMost: 1 },
    { creature, condition: 'away' },
  ]),
];

/** Sheets, Boons, conditions and a second shrine that use all of the vocabulary. */
function richer({ oneOf, some, upTo, flip }: Chooser): Move[] {
  const consequence = () =>
    oneOf<rules.Consequence>(
      damage(oneOf(1, 2), { type: oneOf('lethal', 'impact'), tags: ['fire'] }),
      { kind: 'heal', roll: 1 },
      condition(oneOf('feared', 'frenzy', 'hexed', 'hexed'), oneOf(undefined, 0, 2)),
    );
  const outcome = () => ({ onFailure: [consequence(), ...some([consequence()])], half: flip() });
  const trait = () =>
    oneOf<rules.Trait>(
      { kind: 'gain', points: 'health', roll: 1 },
      modifier('damage-taken', oneOf(0.5, 2), 'fire'),
      modifier(oneOf('hit-dc', 'attack-bonus', 'damage-bonus', 'test-bonus', 'exposed'), 1),
      modifier('cannot', null, oneOf('act', 'cast', 'aid')),
      modifier(oneOf('forced-miscast', 'ranged-attacks-miss')),
      modifier('sight-limit', 1),
    );
  const kind = () => oneOf('melee', 'ranged', 'spell');
  const sheet = (creature: string) => ({
    kind: 'update-creature',
    creature,
    traits: some([trait()], 3),
    attacks: [
      {
        name: 'gaze',
        kind: kind(),
        onHit: [
          oneOf<object>(consequence(), { ...trial([], { test: 'wits', dc: 2 }), ...outcome() }),
        ],
        ...oneOf({ uses: 1 }, { uses: 1, targets: 2 }, { followedBy: ['blow'] }, { recharge: 4 }),
      },
      sure(1, { name: 'blow', kind: kind(), ...oneOf({}, { times: 2 }, { toHit: '1d2' }) }),
    ],
    aids: some([
      {
        name: 'help',
        kind: oneOf('spell', 'deed'),
        gives: [consequence()],
        uses: oneOf(1, undefined),
      },
    ]),
  });
  const mechanic = oneOf<object>(
    { ...trait(), reach: 'everyone' },
    { kind: 'test', reach: 'everyone', only: oneOf(...IDS), ...outcome() },
    { kind: 'test', reach: 'opponents', onFailure: { kind: 'stir', curse: 'rot' } },
  );
  const boon = { kind: 'boon', name: 'Gift', gift: 'Gift', traits: [trait()], turns: upTo(1) };
  const tactics = [
    { kind: 'draw', from: 0, dots: 1 },
    { if: [{ roundAtMost: 1 }], kind: 'aid', target: oneOf<unknown>('self', { id: 'imp' }) },
  ];
  return [
    { kind: 'set-house-rules', ledger: { conditions: { hexed: [trait(), trait()] } } },
    build([brew('brew', mechanic)], { id: 't', curse: rot }),
    activate('t'),
    ...some(IDS).map((id) => enter(id, 't')),
    ...IDS.filter(() => upTo(3)).map(sheet),
    { kind: 'change-guide', creature: 'ada', slot: 0, guide: boon },
    { kind: 'gain-strength', creature: 'ada', slot: 0 },
    { kind: 'update-creature', creature: 'ada', tactics: some(tactics) },
  ] as Move[];
}

function randomScene(choose: Chooser, isRich: boolean) {
  const { oneOf, some, upTo, flip } = choose;
  const checks = [{ check: { roll: '1d2', dc: 2 } }];
  const attack = () => ({
    name: 'blow',
    kind: oneOf('melee', 'melee', 'ranged'),
    type: 'lethal' as const,
    ...oneOf(
      { damage: '1d2' },
      { toHit: '1d2', damage: 2 },
      { damage: 1, times: 2 },
      { damage: 1 },
    ),
  });
  const tactic = (foe: string): Tactic =>
    oneOf<Tactic>(
      { kind: 'attack', target: oneOf('random', 'random', 'strongest', 'shrine') },
      { kind: 'attack', target: { id: foe } },
      { if: [{ healthAtMost: 1 }], kind: 'flee' },
      { if: [{ side: 'party', aliveAtMost: 1 }], kind: oneOf('flee', 'wait') },
    );
  const setUp: Move[] = [
    ...Object.entries(SIDES).map(([creature, side]) => ({
      kind: 'add-creature',
      creature,
      side,
      kinds: [creature],
      health: 1 + upTo(2),
      maxHealth: 3,
      hitDC: 2,
      checks,
      zeroHealth: oneOf('dies', 'dies', 'down'),
      initiative: oneOf(undefined, undefined, 2, '1d2'),
      attacks: [{ ...attack(), ...(creature === 'orc' && { curse: rot }) }],
      tactics: times(upTo(2), () => tactic(side === 'party' ? 'imp' : 'bo')),
    })),
    { kind: 'make-adventurer', creature: 'ada', defense: oneOf(-20, 20), guides: [] },
    build([...new Set([oneOf(...EFFECTS), ...some(EFFECTS, 6)])], {
      creator: { id: 'witch', training: 99 },
      side: oneOf('orcs', 'orcs', 'party'),
      bolt: { damage: 1 },
      brings: { health: 1, hitDC: 2, checks, attacks: [attack()] },
    }),
    ...(upTo(3) ? IDS : []).filter(() => upTo(3)).map((id) => enter(id)),
    ...(upTo(4)
      ? [activate(), { kind: 'update-shrine', shrine: 's', damage: oneOf(0, 24) }]
      : [
          {
            kind: 'begin-task',
            task: activate(),
            by: flip() ? 'imp' : undefined,
            takes: { hours: 1 },
          },
          { kind: 'pass-time', span: { seconds: 3590 } },
        ]),
  ] as Move[];
  const pair = () => times(2, () => oneOf(...FACTS));
  const questions = [...FACTS.map((fact) => ({ all: [fact] })), { all: pair() }, { any: pair() }];
  return { campaign: campaignOf(rules, [...setUp, ...(isRich ? richer(choose) : [])]), questions };
}

const RUNS = seeds(1, 4).flatMap((seed) => [false, true].map((isRich) => ({ seed, isRich })));

it.each(RUNS)('a scene has the odds of play-round under oddsAfter, with %j', ({ seed, isRich }) => {
  const choose = chooser(seed);
  let uncertain = 0;
  for (let run = 0; run < 15; run++) {
    const { campaign, questions } = randomScene(choose, isRich);
    const plan = { rounds: choose.oneOf(2, 3), questions };
    const right = attempt(() => slowly(campaign, plan, 600));
    // Some are too large for the oracle.
    if (!right) continue;
    const { answers } = rules.unwrap(rules.forecast(campaign, plan, { method: 'exact' }));
    expect(
      answers.map((each) => each.at(-1)?.fraction),
      JSON.stringify(campaign),
    ).toEqual(right);
    uncertain += right.filter((fraction) => !fraction.endsWith('/1')).length;
  }
  expect(uncertain).toBeGreaterThan(30);
});

it.each([
  ['sampled', 7, 25],
  ['exact', 3, seeds(8, 100).length],
] as const)('leaving a fight that is settled changes no %s answer', (method, rounds, runs) => {
  const choose = chooser(7);
  const options = { method, margin: 0.3 };
  // A round with any other move in it is always played out, and each sample has dice of its own.
  const round: Move[] = [{ kind: 'reset-deeds' }, { kind: 'play-round' }];
  for (let run = 0; run < runs; run++) {
    // Some of the richer scenes are too large for exact odds.
    const { campaign, questions } = randomScene(choose, method === 'sampled' && choose.flip());
    const healthOf = [choose.oneOf(...IDS)];
    const whole = rules.unwrap(
      rules.forecast(campaign, { round, rounds, questions, healthOf }, options),
    );
    const alone = (more: object) =>
      rules.unwrap(rules.forecast(campaign, { rounds, ...more }, options));
    // Exact moments are floats, summed over the states in the order that each graph has them.
    const near = (figure: number) => (method === 'exact' ? expect.closeTo(figure, 12) : figure);
    expect(alone({ healthOf }).health).toEqual(
      whole.health.map((moments) =>
        moments.map(({ mean, spread, margin }) => ({
          mean: near(mean),
          spread: near(spread),
          margin,
        })),
      ),
    );
    for (const at of times(4, () => choose.upTo(questions.length - 1)))
      expect(
        alone({ questions: [questions[at]] }).answers,
        JSON.stringify([questions[at], campaign]),
      ).toEqual([whole.answers[at]]);
  }
});
