import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { de } from '../../src/de';
import { assertPlainJson } from '../laws/laws';

const played = (campaign: rules.Campaign, moves: readonly Move[]) =>
  rules.unwrap(rules.playMoves(campaign, moves, rules.seededDice(1))).campaign;
const sceneOf = (...moves: Move[]) => played(rules.createCampaign().campaign, moves);
const side = 'party';
const winOf = (campaign: rules.Campaign, moves: readonly Move[], rounds: number) =>
  rules.unwrap(rules.fightOdds(played(campaign, moves), { side, rounds }, { method: 'exact' })).win;
const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

const weapon = (name: string, damage: string | number, more = {}) =>
  ({ name, kind: 'melee', toHit: '1d20+2', damage, type: 'lethal', ...more }) as const;
const one = (
  creature: string,
  side: string,
  health: number,
  damage: string | number,
  more = {},
): Move => ({
  kind: 'add-creature',
  creature,
  side,
  health,
  hitDC: 11,
  attacks: [weapon('Blow', damage)],
  checks: [{ check: { roll: '1d20' } }],
  ...more,
});

/** Each option is JSON, has the odds that its moves lead to, and is told differently in each language. */
function expectSound(campaign: rules.Campaign, advice: rules.Advice, rounds: number) {
  assertPlainJson(advice);
  for (const { moves, fraction } of advice.options)
    expect(fraction).toBe(winOf(campaign, moves, rounds).fraction);
  const told = advice.options.flatMap((option) =>
    [undefined, de].map((language) => rules.describeOption(option, { language })),
  );
  expect(new Set(told).size).toBe(told.length);
  expect(told.join()).not.toMatch(/undefined|null/);
}

describe('advise', () => {
  const advised = (campaign: rules.Campaign, rounds: number) => {
    const advice = rules.unwrap(rules.advise(campaign, { side, rounds }));
    expectSound(campaign, advice, rounds);
    return advice.options[0];
  };

  it('goes for a whole sort with the better weapon', () => {
    const campaign = sceneOf(
      one('ada', side, 9, 1, { attacks: [weapon('Knife', 1), weapon('Maul', 3)] }),
      one('rat', 'foes', 2, 1, { count: 2, attacks: [] }),
      one('mage', 'foes', 3, 2, { count: 3 }),
      one('wall', 'foes', 4, 1, { attacks: [] }),
    );
    expect(advised(campaign, 14)?.strategy).toMatchObject({
      kind: 'combined',
      parts: [{ kind: 'sort-first', creatures: ['mage 1', 'mage 2', 'mage 3'] }, { with: 'Maul' }],
    });
  });

  it('changes the weapons of all, where one alone would win nothing', () => {
    const armed = (name: string) => ({ attacks: [weapon('Knife', 1), weapon(name, 4)] });
    const campaign = sceneOf(
      one('ada', side, 5, 1, armed('Maul')),
      one('bo', side, 6, 1, armed('Axe')),
      one('ogre', 'foes', 8, 1),
    );
    expect(advised(campaign, 1)).toMatchObject({ fraction: '9/25', moves: { length: 2 } });
  });

  it('tries an aid that does not heal', () => {
    const gives = [{ kind: 'condition', condition: 'warded', turns: 9 }];
    const warded = [{ kind: 'modifier', stat: 'hit-dc', value: 9 }] as const;
    const campaign = sceneOf(
      { kind: 'set-house-rules', ledger: { conditions: { warded } } },
      one('ada', side, 2, 1, { aids: [{ name: 'Ward', kind: 'deed', gives }] }),
      one('ogre', 'foes', 3, 1),
    );
    expect(advised(campaign, 8)?.strategy).toMatchObject({
      kind: 'aid',
      with: 'Ward',
      when: 'first-round',
    });
  });

  it('tries Draws, of Bonds and of Boons', () => {
    const traits = [{ kind: 'modifier', stat: 'damage-bonus', value: 1 }] as const;
    const guides = [
      { kind: 'bond', name: 'Home', dots: 2 },
      { kind: 'boon', name: 'Might', gift: 'Strength', traits, dots: 2 },
    ] as const;
    const campaign = sceneOf(
      one('ada', side, 4, 1),
      { kind: 'make-adventurer', creature: 'ada', guides },
      one('ogre', 'foes', 6, 2),
    );
    expect(advised(campaign, 6)?.name).toMatch(/Might.*Home|Home.*Might/);
  });

  it('lists an option that lacks a figure, and answers all the same', () => {
    const campaign = sceneOf(
      one('ada', side, 3, 1, {
        attacks: [weapon('Fist', 1, { toHit: undefined }), weapon('Maul', 3)],
      }),
      one('ogre', 'foes', 2, 1, { hitDC: undefined }),
    );
    for (const method of ['exact', 'sampled'] as const)
      expect(rules.advise(campaign, { side }, { method, margin: 0.1 })).toMatchObject({
        kind: 'advised',
        untried: [{ name: 'ada with Maul', refusal: { code: 'figure-needed' } }],
      });
  });

  it('counts those whom an option adds as members', () => {
    const campaign = sceneOf(one('ada', side, 1, 1, { attacks: [] }), one('rat', 'foes', 1, 1));
    const options = { alone: [], guard: [one('guard', side, 1, 1)] };
    const {
      options: [best],
    } = rules.unwrap(rules.advise(campaign, { side, options, rounds: 3 }));
    expect(best?.fraction).toBe(winOf(campaign, options.guard, 3).fraction);
  });
});

