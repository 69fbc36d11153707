/** Each forecast beside code written by hand for that one fight, once both are seen to agree. */
import assert from 'node:assert/strict';
import * as rules from 'hallowed-rules';
import {
  battle,
  campaignOf,
  CLEARED,
  crypt,
  duel,
  raid,
  skirmish,
  type Fight,
} from '../support/fights';
import { bareDuel, sampleDuel, sampleRaid } from './bare-fights';
import { bareSkirmish, sampleCrypt } from './bare-scenes';
import { formatTime } from './measure';
import { cost, growth, heading, row } from './tables';

function asking({ setUp, plan }: Fight, method?: 'exact' | 'sampled') {
  const campaign = campaignOf(rules, setUp);
  return () => rules.unwrap(rules.forecast(campaign, plan, { method }));
}

const exactDuel = asking(duel());
const randomSkirmish = asking(skirmish([{ kind: 'attack', target: 'random' }]));
const sampledDuel = asking(duel(), 'sampled');
const sampledRaid = asking(raid(), 'sampled');
const sampledCrypt = asking(crypt(), 'sampled');
const theCrypt = campaignOf(rules, crypt().setUp);
const advice = () =>
  rules.unwrap(rules.advise(theCrypt, { goal: CLEARED, rounds: 15, side: 'party' }));

assert.deepEqual(
  exactDuel().answers[0]?.map(({ fraction }) => fraction),
  bareDuel(20),
);
assert.equal(randomSkirmish().answers[0]?.at(-1)?.fraction, bareSkirmish(4, true));
for (const [{ answers }, bare] of [
  [sampledDuel(), sampleDuel(20)],
  [sampledRaid(), sampleRaid(20).flat()],
  [sampledCrypt(), sampleCrypt(15).flat()],
] as const)
  answers
    .flat()
    .forEach(({ probability }, index) =>
      assert.ok(Math.abs(probability - (bare[index] ?? NaN)) < 0.04),
    );

heading('The forecast', 'Work', 'Against', 'Ours', 'Theirs', 'Our time');
cost('The crypt, sampled to ±0.01', sampledCrypt, 'a bare loop', () => sampleCrypt(15));
cost('The same with ten times the foes', asking(crypt(20), 'sampled'), 'the crypt', sampledCrypt);
cost(
  'The crypt with no `method`, which tries exact first',
  asking(crypt()),
  'the crypt',
  sampledCrypt,
);
cost("`advise` for the crypt's party", advice, 'the crypt', sampledCrypt);
cost('The skirmish with random targets, exact', randomSkirmish, 'a bare `BigInt` chain', () =>
  bareSkirmish(4, true),
);
cost('The duel, exact', exactDuel, 'a bare `BigInt` chain', () => bareDuel(20));
cost('The duel, sampled to ±0.01', sampledDuel, 'a bare loop', () => sampleDuel(20));
cost('The raid, sampled to ±0.01', sampledRaid, 'a bare loop', () => sampleRaid(20));

heading('Ten times the rounds', 'Work', 'Time', 'Grows', 'Memory held');
growth('The duel, sampled: 20 → 200 rounds', sampledDuel, asking(duel(200), 'sampled'), 30);
growth('The raid, sampled: 20 → 200 rounds', sampledRaid, asking(raid(200), 'sampled'), 10);

heading('The largest fights', 'Work', 'Took');
for (const [name, fight] of [
  [
    'Six of 60 health against twenty, with three shrines that spawn and raise, for 30 rounds',
    battle(60),
  ],
  ['The same with 250 health', battle(250)],
] as const) {
  const start = performance.now();
  asking(fight)();
  row(name, formatTime(performance.now() - start));
}
