import { optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readCount, tallyOf } from '../../core/values';
import {
  guideAt,
  hasRoom,
  refuseCurse,
  refuseIfEmpty,
  refuseUnlessPlaying,
  slotAt,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { requireAdventurer } from '../state/read-adventurer';

/**
 * The result of {@link gainStrength}.
 *
 * @group Curses
 */
export type GainStrengthResult =
  | {
      readonly kind: 'gained';
      readonly adventurer: Adventurer;
      readonly deedPool: number;
      readonly events: readonly CurseEvent[];
    }
  | Refusal<'empty-slot' | 'slot-full'>
  | AdventurerRefusal;

export const readDeedPool = optional(readCount, 0);

const readGain = record({ slot: readCount, deedPool: readDeedPool } satisfies Fields<
  Parameters<typeof gainStrength>[1]
>);

/**
 * Marks a dot in a slot and adds a Deed to the session's pool, which the host keeps (default 0).
 *
 * @example
 * ```ts
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'bond', name: 'Oath' }] });
 * unwrap(gainStrength(adventurer, { slot: 0, deedPool: 4 })).deedPool; // => 5
 * ```
 * @group Curses
 */
export function gainStrength(
  adventurer: Adventurer,
  input: { readonly slot: number; readonly deedPool?: number | undefined },
): GainStrengthResult {
  requireAdventurer(adventurer);
  const { slot, deedPool } = read(readGain, input, 'input');
  return refuseGain(adventurer, slot) ?? playGain(adventurer, slot, deedPool);
}

export function refuseGain(
  adventurer: Adventurer,
  slot: number,
): Extract<GainStrengthResult, Refusal> | null {
  slotAt(adventurer, slot, 'input.slot');
  const refusal = refuseUnlessPlaying(adventurer) ?? refuseIfEmpty(adventurer, slot);
  if (refusal || hasRoom(adventurer, slot)) return refusal;
  return refuseCurse('slot-full', {
    adventurer: adventurer.id,
    slot,
    guideName: guideAt(adventurer, slot).name,
  });
}

export function playGain(
  adventurer: Adventurer,
  slot: number,
  pool: number,
): Exclude<GainStrengthResult, Refusal> {
  const before = slotAt(adventurer, slot, 'slot');
  const [dots, deedPool] = [before.dots + 1, tallyOf(pool + 1)];
  const guideName = guideAt(adventurer, slot).name;
  return {
    kind: 'gained',
    adventurer: withSlot(adventurer, slot, { ...before, dots }),
    deedPool,
    events: [
      { kind: 'strength-gained', adventurer: adventurer.id, slot, guideName, dots, deedPool },
    ],
  };
}
