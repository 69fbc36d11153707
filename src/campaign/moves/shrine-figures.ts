/** The fields of `build-shrine` and `update-shrine` that go on the shrine's sheet. */
import { fail } from '../../core/errors';
import { notAmong } from '../../core/messages/input';
import { list, oneOf, optional } from '../../core/read';
import type { Checked, Read } from '../../core/reader';
import { fold } from '../../core/spelling';
import { requireDistinct } from '../../core/values';
import { sameKind } from '../../shrines/effects/spelling';
import { sortsBroughtBy, sortsSpawnedBy } from '../../shrines/engine/spawn';
import type { Shrine } from '../../shrines/state/shrine';
import { shrineSheetIn, amendShrineSheet, type Ledger } from '../ledger/ledger';
import { bringsNothing } from '../messages/problems';
import {
  blankShrineSheet,
  SHRINE_FIGURE_FIELDS,
  type ShrineSheet,
  type Statblock,
} from '../state/shrine-sheet';
import { cleared } from './clearing';
import { requireSoundTactics, withWholeCurses, requireChecksForTrials } from './proofreading';
import {
  checkedCurse,
  cursesCarriedBy,
  cursesNamed,
  stirsOfEffects,
  stirsOf,
  keepCurses,
} from '../engine/known-curses';
import type { Curse } from '../../curses/state/guide';

export const readShrineClear = optional(
  list(oneOf(['name', 'side', 'dc', 'hitDC', 'bolt', 'brings', 'spawns', 'curse']), 8),
  [],
);

type Given = Partial<Checked<typeof SHRINE_FIGURE_FIELDS>> & {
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
    spawns = kept.spawns,
    opposedBy = kept.opposedBy,
  } = given;
  const curse = given.curse ? checkedCurse(ledger, given.curse, 'move.curse') : kept.curse;
  const brings = given.brings ? statblocksOf(ledger, shrine, side, given.brings) : kept.brings;
  const sorts = sortsSpawnedBy(shrine);
  if (given.spawns !== undefined && !sorts.some((sort) => sameKind(sort, given.spawns ?? '')))
    fail(notAmong(sorts, spawns), 'move.spawns');
  const sheet = {
    ...kept,
    name,
    side,
    away,
    secret,
    dc,
    hitDC,
    bolt,
    brings,
    spawns,
    curse,
    opposedBy,
  };
  cursesStirredBy(ledger, shrine, sheet);
  return sheet;
}

/** The Curses that a shrine's effects and statblocks name by id. It throws at one that nobody knows. */
function cursesStirredBy(
  ledger: Ledger,
  { effects }: Pick<Shrine, 'effects'>,
  sheet: ShrineSheet,
): Curse[] {
  const own = [...(sheet.curse ? [sheet.curse] : []), ...sheet.brings.flatMap(cursesCarriedBy)];
  return [
    ...cursesNamed(ledger, stirsOfEffects(effects), own, 'move.effects'),
    ...cursesNamed(ledger, sheet.brings.flatMap(stirsOf), own, 'move.brings'),
  ];
}

/** Writes the sheet that a move gives a shrine. */
export function setSheet(
  ledger: Ledger,
  shrine: Pick<Shrine, 'id' | 'effects'>,
  given: Given,
): void {
  const sheet = sheetAfter(ledger, shrine, given);
  keepCurses(ledger, cursesStirredBy(ledger, shrine, sheet));
  amendShrineSheet(ledger, shrine.id, sheet);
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
    const { sort, health = null, stun = null, attacks = [], aids = [], tactics = [] } = block;
    if (Object.keys(block).length === 0) fail(bringsNothing(), path);
    if (sort !== undefined && !sorts.some((own) => sameKind(own, sort)))
      fail(notAmong(sorts, sort), `${path}.sort`);
    const self = {
      id: null,
      side,
      maxHealth: health,
      maxStun: stun,
      attacks,
      aids,
      adventurer: null,
    };
    requireChecksForTrials(ledger, self, `${path}.attacks`);
    requireSoundTactics(ledger, self, tactics, `${path}.tactics`, shrine.id);
    return withWholeCurses(ledger, block, path);
  });
}
