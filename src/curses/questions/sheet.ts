/** What a character sheet needs to show, and to offer only the moves that will go ahead. */
import { read } from '../../core/reader';
import { difficultyOf } from '../engine/burden-test';
import { openSlots } from '../engine/spread';
import {
  cursesOn,
  hasRoom,
  requireBorneId,
  resolveCurse,
  slotAt,
  slotsMarkedBy,
  slotsWithRoom,
  type Adventurer,
} from '../state/adventurer';
import { readWhich, type Curse, type Guide } from '../state/guide';
import { requireAdventurer } from '../state/read-adventurer';

/**
 * The slots that a Curse may Spread into, lowest first. With no Curse named, it is the one that
 * waits for {@link placeCurse}, if any.
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * legalSlots(adventurer, { curse: 'rot' }); // => [1, 2]
 * ```
 * @group Curses
 */
export function legalSlots(
  adventurer: Adventurer,
  input?: { readonly curse: Curse | string },
): readonly number[] {
  requireAdventurer(adventurer);
  const given = input === undefined ? undefined : read(readWhich, input, 'input').curse;
  if (given) requireBorneId(adventurer, given);
  const id = given ? resolveCurse(adventurer, given, 'input.curse').id : adventurer.waiting[0];
  return id === undefined || adventurer.status === 'lost' ? [] : openSlots(adventurer, id);
}

/**
 * A Curse as it stands on a character.
 *
 * @group Curses
 */
export interface BorneCurse {
  readonly curse: Curse;
  /** The slots that it marks, oldest mark first. */
  readonly slots: readonly number[];
  /** The dots in those slots. */
  readonly dots: number;
  /** Those of its slots that could take a Compulsion's dot. */
  readonly slotsWithRoom: readonly number[];
  /** How many more failed Stirs lose the character to it (C5). A waiting Spread has failed already. */
  readonly failuresLeft: number;
  readonly manifest: boolean;
  /** It has Spread, and waits for {@link placeCurse}. */
  readonly waiting: boolean;
}

/**
 * Each Curse that a character bears, in the order caught.
 *
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'curse', curse: rot }] });
 * cursesOf(adventurer)[0]?.failuresLeft; // => 3
 * ```
 * @group Curses
 */
export function cursesOf(adventurer: Adventurer): readonly BorneCurse[] {
  requireAdventurer(adventurer);
  return adventurer.curses.map((curse) => {
    const slots = slotsMarkedBy(adventurer, curse.id);
    const waiting = adventurer.waiting.includes(curse.id);
    const unmarked = adventurer.slots.length - slots.length - Number(waiting);
    return {
      curse,
      slots,
      dots: slots.reduce((sum, slot) => sum + slotAt(adventurer, slot, 'adventurer.marks').dots, 0),
      slotsWithRoom: slotsWithRoom(adventurer, curse.id),
      failuresLeft: adventurer.lostTo === curse.id ? 0 : unmarked + 1,
      manifest: adventurer.manifested.includes(curse.id),
      waiting,
    };
  });
}

/**
 * A slot as a character sheet shows it, with what can be done to it now.
 *
 * @group Curses
 */
export interface GuideSlotView {
  readonly slot: number;
  readonly guide: Guide | null;
  readonly dots: number;
  /** The Curses that mark it, newest first. A Draw Stirs each. */
  readonly curses: readonly Curse[];
  readonly canDraw: boolean;
  readonly canGainStrength: boolean;
  readonly canChange: boolean;
}

/**
 * Each of a character's slots, in order.
 *
 * @example
 * ```ts
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'bond', name: 'Oath', dots: 1 }] });
 * slotsOf(adventurer).map(({ canDraw }) => canDraw); // => [true, false, false]
 * ```
 * @group Curses
 */
export function slotsOf(adventurer: Adventurer): readonly GuideSlotView[] {
  requireAdventurer(adventurer);
  const playing = adventurer.status === 'playing';
  return adventurer.slots.map(({ guide, dots }, slot) => {
    const curses = cursesOn(adventurer, slot).flatMap((id) =>
      adventurer.curses.filter((curse) => curse.id === id),
    );
    return {
      slot,
      guide,
      dots,
      curses,
      canDraw: playing && dots > 0,
      canGainStrength: playing && hasRoom(adventurer, slot),
      canChange: playing && curses.length === 0,
    };
  });
}

/**
 * The Difficulty of the character's next Burden Test.
 *
 * @example
 * ```ts
 * burdenDifficulty(createAdventurer({ id: 'ada', burden: 2, guides: [] }).adventurer); // => 12
 * ```
 * @group Curses
 */
export function burdenDifficulty(adventurer: Adventurer): number {
  requireAdventurer(adventurer);
  return difficultyOf(adventurer);
}
