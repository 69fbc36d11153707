/**
 * A twin of `src/core/read.ts`, which stands in for it while the schemas are built. Each piece makes
 * the real reader and notes its outline, at no cost to the shipped bundle.
 */
import * as real from '../../src/core/read';
import type { Reader } from '../../src/core/reader';
import type { Outline } from './outline';

export { absent, flag, STORE_KEYS } from '../../src/core/read';

type Any = Reader<unknown>;

const OUTLINES = new Map<unknown, () => Outline>([
  [real.flag, () => ({ is: 'flag' })],
  [real.absent, () => ({ is: 'absent' })],
]);

/** Outlines are worked out late, so that the few hand-written readers can be noted last. */
export function note<R>(reader: R, outline: () => Outline): R {
  OUTLINES.set(reader, outline);
  return reader;
}

export function outlineOf(reader: unknown): Outline {
  const outline = OUTLINES.get(reader);
  if (!outline)
    throw new Error(`Note an outline in outlines.ts for this reader: ${String(reader)}`);
  return outline();
}

export const whole: typeof real.whole = (min, max, explain) =>
  note(real.whole(min, max, explain), () => ({ is: 'integer', min, max }));

export const between: typeof real.between = (min, max) =>
  note(real.between(min, max), () => ({ is: 'number', min, max }));

export const text: typeof real.text = (longest) =>
  note(real.text(longest), () => ({ is: 'text', longest }));

export const oneOf: typeof real.oneOf = (options, aliases) =>
  note(real.oneOf(options, aliases), () => ({
    is: 'words',
    options,
    aliases: Object.keys(aliases ?? {}),
  }));

export const optional = (inner: Any, fallback?: unknown): Any =>
  note(real.optional(inner, fallback), () => ({
    is: 'optional',
    inner: outlineOf(inner),
    fallback,
  }));

export const omissible = (inner: Any, fallback?: unknown): Any =>
  note(real.omissible(inner, fallback), () => ({
    is: 'omissible',
    inner: outlineOf(inner),
    fallback,
  }));

export const nullable: typeof real.nullable = (inner) =>
  note(real.nullable(inner), () => ({ is: 'nullable', inner: outlineOf(inner) }));

export const refined: typeof real.refined = (inner, refine) =>
  note(real.refined(inner, refine), () => outlineOf(inner));

export const tidied: typeof real.tidied = (inner) =>
  note(real.tidied(inner), () => outlineOf(inner));

export const unlessUnchanged: typeof real.unlessUnchanged = (inner) =>
  note(real.unlessUnchanged(inner), () => outlineOf(inner));

export const prepared: typeof real.prepared = (inner, prepare) =>
  note(real.prepared(inner, prepare), () => outlineOf(inner));

export const asStored: typeof real.asStored = (inner) =>
  note(real.asStored(inner), () => outlineOf(inner));

export const either: typeof real.either = (isFirst, first, second) =>
  note(real.either(isFirst, first, second), () => ({
    is: 'union',
    forms: [outlineOf(first), outlineOf(second)],
  }));

export const list: typeof real.list = (item, most, least = 0) =>
  note(real.list(item, most, least), () => ({ is: 'list', item: outlineOf(item), least, most }));

export const dictionary: typeof real.dictionary = (key, value, most) =>
  note(real.dictionary(key, value, most), () => ({
    is: 'dictionary',
    value: outlineOf(value),
    most,
  }));

export const record = (shape: Record<string, Any>): unknown =>
  note(real.record(shape), () => ({
    is: 'record',
    fields: Object.fromEntries(
      Object.entries(shape).map(([key, field]) => [key, outlineOf(field)]),
    ),
  }));

export const byKind: typeof real.byKind = (readers) =>
  note(real.byKind(readers), () => ({ is: 'union', forms: Object.values(readers).map(outlineOf) }));
