import { fail } from '../../core/errors';
import { list, read } from '../../core/read';
import { readFaces, readSides, requireRollable, type Dice } from '../dice';

const readScript = list(readSides, 1_000_000);

/**
 * Dice that show these faces in order, and then throw. For tests, and for rolls already made.
 *
 * @example
 * ```ts
 * roll('2d6+1', scriptedDice([6, 3])); // => { total: 10, faces: [3, 6] }
 * ```
 * @group Dice
 */
export function scriptedDice(faces: readonly number[]): Dice {
  const script = read(readScript, faces, 'faces');
  let used = 0;
  return (request) => {
    requireRollable(request);
    const { count, sides } = request;
    if (used + count > script.length) {
      const left = `${script.length - used} of ${script.length} left`;
      fail('bad-dice', 'faces', `the script ran out: ${count}d${sides} is due, with ${left}`);
    }
    const next = readFaces(script.slice(used, used + count), count, sides, 'faces');
    used += count;
    return next;
  };
}
