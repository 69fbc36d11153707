import { fail } from './errors';
import { notA, overLimit, tooDeep } from './messages/input';
import { omissible } from './read';
import { isList, isRecord, isText, type Reader } from './reader';
import { requireStorable } from './stored';

/**
 * Any value that survives `JSON.stringify` and `JSON.parse` unchanged.
 *
 * @group Saving
 */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

const DEEPEST = 64;
const LONGEST = 1_000_000;

/**
 * JSON text with sorted keys, so that equal values give equal text. Throws where `JSON.stringify`
 * would quietly drop or change something. The limits also end cycles.
 */
export function canonicalJson(value: unknown, deepest = DEEPEST, longest = LONGEST): string {
  let room = longest;
  const spend = (piece: string): string => {
    room -= piece.length + 1;
    return room < 0 ? fail(overLimit(longest, 'characters as JSON')) : piece;
  };
  const write = (part: unknown, depth: number): string => {
    if (depth > deepest) fail(tooDeep(deepest));
    if (isScalar(part)) return spend(JSON.stringify(part));
    spend('');
    if (isList(part)) return `[${Array.from(part, (item) => write(item, depth + 1)).join()}]`;
    if (!isPlain(part)) fail(notA('json', part));
    const members = Object.keys(part)
      .sort()
      .map((key) => `${spend(JSON.stringify(key))}:${write(part[key], depth + 1)}`);
    return `{${members.join()}}`;
  };
  return write(value, 0);
}

export function isScalar(value: unknown): boolean {
  return (
    value === null ||
    typeof value === 'string' ||
    typeof value === 'boolean' ||
    Number.isFinite(value)
  );
}

/** Not an instance of a class, whichever realm made it. */
function isPlain(value: unknown): value is Readonly<Record<string, unknown>> {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** No rule reads `meta`, so a state that is used as it stands may hold anything there. */
export const readMeta: Reader<Json> = (value, mode) => {
  if (mode === 'as-is') return null;
  const json = canonicalJson(value, 32, 100_000);
  return JSON.parse(json, mode ? undefined : storablePart) as Json;
};

function storablePart(key: string, part: unknown): unknown {
  requireStorable(key);
  if (isText(part)) requireStorable(part);
  return part;
}

export const readOptionalMeta = omissible(readMeta, null);

/** A copy that shares nothing with the original, which may be a store's draft. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function parsedOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
