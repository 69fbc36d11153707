import { expect } from 'vitest';
import { RulesError, type Dice, type RollRequest } from '../../src';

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
