import { read } from '../../core/reader';
import { amended } from '../../core/state';
import { sourceNamed } from '../engine/overlap';
import { readShrines } from '../engine/read-shrines';
import { endTimers } from '../engine/timers';
import { readWho, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import type { Shrine } from '../state/shrine';

/**
 * The result of {@link layToRest}.
 *
 * @group Shrines in play
 */
export interface LayToRestResult {
  readonly kind: 'laid-to-rest';
  /** The shrines as they now are, in the order given. */
  readonly shrines: readonly Shrine[];
  /** None if the creature neither stirred nor bore a timer. */
  readonly events: readonly ShrineEvent[];
}

/**
 * A corpse will not rise after all, as when its character is resurrected first. The timers that fell
 * on the creature end too. Pass every shrine that you keep, near or far.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'barrow', effects: ['unlife'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * const { shrines } = unwrap(dieNearShrines([shrine], { creature: 'cy' }, seededDice(1)));
 * layToRest(shrines, { creature: 'cy' }).shrines[0]?.corpses; // => []
 * ```
 * @group Shrines in play
 */
export function layToRest(
  shrines: readonly Shrine[],
  input: { readonly creature: ShrineCreature },
): LayToRestResult {
  const all = read(readShrines, shrines, 'shrines');
  const { creature } = read(readWho, input, 'input');
  const changed = new Map<Shrine, Shrine>();
  const events = all.flatMap((shrine) => {
    const { change, events: told } = release(shrine, creature.id);
    if (told.length > 0) changed.set(shrine, amended(shrine, change));
    return told;
  });
  return {
    kind: 'laid-to-rest',
    shrines: shrines.map((shrine) => changed.get(shrine) ?? shrine),
    events,
  };
}

/** One shrine lets go of a creature: of its corpse, and of its timers. */
export function release(
  shrine: Shrine,
  creature: string,
): {
  readonly change: Pick<Shrine, 'timers' | 'corpses'>;
  readonly events: readonly ShrineEvent[];
} {
  const { timers, events } = endTimers(shrine, creature);
  const laid = shrine.corpses
    .filter((corpse) => corpse.creature === creature)
    .map(({ effect }): ShrineEvent => ({
      kind: 'corpse-laid-to-rest',
      ...sourceNamed(shrine, effect),
      creature,
    }));
  return {
    change: { timers, corpses: shrine.corpses.filter((corpse) => corpse.creature !== creature) },
    events: [...laid, ...events],
  };
}
