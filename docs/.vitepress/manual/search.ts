/** The search index is made from markdown, and so misses what components draw. This writes that out for it. */
import { SHRINE_EFFECTS } from 'hallowed-rules';
import type { DefaultTheme } from 'vitepress';
import * as magicTables from '../theme/tables/magic-tables';
import * as shrineTables from '../theme/tables/shrine-tables';

const TABLES = new Map(Object.entries({ ...magicTables, ...shrineTables }));

type Render = NonNullable<DefaultTheme.LocalSearchOptions['_render']>;

export const renderForSearch: Render = (source, env, markdown) => {
  const { escapeHtml } = markdown.utils;
  const html = markdown
    .render(source, env)
    .replace(/<DataTable v-bind="(\w+)" \/>/g, (_, name: string) => {
      const table = TABLES.get(name);
      if (!table) throw new Error(`The search index knows no table called ${name}.`);
      return `<p>${escapeHtml([table.head, ...table.rows].flat().join(', '))}</p>`;
    });
  const effects = SHRINE_EFFECTS.map(
    ({ id, name, level, description }) =>
      `<h3>${escapeHtml(name)}<a href="#effect-${id}"></a></h3><p>${escapeHtml(`Level ${level} effect ${id}. ${description}`)}</p>`,
  );
  if (env.frontmatter?.['search'] === false) return '';
  return html.includes('<EffectBrowser />') ? [html, ...effects].join('\n') : html;
};
