/** Each forecast beside code written by hand for that one fight, once both are seen to agree. */
import assert from 'node:assert/strict';
import * as rules from 'hallowed-rules';
import { campaignOf, duel, raid, type Fight } from '../support/fights';
import { bareDuel, sampleDuel, sampleRaid } from './bare-fights';
import { cost, growth, heading } from './tables';

function asking({ setUp, plan }: Fight, method?: 'exact' | 'sampled') {
  const campaign = campaignOf(rules, setUp);
  return () => rules.unwrap(rules.forecast(campaign, plan, { method }));
}

const [exactDuel, sampledDuel, sampledRaid] = [
  asking(duel()),
  asking(duel(), 'sampled'),
  asking(raid(), 'sampled'),
];
assert.deepEqual(
  exactDuel().answers[0]?.map(({ fraction }) => fraction),
  bareDuel(20),
);
for (const [{ answers }, bare] of [
  [sampledDuel(), sampleDuel(20)],
  [sampledRaid(), sampleRaid(20).flat()],
] as const)
  answers
    .flat()
    .forEach(({ probability }, index) =>
      assert.ok(Math.abs(probability - (bare[index] ?? NaN)) < 0.04),
    );

heading('The forecast', 'Work', 'Against', 'Ours', 'Theirs', 'Our time');
cost('The duel, exact', exactDuel, 'a bare `BigInt` chain', () => bareDuel(20));
cost('The duel, sampled to ±0.01', sampledDuel, 'a bare loop', () => sampleDuel(20));
cost('The raid, sampled to ±0.01', sampledRaid, 'a bare loop', () => sampleRaid(20));
cost(
  'The raid with no `method`, which tries exact first',
  asking(raid()),
  'the raid, sampled',
  sampledRaid,
);

heading('Ten times the rounds', 'Work', 'Time', 'Grows', 'Memory held');
growth('The duel, sampled: 20 → 200 rounds', sampledDuel, asking(duel(200), 'sampled'), 30);
growth('The raid, sampled: 20 → 200 rounds', sampledRaid, asking(raid(200), 'sampled'), 30);
