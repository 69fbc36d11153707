import { expect } from 'vitest';
import {
  loadEvent,
  RulesError,
  type Dice,
  type Problem,
  type ProblemFacts,
  type RollRequest,
} from '../../src';

export function thrownBy(call: () => unknown): RulesError {
  try {
    call();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown.');
}

/** Asserts a `RulesError` with this code and path, whose message holds each of the words. */
export function expectError(call: () => unknown, code: string, path: string, ...words: string[]) {
  const error = thrownBy(call);
  expect({ code: error.code, path: error.path }).toEqual({ code, path });
  for (const { message } of error.problems) expect(message).toMatch(/^(?!undefined)\S/);
  for (const word of words) expect(error.message).toContain(word);
}

export function expectRefusal(result: unknown, code: string, facts = {}) {
  expect(result).toEqual({
    facts: expect.any(Object),
    kind: 'refused',
    code,
    message: expect.stringMatching(/^\S.*[.?]$/),
    ...facts,
  });
}

/** For calls that must not roll. */
export const noDice: Dice = () => {
  throw new Error('A die was rolled.');
};

/** Dice that also keep each request made of them. */
export function watched(dice: Dice) {
  const requests: RollRequest[] = [];
  const spy: Dice = (request) => {
    requests.push(request);
    return dice(request);
  };
  return Object.assign(spy, { requests });
}

/** Lets a test pass what the types forbid, as JavaScript callers can. */
export const bad = (value: unknown) => value as never;

export const kinds = ({ events }: { events: readonly { kind: string }[] }) =>
  events.map(({ kind }) => kind);

export const viaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** The problems of a call that throws, or that refuses what it is to load. */
export function problemsOf(call: () => unknown): readonly Problem[] {
  return thrownBy(() => {
    const { problems } = Object(call());
    if (problems) throw new RulesError(problems[0], ...problems.slice(1));
  }).problems;
}

/** A problem as a program reads it, whose message holds these words. */
export const problem = (code: string, path: string, words: string, facts: ProblemFacts = {}) => ({
  code,
  path,
  message: expect.stringContaining(words),
  facts,
});

/** Asserts that an event loads as it is, and so does each variant with one field set to one of its words. */
export function expectToLoad(event: object, words: Record<string, readonly unknown[]> = {}) {
  const variants = Object.entries(words).flatMap(([field, values]) =>
    values.map((value) => ({ ...event, [field]: value })),
  );
  for (const each of [event, ...variants])
    expect(loadEvent(viaJson(each))).toEqual({ kind: 'loaded', event: each });
}
