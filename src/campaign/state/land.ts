import { record } from '../../core/read';
import { readName, storedList, storedOrNull } from '../../core/values';
import { readCurse, type Curse } from '../../curses/state/guide';
import { readRegion, type MagicRegion } from '../../magic/casting/regions';

/**
 * Where the party is (X17).
 *
 * @group Campaign
 */
export interface Land {
  /** What it is called. */
  readonly name: string | null;
  /** What a night's rest there Stirs: one Curse or none, as a list, which a store that merges replaces whole. */
  readonly curses: readonly Curse[];
  /** Its law on magic, for a casting that names no region. */
  readonly region: MagicRegion | null;
}

export const readStoredLand = record<Land>({
  name: storedOrNull(readName),
  curses: storedList(readCurse, 1),
  region: storedOrNull(readRegion),
});
