/**
 * Runs the tests of the rules for Stryker, in its own process. Stryker's vitest runner starts a
 * worker for each of some 12,000 mutants, which takes hours on two cores; this evaluates one bundle
 * afresh, and tries first the tests that are quick or that killed the last mutants.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { performance } from 'node:perf_hooks';
import { compileFunction, createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);
const stryker = (globalThis.__stryker__ ??= {});

function bundle() {
  // Tests mirror the source, so each folder of src/ names a folder of tests.
  const files = [...readdirSync('src'), 'saves']
    .filter((folder) => existsSync(`tests/${folder}`))
    .flatMap((folder) =>
      readdirSync(`tests/${folder}`, { recursive: true })
        .filter((file) => file.endsWith('.test.ts'))
        .map((file) => `./tests/${folder}/${file}`),
    );
  const contents = ['./tests/support/seed', './tests/laws/arguments.test', ...files]
    .map((file) => `enter('${file}'); require('${file}');`)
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
  return compileFunction(text, ['require', 'enter']);
}

/** Evaluates the bundle, with as much of vitest as the tests use. */
function collect(load) {
  const tests = [];
  let file;
  const withEach = (define) =>
    Object.assign(define, {
      each: (rows) => (name, body) =>
        rows.forEach((row) =>
          define(name, () => (rows.every(Array.isArray) ? body(...row) : body(row))),
        ),
    });
  const it = withEach((name, body) =>
    tests.push({ id: `${tests.length}`, name: `${name} #${tests.length}`, body, file }),
  );
  const describe = withEach((_, body) => body());
  load(
    (name) => (name === 'vitest' ? { describe, expect, it } : require(name)),
    (next) => (file = next),
  );
  return tests;
}

/** Slower tests are not tried on a mutant. That can lower the score, and never raise it. */
const MOST_MS = { ownFolder: 3000, others: 200 };

/** How long each test took in the dry run, which only one of the workers makes. */
const TIMES = 'times.json';

const context = createContext();

/** Stryker's own time limit is that of all the tests together, which is minutes for one endless loop. */
const within = (ms, body) =>
  runInContext('body()', Object.assign(context, { body }), { timeout: Math.ceil(ms) });

function createRunner() {
  let load;
  let killers = [];
  let took;

  async function mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    load ??= bundle();
    took ??= JSON.parse(readFileSync(TIMES, 'utf8'));
    const [, folder = ''] = /src\/(\w+)\/(?!.*src\/)/.exec(activeMutant.fileName ?? '') ?? [];
    const isNear = (file) => file.startsWith(`./tests/${folder}`) || file.includes('/saves/');
    const rank = ({ id, file }) => took[id] / (killers.includes(id) ? 100 : isNear(file) ? 10 : 1);
    let running = '0';
    let nrOfTests = 0;
    try {
      const tests = collect(load).filter(
        ({ id, file }) =>
          (testFilter?.includes(id) ?? true) &&
          took[id] <= MOST_MS[isNear(file) ? 'ownFolder' : 'others'],
      );
      for (const { id, body } of tests.sort((a, b) => rank(a) - rank(b))) {
        [running, nrOfTests] = [id, nrOfTests + 1];
        await within(3000 + 10 * took[id], body);
      }
      return { status: 'survived', nrOfTests };
    } catch (error) {
      if (error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { status: 'timeout' };
      killers = [...killers.slice(-10), running];
      const failureMessage = String(error?.message).slice(0, 200);
      return { status: 'killed', killedBy: [running], failureMessage, nrOfTests };
    }
  }

  async function dryRun() {
    const results = [];
    for (const { id, name, body } of collect((load ??= bundle()))) {
      const start = performance.now();
      stryker.currentTestId = id;
      await body();
      results.push({ id, name, status: 0, timeSpentMs: performance.now() - start });
    }
    stryker.currentTestId = undefined;
    const mutantCoverage = JSON.parse(JSON.stringify(stryker.mutantCoverage));
    writeFileSync(TIMES, JSON.stringify(results.map(({ timeSpentMs }) => timeSpentMs)));

    // The control: a runner that killed a mutant which changes nothing would score 100% on anything.
    const control = await mutantRun({ activeMutant: { id: 'none' } });
    return control.status === 'survived' && control.nrOfTests > 0
      ? { status: 'complete', tests: results, mutantCoverage }
      : { status: 'error', errorMessage: `The control run failed: ${control.failureMessage}` };
  }

  return { capabilities: () => ({ reloadEnvironment: true }), dryRun, mutantRun };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundle', factory: createRunner }];
