/**
 * Runs the tests of the rules for Stryker, in its own process. Stryker's vitest runner starts a
 * worker for each of some 12,000 mutants, which takes hours on two cores; this evaluates one bundle
 * afresh, and tries first the tests that are quick or that killed the last mutants.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import process from 'node:process';
import { compileFunction, createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);
const stryker = (globalThis.__stryker__ ??= {});

// Tests mirror the source, so each folder of src/ names a folder of tests.
const testFiles = () => [
  './tests/laws/arguments.test.ts',
  ...[...readdirSync('src'), 'saves']
    .filter((folder) => existsSync(`tests/${folder}`))
    .flatMap((folder) =>
      readdirSync(`tests/${folder}`, { recursive: true })
        .filter((file) => file.endsWith('.test.ts'))
        .map((file) => `./tests/${folder}/${file}`),
    ),
];

/** The bundle evaluates the library, and hands over a way to evaluate each file of tests. */
function bundle() {
  const contents = [
    "require('./src'); require('./tests/support/seed');",
    ...testFiles().map((file) => `files['${file}'] = () => require('${file}');`),
  ].join('');
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: resolve() },
    banner: { js: "'use strict';" },
    bundle: true,
    format: 'cjs',
    packages: 'external',
    ignoreAnnotations: true,
    write: false,
  }).outputFiles;
  return compileFunction(text, ['require', 'files']);
}

/** Gives the tests of a file, which is evaluated when first asked for, with as much of vitest as they use. */
function openTests(load) {
  const [files, collected] = [{}, {}];
  let tests;
  const withEach = (define) =>
    Object.assign(define, {
      each: (rows) => (name, body) =>
        rows.forEach((row) =>
          define(name, () => (rows.every(Array.isArray) ? body(...row) : body(row))),
        ),
    });
  const it = withEach((name, body) => tests.push({ name, body }));
  const describe = withEach((_, body) => body());
  load((name) => (name === 'vitest' ? { describe, expect, it } : require(name)), files);
  return (file) => {
    if (!collected[file]) {
      tests = collected[file] = [];
      files[file]();
    }
    return collected[file];
  };
}

/** Slower tests are not tried on a mutant. That can lower the score, and never raise it. */
const MOST_MS = { ownFolder: 3000, others: 50 };

/** Most tests pass through the games and fights, so a mutant there gets only so long of other folders' tests. */
const MOST_MS_ELSEWHERE = 300;
const isMuchUsed = (source) => /src\/(shrines|curses|magic|campaign\/fights)\//.test(source);

function mirrors(testFile, source) {
  const [, folder = ''] = /src\/(campaign\/fights|\w+)\/(?!.*src\/)/.exec(source) ?? [];
  return testFile.startsWith(`./tests/${folder}`);
}

/** The journal and the forecast reach the games only through a campaign, and take minutes to time. */
function isWorthTiming(file, mutated) {
  if (file === './tests/campaign/laws.test.ts') return false;
  if (!/tests\/(journal|forecast)/.test(file) || mutated.some((each) => mirrors(file, each)))
    return true;
  const isSlow = /law|random-|advise|exact|sampled|memory|graph|scenes/.test(file);
  return !isSlow && mutated.some((each) => each.includes('src/campaign'));
}

/** How long each test took in the dry run, which only one of the workers makes. */
const TIMES = 'times.json';

/** Time is counted on the processor, so that a busy machine tries the same tests as an idle one. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const context = createContext();

/** Stryker's own time limit is that of all the tests together, which is minutes for one endless loop. */
const within = (ms, body) =>
  runInContext('body()', Object.assign(context, { body }), { timeout: Math.ceil(ms) });

function createRunner() {
  let load;
  let killers = [];
  let known;

  async function mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    load ??= bundle();
    known ??= JSON.parse(readFileSync(TIMES, 'utf8'));
    const isNear = (file) => mirrors(file, activeMutant.fileName);
    const rank = ({ id, file, ms, fileMs }) =>
      (ms + fileMs / 10) / (killers.includes(id) ? 1e4 : isNear(file) ? 100 : 1);
    const covering = testFilter && new Set(testFilter);
    const due = known
      .filter(({ id, file }) => !covering || covering.has(id) || covering.has(file))
      .filter(
        ({ file, ms, fileMs }) =>
          Math.max(ms, fileMs / 4) <= MOST_MS[isNear(file) ? 'ownFolder' : 'others'],
      )
      .sort((a, b) => rank(a) - rank(b));
    let running = known[0].id;
    let nrOfTests = 0;
    let msLeft = isMuchUsed(activeMutant.fileName) ? MOST_MS_ELSEWHERE : Infinity;
    try {
      const testsOf = openTests(load);
      for (const { id, file, place, ms, fileMs } of due) {
        if (!isNear(file) && (msLeft -= ms) < 0) continue;
        [running, nrOfTests] = [id, nrOfTests + 1];
        await within(20_000 + 20 * (fileMs + ms), () => testsOf(file)[place].body());
      }
      return { status: 'survived', nrOfTests };
    } catch (error) {
      if (error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { status: 'timeout' };
      killers = [...killers.filter((id) => id !== running).slice(-20), running];
      const failureMessage = String(error?.message).slice(0, 200);
      return { status: 'killed', killedBy: [running], failureMessage, nrOfTests };
    }
  }

  async function dryRun({ files: mutated }) {
    const testsOf = openTests((load ??= bundle()));
    const [results, times] = [[], []];
    for (const file of testFiles().filter((each) => isWorthTiming(each, mutated))) {
      // What a file runs as it is evaluated counts as covered by all of its tests.
      stryker.currentTestId = file;
      results.push({ id: file, name: file, status: 0, timeSpentMs: 0 });
      const opened = cpuMs();
      const tests = testsOf(file);
      const fileMs = cpuMs() - opened;
      for (const [place, { name, body }] of tests.entries()) {
        const [id, start] = [`${times.length}`, cpuMs()];
        stryker.currentTestId = id;
        try {
          await body();
        } catch (error) {
          return { status: 'error', errorMessage: `${file}: "${name}" fails unmutated. ${error}` };
        }
        const ms = cpuMs() - start;
        // With --incremental, Stryker knows a test again by its name.
        const row = tests.slice(0, place).filter((test) => test.name === name).length;
        results.push({ id, name: `${file}: ${name} #${row}`, status: 0, timeSpentMs: ms });
        times.push({ id, file, place, ms, fileMs });
      }
    }
    stryker.currentTestId = undefined;
    const mutantCoverage = JSON.parse(JSON.stringify(stryker.mutantCoverage));
    writeFileSync(TIMES, JSON.stringify(times));

    // The control: a runner that killed a mutant which changes nothing would score 100% on anything.
    const control = await mutantRun({ activeMutant: { id: 'none', fileName: mutated[0] } });
    return control.status === 'survived' && control.nrOfTests > 0
      ? { status: 'complete', tests: results, mutantCoverage }
      : {
          status: 'error',
          errorMessage: `The control run failed: ${control.failureMessage ?? control.status}`,
        };
  }

  return { capabilities: () => ({ reloadEnvironment: true }), dryRun, mutantRun };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundle', factory: createRunner }];
