import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { de } from '../../src/de';
import { modelled, moveFor, randomFighters } from '../support/small-fights';

const sceneOf = (moves: Move[]) =>
  rules.unwrap(rules.playMoves(rules.createCampaign().campaign, moves, rules.seededDice(1)))
    .campaign;
const oddsOf = (
  moves: Move[],
  plan: Partial<rules.FightPlan> = {},
  options?: rules.ForecastOptions,
) => rules.unwrap(rules.fightOdds(sceneOf(moves), { side: 'party', ...plan }, options));
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const upToBy = (seed: number) => {
  const dice = rules.seededDice(seed);
  return (most: number) => rules.roll(`1d${2 * (most + 1)}`, dice).total % (most + 1);
};

const knife = { name: 'Knife', kind: 'melee', toHit: '1d20', damage: 1, type: 'lethal' } as const;
const one = (creature: string, side: string, more = {}): Move => ({
  kind: 'add-creature',
  creature,
  side,
  health: 1,
  hitDC: 11,
  attacks: [knife],
  checks: [{ check: { roll: '1d20' } }],
  ...more,
});
const built = (effects: string[], more = {}): Move => ({
  kind: 'build-shrine',
  id: 'idol',
  side: 'foes',
  effects,
  dc: 11,
  creator: { id: 'witch', training: 9 },
  ...more,
});
const lit: Move = { kind: 'activate-shrine', shrine: 'idol' };
const duel = [one('ada', 'party'), one('rat', 'foes')];

describe('a fight of two or three', () => {
  it.each(seeds(30))('is exact, and agrees with a model of its own, for seed %i', (seed) => {
    const fighters = randomFighters(upToBy(seed));
    const { kind, win, loss, death } = oddsOf(fighters.map(moveFor), { rounds: 4 });
    expect({ kind, win: win.fraction, loss: loss.fraction, death: death.fraction }).toEqual({
      kind: 'exact',
      ...modelled(fighters, 4),
    });
  });

  it('is exact beside a shrine whose time runs', () => {
    const sword = { ...knife, toHit: '1d20+5', damage: '2d8+3' };
    const scene = [
      one('ada', 'party', { health: 40, attacks: [sword], initiative: '1d20' }),
      one('orc', 'foes', { health: 25, attacks: [{ ...sword, damage: '1d8' }], initiative: 10 }),
      built(['mental-pain']),
      lit,
    ];
    expect(oddsOf(scene).kind).toBe('exact');
  });

  it('has its chances by round, and for each member', () => {
    const { byRound, falls } = oddsOf(duel, { rounds: 2 });
    expect(byRound.win.map(({ fraction }) => fraction)).toEqual(['1/2', '5/8']);
    expect(byRound.loss.map(({ fraction }) => fraction)).toEqual(['1/4', '5/16']);
    expect(falls).toMatchObject([{ creature: 'ada', fraction: '5/16' }]);
  });
});

describe('X24: a fight is decided', () => {
  const sure = { attacks: [{ ...knife, toHit: undefined, damage: 999 }] };

  it('only once the shrine is down, and the winner does not stay to die of it', () => {
    const pain = [
      one('ada', 'party', { ...sure, health: 50 }),
      one('rat', 'foes'),
      built(['mental-pain']),
      lit,
    ];
    const { byRound, death } = oddsOf(pain);
    expect([byRound.win[0]?.fraction, byRound.win[1]?.fraction, death.fraction]).toEqual([
      '0/1',
      '1/1',
      '0/1',
    ]);
  });

  it('not while a shrine is being lit', () => {
    const task: Move = { kind: 'begin-task', task: lit, by: ['rat'], takes: { minutes: 3 } };
    const scene = [
      one('ada', 'party', sure),
      one('cat', 'foes'),
      one('rat', 'foes', { away: true }),
    ];
    const idol = built(['fear'], { creator: { id: 'rat', training: 3 } });
    expect(oddsOf([...scene, idol], { rounds: 1 }).win.fraction).toBe('1/1');
    expect(oddsOf([...scene, idol, task], { rounds: 1 }).win.fraction).toBe('0/1');
  });

  it('when the shrine runs out in mid-fight', () => {
    const nearlyOut: Move = { kind: 'pass-time', span: { seconds: 86_400 - 13 } };
    const scene = [built(['fear']), lit, nearlyOut, one('ada', 'party', { attacks: [] })];
    // A turn is 6 seconds.
    expect(oddsOf(scene, { rounds: 3 }).byRound.win.map(({ fraction }) => fraction)).toEqual([
      '0/1',
      '0/1',
      '1/1',
    ]);
  });

  it('as a loss by flight, in which nobody dies', () => {
    const { loss, death } = oddsOf([
      one('ada', 'party', { tactics: [{ kind: 'flee' }] }),
      one('rat', 'foes'),
    ]);
    expect([loss.fraction, death.fraction]).toEqual(['1/1', '0/1']);
  });

  it('by `until` in a forecast too', () => {
    const round: Move[] = [{ kind: 'harm', creature: 'ada', damage: '1d2', type: 'lethal' }];
    const until = { all: [{ creature: 'ada', healthAtMost: 2 }] };
    const questions = [{ all: [{ creature: 'ada', healthAtMost: 1 }] }];
    const scene = sceneOf([one('ada', 'party', { health: 4 })]);
    // A 2 stops it at once, and after a 1 only a 2 takes her below 2.
    const { answers } = rules.unwrap(rules.forecast(scene, { round, rounds: 9, until, questions }));
    expect(answers[0]?.at(-1)?.fraction).toBe('1/4');
  });
});