describe('balanceFight', () => {
  // The party's blows go to the weakest, so the chance jumps where the ogre becomes stronger than the rats.
  const campaign = sceneOf(
    one('ada', side, 12, '1d3'),
    one('ogre', 'foes', 2, 3),
    one('rat', 'foes', 3, 1),
  );
  const rounds = 12;
  const truths = new Map(
    numbers(1, 20).map((health) => [
      health,
      winOf(
        campaign,
        [{ kind: 'update-creature', creature: 'ogre', health, maxHealth: health }],
        rounds,
      ).probability,
    ]),
  );
  const leastFrom = (win: number) =>
    Math.min(...[...truths.values()].map((each) => Math.abs(each - win)));

  it.each([0.05, 0.3, 0.5, 0.7, 0.85, 1])('finds the health nearest to %f exactly', (win) => {
    const result = rules.unwrap(
      rules.balanceFight(campaign, { side, win, rounds, vary: { health: 'ogre' } }),
    );
    expect(Math.abs((result.options[0]?.probability ?? NaN) - win)).toBe(leastFrom(win));
    expect(result.near).toBe(leastFrom(win) <= 0.05);
  });

  it('comes within the margin of it by samples, over many seeds', () => {
    const misses = numbers(1, 20).filter((seed) => {
      const plan = { side, win: seed / 22, rounds, vary: { health: 'ogre' } };
      const [best] = rules.unwrap(
        rules.balanceFight(campaign, plan, { method: 'sampled', margin: 0.03, seed }),
      ).options;
      const truth = truths.get(best?.strategy?.kind === 'health' ? best.strategy.to : 2) ?? NaN;
      return !(Math.abs(truth - plan.win) <= leastFrom(plan.win) + 0.03);
    });
    expect(misses).toEqual([]);
  });

  it('tries each figure of every foe and shrine, with moves that can be played', () => {
    const cursed = sceneOf(
      one('ada', side, 4, 60),
      one('Rat1', 'foes', 1, 1, { name: 'Rat' }),
      {
        kind: 'build-shrine',
        id: 'idol',
        side: 'foes',
        effects: ['fear'],
        dc: 8,
        creator: { id: 'witch', training: 3 },
      },
      { kind: 'activate-shrine', shrine: 'idol' },
      { kind: 'enter', creature: 'ada', shrine: 'idol' },
      { kind: 'enter', creature: 'Rat1', shrine: 'idol' },
    );
    const result = rules.unwrap(rules.balanceFight(cursed, { side, win: 0.2, rounds: 7 }));
    expectSound(cursed, result, 7);
    const kinds = result.options.map(({ strategy }) => strategy?.kind);
    expect(kinds).toEqual(expect.arrayContaining(['count', 'dc', 'unchanged']));
    const more = result.options.find(({ name }) => name === '2 like Rat1');
    expect(more?.moves).toMatchObject([{ creature: 'Rat2', name: 'Rat 2' }, { kind: 'enter' }]);
    const after = rules.unwrap(
      rules.fightOdds(played(cursed, more?.moves ?? []), { side, rounds: 7 }),
    );
    expect(more?.death).toEqual(after.death);
  });

  it('says so where nothing comes near', () => {
    const harmless = sceneOf(
      one('ada', side, 5, 99, { attacks: [weapon('Bolt', 99, { toHit: undefined })] }),
      one('rat', 'foes', 1, 1),
    );
    expect(rules.balanceFight(harmless, { side, win: 0.5, vary: { health: 'rat' } })).toMatchObject(
      {
        near: false,
        options: { 0: { name: 'as it is', fraction: '1/1' } },
      },
    );
  });

  it.each([
    [{ win: 60 }, 'invalid-input'],
    [{ vary: {} }, 'invalid-input'],
    [{ vary: { count: 'oger' } }, 'unknown-creature'],
    [{ vary: { dc: 'idol' } }, 'unknown-shrine'],
  ])('refuses %j as %s', (more, code) => {
    expect(
      rules.balanceFight(campaign, { side, win: 0.5, ...more } as rules.BalancePlan),
    ).toMatchObject({ code });
  });
});

