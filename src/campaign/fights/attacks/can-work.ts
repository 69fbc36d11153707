/** X12: whether an attack or an aid can work, and the figures that it needs. */
import { readAttack, named, type Ability, type Attack } from '../../state/attack';
import type { Activity, Trait } from '../../../vocabulary/trait';
import {
  creatureIn,
  houseRulesIn,
  shrinesNamed,
  allCreatures,
  type Ledger,
} from '../../ledger/ledger';
import type { Creature } from '../../state/campaign';
import { forbidding, modifiersOver } from '../../ledger/modifiers';
import { gustOver } from './blow';
import { barrierBetween, areasOnTheWay } from '../reach';
import { mustMiscast, refuseCast, castOf } from '../../engine/casting';
import type { ShrineMechanic } from '../../../shrines/effects/mechanics';
import type { Refusal } from '../../../core/refusal-facts';
import { figureNeeded, firstRefusal } from '../../ledger/refusals';
import { refuseAnswer } from './strike';
import { refuseUnpaired, dueTrial } from '../../engine/trials';

export function activitiesOf(ability: Ability): Activity[] {
  return [
    'gives' in ability ? 'aid' : 'attack',
    ...(ability.kind === 'spell' ? (['cast'] as const) : []),
  ];
}

export function isForbidden(
  ledger: Ledger,
  creature: Creature,
  activities: readonly Activity[],
): boolean {
  return forbidding(modifiersOver(ledger, creature), activities) !== undefined;
}

/** Whether it would reach this target and have its effect, at no deadly price. Its uses are not counted here. */
export function worksOn(
  ledger: Ledger,
  creature: Creature,
  ability: Ability,
  target: string,
): boolean {
  const { id } = creature;
  const victim = ledger.creatures.find(target);
  if (!victim && !('damage' in ability && ability.damage !== undefined)) return false;
  if (ability.kind === 'ranged') return !victim || !gustOver(modifiersOver(ledger, victim));
  if (target !== id && barrierBetween(ledger, id, target) !== undefined) return false;
  if (ability.kind !== 'spell') return true;
  const areas = [...creature.areas, ...areasOnTheWay(ledger, id, target)];
  return (
    !mustMiscast(modifiersOver(ledger, creature, areas), ability) &&
    (target === id || !ledger.ask(isOnLastPoint, id)) &&
    (lacksLevel(ledger, ability) || !ledger.ask(isTooHigh, id, ability, target))
  );
}

function isOnLastPoint(ledger: Ledger, id: string): boolean {
  return (creatureIn(ledger, id).health ?? Infinity) <= 1;
}

function isTooHigh(ledger: Ledger, by: string, ability: Ability, target: string): boolean {
  return (
    houseRulesIn(ledger).casting.maxSpellLevel !== null &&
    refuseCast(ledger, castOf(ledger, by, ability, target)) !== null
  );
}

function lacksLevel(ledger: Ledger, { kind, level }: Ability): boolean {
  return (
    kind === 'spell' && level === undefined && houseRulesIn(ledger).casting.maxSpellLevel !== null
  );
}

/** Whether anything could keep an attack from working on some foes and not on others. Mostly nothing can. */
export function isObstructed(ledger: Ledger): boolean {
  const obstructs = (trait: Trait | ShrineMechanic): boolean =>
    trait.kind === 'barrier' ||
    (trait.kind === 'modifier' &&
      (trait.stat === 'ranged-attacks-miss' || trait.stat === 'forced-miscast'));
  return (
    shrinesNamed(ledger, ledger.shrines.ids()).some(({ effects }) =>
      effects.some(({ mechanics }) => mechanics.some(obstructs)),
    ) ||
    houseRulesIn(ledger).ledger.conditions.some(({ traits }) => traits.some(obstructs)) ||
    allCreatures(ledger).some(
      (creature) =>
        (ledger.keepsSecrets && creature.secret === 'all') ||
        creature.traits.some(obstructs) ||
        creature.boons.some(({ traits }) => traits.some(obstructs)),
    )
  );
}

/** A figure that this attack or aid needs against this target, and that nobody has given. */
export function lackFor(
  ledger: Ledger,
  by: string,
  ability: Ability,
  target: string,
): Refusal | null {
  if (lacksLevel(ledger, ability)) return figureNeeded(by, 'level');
  if ('gives' in ability) return null;
  const victim = ledger.creatures.find(target);
  if (!victim)
    return ability.kind === 'melee' ? refuseAnswer(ledger, target, creatureIn(ledger, by)) : null;
  if (ability.toHit !== undefined && victim.hitDC === null) return figureNeeded(target, 'hitDC');
  const { onHit = [] } = ability.onHit ? readAttack(ability, 'stored') : {};
  return firstRefusal(onHit, (part) =>
    part.kind === 'test'
      ? refuseUnpaired(ledger, victim, [dueTrial(by, ability.name, part, victim)], [])
      : null,
  );
}

/** An attack with those that follow it. */
export function attacksOfAction({ attacks }: Creature, first: Attack): Attack[] {
  return [first, ...(first.followedBy ?? []).flatMap((name) => named(attacks, name) ?? [])];
}
