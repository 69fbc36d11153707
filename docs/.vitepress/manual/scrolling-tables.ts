import type { MarkdownRenderer } from 'vitepress';

/** Puts each table of a page in the theme's `ScrollingTable`. */
export function scrollingTables({ renderer }: MarkdownRenderer): void {
  renderer.rules['table_open'] = () => '<ScrollingTable>\n';
  renderer.rules['table_close'] = () => '</ScrollingTable>\n';
}
