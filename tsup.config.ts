import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { defineConfig } from 'tsup';
import ts from 'typescript';
import { buildSchemas } from './scripts/schemas/build';

// tsup's own cleaning comes late for types, and would take those written here.
await rm('dist', { recursive: true, force: true });
const { stored, moves, questions } = await buildSchemas();

async function writeSchemas(): Promise<void> {
  await mkdir('dist/schemas', { recursive: true });
  for (const [file, schema] of Object.entries(stored))
    await writeFile(`dist/schemas/${file}.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

const SIDE_ENTRIES = ['de', 'schemas'];

/** The side entries take their types from the main one, which so stays in one file. */
async function writeTypes(name: string): Promise<void> {
  const { outputText } = ts.transpileDeclaration(await readFile(`src/${name}.ts`, 'utf8'), {});
  for (const [types, code] of [
    ['d.ts', 'js'],
    ['d.cts', 'cjs'],
  ])
    await writeFile(`dist/${name}.${types}`, outputText.replace("'./index'", `'./index.${code}'`));
}

export default defineConfig({
  entry: ['index', ...SIDE_ENTRIES].map((name) => `src/${name}.ts`),
  // Each entry stays one self-contained file.
  splitting: false,
  define: { BUILT_MOVE_SCHEMAS: JSON.stringify(moves), BUILT_SCHEMAS: JSON.stringify(questions) },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  dts: { entry: 'src/index.ts', compilerOptions: { stripInternal: true } },
  onSuccess: async () =>
    void (await Promise.all([writeSchemas(), ...SIDE_ENTRIES.map(writeTypes)])),
  plugins: [
    {
      // esbuild turns @__NO_SIDE_EFFECTS__ on a function into @__PURE__ on its calls only within one
      // file. A second pass over the bundle marks them all, so any bundler can drop unused readers.
      name: 'mark-pure-calls',
      async renderChunk(code) {
        return { code: (await transform(code, { charset: 'ascii' })).code };
      },
    },
  ],
});
