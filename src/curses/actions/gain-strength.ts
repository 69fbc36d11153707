import { optional, read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import {
  hasRoom,
  refuseEmpty,
  refuseUnlessPlaying,
  requireAdventurer,
  slotAt,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';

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

const readGain = record({ slot: readCount, deedPool: readDeedPool });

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
  input: { readonly slot: number; readonly deedPool?: number },
): GainStrengthResult {
  requireAdventurer(adventurer);
  const { slot, deedPool } = read(readGain, input, 'input');
  slotAt(adventurer, slot, 'input.slot');
  return refuseUnlessPlaying(adventurer) ?? gain(adventurer, slot, deedPool);
}

export function gain(adventurer: Adventurer, slot: number, pool: number): GainStrengthResult {
  const before = slotAt(adventurer, slot, 'slot');
  if (!before.guide) return refuseEmpty();
  if (!hasRoom(adventurer, slot))
    return refuse('slot-full', `${before.guide.name} has no room for another dot.`);
  const dots = before.dots + 1;
  const deedPool = pool + 1;
  return {
    kind: 'gained',
    adventurer: withSlot(adventurer, slot, { ...before, dots }),
    deedPool,
    events: [
      {
        kind: 'strength-gained',
        adventurer: adventurer.id,
        slot,
        guideName: before.guide.name,
        dots,
        deedPool,
      },
    ],
  };
}
