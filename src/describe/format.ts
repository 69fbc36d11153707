import { byKind, flag, oneOf, optional, read, record, type Reader } from '../core/read';
import { readCount, readMeasure } from '../core/values';
import { counted, grouped } from '../english/words';
import type {
  ShrineBuildTime,
  ShrineCost,
  ShrineTime,
  ShrineTimeUnit,
} from '../shrines/building/tables';

/** From the shortest to the longest. */
export const UNITS: readonly ShrineTimeUnit[] = [
  'turn',
  'minute',
  'hour',
  'day',
  'week',
  'month',
  'year',
  'century',
];

const readUnit = oneOf(UNITS);
const readEndeavours = optional((value) => (value === 'campaign' ? value : readCount(value)), 0);

const readTime: Reader<ShrineBuildTime> = byKind<ShrineBuildTime>({
  exact: record({
    kind: oneOf(['exact']),
    amount: readCount,
    unit: readUnit,
    endeavours: readEndeavours,
  }),
  vague: record({ kind: oneOf(['vague']), unit: readUnit, endeavours: readEndeavours }),
});

const readCost = record<ShrineCost>({
  amount: readMeasure,
  coin: oneOf(['cp', 'st', 'GK']),
  orMore: flag,
});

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
  const checked = read(readTime, time, 'time');
  const { unit, endeavours } = checked;
  const many = unit === 'century' ? 'centuries' : `${unit}s`;
  const length = checked.kind === 'exact' ? counted(checked.amount, unit, many) : many;
  if (endeavours === 0) return length;
  return `${length} (${endeavours === 'campaign' ? 'a whole campaign' : counted(endeavours, 'endeavour')})`;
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
  const { amount, coin, orMore } = read(readCost, cost, 'cost');
  return `${grouped(amount)} ${coin}${orMore ? ' or more' : ''}`;
}
