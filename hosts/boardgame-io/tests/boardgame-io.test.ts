/** The real server, as a process on loopback, with real clients. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import type { Move } from 'hallowed-rules';
import { expect, it, onTestFinished, vi } from 'vitest';
import { rot } from '../../../tests/support/curses';
import { scratchFolder } from '../../tests/scratch';
import { fighter } from '../../tests/skirmish';
import { game, type SeatView } from '../boardgame-io';
import { MatchFiles } from '../match-files';

const LAUNCH = `
  import { createServer } from './hosts/boardgame-io/boardgame-io-server.ts';
  const { appServer } = await createServer(process.argv[1]).run({ port: { port: 0, host: '127.0.0.1' } });
  process.on('disconnect', () => process.exit());
  process.send(appServer.address().port);`;

const HARM: Move = { kind: 'harm', creature: '1', damage: 1, type: 'lethal' };
const playing = (...moves: unknown[]) => ({ kind: 'play', moves });
const eventually = <Result>(check: () => Result) =>
  vi.waitFor(check, { timeout: 30_000, interval: 5 });

async function startServer(folder: string) {
  const args = ['--import', 'tsx', '--input-type=module', '--eval', LAUNCH, folder];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const [port] = await Promise.race([once(child, 'message'), exited]);
  expect(child.exitCode).toBeNull();
  const server = `http://127.0.0.1:${port}`;
  return { child, server, lobby: new LobbyClient({ server }) };
}

async function sitDown(server: string, matchID: string, playerID: string, credentials: string) {
  const multiplayer = SocketIO({ server });
  const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
  const received: unknown[][] = [];
  client.start();
  const { socket } = Reflect.get(client, 'transport');
  socket.onAny((...packet: unknown[]) => received.push(packet));
  onTestFinished(() => client.stop());
  await eventually(() => expect(client.getState()).not.toBeNull());

  const view = (): SeatView => JSON.parse(JSON.stringify(client.getState()?.G));
  const reach = (answered: number) => eventually(() => expect(view().answered).toBe(answered));
  return {
    client,
    socket,
    credentials,
    view,
    reach,
    received,
    wire: () => JSON.stringify(received),
  };
}

type Seat = Awaited<ReturnType<typeof sitDown>>;

async function openMatch() {
  const folder = scratchFolder();
  const { child, server, lobby } = await startServer(folder);
  const { matchID } = await lobby.createMatch('hallowed', { numPlayers: 3 });
  async function takeSeat(playerID: string) {
    const seat = await lobby.joinMatch('hallowed', matchID, { playerID, playerName: playerID });
    return sitDown(server, matchID, playerID, seat.playerCredentials);
  }
  const [gm, player] = [await takeSeat('0'), await takeSeat('1')];
  /** A chat message goes to everyone, behind all that they were sent before it. */
  async function delivered() {
    const next = gm.client.chatMessages.length + 1;
    gm.client.sendChatMessage('Next.');
    for (const { client } of [gm, player])
      await eventually(() => expect(client.chatMessages).toHaveLength(next));
  }
  async function send(seat: Seat, ...args: unknown[]): Promise<string | null> {
    const next = seat.view().answered + 1;
    seat.client.moves['send']?.(...args);
    await seat.reach(next);
    await delivered();
    return seat.view().refusal;
  }
  const play = async (move: Move, secret?: string) =>
    expect(await send(gm, { ...playing(move), secret })).toBeNull();
  await play({ ...fighter('1', 'party', 100, 10, '1d20+99', '3'), name: 'Ada' });
  return { folder, child, server, lobby, matchID, gm, player, takeSeat, delivered, send, play };
}

it('a player attacks once a round with their own creature, and is refused all else', async () => {
  const { gm, player, send, play } = await openMatch();
  await play(fighter('grub', 'foes', 20, 10, '1d20+99', '2'));
  for (const args of [[], [null], ['rest'], [playing({ kind: 'enter', shrine: {} })]])
    expect(await send(player, ...args)).toMatch(/command|move\.shrine/);
  expect(gm.view().refusal).toBeNull();
  expect(await send(player, playing({ kind: 'die', creature: 'grub' }))).toContain('Only the GM');
  const attack = { kind: 'attack', by: '1', target: 'grub' };
  expect(await send(player, playing({ ...attack, by: 'grub' }))).toContain('You do not play');
  expect(await send(player, playing(attack))).toBeNull();
  expect(await send(player, playing(attack))).toContain('round');
  await play({ kind: 'play-round' });
  expect(player.view()).toMatchObject({
    sheets: [{ id: '1', health: 98 }],
    creatures: [{ id: 'grub', health: 17 }],
  });
});

