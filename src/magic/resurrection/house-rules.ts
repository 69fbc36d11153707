import { flag, oneOf, whole } from '../../core/read';
import type { Shape } from '../../core/reader';
import { overDefaults } from '../../core/shapes';

/**
 * The resurrection rulings that a table can switch. They are stored in the soul.
 *
 * @group Resurrection
 */
export interface ResurrectionHouseRules {
  /** The DC before anything moves it (R5). Default 10. */
  readonly baseDC: number;
  /** Added to the DC for each successful contribution (R5). Default -3. */
  readonly perSuccessfulContribution: number;
  /** Added to the DC for each failed contribution (R5). Default 1. */
  readonly perFailedContribution: number;
  /** Added to the DC for each failed attempt (R5). Default 1. */
  readonly perFailedAttempt: number;
  /** Added to the DC for each earlier resurrection (R5). Default 1. */
  readonly perPreviousResurrection: number;
  /** How many may contribute, 0 to 20 (R5). Default 3. */
  readonly maxContributors: number;
  /** Whether a failed contribution counts for its `'ritual'` (default), this `'death'` or `'ever'` (R2). */
  readonly failedContributionsLast: 'ritual' | 'death' | 'ever';
  /** Whether a failed attempt counts for this `'death'` (default) or `'ever'` (R2). */
  readonly failedAttemptsLast: 'death' | 'ever';
  /** Whether one failed ritual loses the soul for good (R3). Default `false`. */
  readonly failureIsFinal: boolean;
}

const readFigure = whole(-1000, 1000);

export const RESURRECTION_RULE_FIELDS: Shape<ResurrectionHouseRules> = {
  baseDC: readFigure,
  perSuccessfulContribution: readFigure,
  perFailedContribution: readFigure,
  perFailedAttempt: readFigure,
  perPreviousResurrection: readFigure,
  maxContributors: whole(0, 20),
  failedContributionsLast: oneOf(['ritual', 'death', 'ever']),
  failedAttemptsLast: oneOf(['death', 'ever']),
  failureIsFinal: flag,
};

export const readResurrectionHouseRules = overDefaults(RESURRECTION_RULE_FIELDS, {
  baseDC: 10,
  perSuccessfulContribution: -3,
  perFailedContribution: 1,
  perFailedAttempt: 1,
  perPreviousResurrection: 1,
  maxContributors: 3,
  failedContributionsLast: 'ritual',
  failedAttemptsLast: 'death',
  failureIsFinal: false,
});
