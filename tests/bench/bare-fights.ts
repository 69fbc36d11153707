/** The duel and the raid of tests/support/fights.ts, each written for speed and nothing else. */

/** The ways to roll each total of some dice. */
function waysOf(count: number, sides: number, bonus: number): [total: number, ways: bigint][] {
  let ways = new Map([[bonus, 1n]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<number, bigint>();
    for (const [total, sofar] of ways)
      for (let face = 1; face <= sides; face++)
        next.set(total + face, (next.get(total + face) ?? 0n) + sofar);
    ways = next;
  }
  return [...ways];
}

/** A blow hits 4 times in 5, and is dodged 13 times in 20. A state is damage × 41 + health. */
export function bareDuel(rounds: number): string[] {
  const [blows, stings] = [waysOf(2, 8, 4), waysOf(4, 6, 0)];
  const [afterHit, perRound] = [20n * 1296n, 5n * 64n * 20n * 1296n];
  let fighting = new Array<bigint>(100 * 41).fill(0n);
  fighting[40] = 1n;
  let [won, total] = [0n, 1n];
  return Array.from({ length: rounds }, () => {
    const hit = new Array<bigint>(101 * 41).fill(0n);
    const next = fighting.map((ways) => ways * 64n * afterHit).concat(new Array(41).fill(0n));
    fighting.forEach((ways, state) => {
      if (ways === 0n) return;
      const [damage, health] = [Math.floor(state / 41), state % 41];
      for (const [dealt, weight] of blows) {
        const to = Math.min(100, damage + dealt) * 41 + health;
        hit[to] = (hit[to] ?? 0n) + ways * weight;
      }
    });
    hit.forEach((ways, state) => {
      if (ways === 0n) return;
      next[state] = (next[state] ?? 0n) + ways * (4n * 13n * 1296n);
      const stung = ways * (4n * 7n);
      for (const [taken, weight] of stings)
        if (taken < state % 41) next[state - taken] = (next[state - taken] ?? 0n) + stung * weight;
    });
    won = next.splice(100 * 41).reduce((sum, ways) => sum + ways, won * perRound);
    [fighting, total] = [next, total * perRound];
    let [shared, rest] = [total, won];
    while (rest !== 0n) [shared, rest] = [rest, shared % rest];
    return `${won / shared}/${total / shared}`;
  });
}

const SAMPLES = 9604;
const d = (sides: number) => 1 + Math.floor(Math.random() * sides);

export function sampleDuel(rounds: number): number[] {
  const won = new Array<number>(rounds).fill(0);
  for (let sample = 0; sample < SAMPLES; sample++)
    for (let [round, damage, health] = [0, 0, 40]; round < rounds; round++) {
      if (damage < 100 && health > 0 && d(20) + 5 >= 10) {
        damage += d(8) + d(8) + 4;
        if (d(20) + 4 < 12) health -= d(6) + d(6) + d(6) + d(6);
      }
      if (damage >= 100 && health > 0) won[round] = (won[round] ?? 0) + 1;
    }
  return won.map((count) => count / SAMPLES);
}

export function sampleRaid(rounds: number): number[][] {
  const [fallen, mourned] = [new Array<number>(rounds).fill(0), new Array<number>(rounds).fill(0)];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const healths = [120, 120, 120, 120];
    for (let [round, damage, dead] = [0, 0, false]; round < rounds; round++) {
      for (let raider = 0; raider < 4 && damage < 800; raider++) {
        let health = healths[raider] ?? 0;
        if (health > 0 && d(20) + 4 < 12) health -= d(6);
        if (health > 0 && d(20) + 5 >= 10) {
          damage += d(8) + d(8) + 4;
          if (d(20) + 4 < 12) health -= d(6) + d(6) + d(6) + d(6);
        }
        healths[raider] = health;
        dead ||= health <= 0;
      }
      if (damage >= 800) fallen[round] = (fallen[round] ?? 0) + 1;
      if (dead) mourned[round] = (mourned[round] ?? 0) + 1;
    }
  }
  return [fallen, mourned].map((counts) => counts.map((count) => count / SAMPLES));
}