it('a player waits for their turn in a fight, and then gives an aid', async () => {
  const { player, send, play } = await openMatch();
  const aids = [
    { name: 'Salve', kind: 'deed', gives: [{ kind: 'heal', roll: 1 }], uses: 1 },
  ] as const;
  await play({ ...fighter('grub', 'foes', 20, 10, '1d20+99', '2'), initiative: 9 });
  await play({ kind: 'update-creature', creature: '1', aids });
  await play({ kind: 'begin-fight' });
  const aid = playing({ kind: 'aid', by: '1', target: '1' });
  expect(await send(player, aid)).toContain('grub');
  await play({ kind: 'play-round', until: ['1'] });
  expect(await send(player, aid)).toBeNull();
  expect(player.view()).toMatchObject({
    fight: { order: ['grub', '1'] },
    sheets: [{ health: 99, uses: [{ left: 0 }] }],
  });
});

it('passes on nothing but a move for the sender’s own seat', async () => {
  const { matchID, gm, player, send, lobby } = await openMatch();
  const { credentials } = player;
  const kill = { type: 'send', args: [playing({ kind: 'die', creature: '1' })], credentials };
  const empty = { ...player.client.getInitialState(), G: game.setup?.(Object()) };
  const actions = [
    { type: 'MAKE_MOVE', payload: { ...kill, playerID: '0' } },
    { type: 'MAKE_MOVE', payload: kill },
    { type: 'GAME_EVENT', payload: { type: 'endGame', args: [], playerID: '1', credentials } },
    { type: 'SYNC', state: empty, payload: { credentials } },
    { type: 'RESET', state: empty, payload: { credentials } },
    { type: 'MAKE_MOVE', payload: { ...kill, playerID: '1', args: 7 } },
    { type: 'MAKE_MOVE', payload: { ...kill, playerID: '1', type: 'constructor' } },
    null,
  ];
  const before = gm.view();
  for (const action of actions)
    for (const seat of ['1', '0']) player.socket.emit('update', action, 0, matchID, seat);
  for (const event of ['sync', 'chat', 'update']) player.socket.emit(event);
  player.socket.emit('sync', 'unknown', null, null, 1e9);

  // One socket's packets are taken in order, so all of those have been by now.
  expect(await send(player, { kind: 'undo' })).toContain('Only the GM');
  expect(gm.view()).toEqual(before);
  expect(await lobby.getMatch('hallowed', matchID)).not.toHaveProperty('gameover');
  await expect(lobby.getMatch('hallowed', 'unknown')).rejects.toThrow('404');
});

it('the GM of one match is no GM of another that they open at the same time', async () => {
  const { matchID, player, lobby, gm } = await openMatch();
  const own = (await lobby.createMatch('hallowed', { numPlayers: 1 })).matchID;
  const seat = await lobby.joinMatch('hallowed', own, { playerID: '0', playerName: 'Ada' });
  const syncs = () => player.wire().split('"sync"').length;
  const before = syncs();
  for (let time = 0; time < 20; time++) {
    player.socket.emit('sync', matchID, null);
    player.socket.emit('sync', own, '0', seat.playerCredentials);
  }
  await eventually(() => expect(syncs()).toBe(before + 40));
  const next = gm.view().answered + 1;
  const lurker = { kind: 'add-creature', creature: 'the lurker' };
  gm.client.moves['send']?.({ ...playing(lurker), secret: 'all' });
  await gm.reach(next);
  player.socket.emit('sync', matchID, null);
  await eventually(() => expect(syncs()).toBe(before + 41));
  expect([gm, player].map(({ wire }) => wire().includes('the lurker'))).toEqual([true, false]);
});

it('the lobby lists no match, frees no seat and wipes nothing', async () => {
  const { matchID, gm, lobby, play } = await openMatch();
  expect(await lobby.listMatches('hallowed')).toEqual({ matches: [] });
  const leaving = { playerID: '0', credentials: gm.credentials };
  await expect(lobby.leaveMatch('hallowed', matchID, leaving)).rejects.toThrow('403');
  await play(HARM);
});

it('a campaign and its seats outlast a killed server, and can still be undone', async () => {
  const { folder, child, matchID, gm, play } = await openMatch();
  await play(HARM);
  await play({ kind: 'end-round' });
  child.kill('SIGKILL');
  await once(child, 'exit');

  const again = await sitDown((await startServer(folder)).server, matchID, '0', gm.credentials);
  expect(again.view().sheets).toMatchObject([{ name: 'Ada', health: 99 }]);
  for (let step = 0; step < 3; step++) again.client.moves['send']?.({ kind: 'undo' });
  await eventually(() => expect(again.view().sheets).toEqual([]));
});

it('a damaged match is left as it is, and the others open', async () => {
  const { folder, matchID } = await openMatch();
  const whole = JSON.parse(readFileSync(join(folder, `${matchID}.json`), 'utf8'));
  writeFileSync(join(folder, 'cut.json'), '{"state');
  writeFileSync(join(folder, 'seatless.json'), JSON.stringify({ ...whole, metadata: null }));
  const log = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const db = new MatchFiles(folder);
  db.connect();
  expect([matchID, 'cut', 'seatless'].map(db.has)).toEqual([true, false, false]);
  expect(log).toHaveBeenCalledWith(expect.stringContaining('cut.json cannot be opened'));
  expect(readFileSync(join(folder, 'cut.json'), 'utf8')).toBe('{"state');
});

