/**
 * A page shows a program as a copy, in a block marked `file=PATH` or `file=PATH#REGION`, so that
 * any Markdown viewer shows it. The file is what is edited and tested.
 */
import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import ts from 'typescript';
import { regionsOf } from './regions';

const IGNORE = '<!-- prettier-ignore -->\n';
const COPY = new RegExp(`^(?:${IGNORE})?\`{3}\\w+ file=(\\S+)\\n[^]*?^\`{3}$`, 'gm');
const INCLUDE = /^<<< (\S+)$/gm;

/** The compiler's search leaves out `node_modules` and hidden folders. */
export const writtenPages = (): string[] => [
  'README.md',
  ...ts.sys.readDirectory('docs', ['.md'], ['reference'], ['**/*']),
];

function copyOf(page: string, target: string): string {
  const [path = '', name] = target.split('#');
  const parts = regionsOf(readFileSync(join(dirname(page), path), 'utf8'));
  const shown = parts.filter(({ region }) => name === undefined || region === name);
  if (shown.length === 0) throw new Error(`${page}: ${path} has no region ${name}.`);
  const code = shown.map((part) => part.code).join('');
  return `${IGNORE}\`\`\`${extname(path).slice(1)} file=${target}\n${code.trimEnd()}\n\`\`\``;
}

/** The text of a page with each copy up to date. A line `<<< PATH` becomes a copy too. */
export function withFreshCopies(page: string, text: string): string {
  const copy = (_: string, target: string): string => copyOf(page, target);
  return text.replace(COPY, copy).replace(INCLUDE, copy);
}
