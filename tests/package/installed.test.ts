/** The package as a user gets it: packed, or fetched from git, and installed outside the checkout. */
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import transcript from '../fixtures/transcript-1.json';
import { run } from '../support/run';
import { NEWEST_LTS, runOnNewest } from './newest-node';
import { withoutFormats } from '../support/stores';
import { transcriptOn, writeTranscript } from './transcript';

const scratch = mkdtempSync(join(tmpdir(), 'hallowed-'));
const tarball = () =>
  join(scratch, readdirSync(scratch).find((file) => file.endsWith('.tgz')) ?? expect.unreachable());
const tool = (name: string) => resolve('tests/package/tools/node_modules/.bin', name);

beforeAll(() => void run('npm', ['pack', '--pack-destination', scratch]));
afterAll(() => rmSync(scratch, { recursive: true }));

/** What the first runtime printed, which all the others must print too. */
let first: string | undefined;

const MAIN_JOB = `
const dice = rules.scriptedDice([8]);
const built = rules.unwrap(rules.createShrine({ id: 's', effects: ['fear'], creator: { id: 'ada', training: 3 } }));
const { shrine } = rules.unwrap(rules.activateShrine(built.shrine, {}, dice));
const { adventurer } = rules.createAdventurer({ id: 'ada', guides: [] });
const curse = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } /* literal */;
console.log(JSON.stringify([
  rules.activationTime(shrine.level).unit,
  rules.unwrap(rules.applyDamage(shrine, { type: 'lethal', amount: 15 })).dealt,
  rules.stirCurse(adventurer, { curse, source: 'land' }, dice).kind,
  rules.resurrectionDC({ successfulContributions: 2 }),
  rules.describeEvent({ kind: 'move-undone' }, { language: de }).includes('Spielleitung'),
  moveSchemas.die.required,
]));`;

const IMPORTS = `import * as rules from 'hallowed-rules';
import { de } from 'hallowed-rules/de';
import { moveSchemas } from 'hallowed-rules/schemas';`;

const REQUIRES = `const rules = require('hallowed-rules');
const { de } = require('hallowed-rules/de');
const { moveSchemas } = require('hallowed-rules/schemas');`;

const BOTH_BUILDS = `
import { createRequire } from 'node:module';
import * as esm from 'hallowed-rules';
const require = createRequire(import.meta.url);
const cjs = require('hallowed-rules');
try { cjs.parseDice('?'); } catch (error) { console.log(esm.RulesError !== cjs.RulesError, error instanceof esm.RulesError); }
console.log(require('hallowed-rules/schemas/soul.json').title);`;

const gitUrl = () => `git+${pathToFileURL(resolve())}`;

it('has the newest Node and npm 12 to test on', () => {
  expect(runOnNewest('node', ['--version'])).toMatch(`v${NEWEST_LTS}.`);
  expect(runOnNewest('npm', ['--version'])).toMatch(/^12\./);
});

describe.each([
  ['the tarball', tarball, run],
  ['a git URL', gitUrl, run],
  ['a git URL by npm 12 on the newest Node', gitUrl, runOnNewest],
])('installed from %s', (name, source, runThere) => {
  const home = join(scratch, name);
  const write = (file: string, text: string) => (writeFileSync(join(home, file), text), file);

  beforeAll(() => {
    mkdirSync(home);
    write('package.json', '{ "private": true }');
    write('.npmrc', 'allow-git=root');
    runThere('npm', ['install', source()], home);
    writeTranscript(home);
  });

  it('brings no other package', () => {
    expect(
      readdirSync(join(home, 'node_modules')).filter((entry) => !entry.startsWith('.')),
    ).toEqual(['hallowed-rules']);
  });

  it.each([
    ['job.mjs', IMPORTS],
    ['job.cjs', REQUIRES],
  ])('does the main job in %s', (file, opening) => {
    expect(JSON.parse(runThere('node', [write(file, opening + MAIN_JOB)], home))).toEqual([
      'minute',
      7,
      'spread',
      4,
      true,
      ['kind', 'creature'],
    ]);
  });

  it.each(['node', 'the newest node', 'bun', 'deno', 'chromium'])(
    'plays the one transcript on %s',
    async (runtime) => {
      const printed = await transcriptOn(runtime, home);
      const played = JSON.parse(printed);
      expect(played).toMatchObject({
        ...withoutFormats(transcript.end),
        forecasts: [{ kind: 'exact' }, { kind: 'sampled' }],
        scene: {
          answers: ['done', 'done', 'done', 'done', 'refused', 'done', 'done', 'done'],
          odds: [{ kind: 'exact' }, { kind: 'sampled' }],
          advice: { kind: 'advised' },
          views: [{ shrines: [{ id: 'lair' }] }, { shrines: [] }],
        },
      });
      expect(played.scene.odds[0].answers[0][3].fraction).toBe(
        '25887856272674233/30720000000000000',
      );
      expect(played.journal.entries.length).toBeGreaterThan(30);
      expect(printed === (first ??= printed)).toBe(true);
    },
  );

  it('knows an error of one build in the other, and ships its schemas', () => {
    expect(runThere('node', [write('both.mjs', BOTH_BUILDS)], home)).toBe('true true\nSoul\n');
  });

  it.each([
    ['nodenext', 'nodenext', ['job.mts', 'job.cts']],
    ['bundler', 'esnext', ['job.ts']],
  ])('compiles for a strict consumer under %s', (resolution, module, files) => {
    for (const file of files) write(file, IMPORTS + MAIN_JOB.replace('/* literal */', 'as const'));
    const strict = [
      '--strict',
      '--exactOptionalPropertyTypes',
      '--noUncheckedIndexedAccess',
      '--noEmit',
      '--target',
      'es2022',
    ];
    expect(
      run(
        resolve('node_modules/.bin/tsc'),
        [...strict, '--module', module, '--moduleResolution', resolution, ...files],
        home,
      ),
    ).toBe('');
  });
});

it('holds only what users need', () => {
  const schemas = [
    'adventurer',
    'campaign',
    'command',
    'journal',
    'saved-dice',
    'shrine-effect',
    'shrine',
    'soul',
  ].map((name) => `dist/schemas/${name}.json`);
  const files = [
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'package.json',
    ...['index', 'de', 'schemas'].flatMap((entry) =>
      ['js', 'cjs', 'd.ts', 'd.cts'].map((ending) => `dist/${entry}.${ending}`),
    ),
    ...schemas,
  ];
  expect(run('tar', ['tzf', tarball()]).trim().split('\n').sort()).toEqual(
    files.map((file) => `package/${file}`).sort(),
  );
});

it('is clean by publint and attw', () => {
  expect(run(tool('publint'), ['--strict', tarball()])).toContain('All good');
  expect(run(tool('attw'), [tarball()])).toContain('No problems found');
});
