import type { MarkdownRenderer } from 'vitepress';

const SOURCE_LIST = /(?:^- \[[\w.-]+\]\(\.\S+\.(?:ts|js|json)\)\n)+/gm;

/** A list of links to source files, which a repository's viewer can follow, becomes their code in tabs. */
export function sourceLists(markdown: MarkdownRenderer): void {
  markdown.core.ruler.before('block', 'source-lists', (state) => {
    state.src = state.src.replace(
      SOURCE_LIST,
      (list) => `::: code-group\n\n${list.replace(/^.*\((.*)\)$/gm, '<<< $1\n')}:::\n`,
    );
  });
}
