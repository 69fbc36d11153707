/** The Stir itself, which exposure, Compulsion and Drawing all lead to. */
import { expected, fail } from '../../core/errors';
import { isList, list, oneOf, optional } from '../../core/read';
import { readAdvantage, readBonus, readCount } from '../../core/values';
import { outdoes, withAdvantage } from '../../dice/advantage';
import { rollFaces, type Dice } from '../../dice/dice';
import { slotAt, type Adventurer } from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { readGuideEffect, type Curse, type GuideEffect } from '../state/guide';
import { MOST_SLOTS } from '../state/house-rules';
import { difficultyOf, effortOf, holds, TEST_DIE } from './burden-test';
import { spread, type Placement, type Stirred } from './spread';

/**
 * How a Burden Test is rolled, and what the player wants should it fail.
 *
 * @group Curses
 */
export interface StirOptions {
  /** The Defense that the Bearer picks. Default 0. */
  readonly bonus?: number;
  /** Advantages less Disadvantages. Default 0. */
  readonly advantage?: number;
  /**
   * Slots in order of preference, counting from 0, or `'ask'` to pick after the roll (C3). With no
   * legal one among them, the Curse takes the lowest legal slot.
   */
  readonly spreadTo?: readonly number[] | 'ask';
  /** What the Guide's effect becomes if it is taken over (C9). Without it, it is kept. */
  readonly alterTo?: GuideEffect;
}

export interface Attempt extends Placement {
  readonly bonus: number;
  readonly advantage: number;
}

const readAsk = oneOf(['ask']);
const readPreference = list(readCount, MOST_SLOTS);

export const readTestBonus = optional(readBonus, 0);
export const readTestAdvantage = optional(readAdvantage, 0);
export const readAlterTo = optional(readGuideEffect);

export function readSpreadTo(value: unknown = []): readonly number[] | 'ask' {
  if (typeof value === 'string') return readAsk(value);
  return isList(value) ? readPreference(value) : expected('a list of slots, or "ask"', value);
}

export function requirePlacement(adventurer: Adventurer, { spreadTo, alterTo }: Placement): void {
  if (spreadTo !== 'ask')
    spreadTo.forEach((slot, index) => slotAt(adventurer, slot, `input.spreadTo[${index}]`));
  else if (alterTo) fail('conflict', 'input.alterTo', 'goes to placeCurse when spreadTo is "ask"');
}

type Cause = Extract<CurseEvent, { kind: 'curse-stirred' }>['cause'];

export function stir(
  adventurer: Adventurer,
  curse: Curse,
  cause: Cause,
  attempt: Attempt,
  dice: Dice,
): Stirred {
  const { bonus, advantage } = attempt;
  const difficulty = difficultyOf(adventurer);
  const label = `the Burden Test against ${curse.name}`;
  const request = {
    count: 1,
    sides: TEST_DIE,
    purpose: 'burden-test',
    who: adventurer.id,
    label,
    dc: difficulty,
    bonus,
  };
  const faces = rollFaces(dice, withAdvantage(request, advantage));
  const natural = faces.reduce((kept, face) => (outdoes(face, kept, advantage) ? face : kept));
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
    total: natural + bonus,
    difficulty,
    effort: effortOf(natural),
    held,
  };
  if (held) return { kind: 'held', curse: curse.id, adventurer, events: [stirred] };
  const failed = spread(adventurer, curse, attempt);
  return { ...failed, events: [stirred, ...failed.events] };
}
