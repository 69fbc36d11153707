/**
 * When a scene that plays itself can be left, since nothing that is asked can change. In such a scene
 * nobody is resurrected or enters an area, and only a task can start a shrine. Each test here errs
 * toward playing on.
 */
import { factHolds } from '../campaign/engine/facts';
import {
  allCreatures,
  allShrines,
  asSubject,
  creatureIn,
  shrineSheetIn,
  shrinesNamed,
  type Ledger,
} from '../campaign/engine/ledger';
import { foeByHealth } from '../campaign/engine/sides';
import { isAway, isInPlay, type Creature } from '../campaign/state/campaign';
import type { CreatureFact, Fact, SceneFact } from '../campaign/state/fact';
import { opposed, sameSide } from '../campaign/state/side';
import { isStirring } from '../shrines/actions/die-near-shrines';
import type { ShrineMechanic } from '../shrines/effects/mechanics';
import { mechanicsAtWork, mechanicsReaching } from '../shrines/engine/overlap';
import type { Shrine } from '../shrines/state/shrine';
import type { ReadQuestion } from './plan';

export function isSettled(
  ledger: Ledger,
  questions: readonly ReadQuestion[],
  healthOf: readonly string[],
): boolean {
  const isDecided = ({ facts, all }: ReadQuestion): boolean => {
    const lasting = facts.filter((fact) => lasts(ledger, fact));
    return (
      lasting.length === facts.length || lasting.some((fact) => factHolds(ledger, fact) !== all)
    );
  };
  return (
    !hasTasks(ledger) &&
    questions.every(isDecided) &&
    healthOf.every((creature) => lasts(ledger, { creature, healthAtMost: 0 }))
  );
}

function hasTasks(ledger: Ledger): boolean {
  return ledger.world().tasks.length > 0;
}

/** Whether a fact will stay as true or as false as it is. */
function lasts(ledger: Ledger, fact: Fact): boolean {
  if ('side' in fact) return countLasts(ledger, fact);
  if ('shrine' in fact) {
    const shrine = ledger.shrines.find(fact.shrine);
    return shrine?.status !== 'active' || (ledger.ask(isPeace) && shrine.secondsLeft === null);
  }
  const creature = ledger.creatures.find(fact.creature);
  return creature !== undefined && lastsOf(ledger, creature, fact);
}

function lastsOf(ledger: Ledger, creature: Creature, fact: CreatureFact): boolean {
  const isOfCharacter =
    'soulIs' in fact || 'curse' in fact || ('is' in fact && fact.is !== 'risen');
  if ('resurrectionsAtLeast' in fact) return true;
  if (!isInPlay(creature)) return isOfCharacter || !isStirring(allShrines(ledger), creature.id);
  if (creature.risen !== null && isOfCharacter) return true;
  if ('condition' in fact || 'exhaustionAtLeast' in fact) return false;
  const isOfPools = 'healthAtMost' in fact || 'stunAtMost' in fact || creature.status === 'down';
  return ledger.ask(isPeace) && !(isOfPools && anyAtWork(allShrines(ledger), 'gain'));
}

function countLasts(ledger: Ledger, fact: Extract<SceneFact, { side: string }>): boolean {
  const isFew = factHolds(ledger, fact) !== 'aliveAtLeast' in fact;
  if (isFew) return !ledger.ask(canGrow, fact.side);
  return ledger.ask(isPeace) && !('fightingAtMost' in fact && ledger.ask(mayAnyFlee));
}

function mayAnyFlee(ledger: Ledger): boolean {
  return allCreatures(ledger).some(
    (each) => isInPlay(each) && !isAway(each) && each.tactics.some(({ kind }) => kind === 'flee'),
  );
}

function anyAtWork(shrines: readonly Shrine[], ...kinds: ShrineMechanic['kind'][]): boolean {
  return kinds.some((kind) => mechanicsAtWork(shrines, kind).length > 0);
}

/** Whether anyone may yet come to a side, or get up again on it. */
function canGrow(ledger: Ledger, side: string): boolean {
  const shrines = allShrines(ledger);
  const own = shrines.filter(({ id }) => !opposed(side, shrineSheetIn(ledger, id).side));
  return (
    anyAtWork(own, 'spawn', 'rising') ||
    own.some(({ corpses }) => corpses.length > 0) ||
    (anyAtWork(shrines, 'gain') &&
      allCreatures(ledger).some((each) => sameSide(side, each.side) && isInPlay(each)))
  );
}

/** Whether one side has the field to itself, and nothing can harm those who are in play. */
function isPeace(ledger: Ledger): boolean {
  if (isFighting(ledger)) return false;
  const left = allCreatures(ledger).filter(isInPlay);
  const sides = left.flatMap((each) => (each.side === null || isAway(each) ? [] : each.side));
  if (sides.some((side) => !sameSide(side, sides[0] ?? null))) return false;
  const shrinesSides = allShrines(ledger)
    .filter(({ status, corpses }) => status === 'active' || corpses.length > 0)
    .map(({ id }) => shrineSheetIn(ledger, id).side);
  const victor = sides[0] ?? shrinesSides[0] ?? null;
  return (
    shrinesSides.every((side) => sameSide(side, victor)) &&
    !left.some((creature) => isAtRisk(ledger, creature))
  );
}

/** The usual case, told from the answers that picking a target has got already. */
function isFighting(ledger: Ledger): boolean {
  const sides = ledger.creatures
    .ids()
    .slice(0, 1)
    .map((id) => creatureIn(ledger, id).side);
  return sides.some((side) => {
    const foe = side === null ? undefined : ledger.ask(foeByHealth, side, 'weakest');
    const other = foe === undefined ? null : creatureIn(ledger, foe).side;
    return other !== null && ledger.ask(foeByHealth, other, 'weakest') !== undefined;
  });
}

/** From a shrine's test, or from a Curse that its own Draw Stirs. */
function isAtRisk(ledger: Ledger, creature: Creature): boolean {
  const over = shrinesNamed(ledger, creature.areas);
  return (
    creature.tactics.some(({ kind }) => kind === 'draw') ||
    mechanicsReaching(over, 'test', asSubject(ledger, creature)).length > 0
  );
}
