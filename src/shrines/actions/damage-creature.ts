import { read, record } from '../../core/read';
import { readCount } from '../../core/values';
import type { ShrineHarmType } from '../effects/mechanics';
import { readHarmType } from '../effects/read-mechanic';
import { mechanicsReaching, readShrines, sourceOf } from '../engine/overlap';
import {
  multiplied,
  multipliersOf,
  onStat,
  sumOf,
  valueOf,
  type Modifiers,
} from '../engine/standing';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { roundDamage } from '../state/house-rules';
import type { Shrine } from '../state/shrine';

/**
 * Damage to a creature, before any shrine has had its say.
 *
 * @group Shrines in play
 */
export interface ShrineHarm {
  readonly creature: ShrineCreature;
  /** `'stun'` is `'impact'` (S17). */
  readonly type: ShrineHarmType | 'stun';
  readonly amount: number;
}

/**
 * The result of {@link damageCreature}.
 *
 * @group Shrines in play
 */
export interface DamageCreatureResult {
  readonly kind: 'harmed';
  /** What to take off the character sheet. */
  readonly taken: number;
  readonly events: readonly ShrineEvent[];
}

const readHarm = record({ creature: readCreature, type: readHarmType, amount: readCount });

/**
 * What some damage comes to for a creature standing in these shrines: immunity first, then
 * multipliers, then the shrines' impact reduction (S17). Its own armour is the host's business.
 *
 * @example
 * ```ts
 * const effects = ['bluntness-of-weapons'];
 * const built = unwrap(createShrine({ id: 'cairn', effects, creator: { id: 'ada', training: 3 } }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * damageCreature([shrine], { creature: 'ada', type: 'lethal', amount: 7 }).taken; // => 3
 * ```
 * @group Shrines in play
 */
export function damageCreature(
  shrines: readonly Shrine[],
  input: ShrineHarm,
): DamageCreatureResult {
  const over = read(readShrines, shrines, 'shrines');
  const { creature, type, amount } = read(readHarm, input, 'input');
  const event = harm(mechanicsReaching(over, 'modifier', creature), {
    creature: creature.id,
    type,
    amount,
    from: null,
  });
  return { kind: 'harmed', taken: event.taken, events: [event] };
}

type Damaged = Extract<ShrineEvent, { kind: 'creature-damaged' }>;

export function harm(
  modifiers: Modifiers,
  blow: Pick<Damaged, 'creature' | 'type' | 'amount' | 'from'>,
): Damaged {
  const { type, amount, from } = blow;
  const immunity = onStat(modifiers, 'damage-immunity', [type]).map(sourceOf);
  const remaining = immunity.length > 0 ? [] : modifiers;

  const scaling = onStat(remaining, 'damage-taken', [type]);
  const multipliers = multipliersOf(scaling);
  const exact = immunity.length > 0 ? 0 : multiplied(amount, multipliers);
  // Shrines may round differently; the one that made the fraction decides.
  const divider = scaling.find((modifier) => !Number.isInteger(valueOf(modifier)));
  const rounded = divider ? roundDamage(exact, divider.shrine.houseRules.halfDamage) : exact;
  const reduction = sumOf(type === 'impact' ? onStat(remaining, 'impact-reduction') : []);

  const ruling =
    (rounded !== exact && 'S8') ||
    (reduction.value > 0 && 'S17') ||
    (multipliers.length < scaling.length && 'S19') ||
    (from !== null && multipliers.some(({ factor }) => factor > 1) && 'S18');
  return {
    kind: 'creature-damaged',
    ...blow,
    immunity,
    multipliers,
    reduction: reduction.value,
    reducedBy: reduction.sources,
    taken: Math.max(0, rounded - reduction.value),
    ...(ruling && { ruling }),
  };
}
