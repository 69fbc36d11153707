import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BUDGETS, bundled, CURSES, gzipped } from '../support/sizes';

it.each(BUDGETS)('%s stays within the budget on the performance page', (name, exports, budget) => {
  expect(gzipped(bundled(exports))).toBeLessThanOrEqual(budget);
  const rows = readFileSync('docs/project/performance.md', 'utf8').split('\n');
  expect(rows.find((row) => row.startsWith(`| ${name} `))).toMatch(
    new RegExp(`\\| ${budget / 1000} kB +\\|$`),
  );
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
