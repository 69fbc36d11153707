import { oneOf, record } from '../../core/read';
import { isText, read, type Fields, type Read } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import type { Dice } from '../../dice/dice';
import type { Roller } from '../../dice/roller';
import { burdenRoller } from '../engine/burden-test';
import type { Stirred } from '../engine/spread';
import { requireAttempt, stir, STIR_FIELDS, type StirOptions } from '../engine/stir';
import {
  refuseUnlessBorne,
  refuseUnlessPlaying,
  requireBorneId,
  resolveCurse,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import { CURSE_SOURCES, type CurseSource } from '../state/events';
import { readCurseOrId, type Curse } from '../state/guide';
import { requireAdventurer } from '../state/read-adventurer';

/**
 * One exposure to a Curse.
 *
 * @group Curses
 */
export interface CurseExposure extends StirOptions {
  /** The Curse of the land, fare, gift, being or hazard. One already borne may be named by id. */
  readonly curse: Curse | string;
  /** How the character is exposed to it. */
  readonly source: CurseSource;
}

/**
 * The result of {@link stirCurse}.
 *
 * @group Curses
 */
export type StirCurseResult = Stirred | AdventurerRefusal | Refusal<'curse-not-borne'>;

export const EXPOSURE_FIELDS = joined(
  { curse: readCurseOrId, source: oneOf(CURSE_SOURCES) },
  STIR_FIELDS,
) satisfies Fields<CurseExposure>;

export const readExposure = record(EXPOSURE_FIELDS);

type Exposure = Read<typeof readExposure>;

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
  const roller = burdenRoller(dice);
  return (
    (isText(exposure.curse) ? refuseUnlessBorne(adventurer, exposure.curse) : null) ??
    refuseStirring(adventurer, exposure) ??
    playExposure(adventurer, exposure, roller)
  );
}

export function refuseExposure(
  adventurer: Adventurer,
  exposure: Exposure,
): AdventurerRefusal | null {
  requireBorneId(adventurer, exposure.curse);
  return refuseStirring(adventurer, exposure);
}

function refuseStirring(adventurer: Adventurer, exposure: Exposure): AdventurerRefusal | null {
  resolveCurse(adventurer, exposure.curse, 'input.curse');
  requireAttempt(adventurer, exposure);
  return refuseUnlessPlaying(adventurer);
}

export function playExposure(adventurer: Adventurer, exposure: Exposure, roller: Roller): Stirred {
  const curse = resolveCurse(adventurer, exposure.curse, 'input.curse');
  return stir(adventurer, curse, exposure.source, exposure, roller);
}
