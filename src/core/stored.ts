/**
 * New input and stored data go through the same readers. Input that would do harm later is refused.
 * Stored data must open all the same, even where its store has dropped what was empty.
 */
import { isText, read, type Mode, type Reader } from './reader';
import { fail, problemsUnder } from './errors';
import { unstorable } from './messages/input';

/** For `prepared`: a field that new input must give, even if it is empty, and that a store may drop. */
// @__NO_SIDE_EFFECTS__
export function droppedMeans(empty: object | null): (value: unknown, mode?: Mode) => unknown {
  return (value, mode) => (value === undefined && mode ? empty : value);
}

/** U+0000 and half a surrogate pair, which `jsonb` refuses and UTF-8 cannot hold. */
const UNSTORABLE = /[\0\p{Cs}]/u;

export function requireStorable(text: string): void {
  if (UNSTORABLE.test(text)) fail(unstorable(text));
}

function unstorableIn(data: unknown): Set<string> {
  const found = new Set<string>();
  JSON.stringify(data, (_, part: unknown) => {
    if (isText(part) && UNSTORABLE.test(part)) found.add(part);
    return part;
  });
  return found;
}

/** Reads new input that may repeat unstorable text, such as an id, which a state already holds. */
export function readAgainst<Out>(
  state: () => unknown,
  reader: Reader<Out, never>,
  value: unknown,
  name: string,
): Out {
  try {
    return read(reader, value, name);
  } catch (error) {
    if (problemsUnder('', error).some(({ facts }) => facts?.expected !== 'storable-text'))
      throw error;
    const [held, given] = [unstorableIn(state()), [...unstorableIn(value)]];
    if (given.length === 0 || given.some((text) => !held.has(text))) throw error;
    return read(reader, value, name, 'stored');
  }
}
