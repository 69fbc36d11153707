/**
 * The pieces that readers are made of. `scripts/schemas/read.ts` is a twin of this module that
 * notes each piece's bounds for the JSON Schemas, so a new piece goes into both.
 *
 * Readers are made at the top of modules. `@__NO_SIDE_EFFECTS__` lets bundlers drop unused ones,
 * provided that their arguments hold no spread and no property access.
 */
import { contentsOf, stillHolds } from './contents';
import { fail, failOnAny, MOST_PROBLEMS, problemsUnder } from './errors';
import {
  notA,
  notAmong,
  notBetween,
  notInThisForm,
  notWhole,
  tooFewItems,
  tooLong,
  tooManyItems,
  unknownKey,
} from './messages/input';
import type { Problem } from './problem';
import {
  isAbsent,
  isList,
  isRecord,
  isText,
  isWhole,
  read,
  keepsShape,
  type Checked,
  type Given,
  type Mode,
  type Reader,
  type Shape,
} from './reader';
import { fold } from './spelling';
import { requireStorable } from './stored';

type AnyFields = Readonly<Record<string, Reader<unknown, never>>>;

/** What databases and API clients add to the objects that they keep. */
export const STORE_KEYS = ['_id', '__v', '_rev', '__typename'];

// @__NO_SIDE_EFFECTS__
export function whole(min: number, max: number, explain = notWhole): Reader<number> {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return (value) => (isWhole(value, min, max) ? value + 0 : fail(explain(min, max, value)));
}

/** A number that need not be whole. */
// @__NO_SIDE_EFFECTS__
export function between(min: number, max: number): Reader<number> {
  return (value) =>
    typeof value === 'number' && value >= min && value <= max
      ? value + 0
      : fail(notBetween(min, max, value));
}

// @__NO_SIDE_EFFECTS__
export function text(longest: number): Reader<string> {
  return (value, mode) => {
    if (!isText(value) || isAbsent(value)) fail(notA('text', value));
    if (value.length > longest) fail(tooLong(longest, value));
    if (!mode) requireStorable(value);
    return value;
  };
}

export const flag: Reader<boolean> = (value) =>
  typeof value === 'boolean' ? value : fail(notA('flag', value));

/** One of a fixed list, however it is cased, spaced or dashed, or by another name that it has. */
// @__NO_SIDE_EFFECTS__
export function oneOf<
  const T extends string | number | boolean,
  const Alias extends string = never,
>(
  options: readonly T[],
  aliases?: Readonly<Record<Alias, NoInfer<T>>>,
): Reader<T, T | NoInfer<Alias>> {
  return (value, mode) => {
    for (const option of options) if (option === value) return option;
    if (mode !== 'as-is' && isText(value) && value.length < 1000) {
      const typed = fold(value);
      for (const option of options) if (isText(option) && fold(option) === typed) return option;
      for (const [alias, option] of Object.entries<T>(aliases ?? {}))
        if (alias === typed) return option;
    }
    return fail(notAmong(options, value));
  };
}

/** A field that another form of the same input has, and this one must leave out. */
export const absent: Reader<undefined> = (value) =>
  isAbsent(value) ? undefined : fail(notInThisForm(value));

/** Input that may be absent. The fallback is read like any input, so it is never shared. */
export function optional<Out, In>(reader: Reader<Out, In>): Reader<Out | undefined, In | undefined>;
export function optional<Out, In>(
  reader: Reader<Out, In>,
  fallback: NoInfer<In>,
): Reader<Out, In | undefined>;
// @__NO_SIDE_EFFECTS__
export function optional(reader: Reader<unknown>, fallback?: unknown): Reader<unknown> {
  return (value, mode) => {
    if (value !== undefined && (mode === 'as-is' || !isAbsent(value))) return reader(value, mode);
    return fallback === undefined || keepsShape(mode) ? undefined : reader(fallback);
  };
}

