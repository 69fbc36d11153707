/** Nothing here reaches Discord. */
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApplicationCommandOptionType as OptionType, InteractionType } from 'discord.js';
import { SHRINE_EFFECTS } from 'hallowed-rules';
import { expect, it, onTestFinished, vi } from 'vitest';
import released from '../../tests/first-release/discord-commands.json';
import { scratchFolder } from '../../tests/scratch';
import { COMMANDS } from '../discord-commands';
import { messageOf } from '../discord-messages';
import { ADA, BO, GM, startBot, type Options } from './discord-server';
import { BARRED, CHANNELS, FORUM, POSTS, PRIVATE, THREAD } from './discord-stand-in';

// The bot takes its dice as it loads. Here each shows its middle face, so no Stir is a natural 1 or 20.
vi.hoisted(() => vi.spyOn(Math, 'random').mockReturnValue(0.5));

const HARM = { creature: 'Ada', damage: '1', type: 'lethal' };
const CAIRN = { id: 'Cairn', creator: 'Witch', training: 20, effect: 'fear' };
const FIGHTER = { health: 100, 'hit-dc': 10, 'to-hit': '1d20+99', damage: '3' };

async function openTable(ada: Options = {}) {
  const bot = await startBot();
  await bot.use(GM, 'add-creature', {
    creature: 'Ada',
    side: 'party',
    player: ADA,
    ...FIGHTER,
    ...ada,
  });
  return bot;
}

function silenced(method: 'warn' | 'error') {
  const log = vi.spyOn(console, method).mockReturnValue();
  onTestFinished(() => log.mockRestore());
  return log;
}

it('the documented start gets as far as asking for a token', () => {
  const command = /^DISCORD_TOKEN=\S+ (.+) tables$/m.exec(
    readFileSync('docs/hosts/discord.md', 'utf8'),
  )?.[1];
  const env = { ...process.env, DISCORD_TOKEN: undefined };
  const { stderr } = spawnSync(`${command} "${scratchFolder()}"`, {
    shell: true,
    env,
    encoding: 'utf8',
  });
  expect(stderr).toContain('TokenInvalid');
});

it('registers commands for servers alone, within Discord’s limits', async () => {
  const { registered } = await startBot();
  expect(registered).toMatchObject(
    COMMANDS.map(({ name }) => ({
      method: 'POST',
      body: { name, contexts: [0], integration_types: [0] },
    })),
  );
  for (const { name, description, options } of COMMANDS) {
    for (const part of [{ name, description }, ...options]) {
      expect(part.name).toMatch(/^[a-z\d-]{1,32}$/);
      expect(part.description).toMatch(/^.{1,100}$/);
    }
    expect(new Set(options.map(({ name }) => name)).size).toBe(options.length);
    expect(options.map(({ required }) => Number(required)).join('')).toMatch(/^1*0*$/);
    for (const option of options)
      if (option.type === OptionType.String) expect(option.choices?.length ?? 0).toBeLessThan(26);
  }
});

it('registers nothing twice, and neither replaces nor answers another program’s command unasked', async () => {
  const log = silenced('warn');
  const ours = (await startBot()).registered.map(({ body }) => body);
  expect((await startBot({ existing: ours })).registered).toEqual([]);

  const existing = [
    { name: 'ping', description: 'Pong.' },
    { name: 'undo', description: 'Unbans.' },
    ...ours.filter((command) => Reflect.get(command, 'name') !== 'undo'),
  ];
  const { registered, interact, use, sent } = await startBot({ existing });
  for (const name of ['ping', 'undo']) interact(InteractionType.ApplicationCommand, GM, name, {});
  await use(GM, 'table');
  expect([registered, sent.length, log.mock.calls]).toEqual([
    [],
    2,
    [[expect.stringContaining('/undo')]],
  ]);
  expect((await startBot({ existing, replace: true })).registered).toMatchObject([
    { method: 'POST', body: { name: 'undo' } },
  ]);
});

it('keeps its commands when they are reworded', async () => {
  const { folder, registered } = await startBot();
  const reworded = (...names: string[]) =>
    registered.map(({ body }) =>
      names.includes(Reflect.get(body, 'name')) ? { ...body, description: 'Older words.' } : body,
    );
  const again = await startBot({ folder, existing: reworded('heal', 'undo') });
  expect(again.registered).toMatchObject([{ body: { name: 'heal' } }, { body: { name: 'undo' } }]);
  await again.use(GM, 'add-creature', { creature: 'Ada' });
  expect((await again.use(GM, 'undo')).posted).toContain('takes back');

  const unrecorded = await startBot({ existing: reworded('heal') });
  expect(unrecorded.registered).toMatchObject([{ body: { name: 'heal' } }]);
});

