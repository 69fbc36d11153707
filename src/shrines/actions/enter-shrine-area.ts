import { flag, optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { readSpan, type TimeSpan } from '../../core/time';
import type { Dice } from '../../dice/dice';
import { rollerOf } from '../../dice/roller';
import { barring } from '../engine/barriers';
import { mechanicsAtWork } from '../engine/overlap';
import { readShrines } from '../engine/read-shrines';
import { morningIn, requireRoomForTimers, startTimers, timersOnEntry } from '../engine/timers';
import { readCreature, type ShrineCreature } from '../state/creature';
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
  readonly intoBuilding?: boolean | undefined;
  /** How long until the next morning, for nightmares (S21). Default a day. */
  readonly nextMorning?: TimeSpan | undefined;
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
} satisfies Fields<ShrineEntry>);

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
  const roller = rollerOf(dice);
  const entries = entered.map((shrine) => ({
    shrine,
    morning: morningIn(nextMorning, shrine),
    starts: timersOnEntry(shrine, creature),
  }));
  const barred = barring(mechanicsAtWork(entered, 'barrier'), creature, intoBuilding);
  if (barred.length > 0) return { kind: 'barred', shrines: [...shrines], events: barred };
  for (const { shrine, starts } of entries) requireRoomForTimers(shrine, starts);

  const changed = new Map<Shrine, Shrine>();
  const events = entries.flatMap(({ shrine, morning, starts }) => {
    if (starts.length === 0) return [];
    const started = startTimers(shrine, starts, morning, roller);
    changed.set(shrine, { ...shrine, timers: started.timers });
    return started.events;
  });
  return {
    kind: 'entered',
    shrines: shrines.map((shrine) => changed.get(shrine) ?? shrine),
    events,
  };
}
