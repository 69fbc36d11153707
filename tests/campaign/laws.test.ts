import { expect, it } from 'vitest';
import * as rules from '../../src';
import { chooser } from '../laws/calls';
import { randomCampaign } from '../laws/campaign-laws';
import { moveMakers } from '../support/random-moves';

it('long random campaigns keep the laws, and play every kind of move', () => {
  const played = new Set<string>();
  for (const seed of [1, 2, 3])
    randomCampaign(seed, 1200, ({ kind }, result) => result.kind === 'played' && played.add(kind));
  expect([...played].sort()).toEqual(
    Object.keys(moveMakers(rules.createCampaign().campaign, chooser(1))).sort(),
  );
});
