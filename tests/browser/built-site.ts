/** The site as `npm run docs:build` left it, served under its base path. */
import sirv from 'sirv';
import { findProgram, serve } from '../support/chromium';

export const DIST = 'docs/.vitepress/dist';
export const BASE = process.env['DOCS_BASE'] ?? '/';

export const findFirefox = () => findProgram('FIREFOX', ['firefox-esr', 'firefox']);

export function serveSite() {
  const files = sirv(DIST);
  return serve((request, response) => {
    if (!request.url?.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  });
}
