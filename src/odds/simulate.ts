import { fail } from '../core/errors';
import { omissible, record } from '../core/read';
import { read, type Fields } from '../core/reader';
import { requireCallback } from '../core/values';
import type { Dice } from '../dice/dice';
import { seededDice } from '../dice/sources/seeded-dice';
import { lendDice } from '../dice/waiting/lend-dice';
import { overLimit } from '../core/messages/input';
import { marginTooNarrow, resultsTooLarge } from './messages/problems';
import { estimate, samplesFor, SAMPLING_FIELDS } from './estimate';
import { oddsOfTexts, textOf } from './odds';

/**
 * Options of {@link simulate}.
 *
 * @group Odds
 */
export interface SamplingOptions {
  /** The same seed gives the same estimate. Default 0. */
  readonly seed?: string | number | undefined;
  /** The widest 95% margin to accept. Halving it takes four times the work. Default 0.01. */
  readonly margin?: number | undefined;
}

/**
 * The result of {@link simulate}.
 *
 * @group Odds
 */
export interface Simulation<T> {
  /** How often the callback was run. */
  readonly runs: number;
  /** Those that came up, in the order of {@link Odds}. Each true chance is within `margin` of `probability` 95 times in 100. */
  readonly outcomes: readonly {
    readonly value: T;
    readonly probability: number;
    readonly margin: number;
  }[];
}

const MOST_RUNS = 1_000_000;
const MOST_CHARACTERS = 20_000_000;
const MOST_REQUESTS = 100_000;

const readOptions = omissible(record(SAMPLING_FIELDS satisfies Fields<SamplingOptions>), {});

/**
 * Estimates the odds of any pure function of dice that is too large for {@link odds}, by running it
 * with seeded dice. Results that are equal as JSON merge.
 *
 * @example
 * ```ts
 * const { outcomes } = simulate((dice) => roll('100d6', dice).total > 350);
 * outcomes.every(({ probability, margin }) => Math.abs(probability - 0.5) < 0.03 && margin <= 0.01); // => true
 * ```
 * @group Odds
 */
export function simulate<T>(play: (dice: Dice) => T, options?: SamplingOptions): Simulation<T> {
  requireCallback(play, 'play');
  const { seed, margin } = read(readOptions, options, 'options');
  const runs = samplesFor(margin);
  if (runs > MOST_RUNS) fail(marginTooNarrow(MOST_RUNS), 'options.margin');
  const dice = seededDice(seed);
  const hits = new Map<string, bigint>();
  let characters = 0;
  for (let run = 0; run < runs; run++) {
    let requests = 0;
    const result = lendDice(play, (request) =>
      ++requests > MOST_REQUESTS
        ? fail(overLimit(MOST_REQUESTS, 'requests'), 'play')
        : dice(request),
    );
    const key = textOf(result, 'outcome');
    if (!hits.has(key) && (characters += key.length) > MOST_CHARACTERS)
      fail(resultsTooLarge(MOST_CHARACTERS), 'outcome');
    hits.set(key, (hits.get(key) ?? 0n) + 1n);
  }
  const { outcomes } = oddsOfTexts<T>({
    total: BigInt(runs),
    outcomes: Array.from(hits, ([value, ways]) => ({ value, ways })),
  });
  return {
    runs,
    outcomes: outcomes.map(({ value, ways }) => ({ value, ...estimate(Number(ways), runs) })),
  };
}
