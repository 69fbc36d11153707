import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Campaign, Fact, ForecastPlan, Move } from '../../src';
import { chooser, type Chooser } from '../laws/calls';
import { attempt } from '../laws/fuzz';
import { assertPlainJson, deepFreeze } from '../laws/laws';
import { rot } from '../support/curses';
import { times } from '../support/expect';
import { campaignOf, duel, gauntlet, RAIDERS, type Fight } from '../support/fights';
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
        { ...ada, is: 'lost' },
        { ...ada, healthAtMost: 6 },
      ),
    ).toEqual(['1/6 13/18', '2/3 35/36', '0/1 0/1', '1/1 1/1']);
    expect(
      fractions(pair(), [harm('ada', '1d4', { type: 'impact' })], 1, { ...ada, stunAtMost: 1 }),
    ).toEqual(['1/2']);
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
        { ...bo, soulIs: 'dead' },
        { ...bo, soulIs: 'alive' },
        { ...bo, soulIs: 'gone' },
      ),
    ).toEqual(['0/1 1/2', '0/1 1/1', '1/1 0/1', '0/1 0/1']);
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

describe('on small random campaigns', () => {
  const IDS = ['ada', 'bo', 'cy'];
  const test = (name: string, onFailure: object) => ({
    kind: 'test',
    reach: 'everyone',
    test: name,
    onFailure,
  });
  /** Small dice, so that trying every face is quick. */
  const brew = (id: string, ...mechanics: object[]) =>
    rules.unwrap(
      rules.loadShrineEffect({ id, name: id, level: 1, description: 'A test.', mechanics }),
    ).effect;
  const EFFECTS = [
    'fear',
    'feast-of-blood',
    'bluntness-of-weapons',
    'unlife',
    'nightmares',
    'healing',
    'self-defense',
    'bad-luck',
    'berserkers-soul',
    'universal-precision',
    brew('sting', test('wits', { kind: 'damage', type: 'lethal', roll: '1d2' })),
    brew('numb', test('might', { kind: 'damage', type: 'stun', roll: '2d2kh1' })),
  ];

  const FACTS: Fact[] = [
    { shrine: 's', is: 'inactive' },
    { creature: 'ada', curse: 'rot' },
    ...IDS.flatMap((creature): Fact[] => [
      { creature, is: 'dead' },
      { creature, is: 'down' },
      ...[1, 2, 3].map((healthAtMost) => ({ creature, healthAtMost })),
      { creature, stunAtMost: 1 },
      { creature, exhaustionAtLeast: 1 },
      { creature, condition: 'feared' },
    ]),
  ];

  function randomFight({ oneOf, some, upTo, flip }: Chooser) {
    const check = () => ({
      roll: oneOf('1d2', '1d3', '2d2kl1'),
      dc: 2,
      advantage: oneOf(0, 0, 1, -1),
    });
    const [who, where] = [() => oneOf(...IDS), () => oneOf('s', 's', 't')];
    const amount = () => oneOf<string | number>(1, '1d2', '1d3-1', '1d2*2');
    const blow = () => ({ by: who(), melee: flip(), ...(flip() && { toHit: check() }) });
    const setUp: Move[] = [
      {
        kind: 'set-house-rules',
        ledger: { zeroHealth: oneOf('dies', 'dies', 'down') },
        curses: { baseDifficulty: 4 },
      },
      ...IDS.map((id) =>
        add(id, {
          health: 2 + upTo(2),
          stun: 2,
          kinds: some(['humanoid']),
          checks: [{ check: check() }],
        }),
      ),
      { kind: 'make-adventurer', creature: 'ada', burden: 2, guides: [] },
      ...['s', 't'].flatMap((id) => [
        build(
          [oneOf(...EFFECTS), oneOf(...EFFECTS.slice(-2)), ...some(EFFECTS, 12)].filter(
            (each, at, all) => all.indexOf(each) === at,
          ),
          { id },
        ),
        activate(id),
        ...IDS.filter(() => upTo(id === 's' ? 3 : 1)).map((each) => enter(each, id)),
      ]),
      { kind: 'update-shrine', shrine: 's', damage: oneOf(0, 23) },
    ];
    const move = () =>
      oneOf<Move>(
        turn(who()),
        turn(who()),
        turn(who()),
        harm(who(), amount()),
        harm(who(), amount(), blow()),
        strike(amount(), { ...blow(), shrine: where() }),
        { kind: 'heal', creature: who(), amount: amount() },
        oneOf<Move>(
          enter(who(), where()),
          { kind: 'leave', creature: who(), shrine: where() },
          { kind: 'remove-creature', creature: 'cy' },
          add('cy', { health: 2, checks: [{ check: check() }] }),
        ),
        oneOf<Move>({ kind: 'end-round' }, wait({ hours: 13 })),
        oneOf<Move>(
          {
            kind: 'resurrect',
            creature: who(),
            performer: { id: 'x', roll: '1d2*9' },
            contributions: [{ by: who(), check: check() }],
          },
          { kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' },
        ),
      );
    const three = () =>
      times(3, () => oneOf(...FACTS.filter((fact) => 'healthAtMost' in fact || !upTo(3))));
    const questions = [
      ...FACTS.map((fact) => ({ all: [fact] })),
      { all: three() },
      { any: three() },
    ];
    const plan = { round: times(3 + upTo(2), move), rounds: oneOf(2, 2, 3), questions };
    return { campaign: campaignOf(rules, setUp), plan };
  }

  function holds({ creatures, shrines }: Campaign, fact: Fact): boolean {
    if ('shrine' in fact) return shrines.find(({ id }) => id === fact.shrine)?.status === fact.is;
    const creature = creatures.find(({ id }) => id === fact.creature);
    if (!creature) return false;
    if ('is' in fact) return creature.status === fact.is;
    if ('healthAtMost' in fact) return (creature.health ?? 99) <= fact.healthAtMost;
    if ('stunAtMost' in fact) return (creature.stun ?? 99) <= fact.stunAtMost;
    if ('exhaustionAtLeast' in fact) return creature.exhaustion >= fact.exhaustionAtLeast;
    if ('condition' in fact) return creature.conditions.includes(fact.condition);
    return creature.adventurer?.marks.some(({ curse }) => curse === 'rot') ?? false;
  }

  /** Whole campaigns, and every face of every die. */
  function slowly(campaign: Campaign, { round, rounds, questions }: ForecastPlan) {
    const after = rules.oddsAfter(
      { state: campaign, at: 0 },
      rounds * round.length,
      ({ state, at }, dice) => {
        const result = rules.playMove(state, round[at] as Move, dice);
        return {
          state: result.kind === 'played' ? result.campaign : state,
          at: (at + 1) % round.length,
        };
      },
      { runs: 1000 },
    );
    return questions.map(
      (question) =>
        rules.chanceOf(after, ({ state }) =>
          'all' in question
            ? question.all.every((fact) => holds(state, fact))
            : question.any.some((fact) => holds(state, fact)),
        ).fraction,
    );
  }

  it.each([1, 2, 3])('the forecast equals playMove under oddsAfter, on seed %i', (seed) => {
    const choose = chooser(seed);
    let uncertain = 0;
    for (let run = 0; run < 30; run++) {
      const { campaign, plan } = randomFight(choose);
      const result = rules.forecast(campaign, plan, { method: 'exact' });
      if (result.kind === 'refused') {
        expect(result.code).toBe('never-playable');
        continue;
      }
      const found = result.answers.map((answers) => answers.at(-1)?.fraction);
      const right = attempt(() => slowly(campaign, plan));
      // A few are too large for the oracle.
      if (!right) continue;
      expect({ plan, found }).toEqual({ plan, found: right });
      uncertain += found.filter((fraction) => !fraction?.endsWith('/1')).length;
    }
    expect(uncertain).toBeGreaterThan(25);
  });
});
