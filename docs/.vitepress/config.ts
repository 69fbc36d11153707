import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type DefaultTheme } from 'vitepress';
import { changelogLinks } from './manual/changelog-links';
import { crossLinks } from './manual/cross-links';
import { hoverTypes } from './manual/hover-types';
import { liveExamples } from './manual/live-examples';
import { scrollingTables } from './manual/scrolling-tables';
import { miniSearch, renderForSearch } from './manual/search';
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
    changelog: 'Changelog',
    credits: 'Credits',
  }),
];

const jsonIn = (path: string) => JSON.parse(readFileSync(fromHere(path), 'utf8'));

const { version }: { version: string } = jsonIn('../../package.json');
const groups: DefaultTheme.SidebarItem[] = jsonIn('../reference/typedoc-sidebar.json');
const moves: DefaultTheme.SidebarItem[] = jsonIn('../reference/moves/sidebar.json');
const events: DefaultTheme.SidebarItem[] = jsonIn('../reference/events/sidebar.json');

/** Types are reached from what uses them, and by search. Each page would otherwise list some 500 links. */
const withoutTypes = groups.map((group) => ({
  ...group,
  items: group.items?.filter(({ link = '' }) => !/\/(interfaces|type-aliases)\//.test(link)) ?? [],
}));

/** The sidebar of one part of the reference, whose index has a heading for each group. */
const referenceSidebar = (index: string, own: DefaultTheme.SidebarItem[]) => [
  { text: 'Start here', link: '/reference/' },
  { text: 'Moves', link: '/reference/moves/' },
  { text: 'Events', link: '/reference/events/' },
  // A group with no link of its own is a button with a button inside, which screen readers lose.
  ...own.map((group) => ({
    ...group,
    link: `${index}#${group.text?.toLowerCase().replaceAll(' ', '-')}`,
  })),
];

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
  // Found only at the first Run or Edit, these would make the dev server reload the page.
  vite: {
    optimizeDeps: {
      include: [
        'sucrase',
        'codemirror',
        '@codemirror/lang-javascript',
        '@codemirror/language',
        '@lezer/highlight',
      ],
    },
  },
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: `${siteData.base}mark.svg` }]],
  transformPageData({ frontmatter, relativePath }) {
    if (relativePath.startsWith('reference/')) frontmatter['pageClass'] = 'reference';
    if (String(frontmatter['pageClass']).includes('wide')) frontmatter['aside'] = false;
  },
  markdown: {
    codeTransformers: [hoverTypes],
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
    config(markdown) {
      crossLinks(markdown, groups, [...moves, ...events]);
      liveExamples(markdown);
      changelogLinks(markdown);
      scrollingTables(markdown);
      sourceLists(markdown);
    },
  },
  themeConfig: {
    logo: { src: '/mark.svg', alt: '' },
    outline: 2,
    search: { provider: 'local', options: { _render: renderForSearch, miniSearch } },
    nav: [
      { text: 'Guide', link: '/guide/getting-started', activeMatch: '^/(guide|hosts)/' },
      { text: 'Rules', link: '/rules/shrines', activeMatch: '^/rules/' },
      { ...tools, activeMatch: '^/tools/' },
      { text: 'Reference', link: '/reference/', activeMatch: '^/reference/' },
      { text: `v${version}`, link: '/project/changelog' },
    ],
    sidebar: {
      '/reference/moves/': referenceSidebar('/reference/moves/', moves),
      '/reference/events/': referenceSidebar('/reference/events/', events),
      '/reference/': referenceSidebar('/reference/', withoutTypes),
      '/': manual,
    },
    footer: {
      message:
        'Rules from JerHammer, Cursebearer and Ambivalenzia. We are not affiliated with them.',
    },
  },
});
