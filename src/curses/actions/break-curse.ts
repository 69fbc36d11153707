/** The three ways of breaking a Curse: a Rite, a Deed, and driving off its manifestation. */
import { flag, optional, read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import { aboutCurse } from '../engine/spread';
import {
  cursesOn,
  findBorne,
  requireAdventurer,
  slotAt,
  slotsMarkedBy,
  withMarks,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { readCurseOrId, readWhich, type Curse } from '../state/guide';
import { refuseSlot, type IllegalSlotRefusal } from './place-curse';

/**
 * The result of a step towards breaking a Curse, with the kinds and further refusals that it has.
 *
 * @group Curses
 */
export type BreakCurseResult<Kind extends string, Refused = never> =
  | { readonly kind: Kind; readonly adventurer: Adventurer; readonly events: readonly CurseEvent[] }
  | Refused
  | Refusal<'curse-not-borne'>
  | AdventurerRefusal;

const readRite = record({ curse: readCurseOrId, succeeded: flag, slot: optional(readCount) });
const readEnding = record({ curse: readCurseOrId, drivenOff: flag });

/**
 * Records a Rite. Success clears the named `slot` of that Curse, or else the one marked most
 * recently, and clearing its last slot breaks it (C10).
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * performRite(adventurer, { curse: 'rot', succeeded: true }).kind; // => 'broken'
 * ```
 * @group Curses
 */
export function performRite(
  adventurer: Adventurer,
  input: { readonly curse: Curse | string; readonly succeeded: boolean; readonly slot?: number },
): BreakCurseResult<'cleared' | 'broken' | 'failed', IllegalSlotRefusal> {
  requireAdventurer(adventurer);
  const { curse: given, succeeded, slot } = read(readRite, input, 'input');
  if (slot !== undefined) slotAt(adventurer, slot, 'input.slot');
  const curse = findBorne(adventurer, given);
  if ('kind' in curse) return curse;
  const marked = slotsMarkedBy(adventurer, curse.id);
  if (slot !== undefined && !marked.includes(slot))
    return refuseSlot(`${curse.name} does not mark that slot.`, marked);

  if (!succeeded)
    return {
      kind: 'failed',
      adventurer,
      events: [{ kind: 'rite-failed', ...aboutCurse(adventurer, curse) }],
    };
  if (marked.length === 1) return breakCurse(adventurer, curse, 'rite');
  return {
    kind: 'cleared',
    ...clear(adventurer, curse, slot === undefined ? marked.slice(-1) : [slot]),
  };
}

/**
 * Records the act, such as an atonement, that breaks a Curse outright.
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * unwrap(performDeed(adventurer, { curse: 'rot' })).adventurer.curses; // => []
 * ```
 * @group Curses
 */
export function performDeed(
  adventurer: Adventurer,
  input: { readonly curse: Curse | string },
): BreakCurseResult<'broken'> {
  requireAdventurer(adventurer);
  const curse = findBorne(adventurer, read(readWhich, input, 'input').curse);
  return 'kind' in curse ? curse : breakCurse(adventurer, curse, 'deed');
}

/**
 * A ritual makes a Curse appear as a being that can be fought. See {@link endManifestation}.
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * unwrap(manifestCurse(adventurer, { curse: 'rot' })).adventurer.manifested; // => ['rot']
 * ```
 * @group Curses
 */
export function manifestCurse(
  adventurer: Adventurer,
  input: { readonly curse: Curse | string },
): BreakCurseResult<'manifested', Refusal<'already-manifest'>> {
  requireAdventurer(adventurer);
  const curse = findBorne(adventurer, read(readWhich, input, 'input').curse);
  if ('kind' in curse) return curse;
  if (adventurer.manifested.includes(curse.id))
    return refuse('already-manifest', `${curse.name} is already manifest.`);
  return {
    kind: 'manifested',
    adventurer: { ...adventurer, manifested: [...adventurer.manifested, curse.id] },
    events: [{ kind: 'curse-manifested', ...aboutCurse(adventurer, curse) }],
  };
}

/**
 * Ends a manifestation. Driving it off breaks the Curse; if the ritual lapses first, nothing else
 * changes (C10).
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * const fighting = unwrap(manifestCurse(adventurer, { curse: 'rot' })).adventurer;
 * endManifestation(fighting, { curse: 'rot', drivenOff: true }).kind; // => 'broken'
 * ```
 * @group Curses
 */
export function endManifestation(
  adventurer: Adventurer,
  input: { readonly curse: Curse | string; readonly drivenOff: boolean },
): BreakCurseResult<'broken' | 'lapsed', Refusal<'not-manifest'>> {
  requireAdventurer(adventurer);
  const { curse: given, drivenOff } = read(readEnding, input, 'input');
  const curse = findBorne(adventurer, given);
  if ('kind' in curse) return curse;
  if (!adventurer.manifested.includes(curse.id))
    return refuse('not-manifest', `${curse.name} is not manifest.`);
  if (drivenOff) return breakCurse(adventurer, curse, 'manifestation');
  return {
    kind: 'lapsed',
    adventurer: {
      ...adventurer,
      manifested: adventurer.manifested.filter((id) => id !== curse.id),
    },
    events: [{ kind: 'manifestation-lapsed', ...aboutCurse(adventurer, curse) }],
  };
}

function breakCurse(
  adventurer: Adventurer,
  curse: Curse,
  by: 'manifestation' | 'rite' | 'deed',
): BreakCurseResult<'broken'> {
  const cleared = clear(adventurer, curse, slotsMarkedBy(adventurer, curse.id));
  const broken: CurseEvent = { kind: 'curse-broken', ...aboutCurse(adventurer, curse), by };
  return { kind: 'broken', adventurer: cleared.adventurer, events: [...cleared.events, broken] };
}

/** C9: with its last mark gone, a slot gets its original Guide back, or empties if it had none. */
function clear(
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
      guide: stillCursed ? guide : original,
      stillCursed,
    };
  });
  return { adventurer: current, events };
}
