/** What a hit on a shrine counts for. */
import { fail } from '../../core/errors';
import { oneOf } from '../../core/read';
import { noSchool } from '../messages/problems';
import { deactivationThreshold } from '../building/tables';
import {
  DAMAGE_TYPES,
  type ShrineDamageType,
  type ShrineEvent,
  type ShrineEventOf,
  type ShrineMultiplier,
} from '../state/events';
import { roundDamage } from '../state/house-rules';
import type { ActiveShrine, Shrine } from '../state/shrine';
import { shrinesOver } from './overlap';
import { modifiersOn, multiplied, multipliersOf, onStat } from './standing';

export const readDamageType = oneOf(DAMAGE_TYPES, { stun: 'impact' });

const FACTORS: Readonly<Record<ShrineDamageType, number>> = {
  lethal: 0.5,
  impact: 1,
  spell: 1,
  prayer: 1,
};

const OPPOSING_FACTOR = 2;

export function factorOf(type: ShrineDamageType, opposing: boolean): number {
  return opposing ? OPPOSING_FACTOR : FACTORS[type];
}

export function isMagic(type: ShrineDamageType): boolean {
  return type === 'spell' || type === 'prayer';
}

/** Only a spell or a prayer has a school to oppose. */
export function withSchool<Blow extends Omit<Hit, 'amount'>>(blow: Blow): Blow {
  return blow.opposing && !isMagic(blow.type) ? fail(noSchool(blow.type), '.opposing') : blow;
}

/** S18: what multiplies all damage in an area does so for the shrines in it, its own included. */
export function multipliersOn(
  shrine: Shrine,
  type: ShrineDamageType,
  within: readonly Shrine[] = [],
  tags: readonly string[] = [],
): ShrineMultiplier[] {
  if (!shrine.houseRules.feastHarmsShrines) return [];
  return multipliersOf(
    onStat(modifiersOn(shrinesOver(shrine, within), null), 'damage-to-shrines', [type, ...tags]),
  );
}

export function withstands({ level }: Pick<Shrine, 'level'>, damage: number): boolean {
  return damage < deactivationThreshold(level);
}

export interface Hit {
  readonly type: ShrineDamageType;
  readonly amount: number;
  readonly opposing: boolean;
  readonly tags?: readonly string[] | undefined;
}

/** S8: what a hit deals, rounded once. Its `damage` is as if it were the first. `own` are the attacker's multipliers. */
export function hitOn(
  shrine: Shrine,
  { type, amount, opposing, tags }: Hit,
  within?: readonly Shrine[],
  own: readonly ShrineMultiplier[] = [],
): ShrineEventOf<'shrine-damaged'> {
  const factor = factorOf(type, opposing);
  const around = multipliersOn(shrine, type, within, tags);
  const multipliers = [...around, ...own];
  const exact = multiplied(amount * factor, multipliers);
  const dealt = roundDamage(exact, shrine.houseRules.halfDamage);
  const threshold = deactivationThreshold(shrine.level);
  const ruling = around.length > 0 ? 'S18' : dealt !== exact && 'S8';
  const event = {
    kind: 'shrine-damaged',
    shrine: shrine.id,
    type,
    opposing,
    amount,
    factor,
    multipliers,
    dealt,
    damage: dealt,
    threshold,
  } as const;
  return ruling ? { ...event, ruling } : event;
}

/** S7: a hit is added to those before it. */
export function landHit(
  shrine: ActiveShrine,
  hit: ShrineEventOf<'shrine-damaged'>,
): ShrineEventOf<'shrine-damaged'> {
  return { ...hit, damage: shrine.damage + hit.dealt };
}

export function felled({ id }: Shrine): ShrineEvent {
  return { kind: 'shrine-deactivated', shrine: id, cause: 'damage' };
}
