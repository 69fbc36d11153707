/** Lets a player's view pass over a long run of secret entries without looking at them. */
import type { Audience } from '../secrets/secrets';

/** Who saw which entries of a journal. It follows from the entries. */
export interface LogIndex {
  /** The places of the entries that the whole table saw. */
  readonly open: readonly number[];
  /** The creatures whose players saw any of the others. */
  readonly insiders: readonly string[];
}

/** The index with these entries added, the first of them at `start`. */
export function indexed(
  entries: readonly { readonly seenBy: Audience }[],
  { open, insiders }: LogIndex = { open: [], insiders: [] },
  start = 0,
): LogIndex {
  const places = entries.flatMap(({ seenBy }, at) => (seenBy === 'all' ? start + at : []));
  const some = entries.flatMap(({ seenBy }) => (seenBy === 'all' ? [] : seenBy));
  return {
    open: places.length > 0 ? open.concat(places) : open,
    insiders: some.length > 0 ? [...new Set([...insiders, ...some])] : insiders,
  };
}
