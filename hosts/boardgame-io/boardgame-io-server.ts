import { createRequire } from 'node:module';
import type { Server as Sockets } from 'socket.io';
import { game } from './boardgame-io';
import { MatchFiles } from './match-files';
import { saveThenSend } from './save-then-send';
import { sendChangesOnly } from './send-changes-only';

// The package's entries are folders, which Node can require but cannot import.
const require = createRequire(import.meta.url);
const {
  Server,
  Origins,
  SocketIO,
}: typeof import('boardgame.io/server') = require('boardgame.io/server');

/** The framework checks the sender's seat, and then does whatever the action says, for any seat. */
function isFair([event, ...args]: unknown[], db: MatchFiles): boolean {
  if (event === 'chat') return db.has(args[0]);
  if (event === 'sync')
    return db.has(args[0]) && typeof (args[1] ?? '') === 'string';
  const [action, , match, seat] = args;
  const { type, payload }: Record<string, unknown> = Object(action);
  const move: Record<string, unknown> = Object(payload);
  return (
    db.has(match) &&
    type === 'MAKE_MOVE' &&
    typeof seat === 'string' &&
    move['playerID'] === seat &&
    move['type'] === 'send' &&
    Array.isArray(move['args'])
  );
}

/** Keeps the matches in `folder`. Start it with `await server.run(8000)`. */
export function createServer(folder: string) {
  const db = new MatchFiles(folder);
  const server = Server({
    games: [game],
    db,
    transport: new SocketIO({ pubSub: saveThenSend(db) }),
    origins: [Origins.LOCALHOST],
    // By default a match asks for no credentials while all its seats are free.
    authenticateCredentials: (given, seat) =>
      Boolean(given) && given === seat?.credentials,
  });

  const sockets: Sockets = Reflect.get(server.app, '_io');
  sockets.of('hallowed').use((socket, connect) => {
    // Two syncs in one tick would put a socket in one match with its seat from another.
    socket.use((packet, pass) => isFair(packet, db) && setImmediate(pass));
    sendChangesOnly(socket);
    connect();
  });

  // Anybody could take a seat that was left, and the last to leave would wipe the match.
  server.router.post('/games/:name/:id/leave', (context) =>
    context.throw(403, 'A seat is kept for the whole campaign.'),
  );
  return server;
}
