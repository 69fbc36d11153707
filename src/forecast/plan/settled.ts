/**
 * Whether a scene that plays itself can be stopped, because nothing that is asked can change any more.
 * `changes.ts` says what can still happen in it. Each test here errs toward playing on.
 */
import { isAtWork } from '../../campaign/fights/beginning';
import { factHolds } from '../../campaign/fights/facts';
import {
  allCreatures,
  allShrines,
  asSubject,
  creatureIn,
  shrineSheetIn,
  shrinesNamed,
  type Ledger,
} from '../../campaign/ledger/ledger';
import { howMany, LEFT_OUT } from '../../campaign/ledger/surveys';
import { foeByHealth } from '../../campaign/fights/sides';
import { isAway, isInPlay, AWAY, type Creature } from '../../campaign/state/campaign';
import type { CreatureFact, Fact, SceneFact } from '../../campaign/state/fact';
import { opposed, sameSide } from '../../campaign/state/side';
import { isStirring } from '../../shrines/actions/die-near-shrines';
import type { ReadQuestion } from './plan';
import { shrinesCan, creatureCan, type Change } from './changes';
import { sameWord } from '../../shrines/effects/spelling';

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
  if ('roundAtMost' in fact) return !factHolds(ledger, fact);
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
  return ledger.ask(isPeace) && !(isOfPools && ledger.ask(canAnyHeal));
}

function countLasts(ledger: Ledger, fact: Extract<SceneFact, { side: string }>): boolean {
  const isFew = factHolds(ledger, fact) !== 'aliveAtLeast' in fact;
  if (isFew) return !ledger.ask(canGrow, fact.side);
  return ledger.ask(isPeace) && !('fightingAtMost' in fact && ledger.ask(mayAnyFlee));
}

function mayAnyFlee(ledger: Ledger): boolean {
  return allCreatures(ledger).some(
    (each) => isInPlay(each) && !isAway(each) && canBefall(ledger, each, 'flight'),
  );
}

/** Whether anyone may yet come to a side, or get up again on it. */
function canGrow(ledger: Ledger, side: string): boolean {
  const shrines = allShrines(ledger);
  const own = shrines.filter(({ id }) => !opposed(side, shrineSheetIn(ledger, id).side));
  return (
    shrinesCan('arrival', own) ||
    own.some(({ corpses }) => corpses.length > 0) ||
    allCreatures(ledger).some((each) => sameSide(side, each.side) && mayComeBack(ledger, each))
  );
}

/** Whether one who is down or away now, or may yet be, can return to the fight by itself. */
function mayComeBack(ledger: Ledger, creature: Creature): boolean {
  return (
    isInPlay(creature) &&
    (ledger.ask(canAnyHeal) || creature.fleeting.some(({ condition }) => sameWord(condition, AWAY)))
  );
}

function canAnyHeal(ledger: Ledger): boolean {
  return shrinesCan('healing', allShrines(ledger)) || ledger.survey(howMany, asHealer, '') > 0;
}

function asHealer(ledger: Ledger, id: string): number {
  const creature = creatureIn(ledger, id);
  return isInPlay(creature) && creatureCan('healing', ledger, creature) ? 0 : LEFT_OUT;
}

/** Whether one side has the field to itself, and nothing can harm those who are in play. */
function isPeace(ledger: Ledger): boolean {
  if (isFighting(ledger)) return false;
  const left = allCreatures(ledger).filter(isInPlay);
  const sides = left.flatMap((each) => (each.side === null || isAway(each) ? [] : each.side));
  if (sides.some((side) => !sameSide(side, sides[0] ?? null))) return false;
  const shrinesSides = allShrines(ledger)
    .filter((shrine) => isAtWork(ledger, shrine))
    .map(({ id }) => shrineSheetIn(ledger, id).side);
  const victor = sides[0] ?? shrinesSides[0] ?? null;
  return (
    shrinesSides.every((side) => sameSide(side, victor)) &&
    ledger.survey(howMany, asInDanger, '') === 0
  );
}

function asInDanger(ledger: Ledger, id: string): number {
  const creature = creatureIn(ledger, id);
  return isInPlay(creature) && canBefall(ledger, creature, 'harm') ? 0 : LEFT_OUT;
}

/** Whether two sides still have someone in the fight. It asks what picking a target has just asked, and so costs little. */
function isFighting(ledger: Ledger): boolean {
  const sides = ledger.creatures
    .ids()
    .slice(0, 1)
    .map((id) => creatureIn(ledger, id).side);
  return sides.some((side) => {
    const foe = side === null ? undefined : foeByHealth(ledger, side, 'weakest');
    const other = foe === undefined ? null : creatureIn(ledger, foe).side;
    return other !== null && foeByHealth(ledger, other, 'weakest') !== undefined;
  });
}

/** Whether its own tactics, or the shrines over it, can make this change to a creature. */
function canBefall(ledger: Ledger, creature: Creature, change: Change): boolean {
  const over = shrinesNamed(ledger, creature.areas);
  return (
    creatureCan(change, ledger, creature) || shrinesCan(change, over, asSubject(ledger, creature))
  );
}
