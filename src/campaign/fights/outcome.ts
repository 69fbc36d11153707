/** X24: when a fight is won or lost. */

import { spawnerOf } from '../../shrines/state/roles';
import { allCreatures, allShrines, type Ledger, shrineSheetIn } from '../ledger/ledger';
import { type Creature, isAway, isInPlay } from '../state/campaign';
import { opposed, sameSide } from '../state/side';
import { isAtWork } from './beginning';
import { factHolds } from './facts';
import { foeByHealth } from './sides';

/** A side, and those who were its members when the question was asked. */
export interface Party {
  readonly side: string;
  readonly members: readonly string[];
}

/** The members are those of a side who are in play, and never what a shrine has brought. */
export function partyOf(ledger: Ledger, side: string): Party {
  const isBrought = ({ id, risen }: Creature): boolean =>
    risen !== null || ledger.shrines.find(spawnerOf(id) ?? '') !== undefined;
  const members = allCreatures(ledger).filter(
    (each) => sameSide(side, each.side) && isInPlay(each) && !isBrought(each),
  );
  return { side, members: members.map(({ id }) => id) };
}

/** Whether a member is down, dead or lost. A character whose corpse walks is dead (X4). */
export function hasFallen(ledger: Ledger, id: string): boolean {
  const creature = ledger.creatures.find(id);
  return creature !== undefined && (creature.status !== 'alive' || creature.risen !== null);
}

export function hasDeath(ledger: Ledger, { members }: Party): boolean {
  return members.some((creature) => factHolds(ledger, { creature, is: 'dead' }));
}

function isLost(ledger: Ledger, { members }: Party): boolean {
  return !members.some((id) => {
    const creature = ledger.creatures.find(id);
    return creature && !hasFallen(ledger, id) && !isAway(creature);
  });
}

function isUnopposed(ledger: Ledger, side: string): boolean {
  return (
    foeByHealth(ledger, side, 'weakest') === undefined &&
    !allShrines(ledger).some((shrine) => {
      const sheet = shrineSheetIn(ledger, shrine.id);
      return opposed(side, sheet.side) && !sheet.away && isAtWork(ledger, shrine);
    })
  );
}

/** How a fight has ended for a side, or `null` while it goes on. */
export function outcomeFor(ledger: Ledger, party: Party): 'win' | 'loss' | null {
  if (ledger.ask(isLost, party)) return 'loss';
  return ledger.ask(isUnopposed, party.side) ? 'win' : null;
}
