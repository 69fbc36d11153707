import { read } from '../core/reader';
import { readSpan, type TimeSpan } from '../core/time';
import { readBuildTime, readCost } from '../shrines/building/read-price';
import type { ShrineBuildTime, ShrineCost, ShrineTime } from '../shrines/building/tables';
import { sayCost, sayShrineTime, sayTimeSpan } from '../shrines/messages/amounts';

/**
 * A span in words. Seconds carry over into minutes, hours and days; the other units stay as given.
 *
 * @example
 * ```ts
 * formatTimeSpan({ seconds: 93_600 }); // => '1 day and 2 hours'
 * ```
 * @group Time
 */
export function formatTimeSpan(span: TimeSpan): string {
  return sayTimeSpan(read(readSpan, span, 'span'));
}

/**
 * A time from the shrine tables, in words.
 *
 * @example
 * ```ts
 * formatShrineTime(activationTime(1)); // => '1 turn'
 * formatShrineTime(buildTime(4)); // => 'weeks (2 endeavours)'
 * ```
 * @group Sentences
 */
export function formatShrineTime(time: ShrineTime | ShrineBuildTime): string {
  return sayShrineTime(read(readBuildTime, time, 'time'));
}

/**
 * A cost in words.
 *
 * @example
 * ```ts
 * formatShrineCost(buildCost(6)); // => '1,000 GK or more'
 * ```
 * @group Sentences
 */
export function formatShrineCost(cost: ShrineCost): string {
  return sayCost(read(readCost, cost, 'cost'));
}
