/** Who takes part in a resurrection, and what their efforts do to its DC. */
import { fail } from '../../core/errors';
import { atMost, notInThisForm } from '../../core/messages/input';
import { list, omissible, optional, record, refined } from '../../core/read';
import { type Fields, read, type Read } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import {
  firstRepeat,
  readAdvantage,
  readBonus,
  readCount,
  readId,
  readName,
  readProse,
  tallyOf,
} from '../../core/values';
import {
  againstRule,
  type Check,
  type ReadCheck,
  type ReadOpenCheck,
  resolveCheck,
  type RuleCheck,
  withAdvantage,
  withBonus,
} from '../../dice/check';
import { type DiceFormula, dieOf } from '../../dice/formula';
import { readCheck, readRoll, readRuleCheck, requireRoomInCheck } from '../../dice/read-check';
import type { Roller } from '../../dice/roller';
import type { MagicEvent } from '../events';
import { totalAndDice } from '../messages/problems';
import { refuseMagic } from '../refuse';
import { dcFrom, itemsOf, type ResurrectionDCItem } from './resurrection-dc';
import { requireSoul, type Soul } from './soul';

/**
 * One party member's part in the ritual. The DM sets its DC from what they describe.
 *
 * @group Resurrection
 */
export interface ResurrectionContribution {
  /** The contributor's id. */
  readonly by: string;
  /** Their skill check: the dice and the DC, a total, or a verdict. */
  readonly check: Check;
  /** The skill that they use. */
  readonly skill?: string | undefined;
  /** What they do. */
  readonly description?: string | undefined;
}

/**
 * A resurrection ritual.
 *
 * @group Resurrection
 */
export interface ResurrectionRitual {
  /** Who makes the final check, and how. */
  readonly performer: {
    /** The performer's id. */
    readonly id: string;
    /** Added to the roll. Default 0. */
    readonly bonus?: number | undefined;
    /** Advantages less disadvantages. Default 0. */
    readonly advantage?: number | undefined;
    /** The dice, such as `1d20+1d4` for a bonus die. Default `1d20`. */
    readonly roll?: string | DiceFormula | undefined;
    /** A total already rolled, bonus included, in place of the other three. */
    readonly total?: number | undefined;
    /**
     * Your game's verdict, total or dice, in place of `roll` and `total`. In a campaign, default the
     * creature's usual check for `resurrection`.
     */
    readonly check?: RuleCheck | undefined;
  };
  /** The companions who help, in the order in which they roll. */
  readonly contributions?: readonly ResurrectionContribution[] | undefined;
}

/**
 * Why a ritual cannot be held.
 *
 * @group Resurrection
 */
export type ResurrectionRefusal =
  | (Refusal<'too-many-contributors'> & { readonly allowed: number })
  | (Refusal<'duplicate-contributor'> & { readonly contributor: string })
  | Refusal<'not-dead' | 'soul-gone' | 'dead-cannot-help'>;

export const readContribution = record({
  by: readId,
  check: readCheck,
  skill: optional(readName),
  description: optional(readProse),
} satisfies Fields<ResurrectionContribution>);

export const readContributions = optional(list(readContribution, 100), []);

export const readPerformer = refined(
  record({
    id: readId,
    bonus: optional(readBonus, 0),
    advantage: optional(readAdvantage, 0),
    roll: optional(readRoll),
    total: optional(readBonus),
    check: optional(readRuleCheck),
  } satisfies Fields<ResurrectionRitual['performer']>),
  ({ id, bonus, advantage, roll, total, check }) => {
    if (total !== undefined && (bonus || advantage || roll)) fail(totalAndDice(total), '.total');
    const own: ReadOpenCheck | undefined =
      total === undefined ? roll && { roll, advantage: 0 } : { total };
    if (own && check) fail(notInThisForm(total ?? roll), roll ? '.roll' : '.total');
    const performer = { id, bonus, advantage, check: own ?? check };
    requireRoomInCheck(performer);
    return performer;
  },
);

export const RITUAL_FIELDS = {
  performer: readPerformer,
  contributions: readContributions,
} satisfies Fields<ResurrectionRitual>;

export const readRitual = record(RITUAL_FIELDS);

export type Ritual = Read<typeof readRitual>;

/** R3. */
export function refuseUnlessDead({ id: soul, status }: Soul): ResurrectionRefusal | null {
  return status === 'dead'
    ? null
    : refuseMagic(status === 'alive' ? 'not-dead' : 'soul-gone', { soul });
}

