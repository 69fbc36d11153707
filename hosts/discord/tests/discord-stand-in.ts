/** A gateway and a REST API on loopback, with just enough of Discord's for discord.js to log in. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { ChannelType, GatewayOpcodes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

export interface Message {
  content: string;
  flags?: number;
  allowed_mentions?: unknown;
  choices?: { name: string; value: string }[];
}

export interface Sent {
  readonly method: string | undefined;
  readonly path: string;
  readonly body: Message & { data?: Message };
  readonly file: string | undefined;
}

export const GUILD = '100';
export const CHANNELS = ['201', '202'] as const;
/** A thread of the first channel, and a channel in which the bot may not write. */
export const [THREAD, BARRED] = ['203', '204'];
/** A thread to which nobody has added the bot. */
export const PRIVATE = '205';
export const FORUM = '206';
export const POSTS = ['207', '208'] as const;
const BOT = { id: '300', username: 'bot' };

async function contentsOf(type: string, bytes: Buffer): Promise<Pick<Sent, 'body' | 'file'>> {
  if (!type.startsWith('multipart')) return { body: JSON.parse(String(bytes)), file: undefined };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  return {
    body: JSON.parse(String(form.get('payload_json'))),
    file: await new Response(form.get('files[0]')).text(),
  };
}

export async function standInDiscord(commands: object[]) {
  const sent: Sent[] = [];
  const http = createServer(async (request, response) => {
    const { method, url: path = '', headers } = request;
    const answer = (reply: unknown, status = 200) =>
      void response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(reply));
    const registered = (command: object) => ({
      ...command,
      // A command keeps its id when another of its name replaces it.
      id: `${crc32(Reflect.get(command, 'name'))}`,
      type: 1,
      application_id: BOT.id,
    });
    const limit = { total: 9, remaining: 9, reset_after: 0, max_concurrency: 1 };
    if (path.endsWith('/gateway/bot'))
      return answer({ url: `ws://${host}`, shards: 1, session_start_limit: limit });
    if (path.endsWith(`/channels/${PRIVATE}`))
      return answer({ code: 50001, message: 'Missing Access' }, 403);
    if (method === 'GET') return answer(commands.map(registered));
    if (path.includes(`/channels/${BARRED}/`))
      return answer({ code: 50013, message: 'Missing Permissions' }, 403);
    const contents = await contentsOf(headers['content-type'] ?? '', await buffer(request));
    sent.push({ method, path, ...contents });
    answer(
      path.endsWith('/commands')
        ? registered(contents.body)
        : { id: '400', channel_id: CHANNELS[0], author: BOT },
    );
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const host: string = `127.0.0.1:${Reflect.get(Object(http.address()), 'port')}`;

  const gateway = new WebSocketServer({ server: http });
  let sequence = 0;
  const dispatch = (t: string, d: object) => {
    const packet = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++sequence, t, d });
    for (const socket of gateway.clients) socket.send(packet);
  };
  gateway.on('connection', (socket) => {
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 600_000 } }));
    socket.on('message', (packet) => {
      if (JSON.parse(String(packet)).op !== GatewayOpcodes.Identify) return;
      const guilds = [{ id: GUILD, unavailable: true }];
      dispatch('READY', { user: BOT, application: { id: BOT.id }, guilds, session_id: 'session' });
      const channels = [...CHANNELS, BARRED].map((id) => ({ id, type: 0 }));
      channels.push({ id: FORUM, type: ChannelType.GuildForum });
      const threads = [
        { id: THREAD, type: 11, parent_id: CHANNELS[0] },
        ...POSTS.map((id) => ({ id, type: 11, parent_id: FORUM })),
      ];
      dispatch('GUILD_CREATE', { id: GUILD, channels, threads });
    });
  });
  onTestFinished(() => {
    gateway.close();
    http.close().closeAllConnections();
  });
  return { api: `http://${host}`, sent, dispatch };
}
