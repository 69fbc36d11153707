/** A death: the first, which opens a soul's record, and any after it. */
import { readOptionalMeta, type Json } from '../../core/json';
import { record } from '../../core/read';
import { read, type Fields, type SomeOf } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { requireAll } from '../../core/state';
import { readId } from '../../core/values';
import type { MagicEvent } from '../events';
import { refuseMagic } from '../refuse';
import { readResurrectionHouseRules, type ResurrectionHouseRules } from './house-rules';
import { readTimesSoFar } from './resurrection-dc';
import { historyClaims, requireSoul, type Soul } from './soul';

/**
 * A dead character and their history. Each count defaults to 0.
 *
 * @group Resurrection
 */
export interface SoulDraft {
  /** The character's id. */
  readonly id: string;
  /** How often the character has come back before. */
  readonly previousResurrections?: number | undefined;
  /** Rituals that have failed since this death. */
  readonly failedAttempts?: number | undefined;
  /** Only with a house rule that carries them over. */
  readonly failedContributions?: number | undefined;
  /** Anything of your own to store with the soul. */
  readonly meta?: Json | undefined;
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

const readDraft = record({
  id: readId,
  previousResurrections: readTimesSoFar,
  failedAttempts: readTimesSoFar,
  failedContributions: readTimesSoFar,
  meta: readOptionalMeta,
} satisfies Fields<SoulDraft>);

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
  houseRules?: SomeOf<ResurrectionHouseRules>,
): CreateSoulResult {
  const history = read(readDraft, draft, 'draft');
  const created = playFirstDeath(
    history,
    read(readResurrectionHouseRules, houseRules, 'houseRules'),
  );
  requireAll(historyClaims(created.soul, 'draft'));
  return created;
}

export function playFirstDeath(
  {
    id,
    meta = null,
    previousResurrections = 0,
    failedAttempts = 0,
    failedContributions = 0,
  }: SoulDraft,
  rules: ResurrectionHouseRules,
): CreateSoulResult {
  const soul: Soul = {
    type: 'soul',
    format: 1,
    id,
    status: 'dead',
    previousResurrections,
    failedAttempts,
    failedContributions,
    houseRules: { ...rules },
    meta,
  };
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
  return soul.status === 'alive'
    ? playDeathAgain(soul)
    : refuseMagic('not-alive', { soul: soul.id });
}

export function playDeathAgain(soul: Soul): Exclude<DieAgainResult, Refusal> {
  return { kind: 'died', soul: { ...soul, status: 'dead' }, events: [died(soul)] };
}

function died({ id, previousResurrections }: Soul): MagicEvent {
  return { kind: 'character-died', soul: id, previousResurrections };
}
