import { record } from '../../core/read';
import { read, type Fields, type Read } from '../../core/reader';
import type { Refusal, RefusalFacts } from '../../core/refusal-facts';
import { readCount } from '../../core/values';
import { aboutCurse, mark, openSlots } from '../engine/spread';
import { readAlterTo } from '../engine/stir';
import {
  refuseCurse,
  refuseIfEmpty,
  refuseStir,
  resolveCurse,
  slotAt,
  type Adventurer,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import type { Curse, GuideEffect } from '../state/guide';
import { requireAdventurer } from '../state/read-adventurer';

/**
 * A slot that the rules do not allow, with those that they do.
 *
 * @group Curses
 */
export interface IllegalSlotRefusal extends Refusal<'illegal-slot'> {
  /** The slots that would do. */
  readonly slots: readonly number[];
}

/** Refuses a slot that was named for some use of a Curse, unless it is among those allowed. */
export function refuseUnlessAmong(
  slots: readonly number[],
  slot: number | undefined,
  use: RefusalFacts['illegal-slot']['use'],
  adventurer: Adventurer,
  curse: Curse,
): IllegalSlotRefusal | null {
  if (slot === undefined || slots.includes(slot)) return null;
  return {
    ...refuseCurse('illegal-slot', { ...aboutCurse(adventurer, curse), slot, slots, use }),
    slots,
  };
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

export const PLACEMENT_FIELDS = { slot: readCount, alterTo: readAlterTo } satisfies Fields<
  Parameters<typeof placeCurse>[1]
>;

const readPick = record(PLACEMENT_FIELDS);

type SlotPick = Read<typeof readPick>;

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
  input: { readonly slot: number; readonly alterTo?: GuideEffect | undefined },
): PlaceCurseResult {
  requireAdventurer(adventurer);
  const pick = read(readPick, input, 'input');
  return refusePlacement(adventurer, pick) ?? playPlacement(adventurer, pick);
}

export function refusePlacement(
  adventurer: Adventurer,
  { slot, alterTo }: SlotPick,
): Extract<PlaceCurseResult, Refusal> | null {
  slotAt(adventurer, slot, 'input.slot');
  const [id] = adventurer.waiting;
  if (adventurer.status === 'lost')
    return refuseStir('adventurer-lost', { adventurer: adventurer.id });
  if (id === undefined) return refuseCurse('nothing-waiting', { adventurer: adventurer.id });
  const curse = resolveCurse(adventurer, id, 'adventurer.waiting');
  return (
    refuseUnlessAmong(openSlots(adventurer, id), slot, 'spread', adventurer, curse) ??
    (alterTo ? refuseIfEmpty(adventurer, slot) : null)
  );
}

export function playPlacement(
  adventurer: Adventurer,
  { slot, alterTo }: SlotPick,
): Exclude<PlaceCurseResult, Refusal> {
  const [id = '', ...waiting] = adventurer.waiting;
  const status = waiting.length > 0 ? 'needs-slot' : 'playing';
  return mark(
    { ...adventurer, waiting, status, lostTo: null },
    resolveCurse(adventurer, id, 'adventurer.waiting'),
    slot,
    alterTo,
  );
}
