import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

export function bundled(exports: string, entry = 'index'): string {
  const stdin = { contents: `export ${exports} from './dist/${entry}.js';`, resolveDir: '.' };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

export const gzipped = (code: string) => gzipSync(code, { level: 9 }).length;

export const CURSES = '{ stirCurse, createAdventurer, seededDice }';

/** What is imported, and its budget in bytes. */
export const BUDGETS: [name: string, exports: string, budget: number][] = [
  ['`resurrectionDC`', '{ resurrectionDC }', 2500],
  ['`stirCurse`, `createAdventurer` and `seededDice`', CURSES, 9000],
  [
    '`createShrine`, `activationTime`, `applyDamage`, `stirCurse` and `resurrectionDC`',
    '{ createShrine, activationTime, applyDamage, stirCurse, resurrectionDC }',
    21_000,
  ],
  ['`playMove`', '{ playMove }', 65_000],
];
