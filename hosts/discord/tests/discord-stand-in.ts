/** A gateway and a REST API on loopback, with just enough of Discord's for discord.js to log in. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { GatewayOpcodes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

export interface Message {
  content: string;
  flags?: number;
  allowed_mentions?: unknown;
  choices?: { name: string; value: string }[];
}

export interface Sent {
  readonly path: string;
  readonly body: Message & { data?: Message };
  readonly file: string | undefined;
}

export const GUILD = '100';
export const CHANNELS = ['201', '202'] as const;
const BOT = { id: '300', username: 'bot' };

async function contentsOf(type: string, bytes: Buffer): Promise<Omit<Sent, 'path'>> {
  if (!type.startsWith('multipart')) return { body: JSON.parse(String(bytes)), file: undefined };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  return {
    body: JSON.parse(String(form.get('payload_json'))),
    file: await new Response(form.get('files[0]')).text(),
  };
}

export async function standInDiscord() {
  const sent: Sent[] = [];
  const http = createServer(async (request, response) => {
    const path = request.url ?? '';
    if (request.method !== 'GET')
      sent.push({
        path,
        ...(await contentsOf(request.headers['content-type'] ?? '', await buffer(request))),
      });
    const limit = { total: 9, remaining: 9, reset_after: 0, max_concurrency: 1 };
    const reply = path.endsWith('/gateway/bot')
      ? { url: `ws://${host}`, shards: 1, session_start_limit: limit }
      : { id: '400', channel_id: CHANNELS[0], author: BOT };
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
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
      dispatch('GUILD_CREATE', { id: GUILD, channels: CHANNELS.map((id) => ({ id, type: 0 })) });
    });
  });
  onTestFinished(() => {
    gateway.close();
    http.close().closeAllConnections();
  });
  return { api: `http://${host}`, sent, dispatch };
}
