import { fail, failAtLimit } from '../../core/errors';
import type { Json } from '../../core/json';
import { list, whole } from '../../core/read';
import type { Reader } from '../../core/reader';
import { refusing } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { readCount } from '../../core/values';
import {
  differsFromBorne,
  guideMissing,
  noSuchSlot,
  notAmongCurses,
  tooManyCurses,
  unknownCurse,
} from '../messages/problems';
import { CURSE_REASONS, STIR_REASONS } from '../messages/refusals';
import { sameCurse, type Curse, type Guide } from './guide';
import { MOST_SLOTS, type CurseHouseRules } from './house-rules';

/**
 * One of an adventurer's Guide slots.
 *
 * @group Curses
 */
export interface GuideSlot {
  /** The Guide in force, or `null` in an empty slot. */
  readonly guide: Guide | null;
  /** In a cursed slot, the Guide that comes back when it is cleared (C9), if there was one. */
  readonly original: Guide | null;
  /** The Strength that can be Drawn from it. */
  readonly dots: number;
}

/**
 * A Curse's hold on one slot.
 *
 * @group Curses
 */
export interface CurseMark {
  /** The Curse's id. */
  readonly curse: string;
  /** The slot, counting from 0. */
  readonly slot: number;
}

/**
 * The fields of an adventurer in any status.
 *
 * @group Curses
 */
export interface AdventurerBase {
  /** What sort of state this is. */
  readonly type: 'adventurer';
  /** The version of the stored form. */
  readonly format: 3;
  /** The character's id. */
  readonly id: string;
  /** Added to the Difficulty of every Burden Test. */
  readonly burden: number;
  /** What each dot of a Bond is worth, 1 to 5. */
  readonly mastery: number;
  /** The bonus to a Burden Test for which none is given. */
  readonly defense: number;
  /** The slots that the player would give up first (C3). */
  readonly spreadTo: readonly number[];
  /** The Guide slots, in order. */
  readonly slots: readonly GuideSlot[];
  /** Every Curse that marks a slot or waits for one. */
  readonly curses: readonly Curse[];
  /** Oldest first. */
  readonly marks: readonly CurseMark[];
  /** The ids of the Curses that a ritual now holds manifest. */
  readonly manifested: readonly string[];
  /** The ids of the Curses that have Spread and wait for {@link placeCurse}, the next one first. */
  readonly waiting: readonly string[];
  /** The house rules that the character plays by. */
  readonly houseRules: CurseHouseRules;
  /** Yours: kept, and never read. */
  readonly meta: Json;
}

/**
 * A character under the curse rules, as plain JSON that {@link loadAdventurer} opens again. One who
 * is `'needs-slot'` can do nothing until {@link placeCurse}; one who is `'lost'`, nothing at all.
 *
 * @group Curses
 */
export type Adventurer = AdventurerBase &
  (
    | {
        /** Whether the character can act, must first place a Spread, or is lost. */
        readonly status: 'playing';
        /** The id of the Curse that the character is lost to, or `null`. */
        readonly lostTo: null;
      }
    | { readonly status: 'needs-slot'; readonly lostTo: null }
    | { readonly status: 'lost'; readonly lostTo: string }
  );

/**
 * Why an adventurer can do nothing just now.
 *
 * @group Curses
 */
export type AdventurerRefusal = Refusal<'adventurer-lost'> | Refusal<'spread-waiting'>;

export const refuseCurse = refusing(CURSE_REASONS);
export const refuseStir = refusing(STIR_REASONS);

export function refuseUnlessPlaying({ id, status }: Adventurer): AdventurerRefusal | null {
  if (status === 'playing') return null;
  const facts = { adventurer: id };
  return status === 'lost'
    ? refuseStir('adventurer-lost', facts)
    : refuseStir('spread-waiting', facts);
}

export function refuseIfEmpty(adventurer: Adventurer, slot: number): Refusal<'empty-slot'> | null {
  return adventurer.slots[slot]?.guide
    ? null
    : refuseCurse('empty-slot', { adventurer: adventurer.id, slot });
}

