import { expect, it } from 'vitest';
import {
  applyDamage,
  loadShrineEffect,
  modifiersFor,
  scriptedDice,
  SHRINE_EFFECTS,
  takeTurn,
  unwrap,
} from '../../../src';
import { viaJson } from '../../support/expect';
import { active, homebrew } from '../../support/shrines';

const effect = (mechanic: object, extras = {}) => ({
  id: 'brew',
  name: 'Brew',
  level: 1,
  mechanics: [mechanic],
  ...extras,
});
const modifier = (stat: string, more = {}) => ({
  kind: 'modifier',
  reach: 'everyone',
  stat,
  ...more,
});
const timed = (more = {}) => ({
  kind: 'timed',
  when: 'entry',
  reach: 'everyone',
  fact: 'chill',
  days: '1',
  ...more,
});
const spawn = (count: string) => ({
  kind: 'spawn',
  when: 'turn',
  options: [{ sort: 'rat', count }],
});

function problems(data: unknown) {
  const result = loadShrineEffect(data);
  return result.kind === 'loaded'
    ? []
    : result.problems.map(({ path }) => path.replace('effect.mechanics[0]', ''));
}

it('loads every built-in row as it is', () => {
  for (const row of SHRINE_EFFECTS)
    expect(loadShrineEffect(viaJson(row))).toStrictEqual({ kind: 'loaded', effect: row });
});

it('reads words and dice as typed, and ignores a pointer to the schema', () => {
  const typed = effect(
    {
      kind: 'Test',
      reach: 'OBSERVERS',
      test: 'grit',
      onFailure: { kind: 'damage', type: 'Stun', roll: '2D4 – 1' },
    },
    { $schema: './effect.json' },
  );
  const loaded = unwrap(loadShrineEffect(typed)).effect;
  expect(loaded).toEqual(
    homebrew({
      kind: 'test',
      reach: 'observers',
      test: 'grit',
      onFailure: { kind: 'damage', type: 'impact', roll: '2d4-1' },
    }),
  );
  const turn = (creature: string) =>
    takeTurn(
      [active([loaded])],
      { creature, checks: [{ check: { passed: false } }] },
      scriptedDice([2, 3]),
    ).taken.impact;
  expect(['ada', 'cy', 'orc'].map(turn)).toEqual([0, 4, 0]);
});

it('fills in the choice wherever it is used', () => {
  const haunt = homebrew(
    {
      kind: 'test',
      reach: 'opponents',
      test: '$choice',
      onFailure: { kind: 'condition', condition: '$choice' },
    },
    { kind: 'modifier', reach: 'creators', stat: 'condition-immunity', of: '$choice' },
    { kind: 'ambience', reach: 'area', subject: '$choice', fact: '$choice' },
  );
  const shrines = [active([{ ...haunt, asks: { about: 'a mood' }, choice: 'gloom' }])];
  expect(
    takeTurn(
      shrines,
      { creature: 'orc', checks: [{ test: 'gloom', check: { passed: false } }] },
      scriptedDice([]),
    ).conditions,
  ).toEqual(['gloom']);
  expect(modifiersFor(shrines, { creature: 'ada' })).toMatchObject({
    defense: { conditionImmunities: [{ condition: 'gloom' }] },
    ambience: [{ subject: 'gloom', fact: 'gloom' }],
  });
});

it('can ward a shrine against spells', () => {
  const shrine = active([
    homebrew({
      kind: 'modifier',
      reach: 'area',
      stat: 'damage-to-shrines',
      value: 0.25,
      of: 'spell',
    }),
  ]);
  expect(unwrap(applyDamage(shrine, { type: 'spell', amount: 10 })).dealt).toBe(2);
});

it.each<[object, string[], object?]>([
  [{ kind: 'aura' }, ['.kind']],
  [{ kind: 'gain', reach: 'allies', points: 'mana', roll: '1d6!' }, ['.reach', '.points', '.roll']],
  [modifier('speed'), ['.stat']],
  [modifier('spell-defense'), ['.value']],
  [modifier('spell-defense', { value: '5' }), ['.value']],
  [modifier('darkvision', { value: 2 }), ['.value']],
  [modifier('darkvision', { of: 'night' }), ['.of']],
  [modifier('condition-immunity'), ['.of']],
  [modifier('attack-advantage', { value: 0 }), ['.value']],
  ...[0.3, -0.25, 10.25].map((value): [object, string[]] => [
    modifier('rest-healing', { value }),
    ['.value'],
  ]),
  ...[0, 0.25, 10].map((value): [object, string[]] => [modifier('rest-healing', { value }), []]),
  [modifier('rest-healing'), ['.value']],
  [modifier('damage-taken', { value: 2, of: 'fire' }), []],
  [modifier('damage-taken', { value: 2, of: 'lethel' }), ['.of']],
  [modifier('damage-to-shrines', { value: 2, of: 'prayer' }), []],
  [modifier('damage-immunity', { of: '$choice' }), [], { asks: { about: 'harm' } }],
  [modifier('damage-immunity', { of: '$choice' }), ['']],
  [{ kind: 'spawn', when: 'turn', options: [{ sort: '$choice', count: '1' }] }, ['']],
  [{ kind: 'barrier', against: '$Choice' }, [''], { asks: { about: 'a monster' } }],
  [{ kind: 'spawn', when: 'turn', options: [] }, ['.options']],
  [spawn('10d100+2-2d6'), []],
  [spawn('10d100+3-2d6'), ['.options[0].count']],
  [timed({ days: '10001' }), ['.days']],
  [timed({ when: 'activation', exhaustion: 1 }), ['.exhaustion']],
  [timed(), ['effect.mechanics[1].fact'], { mechanics: [timed(), timed()] }],
  [
    timed(),
    ['effect.mechanics[1].fact'],
    { mechanics: [timed({ fact: '$choice' }), timed()], asks: { about: 'an ailment' } },
  ],
  [
    timed(),
    [],
    { mechanics: [{ kind: 'ambience', reach: 'area', subject: 'air', fact: 'chill' }, timed()] },
  ],
  [timed(), ['effect.level', 'effect.mechanics'], { level: 0, mechanics: [] }],
])('names the place of each fault (%#)', (mechanic, paths, extras = {}) => {
  expect(problems(effect(mechanic, extras))).toEqual(paths);
});

it('wants an object', () => {
  expect(problems([])).toEqual(['effect']);
});
