/** Bundles the server with the library and the rulings, so that its tarball needs neither. */
import { buildSync } from 'esbuild';
import { readRulings } from '../../docs/.vitepress/manual/rulings';
import manifest from './package.json';

buildSync({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['src/bin.ts', 'src/odds-worker.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  chunkNames: 'library',
  format: 'esm',
  platform: 'node',
  alias: {
    'hallowed-rules': '../../dist/index.js',
    'hallowed-rules/schemas': '../../dist/schemas.js',
  },
  external: Object.keys(manifest.dependencies),
  define: {
    BUILT_VERSION: JSON.stringify(manifest.version),
    BUILT_RULINGS: JSON.stringify(readRulings()),
  },
});