it('knows the commands that the first release’s bot registered for its own', async () => {
  const { registered } = await startBot({ existing: released });
  expect(registered).toMatchObject(COMMANDS.map(({ name }) => ({ body: { name } })));
});

it('every command that plays a move plays it, and players send their own', async () => {
  const { use, read, health, suggested } = await openTable({
    stun: 20,
    roll: '1d20+99',
    heals: '1',
  });
  const stir = { creature: 'Ada', curse: 'Rot' };
  const script: [string, string, Options][] = [
    [GM, 'add-creature', { creature: 'Grub', side: 'foes', ...FIGHTER, secret: 'figures' }],
    [GM, 'reveal', { creature: 'Grub' }],
    [
      GM,
      'build-shrine',
      { ...CAIRN, effect: 'uninvitation', choice: 'undead', 'effect-2': 'fear', dc: 12 },
    ],
    [GM, 'activate-shrine', { shrine: 'Cairn' }],
    [GM, 'begin-fight', {}],
    [ADA, 'take-turn', {}],
    [ADA, 'enter', { shrine: 'Cairn' }],
    [ADA, 'attack', { target: 'Grub', with: 'weapon' }],
    [GM, 'play-round', {}],
    [
      GM,
      'strike-shrine',
      { shrine: 'Cairn', damage: '1d4', type: 'impact', by: 'Ada', attack: 'melee' },
    ],
    [ADA, 'leave', { shrine: 'Cairn' }],
    [GM, 'end-round', {}],
    [GM, 'aid', { by: 'Ada', target: 'Ada' }],
    [GM, 'end-fight', {}],
    [GM, 'rest', { creature: 'Ada' }],
    [GM, 'heal', { creature: 'Ada', amount: '1' }],
    [GM, 'make-adventurer', { creature: 'Ada', bond: 'Glory', 'bond-2': 'Oath', burden: 2 }],
    [GM, 'stir-curse', { ...stir, source: 'land', compulsion: 'Decay', bonus: -99 }],
    [GM, 'stir-curse', { ...stir, source: 'fare', bonus: 99 }],
    [GM, 'move', { json: '[{"kind":"add-creature","creature":"Cy","health":1}]' }],
    [GM, 'harm', { ...HARM, creature: 'Cy', attack: 'ranged' }],
    [ADA, 'contribute', { creature: 'Cy', description: 'A lullaby', skill: 'Song' }],
    [GM, 'judge-contribution', { creature: 'Cy', by: 'Ada', roll: '1d20+99', dc: 10 }],
    [GM, 'resurrect', { creature: 'Cy', performer: 'Ada', total: 99 }],
    [ADA, 'flee', {}],
    [GM, 'pass-time', { hours: 2 }],
  ];
  for (const [user, name, given] of script) {
    if (name === 'resurrect')
      expect((await use(BO, 'table')).told).toContain('Ada offers for Cy: A lullaby (passed)');
    if (name === 'flee') expect((await use(GM, 'table')).told).toContain('Cy: unconscious');
    const { revision } = read();
    const { told } = await use(user, name, given);
    expect(read().revision, `${name}: ${told}`).toBe(revision + 1);
  }
  expect([health(0), health(1), read().campaign.seconds]).toEqual([99, 97, 7212]);
  expect(await suggested(ADA, 'attack', { target: 'r' })).toEqual(['Grub', 'Cairn']);
  expect(await suggested(ADA, 'attack', { with: '' })).toEqual(['weapon']);
  expect(new Set(script.map(([, name]) => name))).toEqual(
    new Set(COMMANDS.filter(({ spell }) => spell).map(({ name }) => name)),
  );
});

it('runs a fight in order, with an aid and an attack on several', async () => {
  const { use, read, health, suggested } = await openTable({
    initiative: '5',
    heals: '2',
    'heal-uses': 1,
  });
  await use(GM, 'add-creature', { creature: 'Grub', side: 'foes', ...FIGHTER, initiative: '9' });
  await use(GM, 'add-creature', { creature: 'Snag', side: 'foes', health: 4 });
  const attacks = [{ name: 'Sweep', kind: 'melee', damage: 4, type: 'lethal', targets: 2 }];
  await use(GM, 'move', {
    json: JSON.stringify({ kind: 'update-creature', creature: 'Ada', attacks }),
  });
  await use(GM, 'play-round', { 'until-player': true });
  expect((await use(ADA, 'table')).told).toMatch(
    /Fight: Grub, Ada \(to act\), Snag\n.*97\/100.*healing 1\/1/,
  );
  expect(await suggested(ADA, 'aid', { with: '' })).toEqual(['healing']);
  await use(ADA, 'aid', { target: 'Ada' });
  await use(GM, 'play-round', { 'until-player': true });
  await use(GM, 'play-round', { 'until-player': true });
  expect((await use(ADA, 'aid', { target: 'Ada' })).told).toContain('healing');
  await use(ADA, 'attack', { target: 'Grub', 'target-2': 'Snag' });
  expect([0, 1, 2].map(health)).toEqual([100 - 3 + 2 - 3, 96, 0]);
  await use(GM, 'end-fight', { clear: 'foes' });
  expect(read().campaign).toMatchObject({
    fight: null,
    creatures: [{ id: 'Ada' }, { id: 'Grub' }],
  });
});

