import { nullable, read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import {
  cursesOn,
  refuseUnlessPlaying,
  requireAdventurer,
  slotAt,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { readGuide, type Guide } from '../state/guide';

/**
 * The result of {@link changeGuide}.
 *
 * @group Curses
 */
export type ChangeGuideResult =
  | {
      readonly kind: 'changed';
      readonly adventurer: Adventurer;
      readonly events: readonly CurseEvent[];
    }
  | Refusal<'guide-cursed'>
  | AdventurerRefusal;

const readChange = record({ slot: readCount, guide: nullable(readGuide) });

/**
 * Puts another Guide in an uncursed slot. The dots stay with the slot (C6), unless `null` empties it.
 *
 * @example
 * ```ts
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [] });
 * changeGuide(adventurer, { slot: 0, guide: { kind: 'bond', name: 'Home' } }).kind; // => 'changed'
 * ```
 * @group Curses
 */
export function changeGuide(
  adventurer: Adventurer,
  input: { readonly slot: number; readonly guide: Guide | null },
): ChangeGuideResult {
  requireAdventurer(adventurer);
  const { slot, guide } = read(readChange, input, 'input');
  const { dots } = slotAt(adventurer, slot, 'input.slot');
  const refusal = refuseUnlessPlaying(adventurer);
  if (refusal) return refusal;
  if (cursesOn(adventurer, slot).length > 0)
    return refuse('guide-cursed', 'A cursed Guide cannot be changed.');
  return {
    kind: 'changed',
    adventurer: withSlot(adventurer, slot, { guide, original: null, dots: guide ? dots : 0 }),
    events: [{ kind: 'guide-changed', adventurer: adventurer.id, slot, guide }],
  };
}
