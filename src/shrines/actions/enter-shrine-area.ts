import { flag, optional, read, record } from '../../core/read';
import { readSpan, type TimeSpan } from '../../core/time';
import { requireDice, type Dice } from '../../dice/dice';
import {
  fillChoice,
  mechanicsAtWork,
  mechanicsReaching,
  readShrines,
  sourceOf,
} from '../engine/overlap';
import { morningIn, startTimers, type TimerStart } from '../engine/timers';
import { isOfKind, readCreature, type Creature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import type { Shrine } from '../state/shrine';

/**
 * Who comes in, and how.
 *
 * @group Shrines in play
 */
export interface ShrineEntry {
  readonly creature: ShrineCreature;
  /** The creature is making for the shrine's building, not only its area (S24). */
  readonly intoBuilding?: boolean;
  /** How long until the next morning, for nightmares (S21). Default a day. */
  readonly nextMorning?: TimeSpan;
}

/**
 * The result of {@link enterShrineArea}. A barred creature stays outside, and nothing changes.
 *
 * @group Shrines in play
 */
export interface EnterShrineAreaResult {
  readonly kind: 'entered' | 'barred';
  /** The shrines as they now are, in the order given. */
  readonly shrines: readonly Shrine[];
  readonly events: readonly ShrineEvent[];
}

const readEntry = record({
  creature: readCreature,
  intoBuilding: optional(flag, false),
  nextMorning: optional(readSpan),
});

/**
 * A creature steps into the areas of these shrines. A barrier may turn it back; otherwise effects
 * such as Nightmares and Bad luck begin.
 *
 * @example
 * ```ts
 * const effects = [{ id: 'uninvitation', choice: 'undead' }];
 * const built = unwrap(createShrine({ id: 'gate', effects, creator: { id: 'ada', training: 3 } }));
 * const dice = seededDice(1);
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, dice));
 * enterShrineArea([shrine], { creature: { id: 'wight', kinds: ['undead'] } }, dice).kind; // => 'barred'
 * ```
 * @group Shrines in play
 */
export function enterShrineArea(
  shrines: readonly Shrine[],
  input: ShrineEntry,
  dice: Dice,
): EnterShrineAreaResult {
  const entered = read(readShrines, shrines, 'shrines');
  const { creature, intoBuilding, nextMorning } = read(readEntry, input, 'input');
  requireDice(dice);
  const mornings = entered.map((shrine) => ({
    shrine,
    morning: morningIn(nextMorning, shrine),
  }));

  const barred = barring(entered, creature, intoBuilding);
  if (barred.length > 0) return { kind: 'barred', shrines: [...shrines], events: barred };

  const changed = new Map<Shrine, Shrine>();
  const events = mornings.flatMap(({ shrine, morning }) => {
    const started = startTimers(shrine, timersOnEntry(shrine, creature), morning, dice);
    if (started.events.length > 0) changed.set(shrine, { ...shrine, timers: started.timers });
    return started.events;
  });
  return {
    kind: 'entered',
    shrines: shrines.map((shrine) => changed.get(shrine) ?? shrine),
    events,
  };
}

/** S24: a barrier guards the building, or the whole area where there is none. */
export function barring(
  shrines: readonly Shrine[],
  creature: Creature,
  intoBuilding: boolean,
): ShrineEvent[] {
  return mechanicsAtWork(shrines, 'barrier').flatMap((barrier): ShrineEvent[] => {
    const against = fillChoice(barrier.mechanic.against, barrier.effect);
    if (!isOfKind(creature, against) || (barrier.shrine.building && !intoBuilding)) return [];
    return [{ kind: 'creature-barred', ...sourceOf(barrier), creature: creature.id, against }];
  });
}

export function timersOnEntry(shrine: Shrine, creature: Creature): TimerStart[] {
  return mechanicsReaching([shrine], 'timed', creature)
    .filter(({ mechanic }) => mechanic.when === 'entry')
    .map((timed) => ({ timed, creature: creature.id }));
}
