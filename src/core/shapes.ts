/** Readers of whole families of objects: unions on `kind`, and sets of house rules. */
import { byKind, omissible, oneOf, optional, record, refined } from './read';
import type { Reader, Shape, SomeOf, Variant } from './reader';

type AnyFields = Readonly<Record<string, Reader<unknown>>>;

// @__NO_SIDE_EFFECTS__
export function mapValues<From, To>(
  table: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value, key)]));
}

/** The fields of an object that have these keys. */
export function picked<Whole, Key extends keyof Whole>(
  whole: Whole,
  keys: readonly Key[],
): Pick<Whole, Key> {
  return Object.fromEntries(keys.map((key) => [key, whole[key]])) as Pick<Whole, Key>;
}

/** The fields of each kind of a union. One kind or field too few does not compile. */
export type Shapes<Doc extends { readonly kind: string }> = {
  readonly [Kind in Doc['kind']]: Shape<Variant<Doc, Kind>>;
};

/** A union, from the fields of each of its kinds. */
// @__NO_SIDE_EFFECTS__
export function variants<Doc extends { readonly kind: string } = never>(
  shapes: NoInfer<Shapes<Doc>>,
): Reader<Doc> {
  // The compiler holds each shape to its kind, but cannot follow that through a loop over them.
  const readers = mapValues(shapes as Readonly<Record<string, AnyFields>>, (fields, kind) =>
    record({ kind: oneOf([kind]), ...fields }),
  );
  return byKind(readers) as Reader<unknown, never> as Reader<Doc>;
}

/** Any of a record's fields. Those that are absent are left out. */
// @__NO_SIDE_EFFECTS__
export function someOf<Doc>(shape: Shape<Doc>): Reader<Partial<Doc>, SomeOf<Doc>> {
  // The loop keeps every key, which the compiler cannot follow.
  const fields = mapValues(shape as AnyFields, (reader) => optional(reader));
  return record(fields) as Reader<Partial<Doc>, SomeOf<Doc>>;
}

/** Some of a record's fields, laid over a whole one. This is how house rules are given. */
// @__NO_SIDE_EFFECTS__
export function overDefaults<Doc>(
  shape: Shape<Doc>,
  defaults: NoInfer<Doc>,
): Reader<Doc, SomeOf<Doc> | undefined> {
  const readGiven = omissible(someOf(shape));
  return refined(readGiven, (given) => ({ ...defaults, ...given }));
}

type Joined<Sets> = Sets extends readonly [infer First, ...infer Rest]
  ? First & Joined<Rest>
  : unknown;

/** Several sets of fields as one. A spread at the top of a module would keep them in every bundle. */
// @__NO_SIDE_EFFECTS__
export function joined<Sets extends readonly object[]>(...sets: Sets): Joined<Sets> {
  return Object.assign({}, ...sets) as Joined<Sets>;
}

// @__NO_SIDE_EFFECTS__
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}
