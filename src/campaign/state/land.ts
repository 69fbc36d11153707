import { record } from '../../core/read';
import { readName, storedOrNull } from '../../core/values';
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
  /** What a night's rest there Stirs. */
  readonly curse: Curse | null;
  /** Its law on magic, for a casting that names no region. */
  readonly region: MagicRegion | null;
}

export const readStoredLand = record<Land>({
  name: storedOrNull(readName),
  curse: storedOrNull(readCurse),
  region: storedOrNull(readRegion),
});
