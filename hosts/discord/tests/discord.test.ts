/** The real discord.js, logged in to a stand-in. Nothing here reaches Discord. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ApplicationCommandOptionType as OptionType,
  Client,
  Events,
  GatewayIntentBits,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { SHRINE_EFFECTS } from 'hallowed-rules';
import { expect, it, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../discord-commands';
import { messageOf } from '../discord-messages';
import { hostTables } from '../discord-table';
import { journalFile } from '../../journal-file';
import { CHANNELS, GUILD, standInDiscord } from './discord-stand-in';
import { scratchFolder } from '../../tests/scratch';

type Options = Record<string, string | number | boolean>;

const [GM, ADA, BO] = ['501', '502', '503'];
const HARM = { creature: 'Ada', damage: '1', type: 'lethal' };
const CAIRN = { id: 'Cairn', creator: 'Witch', training: 20, effect: 'fear' };

const eventually = <Result>(check: () => Result) =>
  vi.waitFor(check, { timeout: 30_000, interval: 5 });
const unescaped = (content: string) => content.replace(/\\(.)/g, '$1');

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

async function openTable(ada: Options = {}) {
  const folder = scratchFolder();
  const { api, sent, dispatch } = await standInDiscord();
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
  client.on(Events.Error, (error) => expect.soft(error).toBeUndefined());
  hostTables(client, folder);
  await client.login('stand-in');
  onTestFinished(() => client.destroy());
  await eventually(() => expect(sent).toHaveLength(1));

  let count = 1000;
  async function interact(
    type: InteractionType,
    user: string,
    name: string,
    given: Options,
    changes: object = {},
  ) {
    const token = `token-${++count}`;
    const options = optionsFor(
      name,
      given,
      type === InteractionType.ApplicationCommandAutocomplete,
    );
    dispatch('INTERACTION_CREATE', {
      type,
      token,
      id: `${count}`,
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
    return eventually(() => {
      const { body, file } =
        sent.find(({ path }) => path.includes(`/${token}/`)) ?? expect.unreachable();
      return { ...(body.data ?? expect.unreachable()), file };
    });
  }

  async function use(user: string, name: string, given: Options = {}, changes: object = {}) {
    const reply = await interact(InteractionType.ApplicationCommand, user, name, given, changes);
    return {
      ...reply,
      text: unescaped(reply.content),
      ephemeral: reply.flags === MessageFlags.Ephemeral,
    };
  }
  async function suggested(user: string, name: string, given: Options) {
    const { choices = [] } = await interact(
      InteractionType.ApplicationCommandAutocomplete,
      user,
      name,
      given,
    );
    return choices.map(({ value }) => value);
  }
  const file = join(folder, `${CHANNELS[0]}.json`);
  await use(GM, 'add-creature', { creature: 'Ada', health: 100, player: ADA, ...ada });
  return {
    use,
    suggested,
    sent,
    file,
    posted: () => sent.filter(({ path }) => path.includes('/channels/')).map(({ body }) => body),
    health: () => journalFile(file).read().campaign.creatures[0]?.health,
  };
}

it('registers commands that keep within Discord’s limits', async () => {
  const { sent } = await openTable();
  expect(sent[0]).toMatchObject({ body: COMMANDS.map(({ name }) => ({ name, contexts: [0] })) });
  for (const { name, description, options = [] } of COMMANDS) {
    for (const part of [{ name, description }, ...options]) {
      expect(part.name).toMatch(/^[a-z\d-]{1,32}$/);
      expect(part.description).toMatch(/^.{1,100}$/);
    }
    // The builders do not check that the required options come first.
    expect(options.map(({ required }) => Number(required)).join('')).toMatch(/^1*0*$/);
    for (const option of options)
      if (option.type === OptionType.String) expect(option.choices?.length ?? 0).toBeLessThan(26);
  }
});

it('every command that plays a move plays it', async () => {
  const { use, file } = await openTable({ stun: 20, roll: '1d20+2', dc: 12 });
  const here = { creature: 'Ada', shrine: 'Cairn' };
  const script: [string, Options][] = [
    ['build-shrine', { ...CAIRN, effect: 'uninvitation', choice: 'undead', 'effect-2': 'fear' }],
    ['activate-shrine', { shrine: 'Cairn' }],
    ['enter', here],
    ['take-turn', { creature: 'Ada' }],
    [
      'strike-shrine',
      { shrine: 'Cairn', damage: '1d4', type: 'impact', by: 'Ada', attack: 'melee' },
    ],
    ['end-round', {}],
    ['leave', here],
    ['harm', { ...HARM, attack: 'ranged' }],
    ['heal', { creature: 'Ada', amount: '1d8' }],
    ['make-adventurer', { creature: 'Ada', bond: 'Glory', 'bond-2': 'Oath', burden: 2 }],
    [
      'stir-curse',
      { creature: 'Ada', curse: 'Rot', source: 'land', compulsion: 'Decay', bonus: -99 },
    ],
    ['stir-curse', { creature: 'Ada', curse: 'Rot', source: 'fare', bonus: 99 }],
    ['pass-time', { hours: 2 }],
    ['move', { json: '{"kind":"reset-deeds","deeds":2}' }],
  ];
  for (const [name, given] of script) {
    const { ephemeral, text } = await use(GM, name, given);
    expect(ephemeral, text).toBe(false);
  }
  const { campaign, entries } = journalFile(file).read();
  expect(campaign).toMatchObject({
    seconds: 7206,
    deedPool: 2,
    shrines: [{ effects: [{ choice: 'undead' }, { id: 'fear' }] }],
  });
  expect(entries).toContainEqual(
    expect.objectContaining({ move: expect.objectContaining({ melee: true }) }),
  );
  const moves = COMMANDS.filter(({ options }) => options?.some(({ name }) => name === 'secret'));
  expect(new Set(['add-creature', ...script.map(([name]) => name)])).toEqual(
    new Set(moves.map(({ name }) => name)),
  );
});

it('suggests at most 25 effects, and finds each of them', async () => {
  const { suggested } = await openTable();
  expect(await suggested(GM, 'build-shrine', { effect: '' })).toHaveLength(25);
  for (const { id, name } of SHRINE_EFFECTS)
    expect(await suggested(GM, 'build-shrine', { 'effect-2': name.toUpperCase() })).toContain(id);
});

it('a secret move is an ephemeral reply, and the channel gets only the players’ view', async () => {
  const { use, suggested, posted } = await openTable({ roll: '1d20', dc: 777 });
  expect(await use(GM, 'add-creature', { creature: 'Lurker', secret: 'all' })).toMatchObject({
    ephemeral: true,
    text: 'Lurker joins the game.',
  });
  await use(GM, 'build-shrine', CAIRN);
  await use(GM, 'activate-shrine', { shrine: 'Cairn' });
  await use(ADA, 'enter', { creature: 'Ada', shrine: 'Cairn' });
  expect(await use(GM, 'take-turn', { creature: 'Ada', secret: 'figures' })).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('777'),
  });
  await eventually(() =>
    expect(posted()).toMatchObject([{ content: expect.stringContaining('fails') }]),
  );

  const own = await use(ADA, 'table');
  expect(own).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('Ada: alive, health 100/100, feared, at Cairn'),
  });
  expect(own.text + JSON.stringify(posted())).not.toMatch(/777|Lurker/);
  expect((await use(BO, 'table')).text).not.toContain('100/100');
  expect(await suggested(BO, 'harm', { creature: '' })).toEqual(['Ada']);
  expect(await suggested(BO, 'enter', { shrine: 'ca' })).toEqual(['Cairn']);
  expect(await suggested(GM, 'harm', { creature: '' })).toEqual(['Ada', 'Lurker']);
});

it('a roll by hand waits for its own player, and a secret one stays secret', async () => {
  const { use, health, posted } = await openTable({ 'by-hand': true });
  const keyIn = ({ text }: { text: string }) =>
    /the key (\S+)\./.exec(text)?.[1] ?? expect.unreachable(text);
  const heal = { creature: 'Ada', amount: '2d6' };
  await use(GM, 'harm', { ...HARM, damage: '50' });

  const key = keyIn(await use(GM, 'heal', heal));
  expect(await use(BO, 'roll', { key, dice: '6 6' })).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('their own'),
  });
  expect((await use(ADA, 'roll', { key, dice: 'total 7' })).ephemeral).toBe(false);
  expect((await use(ADA, 'roll', { key, dice: '6 6' })).ephemeral).toBe(true);
  expect(health()).toBe(57);

  await use(GM, 'heal', { ...heal, secret: 'all' });
  expect((await use(ADA, 'roll', { key: keyIn(await use(ADA, 'table')) })).ephemeral).toBe(true);
  expect(health()).toBeGreaterThan(57);
  await use(GM, 'heal', heal);
  expect((await use(GM, 'cancel')).ephemeral).toBe(false);
  expect(posted()).toEqual([]);
});

it('refuses a player the GM’s commands, and anybody bad input, in private', async () => {
  const { use, health } = await openTable();
  await use(GM, 'harm', HARM);
  const refusals = [
    [await use(ADA, 'undo'), 'Only the GM'],
    [await use(BO, 'take-turn', { creature: 'Ada' }), 'You do not play Ada'],
    [await use(GM, 'harm', { ...HARM, damage: 'plenty' }), 'move.damage'],
    [await use(GM, 'move', { json: '{kind' }), 'not JSON'],
  ] as const;
  for (const [reply, words] of refusals)
    expect(reply).toMatchObject({ ephemeral: true, text: expect.stringContaining(words) });
  await use(GM, 'undo');
  expect(health()).toBe(100);
  await use(GM, 'redo');
  expect(health()).toBe(99);
});

it('plays overlapping commands all, a repeated one once, and each channel apart', async () => {
  const { use, health } = await openTable();
  await Promise.all(Array.from({ length: 10 }, () => use(GM, 'harm', HARM)));
  await use(GM, 'harm', HARM, { id: '7' });
  expect((await use(GM, 'harm', HARM, { id: '7' })).text).toContain('not played again');
  const elsewhere = { channel: { id: CHANNELS[1], type: 0 } };
  expect((await use(GM, 'harm', HARM, elsewhere)).text).toContain('No creature');
  expect(health()).toBe(89);
});

it.each([
  '@everyone <@501> <#201> <t:0>',
  '**a** __b__ ~~c~~ ||d|| ```e',
  '# big',
  '-# small',
  '> quote',
  '1. first',
  '[a](https://example.com/*b*_) :skull:',
  'back\\*slash\\',
])('the name %j mentions nobody and stays text', async (creature) => {
  const { use } = await openTable();
  const { content, text, allowed_mentions } = await use(GM, 'add-creature', { creature });
  expect([text, allowed_mentions]).toEqual([`${creature} joins the game.`, { parse: [] }]);
  expect(content.replace(/\\./g, '')).not.toMatch(/[\\*_~`|<>[\]#@:-]|^\d+\./);
});

it('sends as a file what would pass 2,000 characters once escaped', async () => {
  expect(messageOf(['*'.repeat(1000)]).content).toHaveLength(2000);
  expect(messageOf(['*'.repeat(1001)]).files).toHaveLength(1);

  const { use } = await openTable();
  const names = Array.from({ length: 12 }, (_, index) => `${'*'.repeat(90)}${index}`);
  for (const creature of names) await use(GM, 'add-creature', { creature });
  const { content, file, ephemeral } = await use(GM, 'table');
  expect([content.length <= 2000, ephemeral]).toEqual([true, true]);
  for (const name of names) expect(file).toContain(`${name}: alive`);
});

it('reports a damaged file without quoting it, and leaves it alone', async () => {
  const { use, file } = await openTable();
  const log = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  writeFileSync(file, 'Lurker');
  expect(await use(ADA, 'table')).toMatchObject({
    ephemeral: true,
    text: expect.stringMatching(/^The table could not be opened[^L]*$/),
  });
  await use(GM, 'end-round');
  expect([readFileSync(file, 'utf8'), log.mock.calls.length]).toEqual(['Lurker', 2]);
});
