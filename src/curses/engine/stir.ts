/** The Stir itself, which exposure, Compulsion and Drawing all lead to. */
import { fail } from '../../core/errors';
import { either, oneOf, optional } from '../../core/read';
import { type Fields, isText } from '../../core/reader';
import { readAdvantage, readBonus } from '../../core/values';
import type { RuleCheck } from '../../dice/check';
import { readRuleCheck, requireRoomInCheck } from '../../dice/read-check';
import type { Roller } from '../../dice/roller';
import { alteredTooSoon } from '../messages/problems';
import { type Adventurer, readSlotList, requireSlots } from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { type Curse, type GuideEffect, readGuideEffect } from '../state/guide';
import { type BurdenRoll, burdenTest } from './burden-test';
import { type Placement, spread, type Stirred } from './spread';

/**
 * How a Burden Test is rolled, and what the player wants should it fail.
 *
 * @group Curses
 */
export interface StirOptions {
  /**
   * Your game's verdict, total or dice, in place of the d20 and the adventurer's `defense`. It has no
   * Great or Doomed Effort. In a campaign, default the creature's usual check for `burden`.
   */
  readonly check?: RuleCheck | undefined;
  /** The Defense that the Bearer picks, by default the adventurer's own. With a `check`, a bonus to that. */
  readonly bonus?: number | undefined;
  /** Advantages less Disadvantages. Default 0. */
  readonly advantage?: number | undefined;
  /**
   * Slots in order of preference, counting from 0, or `'ask'` to pick after the roll (C3). With no
   * legal one among them, the Curse goes by the adventurer's own `spreadTo`, and then takes the lowest.
   */
  readonly spreadTo?: readonly number[] | 'ask' | undefined;
  /** What the Guide's effect becomes if it is taken over (C9). Without it, it is kept. */
  readonly alterTo?: GuideEffect | undefined;
}

export type Attempt = Placement & BurdenRoll;

/** X16: a Stir for which nobody gives a figure or is asked for a slot. */
export const UNASKED: Attempt = {
  check: undefined,
  bonus: undefined,
  advantage: 0,
  spreadTo: [],
  alterTo: undefined,
};

export const readAlterTo = optional(readGuideEffect);

export const STIR_FIELDS = {
  check: optional(readRuleCheck),
  bonus: optional(readBonus),
  advantage: optional(readAdvantage, 0),
  spreadTo: optional(either(isText, oneOf(['ask']), readSlotList), []),
  alterTo: readAlterTo,
} satisfies Fields<StirOptions>;

export function requireAttempt(adventurer: Adventurer, attempt: Attempt): void {
  const { spreadTo, alterTo } = attempt;
  requireRoomInCheck(attempt, 'input');
  if (spreadTo !== 'ask') requireSlots(adventurer.slots.length, spreadTo, 'input.spreadTo');
  else if (alterTo) fail(alteredTooSoon(), 'input.alterTo');
}

type Cause = Extract<CurseEvent, { kind: 'curse-stirred' }>['cause'];

export function stir(
  adventurer: Adventurer,
  curse: Curse,
  cause: Cause,
  attempt: Attempt,
  roller: Roller,
): Stirred {
  const facts = { curse: curse.id, curseName: curse.name };
  const stirred: CurseEvent = {
    kind: 'curse-stirred',
    adventurer: adventurer.id,
    ...facts,
    cause,
    ...burdenTest(adventurer, facts, attempt, roller),
  };
  if (stirred.held) return { kind: 'held', curse: curse.id, adventurer, events: [stirred] };
  const failed = spread(adventurer, curse, attempt);
  return { ...failed, events: [stirred, ...failed.events] };
}
