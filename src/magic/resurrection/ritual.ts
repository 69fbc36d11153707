/** Who takes part in a resurrection, and what their efforts do to its DC. */
import { expected } from '../../core/errors';
import { list, optional, read, record, type Read } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { firstRepeat, readBonus, readId, readName, readProse } from '../../core/values';
import { readCheck, type Check, type RolledCheck } from '../../dice/check';
import { dcFrom, itemsOf, readTimesSoFar, type ResurrectionDCItem } from './resurrection-dc';
import { requireSoul, type Soul } from './soul';

/**
 * One party member's part in the ritual. The DM sets its DC from what they describe.
 *
 * @group Resurrection
 */
export interface ResurrectionContribution {
  readonly by: string;
  readonly check: Check;
  readonly skill?: string;
  readonly description?: string;
}

/**
 * A resurrection ritual.
 *
 * @group Resurrection
 */
export interface ResurrectionRitual {
  /** Who makes the final check of d20 + `bonus` (default 0). */
  readonly performer: { readonly id: string; readonly bonus?: number };
  readonly contributions?: readonly ResurrectionContribution[];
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
});

export const readRitual = record({
  performer: record({ id: readId, bonus: optional(readBonus, 0) }),
  contributions: optional(list(readContribution, 100), []),
});

export type Ritual = Read<typeof readRitual>;

/** R3, R4, R5. */
export function refuseRitual(
  soul: Soul,
  { performer, contributions }: Ritual,
): ResurrectionRefusal | null {
  if (soul.status === 'alive') return refuse('not-dead', 'The character is alive.');
  if (soul.status === 'gone') return refuse('soul-gone', 'The soul is beyond recall.');
  const allowed = soul.houseRules.maxContributors;
  if (contributions.length > allowed) {
    return {
      ...refuse(
        'too-many-contributors',
        `At most ${allowed} may contribute, not ${contributions.length}.`,
      ),
      allowed,
    };
  }
  const contributors = contributions.map(({ by }) => by);
  const contributor = firstRepeat(contributors);
  if (contributor !== undefined)
    return { ...refuse('duplicate-contributor', 'Nobody can contribute twice.'), contributor };
  if (performer.id === soul.id || contributors.includes(soul.id)) {
    return refuse(
      'dead-cannot-help',
      'The dead character can neither perform the ritual nor contribute to it.',
    );
  }
  return null;
}

export function itemsFor(
  soul: Soul,
  successfulContributions: number,
  failedNow: number,
): ResurrectionDCItem[] {
  const { failedAttempts, previousResurrections } = soul;
  const failedContributions = soul.failedContributions + failedNow;
  return itemsOf(
    { successfulContributions, failedContributions, failedAttempts, previousResurrections },
    soul.houseRules,
  );
}

/** R1: d20 + a bonus, with nothing special about a natural 1 or 20. */
export function finalCheck({ performer }: Ritual, dc: number): RolledCheck {
  return {
    roll: { terms: [{ sign: 1, count: 1, sides: 20 }], modifier: performer.bonus },
    dc,
    advantage: 0,
  };
}

const readTurnout = optional(record({ successes: readTimesSoFar, failures: readTimesSoFar }), {});

/**
 * The DC that a soul faces, line by line, if so many of this ritual's contributions succeed and
 * fail. The soul's own history is added to them.
 *
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy', failedAttempts: 1 });
 * const { dc, items } = explainResurrectionDC(soul, { successes: 2 });
 * dc; // => 5
 * items.map(({ amount }) => amount); // => [10, -6, 1]
 * ```
 * @group Resurrection
 */
export function explainResurrectionDC(
  soul: Soul,
  input?: { readonly successes?: number; readonly failures?: number },
): { readonly dc: number; readonly items: readonly ResurrectionDCItem[] } {
  requireSoul(soul);
  const { successes, failures } = read(readTurnout, input, 'input');
  const { maxContributors } = soul.houseRules;
  const contributors = successes + failures;
  if (contributors > maxContributors)
    expected(`at most ${maxContributors} contributions`, contributors, 'input');
  const items = itemsFor(soul, successes, failures);
  return { dc: dcFrom(items), items };
}
