/**
 * The key of a waiting roll is never used twice, and says nothing of secret rolls. So the rolls that
 * the whole table sees are counted apart from those that each roller alone sees.
 */
import { hashText } from '../../dice/hash';
import type { Audience } from '../secrets/secrets';

/** How many rolls have waited. */
export interface KeyCounts {
  readonly open: number;
  /** Since the last open roll. `who` is `null` for those that the GM alone sees. */
  readonly secret: readonly { readonly who: string | null; readonly count: number }[];
}

export function nextKey(
  { open, secret }: KeyCounts,
  audience: Audience,
): { readonly key: string; readonly keys: KeyCounts } {
  if (audience === 'all') return { key: `roll-${open + 1}`, keys: { open: open + 1, secret: [] } };
  const [who = null] = audience;
  const count = (secret.find((each) => each.who === who)?.count ?? 0) + 1;
  const [mark] = hashText(who ?? '');
  return {
    key: `roll-${open}-${mark.toString(36)}-${count}`,
    keys: { open, secret: [...secret.filter((each) => each.who !== who), { who, count }] },
  };
}
