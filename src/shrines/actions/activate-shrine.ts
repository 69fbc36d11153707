import { fail } from '../../core/errors';
import { list, optional, record, refined } from '../../core/read';
import { read, type Fields, type Read } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readSpan, secondsIn, type TimeSpan } from '../../core/time';
import { requireDistinct } from '../../core/values';
import type { Dice } from '../../dice/dice';
import { rollerOf, type Roller } from '../../dice/roller';
import { activationTime, shrineDuration, type ShrineTime } from '../building/tables';
import { countKinds } from '../effects/kinds';
import { barring } from '../engine/barriers';
import { fillChoice, mechanicsAtWork } from '../engine/overlap';
import { spawn } from '../engine/spawn';
import {
  morningIn,
  requireRoomForTimers,
  startTimers,
  timersOnEntry,
  type TimerStart,
} from '../engine/timers';
import { durationIsFixed, noTime, tooManyBarriers } from '../messages/problems';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { requireShrine } from '../state/read-shrine';
import {
  MOST_ENTRIES,
  refuseIfDestroyed,
  requireRoom,
  type ActiveShrine,
  type Shrine,
} from '../state/shrine';

/**
 * The circumstances of an activation.
 *
 * @group Shrines
 */
export interface ShrineActivation {
  /** Those inside the area, who count as entering it (S21). */
  readonly present?: readonly ShrineCreature[] | undefined;
  /** The GM's figure for a duration of years or centuries (S11). Without it, it never runs out. */
  readonly lasts?: TimeSpan | undefined;
  /** How long until the next morning, for nightmares (S21). Default a day. */
  readonly nextMorning?: TimeSpan | undefined;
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

const MOST_PRESENT = 2000;
const MOST_COMPARISONS = 500_000;

const readPresent = refined(list(readCreature, MOST_PRESENT), (present) => {
  requireDistinct(
    present.map(({ id }) => id),
    '',
  );
  return present;
});

const readActivation = record({
  present: optional(readPresent, []),
  lasts: optional(readSpan),
  nextMorning: optional(readSpan),
} satisfies Fields<ShrineActivation>);

export type Activation = Read<typeof readActivation>;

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
  const activation = read(readActivation, input, 'input');
  const roller = rollerOf(dice);
  return refuseActivation(shrine, activation) ?? playActivation(shrine, activation, roller);
}

export function refuseActivation(
  shrine: Shrine,
  activation: Activation,
): Refusal<'already-destroyed'> | null {
  const active = lit(shrine, activation);
  morningIn(activation.nextMorning, shrine);
  const refusal = refuseIfDestroyed(shrine);
  if (refusal) return refusal;
  requireRoomForTimers(shrine, timersOnActivation(active, activation));
  const barred = mechanicsAtWork([active], 'barrier').map(({ mechanic, effect }) =>
    fillChoice(mechanic.against, effect),
  );
  const present = barred.length > 0 ? activation.present.flatMap(({ kinds }) => kinds) : [];
  if (countKinds(present) * countKinds(barred) > MOST_COMPARISONS)
    fail(tooManyBarriers(MOST_COMPARISONS), 'input.present');
  return null;
}

export function playActivation(
  shrine: Shrine,
  activation: Activation,
  roller: Roller,
): Exclude<ActivateShrineResult, Refusal> {
  const active = lit(shrine, activation);
  const morning = morningIn(activation.nextMorning, shrine);
  const started = startTimers(active, timersOnActivation(active, activation), morning, roller);
  const summoned = spawn(active, 'activation', undefined, roller);
  const time = activationTime(shrine.level);
  const barriers = mechanicsAtWork([active], 'barrier');
  return {
    kind: 'activated',
    shrine: { ...active, timers: started.timers, spawned: summoned.spawned },
    time,
    events: [
      { kind: 'shrine-activated', shrine: shrine.id, time, seconds: active.secondsLeft },
      ...started.events,
      ...summoned.events,
      ...activation.present.flatMap((creature) => barring(barriers, creature, false)),
    ],
  };
}

function lit(shrine: Shrine, { lasts }: Activation): ActiveShrine {
  return { ...shrine, status: 'active', damage: 0, secondsLeft: durationInSeconds(shrine, lasts) };
}

/** S21: being inside counts as entering. */
function timersOnActivation(shrine: ActiveShrine, { present }: Activation): TimerStart[] {
  const starts: TimerStart[] = mechanicsAtWork([shrine], 'timed')
    .filter(({ mechanic }) => mechanic.when === 'activation')
    .map((timed) => ({ timed, creature: null }));
  for (const creature of present) {
    // Effects that differ only in their choice may share a timer, but none can share so many.
    if (starts.push(...timersOnEntry(shrine, creature)) > 10 * MOST_ENTRIES)
      requireRoom(starts.length, 'timers');
  }
  return starts;
}

/** S11: the table's figure where it has one, and otherwise the GM's. */
export function durationInSeconds(
  shrine: Pick<Shrine, 'durationBoost' | 'houseRules'>,
  lasts?: TimeSpan,
): number | null {
  const duration = shrineDuration(shrine.durationBoost);
  if (duration.kind === 'exact') {
    if (lasts) fail(durationIsFixed(duration), 'input.lasts');
    return secondsIn({ [`${duration.unit}s`]: duration.amount }, shrine.houseRules, 'shrine');
  }
  if (!lasts) return null;
  return secondsIn(lasts, shrine.houseRules, 'input.lasts') || fail(noTime(), 'input.lasts');
}
