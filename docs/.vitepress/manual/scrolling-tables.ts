import type { MarkdownRenderer } from 'vitepress';

/** A cell of more than this holds sentences, which a phone must not squeeze to a word a line. */
const SHORT_CELL = 50;

/** Puts each table of a page in the theme's `ScrollingTable`. */
export function scrollingTables({ renderer }: MarkdownRenderer): void {
  renderer.rules['table_open'] = () => '<ScrollingTable>\n';
  renderer.rules['td_open'] = (tokens, index, options) => {
    if ((tokens[index + 1]?.content.length ?? 0) > SHORT_CELL)
      tokens[index]?.attrJoin('class', 'prose');
    return renderer.renderToken(tokens, index, options);
  };
  renderer.rules['table_close'] = () => '</ScrollingTable>\n';
}