describe('what was assumed', () => {
  it('names a waiting lair, which `withAway` brings in', () => {
    const lair = [one('ada', 'party'), one('rat', 'foes', { away: true })];
    expect(oddsOf(lair)).toMatchObject({
      win: { fraction: '1/1' },
      assumed: [{ kind: 'away', ids: ['rat'] }],
    });
    expect(oddsOf(lair, { withAway: true, rounds: 1 }).win.fraction).toBe('1/2');
  });

  it('has each kind, with a sentence of its own in both languages', () => {
    const { assumed } = oddsOf(
      [
        one('ada', 'party', { initiative: 3 }),
        one('rat', 'foes', { secret: 'all' }),
        one('cat', 'foes', { away: true }),
        built(['fear', 'fertility']),
        lit,
        built(['mental-pain'], { id: 'stone' }),
        { kind: 'activate-shrine', shrine: 'stone' },
        { kind: 'enter', creature: 'rat', shrine: 'stone' },
      ],
      { rounds: 1 },
    );
    expect(assumed.map(({ kind }) => kind).sort()).toEqual([
      'away',
      'hidden',
      'inert',
      'order',
      'outside',
      'place',
    ]);
    expect(assumed.map((each) => rules.describeAssumption(each))).toEqual(
      assumed.map(({ message }) => message),
    );
    const german = assumed.map((each) => rules.describeAssumption(each, { language: de }));
    expect(new Set([...german, ...assumed.map(({ message }) => message)]).size).toBe(12);
  });

  // Each of these could matter to the fighters below, so it must change the odds or be named.
  const THINGS = [
    'mental-pain',
    'fear',
    'feast-of-blood',
    'nightmares',
    'bad-luck',
    'good-wind',
    'fertility',
  ];
  it.each(seeds(40))('leaves nothing out in silence, for seed %i', (seed) => {
    const upTo = upToBy(seed);
    const effect = THINGS[upTo(THINGS.length - 1)];
    const away = upTo(3) === 0;
    const bow = { attacks: [{ ...knife, kind: 'ranged' }], health: 3 };
    const inside = ['ada', 'rat'].filter(() => !away && upTo(1) === 0);
    const entering = inside.map((creature): Move => ({ kind: 'enter', creature, shrine: 'idol' }));
    const fighters = [one('ada', 'party', bow), one('rat', 'foes', bow)];
    // Only the foes' own shrine keeps the party from a win, so a death is compared.
    const shrine = (effects: string[]) => [built(effects, { away }), lit, ...entering];
    const third = one('cat', 'foes', { away: upTo(1) === 0 });
    const dazed: Move = {
      kind: 'update-creature',
      creature: 'ada',
      conditions: [upTo(1) ? 'dazed' : 'feared'],
    };
    const [whole, less, word] = [
      [
        [...fighters, ...shrine([effect, 'self-defense'])],
        [...fighters, ...shrine(['self-defense'])],
        'idol',
      ],
      [[...fighters, third], fighters, 'cat'],
      [[...fighters, dazed], fighters, 'ada'],
    ][upTo(3) % 3] as [Move[], Move[], string];
    const [all, fewer] = [whole, less].map((moves) => oddsOf(moves, { rounds: 4 }));
    const named = all.assumed.filter(({ kind }) => kind !== 'order' && kind !== 'place');
    const isNamed = named.some(
      (each) => each.ids.includes(word) || ('shrine' in each && each.shrine === word),
    );
    expect(all.death.fraction !== fewer.death.fraction || isNamed).toBe(true);
  });
});

