/** Readers of the plain values that every game shares, and with them the limits on those values. */
import { fail } from './errors';
import { notA, notAnAmount, repeated } from './messages/input';
import { between, list, nullable, omissible, optional, prepared, text, whole } from './read';
import { isList, type Reader } from './reader';

export const readId = text(256);
export const readName = text(200);
export const readProse = text(2000);
export const readCount = whole(0, 1_000_000);
export const readBonus = whole(-1_000_000, 1_000_000);
export const readAdvantage = whole(-20, 20);

/** Points of damage or healing, which a roll with a penalty may have taken below 0. */
export const readAmount = whole(0, 1_000_000, notAnAmount);

const MOST_TALLY = 1e15;

/** A stored figure that play adds to, and so may outgrow what an input may be. */
export const readTally = whole(0, MOST_TALLY);

/** A tally stops at the most that can be stored. */
export function tallyOf(count: number): number {
  return Math.min(count, MOST_TALLY);
}

export const readMeasure = between(0, 1.7976931348623157e308);

/** A stored null, which some stores drop. */
// @__NO_SIDE_EFFECTS__
export function storedOrNull<Out, In>(
  reader: Reader<Out, In>,
): Reader<Out | null, In | null | undefined> {
  return omissible(nullable(reader), null);
}

/** A stored list, which some stores drop when it is empty. */
// @__NO_SIDE_EFFECTS__
export function storedList<Out, In>(
  reader: Reader<Out, In>,
  most: number,
): Reader<Out[], readonly In[] | undefined> {
  return omissible(list(reader, most), []);
}

export function firstRepeat(keys: readonly string[]): string | undefined {
  if (keys.length < 2) return undefined;
  const seen = new Set<string>();
  for (const key of keys) {
    if (seen.has(key)) return key;
    seen.add(key);
  }
  return undefined;
}

export function requireDistinct(keys: readonly string[], path: string): void {
  const repeat = firstRepeat(keys);
  if (repeat !== undefined) fail(repeated(repeat), path);
}

/** Orders text by code unit, which unlike a locale's order is the same everywhere. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function requireCallback(callback: unknown, name: string): void {
  if (typeof callback !== 'function') fail(notA('function', callback), name);
}

/** A list that may be absent, and is if it is empty, so that a store that drops it changes nothing. */
// @__NO_SIDE_EFFECTS__
export function unlessEmpty<Out, In>(
  reader: Reader<Out, In>,
): Reader<Out | undefined, In | undefined> {
  return prepared(optional(reader), (value) =>
    isList(value) && value.length === 0 ? undefined : value,
  );
}
