/**
 * Runs the tests of the rules for Stryker, in its own process. Stryker's vitest runner starts a
 * worker for each of some 6,000 mutants, which takes hours on two cores; this evaluates one bundle
 * afresh, and tries first the tests that killed the last mutants.
 */
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { performance } from 'node:perf_hooks';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);
const stryker = (globalThis.__stryker__ ??= {});

function bundle() {
  const files = // Tests mirror the source, so each folder of src/ names a folder of tests.
    [...readdirSync('src'), 'saves']
      .filter((folder) => existsSync(`tests/${folder}`))
      .flatMap((folder) =>
        readdirSync(`tests/${folder}`, { recursive: true })
          .filter((file) => file.endsWith('.test.ts'))
          .map((file) => `./tests/${folder}/${file}`),
      );
  const contents = ['./tests/support/seed', './tests/laws/arguments.test', ...files]
    .map((file) => `import '${file}';`)
    .join('');
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: resolve() },
    banner: { js: "'use strict';" },
    bundle: true,
    format: 'cjs',
    packages: 'external',
    ignoreAnnotations: true,
    write: false,
  }).outputFiles;
  return compileFunction(text, ['require']);
}

/** Evaluates the bundle, with as much of vitest as the tests use. */
function collect(load) {
  const tests = [];
  const withEach = (define) =>
    Object.assign(define, {
      each: (rows) => (name, body) =>
        rows.forEach((row) =>
          define(name, () => (rows.every(Array.isArray) ? body(...row) : body(row))),
        ),
    });
  const it = withEach((name, body) =>
    tests.push({ id: `${tests.length}`, name: `${name} #${tests.length}`, body }),
  );
  const describe = withEach((_, body) => body());
  load((name) => (name === 'vitest' ? { describe, expect, it } : require(name)));
  return tests;
}

function createRunner() {
  let load;
  let killers = [];
  return {
    capabilities: () => ({ reloadEnvironment: true }),

    async dryRun() {
      const results = [];
      for (const { id, name, body } of collect((load ??= bundle()))) {
        const start = performance.now();
        stryker.currentTestId = id;
        await body();
        results.push({ id, name, status: 0, timeSpentMs: performance.now() - start });
      }
      stryker.currentTestId = undefined;
      return { status: 'complete', tests: results, mutantCoverage: stryker.mutantCoverage };
    },

    async mutantRun({ activeMutant, testFilter, hitLimit }) {
      Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
      load ??= bundle();
      let running = '0';
      let nrOfTests = 0;
      try {
        const tests = collect(load).filter(({ id }) => testFilter?.includes(id) ?? true);
        for (const { id, body } of tests.sort(
          (a, b) => killers.indexOf(b.id) - killers.indexOf(a.id),
        )) {
          [running, nrOfTests] = [id, nrOfTests + 1];
          await body();
        }
        return { status: 'survived', nrOfTests };
      } catch (error) {
        killers = [...killers.filter((id) => id !== running), running];
        return {
          status: 'killed',
          killedBy: [running],
          failureMessage: String(error?.message).slice(0, 200),
          nrOfTests,
        };
      }
    },
  };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundle', factory: createRunner }];
