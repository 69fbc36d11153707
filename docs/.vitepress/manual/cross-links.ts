/** Links that no page has to write: an export's name or a kind to its reference, and a ruling's tag to the ruling. */
import type { DefaultTheme, MarkdownRenderer } from 'vitepress';
import { readRulings } from './rulings';

type Token = ReturnType<MarkdownRenderer['parseInline']>[number];
type Core = Parameters<Parameters<MarkdownRenderer['core']['ruler']['push']>[1]>[0];

/** Elsewhere, "M1" may be a processor. */
const SPEAKS_OF_RULINGS = /^(reference|rules|guide)\//;

/** The reference page of each export. */
function pagesIn(items: readonly DefaultTheme.SidebarItem[]): [name: string, link: string][] {
  return items.flatMap(({ text = '', link, items: below }): [string, string][] =>
    below ? pagesIn(below) : link ? [[text.replaceAll('\\', ''), link]] : [],
  );
}

/** Exports whose names more often mean a field, unless they are written as a call. */
const ALSO_FIELDS = ['roll', 'buildTime', 'activationTime', 'destructionTime'];

function linked({ Token }: Core, href: string, title: string | undefined, inner: Token): Token[] {
  const open = new Token('link_open', 'a', 1);
  open.attrSet('href', href);
  if (title) open.attrSet('title', title);
  return [open, inner, new Token('link_close', 'a', -1)];
}

export function crossLinks(
  markdown: MarkdownRenderer,
  reference: readonly DefaultTheme.SidebarItem[],
  kinds: readonly DefaultTheme.SidebarItem[],
): void {
  // A kind of one word, such as `attack` or `heal`, is often a tactic or a consequence.
  const entries = pagesIn(kinds).filter(([kind]) => kind.includes('-'));
  const pages = new Map([...pagesIn(reference), ...entries]);
  const titles = new Map(readRulings().map(({ tag, title }) => [tag, title]));

  function linkName(state: Core, token: Token, page: string): Token[] {
    const [, name = '', call] = /^([\w-]+)(\(.*\))?$/.exec(token.content) ?? [];
    const href = pages.get(name);
    const isField = !call && ALSO_FIELDS.includes(name);
    return href && !isField && href !== `/${page}`
      ? linked(state, href, undefined, token)
      : [token];
  }

  function linkTags(state: Core, { content }: Token): Token[] {
    return content.split(/\b([A-Z]\d{1,2})\b/).flatMap((part) => {
      const text = Object.assign(new state.Token('text', '', 0), { content: part });
      const title = titles.get(part);
      return title ? linked(state, `/rules/rulings.md#${part.toLowerCase()}`, title, text) : text;
    });
  }

  markdown.core.ruler.push('cross-links', (state) => {
    const page = String(state.env?.relativePath);
    state.tokens.forEach((block, index) => {
      if (!block.children || state.tokens[index - 1]?.type === 'heading_open') return;
      let depth = 0;
      block.children = block.children.flatMap((token) => {
        if (token.type === 'link_open' || token.type === 'link_close') depth += token.nesting;
        if (depth > 0) return token;
        if (token.type === 'code_inline') return linkName(state, token, page);
        return token.type === 'text' && SPEAKS_OF_RULINGS.test(page)
          ? linkTags(state, token)
          : token;
      });
    });
  });
}