/**
 * A field in which null or blank means something, so that only `undefined` is absent. In a state,
 * `empty` is the null or the empty list that some stores drop.
 */
export function omissible<Out, In>(
  reader: Reader<Out, In>,
): Reader<Out | undefined, In | undefined>;
export function omissible<Out, In>(
  reader: Reader<Out, In>,
  empty: NoInfer<In>,
): Reader<Out, In | undefined>;
// @__NO_SIDE_EFFECTS__
export function omissible(reader: Reader<unknown>, empty?: unknown): Reader<unknown> {
  return (value, mode) => {
    if (value !== undefined) return reader(value, mode);
    return empty === undefined ? undefined : reader(mode === 'as-is' ? value : empty, mode);
  };
}

// @__NO_SIDE_EFFECTS__
export function nullable<Out, In>(reader: Reader<Out, In>): Reader<Out | null, In | null> {
  return (value, mode) => (value === null ? null : reader(value, mode));
}

/**
 * Reads, and then checks the meaning of what was read or reshapes it. Tidying skips that, and so
 * gives the documented shape and no `Out`. Whoever asks for that mode gives the result its type.
 */
// @__NO_SIDE_EFFECTS__
export function refined<Was, Out, In>(
  reader: Reader<Was, In>,
  refine: (value: Was, mode?: Mode) => Out,
): Reader<Out, In> {
  return (value, mode) => {
    const was = reader(value, mode);
    return mode === 'tidy' ? (was as Was & Out) : refine(was, mode);
  };
}

/** Checks a value in full, and keeps it in its documented shape, as a state stores it. */
// @__NO_SIDE_EFFECTS__
export function tidied<In>(reader: Reader<unknown, In>): Reader<In> {
  return (value, mode) => {
    const checked = reader(value, mode);
    return (keepsShape(mode) ? checked : reader(value, 'tidy')) as In;
  };
}

/**
 * For a part of a state that is slow to check and seldom changes. Having seen an object proves
 * nothing, since hosts change states in place: the check is skipped only if every value inside is
 * still the one that passed.
 */
// @__NO_SIDE_EFFECTS__
export function unlessUnchanged<Out, In>(reader: Reader<Out, In>): Reader<Out, In> {
  const passed = new WeakMap<object, { contents: unknown[]; checked: Out }>();
  return (value, mode) => {
    if (mode !== 'as-is' || typeof value !== 'object' || !value) return reader(value, mode);
    const known = passed.get(value);
    if (known && stillHolds(value, known.contents)) return known.checked;
    const checked = reader(value, mode);
    passed.set(value, { contents: contentsOf(value), checked });
    return checked;
  };
}

/** Brings stored data into the reader's shape first. A value that is used as it stands gets no such help. */
// @__NO_SIDE_EFFECTS__
export function prepared<Out, In>(
  reader: Reader<Out, In>,
  prepare: (value: unknown, mode?: Mode) => unknown,
): Reader<Out, In> {
  return (value, mode) => reader(mode === 'as-is' ? value : prepare(value, mode), mode);
}

/** A reader of stored data, with every reader inside it. `stored.ts` says what that changes. */
// @__NO_SIDE_EFFECTS__
export function asStored<Out, In>(reader: Reader<Out, In>): Reader<Out, In> {
  return (value, mode) => reader(value, mode ?? 'stored');
}

/** Two forms of one thing, told apart by a glance, so that problems are those of the form meant. */
// @__NO_SIDE_EFFECTS__
export function either<A, InA, B, InB>(
  isFirst: (value: unknown) => boolean,
  first: Reader<A, InA>,
  second: Reader<B, InB>,
): Reader<A | B, InA | InB> {
  return (value, mode) => (isFirst(value) ? first(value, mode) : second(value, mode));
}

