/** What every way of breaking a Curse comes to. */
import {
  cursesOn,
  slotAt,
  slotsMarkedBy,
  withMarks,
  withSlot,
  type Adventurer,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { copyGuide, type Curse } from '../state/guide';
import { aboutCurse } from './spread';

export function breakCurse(
  adventurer: Adventurer,
  curse: Curse,
  by: 'manifestation' | 'rite' | 'deed',
): { kind: 'broken'; adventurer: Adventurer; events: CurseEvent[] } {
  const cleared = clearSlots(adventurer, curse, slotsMarkedBy(adventurer, curse.id));
  const broken: CurseEvent = { kind: 'curse-broken', ...aboutCurse(adventurer, curse), by };
  return { kind: 'broken', adventurer: cleared.adventurer, events: [...cleared.events, broken] };
}

/** C9: with its last mark gone, a slot gets its original Guide back, or empties if it had none. */
export function clearSlots(
  adventurer: Adventurer,
  curse: Curse,
  slots: readonly number[],
): { adventurer: Adventurer; events: CurseEvent[] } {
  const marks = adventurer.marks.filter(
    (mark) => mark.curse !== curse.id || !slots.includes(mark.slot),
  );
  let current = withMarks(adventurer, marks);
  const events = slots.map((slot): CurseEvent => {
    const { guide, original, dots } = slotAt(current, slot, 'slot');
    const stillCursed = cursesOn(current, slot).length > 0;
    if (!stillCursed)
      current = withSlot(current, slot, {
        guide: original,
        original: null,
        dots: original ? dots : 0,
      });
    return {
      kind: 'slot-cleared',
      ...aboutCurse(adventurer, curse),
      slot,
      guide: copyGuide(stillCursed ? guide : original),
      stillCursed,
    };
  });
  return { adventurer: current, events };
}
