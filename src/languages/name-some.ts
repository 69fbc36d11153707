import type { Namer } from '../core/messages/words';

const MOST_NAMED = 6;

/** The names of some ids. Of a crowd it names the first few, and `others` words how many are left. */
export function nameSome(
  ids: readonly string[],
  name: Namer,
  others: (count: number) => string,
): string[] {
  return ids.length <= MOST_NAMED
    ? ids.map((id) => name(id))
    : [...ids.slice(0, MOST_NAMED - 1).map((id) => name(id)), others(ids.length - MOST_NAMED + 1)];
}
