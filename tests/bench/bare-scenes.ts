/** The skirmish and the crypt of tests/support/fights.ts, each written by hand for that one fight. */

/** A state is the four healths. Each turn's ways are out of 2 targets × 20 faces × 24 for the damage. */
export function bareSkirmish(rounds: number, atRandom: boolean): string {
  const goblin = { hitDC: 13, bonus: 4, sides: 6, plus: 2, foes: [0, 1] };
  const cast = [
    { hitDC: 13, bonus: 5, sides: 8, plus: 3, foes: [2, 3] },
    { hitDC: 12, bonus: 4, sides: 6, plus: 2, foes: [2, 3] },
    goblin,
    goblin,
  ];
  const healthIn = (state: number, who: number) => (state >> (4 * who)) & 15;
  let states = new Map([[12 | (9 << 4) | (7 << 8) | (7 << 12), 1n]]);
  for (let turn = 0; turn < 4 * rounds; turn++) {
    const { bonus, sides, plus, foes } = cast[turn % 4] ?? goblin;
    const next = new Map<number, bigint>();
    for (const [state, ways] of states) {
      const reach = (to: number, weight: number) =>
        next.set(to, (next.get(to) ?? 0n) + ways * BigInt(weight));
      const alive = foes.filter((foe) => healthIn(state, turn % 4) > 0 && healthIn(state, foe) > 0);
      alive.sort((a, b) => healthIn(state, a) - healthIn(state, b));
      const targets = atRandom ? alive : alive.slice(0, 1);
      if (targets.length === 0) reach(state, 960);
      for (const target of targets) {
        const hits = 21 + bonus - (cast[target]?.hitDC ?? 0);
        reach(state, ((20 - hits) * 48) / targets.length);
        for (let face = 1; face <= sides; face++) {
          const lost = Math.min(healthIn(state, target), face + plus);
          reach(state - (lost << (4 * target)), (hits * 48) / sides / targets.length);
        }
      }
    }
    states = next;
  }
  const won = [...states].reduce((sum, [state, ways]) => (state < 256 ? sum + ways : sum), 0n);
  const total = 960n ** BigInt(4 * rounds);
  let [shared, rest] = [total, won];
  while (rest !== 0n) [shared, rest] = [rest, shared % rest];
  return `${won / shared}/${total / shared}`;
}

const SAMPLES = 9604;
const d = (sides: number) => 1 + Math.floor(Math.random() * sides);

function weakest(healths: number[]): number {
  let [found, least] = [-1, Infinity];
  for (let at = 0; at < healths.length; at++) {
    const health = healths[at] ?? 0;
    if (health > 0 && health < least) [found, least] = [at, health];
  }
  return found;
}

const HIT_DCS = [17, 15, 14, 12];
const blow = (hero: number) =>
  hero === 0 ? d(8) + d(8) + 4 : hero === 1 ? d(10) + 4 : hero === 2 ? d(6) + d(6) + 3 : d(8) + 3;

/** By round: no foe is alive and the shrine is out, and a hero is dead. */
export function sampleCrypt(rounds: number): number[][] {
  const [cleared, mourned] = [new Array<number>(rounds).fill(0), new Array<number>(rounds).fill(0)];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [heroes, foes] = [
      [55, 38, 30, 24],
      [25, 25],
    ];
    for (let round = 0, damage = 0, dead = false; round < rounds; round++) {
      for (let hero = 0; hero < 4; hero++) {
        if ((heroes[hero] ?? 0) <= 0) continue;
        const foe = weakest(foes);
        if (foe < 0) damage += damage < 100 ? blow(hero) >> 1 : 0;
        else if (d(20) + 5 >= (foe < 2 ? 13 : 11)) foes[foe] = (foes[foe] ?? 0) - blow(hero);
      }
      for (let foe = 0; foe < foes.length; foe++) {
        const hero = (foes[foe] ?? 0) > 0 ? weakest(heroes) : -1;
        if (hero < 0 || d(20) + (foe < 2 ? 4 : 3) < (HIT_DCS[hero] ?? 0)) continue;
        dead = (heroes[hero] = (heroes[hero] ?? 0) - (foe < 2 ? d(8) + 2 : d(4) + 1)) <= 0 || dead;
      }
      if (damage < 100) foes.push(5);
      else if (weakest(foes) < 0) cleared[round] = (cleared[round] ?? 0) + 1;
      if (dead) mourned[round] = (mourned[round] ?? 0) + 1;
    }
  }
  return [cleared, mourned].map((counts) => counts.map((count) => count / SAMPLES));
}
