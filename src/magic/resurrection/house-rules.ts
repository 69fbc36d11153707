import { flag, oneOf, overDefaults, record, whole } from '../../core/read';

/**
 * The resurrection rulings that a table can switch. They are stored in the soul.
 *
 * @group Resurrection
 */
export interface ResurrectionHouseRules {
  /** Default 10 (R5). */
  readonly baseDC: number;
  /** Added to the DC for each; default -3 (R5). */
  readonly perSuccessfulContribution: number;
  /** Default 1 (R5). */
  readonly perFailedContribution: number;
  /** Default 1 (R5). */
  readonly perFailedAttempt: number;
  /** Default 1 (R5). */
  readonly perPreviousResurrection: number;
  /** 0 to 20; default 3 (R5). */
  readonly maxContributors: number;
  /** Whether a failed contribution counts for its `'ritual'` (default), this `'death'` or `'ever'` (R2). */
  readonly failedContributionsLast: 'ritual' | 'death' | 'ever';
  /** Whether a failed attempt counts for this `'death'` (default) or `'ever'` (R2). */
  readonly failedAttemptsLast: 'death' | 'ever';
  /** Whether one failed ritual loses the soul for good (R3). Default `false`. */
  readonly failureIsFinal: boolean;
}

const readFigure = whole(-1000, 1000);

export const readStoredResurrectionHouseRules = record<ResurrectionHouseRules>({
  baseDC: readFigure,
  perSuccessfulContribution: readFigure,
  perFailedContribution: readFigure,
  perFailedAttempt: readFigure,
  perPreviousResurrection: readFigure,
  maxContributors: whole(0, 20),
  failedContributionsLast: oneOf(['ritual', 'death', 'ever']),
  failedAttemptsLast: oneOf(['death', 'ever']),
  failureIsFinal: flag,
});

export const readResurrectionHouseRules = overDefaults(readStoredResurrectionHouseRules, {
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
