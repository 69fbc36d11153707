import { fail } from './errors';
import { overLimit } from './messages/input';
import { optional, prepared, record, whole } from './read';
import { droppedMeans } from './stored';

/**
 * A length of game time, as whole numbers of any units added together.
 *
 * @group Time
 */
export interface TimeSpan {
  /** Years, of 365 days unless a house rule says otherwise. */
  readonly years?: number | undefined;
  /** Months, of 30 days unless a house rule says otherwise. */
  readonly months?: number | undefined;
  /** Weeks of 7 days. */
  readonly weeks?: number | undefined;
  /** Days of 24 hours. */
  readonly days?: number | undefined;
  /** Hours of 60 minutes. */
  readonly hours?: number | undefined;
  /** Minutes of 60 seconds. */
  readonly minutes?: number | undefined;
  /** Turns, of 6 seconds unless a house rule says otherwise. */
  readonly turns?: number | undefined;
  /** Whole seconds. */
  readonly seconds?: number | undefined;
}

/**
 * The units that differ from one table to the next. A campaign's `houseRules.shrines` is one.
 *
 * @group Time
 */
export interface Calendar {
  /** Seconds in a turn. */
  readonly turnSeconds: number;
  /** Days in a month. */
  readonly monthDays: number;
  /** Days in a year. */
  readonly yearDays: number;
}

export const DAY = 86_400;

/** Some 300,000 years, and far inside the whole numbers that a double holds exactly. */
export const LONGEST_SPAN = 1e13;

const readUnits = optional(whole(0, LONGEST_SPAN));

const readUnitsOfSpan = record<TimeSpan>({
  years: readUnits,
  months: readUnits,
  weeks: readUnits,
  days: readUnits,
  hours: readUnits,
  minutes: readUnits,
  turns: readUnits,
  seconds: readUnits,
});

export const readSpan = prepared(readUnitsOfSpan, droppedMeans({}));

/** Only a calendar knows how many days make a year. */
export function carried(seconds: number, calendar?: Calendar): TimeSpan {
  if (!calendar) return { seconds };
  const year = calendar.yearDays * DAY;
  return { years: Math.floor(seconds / year), seconds: seconds % year };
}

function clockSeconds({ days = 0, hours = 0, minutes = 0, seconds = 0 }: TimeSpan): number {
  return days * DAY + hours * 3600 + minutes * 60 + seconds;
}

export function secondsIn(span: TimeSpan, calendar: Calendar, path: string): number {
  const { years = 0, months = 0, weeks = 0, turns = 0 } = span;
  const days = years * calendar.yearDays + months * calendar.monthDays + weeks * 7;
  const seconds = days * DAY + turns * calendar.turnSeconds + clockSeconds(span);
  return seconds > LONGEST_SPAN ? fail(overLimit(LONGEST_SPAN, 'seconds', seconds), path) : seconds;
}

/** A span as the amounts that words are made of. Seconds carry over as far as days. */
export function partsOf(span: TimeSpan): (readonly [amount: number, unit: TimeUnit])[] {
  const clock = clockSeconds(span);
  const parts = [
    [span.years ?? 0, 'year'],
    [span.months ?? 0, 'month'],
    [span.weeks ?? 0, 'week'],
    [Math.floor(clock / DAY), 'day'],
    [Math.floor(clock / 3600) % 24, 'hour'],
    [Math.floor(clock / 60) % 60, 'minute'],
    [span.turns ?? 0, 'turn'],
    [clock % 60, 'second'],
  ] as const;
  return parts.filter(([amount]) => amount > 0);
}

export type TimeUnit = 'year' | 'month' | 'week' | 'day' | 'hour' | 'minute' | 'turn' | 'second';

/** Past an hour, the odd seconds that a fight leaves behind are not worth reading aloud. */
export function roughly(seconds: number): number {
  return seconds < 3600 ? seconds : Math.round(seconds / 60) * 60;
}
