import { either, flag, oneOf, optional, record } from '../core/read';
import { isText, read } from '../core/reader';
import { variants } from '../core/shapes';
import { readSpan, type TimeSpan } from '../core/time';
import { readCount, readMeasure } from '../core/values';
import { sayCost, sayShrineTime, sayTimeSpan } from '../shrines/messages/amounts';
import {
  UNITS,
  type ShrineBuildTime,
  type ShrineCost,
  type ShrineTime,
} from '../shrines/building/tables';

const readUnit = oneOf(UNITS);
const readEndeavours = optional(either(isText, oneOf(['campaign']), readCount), 0);

const readShrineTime = variants<ShrineBuildTime>({
  exact: { amount: readCount, unit: readUnit, endeavours: readEndeavours },
  vague: { unit: readUnit, endeavours: readEndeavours },
});

const readCost = record<ShrineCost>({
  amount: readMeasure,
  coin: oneOf(['cp', 'st', 'GK']),
  orMore: flag,
});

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
  return sayShrineTime(read(readShrineTime, time, 'time'));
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
