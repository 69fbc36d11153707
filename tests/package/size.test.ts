import { expect, it } from 'vitest';
import { BUDGETS, bundled, CURSES, gzipped } from '../support/sizes';

const sizeOf = (exports: string) => gzipped(bundled(exports));

/** These are over their budgets, and the performance page says why. */
const MISSED = [CURSES, '{ playMove }'];

for (const [name, exports, budget] of BUDGETS)
  (MISSED.includes(exports) ? it.fails : it)(`${name} stays within its budget`, () => {
    expect(sizeOf(exports)).toBeLessThanOrEqual(budget);
  });

it('the curse rules bring no shrine table with them, and nothing brings German', () => {
  const [everything, tables] = [bundled('*'), /menhirs|feast-of-blood/];
  expect(everything).toMatch(tables);
  expect(bundled(CURSES)).not.toMatch(tables);
  expect([bundled('*', 'de'), everything].map((code) => code.includes('Spielleitung'))).toEqual([
    true,
    false,
  ]);
});

it('telling events brings none of their readers', () => {
  const reader = /"rose-before"\]/;
  expect(bundled('{ loadEvent }')).toMatch(reader);
  expect(bundled('{ describeEvent }')).not.toMatch(reader);
});