describe('designShrine', () => {
  const campaign = sceneOf(
    one('ada', side, 4, '1d2'),
    one('ogre', 'foes', 7, '1d3', { kinds: ['giant'] }),
  );
  const shrine = { id: 'cairn', creator: { id: 'ada', training: 5 }, dc: 9 };
  const from = [
    'fertility',
    'feast-of-blood',
    'damage-amplification',
    'universal-precision',
    'fear',
    'mental-pain',
    'healing',
  ];
  const plan = { side, shrine, from, rounds: 5 };
  const standing = (effects: string[]): Move[] => [
    { kind: 'build-shrine', ...shrine, side, effects },
    { kind: 'activate-shrine', shrine: 'cairn' },
    ...['ada', 'ogre'].map((creature): Move => ({ kind: 'enter', creature, shrine: 'cairn' })),
  ];
  const truths = new Map(
    from
      .reduce<string[][]>((all, effect) => all.flatMap((some) => [some, [...some, effect]]), [[]])
      .filter((effects) => effects.length > 0)
      .filter(
        (effects) =>
          effects.reduce((sum, id) => sum + (rules.findShrineEffect(id)?.level ?? 0), 0) <= 5,
      )
      .map((effects) => [effects.join(), winOf(campaign, standing(effects), 5).probability]),
  );
  const most = Math.max(...truths.values());

  it('finds the best of all designs, and leaves out what cannot matter', () => {
    const result = rules.unwrap(rules.designShrine(campaign, plan));
    expectSound(campaign, result, 5);
    expect(result.options[0]).toMatchObject({
      probability: most,
      level: 5,
      cost: rules.buildCost(5),
      buildTime: rules.buildTime(5),
    });
    expect(JSON.stringify(result)).not.toContain('fertility');
    expect(result.without).toEqual(winOf(campaign, [], 5));
  });

  it('comes within the margin of it by samples, over many seeds', () => {
    for (const seed of numbers(1, 12)) {
      const { options } = rules.unwrap(
        rules.designShrine(campaign, plan, { method: 'sampled', margin: 0.03, seed }),
      );
      expect(truths.get(options[0]?.effects.map(String).join() ?? '')).toBeGreaterThan(most - 0.03);
    }
  });

  it('finds a pair that only works together', () => {
    const gift = (id: string, stat: 'damage-bonus' | 'attack-bonus'): rules.ShrineEffect => ({
      id,
      name: id,
      level: 1,
      mechanics: [{ kind: 'modifier', reach: 'creators', stat, value: 30 }],
    });
    const wall = sceneOf(one('ada', side, 4, 1), one('ogre', 'foes', 30, 1, { hitDC: 30 }));
    const from = [gift('aim', 'attack-bonus'), gift('might', 'damage-bonus')];
    const { options } = rules.unwrap(rules.designShrine(wall, { ...plan, from }));
    expect(options.map(({ name, fraction }) => `${name} ${fraction}`)).toEqual([
      'aim + might 1/1',
      'aim 0/1',
      'might 0/1',
    ]);
  });

  it('keeps to the level, makes the choices, and says what it could not try', () => {
    const result = rules.unwrap(
      rules.designShrine(campaign, {
        side,
        shrine: { ...shrine, dc: undefined },
        level: 4,
        rounds: 3,
      }),
    );
    expect(Math.max(...result.options.map(({ level }) => level))).toBe(4);
    expect(result.options.map(({ name }) => name)).toContain('damage-immunity (lethal)');
    expect(result.untried.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['fear', 'striking', 'vermin-spawn']),
    );
    // Of those that win nothing in three rounds, the cheaper come first.
    const levels = result.options
      .filter(({ probability }) => probability === 0)
      .map(({ level }) => level);
    expect(levels).toEqual([...levels].sort());
  });

  it.each([
    [{ shrine: { ...shrine, id: 'ada' } }, 'id-taken'],
    [{ shrine: { ...shrine, side: 'foes' } }, 'invalid-input'],
    [{ shrine: { ...shrine, effects: ['fear'] } }, 'invalid-input'],
    [{ from: ['feer'] }, 'invalid-input'],
  ])('refuses %j as %s', (more, code) => {
    expect(rules.designShrine(campaign, { ...plan, ...more })).toMatchObject({ code });
  });
});

