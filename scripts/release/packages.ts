/** The packages that are published, and the links in their READMEs. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports?: unknown;
  readonly repository?: { readonly url?: string };
}

export interface Published {
  /** From the root of the repository. */
  readonly folder: string;
  readonly manifest: Manifest;
  readonly readme: string;
}

export const pathOf = (...parts: string[]): string => join(ROOT, ...parts);

const textOf = (...parts: string[]): string => readFileSync(pathOf(...parts), 'utf8');

/** The library comes first, since the MCP server is built from it. */
export function publishedPackages(): Published[] {
  const { packages }: { packages: string[] } = JSON.parse(textOf('lerna.json'));
  return packages.map((folder) => ({
    folder,
    manifest: JSON.parse(textOf(folder, 'package.json')),
    readme: textOf(folder, 'README.md'),
  }));
}

/** Code is matched only to be passed over. The group is a target with no scheme. */
const CODE_OR_RELATIVE_LINK =
  /```[^]*?```|`[^`\n]*`|(?<=\]\(|^\[[^\]]+\]: |(?:src|href)=")(?![a-z]+:|#)([^\s)"]+)/gm;

export const relativeLinksIn = (markdown: string): string[] =>
  [...markdown.matchAll(CODE_OR_RELATIVE_LINK)].flatMap(([, target]) => target ?? []);

export const replaceRelativeLinks = (markdown: string, by: (target: string) => string): string =>
  markdown.replace(CODE_OR_RELATIVE_LINK, (code, target?: string) => (target ? by(target) : code));
