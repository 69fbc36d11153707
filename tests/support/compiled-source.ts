/**
 * Vitest reaches each import of a module that it loads through a getter, which slows the laws.
 * So the source is compiled before each run, and Node loads it.
 */
import { readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type { Plugin } from 'vitest/config';

const OUT = '.generated/compiled';

export function setup(): void {
  rmSync(OUT, { recursive: true, force: true });
  buildSync({
    entryPoints: readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join('src', file)),
    outdir: OUT,
    bundle: true,
    splitting: true,
    format: 'esm',
    sourcemap: 'inline',
  });
}

export const compiledSource: Plugin = {
  name: 'compiled-source',
  enforce: 'pre',
  async resolveId(id, importer) {
    const found = await this.resolve(id, importer);
    const file = relative('src', found?.id ?? '..');
    return file.startsWith('..') ? found : resolve(OUT, file.replace(/\.ts$/, '.js'));
  },
};
