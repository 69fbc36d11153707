/** X12: whom a tactic picks, among those on whom its attack can work. */
import { dieOf } from '../../../dice/formula';
import { creatureIn, type Ledger, shrineSheetIn } from '../../ledger/ledger';
import { atPlace, howMany } from '../../ledger/surveys';
import { type Ability, type Attack, named } from '../../state/attack';
import type { Creature } from '../../state/campaign';
import { sameSide } from '../../state/side';
import type { Aim } from '../../state/tactic';
import { isObstructed, worksOn } from './can-work';
import {
  asFoe,
  byHealth,
  foeByHealth,
  foesOf,
  isFoeOf,
  isStanding,
  shrinesAgainst,
} from '../sides';

/** One who is named must be a foe, or a shrine that stands and is not of this side. */
export function isTargetOf(ledger: Ledger, side: string, id: string): boolean {
  const creature = ledger.creatures.find(id);
  if (creature) return isFoeOf(side, creature);
  return (
    ledger.shrines.find(id) !== undefined &&
    isStanding(ledger, id) &&
    !sameSide(side, shrineSheetIn(ledger, id).side)
  );
}

/** X21: the tactics of a creature that players know of pass over what is hidden from them. */
export function canPick(
  ledger: Ledger,
  creature: Creature,
  ability: Ability,
  target: string,
): boolean {
  const isHidden = (id: string): boolean =>
    (ledger.creatures.find(id) ?? shrineSheetIn(ledger, id)).secret === 'all';
  return (
    !(ledger.keepsSecrets && isHidden(target) && !isHidden(creature.id)) &&
    worksOn(ledger, creature, ability, target)
  );
}

function foesOpenTo(ledger: Ledger, by: string, name: string): string[] {
  const creature = creatureIn(ledger, by);
  const attack = named(creature.attacks, name);
  return foesOf(ledger, creature.side).filter(
    (id) => attack && canPick(ledger, creature, attack, id),
  );
}

function foesByHealth(
  ledger: Ledger,
  by: string,
  name: string,
  aim: 'weakest' | 'strongest',
  count: number,
): string[] {
  let foes = foesOpenTo(ledger, by, name);
  const picked: string[] = [];
  for (
    let best = byHealth(ledger, foes, aim);
    best !== undefined && picked.length < count;
    best = byHealth(ledger, foes, aim)
  ) {
    picked.push(best);
    foes = foes.filter((id) => !picked.includes(id));
  }
  return picked;
}

function worksOnFirst(ledger: Ledger, by: string, name: string): boolean {
  const creature = creatureIn(ledger, by);
  const attack = named(creature.attacks, name);
  const first = ledger.survey(atPlace, asFoe, creature.side ?? '');
  return !!attack && (first === undefined || canPick(ledger, creature, attack, first));
}

/** With nothing in the way, a weapon works on every foe, and a spell on all or on none. */
function worksOnAll(ledger: Ledger, by: string, { kind, name }: Attack): boolean {
  return !ledger.ask(isObstructed) && (kind !== 'spell' || ledger.ask(worksOnFirst, by, name));
}

/** A place among so many, by a die. */
function placeAmong(ledger: Ledger, who: string, count: number): number {
  return count < 2
    ? 0
    : ledger.roller(dieOf(count), 0, { purpose: 'target', who, facts: {} }).total - 1;
}

/** The one target for an aim, found by queries that a whole side shares. It may be one on whom the attack cannot work. */
function usualTarget(
  ledger: Ledger,
  by: string,
  side: string,
  aim: 'weakest' | 'strongest' | 'random',
): string | undefined {
  if (aim !== 'random') return foeByHealth(ledger, side, aim);
  return ledger.survey(
    atPlace,
    asFoe,
    side,
    placeAmong(ledger, by, ledger.survey(howMany, asFoe, side)),
  );
}

/** Up to `count` targets, all picked before any is struck. After a named one come the weakest. */
export function pickTargets(
  ledger: Ledger,
  creature: Creature,
  attack: Attack,
  aim: Aim,
  count: number,
): string[] {
  const { id: by, side } = creature;
  if (side === null) return [];
  const isOpen = (id: string | undefined): id is string =>
    id !== undefined && canPick(ledger, creature, attack, id);
  if (aim === 'shrine') return ledger.ask(shrinesAgainst, side).filter(isOpen).slice(0, 1);
  if (typeof aim === 'object') {
    if (!isTargetOf(ledger, side, aim.id) || !isOpen(aim.id)) return [];
    const others = count > 1 ? ledger.ask(foesByHealth, by, attack.name, 'weakest', count) : [];
    return [...new Set([aim.id, ...others])].slice(0, count);
  }
  // A die is rolled among all the foes only if the attack is sure to work on each.
  if (count === 1 && (aim !== 'random' || worksOnAll(ledger, by, attack))) {
    const target = usualTarget(ledger, by, side, aim);
    // With no foe left, the search of every creature below would find nobody either.
    if (target === undefined) return [];
    if (isOpen(target)) return [target];
  }
  if (aim !== 'random') return ledger.ask(foesByHealth, by, attack.name, aim, count);
  const foes = [...ledger.ask(foesOpenTo, by, attack.name)];
  if (foes.length <= count) return foes;
  return Array.from({ length: count }).flatMap(() =>
    foes.splice(placeAmong(ledger, by, foes.length), 1),
  );
}
