import { mkdir, writeFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { defineConfig } from 'tsup';
import { buildSchemas } from './scripts/schemas/build';

const { stored } = await buildSchemas();

async function writeSchemas(): Promise<void> {
  await mkdir('dist/schemas', { recursive: true });
  for (const [file, schema] of Object.entries(stored))
    await writeFile(`dist/schemas/${file}.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  clean: true,
  onSuccess: writeSchemas,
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