it('sampling stops early for a lopsided fight, and its margin still holds the truth', () => {
  for (const health of [1, 3, 6]) {
    const moves = [one('ada', 'party', { health }), one('rat', 'foes')];
    // Ada strikes first, and each round is a coin for either of them.
    const truth = 1 - (1 / 3) ** health;
    const taken: number[] = [];
    const runs = seeds(150).map((seed) => {
      const onProgress = ({ done, samples }: rules.ForecastProgress) =>
        done < 1 || taken.push(samples);
      return oddsOf(moves, {}, { method: 'sampled', margin: 0.03, seed, onProgress }).win;
    });
    expect(Math.max(...runs.map(({ margin }) => margin))).toBeLessThanOrEqual(0.0301);
    const covered = runs.filter(
      ({ probability, margin }) => Math.abs(probability - truth) <= margin,
    );
    expect(covered.length / runs.length).toBeGreaterThan(0.91);
    expect(Math.max(...taken) < 1068).toBe(health > 1);
  }
});

it.each([
  [{ side: 'heroes' }, 'plan.side'],
  [{ side: 'party', rounds: 0 }, 'plan.rounds'],
])('the plan %j is refused at %s', (plan, path) => {
  expect(rules.fightOdds(sceneOf(duel), plan)).toMatchObject({
    code: 'invalid-input',
    problems: [{ path }],
  });
});

it('long exact work tells its progress, and gives way to samples when it is stopped', () => {
  // Two equals, whose fight is all but sure to end: each wins about half the time.
  const figures = {
    health: 120,
    initiative: '1d20',
    attacks: [{ ...knife, toHit: '1d20+5', damage: '2d6+3' }],
  };
  const moves = [one('ada', 'party', figures), one('orc', 'foes', figures)];
  const heard: rules.ForecastProgress[] = [];
  // The samples that come before the exact work are reported too, and do not stop it.
  const onProgress = (progress: rules.ForecastProgress) => (
    heard.push(progress),
    progress.samples !== (heard.at(-2)?.samples ?? 0)
  );
  const { kind, stopped, win } = oddsOf(moves, {}, { onProgress });
  expect([kind, stopped, win.margin < 0.05]).toEqual(['sampled', true, true]);
  expect(Math.abs(win.probability - 0.5)).toBeLessThan(2 * win.margin);
});

it.each<[rules.Trait, number, boolean]>([
  [{ kind: 'modifier', stat: 'darkness' }, 2, true],
  [{ kind: 'gain', points: 'health', roll: 3 }, 0, true],
  [{ kind: 'gain', points: 'health', roll: 3 }, 1, false],
  [{ kind: 'modifier', stat: 'hit-dc', value: 1 }, 0, false],
])('a Boon of %j for %i turns is listed as inert: %s', (trait, turns, isListed) => {
  const guides = [{ kind: 'boon', name: 'Gift', gift: 'Gift', traits: [trait], turns }] as const;
  const { assumed } = oddsOf([
    one('ada', 'party'),
    one('orc', 'foes'),
    { kind: 'make-adventurer', creature: 'ada', guides },
  ]);
  expect(assumed.some(({ kind }) => kind === 'inert')).toBe(isListed);
});

it('a condition whose traits change no fight is listed as inert', () => {
  const conditions = { gloomy: [{ kind: 'modifier', stat: 'darkness' }] } as const;
  const { assumed } = oddsOf([
    { kind: 'set-house-rules', ledger: { conditions } },
    one('ada', 'party'),
    one('orc', 'foes'),
    { kind: 'update-creature', creature: 'ada', conditions: ['gloomy'] },
  ]);
  expect(assumed).toContainEqual(expect.objectContaining({ kind: 'inert', name: 'gloomy' }));
});
