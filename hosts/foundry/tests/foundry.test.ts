import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import type { Move } from 'hallowed-rules';
import { expect, it, vi } from 'vitest';
import { rot } from '../../../tests/support/curses';
import { run } from '../../../tests/support/run';
import { scratchFolder } from '../../tests/scratch';
import { fighter } from '../../tests/skirmish';
import manifest from '../module.json';
import { standInFoundry } from './foundry-stand-in';

const HARM: Move = { kind: 'harm', creature: 'ada', damage: '1d6', type: 'lethal' };
const DAY = 86_400;

async function openWorld(name = 'Ada') {
  const world = standInFoundry(5000);
  vi.resetModules();
  const { api } = await import('../foundry');
  world.init();
  expect(world.module.api).toBe(api);
  const play = async (...moves: Move[]) => {
    for (const move of moves) expect(await api.play(move), world.errors.join()).toBe(true);
  };
  await play({ kind: 'add-creature', creature: 'ada', name, health: 2000 });
  world.chat.length = 0;
  return { ...world, api, play, ada: () => api.campaign().creatures[0] };
}

it('the documented bundle, manifest and macro need nothing but Foundry', async () => {
  const page = readFileSync('docs/hosts/foundry.md', 'utf8');
  const args = /^npx (.+) --outfile=/m.exec(page)?.[1]?.split(' ') ?? expect.unreachable();
  const bundle = join(scratchFolder(), ...manifest.esmodules);
  expect(page).toContain(`--outfile=${manifest.esmodules[0]}`);
  run('npx', [...args, `--outfile=${bundle}`]);
  expect(readFileSync(bundle, 'utf8')).not.toMatch(/^import /m);
  const { init, chat, faces } = standInFoundry(0);
  await import(bundle);
  init();
  faces.push(2, 5);
  const macro = readFileSync('hosts/foundry/first-macro.js', 'utf8');
  await runInThisContext(`(async () => {${macro}})()`);
  expect(chat).toMatchObject([
    { formula: '2d6' },
    { content: expect.stringMatching(/^<p>Ada joins the game.*takes 7 lethal/) },
  ]);
});

it('rolls each request once in chat, and gives the rule every face', async () => {
  const { play, chat, faces, ada } = await openWorld();
  await play({ kind: 'make-adventurer', creature: 'ada', guides: [] });
  faces.push(3, 9);
  await play({ kind: 'stir-curse', creature: 'ada', curse: rot, source: 'fare', advantage: 1 });
  expect(chat.slice(1)).toMatchObject([
    { formula: '2d20kh1', flavor: expect.stringMatching(/^Ada: roll 2d20/), whisper: [] },
    { content: expect.stringMatching(/^<p>Rot Stirs .*Ada rolls 9 /), whisper: [] },
  ]);
  expect(ada()?.adventurer?.marks).toEqual([{ curse: 'rot', slot: 0 }]);
});

