import { oneOf, optional, record } from '../../core/read';
import { read, type Checked, type Fields } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { readCount } from '../../core/values';
import type { Dice } from '../../dice/dice';
import type { Roller } from '../../dice/roller';
import { burdenRoller } from '../engine/burden-test';
import { aboutCurse, type Stirred } from '../engine/spread';
import { requireAttempt, stir, STIR_FIELDS, type StirOptions } from '../engine/stir';
import {
  refuseUnlessBorne,
  resolveCurse,
  slotAt,
  slotsWithRoom,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseCompulsionCause, CurseEvent } from '../state/events';
import { readCurseOrId, type Curse } from '../state/guide';
import { requireAdventurer } from '../state/read-adventurer';
import { playGain, readDeedPool } from './gain-strength';
import { refuseUnlessAmong, type IllegalSlotRefusal } from './place-curse';

/**
 * A borne Curse grabs for control.
 *
 * @group Curses
 */
export interface CurseCompulsion extends StirOptions {
  /** A Curse that the character bears, by its id. */
  readonly curse: Curse | string;
  /** Its own Compulsion, or the Bearer's Setback for a Doomed Effort. */
  readonly cause: CurseCompulsionCause;
  /** The Deeds now in the session's pool, which the host keeps. Default 0. */
  readonly deedPool?: number | undefined;
  /** Which of the Curse's slots gains the dot. Default the lowest with room. */
  readonly dotTo?: number | undefined;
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

const readCause = oneOf(['compulsion', 'doomed-effort']);

export const COMPULSION_FIELDS = joined(
  { curse: readCurseOrId, cause: readCause, dotTo: optional(readCount) },
  STIR_FIELDS,
);

const readCompulsion = record(
  joined(COMPULSION_FIELDS, { deedPool: readDeedPool }) satisfies Fields<CurseCompulsion>,
);

type Compulsion = Checked<typeof COMPULSION_FIELDS>;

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
  const roller = burdenRoller(dice);
  return (
    refuseCompulsion(adventurer, compulsion) ??
    playCompulsion(adventurer, compulsion, compulsion.deedPool, roller)
  );
}

export function refuseCompulsion(
  adventurer: Adventurer,
  compulsion: Compulsion,
): Extract<CompelCurseResult, Refusal> | null {
  const { dotTo } = compulsion;
  requireAttempt(adventurer, compulsion);
  if (dotTo !== undefined) slotAt(adventurer, dotTo, 'input.dotTo');
  const refusal = refuseUnlessBorne(adventurer, compulsion.curse);
  if (refusal) return refusal;
  const curse = resolveCurse(adventurer, compulsion.curse, 'input.curse');
  return refuseUnlessAmong(slotsWithRoom(adventurer, curse.id), dotTo, 'dot', adventurer, curse);
}

export function playCompulsion(
  adventurer: Adventurer,
  compulsion: Compulsion,
  deedPool: number,
  roller: Roller,
): Exclude<CompelCurseResult, Refusal> {
  const curse = resolveCurse(adventurer, compulsion.curse, 'input.curse');
  const stirred = stir(adventurer, curse, compulsion.cause, compulsion, roller);
  if (stirred.kind === 'lost') return { ...stirred, deedPool };
  const slot = compulsion.dotTo ?? slotsWithRoom(adventurer, curse.id)[0];
  if (slot === undefined) {
    const noRoom: CurseEvent = {
      kind: 'no-room-for-dot',
      ...aboutCurse(adventurer, curse),
      ruling: 'C6',
    };
    return { ...stirred, deedPool, events: [...stirred.events, noRoom] };
  }
  const gained = playGain(stirred.adventurer, slot, deedPool);
  return {
    ...stirred,
    adventurer: gained.adventurer,
    deedPool: gained.deedPool,
    events: [...stirred.events, ...gained.events],
  };
}
