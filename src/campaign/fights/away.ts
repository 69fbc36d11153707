/** X14: leaving the fight, and coming into it. */
import { sameWord } from '../../shrines/effects/spelling';
import { AWAY, conditionsIf, isAway } from '../state/campaign';
import {
  allCreatures,
  amendShrineSheet,
  creatureIn,
  shrineSheetIn,
  type Ledger,
} from '../ledger/ledger';
import { isFoeOfShrine } from './sides';
import { breakOffWork } from '../engine/tasks';
import { endConditionsOf } from '../engine/conditions';

export function leaveArea(ledger: Ledger, creature: string, shrine: string): void {
  const { areas } = creatureIn(ledger, creature);
  ledger.creatures.amend(creature, { areas: areas.filter((area) => area !== shrine) });
  endConditionsOf(ledger, creature, shrine);
}

export function walkOut(ledger: Ledger, creature: string, shrine: string): void {
  ledger.tell([{ kind: 'area-left', creature, shrine }]);
  leaveArea(ledger, creature, shrine);
}

export function flee(ledger: Ledger, creature: string): void {
  ledger.tell([{ kind: 'creature-fled', creature, ruling: 'X14' }]);
  breakOffWork(ledger, creature, 'fled');
  for (const shrine of creatureIn(ledger, creature).areas) walkOut(ledger, creature, shrine);
  const conditions = conditionsIf(true, creatureIn(ledger, creature).conditions);
  ledger.creatures.amend(creature, { conditions, fled: true });
}

/**
 * Brings a creature that is away into the fight. If it stands in a waiting lair, that counts as
 * entering the lair.
 */
export function joinFight(ledger: Ledger, id: string, ruling: 'X14' | 'X22' = 'X14'): void {
  const creature = creatureIn(ledger, id);
  if (!isAway(creature)) return;
  ledger.creatures.amend(id, {
    conditions: conditionsIf(false, creature.conditions),
    fled: false,
    fleeting: creature.fleeting.filter(({ condition }) => !sameWord(condition, AWAY)),
  });
  ledger.tell([{ kind: 'fight-joined', id, ruling }]);
  for (const shrine of creature.areas) rouse(ledger, shrine, id);
}

/** One who enters comes into the fight, unless the shrine is away too. */
export function arrive(ledger: Ledger, creature: string, shrine: string): void {
  if (shrineSheetIn(ledger, shrine).away) rouse(ledger, shrine, creature);
  else joinFight(ledger, creature);
}

/** A foe in its area brings a shrine into the fight, with all who are there. */
function rouse(ledger: Ledger, shrine: string, visitor: string): void {
  if (
    !shrineSheetIn(ledger, shrine).away ||
    !isFoeOfShrine(ledger, shrine, creatureIn(ledger, visitor))
  )
    return;
  amendShrineSheet(ledger, shrine, { away: false });
  ledger.tell([{ kind: 'fight-joined', id: shrine, ruling: 'X14' }]);
  for (const { id, areas } of allCreatures(ledger))
    if (areas.includes(shrine)) joinFight(ledger, id);
}
