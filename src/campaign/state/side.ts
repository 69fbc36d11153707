/** X10: a side is kept as it was typed, and compared without its letter case and spacing. */
import { fold } from '../../core/spelling';

/** Sides lately compared. Text cannot change, so remembering it is safe. */
const KEYS = new Map<string, string>();

function keyOf(side: string): string {
  let key = KEYS.get(side);
  if (key !== undefined) return key;
  if (KEYS.size >= 5000) KEYS.clear();
  KEYS.set(side, (key = fold(side)));
  return key;
}

/** Having no side is not a side. */
export function sameSide(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && (a === b || keyOf(a) === keyOf(b));
}

export function opposed(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && !sameSide(a, b);
}
