import { nullable, prepared, record } from '../../core/read';
import { read, type Shape } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { droppedMeans } from '../../core/stored';
import { readCount } from '../../core/values';
import {
  cursesOn,
  refuseCurse,
  refuseUnlessPlaying,
  slotAt,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { copyGuide, readGuide, type Guide } from '../state/guide';
import { requireAdventurer } from '../state/read-adventurer';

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

type GuideChange = Parameters<typeof changeGuide>[1];

export const GUIDE_CHANGE_FIELDS: Shape<GuideChange> = {
  slot: readCount,
  guide: prepared(nullable(readGuide), droppedMeans(null)),
};

const readChange = record<GuideChange>(GUIDE_CHANGE_FIELDS);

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
  const change = read(readChange, input, 'input');
  return refuseGuideChange(adventurer, change) ?? playGuideChange(adventurer, change);
}

export function refuseGuideChange(
  adventurer: Adventurer,
  { slot }: GuideChange,
): Extract<ChangeGuideResult, Refusal> | null {
  slotAt(adventurer, slot, 'input.slot');
  const cursed = cursesOn(adventurer, slot).length > 0;
  return (
    refuseUnlessPlaying(adventurer) ??
    (cursed ? refuseCurse('guide-cursed', { adventurer: adventurer.id, slot }) : null)
  );
}

export function playGuideChange(
  adventurer: Adventurer,
  { slot, guide }: GuideChange,
): Exclude<ChangeGuideResult, Refusal> {
  const dots = guide ? slotAt(adventurer, slot, 'input.slot').dots : 0;
  return {
    kind: 'changed',
    adventurer: withSlot(adventurer, slot, { guide, original: null, dots }),
    events: [{ kind: 'guide-changed', adventurer: adventurer.id, slot, guide: copyGuide(guide) }],
  };
}