export const MOST_CURSES = 100;

export const readMastery = whole(1, 5);
export const readSlotList: Reader<readonly number[]> = list(readCount, MOST_SLOTS);

export function slotAt({ slots }: Adventurer, slot: number, path: string): GuideSlot {
  return slots[slot] ?? fail(noSuchSlot(slots.length - 1, slot), path);
}

export function requireSlots(slots: number, named: readonly number[], path: string): void {
  named.forEach((slot, index) => {
    if (slot >= slots) fail(noSuchSlot(slots - 1, slot), `${path}[${index}]`);
  });
}

export function withSlot(adventurer: Adventurer, index: number, slot: GuideSlot): Adventurer {
  return { ...adventurer, slots: adventurer.slots.map((old, at) => (at === index ? slot : old)) };
}

export function borneCurse({ curses }: Adventurer, id: string): Curse | undefined {
  return curses.find((curse) => curse.id === id);
}

/** A Curse given whole, or the borne one that an id names. */
export function resolveCurse(adventurer: Adventurer, given: Curse | string, path: string): Curse {
  if (typeof given === 'string')
    return borneCurse(adventurer, given) ?? fail(notAmongCurses(given), path);
  const known = borneCurse(adventurer, given.id);
  if (known) return sameCurse(known, given) ? known : fail(differsFromBorne(given.id), path);
  return adventurer.curses.length < MOST_CURSES
    ? given
    : failAtLimit(tooManyCurses(MOST_CURSES), path);
}

/** For an id that a caller typed, where a Curse that is not borne is a mistake and no refusal. */
export function requireBorneId(adventurer: Adventurer, given: Curse | string): void {
  if (typeof given === 'string' && !borneCurse(adventurer, given))
    fail(unknownCurse(given, adventurer.curses), 'input.curse');
}

/** Why nothing can be done just now about a Curse that the character must already bear. */
export function refuseUnlessBorne(
  adventurer: Adventurer,
  given: Curse | string,
): AdventurerRefusal | Refusal<'curse-not-borne'> | null {
  const curse = typeof given === 'string' ? given : given.id;
  const known = borneCurse(adventurer, curse) && resolveCurse(adventurer, given, 'input.curse');
  return (
    refuseUnlessPlaying(adventurer) ??
    (known ? null : refuseStir('curse-not-borne', { adventurer: adventurer.id, curse }))
  );
}

/** The Guide in a slot that `refuseIfEmpty` has let pass. */
export function guideAt(adventurer: Adventurer, slot: number): Guide {
  return adventurer.slots[slot]?.guide ?? fail(guideMissing(), `adventurer.slots[${slot}].guide`);
}

/** The slots that a Curse marks, oldest mark first. */
export function slotsMarkedBy({ marks }: Adventurer, curse: string): number[] {
  return marks.filter((mark) => mark.curse === curse).map(({ slot }) => slot);
}

/** The Curses that mark a slot, newest first. */
export function cursesOn({ marks }: Adventurer, slot: number): string[] {
  return marks
    .filter((mark) => mark.slot === slot)
    .map(({ curse }) => curse)
    .reverse();
}

export function hasRoom({ slots, houseRules }: Adventurer, index: number): boolean {
  const slot = slots[index];
  return Boolean(slot?.guide && slot.dots < houseRules.maxDots);
}

/** C6: where a Compelled Curse can gain its dot, lowest first. */
export function slotsWithRoom(adventurer: Adventurer, curse: string): number[] {
  return slotsMarkedBy(adventurer, curse)
    .filter((slot) => hasRoom(adventurer, slot))
    .sort((a, b) => a - b);
}

/** Sets the marks, and forgets the Curses that are left with no hold. */
export function withMarks(adventurer: Adventurer, marks: readonly CurseMark[]): Adventurer {
  const holds = (id: string): boolean => marks.some(({ curse }) => curse === id);
  return {
    ...adventurer,
    marks,
    curses: adventurer.curses.filter(({ id }) => holds(id) || adventurer.waiting.includes(id)),
    manifested: adventurer.manifested.filter(holds),
  };
}
