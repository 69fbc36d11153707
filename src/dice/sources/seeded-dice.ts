/** Repeatable dice on xoshiro128**, the generator of David Blackman and Sebastiano Vigna. */
import { fail } from '../../core/errors';
import { list, oneOf, record, whole } from '../../core/read';
import { read } from '../../core/reader';
import { requireBare } from '../../core/state';
import { allZeros, notASeed } from '../messages/problems';
import { ascending, FAIR, requireRollable, type Dice, type RollRequest } from '../dice';
import { hashText } from '../hash';

/**
 * The whole state of seeded dice, as JSON.
 *
 * @group Dice
 */
export interface SavedDice {
  /** The generator that the words belong to. */
  readonly algorithm: 'xoshiro128**';
  /** Four unsigned 32-bit words, not all zero. */
  readonly state: readonly number[];
}

/**
 * Dice that move on with each roll, and can be saved where they stand.
 *
 * @group Dice
 */
export interface SeededDice extends Dice {
  /** A snapshot for {@link restoreDice}. */
  save(): SavedDice;
}

/**
 * Unbiased dice that give the same rolls for the same seed in every release and runtime. `42` and
 * `'42'` are one seed. They are not fit for secrets or stakes.
 *
 * @example
 * ```ts
 * const first = roll('4d6', seededDice('tuesday'));
 * roll('4d6', seededDice('tuesday')); // => first
 * ```
 * @group Dice
 */
export function seededDice(seed: string | number): SeededDice {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) fail(notASeed(seed), 'seed');
  return generator(hashText(`${seed}`));
}

export const readSavedDice = record<SavedDice>({
  algorithm: oneOf(['xoshiro128**']),
  state: list(whole(0, 0xffffffff), 4, 4),
});

/**
 * Seeded dice that carry on from a snapshot.
 *
 * @example
 * ```ts
 * const dice = seededDice(7);
 * const saved = JSON.stringify(dice.save());
 * roll('d20', restoreDice(JSON.parse(saved))); // => roll('d20', dice)
 * ```
 * @group Dice
 */
export function restoreDice(saved: SavedDice): SeededDice {
  requireBare(saved, 'dice', 'saved');
  const { state } = read(readSavedDice, saved, 'saved');
  if (!state.some(Boolean)) fail(allZeros(), 'saved.state');
  return generator(state);
}

/** The most dice for which sorting by insertion beats `sort`. */
const HANDFUL = 40;

function generator(words: readonly number[]): SeededDice {
  // A typed array keeps the words as raw 32-bit integers; variables would box them on the heap.
  const state = Int32Array.from(words);
  const dice = (request: RollRequest): number[] => {
    requireRollable(request);
    const { count, sides } = request;
    return count > HANDFUL
      ? ascending(Array.from({ length: count }, () => nextFace(state, sides)))
      : rollHandful(state, count, sides);
  };
  dice.save = (): SavedDice => ({
    algorithm: 'xoshiro128**',
    state: Array.from(state, (word) => word >>> 0),
  });
  return Object.defineProperty(dice, FAIR, { value: dice });
}

/**
 * Sorts by insertion as it rolls. A processor cannot guess how random faces compare, so the swaps
 * are arithmetic and not branches.
 */
function rollHandful(state: Int32Array, count: number, sides: number): number[] {
  const faces = new Array<number>(count);
  for (let next = 0; next < count; next++) {
    let carried = nextFace(state, sides);
    for (let at = 0; at < next; at++) {
      const gap = (carried - (faces[at] as number)) | 0;
      const swap = gap & (gap >> 31);
      faces[at] = ((faces[at] as number) + swap) | 0;
      carried = (carried - swap) | 0;
    }
    faces[next] = carried;
  }
  return faces;
}

/**
 * Daniel Lemire's method: scale 31 random bits to the die, and draw again on the few values that
 * would give some faces one share more than others. It almost never needs to divide.
 */
function nextFace(state: Int32Array, sides: number): number {
  for (;;) {
    const bits = nextWord(state) >>> 1;
    const remainder = Math.imul(bits, sides) & 0x7fffffff;
    if (remainder >= sides || remainder >= 0x80000000 % sides)
      return ((bits * sides) / 0x80000000 + 1) | 0;
  }
}

export function nextWord(state: Int32Array): number {
  const a = state[0] as number;
  const b = state[1] as number;
  const c = (state[2] as number) ^ a;
  const d = (state[3] as number) ^ b;
  state[0] = a ^ d;
  state[1] = b ^ c;
  state[2] = c ^ (b << 9);
  state[3] = rotate(d, 11);
  return Math.imul(rotate(Math.imul(b, 5), 7), 9);
}

function rotate(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by));
}
