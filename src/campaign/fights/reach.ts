/** X21: closing in on a target, and the barriers that prevent it. */
import {
  shrineIn,
  areasOver,
  creatureIn,
  shrineSheetIn,
  type Ledger,
  type Step,
} from '../ledger/ledger';
import type { Creature } from '../state/campaign';
import { barring } from '../../shrines/engine/barriers';
import { mechanicsAtWork } from '../../shrines/engine/overlap';
import { enterArea } from './entering';
import type { Refusal } from '../../core/refusal-facts';
import { refuseMove } from '../ledger/refusals';

/** Whether a shrine's barrier is against this creature, building or not. */
function bars(ledger: Ledger, shrine: string, creature: Creature): boolean {
  return barring(mechanicsAtWork([shrineIn(ledger, shrine)], 'barrier'), creature, true).length > 0;
}

/** The areas that a creature or a shrine is in. A shrine is in its own. */
export function areasOf(ledger: Ledger, id: string): readonly string[] {
  return ledger.creatures.find(id)?.areas ?? [id, ...areasOver(ledger, id)];
}

/** The shrine whose barrier shelters one of the two and bars the other, if there is one. */
export function barrierBetween(ledger: Ledger, by: string, target: string): string | undefined {
  const isBarred = (shrine: string, id: string): boolean => {
    const creature = ledger.creatures.find(id);
    return creature !== undefined && bars(ledger, shrine, creature);
  };
  const sheltering = (sheltered: string, other: string): string | undefined =>
    areasOf(ledger, sheltered).find(
      (shrine) => isBarred(shrine, other) && !isBarred(shrine, sheltered),
    );
  return sheltering(target, by) ?? sheltering(by, target);
}

/** The areas that a creature enters to reach its target: none that is away, and none that bars it. */
export function areasOnTheWay(ledger: Ledger, by: string, target: string): string[] {
  const creature = creatureIn(ledger, by);
  return areasOf(ledger, target).filter(
    (shrine) =>
      !creature.areas.includes(shrine) &&
      !shrineSheetIn(ledger, shrine).away &&
      !bars(ledger, shrine, creature),
  );
}

/** Closes in on a target, and then plays the step. */
export function closeIn<Given>(
  ledger: Ledger,
  by: string,
  target: string,
  step: Step<Given>,
  given: Given,
): void {
  const areas = areasOnTheWay(ledger, by, target);
  for (const shrine of areas) ledger.next(enterArea, { creature: by, shrine });
  if (areas.length > 0) ledger.next(step, given);
  else step(ledger, given);
}

export function refuseIfSheltered(ledger: Ledger, by: string, target: string): Refusal | null {
  const barrier = barrierBetween(ledger, by, target);
  return barrier === undefined ? null : refuseMove('out-of-reach', { id: target, barrier });
}