it('each search reports its progress in order, can be stopped, and says what it assumed', () => {
  const campaign = sceneOf(one('ada', side, 9, '1d4'), one('rat', 'foes', 4, '1d2', { count: 2 }));
  const shrine = { id: 'cairn', creator: { id: 'ada', training: 3 } };
  for (const search of [
    (options: rules.ForecastOptions) => rules.advise(campaign, { side }, options),
    (options: rules.ForecastOptions) => rules.balanceFight(campaign, { side, win: 0.5 }, options),
    (options: rules.ForecastOptions) => rules.designShrine(campaign, { side, shrine }, options),
  ]) {
    const shares: number[] = [];
    const how = { method: 'sampled', margin: 0.05 } as const;
    const whole = search({ ...how, onProgress: ({ done }) => shares.push(done) });
    expect(whole).toMatchObject({ kind: 'advised', assumed: [{ kind: 'order' }] });
    expect([shares, shares.at(-1)]).toEqual([[...shares].sort((a, b) => a - b), 1]);
    expect(search({ ...how, onProgress: () => false })).toMatchObject({
      stopped: true,
      options: { 0: {} },
    });
  }
});

describe('advise, where no one change wins', () => {
  const sure = (name: string, type = 'lethal') => ({ name, kind: 'melee', damage: 5, type });
  const immune = (of: string) => ({ traits: [{ kind: 'modifier', stat: 'damage-immunity', of }] });
  const armed = (creature: string, health: number, ...attacks: object[]) =>
    one(creature, side, health, 0, { attacks });
  const best = (...moves: Move[]) => {
    const campaign = sceneOf(...moves);
    const advice = rules.unwrap(rules.advise(campaign, { side }));
    expectSound(campaign, advice, 30);
    return advice.options.slice(0, 1).map((each) => [each.fraction, rules.describeOption(each)]);
  };

  it('tries two weapons together', () => {
    // The bones fell a hero in two rounds, and need six blows of impact.
    expect(
      best(
        armed('ada', 10, sure('Sword'), sure('Maul', 'impact')),
        armed('bo', 10, sure('Knife'), sure('Bow'), sure('Club', 'impact')),
        one('bones', 'foes', 30, 0, { attacks: [sure('Claw')], ...immune('lethal') }),
      ),
    ).toEqual([['1/1', 'Let ada attack with Maul. Let bo attack with Club.']]);
  });

  it('takes a weapon against one sort of foe alone', () => {
    expect(
      best(
        armed('ada', 20, sure('Sword'), sure('Maul', 'impact')),
        one('bones', 'foes', 10, 1, immune('lethal')),
        one('ooze', 'foes', 10, 1, immune('impact')),
      ),
    ).toEqual([['1/1', 'Let ada attack bones first, with Maul.']]);
  });
});
