/** Makes every JSON Schema from the readers, with descriptions from the types' doc comments. */
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { openDocumentation, type Documented } from './documentation';
import type { Outline } from './outline';
import { schemaOf, withSharedParts, type Schema } from './json-schema';

const TWIN = resolve('scripts/schemas/read.ts');
const REAL = resolve('src/core/read.ts');

async function loadOutlines(): Promise<typeof import('./outlines')> {
  const { outputFiles } = await build({
    entryPoints: ['scripts/schemas/outlines.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [
      {
        name: 'twin',
        setup: ({ onResolve }) =>
          onResolve({ filter: /\/read$/ }, ({ path, importer, resolveDir }) =>
            importer !== TWIN && resolve(resolveDir, `${path}.ts`) === REAL ? { path: TWIN } : null,
          ),
      },
    ],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

export async function buildSchemas(): Promise<
  Record<'stored' | 'moves' | 'questions', Record<string, Schema>>
> {
  const { STORED, MOVES, QUESTIONS } = await loadOutlines();
  const documented = openDocumentation('src/index.ts');
  const stored = Object.entries(STORED).map(([file, { type, outline }]) => {
    const docs = documented(type);
    const schema = withSharedParts(schemaOf(outline, docs, 'stored'));
    // A homebrew file may point its editor at its schema.
    if (type === 'ShrineEffect') Object.assign(Object(schema['properties']), { $schema: {} });
    return [
      file,
      {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: type,
        description: docs.description,
        ...schema,
      },
    ];
  });
  const toSend = (title: string, outline: Outline, docs: Documented): Schema => ({
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title,
    description: docs.description,
    ...schemaOf(outline, docs, 'move'),
  });
  const moves = MOVES.map(({ kind, outline }) => [
    kind,
    toSend(kind, outline, documented('MoveFields').field(kind, {})),
  ]);
  const questions = Object.entries(QUESTIONS).map(([name, { type, outline }]) => [
    name,
    toSend(type, outline, documented(type)),
  ]);
  return {
    stored: Object.fromEntries(stored),
    moves: Object.fromEntries(moves),
    questions: Object.fromEntries(questions),
  };
}
