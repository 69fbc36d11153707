/**
 * The one gate between unchecked input and the rules.
 *
 * A reader takes anything and returns a clean copy or throws a `RulesError`. It is also the one
 * description of its shape: the compiler holds it to the documented type, and the build makes the
 * JSON Schemas from it. Readers are put together from the pieces in `read.ts`.
 */
import { failOnAny, problemsUnder } from './errors';

/**
 * Without a mode, a reader forgives spelling, fills in defaults and reshapes the value for play.
 *
 * - `as-is` checks a value that will be used as it stands. It forgives nothing and copies nothing,
 *   and keys that are not ours are none of its business.
 * - `tidy` mends spelling and drops what is absent, but keeps the documented shape.
 * - `stored` reads as with no mode, and spares the value the checks that only new input must pass.
 */
export type Mode = 'as-is' | 'tidy' | 'stored';

/** Whether a reader gives back the documented shape, with no defaults filled in. */
export function keepsShape(mode: Mode | undefined): boolean {
  return mode === 'as-is' || mode === 'tidy';
}

/** Gives an `Out`, and takes at least every `In`. */
export interface Reader<Out, In = Out> {
  (value: unknown, mode?: Mode): Out;
  /** Never set. It lets the compiler see a documented value that the reader would turn down. */
  readonly takes?: (value: In) => void;
}

/** What a reader gives. */
export type Read<R> = R extends Reader<infer Out, never> ? Out : never;

/** One reader for each field of a documented type, which play gets in that same type. */
export type Shape<Doc> = { readonly [Key in keyof Doc]-?: Reader<Doc[Key]> };

/** One reader for each field of a documented type, whatever each makes of it. */
export type Fields<Doc> = { readonly [Key in keyof Doc]-?: Reader<unknown, Doc[Key]> };

/** What some fields' readers give. */
export type Checked<F> = { readonly [Key in keyof F]: Read<F[Key]> };

type Taken<F> = {
  readonly [Key in keyof F]: F[Key] extends Reader<unknown, infer In> ? In : never;
};

/** What some fields' readers take. */
export type Given<F> = Partial<Taken<F>> & {
  readonly [Key in keyof F as undefined extends Taken<F>[Key] ? never : Key]: Taken<F>[Key];
};

/** The member of a union that has this kind, without its kind. */
export type Variant<Doc, Kind> = Doc extends { readonly kind: infer Own }
  ? Kind extends Own
    ? Omit<Doc, 'kind'>
    : never
  : never;

/**
 * Some of a set of house rules. One that is left out, or `undefined`, stays as it was.
 *
 * @group Results and errors
 */
export type SomeOf<Rules> = { readonly [Key in keyof Rules]?: Rules[Key] | undefined };

/** Reads the argument or field called `name`. Paths are built on the way out, at no cost to good input. */
export function read<Out>(
  reader: Reader<Out, never>,
  value: unknown,
  name: string,
  mode?: Mode,
): Out {
  try {
    return reader(value, mode);
  } catch (error) {
    failOnAny(problemsUnder(name, error));
    throw error;
  }
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null) return false;
  // The first test is the quick one. The second lets in class instances and other realms' objects.
  return (
    value.constructor === Object || Object.prototype.toString.call(value) === '[object Object]'
  );
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

/** How forms, stores and language models leave a field out. */
export function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}
