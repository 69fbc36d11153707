import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BUDGETS, bundled, CURSES, gzipped } from '../support/sizes';

const sizeOf = (exports: string) => gzipped(bundled(exports));

it.each(BUDGETS)(
  '%s has the size and the budget on the performance page',
  (name, exports, budget) => {
    const rows = readFileSync('docs/project/performance.md', 'utf8').split('\n');
    const row = rows.find((each) => each.startsWith(`| ${name} `)) ?? '';
    const [size = NaN, stated] = [...row.matchAll(/([\d.]+) kB/g)].map(
      ([, kB]) => Number(kB) * 1000,
    );
    expect(stated).toBe(budget);
    expect(Math.abs(sizeOf(exports) - size)).toBeLessThan(50 + size / 200);
  },
);

it.each(BUDGETS.slice(0, -1))('%s stays within its budget', (_, exports, budget) => {
  expect(sizeOf(exports)).toBeLessThanOrEqual(budget);
});

// A known miss, which the performance page states. The first test keeps it from growing unseen.
it.fails.each(BUDGETS.slice(-1))('%s stays within its budget', (_, exports, budget) => {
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
