import '@fontsource/alegreya/latin-700.css';
import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-500.css';
import '@fontsource/alegreya-sans/latin-700.css';
import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import ScrollingTable from './tables/ScrollingTable.vue';
import './pages.css';
import './controls.css';
import './tabletop.css';

export default {
  extends: DefaultTheme,
  enhanceApp: ({ app }) => void app.component('ScrollingTable', ScrollingTable),
} satisfies Theme;
