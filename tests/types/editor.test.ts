/** What an editor shows of the built package's types. */
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { SHRINE_EFFECTS } from '../../src';

const FILE = resolve('tests/types/typed-in.ts');
const OPENING = `import * as rules from 'hallowed-rules';
declare const campaign: rules.Campaign, adventurer: rules.Adventurer, dice: rules.Dice;
const creator = { id: 'ada', training: 3 };
`;

let [text, version] = ['', 0];
const editor = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => ({ strict: true, module: ts.ModuleKind.NodeNext, types: [] }),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [FILE],
  getScriptVersion: (file) => (file === FILE ? `${version}` : ''),
  getScriptSnapshot: (file) =>
    ts.ScriptSnapshot.fromString(file === FILE ? text : ts.sys.readFile(file)),
});

function type(line: string) {
  [text, version] = [OPENING + line, version + 1];
}

it.each([
  `rules.createShrine({ id: 's', creator, effects: [''] })`,
  `rules.createShrine({ id: 's', creator, effects: [{ id: '', choice: 'undead' }] })`,
  `rules.playMoves(campaign, [{ kind: 'build-shrine', id: 's', creator, effects: [''] }], dice)`,
  `rules.findShrineEffect('')`,
])('completes effect ids in %s', (line) => {
  type(line);
  const { entries } = editor.getCompletionsAtPosition(FILE, text.indexOf("''") + 1, {});
  expect(entries.map(({ name }) => name).sort()).toEqual(SHRINE_EFFECTS.map(({ id }) => id).sort());
});

it.each([
  `rules.createShrine({ id: 's', creator, effects: ['fear'] }).shrine`,

  `rules.stirCurse(adventurer, { curse: 'rot', source: 'land' }, dice).adventurer`,
  `rules.playMove(campaign, { kind: 'play-round' }, dice).campaign`,
  `rules.playMoves(campaign, [], dice).events`,
  `rules.forecast(campaign, { rounds: 1 }).answers`,
])('says at once that unwrap is missing from %s', (line) => {
  type(line);
  const told = editor
    .getSemanticDiagnostics(FILE)
    .flatMap(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n').split('\n'));
  expect(told).toEqual([expect.any(String), expect.stringMatching(/^.{0,120}call unwrap\(\)/)]);
});
