import { flag, oneOf, whole } from '../../core/read';
import type { Shape } from '../../core/reader';
import { overDefaults } from '../../core/shapes';

/**
 * The shrine rulings that a table can switch. They are stored in the shrine.
 *
 * @group Shrines
 */
export interface ShrineHouseRules {
  /** How a fraction of damage is rounded (S8). Default `'down'`. */
  readonly halfDamage: 'down' | 'up' | 'exact';
  /** Whether Feast of blood doubles hits on this shrine (S18). Default `true`. */
  readonly feastHarmsShrines: boolean;
  /** Seconds in a turn (S11). Default 6. */
  readonly turnSeconds: number;
  /** Days in a month (S11). Default 30. */
  readonly monthDays: number;
  /** Days in a year (S11). Default 365. */
  readonly yearDays: number;
}

export const SHRINE_RULE_FIELDS: Shape<ShrineHouseRules> = {
  halfDamage: oneOf(['down', 'up', 'exact']),
  feastHarmsShrines: flag,
  turnSeconds: whole(1, 3600),
  monthDays: whole(1, 10_000),
  yearDays: whole(1, 10_000),
};

export const readShrineHouseRules = overDefaults(SHRINE_RULE_FIELDS, {
  halfDamage: 'down',
  feastHarmsShrines: true,
  turnSeconds: 6,
  monthDays: 30,
  yearDays: 365,
});

/** S8: a hit is rounded once, after all its multipliers. */
export function roundDamage(damage: number, halfDamage: ShrineHouseRules['halfDamage']): number {
  if (halfDamage === 'exact') return damage;
  return halfDamage === 'up' ? Math.ceil(damage) : Math.floor(damage);
}
