/** The Stir itself, which exposure, Compulsion and Drawing all lead to. */
import { fail } from '../../core/errors';
import { either, oneOf, optional } from '../../core/read';
import { isText, type Fields } from '../../core/reader';
import { readAdvantage, readBonus } from '../../core/values';
import { d20Plus } from '../../dice/formula';
import type { Roller } from '../../dice/roller';
import { alteredTooSoon } from '../messages/problems';
import { readSlotList, requireSlots, type Adventurer } from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { readGuideEffect, type Curse, type GuideEffect } from '../state/guide';
import { difficultyOf, effortOf, holds } from './burden-test';
import { spread, type Placement, type Stirred } from './spread';

/**
 * How a Burden Test is rolled, and what the player wants should it fail.
 *
 * @group Curses
 */
export interface StirOptions {
  /** The Defense that the Bearer picks. Default the adventurer's own `defense`. */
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

export interface Attempt extends Placement {
  /** A bonus on top of `bonus`, from what holds for the creature in a campaign. */
  readonly help?: number;
  readonly bonus: number | undefined;
  readonly advantage: number;
}

/** X16: a Stir for which nobody gives a figure or is asked for a slot. */
export const UNASKED: Attempt = {
  bonus: undefined,
  advantage: 0,
  spreadTo: [],
  alterTo: undefined,
};

export const readAlterTo = optional(readGuideEffect);

export const STIR_FIELDS = {
  bonus: optional(readBonus),
  advantage: optional(readAdvantage, 0),
  spreadTo: optional(either(isText, oneOf(['ask']), readSlotList), []),
  alterTo: readAlterTo,
} satisfies Fields<StirOptions>;

export function requirePlacement(adventurer: Adventurer, { spreadTo, alterTo }: Placement): void {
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
  const { advantage, help = 0 } = attempt;
  const bonus = (attempt.bonus ?? adventurer.defense) + help;
  const difficulty = difficultyOf(adventurer);
  const facts = { curse: curse.id, curseName: curse.name };
  const prompt = { purpose: 'burden-test', who: adventurer.id, facts, dc: difficulty } as const;
  const { total, rolls } = roller(d20Plus(bonus), advantage, prompt, (score) =>
    holds(score - bonus, bonus, difficulty),
  );
  const natural = total - bonus;
  const faces = rolls.map((roll) => roll.total - bonus);
  const held = holds(natural, bonus, difficulty);
  const stirred: CurseEvent = {
    kind: 'curse-stirred',
    adventurer: adventurer.id,
    curse: curse.id,
    curseName: curse.name,
    cause,
    faces,
    advantage,
    natural,
    bonus,
    total,
    difficulty,
    effort: effortOf(natural),
    held,
  };
  if (held) return { kind: 'held', curse: curse.id, adventurer, events: [stirred] };
  const failed = spread(adventurer, curse, attempt);
  return { ...failed, events: [stirred, ...failed.events] };
}
