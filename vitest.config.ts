import { defineConfig } from 'vitest/config';
import { compiledSource } from './tests/support/compiled-source.ts';

/** The folders of tests/ that need more than the source. Any other folder tests the rules. */
const SET_APART = 'tests/{docs,types,package,browser}/**';

const project = (name: string, include: string, testTimeout: number, more = {}) => ({
  test: {
    name,
    include: [include],
    testTimeout,
    hookTimeout: testTimeout,
    setupFiles: ['tests/support/seed.ts'],
    ...more,
  },
});

export default defineConfig({
  test: {
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      // The library is pure, so these files can share a worker, which then loads the source once.
      {
        plugins: [compiledSource],
        ...project('rules', 'tests/**/*.test.ts', 60_000, {
          exclude: ['**/node_modules/**', SET_APART],
          isolate: false,
          globalSetup: 'tests/support/compiled-source.ts',
          server: { deps: { external: [/\.generated\/compiled/] } },
        }),
      },
      project('usage', 'tests/{docs,types}/**/*.test.ts', 120_000, { isolate: false }),
      project('hosts', 'hosts/**/*.test.ts', 120_000),
      project('package', 'tests/package/**/*.test.ts', 600_000),
      project('browser', 'tests/browser/**/*.test.ts', 180_000),
    ],
  },
});
