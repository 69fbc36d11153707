import { Memory } from '../memo/memory';
import { Pace } from '../sampling/pace';
import { Sampler } from '../sampling/sampler';

/**
 * Guesses from a few samples whether a fight has more than so many states at the ends of its rounds. It
 * goes by how many were met once and how many twice (Chao's estimate), which errs on the low side.
 */
export function hasMoreStates(most: number, memory: Memory, sampler: Sampler, pace: Pace): boolean {
  const met = new Map<number, number>();
  const metSo = (times: number): number =>
    [...met.values()].filter((each) => each === times).length;
  sampler.onRound = () => {
    const state = memory.fingerprint();
    met.set(state, (met.get(state) ?? 0) + 1);
  };
  let states = 0;
  for (let samples = FIRST_SAMPLES; samples <= MOST_SAMPLES && !pace.stopped; samples *= 2) {
    pace.fill(sampler, Math.min(samples, pace.most));
    states = met.size + (metSo(1) * (metSo(1) - 1)) / (2 * (metSo(2) + 1));
    // With few that were met twice, the estimate is wild.
    if (states < most / 16 || (states > most && (metSo(2) >= 10 || met.size > most / 8))) break;
  }
  sampler.onRound = null;
  return states > most;
}

const FIRST_SAMPLES = 75;
const MOST_SAMPLES = 600;
