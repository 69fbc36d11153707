import { expect, it } from 'vitest';
import { typeErrors } from '../support/run';

// One program for the three, since each would compile the whole source again.
it('switches narrow, readers are held to their types, and a translation keeps compiling', () => {
  const files = ['narrowing', 'readers', 'translation'].map((name) => `tests/types/${name}.ts`);
  expect(typeErrors(files)).toBe('');
});
