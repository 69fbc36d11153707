/** Moves that begin and end a fight. */
import { allCreatures, shrineSheetIn, type Ledger } from '../../ledger/ledger';
import { sameSide } from '../../state/side';
import { fail } from '../../../core/errors';
import { cannotOccur } from '../../messages/problems';
import { rule, type MoveRules } from '../rule';
import { optional, list } from '../../../core/read';
import { readId, requireDistinct, readName } from '../../../core/values';
import { MOST_SHRINES } from '../../../shrines/engine/read-shrines';
import { once } from '../offers';
import { refuseMove, firstRefusal, refuseUnknownShrine } from '../../ledger/refusals';
import { forgetFlights, endFight } from '../../fights/ending';
import { beginFight } from '../../fights/beginning';

function sidesIn(ledger: Ledger): string[] {
  const sheets = [
    ...allCreatures(ledger),
    ...ledger.shrines.ids().map((id) => shrineSheetIn(ledger, id)),
  ];
  return [...new Set(sheets.flatMap(({ side }) => side ?? []))];
}

export function requireKnownSide(ledger: Ledger, side: string, path: string): string {
  const sides = sidesIn(ledger);
  return sides.find((each) => sameSide(each, side)) ?? fail(cannotOccur('side', side, sides), path);
}

export const FIGHT_MOVES: MoveRules<'begin-fight' | 'end-fight'> = {
  'begin-fight': rule(
    { at: optional(list(readId, MOST_SHRINES)) },
    {
      offers: { about: once },
      awaits: ['fight-under-way'],
      agree: ({ at = [] }) => {
        requireDistinct(at, '.at');
      },
      refuse: (ledger, { at = [] }) =>
        ledger.world().fight
          ? refuseMove('fight-under-way', {})
          : firstRefusal(at, (id) => refuseUnknownShrine(ledger, id)),
      play(ledger, { at }) {
        ledger.tell([{ kind: 'fight-begun', ruling: 'X20' }]);
        // What the GM played for a creature before the fight is no part of it. A turn that has begun is.
        for (const { id, hadTurn, acted } of allCreatures(ledger))
          if (acted && !hadTurn) ledger.creatures.amend(id, { acted: false });
        forgetFlights(ledger);
        beginFight(ledger, at);
      },
    },
  ),
  'end-fight': rule(
    { clear: optional(list(readName, 100), []) },
    {
      offers: { about: once },
      refuse(ledger, { clear }) {
        clear.forEach((side, index) => requireKnownSide(ledger, side, `move.clear[${index}]`));
        return null;
      },
      play(ledger, { clear }) {
        ledger.tell([{ kind: 'fight-ended', ruling: 'X22' }]);
        endFight(ledger, clear);
      },
    },
  ),
};
