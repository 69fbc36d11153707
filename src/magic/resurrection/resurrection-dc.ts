import { expected } from '../../core/errors';
import { optional, read, record } from '../../core/read';
import { readCount } from '../../core/values';
import { readResurrectionHouseRules, type ResurrectionHouseRules } from './house-rules';

/**
 * What moves the DC of a resurrection. Each defaults to 0.
 *
 * @group Resurrection
 */
export interface ResurrectionFactors {
  readonly successfulContributions?: number;
  readonly failedContributions?: number;
  readonly failedAttempts?: number;
  readonly previousResurrections?: number;
}

/**
 * One line of the sum that makes a DC.
 *
 * @group Resurrection
 */
export interface ResurrectionDCItem {
  readonly reason: 'base' | keyof ResurrectionFactors;
  /** The line in words: "2 successful contributions". */
  readonly label: string;
  readonly count: number;
  readonly each: number;
  /** `count × each`. */
  readonly amount: number;
}

export const readTimesSoFar = optional(readCount, 0);

const readFactors = optional(
  record({
    successfulContributions: readTimesSoFar,
    failedContributions: readTimesSoFar,
    failedAttempts: readTimesSoFar,
    previousResurrections: readTimesSoFar,
  }),
  {},
);

/**
 * The DC of the resurrection check: 10, less 3 for each successful contribution, plus 1 for each
 * failed contribution, failed attempt and earlier resurrection. It has no floor or cap (R1).
 *
 * @example
 * ```ts
 * resurrectionDC({ successfulContributions: 2, failedContributions: 1, previousResurrections: 1 }); // => 6
 * ```
 * @group Resurrection
 */
export function resurrectionDC(
  factors?: ResurrectionFactors,
  houseRules?: Partial<ResurrectionHouseRules>,
): number {
  const counts = read(readFactors, factors, 'factors');
  const rules = read(readResurrectionHouseRules, houseRules, 'houseRules');
  if (counts.successfulContributions > rules.maxContributors) {
    const most = `at most ${rules.maxContributors}, the number who may contribute`;
    expected(most, counts.successfulContributions, 'factors.successfulContributions');
  }
  return dcFrom(itemsOf(counts, rules));
}

/** The base, and a line for each factor that is there. */
export function itemsOf(
  counts: Required<ResurrectionFactors>,
  rules: ResurrectionHouseRules,
): ResurrectionDCItem[] {
  const items: ResurrectionDCItem[] = [
    { reason: 'base', label: 'base', count: 1, each: rules.baseDC, amount: rules.baseDC },
  ];
  const add = (
    reason: keyof ResurrectionFactors,
    count: number,
    each: number,
    noun: string,
  ): void => {
    if (count > 0)
      items.push({
        reason,
        label: `${count} ${noun}${count > 1 ? 's' : ''}`,
        count,
        each,
        amount: count * each,
      });
  };
  add(
    'successfulContributions',
    counts.successfulContributions,
    rules.perSuccessfulContribution,
    'successful contribution',
  );
  add(
    'failedContributions',
    counts.failedContributions,
    rules.perFailedContribution,
    'failed contribution',
  );
  add('failedAttempts', counts.failedAttempts, rules.perFailedAttempt, 'failed attempt');
  add(
    'previousResurrections',
    counts.previousResurrections,
    rules.perPreviousResurrection,
    'earlier resurrection',
  );
  return items;
}

export function dcFrom(items: readonly ResurrectionDCItem[]): number {
  return items.reduce((dc, { amount }) => dc + amount, 0);
}
