/** Says once, before any test, what is missing and how to get it. */
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, NO_CHROMIUM } from '../support/chromium';
import { BASE, DIST, findFirefox } from './built-site';

const home = `${DIST}/index.html`;
const isBuilt = existsSync(home) && readFileSync(home, 'utf8').includes(`href="${BASE}mark.svg"`);

const missing = [
  !findChromium() && NO_CHROMIUM,
  !isBuilt &&
    `The site is not built for the base ${BASE}. Run: DOCS_BASE=${BASE} npm run docs:build`,
].filter(Boolean);

if (missing.length > 0) {
  console.error(missing.join('\n\n'));
  process.exit(1);
}
if (!findFirefox())
  console.warn(
    'No Firefox was found, so its test is skipped. Install firefox-esr, or set FIREFOX.',
  );
