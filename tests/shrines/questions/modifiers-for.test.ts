/** Each modifier is in one of the merged figures or among the `others`, and never in both. */
import { expect, it } from 'vitest';
import * as rules from '../../../src';
import { active, homebrew, source } from '../../support/shrines';

const merged = (stat: rules.ShrineStat, value?: number, of?: string) =>
  rules.modifiersFor(
    [active([homebrew({ kind: 'modifier', reach: 'everyone', stat, value, of })])],
    {
      creature: 'orc',
    },
  );
const from = source('brew', 'Brew');

it.each<[rules.ShrineStat, number?, string?]>([
  ['test-bonus', 2, undefined],
  ['test-bonus', 2, 'courage'],
  ['cannot', undefined, 'flee'],
  ['attack-bonus', 2, 'fire'],
  ['damage-bonus', 2, 'lethal'],
  ['damage-taken', 2, 'fire'],
  ['damage-immunity', undefined, 'fire'],
])('%s %s of %s has no figure, and is among the others', (stat, value, of) => {
  expect(merged(stat, value, of).others).toEqual([
    { ...from, stat, value: value ?? 1, of: of ?? null },
  ]);
});

it.each<[rules.ShrineStat, number?, string?]>([
  ['attack-bonus', 2, undefined],
  ['damage-taken', 2, 'lethal'],
  ['damage-taken', 2, 'impact'],
  ['damage-immunity', undefined, 'lethal'],
  ['casting-advantage', 1, 'fire'],
  ['condition-immunity', undefined, 'feared'],
])('%s %s of %s is not among the others', (stat, value, of) => {
  expect(merged(stat, value, of).others).toEqual([]);
});

it('the defense has what moves a roll to hit', () => {
  expect([merged('hit-dc', 2).defense.hitDC, merged('exposed', 3).defense.exposed]).toEqual([
    { value: 2, sources: [from] },
    { value: 3, sources: [from] },
  ]);
});