// @__NO_SIDE_EFFECTS__
export function list<Out, In>(
  reader: Reader<Out, In>,
  most: number,
  least = 0,
): Reader<Out[], readonly In[]> {
  return (value, mode) => {
    if (!isList(value)) fail(notA('list', value));
    if (value.length < least) fail(tooFewItems(least, value));
    if (value.length > most) fail(tooManyItems(most, value));
    const items = new Array<Out>(value.length);
    let problems: Problem[] | undefined;
    for (let index = 0; index < value.length; index++) {
      try {
        items[index] = reader(value[index], mode);
      } catch (error) {
        if ((problems ??= []).push(...problemsUnder(`[${index}]`, error)) >= MOST_PROBLEMS) break;
      }
    }
    if (problems) failOnAny(problems);
    return items;
  };
}

/**
 * An object with these keys and no others. Every field is tried, and all the problems are thrown
 * together. The copy has the keys in this order, less those absent.
 *
 * Name the documented type: `record<Doc>({ … })`, or `record({ … } satisfies Fields<Doc>)` where
 * play gets another type than the caller gives.
 */
export function record<F extends AnyFields>(fields: F): Reader<Checked<F>, Given<F>>;
export function record<Doc = never>(
  shape: [Doc] extends [never] ? never : NoInfer<Shape<Doc>>,
): Reader<Doc>;
// @__NO_SIDE_EFFECTS__
export function record(shape: AnyFields): Reader<unknown, never> {
  const fields = Object.entries(shape).map(([key, reader]) => ({ key, reader }));
  const keys = Object.keys(shape);
  return (value, mode) => {
    if (!isRecord(value)) fail(notA('object', value));
    const copy: Record<string, unknown> | null = mode === 'as-is' ? null : {};
    let problems = copy ? strangeKeys(value, keys) : undefined;
    for (const { key, reader } of fields) {
      try {
        const field = reader(value[key], mode);
        if (copy && field !== undefined) copy[key] = field;
      } catch (error) {
        (problems ??= []).push(...problemsUnder(`.${key}`, error));
      }
    }
    if (problems) failOnAny(problems);
    return copy ?? value;
  };
}

function strangeKeys(
  value: Readonly<Record<string, unknown>>,
  keys: readonly string[],
): Problem[] | undefined {
  let problems: Problem[] | undefined;
  for (const key in value) {
    if (keys.some((known) => known === key) || value[key] === undefined || STORE_KEYS.includes(key))
      continue;
    const problem = { ...unknownKey(key, keys), path: `.${key.slice(0, 60)}` };
    if ((problems ??= []).push(problem) >= MOST_PROBLEMS) break;
  }
  return problems;
}

/** An object whose keys are the caller's own names. */
// @__NO_SIDE_EFFECTS__
export function dictionary<Out, In>(
  readKey: Reader<string>,
  reader: Reader<Out, In>,
  most: number,
): Reader<Readonly<Record<string, Out>>, Readonly<Record<string, In>>> {
  return (value, mode) => {
    if (!isRecord(value)) fail(notA('object', value));
    const keys = Object.keys(value).filter((key) => !STORE_KEYS.includes(key));
    if (keys.length > most) fail(tooManyItems(most, keys));
    return Object.fromEntries(
      keys.map((key) => {
        const path = `.${key.slice(0, 60)}`;
        read(readKey, key, path, mode);
        return [key, read(reader, value[key], path, mode)];
      }),
    );
  };
}

/** A union whose `kind` picks the reader. */
// @__NO_SIDE_EFFECTS__
export function byKind<Out, In>(
  readers: Readonly<Record<string, Reader<Out, In>>>,
): Reader<Out, In> {
  const known = new Map<unknown, Reader<Out, In>>(Object.entries(readers));
  const kinds = Object.keys(readers);
  const readKind = oneOf(kinds);
  return (value, mode) => {
    if (!isRecord(value)) fail(notA('object', value));
    const { kind } = value;
    const reader = known.get(kind) ?? known.get(read(readKind, kind, '.kind', mode));
    return reader ? reader(value, mode) : fail(notAmong(kinds, kind), '.kind');
  };
}
