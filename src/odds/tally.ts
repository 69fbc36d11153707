/** Exact weights, and the few ways in which calculators combine them. */
import { lcm } from './fractions';

interface Weighted<T> {
  readonly value: T;
  readonly ways: bigint;
}

/** Outcomes whose ways add up to the total. */
export interface Tally<T> {
  readonly total: bigint;
  readonly outcomes: readonly Weighted<T>[];
}

/** Tells values apart. Two values with one key are one outcome. */
export type KeyOf<T> = (value: T) => string | number | boolean;

export function certain<T>(value: T): Tally<T> {
  return { total: 1n, outcomes: [{ value, ways: 1n }] };
}

/** Follows each outcome with a further step of chance, and merges what ends alike. */
export function andThen<T, U>(
  tally: Tally<T>,
  step: (value: T) => Tally<U>,
  keyOf: KeyOf<U>,
): Tally<U> {
  const branches = tally.outcomes.map(({ value, ways }) => ({ ways, next: step(value) }));
  const common = branches.reduce((sofar, { next }) => lcm(sofar, next.total), 1n);
  const merged = new Map<ReturnType<KeyOf<U>>, { value: U; ways: bigint }>();
  for (const { ways, next } of branches) {
    const scale = ways * (common / next.total);
    for (const outcome of next.outcomes) {
      const key = keyOf(outcome.value);
      const known = merged.get(key);
      if (known) known.ways += scale * outcome.ways;
      else merged.set(key, { value: outcome.value, ways: scale * outcome.ways });
    }
  }
  return { total: tally.total * common, outcomes: [...merged.values()] };
}

export function itself<T extends string | number | boolean>(value: T): T {
  return value;
}

export function mapTally<T, U extends string | number | boolean>(
  tally: Tally<T>,
  map: (value: T) => U,
): Tally<U> {
  return andThen(tally, (value) => certain(map(value)), itself);
}

export function waysWhere<T>(tally: Tally<T>, test: (value: T) => boolean): bigint {
  return tally.outcomes.reduce((sum, { value, ways }) => (test(value) ? sum + ways : sum), 0n);
}
