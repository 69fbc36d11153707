/** How many samples a margin takes, and what margin a count of hits then has. */
import { between, either, optional, text } from '../core/read';
import { isText } from '../core/reader';

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z = 1.96;

export const SAMPLING_FIELDS = {
  seed: optional(either(isText, text(10_000), between(-1e300, 1e300)), 0),
  margin: optional(between(1e-9, 0.5), 0.01),
};

/** Enough for an even chance, which has the widest margin. */
export function samplesFor(margin: number): number {
  return Math.ceil((Z / (2 * margin)) ** 2);
}

/** A chance is taken to be no farther from its estimate than this many standard deviations. */
const Z_TO_STOP = 3;

/**
 * How many samples a margin takes, judged by those so far. It reckons with the chance nearest to even
 * that they still allow, so that a lucky run does not end the sampling.
 */
export function samplesNeeded(hits: number, samples: number, margin: number): number {
  const rarer = Math.min(hits, samples - hits);
  const chance = Math.min(0.5, rarer / samples + estimate(rarer, samples, Z_TO_STOP).margin);
  const needed = Math.ceil(4 * chance * (1 - chance) * samplesFor(margin));
  return estimate(hits, samples).margin > margin ? Math.max(needed, samples + 1) : needed;
}

/**
 * The margin reaches the farther end of Wilson's score interval. The textbook margin would shrink to
 * nothing for a chance near 0 or 1, and claim a certainty that no sample gives.
 */
export function estimate(
  hits: number,
  samples: number,
  z = Z,
): { probability: number; margin: number } {
  const probability = hits / samples;
  const pull = (z * z) / samples;
  const half = Math.sqrt(pull * probability * (1 - probability) + (pull * pull) / 4);
  return { probability, margin: (pull * Math.abs(0.5 - probability) + half) / (1 + pull) };
}
