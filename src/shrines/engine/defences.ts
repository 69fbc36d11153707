/** What standing modifiers do to the harm and the conditions that come a creature's way. */
import type { ShrineEventOf } from '../state/events';
import { roundDamage, type ShrineHouseRules } from '../state/house-rules';
import { multiplied, multipliersOf, onStat, sumOf, anyOf, type Modifiers } from './standing';
import type { ShrineHarmType, Consequence } from '../../vocabulary/consequence';

type Damaged = ShrineEventOf<'creature-damaged'>;

export interface Defence extends Pick<
  Damaged,
  'immunity' | 'multipliers' | 'reduction' | 'reducedBy'
> {
  /** How a fraction is rounded. Shrines may differ, and the one that made the fraction decides. */
  readonly rounding: ShrineHouseRules['halfDamage'];
  /** Some multiplier was given more than once, and counts once (S19). */
  readonly merged: boolean;
}

/** S20: whether a creature is immune to a consequence. */
export function isSpared(modifiers: Modifiers, consequence: Consequence): boolean {
  return (
    consequence.kind === 'condition' &&
    onStat(modifiers, 'condition-immunity', [consequence.condition]).length > 0
  );
}

/** S17: immunity comes first, then multipliers, and then impact reduction.  */
export function defenceAgainst(
  modifiers: Modifiers,
  type: ShrineHarmType,
  tags: readonly string[] = [],
): Defence {
  const words = [type, ...tags];
  const immunity = anyOf(onStat(modifiers, 'damage-immunity', words)).sources;
  const remaining = immunity.length > 0 ? [] : modifiers;
  const scaling = onStat(remaining, 'damage-taken', words);
  const multipliers = multipliersOf(scaling);
  const { value, sources } = sumOf(type === 'impact' ? onStat(remaining, 'impact-reduction') : []);
  return {
    immunity,
    multipliers,
    reduction: value,
    reducedBy: sources,
    rounding: scaling.find((modifier) => !Number.isInteger(modifier.value))?.rounding ?? 'exact',
    merged: multipliers.length < scaling.length,
  };
}

export function harm(
  defence: Defence,
  {
    creature,
    type,
    tags = [],
    amount,
    from,
  }: Pick<Damaged, 'creature' | 'type' | 'amount' | 'from'> & {
    readonly tags?: readonly string[] | undefined;
  },
): Damaged {
  const { immunity, multipliers, reduction, reducedBy, rounding, merged } = defence;
  const exact = immunity.length > 0 ? 0 : multiplied(amount, multipliers);
  const rounded = roundDamage(exact, rounding);
  const taken = Math.max(0, rounded - reduction);
  const ruling =
    (rounded !== exact && 'S8') ||
    (reduction > 0 && 'S17') ||
    (merged && 'S19') ||
    (from !== null && !from.origin && multipliers.some(({ factor }) => factor > 1) && 'S18');
  const event: Damaged = {
    kind: 'creature-damaged',
    creature,
    type,
    ...(tags.length > 0 && { tags: [...tags] }),
    amount,
    from,
    immunity,
    multipliers,
    reduction,
    reducedBy,
    taken,
  };
  return ruling ? { ...event, ruling } : event;
}
