import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { seeds } from '../support/seeds';
import type { Fact, Move } from '../../src';
import { chooser, type Chooser } from '../laws/calls';
import { attempt } from '../laws/fuzz';
import { rot } from '../support/curses';
import { times } from '../support/expect';
import { campaignOf } from '../support/fights';
import { slowly } from '../support/slow-forecast';
import { activate, add, build, enter, harm, strike, turn, wait } from '../support/table';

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
    const [campaign, round] = [campaignOf(rules, setUp), times(3 + upTo(2), move)];
    const text = JSON.stringify([campaign.creatures, campaign.shrines, round]);
    const canOccur = (fact: Fact) =>
      'condition' in fact
        ? text.includes('"feared"')
        : !('curse' in fact) || text.includes('"rot"');
    const questions = [
      ...FACTS.filter(canOccur).map((fact) => ({ all: [fact] })),
      { all: [...three().filter(canOccur), { creature: 'bo', healthAtMost: 3 }] },
      { any: [...three().filter(canOccur), { creature: 'bo', healthAtMost: 1 }] },
    ];
    return { campaign, plan: { round, rounds: oneOf(2, 2, 3), questions } };
  }

  it.each(seeds(1, 3))('the forecast equals playMove under oddsAfter, on seed %i', (seed) => {
    const choose = chooser(seed);
    let uncertain = 0;
    for (let run = 0; run < 34; run++) {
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