it('a shrine casts the bolt that it was built with', async () => {
  const { use, health } = await openTable({ 'hit-dc': 1 });
  const tower = { ...CAIRN, effect: 'striking', side: 'foes' };
  expect((await use(GM, 'build-shrine', { ...tower, 'bolt-type': 'stun' })).told).toContain(
    'bolt.damage',
  );
  await use(GM, 'build-shrine', { ...tower, bolt: '7' });
  await use(GM, 'activate-shrine', { shrine: 'Cairn' });
  await use(ADA, 'enter', { shrine: 'Cairn' });
  await use(GM, 'end-round');
  expect(health()).toBe(93);
});

it('suggests at most 25 effects, and finds each of them', async () => {
  const { suggested } = await startBot();
  expect(await suggested(GM, 'build-shrine', { effect: '' })).toHaveLength(25);
  for (const { id, name } of SHRINE_EFFECTS)
    expect(await suggested(GM, 'build-shrine', { 'effect-2': name.toUpperCase() })).toContain(id);
});

it('what is secret stays out of the channel, also in later open commands', async () => {
  const { use, suggested, sent } = await openTable({ roll: '1d20' });
  const lurker = { creature: 'Lurker', side: 'foes', ...FIGHTER, secret: 'all' };
  expect(await use(GM, 'add-creature', lurker)).toMatchObject({
    told: expect.stringContaining('Lurker joins'),
    post: undefined,
  });
  await use(GM, 'build-shrine', { ...CAIRN, dc: 777, secret: 'figures' });
  await use(GM, 'activate-shrine', { shrine: 'Cairn' });
  const entered = await use(ADA, 'enter', { shrine: 'Cairn' });
  expect(await use(GM, 'play-round')).toMatchObject({
    told: expect.stringContaining('Lurker'),
    posted: expect.stringContaining('Ada takes 3'),
  });

  const { told } = await use(ADA, 'table');
  expect(told).toMatch(/Ada: alive, side party, health 97\/100.*at Cairn/);
  const posts = sent.filter(({ path }) => path.includes('/channels/'));
  expect(told + entered.told + JSON.stringify(posts)).not.toMatch(/777|Lurker/);
  expect(await suggested(BO, 'attack', { target: '' })).toEqual(['Ada', 'Cairn']);
  expect(await suggested(GM, 'harm', { creature: '' })).toEqual(['Ada', 'Lurker']);
});

it('a roll by hand waits for its own player, and a secret one stays secret', async () => {
  const { use, health } = await openTable({ 'by-hand': true });
  const keyIn = (text: string) => /the key (\S+)\./.exec(text)?.[1] ?? expect.unreachable(text);
  const heal = { creature: 'Ada', amount: '2d6' };
  await use(GM, 'harm', { ...HARM, damage: '50' });

  const key = keyIn((await use(GM, 'heal', heal)).posted);
  expect((await use(BO, 'roll', { key, dice: '6 6' })).post).toBeUndefined();
  expect((await use(ADA, 'roll', { key, dice: 'total 7' })).posted).toContain('57');
  expect((await use(ADA, 'roll', { key, dice: '6 6' })).post).toBeUndefined();
  expect(health()).toBe(57);

  expect((await use(GM, 'heal', { ...heal, secret: 'all' })).post).toBeUndefined();
  await use(ADA, 'roll', { key: keyIn((await use(ADA, 'table')).told) });
  expect(health()).toBeGreaterThan(57);
  await use(GM, 'heal', heal);
  expect((await use(GM, 'cancel')).posted).not.toBe('');
});

it('refuses a player the GM’s commands, and anybody bad input, in private', async () => {
  const { use, health } = await openTable();
  await use(GM, 'harm', HARM);
  const refusals = [
    [await use(ADA, 'undo'), 'Only the GM'],
    [await use(ADA, 'harm', HARM), 'Only the GM'],
    [await use(BO, 'take-turn', { creature: 'Ada' }), 'You do not play Ada'],
    [await use(GM, 'harm', { ...HARM, damage: 'plenty' }), '.damage'],
    [await use(GM, 'move', { json: '{kind' }), 'not JSON'],
  ] as const;
  for (const [reply, words] of refusals)
    expect(reply).toMatchObject({ post: undefined, told: expect.stringContaining(words) });
  await use(GM, 'undo');
  expect(health()).toBe(100);
  await use(GM, 'redo');
  expect(health()).toBe(99);
});

