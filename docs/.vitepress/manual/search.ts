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
    .render(source, Object.assign(env, { isForSearch: true }))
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

/**
 * Puts the entry of a move or an event first when its kind is typed. A title and a query are each
 * a term of their own too, as in `<add-creature>`, which only the whole of that kind matches.
 * VitePress sends these functions to the browser as text, so they name nothing outside themselves.
 */
export const miniSearch: NonNullable<DefaultTheme.LocalSearchOptions['miniSearch']> = {
  options: {
    tokenize: (text, field) => [
      ...text.split(/[\n\r\p{Z}\p{P}]+/u),
      ...(field === undefined || field === 'title' ? [`<${text.replace(/^\W+|\W+$/g, '')}>`] : []),
    ],
  },
  searchOptions: {
    fuzzy: (term) => !term.startsWith('<') && 0.2,
    boostDocument(id: string, term) {
      const isEntry = /\/reference\/(moves|events)\//.test(id);
      if (term.startsWith('<')) return isEntry && id.includes(`/${term.slice(1, -1)}.`) ? 1000 : 1;
      return isEntry ? 0.5 : 1;
    },
  },
};
