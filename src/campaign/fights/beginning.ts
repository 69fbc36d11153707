/** X20, X21: a fight begins. It takes its place, and then its order. */
import { type DiceFormula, notationOf } from '../../dice/formula';
import type { ShrineMechanic } from '../../shrines/effects/mechanics';
import type { Shrine } from '../../shrines/state/shrine';
import { allCreatures, type Ledger, shrineIn, shrineSheetIn } from '../ledger/ledger';
import { type Creature, isInFight, isInPlay } from '../state/campaign';
import { plainFight } from '../state/fight';
import { readInitiativeRoll } from '../state/figures';
import { catchUpOnTests } from '../engine/turn';
import { enterArea } from './entering';

/** Whether a mechanic acts on those who stand in its shrine's area. */
export function needsPresence({ kind }: ShrineMechanic): boolean {
  return kind !== 'spawn' && kind !== 'retaliation' && kind !== 'ambience';
}

export function isBeingActivated(ledger: Ledger, id: string): boolean {
  return ledger
    .world()
    .tasks.some(({ shrine, task }) => shrine === id && task.kind === 'activate-shrine');
}

/** Whether a shrine is active, or will act without anyone's doing: it is being activated, or has a corpse stirring. */
export function isAtWork(ledger: Ledger, shrine: Shrine): boolean {
  return (
    shrine.status === 'active' || isBeingActivated(ledger, shrine.id) || shrine.corpses.length > 0
  );
}

export function actsOnItsArea({ effects }: Shrine): boolean {
  return effects.some(({ mechanics }) => mechanics.some(needsPresence));
}

/** Players would notice a hidden occupant by being kept out of a shrine that they know. */
function hasOccupant(ledger: Ledger, shrine: string): boolean {
  const countsHidden = !ledger.keepsSecrets || shrineSheetIn(ledger, shrine).secret === 'all';
  return allCreatures(ledger).some(
    (each) =>
      isInPlay(each) && each.areas.includes(shrine) && (countsHidden || each.secret !== 'all'),
  );
}

/** Where a fight is taken to be: at each shrine of a side that would act on it, and whose area is empty. */
export function usualPlace(ledger: Ledger): string[] {
  return ledger.shrines.ids().filter((id) => {
    const [shrine, { side, away }] = [shrineIn(ledger, id), shrineSheetIn(ledger, id)];
    return (
      side !== null &&
      !away &&
      (shrine.status === 'active' || isBeingActivated(ledger, id)) &&
      actsOnItsArea(shrine) &&
      !hasOccupant(ledger, id)
    );
  });
}

export function fightersIn(ledger: Ledger): Creature[] {
  return allCreatures(ledger).filter(isInFight);
}

export function beginFight(ledger: Ledger, at: readonly string[] = usualPlace(ledger)): void {
  // A player who has only walked to the fight has its first turn still to come.
  for (const { id, hadTurn, acted, sent } of allCreatures(ledger))
    if (hadTurn && !acted && sent.includes('movement'))
      ledger.creatures.amend(id, { hadTurn: false });
  const early = allCreatures(ledger).flatMap(({ id, hadTurn }) => (hadTurn ? id : []));
  ledger.amend({ fight: { ...plainFight(), early } });
  // Lairs come first, so that those whom they rouse enter the other areas too.
  const isLair = (shrine: string): number => Number(shrineSheetIn(ledger, shrine).away);
  for (const shrine of [...at].sort((a, b) => isLair(b) - isLair(a))) ledger.next(gatherAt, shrine);
  ledger.next(rollInitiative, null);
}

function gatherAt(ledger: Ledger, shrine: string): void {
  for (const { id: creature, areas, hadTurn } of fightersIn(ledger)) {
    if (areas.includes(shrine)) continue;
    ledger.next(enterArea, { creature, shrine });
    if (hadTurn) ledger.next(catchUpOnTests, { creature, shrine });
  }
}

function initiativesIn(
  ledger: Ledger,
): { creature: string; formula: DiceFormula; notation: string }[] {
  return fightersIn(ledger).flatMap(({ id: creature, initiative }) => {
    if (initiative === null) return [];
    const formula = readInitiativeRoll(initiative, 'stored');
    return { creature, formula, notation: notationOf(formula) };
  });
}

/** The highest goes first, and a tie goes to the earlier in the ledger. */
function rollInitiative(ledger: Ledger): void {
  const rolled = ledger.ask(initiativesIn).map(({ creature, formula, notation }) => {
    const { total, rolls } = ledger.roller(formula, 0, {
      purpose: 'initiative',
      who: creature,
      facts: {},
    });
    const roll = { formula: notation, total, faces: rolls[0]?.faces ?? [] };
    ledger.tell([{ kind: 'initiative-rolled', creature, roll, ruling: 'X20' }]);
    return { creature, total };
  });
  ledger.setOrder(rolled.sort((a, b) => b.total - a.total).map(({ creature }) => creature));
}
