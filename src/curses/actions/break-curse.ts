/** The three ways of breaking a Curse: a Rite, a Deed, and driving off its manifestation. */
import { flag, optional, record } from '../../core/read';
import { read, type Shape } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readCount } from '../../core/values';
import { breakCurse, clearSlots } from '../engine/clear';
import { aboutCurse } from '../engine/spread';
import {
  refuseCurse,
  refuseUnlessBorne,
  resolveCurse,
  slotAt,
  slotsMarkedBy,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { readCurseOrId, readWhich, type Curse } from '../state/guide';
import { requireAdventurer } from '../state/read-adventurer';
import { refuseUnlessAmong, type IllegalSlotRefusal } from './place-curse';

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

type Rite = Parameters<typeof performRite>[1];
type Ending = Parameters<typeof endManifestation>[1];
type Which = Parameters<typeof performDeed>[1];
type Played<Kind extends string> = Exclude<BreakCurseResult<Kind>, Refusal>;

export const RITE_FIELDS: Shape<Rite> = {
  curse: readCurseOrId,
  succeeded: flag,
  slot: optional(readCount),
};
export const ENDING_FIELDS: Shape<Ending> = { curse: readCurseOrId, drivenOff: flag };

const readRite = record<Rite>(RITE_FIELDS);
const readEnding = record<Ending>(ENDING_FIELDS);

function curseIn(adventurer: Adventurer, { curse }: Which): Curse {
  return resolveCurse(adventurer, curse, 'input.curse');
}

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
  input: {
    readonly curse: Curse | string;
    readonly succeeded: boolean;
    readonly slot?: number | undefined;
  },
): BreakCurseResult<'cleared' | 'broken' | 'failed', IllegalSlotRefusal> {
  requireAdventurer(adventurer);
  const rite = read(readRite, input, 'input');
  return refuseRite(adventurer, rite) ?? playRite(adventurer, rite);
}

export function refuseRite(
  adventurer: Adventurer,
  rite: Rite,
): Extract<ReturnType<typeof performRite>, Refusal> | null {
  if (rite.slot !== undefined) slotAt(adventurer, rite.slot, 'input.slot');
  const refusal = refuseUnlessBorne(adventurer, rite.curse);
  if (refusal) return refusal;
  const curse = curseIn(adventurer, rite);
  return refuseUnlessAmong(
    slotsMarkedBy(adventurer, curse.id),
    rite.slot,
    'rite',
    adventurer,
    curse,
  );
}

export function playRite(
  adventurer: Adventurer,
  rite: Rite,
): Played<'cleared' | 'broken' | 'failed'> {
  const curse = curseIn(adventurer, rite);
  if (!rite.succeeded)
    return {
      kind: 'failed',
      adventurer,
      events: [{ kind: 'rite-failed', ...aboutCurse(adventurer, curse) }],
    };
  const marked = slotsMarkedBy(adventurer, curse.id);
  if (marked.length === 1) return breakCurse(adventurer, curse, 'rite');
  return {
    kind: 'cleared',
    ...clearSlots(adventurer, curse, rite.slot === undefined ? marked.slice(-1) : [rite.slot]),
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
  const deed = read(readWhich, input, 'input');
  return refuseUnlessBorne(adventurer, deed.curse) ?? playDeed(adventurer, deed);
}

export function playDeed(adventurer: Adventurer, deed: Which): Played<'broken'> {
  return breakCurse(adventurer, curseIn(adventurer, deed), 'deed');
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
  const ritual = read(readWhich, input, 'input');
  return refuseManifestation(adventurer, ritual) ?? playManifestation(adventurer, ritual);
}

export function refuseManifestation(
  adventurer: Adventurer,
  ritual: Which,
): Extract<ReturnType<typeof manifestCurse>, Refusal> | null {
  const refusal = refuseUnlessBorne(adventurer, ritual.curse);
  if (refusal) return refusal;
  const curse = curseIn(adventurer, ritual);
  return adventurer.manifested.includes(curse.id)
    ? refuseCurse('already-manifest', aboutCurse(adventurer, curse))
    : null;
}

export function playManifestation(adventurer: Adventurer, ritual: Which): Played<'manifested'> {
  const curse = curseIn(adventurer, ritual);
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
  const ending = read(readEnding, input, 'input');
  return refuseEnding(adventurer, ending) ?? playEnding(adventurer, ending);
}

export function refuseEnding(
  adventurer: Adventurer,
  ending: Ending,
): Extract<ReturnType<typeof endManifestation>, Refusal> | null {
  const refusal = refuseUnlessBorne(adventurer, ending.curse);
  if (refusal) return refusal;
  const curse = curseIn(adventurer, ending);
  return adventurer.manifested.includes(curse.id)
    ? null
    : refuseCurse('not-manifest', aboutCurse(adventurer, curse));
}

export function playEnding(adventurer: Adventurer, ending: Ending): Played<'broken' | 'lapsed'> {
  const curse = curseIn(adventurer, ending);
  if (ending.drivenOff) return breakCurse(adventurer, curse, 'manifestation');
  return {
    kind: 'lapsed',
    adventurer: {
      ...adventurer,
      manifested: adventurer.manifested.filter((id) => id !== curse.id),
    },
    events: [{ kind: 'manifestation-lapsed', ...aboutCurse(adventurer, curse) }],
  };
}
