/** What stored states have in common: a `type`, a `format`, and one way in from storage. */
import { fail, failOnAny, problemsUnder } from './errors';
import { notA, repeated } from './messages/input';
import { LOAD_REASONS } from './messages/refusals';
import {
  formatTooNew,
  formatTooOld,
  missingInDoubt,
  notAState,
  otherState,
  wholeResult,
} from './messages/stored';
import type { Fault, Problem } from './problem';
import { asStored, prepared } from './read';
import { isList, isRecord, isWhole, read, type Reader } from './reader';
import { refusing } from './refusal';
import type { Refusal } from './refusal-facts';
import { firstRepeat } from './values';

/** Turns stored data of one format into the next. What it returns is read like any stored data. */
type Migration = (data: Readonly<Record<string, unknown>>) => Readonly<Record<string, unknown>>;

/** One kind of stored state. The first migration leads from format 1 to 2, and so on to the latest. */
export interface StateKind {
  readonly type: string;
  readonly migrations: readonly Migration[];
}

const TYPES = ['shrine', 'adventurer', 'soul', 'campaign', 'journal'];

function latestFormat({ migrations }: StateKind): number {
  return migrations.length + 1;
}

/** Catches the usual slips: swapped arguments, a whole result, unparsed text. */
export function requireState(
  value: unknown,
  kind: StateKind,
  path: string,
): asserts value is Readonly<Record<string, unknown>> {
  requireFormat(value, kind.type, latestFormat(kind), path);
}

export function requireFormat(value: unknown, type: string, format: number, path: string): void {
  if (isRecord(value) && value['type'] === type) {
    if (value['format'] === format) return;
    if (isWhole(value['format'], 1, format)) fail(formatTooOld(type, value['format']), path);
  }
  requireBare(value, type, path);
  fail(notAState(type, value), path);
}

export function requireBare(value: unknown, type: string, path: string): void {
  if (typeof value === 'string') fail(notA('parsed-json', value), path);
  // A journal has a campaign, but is a state of its own.
  if (isRecord(value) && type in value && !('type' in value)) fail(wholeResult(type), path);
}

/** A claim about a stored state: `true` if it holds, and otherwise where it fails and how. */
export type Claim = true | readonly [path: string, fault: Fault];

export function requireAll(claims: readonly Claim[]): void {
  if (claims.every((claim) => claim === true)) return;
  failOnAny(claims.flatMap((claim) => (claim === true ? [] : { ...claim[1], path: claim[0] })));
}

export function noRepeat(keys: readonly string[], path: string): Claim {
  const repeat = firstRepeat(keys);
  return repeat === undefined || [path, repeated(repeat)];
}

/**
 * A list that a store dropped is read as empty, unless the rest of the state shows that it was not.
 * Each test gets the length of any list in the stored data.
 */
// @__NO_SIDE_EFFECTS__
export function neverGuessing<Out, In>(
  reader: Reader<Out, In>,
  wasFilled: Readonly<Record<string, (length: (key: string) => number) => boolean>>,
): Reader<Out, In> {
  return prepared(reader, (data) => {
    if (!isRecord(data)) return data;
    const length = (key: string): number => (isList(data[key]) ? data[key].length : 0);
    requireAll(
      Object.entries(wasFilled).map(
        ([key, test]) => data[key] !== undefined || !test(length) || [`.${key}`, missingInDoubt()],
      ),
    );
    return data;
  });
}

/** Reads a state of any earlier format, by way of its kind's migrations. */
// @__NO_SIDE_EFFECTS__
export function migrating<Out, In>(kind: StateKind, reader: Reader<Out, In>): Reader<Out, In> {
  const latest = prepared(reader, (data) => {
    if (!isRecord(data)) return data;
    const { type, format } = data;
    // Another sort of state would have a problem at every key, and only this one matters.
    if (type !== kind.type && TYPES.some((other) => other === type))
      fail(otherState(kind.type, type), '.type');
    if (!isWhole(format, 1, kind.migrations.length)) return data;
    const migrated = kind.migrations
      .slice(format - 1)
      .reduce((older, migrate) => migrate(older), data);
    return { ...migrated, format: latestFormat(kind) };
  });
  return asStored(latest);
}

/**
 * Why a loader would not open some data: it is damaged, or a later release wrote it.
 *
 * @group Saving
 */
export interface LoadRefusal extends Refusal<'invalid-data' | 'newer-format'> {
  /** Each problem with its path, up to 100. */
  readonly problems: readonly Problem[];
}

const refuse = refusing(LOAD_REASONS);

/** Runs a reader over stored data and turns whatever it throws into a refusal. */
export function load<T, Loaded>(
  kind: StateKind,
  reader: Reader<T, never>,
  data: unknown,
  loaded: (state: T) => Loaded,
): Loaded | LoadRefusal {
  const stored = kind.type;
  const latest = latestFormat(kind);
  const format = isRecord(data) && data['format'];
  if (isWhole(format, latest + 1, Infinity)) {
    const problems = [{ ...formatTooNew(format, latest), path: `${stored}.format` }];
    return { ...refuse('newer-format', { stored, found: format, latest }), problems };
  }
  try {
    requireBare(data, stored, stored);
    return loaded(read(reader, data, stored));
  } catch (error) {
    const problems = problemsUnder('', error);
    return { ...refuse('invalid-data', { stored, problems }), problems };
  }
}

/** A state with some of its fields replaced. */
export function amended<State>(state: State, change: NoInfer<Partial<State>>): State {
  return { ...state, ...change };
}
