/** Effects that last some days: starting them, and asking who is under one. */
import { fail } from '../../core/errors';
import { DAY, secondsIn, type TimeSpan } from '../../core/time';
import { rollAmount, type Roller } from '../../dice/roller';
import { notWithinADay } from '../messages/problems';
import type { KindedCreature } from '../state/creature';
import type { ShrineEvent, ShrineSource } from '../state/events';
import { MOST_ENTRIES, requireRoom, type Shrine, type ShrineTimer } from '../state/shrine';
import {
  fillChoice,
  isKind,
  mechanicsReaching,
  reaches,
  sourceNamed,
  sourceOf,
  type AtWork,
} from './overlap';

export interface TimerStart {
  readonly timed: AtWork<'timed'>;
  readonly creature: string | null;
}

/** S21: one shrine's timer never stacks. The later end stands, and mornings keep their rhythm. */
export function startTimers(
  shrine: Shrine,
  starts: readonly TimerStart[],
  morning: number | null,
  roller: Roller,
): { readonly timers: readonly ShrineTimer[]; readonly events: readonly ShrineEvent[] } {
  const timers = [...shrine.timers];
  const places = placesOf(shrine, starts);
  const events = starts.map(({ timed, creature }): ShrineEvent => {
    const { effect, mechanic } = timed;
    const fact = fillChoice(mechanic.fact, effect);
    const facts = { shrine: timed.shrine.id, effect: effect.id, effectName: effect.name, fact };
    const roll = rollAmount(mechanic.days, roller, {
      purpose: 'shrine-days',
      who: creature ?? shrine.id,
      facts,
    });
    const key = timerKey({ effect: effect.id, fact, creature });
    const place = places.get(key) ?? timers.length;
    const running = timers[place];
    const secondsLeft = Math.max(roll.total * DAY, running?.secondsLeft ?? 0);
    const secondsToMorning = mechanic.exhaustion
      ? (morning ?? running?.secondsToMorning ?? DAY)
      : null;
    if (secondsLeft > 0) {
      timers[place] = { effect: effect.id, fact, creature, secondsLeft, secondsToMorning };
      places.set(key, place);
    }
    return {
      kind: 'timer-started',
      ...facts,
      creature,
      roll,
      seconds: secondsLeft,
      ...(running && { ruling: 'S21' }),
    };
  });
  return { timers, events };
}

/** Where the running timers are that these starts could meet. A crowd's timers are passed over quickly. */
function placesOf({ timers }: Shrine, starts: readonly TimerStart[]): Map<string, number> {
  const bearers = new Set(starts.map(({ creature }) => creature));
  const places = new Map<string, number>();
  timers.forEach((timer, place) => {
    if (bearers.has(timer.creature)) places.set(timerKey(timer), place);
  });
  return places;
}

export function requireRoomForTimers(shrine: Shrine, starts: readonly TimerStart[]): void {
  if (starts.length === 0 || shrine.timers.length + starts.length <= MOST_ENTRIES) return;
  const places = placesOf(shrine, starts);
  const keys = starts.map(({ timed: { effect, mechanic }, creature }) =>
    timerKey({ effect: effect.id, fact: fillChoice(mechanic.fact, effect), creature }),
  );
  requireRoom(
    shrine.timers.length + new Set(keys.filter((key) => !places.has(key))).size,
    'timers',
  );
}

export function timersOnEntry(shrine: Shrine, creature: KindedCreature): TimerStart[] {
  return mechanicsReaching([shrine], 'timed', creature)
    .filter(({ mechanic }) => mechanic.when === 'entry')
    .map((timed) => ({ timed, creature: creature.id }));
}

/** Ends every timer that fell on one creature. */
export function endTimers(
  shrine: Shrine,
  creature: string,
): { readonly timers: readonly ShrineTimer[]; readonly events: readonly ShrineEvent[] } {
  return {
    timers: shrine.timers.filter((timer) => timer.creature !== creature),
    events: shrine.timers
      .filter((timer) => timer.creature === creature)
      .map(({ effect, fact }) => ({
        kind: 'timer-ended',
        ...sourceNamed(shrine, effect),
        fact,
        creature,
        after: 0,
      })),
  };
}

export function timerKey({
  effect,
  fact,
  creature,
}: Pick<ShrineTimer, 'effect' | 'fact' | 'creature'>): string {
  return JSON.stringify([effect, fact, creature]);
}

export function morningIn(span: TimeSpan | undefined, shrine: Shrine): number | null {
  if (!span) return null;
  const seconds = secondsIn(span, shrine.houseRules, 'input.nextMorning');
  if (seconds < 1 || seconds > DAY) {
    fail(notWithinADay(seconds), 'input.nextMorning');
  }
  return seconds;
}

/** The mechanic that a timer came from. */
export function mechanicBehind(shrine: Shrine, timer: ShrineTimer): AtWork<'timed'> | null {
  const when = timer.creature === null ? 'activation' : 'entry';
  for (const effect of shrine.effects) {
    if (effect.id !== timer.effect) continue;
    for (const mechanic of effect.mechanics) {
      if (
        isKind(mechanic, 'timed') &&
        mechanic.when === when &&
        fillChoice(mechanic.fact, effect) === timer.fact
      ) {
        return { shrine, effect, mechanic };
      }
    }
  }
  return null;
}

/**
 * A timed effect that is running its course.
 *
 * @group Shrines in play
 */
export interface LingeringShrineEffect extends ShrineSource {
  /** For the built-in effects: `'nightmares'`, `'good luck'`, `'bad luck'`, `'altered wind'` or `'altered rain'`. */
  readonly fact: string;
  readonly secondsLeft: number;
}

/** The timers that cover a creature: those on the place where it stands, or those that follow it. */
export function timersOver(
  shrines: readonly Shrine[],
  creature: KindedCreature,
  carrier: 'area' | 'creature',
): LingeringShrineEffect[] {
  return shrines.flatMap((shrine) =>
    shrine.timers.flatMap((timer) => {
      const mine = timer.creature === creature.id;
      const timed = mine || timer.creature === null ? mechanicBehind(shrine, timer) : null;
      if (!timed) return [];
      const { reach } = timed.mechanic;
      const onArea = !mine && reach === 'area';
      if (onArea !== (carrier === 'area') || !(mine || reaches(timed, creature))) return [];
      return [{ ...sourceOf(timed), fact: timer.fact, secondsLeft: timer.secondsLeft }];
    }),
  );
}
