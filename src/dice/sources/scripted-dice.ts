import { fail } from '../../core/errors';
import { list } from '../../core/read';
import { read } from '../../core/reader';
import { scriptRanOut } from '../messages/problems';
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
      fail(scriptRanOut(count, sides, script.length - used, script.length), 'faces');
    }
    const next = readFaces(script.slice(used, used + count), count, sides, 'faces');
    used += count;
    return next;
  };
}
