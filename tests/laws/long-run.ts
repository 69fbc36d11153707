/** A million fuzz cases and 100,000 steps of play, for single rules and again for campaigns. `npm run test:fuzz -- SEED` tries others. */
import { randomCampaign } from './campaign-laws';
import { fuzz, TARGETS } from './fuzz';
import { CAMPAIGN_TARGETS, fuzzCampaign } from './fuzz-campaign';
import { randomPlay } from './laws';

const seed = Number(process.argv[2] ?? 1);
const SHARES: Record<string, number> = {
  'rule input': 400_000,
  saves: 150_000,
  homebrew: 100_000,
  notation: 150_000,
  moves: 400_000,
  'journal calls': 100_000,
  commands: 50_000,
  advice: 20_000,
  'fight odds': 20_000,
  balancing: 10_000,
  designs: 10_000,
  'lists of moves': 20_000,
  assumptions: 20_000,
  forecasts: 50_000,
  migrations: 20_000,
};

for (const target of Object.keys(TARGETS)) {
  const cases = SHARES[target] ?? 50_000;
  console.log(
    `${target}: ${cases} cases, ${fuzz(target, seed, cases)} accepted, the rest refused or thrown as RulesError`,
  );
}

let refused = 0;
await randomPlay(seed, 100_000, (_, result) => (refused += Number(result.kind === 'refused')));
console.log(`random play: 100000 steps, ${refused} refused`);

for (const target of Object.keys(CAMPAIGN_TARGETS)) {
  const cases = SHARES[target] ?? 100_000;
  console.log(
    `${target}: ${cases} cases, ${fuzzCampaign(target, seed, cases)} accepted, the rest refused`,
  );
}

refused = 0;
randomCampaign(seed, 100_000, (_, result) => (refused += Number(result.kind === 'refused')));
console.log(`random campaign: 100000 moves, ${refused} refused`);
console.log(
  `${Math.round(process.uptime())} s, peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
);
