/** A million fuzz cases and a campaign of 100,000 steps. `npm run test:fuzz -- SEED` tries others. */
import { fuzz, TARGETS } from './fuzz';
import { randomPlay } from './laws';

const seed = Number(process.argv[2] ?? 1);
const SHARES: Record<string, number> = {
  'rule input': 400_000,
  saves: 150_000,
  homebrew: 100_000,
  notation: 150_000,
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
console.log(
  `${Math.round(process.uptime())} s, peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
);
