import { fail } from '../../core/errors';
import { notA } from '../../core/messages/input';
import { omissible, oneOf, optional, record } from '../../core/read';
import type { Checked, Fields } from '../../core/reader';
import { joined } from '../../core/shapes';
import { SAMPLING_FIELDS } from '../../odds/estimate';
import type { SamplingOptions } from '../../odds/simulate';

/**
 * How far the work has come.
 *
 * @group Forecast
 */
export interface ForecastProgress {
  /** The share that is done, from 0 to 1. */
  readonly done: number;
  /** How many fights have been played. */
  readonly samples: number;
}

/**
 * Options of {@link forecast} and {@link advise}. The margin and the seed serve only when it is sampled.
 *
 * @group Forecast
 */
export interface ForecastOptions extends SamplingOptions {
  /** By default it is exact where that is quick, and sampled otherwise. */
  readonly method?: 'exact' | 'sampled' | undefined;
  /** Called now and then, unless the answer is quick. Unless `method` is `'exact'`, return `false` to stop, and get the answer of the samples so far. */
  readonly onProgress?: ((progress: ForecastProgress) => unknown) | undefined;
}

function readListener(listener: unknown): NonNullable<ForecastOptions['onProgress']> {
  return typeof listener === 'function'
    ? (progress): unknown => Reflect.apply(listener, undefined, [progress])
    : fail(notA('function', listener));
}

const OPTION_FIELDS = joined(SAMPLING_FIELDS, {
  method: optional(oneOf(['exact', 'sampled'])),
  onProgress: optional(readListener),
}) satisfies Fields<ForecastOptions>;

export type ReadOptions = Checked<typeof OPTION_FIELDS>;

export const readOptions = omissible(record(OPTION_FIELDS), {});