/** R4, R5. */
export function refuseHelpers(
  { id: soul, houseRules }: Soul,
  helpers: readonly string[],
): ResurrectionRefusal | null {
  const [allowed, given] = [houseRules.maxContributors, helpers.length];
  if (given > allowed)
    return { ...refuseMagic('too-many-contributors', { soul, allowed, given }), allowed };
  const contributor = firstRepeat(helpers);
  if (contributor !== undefined)
    return { ...refuseMagic('duplicate-contributor', { soul, contributor }), contributor };
  return helpers.includes(soul) ? refuseMagic('dead-cannot-help', { soul }) : null;
}

export function refuseRitual(
  soul: Soul,
  { performer, contributions }: Ritual,
): ResurrectionRefusal | null {
  return (
    refuseUnlessDead(soul) ??
    refuseHelpers(
      soul,
      contributions.map(({ by }) => by),
    ) ??
    (performer.id === soul.id ? refuseMagic('dead-cannot-help', { soul: soul.id }) : null)
  );
}

/** One helper's check, made at once. */
export function contribute(
  soul: string,
  {
    by,
    check: given,
    skill = null,
    description = null,
  }: {
    readonly by: string;
    readonly check: ReadCheck;
    readonly skill: string | null | undefined;
    readonly description: string | null | undefined;
  },
  roller: Roller,
): Extract<MagicEvent, { kind: 'contribution-made' }> {
  const facts = skill === null ? { soul } : { soul, skill };
  const check = resolveCheck(given, roller, { purpose: 'contribution', who: by, facts });
  return { kind: 'contribution-made', soul, by, skill, description, check };
}

export function itemsAfter(
  soul: Soul,
  verdicts: readonly { readonly passed: boolean }[],
): ResurrectionDCItem[] {
  const successes = verdicts.filter(({ passed }) => passed).length;
  return itemsFor(soul, successes, verdicts.length - successes);
}

export function itemsFor(
  soul: Soul,
  successfulContributions: number,
  failedNow: number,
): ResurrectionDCItem[] {
  const { failedAttempts, previousResurrections } = soul;
  const failedContributions = tallyOf(soul.failedContributions + failedNow);
  return itemsOf(
    { successfulContributions, failedContributions, failedAttempts, previousResurrections },
    soul.houseRules,
  );
}

/** R1: d20 + a bonus, with nothing special about a natural 1 or 20. */
export function finalCheck({ houseRules }: Soul, { performer }: Ritual, dc: number): ReadCheck {
  const { bonus, advantage, check = { roll: dieOf(20), advantage: 0 } } = performer;
  return withAdvantage(withBonus(againstRule(check, dc, houseRules.baseDC), bonus), advantage);
}

const readTurnout = omissible(
  record({
    successfulContributions: optional(readCount),
    failedContributions: optional(readCount),
    successes: optional(readCount),
    failures: optional(readCount),
  } satisfies Fields<NonNullable<Parameters<typeof explainResurrectionDC>[1]>>),
  {},
);

/** A count that may come under its former name, but not under both. */
function eitherName(count: number | undefined, former: number | undefined, path: string): number {
  if (count !== undefined && former !== undefined) fail(notInThisForm(former), path);
  return count ?? former ?? 0;
}

/**
 * The DC that a soul faces, line by line, if so many of this ritual's contributions succeed and
 * fail. The soul's own history is added to them.
 *
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy', failedAttempts: 1 });
 * const { dc, items } = explainResurrectionDC(soul, { successfulContributions: 2 });
 * dc; // => 5
 * items.map(({ amount }) => amount); // => [10, -6, 1]
 * ```
 * @group Resurrection
 */
export function explainResurrectionDC(
  soul: Soul,
  input?: {
    readonly successfulContributions?: number | undefined;
    readonly failedContributions?: number | undefined;
    /** The former name of `successfulContributions`. */
    readonly successes?: number | undefined;
    /** The former name of `failedContributions`. */
    readonly failures?: number | undefined;
  },
): { readonly dc: number; readonly items: readonly ResurrectionDCItem[] } {
  requireSoul(soul);
  const given = read(readTurnout, input, 'input');
  const successes = eitherName(given.successfulContributions, given.successes, 'input.successes');
  const failures = eitherName(given.failedContributions, given.failures, 'input.failures');
  const { maxContributors } = soul.houseRules;
  const contributors = successes + failures;
  if (contributors > maxContributors)
    fail(atMost(maxContributors, 'contributions', contributors), 'input');
  const items = itemsFor(soul, successes, failures);
  return { dc: dcFrom(items), items };
}
