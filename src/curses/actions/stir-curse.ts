import { oneOf, read, record } from '../../core/read';
import { requireDice, type Dice } from '../../dice/dice';
import type { Stirred } from '../engine/spread';
import {
  readAlterTo,
  readSpreadTo,
  readTestAdvantage,
  readTestBonus,
  requirePlacement,
  stir,
  type StirOptions,
} from '../engine/stir';
import {
  refuseUnlessPlaying,
  requireAdventurer,
  resolveCurse,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseSource } from '../state/events';
import { readCurseOrId, type Curse } from '../state/guide';

/**
 * One exposure to a Curse.
 *
 * @group Curses
 */
export interface CurseExposure extends StirOptions {
  /** The Curse of the land, fare, gift, being or hazard. One already borne may be named by id. */
  readonly curse: Curse | string;
  readonly source: CurseSource;
}

/**
 * The result of {@link stirCurse}.
 *
 * @group Curses
 */
export type StirCurseResult = Stirred | AdventurerRefusal;

export const readExposure = record({
  curse: readCurseOrId,
  source: oneOf(['land', 'fare', 'gift', 'being', 'hazard']),
  bonus: readTestBonus,
  advantage: readTestAdvantage,
  spreadTo: readSpreadTo,
  alterTo: readAlterTo,
});

/**
 * A Curse Stirs, and the character makes a Burden Test. Success holds it off; failure Spreads it,
 * which is also how a new Curse is caught (C2).
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', burden: 2, guides: [] });
 * const bite = { curse: rot, source: 'being', bonus: 3 } as const;
 * stirCurse(adventurer, bite, scriptedDice([9])).kind; // => 'held'
 * stirCurse(adventurer, bite, scriptedDice([8])).kind; // => 'spread'
 * ```
 * @group Curses
 */
export function stirCurse(
  adventurer: Adventurer,
  input: CurseExposure,
  dice: Dice,
): StirCurseResult {
  requireAdventurer(adventurer);
  const exposure = read(readExposure, input, 'input');
  const curse = resolveCurse(adventurer, exposure.curse, 'input.curse');
  requirePlacement(adventurer, exposure);
  requireDice(dice);
  return (
    refuseUnlessPlaying(adventurer) ?? stir(adventurer, curse, exposure.source, exposure, dice)
  );
}
