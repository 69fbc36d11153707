/**
 * New input and stored data go through the same readers, but are owed different things. Input that
 * would do harm later is refused at the door. What is stored already must open all the same, even
 * where its store has dropped what was empty.
 */
import { fail } from './errors';
import { unstorable } from './messages/input';
import type { Mode, Reader } from './reader';

/** Readers never wait, so this is true for just as long as one call of `readStored` lasts. */
let readingStored = false;

export function readStored<Out>(reader: Reader<Out, never>, value: unknown, mode?: Mode): Out {
  const before = readingStored;
  readingStored = true;
  try {
    return reader(value, mode);
  } finally {
    readingStored = before;
  }
}

/** With a mode, a value has been through the door before. */
export function isNewInput(mode: Mode | undefined): boolean {
  return !mode && !readingStored;
}

/** For `prepared`: a field that input must give, even if it is empty, and that a store may drop. */
// @__NO_SIDE_EFFECTS__
export function droppedMeans(empty: object | null): (value: unknown) => unknown {
  return (value) => (value === undefined && readingStored ? empty : value);
}

/** U+0000 and half a surrogate pair, which `jsonb` refuses and UTF-8 cannot hold. */
export function requireStorable(text: string): void {
  if (/[\0\p{Cs}]/u.test(text)) fail(unstorable(text));
}
