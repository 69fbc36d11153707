import { oneOf, whole } from '../../core/read';
import type { Shape } from '../../core/reader';
import { overDefaults } from '../../core/shapes';
import { readCount } from '../../core/values';

/**
 * The curse rulings that a table can switch. They are stored in the adventurer.
 *
 * @group Curses
 */
export interface CurseHouseRules {
  /** The Difficulty of a Burden Test before Burden is added (C1). Default 10. */
  readonly baseDifficulty: number;
  /** How many Guide slots there are, 1 to 20 (C1). Default 3. */
  readonly slots: number;
  /** How many dots a slot holds, 1 to 20 (C1). Default 3. */
  readonly maxDots: number;
  /** Whether a Curse shares another's slot or pushes its mark out (C4). Default `'stack'`. */
  readonly takeover: 'stack' | 'replace';
}

export const MOST_SLOTS = 20;

export const CURSE_RULE_FIELDS: Shape<CurseHouseRules> = {
  baseDifficulty: readCount,
  slots: whole(1, MOST_SLOTS),
  maxDots: whole(1, 20),
  takeover: oneOf(['stack', 'replace']),
};

export const readCurseHouseRules = overDefaults(CURSE_RULE_FIELDS, {
  baseDifficulty: 10,
  slots: 3,
  maxDots: 3,
  takeover: 'stack',
});
