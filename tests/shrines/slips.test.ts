/** Effects and choices as people mistype them or leave them open. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { bad, expectError } from '../support/expect';
import { active, built, draft, homebrew, ones } from '../support/shrines';

it.each([
  ['beast', true],
  ['Beasts', true],
  ['swarm of Tiny beasts', true],
  ['beast (dinosaur)', true],
  ['animal', true],
  ['animal handler', false],
])("Nature's calm reaches a %s: %s", (kind, reached) => {
  const found = rules.modifiersFor([active(['natures-calm'])], {
    creature: { id: 'c', kinds: [kind] },
  });
  expect(JSON.stringify(found).includes('"calm"')).toBe(reached);
});

it.each([
  ['humanoid (any race)', 'zombie'],
  ['humanoid (human, shapechanger)', 'zombie'],
  ['humanoid eater', null],
])('a dead %s rises as %s', (kind, risesAs) => {
  const creature = { id: 'c', kinds: [kind] };
  const { shrines } = rules.unwrap(rules.dieNearShrines([active(['unlife'])], { creature }, ones));
  expect(shrines[0]?.corpses).toMatchObject([{ risesAs }]);
});

describe.each<[string, (dice: string) => rules.ShrineMechanic]>([
  ['roll', (roll) => ({ kind: 'gain', reach: 'everyone', points: 'health', roll })],
  [
    'onFailure.roll',
    (roll) => ({
      kind: 'test',
      reach: 'everyone',
      test: 'grit',
      onFailure: { kind: 'damage', type: 'lethal', roll },
    }),
  ],
  [
    'onFailure.roll',
    (roll) => ({
      kind: 'retaliation',
      test: 'grit',
      onFailure: { kind: 'damage', type: 'lethal', roll },
    }),
  ],
  [
    'options[0].count',
    (count) => ({ kind: 'spawn', when: 'turn', options: [{ sort: 'rat', count }] }),
  ],
  ['days', (days) => ({ kind: 'timed', when: 'activation', reach: 'area', fact: 'fog', days })],
])('a homebrew %s (%#)', (field, mechanic) => {
  it.each(['-1d4', '1d4-4', '0'])('of %s, which would never do anything, is refused', (dice) => {
    const effect = homebrew(mechanic(dice));
    expect(rules.loadShrineEffect(effect)).toMatchObject({
      message: expect.stringContaining('never do anything'),
      problems: [{ path: `effect.mechanics[0].${field}` }],
    });
    expectError(() => built([effect]), 'invalid', `draft.effects[0].mechanics[0].${field}`);
  });

  it('that only sometimes comes to 0 is taken', () => {
    expect(rules.loadShrineEffect(homebrew(mechanic('1d4-3'))).kind).toBe('loaded');
  });

  it('in a stored shrine still opens and plays', () => {
    const stored = JSON.stringify(built([homebrew(mechanic('1d4'))])).replace('"1d4"', '"1d4-4"');
    const { shrine } = rules.unwrap(rules.loadShrine(JSON.parse(stored)));
    expect(rules.activateShrine(shrine, {}, ones).kind).toBe('activated');
  });
});

describe('a choice that is not yet made', () => {
  const asking = rules.SHRINE_EFFECTS.filter(({ asks }) => asks);

  it.each(asking)('changes nothing in the plan of $id', (effect) => {
    const { id, asks } = effect;
    const chosen = rules.planShrine(draft([{ id, choice: asks?.options?.[0] ?? 'undead' }]));
    for (const open of [id, { id }, { id, choice: null }, { id, choice: ' ' }, effect])
      expect(rules.planShrine(draft([open]))).toEqual(chosen);
    expectError(() => rules.createShrine(draft([id])), 'invalid', 'draft.effects[0].choice');
  });

  it('may yet differ from another, unless the effect can be taken only once', () => {
    expect(rules.planShrine(draft(['uninvitation', 'uninvitation']))).toMatchObject({ level: 6 });
    const once = { ...homebrew({ kind: 'barrier', against: '$choice' }) };
    const effect = { ...once, asks: { about: 'whom', once: true } };
    expect(rules.planShrine(draft([effect, effect]))).toMatchObject({ code: 'duplicate-effect' });
  });

  it('is no excuse for a wrong one', () => {
    const wrong = draft([{ id: 'damage-immunity', choice: bad('cold') }]);
    expectError(() => rules.planShrine(wrong), 'invalid', 'draft.effects[0].choice');
  });
});