it('a move that cannot be saved is refused, nobody else sees it, and play goes on', async () => {
  const { folder, server, lobby, matchID, gm, player, send, play, takeSeat } = await openMatch();
  const away = join(scratchFolder(), 'away');
  renameSync(folder, away);
  expect(await send(gm, playing(HARM))).toContain('could not be saved');
  expect(player.wire()).not.toContain('"health":99');
  await expect(
    lobby.joinMatch('hallowed', matchID, { playerID: '2', playerName: 'Bo' }),
  ).rejects.toThrow('HTTP status');
  await sitDown(server, matchID, '1', player.credentials);

  renameSync(away, folder);
  await play(HARM);
  expect(player.view().sheets).toMatchObject([{ health: 99 }]);
  expect((await takeSeat('2')).view().creatures).toMatchObject([{ health: 99 }]);
});

it('the client of the page makes a match and plays a move', async () => {
  const { server } = await startServer(scratchFolder());
  const source = readFileSync('hosts/boardgame-io/boardgame-io-client.ts', 'utf8');
  const args = ['--import', 'tsx', '--input-type=module', '--eval'];
  const program = source.replace('http://localhost:8000', server);
  const child = spawn(process.execPath, [...args, program], { cwd: 'hosts/boardgame-io' });
  onTestFinished(() => void child.kill());
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  await eventually(() => expect(printed).toContain('Ada joins the game.'));
});

it('a failed Stir cannot be erased: only the GM takes it back, and the log keeps it', async () => {
  const { gm, player, send, play } = await openMatch();
  const curses = () => player.view().sheets[0]?.adventurer?.curses;
  await play({ kind: 'make-adventurer', creature: '1', guides: [] });
  // A natural 20 holds against any bonus, and the server's dice are real.
  while (curses()?.length === 0)
    await play({ kind: 'stir-curse', creature: '1', curse: rot, source: 'land', bonus: -100 });
  expect(await send(player, { kind: 'undo' })).toContain('Only the GM');
  expect(curses()).toHaveLength(1);

  await send(gm, { kind: 'undo' });
  expect(curses()).toEqual([]);
  expect(player.view().entries.at(-2)).toMatchObject({ move: 'stir-curse', undone: true });
  await send(gm, { kind: 'redo' });
  expect(curses()).toHaveLength(1);
});

it('no secret reaches a player in the state, the first state or the log', async () => {
  const { gm, player, play, takeSeat } = await openMatch();
  await play({ kind: 'add-creature', creature: 'the lurker', meta: 'a note' }, 'all');
  await play({ ...HARM, toHit: { roll: '1d20', dc: -987_654 } }, 'figures');
  await play({ kind: 'play-round' });
  const latecomer = await takeSeat('2');

  for (const secret of ['the lurker', '-987654']) expect(gm.wire()).toContain(secret);
  expect(player.wire() + latecomer.wire()).not.toMatch(/the lurker|a note|-987654/);
  expect(latecomer.wire()).toContain('Ada takes lethal damage');
});

it('a player cannot tell that a secret step was played, undone or refused', async () => {
  const { gm, player, play, send, lobby, matchID } = await openMatch();
  const packets = (event: string) => player.received.filter(([name]) => name === event);
  async function askAgain() {
    const next = packets('sync').length + 1;
    player.socket.emit('sync', matchID, '1', player.credentials);
    await eventually(() => expect(packets('sync')).toHaveLength(next));
    return [packets('sync').at(-1), await lobby.getMatch('hallowed', matchID)];
  }
  const before = await askAgain();
  await send(gm, { kind: 'redo' });
  const [state, from] = [player.client.getState(), player.received.length];

  await play({ kind: 'add-creature', creature: 'the lurker' }, 'all');
  expect(await send(gm, { kind: 'undo' })).toBeNull();
  expect(await send(gm, 'nonsense')).toContain('command');
  expect(player.received.slice(from).map(([event]) => event)).toEqual(['chat', 'chat', 'chat']);
  expect(await askAgain()).toEqual(before);

  await play(HARM);
  expect(player.view().sheets).toMatchObject([{ health: 99 }]);
  expect({ ...player.client.getState(), G: null }).toEqual({ ...state, G: null });
});

it('the seed that every player is sent does not decide the dice', () => {
  const rollsFrom = (seed: string) => {
    const client = Client({ game: { ...game, seed }, playerID: '0', debug: false });
    client.moves['send']?.(
      playing({ kind: 'add-creature', creature: '1' }, { ...HARM, damage: '100d100' }),
    );
    return JSON.stringify(client.getState()?.G);
  };
  expect(rollsFrom('known')).not.toBe(rollsFrom('known'));
});

it('commands that cross on the wire are all played', async () => {
  const { gm, player, play, delivered } = await openMatch();
  await play({ kind: 'reset-deeds', deeds: 9 });
  for (let round = 0; round < 4; round++)
    for (const { client } of [gm, player])
      client.moves['send']?.(playing({ kind: 'spend-deeds', by: '1', deeds: 1 }));
  await Promise.all([gm.reach(6), player.reach(4)]);
  await delivered();
  expect(player.view().deedPool).toBe(1);
});
