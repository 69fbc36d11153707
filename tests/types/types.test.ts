import { expect, it } from 'vitest';
import { typeErrors } from '../support/run';

it('a switch on kind or status narrows and is exhaustive', () => {
  expect(typeErrors(['tests/types/narrowing.ts'])).toBe('');
});

it('the compiler holds a reader to its documented type', () => {
  expect(typeErrors(['tests/types/readers.ts'])).toBe('');
});

it('a translation keeps compiling when sentences are added', () => {
  expect(typeErrors(['tests/types/translation.ts'])).toBe('');
});
