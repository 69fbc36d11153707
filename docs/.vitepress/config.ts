import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type DefaultTheme } from 'vitepress';
import { crossLinks } from './manual/cross-links';
import { scrollingTables } from './manual/scrolling-tables';
import { renderForSearch } from './manual/search';
import { sourceLists } from './manual/source-lists';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const section = (text: string, folder: string, pages: Record<string, string>) => ({
  text,
  items: Object.entries(pages).map(([page, title]) => ({
    text: title,
    link: `/${folder}/${page}`,
  })),
});

const tools = section('Tools', 'tools', {
  'gm-screen': 'GM screen',
  workshop: 'Shrine workshop',
  'curse-tracker': 'Curse tracker',
  ritual: 'Resurrection ritual',
});

const manual: DefaultTheme.SidebarItem[] = [
  section('Guide', 'guide', {
    'getting-started': 'Getting started',
    campaign: 'The campaign',
    fights: 'Fights',
    journal: 'The journal',
    'results-and-errors': 'Results and errors',
    dice: 'Dice',
    'waiting-for-dice': 'Dice that wait',
    odds: 'Odds',
    sentences: 'Sentences',
    languages: 'Languages',
    saving: 'Saving',
    vocabulary: 'The vocabulary',
    'your-own-game': 'In your own game',
    homebrew: 'Homebrew effects',
    'house-rules': 'House rules',
  }),
  section('Rules', 'rules', {
    shrines: 'Shrines',
    'shrines-in-play': 'Shrines in play',
    curses: 'Curses',
    magic: 'Low magic and resurrection',
    rulings: 'Rulings',
  }),
  section('Host recipes', 'hosts', {
    'boardgame-io': 'boardgame.io',
    redux: 'Redux Toolkit',
    'dice-libraries': 'Other dice libraries',
    'srd-monsters': 'Fifth-edition monsters',
    'chat-bot': 'A chat bot',
    discord: 'Discord',
    mcp: 'The MCP server',
    foundry: 'Foundry VTT',
  }),
  section('Project', 'project', {
    limits: 'Limits and compatibility',
    performance: 'Performance',
    contributing: 'Contributing',
    releasing: 'Releasing',
    credits: 'Credits',
  }),
];

const groups: DefaultTheme.SidebarItem[] = JSON.parse(
  readFileSync(fromHere('../reference/typedoc-sidebar.json'), 'utf8'),
);

// A group with no link of its own is a button with a button inside, which screen readers lose.
const reference = groups.map((group) => ({
  ...group,
  link: `/reference/#${group.text?.toLowerCase().replaceAll(' ', '-')}`,
}));

/** Where storage is blocked, naming it throws, and VitePress names it in a script of its own. */
const STAND_IN_FOR_STORAGE = `for (const name of ['localStorage', 'sessionStorage'])
  try { window[name]; } catch {
    Object.defineProperty(window, name, { value: { getItem: () => null, setItem() {}, removeItem() {} } });
  }`;

export default defineConfig({
  head: [['script', {}, STAND_IN_FOR_STORAGE]],
  title: 'hallowed-rules',
  description: 'Shrines, curses and low magic as pure functions, with exact odds.',
  lang: 'en',
  base: process.env['DOCS_BASE'] ?? '/',
  metaChunk: true,
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: `${siteData.base}mark.svg` }]],
  markdown: {
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
    config(markdown) {
      crossLinks(markdown, groups);
      scrollingTables(markdown);
      sourceLists(markdown);
    },
  },
  themeConfig: {
    logo: { src: '/mark.svg', alt: '' },
    aside: false,
    search: { provider: 'local', options: { _render: renderForSearch } },
    nav: [
      { text: 'Guide', link: '/guide/getting-started', activeMatch: '^/(guide|hosts)/' },
      { text: 'Rules', link: '/rules/shrines', activeMatch: '^/rules/' },
      { ...tools, activeMatch: '^/tools/' },
      { text: 'Reference', link: '/reference/', activeMatch: '^/reference/' },
    ],
    sidebar: { '/reference/': reference, '/': manual },
    footer: {
      message:
        'Rules from JerHammer, Cursebearer and Ambivalenzia. We are not affiliated with them.',
    },
  },
});
