/** Questions and plans that could never come to anything. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Fact, ForecastOptions, Move } from '../../src';
import { wolf } from '../support/curses';
import { bad, expectRefusal } from '../support/expect';
import { badWeek, campaignOf, graveyard } from '../support/fights';
import { holds } from '../support/slow-forecast';
import {
  activate,
  add,
  build,
  D20,
  enter,
  harm,
  scene,
  strike,
  Table,
  turn,
} from '../support/table';

const END: Move = { kind: 'end-round' };
const dead = (creature: string): Fact => ({ creature, is: 'dead' });

function asking(
  { campaign }: Table,
  round: Move[],
  rounds: number,
  fact: Fact,
  options?: ForecastOptions,
) {
  return rules.forecast(campaign, { round, rounds, questions: [{ all: [fact] }] }, options);
}

const chances = (...plan: Parameters<typeof asking>) =>
  rules.unwrap(asking(...plan)).answers[0]?.map(({ fraction }) => fraction);

it.each([
  ['corpses', graveyard()],
  ['timers', badWeek()],
])('a fight whose %s never come out alike twice is sampled', (_, { setUp, plan }) => {
  const options = { method: 'sampled', margin: 0.1 } as const;
  const { answers } = rules.unwrap(rules.forecast(campaignOf(rules, setUp), plan, options));
  expect(answers[0]?.at(-1)?.probability).toBeGreaterThan(0);
});

describe.each(['exact', 'sampled'] as const)('by the method %s', (method) => {
  const options = { method, margin: 0.1 };

  it('a check that is missing is refused in whichever round that shows', () => {
    const table = new Table().all(
      add('ada'),
      add('orc', { checks: [{ test: 'courage', check: D20 }] }),
      ...[build(['mental-pain']), activate(), enter('orc')],
      ...[build(['poisonous-fog'], { id: 't' }), activate('t')],
    );
    const round = [turn('orc'), enter('orc', 't')];
    expect(asking(table, round, 1, dead('orc'), options).kind).toBe(method);
    expect(asking(table, round, 9, dead('orc'), options)).toMatchObject({
      code: 'check-needed',
      facts: { creature: 'orc', effect: 'poisonous-fog' },
    });
  });

  it('Striking with no figures is refused once its bolt has someone to hit', () => {
    const table = scene(['striking']);
    const aimed: Move = { kind: 'end-round', shrines: [{ shrine: 's', target: 'orc' }] };
    for (const end of [END, aimed])
      expectRefusal(asking(table, [end], 2, dead('orc'), options), 'figure-needed', {
        facts: { id: 's', field: 'bolt' },
      });
    table.play({ kind: 'leave', creature: 'orc', shrine: 's' });
    expect(asking(table, [END], 2, dead('orc'), options).kind).toBe(method);
  });
});

describe('a word that nothing can bring about', () => {
  it.each(['frightened', 'faered'])(
    'such as the condition %s is refused, naming what can occur',
    (condition) => {
      expect(
        asking(scene(['fear']), [turn('orc')], 1, { creature: 'orc', condition }),
      ).toMatchObject({
        code: 'invalid-input',
        message: expect.stringContaining('"feared"'),
      });
    },
  );

  it('may be the name of a Curse, a Curse in a move, or a side', () => {
    const table = scene(['fear']).all(add('bo', { side: 'party' }), {
      kind: 'make-adventurer',
      creature: 'ada',
      guides: [],
    });
    const stir: Move = { kind: 'stir-curse', creature: 'ada', curse: wolf, source: 'land' };
    const deed: Move = { kind: 'perform-deed', creature: 'ada', curse: 'wlof' };
    expect([
      asking(table, [stir], 1, { creature: 'ada', curse: 'Wolf blood' }),
      asking(table, [stir], 1, { creature: 'bo', curse: 'wolf' }),
      asking(table, [stir], 1, { side: 'heroes', aliveAtMost: 0 }),
      asking(table, [stir, deed], 1, dead('ada')),
      asking(table, [{ ...stir, curse: 'wolf' }, turn('orc')], 1, dead('ada')),
    ]).toMatchObject(
      ['only "wolf"', 'no adventurer', 'only "party"', '"wlof"', '"wolf"'].map((words) => ({
        kind: 'refused',
        message: expect.stringContaining(words),
      })),
    );
  });

  it('is no such word if the builders of a homebrew effect chose it', () => {
    const onFailure = { kind: 'condition', condition: '$choice' } as const;
    const mechanics = [{ kind: 'test', reach: 'everyone', test: 'wits', onFailure }] as const;
    const hex = {
      id: 'hex',
      name: 'Hex',
      level: 1,
      asks: { about: 'condition' },
      mechanics,
      choice: 'dazed',
    };
    expect(
      chances(scene([hex]), [turn('orc')], 1, { creature: 'orc', condition: 'dazed' }),
    ).toEqual(['11/20']);
  });

  it('is no such word if a move of the plan brings it', () => {
    const round = [build(['Fear']), activate(), enter('orc'), turn('orc')];
    const table = new Table().all(add('ada'), add('orc'));
    expect(chances(table, round, 1, { creature: 'orc', condition: 'feared' })).toEqual(['11/20']);
  });
});

it('the death of one whose health is not tracked can be asked only if a move declares it', () => {
  const table = new Table().all(add('ada'), add('ghost', { health: undefined }));
  expect(asking(table, [harm('ghost', 99)], 1, dead('ghost'))).toMatchObject({
    message: expect.stringContaining('keeps no health'),
  });
  const round: Move[] = [{ kind: 'die', creature: 'ghost' }];
  expect(chances(table, round, 1, dead('ghost'))).toEqual(['1/1']);
  expect(chances(table.all(...round), [harm('ada', 1)], 1, dead('ghost'))).toEqual(['1/1']);
});

describe('a move about someone who is not in the fight', () => {
  it('is skipped if they are dead already, or rise only after the last round', () => {
    const table = scene(['unlife']).play(harm('orc', 20), 6);
    const round = [turn('orc'), harm('ada', 20, { by: 'orc' }), END];
    expect(chances(table, round, 2, dead('ada'))).toEqual(['0/1', '0/1']);
  });

  it('is skipped if the shrine is out already', () => {
    const table = scene(['fear']).play(strike(999));
    expect(chances(table, [strike(1), harm('ada', 20)], 1, dead('ada'))).toEqual(['1/1']);
  });

  it('is skipped for a spawn that comes later, but not for a misspelt id', () => {
    const table = scene(['vermin-spawn']);
    const bite = (by: string, creature = 'ada') => [harm(creature, 20, { by }), END];
    expect(chances(table, bite('s#40'), 2, dead('ada'))).toEqual(['0/1', '0/1']);
    expect(chances(table, bite('s#1'), 2, dead('ada'))).toEqual(['0/1', '1/1']);
    for (const round of [bite('t#1'), bite('s#0'), bite('s#1', 'adda')])
      expect(asking(table, round, 2, dead('ada'))).toMatchObject({
        code: 'never-playable',
        facts: { refusal: { code: 'unknown-creature' } },
      });
  });
});

it('the oracle fails on a fact that it does not know', () => {
  expect(() => holds(scene(['fear']).campaign, bad({ creature: 'ada', mood: 'grim' }))).toThrow(
    'does not know',
  );
});
