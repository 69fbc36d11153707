import { fail } from '../../core/errors';
import { read } from '../../core/read';
import { DAY, readSpan, secondsIn, type TimeSpan } from '../../core/time';
import { sourceOf } from '../engine/overlap';
import { mechanicBehind } from '../engine/timers';
import type { ShrineEvent, ShrineSource } from '../state/events';
import { deactivated, requireShrine, type Shrine, type ShrineTimer } from '../state/shrine';

/**
 * The result of {@link advanceShrine}.
 *
 * @group Shrines
 */
export interface AdvanceShrineResult {
  readonly kind: 'advanced';
  readonly shrine: Shrine;
  /** In order of time, each with `after`: the seconds into the span at which it fell. */
  readonly events: readonly ShrineEvent[];
}

type TimedEvent = Extract<ShrineEvent, { after: number }>;

/**
 * Lets time pass for a shrine in any status. This is its only clock: the activation runs out, timed
 * effects end, nightmares exhaust and corpses rise. The work follows the events, not the span.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * advanceShrine(shrine, { days: 1, hours: 2 }).events;
 * // => [{ kind: 'shrine-expired', shrine: 'cairn', after: 86_400 }]
 * ```
 * @group Shrines
 */
export function advanceShrine(shrine: Shrine, span: TimeSpan): AdvanceShrineResult {
  requireShrine(shrine);
  const seconds = secondsIn(read(readSpan, span, 'span'), shrine.houseRules, 'span');
  const outlasts = ({ secondsLeft }: { secondsLeft: number }): boolean => secondsLeft > seconds;

  const rising = shrine.corpses
    .filter((corpse) => !outlasts(corpse))
    .sort((a, b) => a.secondsLeft - b.secondsLeft);
  const risen = new Set(rising.map(({ creature }) => creature));
  const events: TimedEvent[] = [
    ...shrine.timers.flatMap((timer) => timerEvents(shrine, timer, seconds)),
    ...rising.map(({ effect, creature, risesAs, secondsLeft: after }): TimedEvent => {
      return { kind: 'corpse-rose', ...sourceNamed(shrine, effect), creature, risesAs, after };
    }),
  ];

  let next: Shrine = {
    ...shrine,
    timers: shrine.timers.filter(outlasts).map((timer) => timerAfter(timer, seconds)),
    corpses: shrine.corpses
      .filter(outlasts)
      .map((corpse) => ({ ...corpse, secondsLeft: corpse.secondsLeft - seconds })),
    // S5: whatever it was in life, what the shrine raises is an observer.
    roles: shrine.roles.filter(({ creature }) => !risen.has(creature)),
    risen: [...shrine.risen, ...risen],
  };
  if (next.status === 'active' && next.secondsLeft !== null) {
    const { secondsLeft } = next;
    if (secondsLeft > seconds) next = { ...next, secondsLeft: secondsLeft - seconds };
    else {
      events.push({ kind: 'shrine-expired', shrine: shrine.id, after: secondsLeft });
      next = deactivated(next);
    }
  }
  return { kind: 'advanced', shrine: next, events: events.sort((a, b) => a.after - b.after) };
}

/** S21: mornings fall a day apart, and one that falls as the timer ends still counts. */
function timerEvents(shrine: Shrine, timer: ShrineTimer, seconds: number): TimedEvent[] {
  const { fact, creature, secondsLeft, secondsToMorning } = timer;
  const source = sourceNamed(shrine, timer.effect);
  const amount = mechanicBehind(shrine, timer)?.mechanic.exhaustion;
  const events: TimedEvent[] = [];
  if (creature !== null && secondsToMorning !== null && amount !== undefined) {
    for (let after = secondsToMorning; after <= Math.min(seconds, secondsLeft); after += DAY) {
      events.push({ kind: 'exhaustion-gained', ...source, creature, fact, amount, after });
    }
  }
  if (secondsLeft <= seconds)
    events.push({ kind: 'timer-ended', ...source, fact, creature, after: secondsLeft });
  return events;
}

function timerAfter(timer: ShrineTimer, seconds: number): ShrineTimer {
  const { secondsLeft, secondsToMorning } = timer;
  return {
    ...timer,
    secondsLeft: secondsLeft - seconds,
    secondsToMorning:
      secondsToMorning === null ? null : DAY - ((seconds + DAY - secondsToMorning) % DAY),
  };
}

function sourceNamed(shrine: Shrine, id: string): ShrineSource {
  const effect = shrine.effects.find((own) => own.id === id);
  return sourceOf({
    shrine,
    effect:
      effect ??
      fail('unknown-id', 'shrine', `has no effect "${id}"; open stored shrines with loadShrine`),
  });
}
