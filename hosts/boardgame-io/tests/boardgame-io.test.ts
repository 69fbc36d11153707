/** The real server, as a plain Node process on loopback, with real clients. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { buildSync } from 'esbuild';
import type { Move } from 'hallowed-rules';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { game, type SeatView } from '../boardgame-io';
import { rot } from '../../../tests/support/curses';

const BUILT = 'hosts/boardgame-io/.generated';
const LAUNCH = `
  import { server } from './${BUILT}/boardgame-io-server.js';
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  process.send(appServer.address().port);`;

let child: ChildProcess;
let server = '';

beforeAll(async () => {
  // Only the types are stripped, so Node resolves every import as it is written.
  const entryPoints = ['hosts/boardgame-io/boardgame-io*.ts'];
  buildSync({ entryPoints, outdir: BUILT });
  child = spawn(process.execPath, ['--input-type=module', '--eval', LAUNCH], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = await Promise.race([once(child, 'message'), once(child, 'exit')]);
  expect(child.exitCode).toBeNull();
  server = `http://127.0.0.1:${port}`;
});
afterAll(() => {
  child.kill();
  rmSync(BUILT, { recursive: true });
});

const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 30_000 });

async function takeSeat(matchID: string, playerID: string) {
  const lobby = new LobbyClient({ server });
  const seat = await lobby.joinMatch('hallowed', matchID, { playerID, playerName: playerID });
  const credentials = seat.playerCredentials;
  const client = Client({
    game,
    multiplayer: SocketIO({ server }),
    matchID,
    playerID,
    credentials,
    debug: false,
  });
  const received: unknown[] = [];
  client.start();
  Reflect.get(client, 'transport').socket.onAny((...packet: unknown[]) => received.push(packet));
  onTestFinished(() => client.stop());
  await eventually(() => expect(client.getState()).not.toBeNull());

  const revision = () => client.getState()?._stateID ?? 0;
  const view = (): SeatView => JSON.parse(JSON.stringify(client.getState()?.G));
  const reach = (wanted: number) =>
    eventually(() => expect(revision()).toBeGreaterThanOrEqual(wanted));
  return { client, view, reach, revision, wire: () => JSON.stringify(received) };
}

type Seat = Awaited<ReturnType<typeof takeSeat>>;

async function openMatch() {
  const { matchID } = await new LobbyClient({ server }).createMatch('hallowed', { numPlayers: 3 });
  const [gm, player] = [await takeSeat(matchID, '0'), await takeSeat(matchID, '1')];
  async function send(seat: Seat, name: string, ...args: unknown[]): Promise<string | null> {
    const next = seat.revision() + 1;
    seat.client.moves[name]?.(...args);
    await Promise.all([gm.reach(next), player.reach(next)]);
    return seat.view().refusal;
  }
  const play = async (move: Move, secret?: string) =>
    expect(await send(gm, 'play', move, secret)).toBeNull();
  await play({ kind: 'add-creature', creature: '1', name: 'Ada', health: 100 });
  return { matchID, gm, player, send, play };
}

const HARM: Move = { kind: 'harm', creature: '1', damage: 1, type: 'lethal' };

it('a bad argument is refused to its sender alone, and the server lives', async () => {
  const { gm, player, send, play } = await openMatch();
  for (const args of [[], [null], ['rest'], [{ kind: 'enter', shrine: {} }], [HARM, 7]])
    expect(await send(player, 'play', ...args)).toMatch(/move|secret/);
  expect(gm.view().refusal).toBeNull();
  await play(HARM);
  expect(player.view().sheets[0]?.health).toBe(99);
});

it('a player acts for their own creature only', async () => {
  const { player, send, play } = await openMatch();
  await play({ kind: 'add-creature', creature: '2', health: 5 });
  expect(await send(player, 'play', { kind: 'die', creature: '2' })).toBe(
    'Only the GM can do that.',
  );
  expect(await send(player, 'play', { ...HARM, by: '2' })).toContain('You do not play');
  expect(await send(player, 'play', { ...HARM, creature: '2', by: '1' })).toBeNull();
  expect(player.view().sheets.map(({ id }) => id)).toEqual(['1']);
  expect(Object.keys(player.client.events)).toEqual([]);
});

it('a failed Stir cannot be erased: only the GM takes it back, and the log keeps it', async () => {
  const { gm, player, send, play } = await openMatch();
  const curses = () => player.view().sheets[0]?.adventurer?.curses;
  await play({ kind: 'make-adventurer', creature: '1', guides: [] });
  await play({ kind: 'stir-curse', creature: '1', curse: rot, source: 'land', bonus: -100 });
  expect(game.disableUndo).toBe(true);
  gm.client.undo();
  await send(gm, 'restore');
  player.client.undo();
  expect(await send(player, 'takeBack')).toBe('Only the GM can do that.');
  expect(curses()).toHaveLength(1);

  await send(gm, 'takeBack');
  expect(curses()).toEqual([]);
  expect(player.view().entries.at(-2)).toMatchObject({ move: 'stir-curse', undone: true });
  await send(gm, 'restore');
  expect(curses()).toHaveLength(1);
});

it('no secret reaches a player in the state, the first state or the log', async () => {
  const { matchID, gm, player, play } = await openMatch();
  await play({ kind: 'add-creature', creature: 'the lurker', meta: 'a note' }, 'all');
  await play({ ...HARM, toHit: { roll: '1d20', dc: -987_654 } }, 'figures');
  const latecomer = await takeSeat(matchID, '2');

  for (const secret of ['the lurker', 'a note', '-987654']) {
    expect(gm.wire()).toContain(secret);
    expect(player.wire() + latecomer.wire()).not.toContain(secret);
  }
  expect(latecomer.wire()).toContain('Ada takes 1');
});

it('the seed that every player is sent does not decide the dice', () => {
  const rollsFrom = (seed: string) => {
    const client = Client({ game: { ...game, seed }, playerID: '0', debug: false });
    client.moves['play']?.({ kind: 'add-creature', creature: '1' });
    client.moves['play']?.({ ...HARM, damage: '100d100' });
    return JSON.stringify(client.getState()?.G);
  };
  expect(rollsFrom('known')).not.toBe(rollsFrom('known'));
});

it('moves that cross on the wire are all played', async () => {
  const { gm, player } = await openMatch();
  const last = gm.revision() + 10;
  for (let round = 0; round < 5; round++)
    for (const { client } of [gm, player]) client.moves['play']?.({ ...HARM, by: '1' });
  await player.reach(last);
  expect(player.view().sheets[0]?.health).toBe(90);
});
