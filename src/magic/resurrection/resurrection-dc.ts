import { fail } from '../../core/errors';
import { omissible, optional, record } from '../../core/read';
import { read, type Fields, type SomeOf } from '../../core/reader';
import { readCount } from '../../core/values';
import { dcLabel } from '../messages/labels';
import { tooManyContributions } from '../messages/problems';
import { readResurrectionHouseRules, type ResurrectionHouseRules } from './house-rules';

/**
 * What moves the DC of a resurrection. Each defaults to 0.
 *
 * @group Resurrection
 */
export interface ResurrectionFactors {
  readonly successfulContributions?: number | undefined;
  readonly failedContributions?: number | undefined;
  readonly failedAttempts?: number | undefined;
  readonly previousResurrections?: number | undefined;
}

/**
 * One line of the sum that makes a DC.
 *
 * @group Resurrection
 */
export interface ResurrectionDCItem {
  /** What the line counts. */
  readonly reason: 'base' | keyof ResurrectionFactors;
  /** The line in words: "2 successful contributions". */
  readonly label: string;
  /** How many of them there are. */
  readonly count: number;
  /** What each adds to the DC. */
  readonly each: number;
  /** `count × each`. */
  readonly amount: number;
}

export const readTimesSoFar = optional(readCount, 0);

const readFactors = omissible(
  record({
    successfulContributions: readTimesSoFar,
    failedContributions: readTimesSoFar,
    failedAttempts: readTimesSoFar,
    previousResurrections: readTimesSoFar,
  } satisfies Fields<ResurrectionFactors>),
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
  houseRules?: SomeOf<ResurrectionHouseRules>,
): number {
  const counts = read(readFactors, factors, 'factors');
  const rules = read(readResurrectionHouseRules, houseRules, 'houseRules');
  if (counts.successfulContributions > rules.maxContributors) {
    fail(
      tooManyContributions(rules.maxContributors, counts.successfulContributions),
      'factors.successfulContributions',
    );
  }
  return dcFrom(termsOf(counts, rules));
}

type Counts = Readonly<Record<keyof ResurrectionFactors, number>>;
type Term = Omit<ResurrectionDCItem, 'label'>;

export function itemsOf(counts: Counts, rules: ResurrectionHouseRules): ResurrectionDCItem[] {
  return termsOf(counts, rules).map(({ reason, count, each, amount }) => ({
    reason,
    label: dcLabel(reason, count),
    count,
    each,
    amount,
  }));
}

/** The base, and a term for each factor that is there. */
function termsOf(counts: Counts, rules: ResurrectionHouseRules): Term[] {
  const terms: Term[] = [];
  const add = (reason: ResurrectionDCItem['reason'], count: number, each: number): void => {
    if (count > 0) terms.push({ reason, count, each, amount: count * each });
  };
  add('base', 1, rules.baseDC);
  add('successfulContributions', counts.successfulContributions, rules.perSuccessfulContribution);
  add('failedContributions', counts.failedContributions, rules.perFailedContribution);
  add('failedAttempts', counts.failedAttempts, rules.perFailedAttempt);
  add('previousResurrections', counts.previousResurrections, rules.perPreviousResurrection);
  return terms;
}

export function dcFrom(terms: readonly Term[]): number {
  return terms.reduce((dc, { amount }) => dc + amount, 0);
}
