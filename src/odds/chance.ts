import { fail } from '../core/errors';
import { isList, isRecord } from '../core/reader';
import { requireCallback } from '../core/values';
import { notOdds } from './messages/problems';
import { lowestTerms, shareOf } from './fractions';
import type { Odds } from './odds';
import { waysWhere } from './tally';

/**
 * An exact chance, as plain JSON.
 *
 * @group Odds
 */
export interface Chance {
  /** In lowest terms, from `'0/1'` to `'1/1'`. */
  readonly fraction: string;
  /** The same as a float from 0 to 1. */
  readonly probability: number;
}

/**
 * The chance of the outcomes that pass a test.
 *
 * @example
 * ```ts
 * chanceOf(rollOdds('2d6'), (total) => total >= 10).fraction; // => '1/6'
 * ```
 * @group Odds
 */
export function chanceOf<T>(odds: Odds<T>, test: (value: T) => boolean): Chance {
  requireOdds(odds);
  requireCallback(test, 'test');
  return chance(waysWhere(odds, test), odds.total);
}

function requireOdds(odds: unknown): void {
  const isWeighted = (outcome: unknown): boolean =>
    isRecord(outcome) && typeof outcome['ways'] === 'bigint';
  const { total, outcomes } = isRecord(odds) ? odds : { total: null, outcomes: null };
  if (typeof total !== 'bigint' || total < 1n || !isList(outcomes) || !outcomes.every(isWeighted)) {
    fail(notOdds(odds), 'odds');
  }
}

export function chance(ways: bigint, total: bigint, base = total): Chance {
  const [top, bottom] = lowestTerms(ways, total, base);
  return { fraction: `${top}/${bottom}`, probability: shareOf(bottom)(top) };
}
