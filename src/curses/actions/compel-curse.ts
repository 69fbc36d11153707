import { oneOf, optional, read, record } from '../../core/read';
import { unwrap, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import { requireDice, type Dice } from '../../dice/dice';
import { aboutCurse, type Stirred } from '../engine/spread';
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
  findBorne,
  requireAdventurer,
  slotAt,
  slotsWithRoom,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseCompulsionCause } from '../state/events';
import { readCurseOrId, type Curse } from '../state/guide';
import { gain, readDeedPool } from './gain-strength';
import { refuseSlot, type IllegalSlotRefusal } from './place-curse';

/**
 * A borne Curse grabs for control.
 *
 * @group Curses
 */
export interface CurseCompulsion extends StirOptions {
  readonly curse: Curse | string;
  readonly cause: CurseCompulsionCause;
  /** The Deeds now in the session's pool, which the host keeps. Default 0. */
  readonly deedPool?: number;
  /** Which of the Curse's slots gains the dot. Default the lowest with room. */
  readonly dotTo?: number;
}

/**
 * The result of {@link compelCurse}: that of a Stir, and the Deed pool after it.
 *
 * @group Curses
 */
export type CompelCurseResult =
  | (Stirred & { readonly deedPool: number })
  | IllegalSlotRefusal
  | Refusal<'curse-not-borne'>
  | AdventurerRefusal;

const readCompulsion = record({
  curse: readCurseOrId,
  cause: oneOf(['compulsion', 'doomed-effort']),
  deedPool: readDeedPool,
  dotTo: optional(readCount),
  bonus: readTestBonus,
  advantage: readTestAdvantage,
  spreadTo: readSpreadTo,
  alterTo: readAlterTo,
});

/**
 * Compels a Curse. It Stirs, and then gains a dot and the pool a Deed, if a slot that it marked
 * before has room and the character is not lost (C6).
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * const input = { curse: 'rot', cause: 'compulsion', deedPool: 4 } as const;
 * unwrap(compelCurse(adventurer, input, scriptedDice([15]))).deedPool; // => 5
 * ```
 * @group Curses
 */
export function compelCurse(
  adventurer: Adventurer,
  input: CurseCompulsion,
  dice: Dice,
): CompelCurseResult {
  requireAdventurer(adventurer);
  const compulsion = read(readCompulsion, input, 'input');
  const { cause, deedPool, dotTo } = compulsion;
  requirePlacement(adventurer, compulsion);
  if (dotTo !== undefined) slotAt(adventurer, dotTo, 'input.dotTo');
  requireDice(dice);
  const curse = findBorne(adventurer, compulsion.curse);
  if ('kind' in curse) return curse;
  const roomy = slotsWithRoom(adventurer, curse.id);
  if (dotTo !== undefined && !roomy.includes(dotTo)) {
    return refuseSlot(`The dot must go to a slot of ${curse.name} that has room.`, roomy);
  }

  const stirred = stir(adventurer, curse, cause, compulsion, dice);
  if (stirred.kind === 'lost') return { ...stirred, deedPool };
  const slot = dotTo ?? roomy[0];
  if (slot === undefined) {
    return {
      ...stirred,
      deedPool,
      events: [
        ...stirred.events,
        { kind: 'no-room-for-dot', ...aboutCurse(adventurer, curse), ruling: 'C6' },
      ],
    };
  }
  const gained = unwrap(gain(stirred.adventurer, slot, deedPool));
  return {
    ...stirred,
    adventurer: gained.adventurer,
    deedPool: gained.deedPool,
    events: [...stirred.events, ...gained.events],
  };
}
