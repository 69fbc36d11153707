/** The steps that a sample follows, and those that the memory misses. Counts do not swing as times do. */
import * as rules from '../../src';
import { Memory } from '../../src/forecast/memo/memory';
import type { Call } from '../../src/forecast/memo/calls';
import { FIRST_CREDIT, type Trees } from '../../src/forecast/memo/trees';
import { outcomeScript, partyNamed } from '../../src/forecast/plan/outcome-script';
import { settingOf, stage } from '../../src/forecast/plan/staging';
import { Sampler } from '../../src/forecast/sampling/sampler';
import { campaignOf, crypt } from '../support/fights';
import { SCENES } from './scenes';
import { heading, row } from './tables';

const SAMPLES = 5000;

for (const [name, moves] of Object.entries({ 'The crypt': crypt().setUp, ...SCENES })) {
  const campaign = campaignOf(rules, moves);
  const script = outcomeScript(partyNamed(campaign, 'party'), 30);
  const memory = new Memory({ ...settingOf(campaign, script), frozen: false });
  const sampler = new Sampler(memory, stage(campaign, script).fight, '');
  const trees: Trees = Reflect.get(memory, 'trees');
  const misses = new Map<Call, number>();
  const missed = trees.missed.bind(trees);
  trees.missed = (call) => (misses.set(call, (misses.get(call) ?? 0) + 1), missed(call));
  while (sampler.samples < SAMPLES) sampler.sample();

  // A call's credit has gone up by one for each hit, and down by one for each miss.
  const steps = new Map<string, { followed: number; missed: number }>();
  for (const [call, count] of misses) {
    const { followed, missed } = steps.get(call.name) ?? { followed: 0, missed: 0 };
    const credit = (trees.heads[2 * call.number + 1] ?? 0) - FIRST_CREDIT;
    steps.set(call.name, { followed: followed + credit + 2 * count, missed: missed + count });
  }
  heading(`${name}, for each sample`, 'Step', 'Followed', 'Missed');
  for (const [step, { followed, missed }] of [...steps]
    .sort((a, b) => b[1].followed - a[1].followed)
    .slice(0, 12))
    row(step || 'moves and facts', (followed / SAMPLES).toFixed(1), (missed / SAMPLES).toFixed(2));
}
