import { readMeta, type Json } from '../../core/json';
import { omissible, optional, record } from '../../core/read';
import { read, type Fields, type Read, type SomeOf } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined, someOf } from '../../core/shapes';
import { readCount } from '../../core/values';
import type { MagicEvent } from '../events';
import { refuseMagic } from '../refuse';
import { RESURRECTION_RULE_FIELDS, type ResurrectionHouseRules } from './house-rules';
import { historyClaims, requireSoul, type Soul } from './soul';

/**
 * Corrections to a soul's record. What is left out stays as it is.
 *
 * @group Resurrection
 */
export interface SoulUpdate {
  /** How often the character has come back. */
  readonly previousResurrections?: number | undefined;
  /** Failed rituals that still count. */
  readonly failedAttempts?: number | undefined;
  /** Failed contributions that a house rule carries over. */
  readonly failedContributions?: number | undefined;
  /** The house rules to change. */
  readonly houseRules?: SomeOf<ResurrectionHouseRules> | undefined;
  /** Replaces all that you had stored with the soul. */
  readonly meta?: Json | undefined;
}

/**
 * The result of {@link updateSoul}.
 *
 * @group Resurrection
 */
export type UpdateSoulResult =
  | { readonly kind: 'updated'; readonly soul: Soul; readonly events: readonly MagicEvent[] }
  | Refusal<'impossible-history'>;

export const SOUL_UPDATE_FIELDS = {
  previousResurrections: optional(readCount),
  failedAttempts: optional(readCount),
  failedContributions: optional(readCount),
  houseRules: optional(someOf(RESURRECTION_RULE_FIELDS)),
};

const readUpdate = record(
  joined(SOUL_UPDATE_FIELDS, { meta: omissible(readMeta) }) satisfies Fields<SoulUpdate>,
);

type Update = Partial<Read<typeof readUpdate>>;

/**
 * Corrects a soul's counts, house rules or `meta`. A history that those house rules could not have
 * led to is refused, such as failed attempts on a character who has since returned.
 *
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * unwrap(updateSoul(soul, { previousResurrections: 2 })).soul.previousResurrections; // => 2
 * ```
 * @group Resurrection
 */
export function updateSoul(soul: Soul, input: SoulUpdate): UpdateSoulResult {
  requireSoul(soul);
  const update = read(readUpdate, input, 'input');
  return refuseSoulUpdate(soul, update) ?? playSoulUpdate(soul, update);
}

export function refuseSoulUpdate(soul: Soul, update: Update): Refusal<'impossible-history'> | null {
  const broken = historyClaims(playSoulUpdate(soul, update).soul, '').find(
    (claim) => claim !== true,
  );
  return broken
    ? refuseMagic('impossible-history', { soul: soul.id, field: broken[0].slice(1) })
    : null;
}

export function playSoulUpdate(soul: Soul, update: Update): Exclude<UpdateSoulResult, Refusal> {
  const {
    previousResurrections = soul.previousResurrections,
    failedAttempts = soul.failedAttempts,
    failedContributions = soul.failedContributions,
    meta = soul.meta,
  } = update;
  const houseRules = { ...soul.houseRules, ...update.houseRules };
  return {
    kind: 'updated',
    soul: { ...soul, previousResurrections, failedAttempts, failedContributions, houseRules, meta },
    events: [{ kind: 'soul-updated', soul: soul.id, previousResurrections, failedAttempts }],
  };
}
