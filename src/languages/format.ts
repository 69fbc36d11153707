import { optional, record } from '../core/read';
import { read, type SomeOf } from '../core/reader';
import { joined } from '../core/shapes';
import { carried, readSpan, type Calendar, type TimeSpan } from '../core/time';
import { readTally } from '../core/values';
import { COST_FIELDS, readBuildTime } from '../shrines/building/read-price';
import {
  readLevel,
  type ShrineBuildTime,
  type ShrineCost,
  type ShrineTime,
} from '../shrines/building/tables';
import type { ShrinePrice } from '../shrines/building/whole-coins';
import { sayCost, sayShrineTime, sayTimeSpan } from '../shrines/messages/amounts';
import { readShrineHouseRules } from '../shrines/state/house-rules';

const readPrice = record<ShrinePrice>(joined(COST_FIELDS, { level: optional(readLevel) }));

/**
 * Seconds as whole years and the seconds left over, for {@link formatTimeSpan}. The calendar's
 * units default to the usual ones.
 *
 * @example
 * ```ts
 * formatTimeSpan(spanOf(361 * 86_400, { yearDays: 360 })); // => '1 year and 1 day'
 * ```
 * @group Time
 */
export function spanOf(seconds: number, calendar?: SomeOf<Calendar>): TimeSpan {
  return carried(
    read(readTally, seconds, 'seconds'),
    read(readShrineHouseRules, calendar, 'calendar'),
  );
}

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
 * A cost in words. Given the shrine's `level` too, a part of a coin is told as a discount.
 *
 * @example
 * ```ts
 * formatShrineCost(buildCost(6)); // => '1,000 GK or more'
 * formatShrineCost({ amount: 0.67, coin: 'cp', orMore: false, level: 1 }); // => '1 cp less 33%'
 * ```
 * @group Sentences
 */
export function formatShrineCost(
  cost: ShrineCost & { readonly level?: number | undefined },
): string {
  return sayCost(read(readPrice, cost, 'cost'));
}
