// For a bundler, or:  tsx boardgame-io-client.ts
import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { game } from './boardgame-io';

const server = 'http://localhost:8000';
const lobby = new LobbyClient({ server });

// The GM and four players, who each join `matchID` with a seat of their own.
const { matchID } = await lobby.createMatch('hallowed', { numPlayers: 5 });
const playerID = '0';
// Keep the credentials, since a seat is given out only once.
const { playerCredentials: credentials } = await lobby.joinMatch(
  'hallowed',
  matchID,
  { playerID, playerName: 'GM' },
);

const multiplayer = SocketIO({ server });
const client = Client({
  game,
  multiplayer,
  matchID,
  playerID,
  credentials,
  debug: false,
});
const ada = { kind: 'add-creature', creature: '1', name: 'Ada', health: 20 };
let sent = false;
client.subscribe((state) => {
  if (!state) return;
  console.log(JSON.stringify(state.G));
  if (sent) return;
  sent = true;
  client.moves['send']?.({ kind: 'play', moves: [ada] });
});
client.start();
