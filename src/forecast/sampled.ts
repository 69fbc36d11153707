/** A forecast by playing the rounds many times over, through what the memory knows of each step. */
import { hashText } from '../dice/hash';
import { nextWord } from '../dice/sources/seeded-dice';
import { estimate, samplesFor, Z } from '../odds/estimate';
import type { State } from './cells';
import type { Fight } from './fight';
import type { Findings } from './findings';
import type { Fork } from './forks';
import { applyChanges, TooLarge, type Memory, type Piece } from './memory';

/** Moves and probes over all samples. */
const MOST_PLAYED = 60_000_000;

/** Work after which the rest is judged, so that a hopeless forecast is refused early. */
const CHECKPOINT = 5_000_000;
const MOST_WORK = 50_000_000;

/** Plays one move on a state, in place. */
export function samplerOf(
  memory: Memory,
  seed: string | number,
): (move: Piece, state: State) => void {
  const words = Int32Array.from(hashText(`${seed}`));
  const choices: number[] = [];
  const draw = ({ cumulative }: Fork): number => {
    const point = (nextWord(words) >>> 0) / 0x100000000;
    let [low, high] = [0, cumulative.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (point < (cumulative[middle] ?? 1)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const play = (piece: Piece, state: State): void => {
    const { changes, asked } = memory.follow(piece, state, choices, draw);
    while (choices.length > 0) choices.pop();
    applyChanges(state, changes);
    for (const next of asked) play(next, state);
  };
  return play;
}

export function sample(
  memory: Memory,
  { moves, rounds, questions, healths }: Fight,
  seed: string | number,
  margin: number,
): Findings {
  const samples = samplesFor(margin);
  const probes = questions.reduce((sum, { pieces }) => sum + pieces.length, healths.length);
  if (samples * rounds * (moves.length + probes) > MOST_PLAYED) throw new TooLarge();
  const play = samplerOf(memory, seed);
  const noChoices: number[] = [];
  const counters = (): Float64Array => new Float64Array(rounds);
  const counted = questions.map(({ pieces, all }) => ({ pieces, all, hits: counters() }));
  const followed = healths.map((piece) => ({ piece, sums: counters(), squares: counters() }));
  const pace = pacing(memory, samples);

  for (let done = 1; done <= samples; done++) {
    const state = new Array<number>(memory.slots).fill(0);
    for (let round = 0; round < rounds; round++) {
      for (const move of moves) play(move, state);
      for (const { pieces, all, hits } of counted) {
        let holds = all;
        for (const piece of pieces)
          if (memory.follow(piece, state, noChoices).reading > 0 !== all) holds = !all;
        if (holds) hits[round] = (hits[round] ?? 0) + 1;
      }
      for (const { piece, sums, squares } of followed) {
        const health = memory.follow(piece, state, noChoices).reading;
        sums[round] = (sums[round] ?? 0) + health;
        squares[round] = (squares[round] ?? 0) + health * health;
      }
    }
    pace(done);
  }

  return {
    answers: counted.map(({ hits }) =>
      Array.from(hits, (count) => ({ ...estimate(count, samples), fraction: null })),
    ),
    health: followed.map(({ sums, squares }) =>
      Array.from(sums, (sum, round) => {
        const mean = sum / samples;
        const spread = Math.sqrt(Math.max(0, (squares[round] ?? 0) / samples - mean * mean));
        return { mean, spread, margin: (Z * spread) / Math.sqrt(samples) };
      }),
    ),
  };
}

/** New cases grow rarer as the samples go on. At the checkpoint, their latest rate is taken for all the rest. */
function pacing(memory: Memory, samples: number): (done: number) => void {
  const start = memory.work;
  memory.limit = start + CHECKPOINT * 1.2;
  let halfway = { done: 0, work: start };
  let judged = false;
  return (done) => {
    const { work } = memory;
    if (work < start + CHECKPOINT * 0.8) halfway = { done, work };
    if (judged || work < start + CHECKPOINT) return;
    judged = true;
    if (((work - halfway.work) / (done - halfway.done)) * (samples - done) > 10 * MOST_WORK)
      throw new TooLarge();
    memory.limit = MOST_WORK;
  };
}
