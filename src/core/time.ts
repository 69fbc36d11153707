import { counted, listed } from '../english/words';
import { fail } from './errors';
import { optional, read, record, whole } from './read';

/**
 * A length of game time, as whole numbers of any units added together.
 *
 * @group Time
 */
export interface TimeSpan {
  readonly years?: number;
  readonly months?: number;
  readonly weeks?: number;
  readonly days?: number;
  readonly hours?: number;
  readonly minutes?: number;
  readonly turns?: number;
  readonly seconds?: number;
}

/** The units that differ from one table to the next. */
export interface Calendar {
  readonly turnSeconds: number;
  readonly monthDays: number;
  readonly yearDays: number;
}

export const DAY = 86_400;

/** Some 300,000 years, and far inside the whole numbers that a double holds exactly. */
export const LONGEST_SPAN = 1e13;

const readAmount = optional(whole(0, LONGEST_SPAN), 0);

export const readSpan = record<Required<TimeSpan>>({
  years: readAmount,
  months: readAmount,
  weeks: readAmount,
  days: readAmount,
  hours: readAmount,
  minutes: readAmount,
  turns: readAmount,
  seconds: readAmount,
});

function clockSeconds({ days = 0, hours = 0, minutes = 0, seconds = 0 }: TimeSpan): number {
  return days * DAY + hours * 3600 + minutes * 60 + seconds;
}

export function secondsIn(span: TimeSpan, calendar: Calendar, path: string): number {
  const { years = 0, months = 0, weeks = 0, turns = 0 } = span;
  const days = years * calendar.yearDays + months * calendar.monthDays + weeks * 7;
  const seconds = days * DAY + turns * calendar.turnSeconds + clockSeconds(span);
  if (seconds > LONGEST_SPAN) {
    fail('limit', path, `${seconds} seconds is over the limit of ${LONGEST_SPAN}`);
  }
  return seconds;
}

/**
 * A span in words. Seconds carry over into minutes, hours and days; the other units stay as given.
 *
 * @example
 * ```ts
 * formatTimeSpan({ seconds: 93_600 }); // => '1 day and 2 hours'
 * ```
 * @group Time
 */
export function formatTimeSpan(span: TimeSpan): string {
  const given = read(readSpan, span, 'span');
  const clock = clockSeconds(given);
  const parts: readonly (readonly [number, string])[] = [
    [given.years, 'year'],
    [given.months, 'month'],
    [given.weeks, 'week'],
    [Math.floor(clock / DAY), 'day'],
    [Math.floor(clock / 3600) % 24, 'hour'],
    [Math.floor(clock / 60) % 60, 'minute'],
    [given.turns, 'turn'],
    [clock % 60, 'second'],
  ];
  const named = parts.filter(([amount]) => amount > 0).map((part) => counted(...part));
  return listed(named) || 'no time';
}
