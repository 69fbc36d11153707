import { readOptionalMeta, type Json } from '../../core/json';
import { read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { checkedOnce, FORMAT, requireAll, requireState, type Invariant } from '../../core/state';
import { readId, readTally } from '../../core/values';
import type { MagicEvent } from '../events';
import {
  readResurrectionHouseRules,
  readStoredResurrectionHouseRules,
  type ResurrectionHouseRules,
} from './house-rules';
import { readTimesSoFar } from './resurrection-dc';

/**
 * The record of a character who has died at least once, as plain JSON that {@link loadSoul} opens
 * again.
 *
 * @group Resurrection
 */
export interface Soul {
  readonly type: 'soul';
  readonly format: 1;
  readonly id: string;
  /** `'gone'` is beyond recall, under the `failureIsFinal` house rule. */
  readonly status: 'dead' | 'alive' | 'gone';
  readonly previousResurrections: number;
  /** Those that still count (R2). */
  readonly failedAttempts: number;
  /** Those from earlier rituals that a house rule carries over (R2). */
  readonly failedContributions: number;
  readonly houseRules: ResurrectionHouseRules;
  /** Yours: kept, and never read. */
  readonly meta: Json;
}

/**
 * A dead character and their history. Each count defaults to 0.
 *
 * @group Resurrection
 */
export interface SoulDraft {
  readonly id: string;
  readonly previousResurrections?: number;
  readonly failedAttempts?: number;
  /** Only with a house rule that carries them over. */
  readonly failedContributions?: number;
  /** Anything of your own to store with the soul. */
  readonly meta?: Json;
}

/**
 * The result of {@link createSoul}.
 *
 * @group Resurrection
 */
export interface CreateSoulResult {
  readonly kind: 'created';
  readonly soul: Soul;
  readonly events: readonly MagicEvent[];
}

const checkHouseRules = checkedOnce(readStoredResurrectionHouseRules);

export function requireSoul(soul: unknown): void {
  requireState(soul, 'soul');
  read(readTally, soul['previousResurrections'], 'soul.previousResurrections');
  read(readTally, soul['failedAttempts'], 'soul.failedAttempts');
  read(readTally, soul['failedContributions'], 'soul.failedContributions');
  read(checkHouseRules, soul['houseRules'], 'soul.houseRules');
}

const readDraft = record({
  id: readId,
  previousResurrections: readTimesSoFar,
  failedAttempts: readTimesSoFar,
  failedContributions: readTimesSoFar,
  meta: readOptionalMeta,
});

/**
 * Opens the record of a character who has died.
 *
 * @example
 * ```ts
 * createSoul({ id: 'cy', previousResurrections: 1 }).soul.status; // => 'dead'
 * ```
 * @group Resurrection
 */
export function createSoul(
  draft: SoulDraft,
  houseRules?: Partial<ResurrectionHouseRules>,
): CreateSoulResult {
  const { id, meta, ...history } = read(readDraft, draft, 'draft');
  const rules = read(readResurrectionHouseRules, houseRules, 'houseRules');
  const soul: Soul = {
    type: 'soul',
    format: FORMAT,
    id,
    status: 'dead',
    ...history,
    houseRules: rules,
    meta,
  };
  requireAll(historyInvariants(soul, 'draft'));
  return { kind: 'created', soul, events: [died(soul)] };
}

/**
 * The result of {@link dieAgain}.
 *
 * @group Resurrection
 */
export type DieAgainResult =
  | { readonly kind: 'died'; readonly soul: Soul; readonly events: readonly MagicEvent[] }
  | Refusal<'not-alive'>;

/**
 * A character who had returned dies once more.
 *
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * const back = unwrap(attemptResurrection(soul, { performer: { id: 'ada' } }, scriptedDice([15])));
 * unwrap(dieAgain(back.soul)).soul.previousResurrections; // => 1
 * ```
 * @group Resurrection
 */
export function dieAgain(soul: Soul): DieAgainResult {
  requireSoul(soul);
  if (soul.status !== 'alive') return refuse('not-alive', 'The character is already dead.');
  return { kind: 'died', soul: { ...soul, status: 'dead' }, events: [died(soul)] };
}

function died({ id, previousResurrections }: Soul): MagicEvent {
  return { kind: 'character-died', soul: id, previousResurrections };
}

/** R2, R3: the record after a ritual in which so many contributions failed. */
export function afterRitual(soul: Soul, returned: boolean, failedNow: number): Soul {
  const { failedContributionsLast, failedAttemptsLast, failureIsFinal } = soul.houseRules;
  const carries = (last: string): boolean => last === 'ever' || (last === 'death' && !returned);
  return {
    ...soul,
    status: returned ? 'alive' : failureIsFinal ? 'gone' : 'dead',
    previousResurrections: soul.previousResurrections + Number(returned),
    failedAttempts: carries(failedAttemptsLast) ? soul.failedAttempts + Number(!returned) : 0,
    failedContributions: carries(failedContributionsLast)
      ? soul.failedContributions + failedNow
      : 0,
  };
}

export function historyInvariants(soul: Soul, path: string): Invariant[] {
  const { status, houseRules, failedAttempts, failedContributions } = soul;
  const counts = (last: string): boolean =>
    last === 'ever' || (last === 'death' && status !== 'alive');
  return [
    [
      failedAttempts === 0 || counts(houseRules.failedAttemptsLast),
      `${path}.failedAttempts`,
      `is ${failedAttempts}, but they were reset on return`,
    ],
    [
      failedContributions === 0 || counts(houseRules.failedContributionsLast),
      `${path}.failedContributions`,
      `is ${failedContributions}, but the house rule failedContributionsLast does not carry them over`,
    ],
    [
      status !== 'alive' || soul.previousResurrections > 0,
      `${path}.previousResurrections`,
      'is 0 in a character who has returned',
    ],
    [
      status !== 'gone' || houseRules.failureIsFinal,
      `${path}.status`,
      'is "gone", though failure is not final',
    ],
  ];
}
