import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

// The MCP server is a package, and no recipe to copy.
it.each(readdirSync('docs/hosts').filter((page) => page !== 'mcp.md'))(
  '%s shows each file and names each package that it needs',
  (page) => {
    const text = readFileSync(`docs/hosts/${page}`, 'utf8');
    const shown = [
      ...text.matchAll(/^(?:- \[.*\]\(|```ts file=)\.\.\/\.\.\/(hosts\/\S+)\.ts/gm),
    ].map(([, file]) => file);
    const installed = [...text.matchAll(/^npm install (.+)/gm)].flatMap(([, names = '']) =>
      names.split(' ').map((name) => name.replace(/@\d+$/, '')),
    );
    const imports = shown
      .flatMap((file) => ts.preProcessFile(readFileSync(`${file}.ts`, 'utf8')).importedFiles)
      .map(({ fileName }) => fileName)
      .filter((name) => !/^(node:|hallowed-rules)/.test(name));

    expect(shown).not.toEqual([]);
    expect(
      imports.filter((name) =>
        name.startsWith('.')
          ? !shown.some((file) => basename(file) === basename(name, '.js'))
          : !installed.some((own) => `${name}/`.startsWith(`${own}/`)),
      ),
    ).toEqual([]);
  },
);
