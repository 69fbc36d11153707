/**
 * Twoslash finds the type of each name in an example. It is written as an attribute for the theme's
 * one `TypeTip`, which builds far faster than a component for each name.
 */
import { fileURLToPath } from 'node:url';
import { createTwoslasher } from 'twoslash';
import ts from 'typescript';
import type { MarkdownOptions } from 'vitepress';

const LONGEST = 420;

const twoslash = createTwoslasher({
  vfsRoot: fileURLToPath(new URL('../..', import.meta.url)),
  compilerOptions: {
    lib: ['lib.es2022.d.ts', 'lib.webworker.d.ts'],
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  },
  // A test compiles every example.
  handbookOptions: { noErrors: true },
  shouldGetHoverInfo: (name) => name !== 'rules' && name !== 'console',
});

const cut = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

/** What comes before the block that is being highlighted, or `null` if it gets no types. */
let preamble: string | null = null;

export function withHoverTypes(before: string, render: () => string): string {
  preamble = before;
  try {
    return render();
  } finally {
    preamble = null;
  }
}

export const hoverTypes: NonNullable<MarkdownOptions['codeTransformers']>[number] = {
  name: 'hover-types',
  preprocess(code, options) {
    if (preamble === null) return;
    const skipped = preamble.length;
    options.decorations = twoslash(preamble + code, 'ts')
      .hovers.filter(({ start, text }) => start >= skipped && !/(^|: )any$/.test(text))
      .map(({ start, length, text, docs }) => ({
        start: start - skipped,
        end: start - skipped + length,
        properties: {
          'data-type': cut(
            text.replace(/^\((alias|property|method|parameter)\) |\nimport \w+$/g, ''),
          ),
          ...(docs && { 'data-docs': cut(docs.replace(/\{@link\s+(\w+)[^}]*\}|`/g, '$1')) }),
        },
      }));
  },
};
