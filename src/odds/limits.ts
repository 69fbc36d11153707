import { fail } from '../core/errors';
import { whole } from '../core/read';
import { read } from '../core/reader';
import { overDefaults } from '../core/shapes';
import { bitsIn } from './fractions';
import { oddsTooLarge, type OddsQuestion } from './messages/problems';

/**
 * How much work {@link odds} and {@link oddsAfter} may do before they refuse. The defaults keep a
 * refusal quick; raise them if you can wait.
 *
 * @group Odds
 */
export interface OddsLimits {
  /** Runs of the callback in one call. Default 1,000,000. */
  readonly runs?: number | undefined;
  /** Requests for dice in one run. Default 1,000. */
  readonly requests?: number | undefined;
  /** Distinct outcomes or states. Default 100,000. */
  readonly outcomes?: number | undefined;
  /** Characters of JSON in the distinct outcomes together. Default 10,000,000. */
  readonly characters?: number | undefined;
  /**
   * Steps of arithmetic, such as one from a state to the next; each counts once more for each 1,000
   * bits in its numbers. Default 10,000,000.
   */
  readonly moves?: number | undefined;
}

const readLimit = whole(1, 1e15);

export type Limit = keyof OddsLimits;

const readLimits = overDefaults<Record<Limit, number>>(
  {
    runs: readLimit,
    requests: readLimit,
    outcomes: readLimit,
    characters: readLimit,
    moves: readLimit,
  },
  { runs: 1_000_000, requests: 1000, outcomes: 100_000, characters: 10_000_000, moves: 10_000_000 },
);

/** Counts one call's work against its limits. */
export interface Budget {
  readonly limits: Readonly<Record<Limit, number>>;
  spend(limit: Limit, amount: number): void;
}

export function openBudget(question: OddsQuestion, given?: OddsLimits): Budget {
  const limits = read(readLimits, given, 'limits');
  const left = { ...limits };
  return {
    limits,
    spend(limit, amount) {
      left[limit] -= amount;
      if (left[limit] < 0) fail(oddsTooLarge(question, limit, limits[limit]), `limits.${limit}`);
    },
  };
}

/** What one step of arithmetic on numbers of this size counts for. */
export function weightOf(total: bigint): number {
  return Math.ceil(bitsIn(total) / 1000);
}

/** Writing a fraction out takes longer than its length would suggest. */
export function spendOnFraction(budget: Budget, bits: number): void {
  budget.spend('moves', 60 * (bits / 1000) ** 1.5);
}