it('plays overlapping commands all, even of two bots, and a repeated one once', async () => {
  const { use, health, folder } = await openTable();
  const other = await startBot({ folder });
  await Promise.all(
    [use, other.use].flatMap((send) => Array.from({ length: 5 }, () => send(GM, 'harm', HARM))),
  );
  await use(GM, 'harm', HARM, { id: '7' });
  expect((await other.use(GM, 'harm', HARM, { id: '7' })).told).toContain('not played again');
  expect(health()).toBe(89);
});

it('a thread plays at its channel’s table, unless it has one, and another channel does not', async () => {
  const { use, health, file, folder } = await openTable();
  const at = (id: string) => use(GM, 'harm', HARM, { channel: { id } });
  expect((await at(THREAD)).post?.path).toContain(`/channels/${THREAD}/`);
  expect((await at(CHANNELS[1])).told).toContain('No creature');
  copyFileSync(file, join(folder, `${THREAD}.json`));
  expect((await at(THREAD)).posted).toContain('98');
  expect(health()).toBe(99);
});

it('each post of a forum has a table, unless the forum has one already', async () => {
  const { use, folder } = await startBot();
  const [first, second] = POSTS.map((id) => ({ channel: { id } }));
  await use(GM, 'add-creature', { creature: 'Ada' }, first);
  expect((await use(GM, 'table', {}, first)).told).toContain('Ada');
  expect((await use(GM, 'table', {}, second)).told).not.toContain('Ada');
  copyFileSync('hosts/tests/first-release/discord.json', join(folder, `${FORUM}.json`));
  expect((await use(GM, 'table', {}, second)).told).toContain('health 70/100');
});

it('asks to be added to a private thread', async () => {
  const { use, health } = await openTable();
  const { told } = await use(GM, 'harm', HARM, { channel: { id: PRIVATE, type: 12 } });
  expect([told, health()]).toEqual([expect.stringMatching(/^Add the bot.*Missing Access/), 100]);
});

it('plays on in a file of the first release’s bot, with its players and its secrets', async () => {
  const { use, health, file, suggested } = await startBot();
  copyFileSync('hosts/tests/first-release/discord.json', file);
  const { told } = await use(ADA, 'table');
  expect(told).toContain('Ada: alive, health 70/100');
  expect(told).not.toMatch(/Lurker|777/);
  expect(await suggested(ADA, 'attack', { target: '' })).toEqual(['Ada']);
  expect((await use(GM, 'table')).told).toContain('Lurker: alive, health 77/77');
  await use(ADA, 'roll', { key: /the key (\S+)\./.exec(told)?.[1] ?? '', dice: '3 4' });
  expect(health()).toBe(77);
  expect((await use(GM, 'heal', { creature: 'Ada', amount: '1d6' })).posted).toContain('/roll');
});

it('tells the sender what happened if it may not tell the channel', async () => {
  const { use } = await startBot();
  const { told } = await use(GM, 'add-creature', { creature: 'Ada' }, { channel: { id: BARRED } });
  expect(told).toMatch(/Ada joins[^]*channel was not told.*Missing Permissions/);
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
  const { post, posted } = await (await startBot()).use(GM, 'add-creature', { creature });
  expect([posted, post?.body.allowed_mentions]).toEqual([
    `${creature} joins the game.`,
    { parse: [] },
  ]);
  expect(post?.body.content.replace(/\\./g, '')).not.toMatch(/[\\*_~`|<>[\]#@:-]|^\d+\./);
});

it('sends as a file what would pass 2,000 characters once escaped', async () => {
  expect(messageOf(['*'.repeat(1000)]).content).toHaveLength(2000);
  expect(messageOf(['*'.repeat(1001)]).files).toHaveLength(1);

  const { use } = await startBot();
  const names = Array.from({ length: 12 }, (_, index) => `${'*'.repeat(90)}${index}`);
  for (const creature of names) await use(GM, 'add-creature', { creature });
  const { reply } = await use(GM, 'table');
  for (const name of names) expect(reply.file).toContain(`${name}: alive`);
});

it('reports a damaged file without quoting it, and leaves it alone', async () => {
  const { use, file } = await openTable();
  const log = silenced('error');
  writeFileSync(file, 'Lurker');
  expect((await use(ADA, 'table')).told).toMatch(/^The table could not be opened[^L]*$/);
  await use(GM, 'end-round');
  expect([readFileSync(file, 'utf8'), log.mock.calls.length]).toEqual(['Lurker', 2]);
});
