import { read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import { mark, openSlots } from '../engine/spread';
import { readAlterTo } from '../engine/stir';
import {
  refuseEmpty,
  refuseLost,
  requireAdventurer,
  resolveCurse,
  slotAt,
  type Adventurer,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import type { GuideEffect } from '../state/guide';

/**
 * A slot that the rules do not allow, with those that they do.
 *
 * @group Curses
 */
export interface IllegalSlotRefusal extends Refusal<'illegal-slot'> {
  readonly slots: readonly number[];
}

export function refuseSlot(message: string, slots: readonly number[]): IllegalSlotRefusal {
  return { ...refuse('illegal-slot', message), slots };
}

/**
 * The result of {@link placeCurse}. After a Draw that Spread two Curses, the adventurer still
 * `'needs-slot'` for the second.
 *
 * @group Curses
 */
export type PlaceCurseResult =
  | {
      readonly kind: 'spread';
      readonly curse: string;
      readonly slot: number;
      readonly adventurer: Adventurer;
      readonly events: readonly CurseEvent[];
    }
  | IllegalSlotRefusal
  | Refusal<'nothing-waiting' | 'empty-slot' | 'adventurer-lost'>;

const readPick = record({ slot: readCount, alterTo: readAlterTo });

/**
 * Gives a waiting Spread the slot that the player picked, and alters its Guide if they wish.
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [] });
 * const failed = unwrap(stirCurse(adventurer, { curse: rot, source: 'fare', spreadTo: 'ask' }, scriptedDice([2])));
 * unwrap(placeCurse(failed.adventurer, { slot: 1 })).adventurer.marks; // => [{ curse: 'rot', slot: 1 }]
 * ```
 * @group Curses
 */
export function placeCurse(
  adventurer: Adventurer,
  input: { readonly slot: number; readonly alterTo?: GuideEffect },
): PlaceCurseResult {
  requireAdventurer(adventurer);
  const { slot, alterTo } = read(readPick, input, 'input');
  const { guide } = slotAt(adventurer, slot, 'input.slot');
  if (adventurer.status === 'lost') return refuseLost();
  const [id, ...waiting] = adventurer.waiting;
  if (id === undefined) return refuse('nothing-waiting', 'No Spread is waiting for a slot.');

  const curse = resolveCurse(adventurer, id, 'adventurer.waiting');
  const slots = openSlots(adventurer, id);
  if (!slots.includes(slot))
    return refuseSlot(`${curse.name} cannot Spread into that slot.`, slots);
  if (alterTo && !guide) return refuseEmpty();
  return mark(
    { ...adventurer, waiting, status: waiting.length > 0 ? 'needs-slot' : 'playing' },
    curse,
    slot,
    alterTo,
  );
}
