import { expected, fail, show } from '../../core/errors';
import type { Json } from '../../core/json';
import { read, whole } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { checkedOnce, requireState } from '../../core/state';
import { readCount } from '../../core/values';
import { sameCurse, type Curse, type Guide } from './guide';
import { readStoredCurseHouseRules, type CurseHouseRules } from './house-rules';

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
  readonly dots: number;
}

/**
 * A Curse's hold on one slot.
 *
 * @group Curses
 */
export interface CurseMark {
  readonly curse: string;
  readonly slot: number;
}

/**
 * The fields of an adventurer in any status.
 *
 * @group Curses
 */
export interface AdventurerBase {
  readonly type: 'adventurer';
  readonly format: 1;
  readonly id: string;
  readonly burden: number;
  readonly mastery: number;
  readonly slots: readonly GuideSlot[];
  /** Every Curse that marks a slot or waits for one. */
  readonly curses: readonly Curse[];
  /** Oldest first. */
  readonly marks: readonly CurseMark[];
  /** The ids of the Curses that a ritual now holds manifest. */
  readonly manifested: readonly string[];
  /** The ids of the Curses that have Spread and wait for {@link placeCurse}, the next one first. */
  readonly waiting: readonly string[];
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
    | { readonly status: 'playing'; readonly lostTo: null }
    | { readonly status: 'needs-slot'; readonly lostTo: null }
    | { readonly status: 'lost'; readonly lostTo: string }
  );

/**
 * Why an adventurer can do nothing just now.
 *
 * @group Curses
 */
export type AdventurerRefusal = Refusal<'adventurer-lost' | 'spread-waiting'>;

export function refuseLost(): Refusal<'adventurer-lost'> {
  return refuse('adventurer-lost', 'The character is lost to a Curse and has left play.');
}

export function refuseUnlessPlaying({ status }: Adventurer): AdventurerRefusal | null {
  if (status === 'playing') return null;
  return status === 'lost'
    ? refuseLost()
    : refuse('spread-waiting', 'A Curse has Spread, and its slot must be picked first.');
}

export function refuseEmpty(): Refusal<'empty-slot'> {
  return refuse('empty-slot', 'That slot holds no Guide.');
}

export const MOST_CURSES = 100;

export const readMastery = whole(1, 5);

const checkHouseRules = checkedOnce(readStoredCurseHouseRules);

export function requireAdventurer(adventurer: unknown): void {
  requireState(adventurer, 'adventurer');
  read(readCount, adventurer['burden'], 'adventurer.burden');
  read(readMastery, adventurer['mastery'], 'adventurer.mastery');
  read(checkHouseRules, adventurer['houseRules'], 'adventurer.houseRules');
}

export function slotAt({ slots }: Adventurer, slot: number, path: string): GuideSlot {
  return slots[slot] ?? expected(`a slot from 0 to ${slots.length - 1}`, slot, path);
}

export function withSlot(adventurer: Adventurer, index: number, slot: GuideSlot): Adventurer {
  return { ...adventurer, slots: adventurer.slots.map((old, at) => (at === index ? slot : old)) };
}

export function borneCurse({ curses }: Adventurer, id: string): Curse | undefined {
  return curses.find((curse) => curse.id === id);
}

/** A Curse given whole, or the borne one that an id names. */
export function resolveCurse(adventurer: Adventurer, given: Curse | string, path: string): Curse {
  if (typeof given === 'string') {
    return (
      borneCurse(adventurer, given) ??
      fail('unknown-id', path, `${show(given)} is no Curse that is borne; give a new Curse whole`)
    );
  }
  const known = borneCurse(adventurer, given.id) ?? given;
  if (known === given && adventurer.curses.length >= MOST_CURSES) {
    fail('limit', path, `would pass the limit of ${MOST_CURSES} Curses at once`);
  }
  if (!sameCurse(known, given)) {
    fail(
      'conflict',
      path,
      `differs from the Curse ${show(given.id)} that is borne; name that one by its id, or give this another`,
    );
  }
  return known;
}

/** The Curse that a move is about, or why the move cannot be made. */
export function findBorne(
  adventurer: Adventurer,
  given: Curse | string,
): Curse | AdventurerRefusal | Refusal<'curse-not-borne'> {
  const id = typeof given === 'string' ? given : given.id;
  const curse = borneCurse(adventurer, id)
    ? resolveCurse(adventurer, given, 'input.curse')
    : refuse('curse-not-borne', `The character bears no Curse with the id ${show(id)}.`);
  return refuseUnlessPlaying(adventurer) ?? curse;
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
