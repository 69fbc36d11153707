/** Effects that last some days: starting them, and asking who is under one. */
import { fail } from '../../core/errors';
import { read } from '../../core/read';
import { DAY, secondsIn, type TimeSpan } from '../../core/time';
import type { Dice } from '../../dice/dice';
import { rollAmount } from '../../dice/roll';
import { readWho, type Creature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent, ShrineSource } from '../state/events';
import { requireRoom, type Shrine, type ShrineTimer } from '../state/shrine';
import { fillChoice, isKind, reaches, readShrines, sourceOf, type AtWork } from './overlap';

export interface TimerStart {
  readonly timed: AtWork<'timed'>;
  readonly creature: string | null;
}

/** S21: one shrine's timer never stacks. The later end stands, and mornings keep their rhythm. */
export function startTimers(
  shrine: Shrine,
  starts: readonly TimerStart[],
  morning: number | null,
  dice: Dice,
): { readonly timers: readonly ShrineTimer[]; readonly events: readonly ShrineEvent[] } {
  if (starts.length === 0) return { timers: shrine.timers, events: [] };
  const timers = new Map(shrine.timers.map((timer) => [timerKey(timer), timer]));
  const events = starts.map(({ timed, creature }): ShrineEvent => {
    const { effect, mechanic } = timed;
    const fact = fillChoice(mechanic.fact, effect);
    const prompt = {
      purpose: 'shrine-days',
      who: creature ?? shrine.id,
      label: `the days of ${fact}`,
    };
    const roll = rollAmount(mechanic.days, dice, prompt);
    const identity = { effect: effect.id, fact, creature };
    const running = timers.get(timerKey(identity));
    const secondsLeft = Math.max(roll.total * DAY, running?.secondsLeft ?? 0);
    const secondsToMorning = mechanic.exhaustion
      ? (morning ?? running?.secondsToMorning ?? DAY)
      : null;
    if (secondsLeft > 0)
      timers.set(timerKey(identity), { ...identity, secondsLeft, secondsToMorning });
    return {
      kind: 'timer-started',
      ...sourceOf(timed),
      fact,
      creature,
      roll,
      seconds: secondsLeft,
      ...(running && { ruling: 'S21' }),
    };
  });
  requireRoom(timers.size, 'timers');
  return { timers: [...timers.values()], events };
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
    fail('invalid', 'input.nextMorning', `expected 1 second to 1 day, got ${seconds} seconds`);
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
  creature: Creature,
  carrier: 'area' | 'creature',
): LingeringShrineEffect[] {
  return shrines.flatMap((shrine) =>
    shrine.timers.flatMap((timer) => {
      const mine = timer.creature === creature.id;
      const timed = mine || timer.creature === null ? mechanicBehind(shrine, timer) : null;
      if (!timed) return [];
      const { reach } = timed.mechanic;
      const onArea = !mine && reach === 'area';
      if (onArea !== (carrier === 'area') || !(mine || reaches(reach, shrine, creature))) return [];
      return [{ ...sourceOf(timed), fact: timer.fact, secondsLeft: timer.secondsLeft }];
    }),
  );
}

/**
 * The nightmares and luck that follow a creature wherever it goes (S13). Pass every shrine that you
 * keep, near or far, standing or destroyed.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 4 };
 * const built = unwrap(createShrine({ id: 'well', effects: ['good-luck'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, scriptedDice([2])));
 * lingeringEffects([shrine], { creature: 'ada' })[0]?.fact; // => 'good luck'
 * ```
 * @group Shrines in play
 */
export function lingeringEffects(
  shrines: readonly Shrine[],
  input: { readonly creature: ShrineCreature },
): readonly LingeringShrineEffect[] {
  return timersOver(
    read(readShrines, shrines, 'shrines'),
    read(readWho, input, 'input').creature,
    'creature',
  );
}