it('keeps names as text, to HTML and to Foundry’s inline rolls and links', async () => {
  const { play, chat } = await openWorld('<b>Ada [[1d6]] @UUID[Actor.x]');
  await play(HARM, { kind: 'heal', creature: 'ada', amount: '1d6' });
  const texts = chat.map(({ content, flavor }) => content ?? flavor);
  expect(texts).toHaveLength(4);
  for (const text of texts) {
    expect(text).not.toMatch(/<b>|\[\[|@UUID\[/);
    expect(text?.replaceAll('\u2060', '')).toContain('&lt;b&gt;Ada [[1d6]] @UUID[Actor.x]');
  }
});

it('takes no secret, whether by the chat’s mode or in a move', async () => {
  const { api, chat, settings, errors, play } = await openWorld();
  const before = settings.get('hallowed-table.table');
  const lurker: Move = { kind: 'add-creature', creature: 'lurker' };
  const task: Move = {
    kind: 'build-shrine',
    id: 'lair',
    effects: ['fear'],
    creator: { id: 'ada', training: 9 },
    secret: 'all',
  };
  const secrets: Move[] = [
    { ...lurker, secret: 'all' },
    { kind: 'update-creature', creature: 'ada', secret: 'figures' },
    task,
    { kind: 'begin-task', task, takes: { weeks: 9 } },
  ];
  for (const move of secrets) await api.play(move);
  for (const mode of ['gm', 'blind', 'self']) {
    settings.set('core.messageMode', mode);
    await api.play(lurker);
  }
  expect(errors).toEqual(Array(7).fill(expect.stringContaining('takes no secrets')));
  expect([settings.get('hallowed-table.table'), chat]).toEqual([before, []]);
  settings.set('core.messageMode', 'ic');
  await play({ ...lurker, meta: { secret: 'a word of the host’s own' } });
});

it('stores nothing while a calendar ticks, so undo takes back the last real move', async () => {
  const { api, game, play, ada } = await openWorld();
  const saves = vi.spyOn(game.settings, 'set');
  const tick = async () => {
    for (let second = 0; second < 300; second++) await game.time.advance(1);
  };
  await tick();
  await play(HARM);
  await tick();
  expect([saves.mock.calls.length, api.campaign().seconds, ada()?.health]).toEqual([1, 300, 1999]);
  await api.undo();
  expect(ada()?.health).toBe(2000);
  await play(HARM);
  expect(api.campaign().seconds).toBe(600);
});

it('stores nothing either while somebody stands at an active shrine', async () => {
  const { game, play } = await openWorld();
  await play(
    {
      kind: 'build-shrine',
      id: 'cairn',
      effects: ['fear', 'vermin-spawn'],
      creator: { id: 'witch', training: 9 },
    },
    { kind: 'activate-shrine', shrine: 'cairn' },
    { kind: 'enter', creature: 'ada', shrine: 'cairn' },
  );
  const saves = vi.spyOn(game.settings, 'set');
  for (let second = 0; second < 60; second++) await game.time.advance(1);
  expect(saves).not.toHaveBeenCalled();
});

it('a tick gives nobody a second turn, and a jump ends the round', async () => {
  const { api, game, play } = await openWorld();
  const attack: Move = { kind: 'attack', by: 'bo', target: 'grub' };
  await play(
    fighter('bo', 'party', 50, 1, '1d20', '3'),
    fighter('grub', 'foes', 50, 1, '1d20', '2'),
    attack,
  );
  await game.time.advance(1);
  await play({ kind: 'play-round' });
  expect(api.campaign().creatures.map(({ health }) => health)).toEqual([2000, 48, 47]);
  await play(attack);
  await game.time.advance(3599);
  expect(api.campaign().seconds).toBe(3600);
});

it('what falls due in a fight waits until a side has fallen', async () => {
  const { api, game, play } = await openWorld();
  await play(
    fighter('bo', 'party', 50, 1, '1d20', '3'),
    fighter('grub', 'foes', 50, 1, '1d20', '2'),
    { kind: 'build-shrine', id: 'cairn', effects: ['fear'], creator: { id: 'ada', training: 9 } },
    { kind: 'activate-shrine', shrine: 'cairn' },
  );
  await game.time.advance(DAY - 10);
  await play({ kind: 'attack', by: 'bo', target: 'grub' });
  for (let second = 0; second < 20; second++) await game.time.advance(1);
  await play({ kind: 'play-round' });
  expect(api.campaign().creatures.map(({ health }) => health)).toEqual([2000, 48, 47]);
  await game.time.advance(1);
  expect(api.campaign().shrines[0]?.status).toBe('active');
  await play({ kind: 'die', creature: 'grub' });
  await game.time.advance(1);
  expect(api.campaign().shrines[0]?.status).toBe('inactive');
});

it('a fight keeps its order and its conditions while the calendar ticks between rounds', async () => {
  const { api, game, play } = await openWorld();
  const gives = [{ kind: 'condition', condition: 'blessed', turns: 5 }] as const;
  await play(
    {
      ...fighter('bo', 'party', 50, 1, '1d20', '3'),
      aids: [{ name: 'Bless', kind: 'deed', gives }],
    },
    { ...fighter('grub', 'foes', 50, 1, '1d20', '2'), initiative: 3 },
    { kind: 'aid', by: 'bo', target: 'bo' },
    { kind: 'play-round' },
  );
  for (let second = 0; second < 20; second++) await game.time.advance(1);
  await play(HARM);
  const { fight, round, creatures } = api.campaign();
  expect([fight?.order, round, creatures[1]?.conditions]).toEqual([['grub'], 2, ['blessed']]);
});

it('loses none of the calls that overlap, even after one that is refused', async () => {
  const { api, game, ada, errors } = await openWorld();
  const results = await Promise.all([
    api.play(HARM),
    api.play({ ...HARM, creature: 'nobody' }),
    game.time.advance(60),
    api.play(HARM),
    api.play(HARM),
  ]);
  expect(results).toEqual([true, false, undefined, true, true]);
  expect([ada()?.health, api.campaign().seconds]).toEqual([1997, 60]);
  expect(errors).toEqual([expect.stringMatching(/^No creature has the id/)]);
});

it('passes the time when something falls due, counts rewound time once, and can undo it', async () => {
  const { api, game, play, chat } = await openWorld();
  const status = () => api.campaign().shrines[0]?.status;
  await play(
    { kind: 'build-shrine', id: 'cairn', effects: ['fear'], creator: { id: 'ada', training: 9 } },
    { kind: 'activate-shrine', shrine: 'cairn' },
  );
  chat.length = 0;
  for (const delta of [DAY - 1, -600, 600]) await game.time.advance(delta);
  expect([api.campaign().seconds, status(), chat]).toEqual([0, 'active', []]);
  await game.time.advance(6);
  expect([status(), chat]).toMatchObject([
    'inactive',
    [{ content: expect.stringContaining('runs out') }],
  ]);
  await api.undo();
  await game.time.advance(1);
  await play(HARM);
  expect([api.campaign().seconds, status()]).toEqual([1, 'active']);
});

it('adds fractions of a second up', async () => {
  const { api, game, errors, play } = await openWorld();
  for (let step = 0; step < 10; step++) {
    await game.time.advance(0.75);
    await play(HARM);
  }
  expect([api.campaign().seconds, errors]).toEqual([7, []]);
});

it('stores meta with dots and -= in its keys as it is', async () => {
  const { play, ada } = await openWorld();
  const meta = { 'Actor.abc': { 'a.b': 1 }, '-=gone': null };
  await play({ kind: 'update-creature', creature: 'ada', meta });
  expect(ada()?.meta).toEqual(meta);
});

it('rolls 1,000 dice in terms of at most 999', async () => {
  const { play, ada, chat } = await openWorld();
  await play({ ...HARM, damage: '1000d6' });
  expect([chat[0]?.formula, ada()?.health]).toEqual(['999d6 + 1d6', 1000]);
});

it('changes nothing on another client, and catches up before the next move', async () => {
  const { api, game, errors, play } = await openWorld();
  game.user.isActiveGM = false;
  await game.time.advance(60);
  expect([await api.play(HARM), api.campaign().seconds]).toEqual([false, 0]);
  expect(errors).toEqual(['Only the active GM plays moves.']);
  game.user.isActiveGM = true;
  await play(HARM);
  expect(api.campaign().seconds).toBe(60);
});

it('tells chat nothing of a move that could not be saved', async () => {
  const { api, game, chat, errors, ada } = await openWorld();
  vi.spyOn(game.settings, 'set').mockRejectedValueOnce(new Error('Disconnected.'));
  expect(await api.play(HARM)).toBe(false);
  expect([chat, errors, ada()?.health]).toEqual([[], ['Disconnected.'], 2000]);
});

it('plays on in a setting of the first release’s module, on the same clock', async () => {
  const { api, game, settings, play, ada } = await openWorld();
  settings.set(
    'hallowed-table.table',
    readFileSync('hosts/tests/first-release/foundry.json', 'utf8'),
  );
  expect([ada()?.health, api.campaign().seconds]).toEqual([70, 60]);
  await game.time.advance(90);
  await play(HARM);
  expect([ada()?.health, api.campaign().seconds]).toEqual([69, 90]);
  for (let step = 0; step < 3; step++) await api.undo();
  expect([ada()?.health, api.campaign().seconds]).toEqual([100, 0]);
});

it('reports a damaged save and leaves it alone', async () => {
  const { api, settings, errors } = await openWorld();
  settings.set('hallowed-table.table', '{"epoch":0}');
  expect(await api.play({ kind: 'end-round' })).toBe(false);
  expect(errors).toEqual([expect.stringContaining('cannot be opened')]);
  expect(settings.get('hallowed-table.table')).toBe('{"epoch":0}');
});
