/** Programs read facts, and never have to read English. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { ada } from '../support/curses';
import { bad, expectError, thrownBy } from '../support/expect';
import { active, draft } from '../support/shrines';

const { soul } = rules.createSoul({ id: 'cy' });

it.each<[() => unknown, rules.ProblemFacts]>([
  [() => ada({ mastery: 6 }), { expected: 'whole-number', min: 1, max: 5, found: 6 }],
  [() => ada({ mastery: NaN }), { expected: 'whole-number', min: 1, max: 5 }],
  [() => ada({ id: ' ' }), { expected: 'text', found: ' ' }],
  [() => ada({ id: 'x'.repeat(300) }), { max: 256, found: 'x'.repeat(60) }],
  [
    () => ada({}, { takeover: bad('stak') }),
    { expected: 'word', options: ['stack', 'replace'], suggestion: 'stack', found: 'stak' },
  ],
  [() => rules.createShrine(draft(['feer'])), { suggestion: 'fear', found: 'feer' }],
  [() => rules.parseDice('2d6+'), { expected: 'dice', position: 5, found: '2d6+' }],
  [
    () => rules.gainStrength(ada(), { slot: 3 }),
    { expected: 'whole-number', min: 0, max: 2, found: 3 },
  ],
])('a problem has the facts of its message (%#)', (call, facts) => {
  expect(thrownBy(call).problems[0]?.facts).toStrictEqual(facts);
});

it('a refusal has the ids and figures of its message, and none under the name of a state', () => {
  const spell = { name: 'Wish', range: 'self', level: 9 };
  const refusals = [
    rules.performDeed(ada(), { curse: 'rot' }),
    rules.castSpell(
      { id: 'ada', health: 1 },
      { spell, targets: [{ kind: 'self' }] },
      { maxSpellLevel: 5 },
    ),
  ];
  expect(refusals).toEqual([
    {
      kind: 'refused',
      code: 'curse-not-borne',
      message: expect.any(String),
      facts: { adventurer: 'ada', curse: 'rot' },
    },
    {
      kind: 'refused',
      code: 'spell-too-high',
      message: expect.any(String),
      facts: { spell: 'Wish', level: 9, highest: 5 },
    },
  ]);
});

it('a refusal that an earlier release gave keeps its message', () => {
  expect(
    rules.describeRefusal({ kind: 'refused', code: 'too-few-dots', message: 'As it was.' }),
  ).toBe('As it was.');
});

describe('RulesError', () => {
  it('carries the refusal that unwrap or a calculator met', () => {
    const refusal = rules.dieAgain(soul);
    expect(thrownBy(() => rules.unwrap(refusal)).refusal).toBe(refusal);
    expect(
      thrownBy(() => rules.resurrectionOdds(soul, { performer: { id: 'cy' } })).refusal?.code,
    ).toBe('dead-cannot-help');
  });

  it('is no instance of a subclass', () => {
    class Mine extends rules.RulesError {}
    const mine = new Mine({ code: 'invalid', path: 'p', message: 'm' });
    expect([
      thrownBy(() => rules.parseDice('?')) instanceof Mine,
      mine instanceof Mine,
      mine instanceof rules.RulesError,
    ]).toEqual([false, true, true]);
  });
});

it.each([
  { kind: 'curse-stirred' },
  { kind: 'shrine-expired', shrine: null, after: 1 },
  { kind: 'adventurer-created', adventurer: 'a', guideNames: null },
  { kind: 'guide-changed', adventurer: 'a', slot: 0, guide: {} },
  { kind: 'magic-witnessed', caster: 'a', region: 'hidden', reaction: 'loved' },
])('describeEvent blames an event that cannot be told (%#)', (event) => {
  expect(thrownBy(() => rules.describeEvent(bad(event))).path).toBe('event');
});

it("describeEvent lets the caller's own exception through", () => {
  const names = () => {
    throw new TypeError('mine');
  };
  expect(() =>
    rules.describeEvent({ kind: 'soul-departed', soul: 'cy', ruling: 'R3' }, { names }),
  ).toThrow('mine');
});

describe('an optional field that is undefined, null or blank', () => {
  const ritual = (contribution: object) =>
    rules.attemptResurrection(
      soul,
      bad({
        performer: { id: 'ada', bonus: null },
        contributions: [{ by: 'bo', ...contribution }],
      }),
      rules.seededDice(1),
    );

  it.each([undefined, null, '', ' '])('is absent (%j)', (absent) => {
    const check = { roll: '1d20', dc: 10 };
    expect(
      ritual({
        skill: absent,
        description: absent,
        check: { ...check, total: absent, passed: absent, advantage: absent },
      }),
    ).toEqual(ritual({ check }));
    expect(ritual({ check: { passed: false, roll: absent, dc: absent } })).toEqual(
      ritual({ check: { passed: false } }),
    );
    expect(ada(bad({ burden: absent }), bad({ slots: absent }))).toEqual(ada({ burden: 0 }));
  });

  it('keeps its own meaning in meta', () => {
    const noted = ada({ meta: 'note' });
    const metaAfter = (meta: rules.Json | undefined) =>
      rules.unwrap(rules.updateAdventurer(noted, { meta })).adventurer.meta;
    expect([undefined, null, ''].map(metaAfter)).toEqual(['note', null, '']);
  });
});

it('an amount below 0 is an error that says to clamp it', () => {
  expectError(
    () => rules.applyDamage(active(['fear']), { type: 'lethal', amount: -1 }),
    'invalid',
    'hit.amount',
    'clamp',
  );
  expectError(
    () => rules.damageCreature([], { creature: 'a', type: 'lethal', amount: -1 }),
    'invalid',
    'input.amount',
    'clamp',
  );
});
