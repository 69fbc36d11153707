import {
  againstRule,
  facesIn,
  meets,
  type ReadCheck,
  type ReadOpenCheck,
  resolveCheck,
  withAdvantage,
  withBonus,
} from '../../dice/check';
import type { Dice, RollFacts } from '../../dice/dice';
import { d20Plus } from '../../dice/formula';
import { burdenTestLabel } from '../../dice/messages/labels';
import { type Roller, rollerSaying } from '../../dice/roller';
import type { Adventurer } from '../state/adventurer';
import type { CurseEventOf } from '../state/events';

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

/** How a Burden Test is rolled. */
export interface BurdenRoll {
  readonly check: ReadOpenCheck | undefined;
  readonly bonus: number | undefined;
  readonly advantage: number;
  /** A bonus on top of `bonus`, from what holds for the creature in a campaign. */
  readonly help?: number;
}

/** The host's check has its own bonus, so the adventurer's Defense goes only with the d20. */
export function bonusOf({ defense }: Adventurer, { check, bonus, help = 0 }: BurdenRoll): number {
  return check && 'passed' in check ? 0 : (bonus ?? (check ? 0 : defense)) + help;
}

/** The host's check as it is made against the Difficulty, if there is one. */
export function hostCheck(adventurer: Adventurer, roll: BurdenRoll): ReadCheck | undefined {
  if (!roll.check) return undefined;
  const check = againstRule(
    roll.check,
    difficultyOf(adventurer),
    adventurer.houseRules.baseDifficulty,
  );
  return withAdvantage(withBonus(check, bonusOf(adventurer, roll)), roll.advantage);
}

type Tested = Pick<
  CurseEventOf<'curse-stirred'>,
  'faces' | 'advantage' | 'natural' | 'bonus' | 'total' | 'difficulty' | 'effort' | 'held' | 'check'
>;

/** Only the rule's own d20 has Great and Doomed Efforts. */
export function burdenTest(
  adventurer: Adventurer,
  facts: RollFacts,
  roll: BurdenRoll,
  roller: Roller,
): Tested {
  const [bonus, difficulty] = [bonusOf(adventurer, roll), difficultyOf(adventurer)];
  const prompt = { purpose: 'burden-test', who: adventurer.id, facts, dc: difficulty } as const;
  const given = hostCheck(adventurer, roll);
  if (given) {
    const check = resolveCheck(given, roller, prompt);
    const advantage = 'roll' in given ? given.advantage : 0;
    const total = 'total' in check ? check.total : null;
    return {
      faces: facesIn(check),
      advantage,
      natural: null,
      bonus,
      total,
      difficulty,
      effort: null,
      held: check.passed,
      check,
    };
  }
  const { advantage } = roll;
  const isHeld = (total: number): boolean => holds(total - bonus, bonus, difficulty);
  const { total, rolls } = roller(d20Plus(bonus), advantage, prompt, isHeld);
  const [faces, natural] = [rolls.map((each) => each.total - bonus), total - bonus];
  return {
    faces,
    advantage,
    natural,
    bonus,
    total,
    difficulty,
    effort: effortOf(natural),
    held: isHeld(total),
  };
}

/** The Burden Test is this game's only roll. */
export function burdenRoller(dice: Dice): Roller {
  return rollerSaying((_, facts) => burdenTestLabel(facts), dice);
}
