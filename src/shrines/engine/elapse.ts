/** Time passing for one shrine. The work follows the events, not the span. */
import { failAtLimit } from '../../core/errors';
import { DAY } from '../../core/time';
import { tooManyMornings } from '../messages/problems';
import type { ShrineEvent } from '../state/events';
import { DEACTIVATED, type Shrine, type ShrineTimer } from '../state/shrine';
import { sourceNamed } from './overlap';
import { mechanicBehind } from './timers';

type TimedEvent = Extract<ShrineEvent, { after: number }>;

const MOST_MORNINGS = 500_000;

export function requireFewMornings(
  shrines: readonly Shrine[],
  seconds: number,
  path: string,
): void {
  let mornings = 0;
  for (const { timers } of shrines)
    for (const timer of timers) mornings += morningsWithin(timer, seconds);
  if (mornings > MOST_MORNINGS) failAtLimit(tooManyMornings(MOST_MORNINGS), path);
}

/** S21: mornings fall a day apart, and one that falls as the timer ends still counts. */
function morningsWithin({ secondsLeft, secondsToMorning }: ShrineTimer, seconds: number): number {
  if (secondsToMorning === null) return 0;
  return Math.floor((Math.min(seconds, secondsLeft) - secondsToMorning) / DAY) + 1;
}

/** The fields that change, and the events in order of time. */
export function elapse(
  shrine: Shrine,
  seconds: number,
): { readonly change: Partial<Shrine>; readonly events: readonly TimedEvent[] } {
  const outlasts = ({ secondsLeft }: { secondsLeft: number }): boolean => secondsLeft > seconds;
  const rising = shrine.corpses
    .filter((corpse) => !outlasts(corpse))
    .sort((a, b) => a.secondsLeft - b.secondsLeft);
  const events: TimedEvent[] = [];
  for (const timer of shrine.timers) tellOfTimer(shrine, timer, seconds, events);
  for (const { effect, creature, risesAs, secondsLeft: after } of rising)
    events.push({ kind: 'corpse-rose', ...sourceNamed(shrine, effect), creature, risesAs, after });

  const risen = new Set(rising.map(({ creature }) => creature));
  const { secondsLeft } = shrine;
  const expires = secondsLeft !== null && secondsLeft <= seconds;
  if (expires) events.push({ kind: 'shrine-expired', shrine: shrine.id, after: secondsLeft });
  const clocks = {
    timers: shrine.timers.filter(outlasts).map((timer) => timerAfter(timer, seconds)),
    corpses: shrine.corpses
      .filter(outlasts)
      .map((corpse) => ({ ...corpse, secondsLeft: corpse.secondsLeft - seconds })),
    // S5: whatever it was in life, what the shrine raises is an observer.
    ...(risen.size > 0 && {
      roles: shrine.roles.filter(({ creature }) => !risen.has(creature)),
      risen: [...shrine.risen, ...risen],
    }),
  };
  const activation = expires
    ? DEACTIVATED
    : secondsLeft !== null && { secondsLeft: secondsLeft - seconds };
  return { change: { ...clocks, ...activation }, events: events.sort((a, b) => a.after - b.after) };
}

function tellOfTimer(own: Shrine, timer: ShrineTimer, seconds: number, events: TimedEvent[]): void {
  const { fact, creature, secondsLeft, secondsToMorning } = timer;
  const mornings = morningsWithin(timer, seconds);
  if (mornings === 0 && secondsLeft > seconds) return;
  const { shrine, effect, effectName } = sourceNamed(own, timer.effect);
  const amount = mechanicBehind(own, timer)?.mechanic.exhaustion ?? 0;
  for (let morning = 0; creature !== null && morning < mornings; morning++) {
    const after = (secondsToMorning ?? 0) + morning * DAY;
    events.push({
      kind: 'exhaustion-gained',
      shrine,
      effect,
      effectName,
      creature,
      fact,
      amount,
      after,
    });
  }
  if (secondsLeft <= seconds)
    events.push({
      kind: 'timer-ended',
      shrine,
      effect,
      effectName,
      fact,
      creature,
      after: secondsLeft,
    });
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
