import { meets } from '../../dice/check';
import type { Dice } from '../../dice/dice';
import { burdenTestLabel } from '../../dice/messages/labels';
import { rollerSaying, type Roller } from '../../dice/roller';
import type { Adventurer } from '../state/adventurer';

export const TEST_DIE = 20;

/** C1. */
export function difficultyOf({ houseRules, burden }: Adventurer): number {
  return houseRules.baseDifficulty + burden;
}

export function effortOf(natural: number): 'great' | 'doomed' | null {
  if (natural === TEST_DIE) return 'great';
  return natural === 1 ? 'doomed' : null;
}

/** A Great Effort always succeeds and a Doomed Effort always fails. */
export function holds(natural: number, bonus: number, difficulty: number): boolean {
  const effort = effortOf(natural);
  return effort ? effort === 'great' : meets(natural + bonus, difficulty);
}

/** The Burden Test is this game's only roll. */
export function burdenRoller(dice: Dice): Roller {
  return rollerSaying((_, facts) => burdenTestLabel(facts), dice);
}
