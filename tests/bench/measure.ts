/** Times rival ways of doing one job in interleaved rounds, so that drift falls on all alike. */

const ROUNDS = 15;
const SLICE_MS = 40;
/** The compiler takes about so long to settle on a move. */
const WARM_UP_MS = 2000;

export type Work = (turn: number) => unknown;

/** Holds each result, so that the compiler cannot skip the work. */
export const sink: { last: unknown } = { last: null };

function time(work: Work, turns: number): number {
  const start = performance.now();
  for (let turn = 0; turn < turns; turn++) sink.last = work(turn);
  return (performance.now() - start) / turns;
}

/** Warms the work up, and finds how many turns fill a slice. */
function calibrate(work: Work): number {
  for (let spent = 0; spent < WARM_UP_MS;) spent += time(work, 1);
  let turns = 1;
  while (time(work, turns) * turns < SLICE_MS) turns *= 2;
  return turns;
}

/** The median milliseconds a turn, for each work. */
export function race(works: readonly Work[], rounds = ROUNDS): number[] {
  const runners = works.map((work) => ({ work, turns: calibrate(work), times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, turns, times } of round % 2 ? runners : [...runners].reverse()) {
      times.push(time(work, turns));
    }
  }
  return runners.map(({ times }) => times.sort((a, b) => a - b)[rounds >> 1] ?? NaN);
}

/** The bytes that one result keeps alive. */
export function retainedBytes(work: Work, copies = 20): number {
  if (!gc) throw new Error('Run with --expose-gc.');
  gc();
  const before = process.memoryUsage().heapUsed;
  const kept = Array.from({ length: copies }, (_, turn) => work(turn));
  gc();
  return (process.memoryUsage().heapUsed - before) / kept.length;
}

export function formatTime(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toPrecision(2)} s`;
  if (ms >= 1) return `${ms.toPrecision(3)} ms`;
  return ms >= 0.001 ? `${(ms * 1e3).toPrecision(3)} µs` : `${(ms * 1e6).toPrecision(3)} ns`;
}
