import { defineConfig } from 'vitest/config';

/** The folders of tests/ that need more than the source. Any other folder tests the rules. */
const SET_APART = 'tests/{docs,types,package,browser}/**';

const project = (name: string, include: string[], testTimeout: number, exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude: ['**/node_modules/**', ...exclude],
    testTimeout,
    hookTimeout: testTimeout,
    setupFiles: ['tests/support/seed.ts'],
  },
});

export default defineConfig({
  test: {
    projects: [
      project('rules', ['tests/**/*.test.ts'], 60_000, [SET_APART]),
      project('usage', ['tests/{docs,types}/**/*.test.ts'], 120_000),
      project('hosts', ['hosts/**/*.test.ts'], 120_000),
      project('package', ['tests/package/**/*.test.ts'], 600_000),
      project('browser', ['tests/browser/**/*.test.ts'], 180_000),
    ],
  },
});
