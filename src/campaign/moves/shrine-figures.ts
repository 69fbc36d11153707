/** The fields of `build-shrine` and `update-shrine` that go on the shrine's sheet. */
import { fail } from '../../core/errors';
import { notAmong } from '../../core/messages/input';
import { list, oneOf, optional } from '../../core/read';
import type { Checked, Read } from '../../core/reader';
import { fold } from '../../core/spelling';
import { requireDistinct } from '../../core/values';
import { sameKind } from '../../shrines/effects/spelling';
import { sortsBroughtBy } from '../../shrines/engine/spawn';
import type { Shrine } from '../../shrines/state/shrine';
import { shrineSheetIn, type Ledger } from '../ledger/ledger';
import { bringsNothing } from '../messages/problems';
import {
  blankShrineSheet,
  SHRINE_FIGURE_FIELDS,
  type ShrineSheet,
  type Statblock,
} from '../state/shrine-sheet';
import { cleared } from './clearing';
import { requireSoundTactics, withWholeCurses } from './proofreading';

export const readShrineClear = optional(
  list(oneOf(['name', 'side', 'dc', 'hitDC', 'bolt', 'brings']), 6),
  [],
);

type Given = Checked<typeof SHRINE_FIGURE_FIELDS> & {
  readonly clear?: Read<typeof readShrineClear>;
};

/** The sheet as a move leaves it. It throws at a statblock that does not fit the shrine or the campaign. */
export function sheetAfter(
  ledger: Ledger,
  shrine: Pick<Shrine, 'id' | 'effects'>,
  given: Given,
): ShrineSheet {
  const blank = blankShrineSheet(shrine.id);
  const kept = cleared(shrineSheetIn(ledger, shrine.id), blank, given);
  const {
    name = kept.name,
    side = kept.side,
    away = kept.away,
    secret = kept.secret,
    dc = kept.dc,
    hitDC = kept.hitDC,
    bolt = kept.bolt,
  } = given;
  const brings = given.brings ? statblocksOf(ledger, shrine, side, given.brings) : kept.brings;
  return { ...kept, name, side, away, secret, dc, hitDC, bolt, brings };
}

function statblocksOf(
  ledger: Ledger,
  shrine: Pick<Shrine, 'id' | 'effects'>,
  side: string | null,
  given: Statblock | Statblock[],
): Statblock[] {
  const blocks = Array.isArray(given) ? given : [given];
  const sorts = sortsBroughtBy(shrine);
  requireDistinct(
    blocks.map(({ sort = '' }) => fold(sort)),
    'move.brings',
  );
  return blocks.map((block, index) => {
    const path = Array.isArray(given) ? `move.brings[${index}]` : 'move.brings';
    const { sort, health = null, stun = null, attacks = [], tactics = [] } = block;
    if (Object.keys(block).length === 0) fail(bringsNothing(), path);
    if (sort !== undefined && !sorts.some((own) => sameKind(own, sort)))
      fail(notAmong(sorts, sort), `${path}.sort`);
    const self = { id: null, side, maxHealth: health, maxStun: stun, attacks, adventurer: null };
    requireSoundTactics(ledger, self, tactics, `${path}.tactics`, shrine.id);
    return withWholeCurses(ledger, block, path);
  });
}
