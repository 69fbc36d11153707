import { readOptionalMeta, type Json } from '../../core/json';
import { oneOf, record } from '../../core/read';
import { read } from '../../core/reader';
import { requireState, type Claim, type StateKind } from '../../core/state';
import { readId, readTally, tallyOf } from '../../core/values';
import {
  attemptsWereReset,
  contributionsNotCarried,
  goneTooSoon,
  neverReturned,
} from '../messages/problems';
import { RESURRECTION_RULE_FIELDS, type ResurrectionHouseRules } from './house-rules';

/**
 * The record of a character who has died at least once, as plain JSON that {@link loadSoul} opens
 * again.
 *
 * @group Resurrection
 */
export interface Soul {
  /** What sort of state this is. */
  readonly type: 'soul';
  /** The version of the stored form. */
  readonly format: 1;
  /** The character's id. */
  readonly id: string;
  /** `'gone'` is beyond recall, under the `failureIsFinal` house rule. */
  readonly status: 'dead' | 'alive' | 'gone';
  /** How often the character has come back. */
  readonly previousResurrections: number;
  /** Those that still count (R2). */
  readonly failedAttempts: number;
  /** Those from earlier rituals that a house rule carries over (R2). */
  readonly failedContributions: number;
  /** The house rules that rituals for this soul play by. */
  readonly houseRules: ResurrectionHouseRules;
  /** Yours: kept, and never read. */
  readonly meta: Json;
}

/** R2, R3: the record after a ritual in which so many contributions failed. */
export function afterRitual(soul: Soul, returned: boolean, failedNow: number): Soul {
  const { failedContributionsLast, failedAttemptsLast, failureIsFinal } = soul.houseRules;
  const carries = (last: string): boolean => last === 'ever' || (last === 'death' && !returned);
  return {
    ...soul,
    status: returned ? 'alive' : failureIsFinal ? 'gone' : 'dead',
    previousResurrections: tallyOf(soul.previousResurrections + Number(returned)),
    failedAttempts: carries(failedAttemptsLast)
      ? tallyOf(soul.failedAttempts + Number(!returned))
      : 0,
    failedContributions: carries(failedContributionsLast)
      ? tallyOf(soul.failedContributions + failedNow)
      : 0,
  };
}

export function historyClaims(soul: Soul, path: string): Claim[] {
  const { status, houseRules, failedAttempts, failedContributions } = soul;
  const counts = (last: string): boolean =>
    last === 'ever' || (last === 'death' && status !== 'alive');
  return [
    failedAttempts === 0 ||
      counts(houseRules.failedAttemptsLast) || [
        `${path}.failedAttempts`,
        attemptsWereReset(failedAttempts),
      ],
    failedContributions === 0 ||
      counts(houseRules.failedContributionsLast) || [
        `${path}.failedContributions`,
        contributionsNotCarried(failedContributions),
      ],
    status !== 'alive' ||
      soul.previousResurrections > 0 || [`${path}.previousResurrections`, neverReturned()],
    status !== 'gone' || houseRules.failureIsFinal || [`${path}.status`, goneTooSoon()],
  ];
}

export const SOUL_KIND: StateKind = { type: 'soul', migrations: [] };

export const readSoulFields = record<Soul>({
  type: oneOf(['soul']),
  format: oneOf([1]),
  id: readId,
  status: oneOf(['dead', 'alive', 'gone']),
  previousResurrections: readTally,
  failedAttempts: readTally,
  failedContributions: readTally,
  houseRules: record<ResurrectionHouseRules>(RESURRECTION_RULE_FIELDS),
  meta: readOptionalMeta,
});

/** Hosts pass souls straight from forms and stores, and change them in place, so every call checks. */
export function requireSoul(soul: unknown, path = 'soul'): void {
  requireState(soul, SOUL_KIND, path);
  read(readSoulFields, soul, path, 'as-is');
}
