/** The facts that a program reads off low magic's results, refusals and errors. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { expectRefusal, noDice, problem, problemsOf, watched } from '../support/expect';

const ada = { id: 'ada', health: 1 };
const on = (id: string, touching = true) => ({ kind: 'creature', id, touching }) as const;
const cast = (range: string, targets: rules.SpellTarget[], houseRules = {}) =>
  rules.castSpell(ada, { spell: { name: 'Mend', range }, targets }, houseRules);

const { soul } = rules.createSoul({ id: 'cy' });
const alive = { ...soul, status: 'alive', previousResurrections: 1 } as const;
const performer = { id: 'ada' };
const helping = (...ids: string[]) => ids.map((by) => ({ by, check: { passed: true } }));
const attempt = (ritual: Partial<rules.ResurrectionRitual>, dead = soul) =>
  rules.attemptResurrection(dead, { performer, ...ritual }, noDice);

it.each<[string, () => unknown, object, object?]>([
  ['self-only', () => cast('Self', [on('bo')]), { spell: 'Mend' }],
  [
    'not-touching',
    () => cast('Touch', [on('bo', false)]),
    { spell: 'Mend', targets: ['bo'] },
    { targets: ['bo'] },
  ],
  [
    'too-little-health',
    () => cast('Touch', [on('bo'), on('cy')]),
    { caster: 'ada', required: 2, available: 1 },
    { required: 2, available: 1 },
  ],
  ['not-alive', () => rules.dieAgain(soul), { soul: 'cy' }],
  ['not-dead', () => attempt({}, alive), { soul: 'cy' }],
  ['dead-cannot-help', () => attempt({ performer: { id: 'cy' } }), { soul: 'cy' }],
  ['dead-cannot-help', () => attempt({ contributions: helping('cy') }), { soul: 'cy' }],
  [
    'duplicate-contributor',
    () => attempt({ contributions: helping('bo', 'bo') }),
    { soul: 'cy', contributor: 'bo' },
    { contributor: 'bo' },
  ],
  [
    'impossible-history',
    () => rules.updateSoul(soul, { failedContributions: 1 }),
    { soul: 'cy', field: 'failedContributions' },
  ],
])('the refusal %s has its facts', (code, call, facts, more = {}) =>
  expectRefusal(call(), code, { facts, ...more }),
);

describe('a problem has its place, its words and its facts', () => {
  const load = (changes: object) => () => rules.loadSoul({ ...soul, ...changes });
  const explain = (input: object) => () => rules.explainResurrectionDC(soul, input);
  const performing = (more: object) => () => attempt({ performer: { ...performer, ...more } });

  it.each<[() => unknown, ReturnType<typeof problem>]>([
    [
      () => rules.effectiveRange('far'),
      problem('invalid', 'range', 'no range', { expected: 'range', found: 'far' }),
    ],
    [
      () => cast('Touch', [on('bo')], { maxSpellLevel: 3 }),
      problem('invalid', 'input.spell.level', 'a level', {
        expected: 'whole-number',
        min: 0,
        max: 3,
      }),
    ],
    [
      () => rules.resurrectionDC({ successfulContributions: 4 }),
      problem('invalid', 'factors.successfulContributions', 'at most 3', { max: 3, found: 4 }),
    ],
    [
      explain({ successfulContributions: 2, failedContributions: 2 }),
      problem('invalid', 'input', 'at most 3 contributions', { max: 3, found: 4 }),
    ],
    [
      performing({ roll: '1d20', check: { passed: true } }),
      problem('unknown-key', 'ritual.performer.roll', 'does not go with'),
    ],
    [
      performing({ total: 12, check: { passed: true } }),
      problem('unknown-key', 'ritual.performer.total', 'does not go with', { found: 12 }),
    ],
    [
      load({ ...alive, failedAttempts: 2 }),
      problem('conflict', 'soul.failedAttempts', 'is 2, but', { max: 0, found: 2 }),
    ],
    [
      load({ failedContributions: 2 }),
      problem('conflict', 'soul.failedContributions', 'is 2, but', { max: 0, found: 2 }),
    ],
    [
      load({ status: 'alive' }),
      problem('conflict', 'soul.previousResurrections', 'returned', { min: 1, found: 0 }),
    ],
    [load({ status: 'gone' }), problem('conflict', 'soul.status', 'not final', { found: 'gone' })],
  ])('%#', (call, expected) => expect(problemsOf(call)).toEqual([expected]));
});

it('a new soul and a corrected one each say what was done', () => {
  expect(rules.createSoul({ id: 'cy' }).kind).toBe('created');
  expect(rules.updateSoul(soul, { failedAttempts: 2 })).toEqual({
    kind: 'updated',
    soul: { ...soul, failedAttempts: 2 },
    events: [{ kind: 'soul-updated', soul: 'cy', previousResurrections: 0, failedAttempts: 2 }],
  });
});

it('each roll of a ritual names the soul, and the skill if there is one', () => {
  const dice = watched(rules.scriptedDice([1, 1, 1]));
  const check = { roll: '1d20', dc: 10 };
  const contributions = [
    { by: 'bo', check, skill: 'Song' },
    { by: 'di', check },
  ];
  rules.attemptResurrection(soul, { performer, contributions }, dice);
  expect(dice.requests.map(({ facts }) => facts)).toEqual([
    { soul: 'cy', skill: 'Song' },
    { soul: 'cy' },
    { soul: 'cy' },
  ]);
});

it('R4: the best contributions are not sought among the dead', () => {
  const best = () => rules.bestContributions(soul, { performer, contributions: helping('cy') });
  const hopeless = [{ by: 'cy', check: { passed: false } }, ...helping('bo', 'di', 'ed')];
  const among = () => rules.bestContributions(soul, { performer, contributions: hopeless });
  for (const call of [best, among])
    expect(problemsOf(call)).toMatchObject([{ facts: { found: 'dead-cannot-help' } }]);
});

it('M3: a range with an area in one of its parts has an area, and a distance has none', () => {
  expect(cast('Personal or 15-foot cone', [on('bo')]).kind).toBe('cast');
  expect(cast('30 feet', [on('bo', false)], { areaReachesUntouched: true }).kind).toBe('refused');
});
