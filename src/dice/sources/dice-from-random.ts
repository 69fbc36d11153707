import { fail } from '../../core/errors';
import { requireCallback } from '../../core/values';
import { badRandom } from '../messages/problems';
import { ascending, requireRollable, type Dice } from '../dice';

const RANGE = 0x100000000;
const MOST_DRAWS = 100;

/**
 * Dice from any source of numbers from 0 up to but not including 1. Like {@link seededDice}, they
 * draw again rather than favour some faces.
 *
 * @example
 * ```ts
 * roll('1d6', diceFromRandom(() => 0.5)); // => { total: 4, faces: [4] }
 * ```
 * @group Dice
 */
export function diceFromRandom(random: () => number): Dice {
  requireCallback(random, 'random');
  return (request) => {
    requireRollable(request);
    return ascending(Array.from({ length: request.count }, () => nextFace(random, request.sides)));
  };
}

function nextFace(random: () => unknown, sides: number): number {
  const share = Math.floor(RANGE / sides);
  let face = Infinity;
  // A source stuck just under 1, as in a test that forces high rolls, gets the top face.
  for (let draws = 0; face > sides && draws < MOST_DRAWS; draws++) {
    const value = random();
    if (typeof value !== 'number' || !(value >= 0 && value < 1)) {
      fail(badRandom(value), 'random');
    }
    face = Math.floor((value * RANGE) / share) + 1;
  }
  return Math.min(face, sides);
}
