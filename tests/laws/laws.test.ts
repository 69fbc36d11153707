import { expect, it } from 'vitest';
import { fuzz, TARGETS } from './fuzz';
import { CAMPAIGN_TARGETS, fuzzCampaign } from './fuzz-campaign';
import { randomPlay } from './laws';

it.each([1, 2, 3])(
  'random play %i keeps the laws, and every state that it reaches loads back equal',
  async (seed) => {
    let events = 0;
    await randomPlay(seed, 400, (_, result) => (events += result.events?.length ?? 0));
    expect(events).toBeGreaterThan(100);
  },
);

it.each(Object.keys(TARGETS))(
  'fuzzing %s gives only right results, refusals and RulesErrors',
  (target) => {
    const accepted = fuzz(target, 7, 600);
    expect([accepted > 0, accepted < 600]).toEqual([true, true]);
  },
);

it.each(Object.keys(CAMPAIGN_TARGETS))(
  'fuzzing %s gives only sound results and refusals',
  (target) => {
    // One case of these is a whole search.
    const cases = ['balancing', 'designs'].includes(target) ? 120 : 600;
    const accepted = fuzzCampaign(target, 7, cases);
    expect([accepted > 0, accepted < cases]).toEqual([true, true]);
  },
);
