import { list, optional, record } from '../../core/read';
import { type Fields, read } from '../../core/reader';
import { readAmount, readName } from '../../core/values';
import { readHarmType, type ShrineHarmType } from '../../vocabulary/consequence';
import { defenceAgainst, harm } from '../engine/defences';
import { readShrines } from '../engine/read-shrines';
import { modifiersOn } from '../engine/standing';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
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
  /** Free words, such as `fire`, which a modifier's `of` matches as it does the type. */
  readonly tags?: readonly string[] | undefined;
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

const readHarm = record({
  creature: readCreature,
  type: readHarmType,
  amount: readAmount,
  tags: optional(list(readName, 20)),
} satisfies Fields<ShrineHarm>);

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
  const { creature, type, amount, tags } = read(readHarm, input, 'input');
  const event = harm(defenceAgainst(modifiersOn(over, creature), type, tags), {
    creature: creature.id,
    type,
    tags,
    amount,
    from: null,
  });
  return { kind: 'harmed', taken: event.taken, events: [event] };
}
