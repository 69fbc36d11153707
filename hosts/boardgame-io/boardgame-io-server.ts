import { createRequire } from 'node:module';
import { game } from './boardgame-io.js';

// The package's entries are folders, which Node can require but cannot import.
const require = createRequire(import.meta.url);
const {
  Server,
  Origins,
}: typeof import('boardgame.io/server') = require('boardgame.io/server');

/** Start it with `await server.run(8000)`. */
export const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
