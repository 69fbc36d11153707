/** The bot with the real discord.js, logged in to the stand-in, and people who use it. */
import { join } from 'node:path';
import {
  Client,
  Events,
  GatewayIntentBits,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { expect, onTestFinished, vi } from 'vitest';
import { journalFile } from '../../journal-file/journal-file';
import { scratchFolder } from '../../tests/scratch';
import { COMMANDS } from '../discord-commands';
import { hostTables } from '../discord-table';
import { CHANNELS, GUILD, standInDiscord } from './discord-stand-in';

export type Options = Record<string, string | number | boolean>;

export const [GM, ADA, BO] = ['501', '502', '503'];

let lastInteraction = 1e15;

const eventually = <Result>(check: () => Result) =>
  vi.waitFor(check, { timeout: 30_000, interval: 5 });
const unescaped = (content = '') => content.replace(/\\(.)/g, '$1');

/** As Discord would send them, which it does only for options that were registered. */
function optionsFor(command: string, given: Options, focused: boolean) {
  const known = COMMANDS.find(({ name }) => name === command)?.options ?? [];
  if (!focused)
    expect(known.filter(({ name, required }) => required && !(name in given))).toEqual([]);
  return Object.entries(given).map(([name, value]) => {
    const { type } = known.find((option) => option.name === name) ?? expect.unreachable(name);
    return { name, type, value, focused };
  });
}

export async function startBot({
  folder = scratchFolder(),
  existing = [] as object[],
  replace = false,
} = {}) {
  const { api, sent, dispatch } = await standInDiscord(existing);
  const rest = { api, globalRequestsPerSecond: 10_000 };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest });
  client.on(Events.Error, (error) => expect.soft(error).toBeUndefined());
  const once = vi.spyOn(client, 'once');
  hostTables(client, folder, replace);
  // The bot's own listener is called from here, so that its end can be awaited.
  const [, register] = once.mock.calls[0] ?? expect.unreachable();
  client.removeAllListeners(Events.ClientReady);
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  await client.login('stand-in');
  onTestFinished(() => client.destroy());
  await Reflect.apply(register, client, [await ready]);
  const registered = sent.splice(0);

  function interact(
    type: InteractionType,
    user: string,
    name: string,
    given: Options,
    changes = {},
  ) {
    const id = String(++lastInteraction);
    const options = optionsFor(
      name,
      given,
      type === InteractionType.ApplicationCommandAutocomplete,
    );
    dispatch('INTERACTION_CREATE', {
      type,
      id,
      token: `token-${id}`,
      application_id: '300',
      guild_id: GUILD,
      channel: { id: CHANNELS[0], type: 0 },
      member: {
        user: { id: user },
        permissions: `${user === GM ? PermissionFlagsBits.ManageGuild : 0}`,
      },
      entitlements: [],
      authorizing_integration_owners: {},
      data: { type: 1, name, options },
      ...changes,
    });
    return (method: string) =>
      eventually(
        () =>
          sent.find((one) => one.method === method && one.path.includes(`/token-${id}/`)) ??
          expect.unreachable(),
      );
  }

  /** Gives what the sender alone was told, and what was posted meanwhile. */
  async function use(user: string, name: string, given: Options = {}, changes = {}) {
    const from = sent.length;
    const request = interact(InteractionType.ApplicationCommand, user, name, given, changes);
    expect((await request('POST')).body.data?.flags).toBe(MessageFlags.Ephemeral);
    const reply = await request('PATCH');
    const post = sent.slice(from).find(({ path }) => path.includes('/channels/'));
    return {
      reply,
      post,
      told: unescaped(reply.body.content),
      posted: unescaped(post?.body.content),
    };
  }

  async function suggested(user: string, name: string, given: Options) {
    const { body } = await interact(
      InteractionType.ApplicationCommandAutocomplete,
      user,
      name,
      given,
    )('POST');
    return body.data?.choices?.map(({ value }) => value);
  }

  const file = join(folder, `${CHANNELS[0]}.json`);
  const { read } = journalFile(file);
  const health = (index = 0) => read().campaign.creatures[index]?.health;
  return { folder, file, registered, sent, interact, use, suggested, read, health };
}
