/**
 * Every TypeScript block in the README, the pages and the doc comments is compiled and run against
 * the built package. A statement followed by `// => value` must equal that value. A block
 * that is a copy of a file is left to that file's own test.
 */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as rules from 'hallowed-rules';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { writtenPages } from '../../scripts/docs/copies';
import { typeErrors } from '../support/run';

/** The compiler's search leaves out `node_modules` and hidden folders. */
const filesIn = (folder: string, ending: string) =>
  ts.sys.readDirectory(folder, [ending], [], ['**/*']);

const blocksIn = (text: string) =>
  [...text.matchAll(/^```(?:ts|js|typescript|javascript)\b(?! file=).*\n([^]*?)^```/gm)].map(
    ([, code = '']) => code,
  );

function withAssertions(code: string): string {
  const source = ts.createSourceFile('snippet.ts', code, ts.ScriptTarget.Latest, true);
  let result = '';
  let done = 0;
  const visit = (node: ts.Node) => {
    const promise = ts.isExpressionStatement(node) && /^\s*\/\/ => (.*)/.exec(code.slice(node.end));
    if (!promise) return void ts.forEachChild(node, visit);
    result += `${code.slice(done, node.getStart())}expect(${node.expression.getText()}).toEqual(${promise[1]});`;
    done = node.end + promise[0].length;
  };
  visit(source);
  return `import { expect } from 'vitest';\n${result}${code.slice(done)}`;
}

const pages = writtenPages();
const importAll = `import { ${Object.keys(rules).join(', ')}, type Dice, type Move } from 'hallowed-rules';\n`;
const snippets = [
  ...pages.flatMap((page) =>
    blocksIn(readFileSync(page, 'utf8')).map((code) => ({ from: page, code })),
  ),
  ...filesIn('src', '.ts').flatMap((file) =>
    blocksIn(readFileSync(file, 'utf8').replace(/^ *\* ?/gm, '')).map((code) => ({
      from: file,
      code: importAll + code,
    })),
  ),
].map((snippet, index) => ({
  ...snippet,
  file: resolve(`.generated/snippets/${index}-${snippet.from.replace(/\W/g, '-')}.ts`),
}));

rmSync('.generated/snippets', { recursive: true, force: true });
mkdirSync('.generated/snippets', { recursive: true });
for (const { file, code } of snippets) writeFileSync(file, withAssertions(code));

it.each(snippets)('$from runs as it says', async ({ file, code }) => {
  await import(file);
  expect(expect.getState().assertionCalls).toBeGreaterThanOrEqual(code.split('// => ').length - 1);
});

it('they all compile', () => {
  expect(typeErrors(snippets.map(({ file }) => file))).toBe('');
});

it('every function has an example', () => {
  const examples = snippets
    .filter(({ from }) => from.startsWith('src'))
    .map(({ code }) => code)
    .join();
  expect(
    Object.keys(rules).filter((name) => /^[a-z]/.test(name) && !examples.includes(`${name}(`)),
  ).toEqual([]);
});

it('every ruling has an entry on its page and a test named for it', () => {
  const tags = Object.entries({ S: 24, C: 10, M: 5, R: 6, X: 24 }).flatMap(([game, count]) =>
    Array.from({ length: count }, (_, index) => `${game}${index + 1}`),
  );
  const page = readFileSync('docs/rules/rulings.md', 'utf8');
  const named = filesIn('tests', '.test.ts')
    .flatMap(
      (file) =>
        readFileSync(file, 'utf8').match(/(?<=\(['`]|^ +')(?:[SCMRX]\d+(?:, )?)+(?=:)/gm) ?? [],
    )
    .flatMap((list) => list.split(', '));
  expect(
    tags.filter((tag) => !page.includes(`{#${tag.toLowerCase()}}`) || !named.includes(tag)),
  ).toEqual([]);
});
