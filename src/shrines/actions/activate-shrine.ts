import { fail } from '../../core/errors';
import { list, optional, read, record } from '../../core/read';
import type { Refusal } from '../../core/refusal';
import { readSpan, secondsIn, type TimeSpan } from '../../core/time';
import { requireDistinct } from '../../core/values';
import { formatShrineTime } from '../../describe/format';
import { requireDice, type Dice } from '../../dice/dice';
import { activationTime, shrineDuration, type ShrineTime } from '../building/tables';
import { mechanicsAtWork } from '../engine/overlap';
import { spawn } from '../engine/spawn';
import { morningIn, startTimers } from '../engine/timers';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { refuseDestroyed, requireShrine, type ActiveShrine, type Shrine } from '../state/shrine';
import { barring, timersOnEntry } from './enter-shrine-area';

/**
 * The circumstances of an activation.
 *
 * @group Shrines
 */
export interface ShrineActivation {
  /** Those inside the area, who count as entering it (S21). */
  readonly present?: readonly ShrineCreature[];
  /** The GM's figure for a duration of years or centuries (S11). Without it, it never runs out. */
  readonly lasts?: TimeSpan;
  /** How long until the next morning, for nightmares (S21). Default a day. */
  readonly nextMorning?: TimeSpan;
}

/**
 * The result of {@link activateShrine}.
 *
 * @group Shrines
 */
export type ActivateShrineResult =
  | {
      readonly kind: 'activated';
      readonly shrine: ActiveShrine;
      /** How long the ritual took. The duration starts at its end. */
      readonly time: ShrineTime;
      readonly events: readonly ShrineEvent[];
    }
  | Refusal<'already-destroyed'>;

const readActivation = record({
  present: optional(list(readCreature, 2000), []),
  lasts: optional(readSpan),
  nextMorning: optional(readSpan),
});

/**
 * Activates a shrine afresh, even one that is active: full duration, no damage, and its one-time
 * effects fire again (S9).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['nightmares'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, { present: ['orc'] }, scriptedDice([2])));
 * shrine.timers[0]?.secondsLeft; // => 2 * 86_400
 * ```
 * @group Shrines
 */
export function activateShrine(
  shrine: Shrine,
  input: ShrineActivation,
  dice: Dice,
): ActivateShrineResult {
  requireShrine(shrine);
  const { present, lasts, nextMorning } = read(readActivation, input, 'input');
  requireDistinct(
    present.map(({ id }) => id),
    'input.present',
  );
  requireDice(dice);
  const seconds = durationInSeconds(shrine, lasts);
  const morning = morningIn(nextMorning, shrine);
  if (shrine.status === 'destroyed') return refuseDestroyed();

  const active: ActiveShrine = { ...shrine, status: 'active', damage: 0, secondsLeft: seconds };
  const starts = [
    ...mechanicsAtWork([active], 'timed')
      .filter(({ mechanic }) => mechanic.when === 'activation')
      .map((timed) => ({ timed, creature: null })),
    ...present.flatMap((creature) => timersOnEntry(active, creature)),
  ];
  const started = startTimers(active, starts, morning, dice);
  const summoned = spawn(active, 'activation', undefined, dice);
  const time = activationTime(shrine.level);
  return {
    kind: 'activated',
    shrine: { ...active, timers: started.timers, spawned: summoned.spawned },
    time,
    events: [
      { kind: 'shrine-activated', shrine: shrine.id, time, seconds },
      ...started.events,
      ...summoned.events,
      ...present.flatMap((creature) => barring([active], creature, false)),
    ],
  };
}

/** S11: the table's figure where it has one, and otherwise the GM's. */
export function durationInSeconds(
  shrine: Pick<Shrine, 'durationBoost' | 'houseRules'>,
  lasts?: TimeSpan,
): number | null {
  const duration = shrineDuration(shrine.durationBoost);
  if (duration.kind === 'exact') {
    if (lasts) {
      const message = `is only for years or centuries, and this shrine lasts ${formatShrineTime(duration)}`;
      fail('conflict', 'input.lasts', message);
    }
    return secondsIn({ [`${duration.unit}s`]: duration.amount }, shrine.houseRules, 'shrine');
  }
  if (!lasts) return null;
  return (
    secondsIn(lasts, shrine.houseRules, 'input.lasts') ||
    fail('invalid', 'input.lasts', 'expected some time, got none')
  );
}
