/** The reference's entries for moves and events: each kind has one, and its program plays. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { de } from 'hallowed-rules/de';
import { moveSchemas } from 'hallowed-rules/schemas';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readShapes } from '../../scripts/reference/shapes';
import { shownExamples } from '../../scripts/reference/shown-examples';
import { typeErrors } from '../support/run';

const shapes = readShapes('src/index.ts');
const events = [...shapes.events.values()].flat();
const examples = shownExamples();
const kindsOf = (list) => list.map(({ kind }) => kind).sort();

const programs = Object.entries(examples).flatMap(([part, byKind]) =>
  [...byKind].map(([kind, example]) => ({
    ...example,
    kind,
    file: resolve(`.generated/entries/${part}-${kind}.ts`),
  })),
);
rmSync('.generated/entries', { recursive: true, force: true });
mkdirSync('.generated/entries', { recursive: true });
for (const { file, program } of programs) writeFileSync(file, program);

it('each move has the fields of its schema, and an example in scripts/reference', () => {
  expect(kindsOf(shapes.moves)).toEqual(Object.keys(moveSchemas).sort());
  expect([...examples.moves.keys()].sort()).toEqual(kindsOf(shapes.moves));
  for (const { kind, fields } of shapes.moves) {
    const { properties, required } = moveSchemas[kind];
    const names = (list) => ['kind', ...list.map(({ name }) => name)].sort();
    expect(names(fields), kind).toEqual(Object.keys(properties).sort());
    expect(names(fields.filter(({ optional }) => !optional)), kind).toEqual([...required].sort());
  }
});

it('each event that has a sentence has an entry, and an example in scripts/reference', () => {
  expect(kindsOf(events)).toEqual(Object.keys(de.events).sort());
  expect([...examples.events.keys()].sort()).toEqual(kindsOf(events));
});

it('each move and event has a doc comment, which an event has on its `kind`', () => {
  const bare = [...shapes.moves, ...events].filter(({ description }) => !description);
  expect(kindsOf(bare)).toEqual([]);
});

it.each(programs)('the program of $kind prints what its entry says', async (example) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(example.file);
  expect(example.sentences).not.toEqual([]);
  expect(log.mock.calls.map(([sentence]) => sentence)).toEqual(example.sentences);
});

it('the programs compile', () => {
  expect(typeErrors(programs.map(({ file }) => file))).toBe('');
});
