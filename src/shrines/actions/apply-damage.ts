import { fail } from '../../core/errors';
import { flag, oneOf, optional, read, record } from '../../core/read';
import type { Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import { deactivationThreshold } from '../building/tables';
import { stunAsImpact } from '../effects/read-mechanic';
import { mechanicsAtWork, mechanicsReaching, readShrines, shrinesOver } from '../engine/overlap';
import { multiplied, multipliersOf, onStat } from '../engine/standing';
import { dueTest, type DueShrineTest } from '../questions/tests-due';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineDamageType, ShrineEvent, ShrineMultiplier } from '../state/events';
import { roundDamage } from '../state/house-rules';
import {
  deactivated,
  refuseNotActive,
  requireShrine,
  type ActiveShrine,
  type InactiveShrine,
  type Shrine,
} from '../state/shrine';

/**
 * One hit on a shrine.
 *
 * @group Shrines
 */
export interface ShrineHit {
  /** A spell or prayer counts as that, whatever harm it does (S8). `'stun'` is `'impact'`. */
  readonly type: ShrineDamageType | 'stun';
  readonly amount: number;
  /** The GM rules that the spell or prayer is of an opposing school. */
  readonly opposing?: boolean;
  /** Other shrines whose areas this one stands in (S18). */
  readonly within?: readonly Shrine[];
  /** Who struck it, if the hit was in melee (S23). */
  readonly meleeAttacker?: ShrineCreature;
}

/**
 * The result of {@link applyDamage}.
 *
 * @group Shrines
 */
export type ApplyDamageResult =
  | ((
      | { readonly kind: 'damaged'; readonly shrine: ActiveShrine }
      | { readonly kind: 'deactivated'; readonly shrine: InactiveShrine }
    ) & {
      /** What the hit counted for. */
      readonly dealt: number;
      /** What the melee attacker must now face; pass each to {@link resolveTest}. */
      readonly testsDue: readonly DueShrineTest[];
      readonly events: readonly ShrineEvent[];
    })
  | Refusal<'not-active'>;

const FACTORS: Readonly<Record<ShrineDamageType, number>> = {
  lethal: 0.5,
  impact: 1,
  spell: 1,
  prayer: 1,
};
const OPPOSING_FACTOR = 2;

const readExactType = oneOf(['lethal', 'impact', 'spell', 'prayer']);

export function readDamageType(value: unknown): ShrineDamageType {
  return readExactType(stunAsImpact(value));
}

const readHit = record({
  type: readDamageType,
  amount: readCount,
  opposing: optional(flag, false),
  within: optional(readShrines),
  meleeAttacker: optional(readCreature),
});

/**
 * Hits an active shrine. Damage adds up, and deactivates it on reaching its level's threshold (S7).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * unwrap(applyDamage(shrine, { type: 'lethal', amount: 15 })).dealt; // => 7
 * applyDamage(shrine, { type: 'prayer', amount: 50, opposing: true }).kind; // => 'deactivated'
 * ```
 * @group Shrines
 */
export function applyDamage(shrine: Shrine, hit: ShrineHit): ApplyDamageResult {
  requireShrine(shrine);
  const { type, amount, opposing, within, meleeAttacker } = read(readHit, hit, 'hit');
  const factor = factorOf(type, opposing, 'hit');
  if (shrine.status !== 'active') return refuseNotActive(shrine);

  const multipliers = multipliersOn(shrine, type, within);
  const exact = multiplied(amount * factor, multipliers);
  const dealt = roundDamage(exact, shrine.houseRules.halfDamage);
  const damage = shrine.damage + dealt;
  const threshold = deactivationThreshold(shrine.level);
  const ruling = multipliers.length > 0 ? 'S18' : dealt !== exact && 'S8';
  const events: ShrineEvent[] = [
    {
      kind: 'shrine-damaged',
      shrine: shrine.id,
      type,
      opposing,
      amount,
      factor,
      multipliers,
      dealt,
      damage,
      threshold,
      ...(ruling && { ruling }),
    },
  ];

  // S23: the shrine answers even the blow that deactivates it.
  const testsDue = meleeAttacker
    ? mechanicsAtWork([shrine], 'retaliation').map((answer) => dueTest(answer, meleeAttacker))
    : [];
  for (const { effect, effectName, creature, test } of testsDue) {
    events.push({ kind: 'test-due', shrine: shrine.id, effect, effectName, creature, test });
  }

  if (withstands(shrine, damage))
    return { kind: 'damaged', shrine: { ...shrine, damage }, dealt, testsDue, events };
  events.push({ kind: 'shrine-deactivated', shrine: shrine.id, cause: 'damage' });
  return { kind: 'deactivated', shrine: deactivated(shrine), dealt, testsDue, events };
}

export function factorOf(type: ShrineDamageType, opposing: boolean, path: string): number {
  if (!opposing) return FACTORS[type];
  if (type === 'spell' || type === 'prayer') return OPPOSING_FACTOR;
  return fail(
    'conflict',
    `${path}.opposing`,
    `only a spell or prayer has a school, and this is ${type}`,
  );
}

/** S18: what multiplies all damage in an area does so for the shrines in it, its own included. */
export function multipliersOn(
  shrine: Shrine,
  type: ShrineDamageType,
  within: readonly Shrine[] = [],
): ShrineMultiplier[] {
  if (!shrine.houseRules.feastHarmsShrines) return [];
  return multipliersOf(
    onStat(mechanicsReaching(shrinesOver(shrine, within), 'modifier', null), 'damage-to-shrines', [
      type,
    ]),
  );
}

export function withstands({ level }: Pick<Shrine, 'level'>, damage: number): boolean {
  return damage < deactivationThreshold(level);
}
