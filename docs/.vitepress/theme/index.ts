import '@fontsource/alegreya/latin-700.css';
import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-500.css';
import '@fontsource/alegreya-sans/latin-700.css';
import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { h } from 'vue';
import LiveExample from '../runner/LiveExample.vue';
import ScrollingTable from './tables/ScrollingTable.vue';
import TypeTip from './TypeTip.vue';
import './pages.css';
import './controls.css';
import './tabletop.css';

export default {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'layout-bottom': () => h(TypeTip) }),
  enhanceApp({ app }) {
    app.component('ScrollingTable', ScrollingTable).component('LiveExample', LiveExample);
  },
} satisfies Theme;
