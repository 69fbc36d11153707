import { expect, it } from 'vitest';
import * as rules from '../../src';
import { chooser } from '../laws/calls';
import { randomCampaign } from '../laws/campaign-laws';
import { moveMakers } from '../support/random-moves';

it('long random campaigns keep the laws, and play every kind of move', () => {
  const played = new Set<string>();
  const kinds = Object.keys(moveMakers(rules.createCampaign().campaign, chooser(1))).sort();
  // Some kinds are seldom allowed, so it goes on until each has been played.
  for (let seed = 1; seed <= 2 || (seed <= 20 && played.size < kinds.length); seed++)
    randomCampaign(seed, 1200, ({ kind }, result) => result.kind === 'played' && played.add(kind));
  expect(kinds.filter((kind) => !played.has(kind))).toEqual([]);
});
