/** X22: a fight ends, and the next inherits nothing of it but what is on the sheets. */
import {
  shrineSheetIn,
  amendShrineSheet,
  allCreatures,
  allShrines,
  creatureIn,
  type Ledger,
} from '../ledger/ledger';
import { sameSide } from '../state/side';
import { isInPlay, isAway, conditionsIf, type Creature } from '../state/campaign';
import { walkOut, joinFight } from './away';
import { isStirring } from '../../shrines/actions/die-near-shrines';
import { removeCreatures } from './forgetting';
import { endCounted } from '../engine/conditions';
import { awaitingRecharge, regainUses } from './uses';

/** Turns are fresh, what was counted in turns ends, and what recharges is back. */
function endTurns(ledger: Ledger): void {
  ledger.beginRound();
  ledger.amend({ round: 1, fight: null });
  for (const id of ledger.creatures.ids()) {
    if (creatureIn(ledger, id).lateFor > 0) ledger.creatures.amend(id, { lateFor: 0 });
    endCounted(ledger, id);
    for (const attack of awaitingRecharge(creatureIn(ledger, id))) regainUses(ledger, id, attack);
  }
}

export function endFight(ledger: Ledger, clear: readonly string[]): void {
  const isCleared = (side: string | null): boolean => clear.some((each) => sameSide(each, side));
  endTurns(ledger);

  const shrines = ledger.shrines.ids().filter((id) => isCleared(shrineSheetIn(ledger, id).side));
  for (const id of shrines) {
    if (shrineSheetIn(ledger, id).away) continue;
    amendShrineSheet(ledger, id, { away: true });
    ledger.tell([{ kind: 'fight-left', id, ruling: 'X22' }]);
  }

  const dead: string[] = [];
  for (const creature of allCreatures(ledger)) {
    const { id, areas, fled, risen } = creature;
    // A slain corpse is again on the side that the character had in life.
    const isSlainCorpse = risen !== null && !isInPlay(creature);
    if (!isCleared(isSlainCorpse ? risen.life.side : creature.side)) {
      for (const shrine of areas) if (shrines.includes(shrine)) walkOut(ledger, id, shrine);
      if (fled) joinFight(ledger, id, 'X22');
    } else if (isInPlay(creature)) sendAway(ledger, creature);
    else if (!creature.adventurer && !isStirring(allShrines(ledger), id)) dead.push(id);
  }
  forgetFlights(ledger);
  if (dead.length > 0) removeCreatures(ledger, dead);
}

function sendAway(ledger: Ledger, creature: Creature): void {
  if (isAway(creature)) return;
  ledger.creatures.amend(creature.id, { conditions: conditionsIf(true, creature.conditions) });
  ledger.tell([{ kind: 'fight-left', id: creature.id, ruling: 'X22' }]);
}

/** Those who fled stay away, as if they had never been in the fight. */
export function forgetFlights(ledger: Ledger): void {
  for (const { id, fled } of allCreatures(ledger))
    if (fled) ledger.creatures.amend(id, { fled: false });
}
