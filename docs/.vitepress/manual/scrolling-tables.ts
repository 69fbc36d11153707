import type { MarkdownRenderer } from 'vitepress';

/** A cell of more words than this is prose, which a phone must not squeeze to a word a line. */
const FEW_WORDS = 4;

/** Puts each table of a page in the theme's `ScrollingTable`. */
export function scrollingTables({ renderer }: MarkdownRenderer): void {
  renderer.rules['table_open'] = () => '<ScrollingTable>\n';
  renderer.rules['td_open'] = (tokens, index, options) => {
    if ((tokens[index + 1]?.content.split(' ').length ?? 0) > FEW_WORDS)
      tokens[index]?.attrJoin('class', 'prose');
    return renderer.renderToken(tokens, index, options);
  };
  renderer.rules['table_close'] = () => '</ScrollingTable>\n';
}
