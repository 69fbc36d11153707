import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020';
import { countTokens } from 'gpt-tokenizer';
import { SHRINE_EFFECTS } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { describe, expect, it, vi } from 'vitest';
import { rot } from '../../../tests/support/curses';
import { lock } from '../../journal-file/file-lock';
import { fighter, SKIRMISH, SKIRMISH_WON } from '../../tests/skirmish';
import { version } from '../package.json';
import { BIN, connect, HOME, newFile, type Fields } from './installed';

const ADA = { kind: 'add-creature', creature: 'ada', name: 'Ada', health: 100 };
const HARM = { kind: 'harm', creature: 'ada', damage: 1, type: 'lethal' };
const WON = { all: [{ side: 'goblins', aliveAtMost: 0 }] };
const IDOL = [
  {
    kind: 'build-shrine',
    id: 'idol',
    effects: ['mental-pain'],
    dc: 77,
    side: 'goblins',
    creator: { id: 'witch', training: 3 },
  },
  { kind: 'activate-shrine', shrine: 'idol' },
];

const keyIn = (prompt: string) => /the key (\S+)\./.exec(prompt)?.[1];
const start = (...args: string[]) => spawnSync(BIN, args, { encoding: 'utf8', cwd: HOME });

interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: unknown;
}

const partsOf = (schema: Schema): Schema[] => [
  schema,
  ...[
    ...(schema.anyOf ?? []),
    ...(schema.items ? [schema.items] : []),
    ...Object.values(schema.properties ?? {}),
  ].flatMap(partsOf),
];

describe('the package', () => {
  it('holds the library, and depends on no package of that name', () => {
    expect(readdirSync(join(HOME, 'node_modules'))).not.toContain('hallowed-rules');
    expect(readdirSync(join(HOME, 'node_modules/hallowed-rules-mcp')).sort()).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
    ]);
  });

  it('tells its version, and how to start it', () => {
    expect(start('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(start('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
    expect(start()).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Usage/) });
    expect(start('~/missing/journal.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no such file or directory'),
    });
  });
});

describe('the tool list', () => {
  it('has at most 12 tools in 20 kB, within the limits of strict clients', async () => {
    const { tools } = await (await connect()).client.listTools();
    const text = JSON.stringify(tools);
    expect(tools.length).toBeLessThanOrEqual(12);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(20_000);
    expect(text).not.toMatch(/"(const|\$ref|oneOf|propertyNames|minimum|maximum|maxItems)":/);
    const parts = tools.flatMap(({ inputSchema }) =>
      partsOf(JSON.parse(JSON.stringify(inputSchema))),
    );
    const optionals = parts.flatMap(({ properties = {}, required = [] }) =>
      Object.keys(properties).filter((key) => !required.includes(key)),
    );
    expect(optionals.length).toBeLessThanOrEqual(24);
    expect(parts.filter(({ anyOf }) => anyOf).length).toBeLessThanOrEqual(16);
    // Gemini takes one type to a schema. Claude takes no type beside anyOf, and no open object.
    expect(parts.filter(({ anyOf, type }) => (anyOf ? type : typeof type !== 'string'))).toEqual(
      [],
    );
    expect(
      parts.filter((part) => part.type === 'object' && part.additionalProperties !== false),
    ).toEqual([]);
    expect(tools.filter(({ title, description }) => !title || !description)).toEqual([]);
  });

  it('calls a tool read-only if and only if it leaves the file alone', async () => {
    const { client, call, play, file } = await connect();
    await play(...SKIRMISH);
    const waiting = {
      moves: [{ ...HARM, kind: 'heal', damage: undefined, type: undefined, amount: '1d6' }],
      byHand: ['ada'],
    };
    const wait = async () => keyIn(await call('play', waiting));
    const inputs: Record<string, () => Promise<Fields>> = {
      play: async () => ({ moves: [HARM] }),
      'answer-roll': async () => ({ key: await wait(), roll: 'auto' }),
      cancel: async () => (await wait(), {}),
      'read-sheet': async () => ({ id: 'ada' }),
      'describe-moves': async () => ({ kinds: [] }),
      'look-up': async () => ({ query: 'fear' }),
      forecast: async () => ({ rounds: 1, questions: [WON] }),
      advise: async () => ({ rounds: 1, goal: WON, side: 'party' }),
    };
    for (const { name, annotations } of (await client.listTools()).tools) {
      const input = await inputs[name]?.();
      const before = readFileSync(file, 'utf8');
      await call(name, input);
      const readOnlyHint = readFileSync(file, 'utf8') === before;
      expect(annotations, name).toMatchObject({ readOnlyHint, openWorldHint: false });
    }
  });

  it('serves a strict client, which sends every listed field and no other', async () => {
    const { client, call, refused, health } = await connect();
    const { tools } = await client.listTools();
    const strict = new Map(
      tools.map(({ name, inputSchema }) => [
        name,
        toStrictJsonSchema(JSON.parse(JSON.stringify(inputSchema))),
      ]),
    );
    const ajv = new Ajv2020({ strict: false });
    const strictly = (name: string, fields: Fields) => {
      expect(ajv.validate(strict.get(name) ?? false, fields), ajv.errorsText()).toBe(true);
      return call(name, fields);
    };
    const packed = ({ kind, ...fields }: { kind: string }) => ({
      kind,
      json: JSON.stringify(fields),
    });
    const moves = [...[...SKIRMISH, HARM].map(packed), { kind: 'end-round', json: '{}' }];
    await strictly('play', { moves, id: null, secret: null, byHand: null });
    expect(health()).toBe(11);
    expect(await strictly('read-table', { player: null, log: null })).toContain('11/12');
    const goal = { json: JSON.stringify(WON) };
    const unasked = { side: null, withAway: null, questions: null, round: null, healthOf: null };
    await strictly('forecast', { ...unasked, rounds: 1, questions: [goal] });
    await strictly('forecast', { ...unasked, rounds: 1, side: 'party' });
    const advice = {
      rounds: 1,
      side: 'party',
      goal: null,
      options: null,
      balance: null,
      design: null,
    };
    await strictly('advise', { ...advice, goal });
    await strictly('advise', {
      ...advice,
      balance: { json: '{"win":0.5,"vary":{"count":"grub"}}' },
    });
    expect(await refused('play', { moves: [{ kind: 'die', json: '{oops' }] })).toContain(
      'one JSON object',
    );
  });

  it('gives examples that can be played', async () => {
    const { client, play, call } = await connect();
    const { tools } = await client.listTools();
    const examplesIn = (tool: string) =>
      (tools.find(({ name }) => name === tool)?.description ?? '')
        .match(/\{"(?:kind|side|creature|shrine)":(?:[^{}]|\{[^{}]*\})*\}/g)
        ?.map((text) => JSON.parse(text)) ?? [];
    expect([examplesIn('play').length, examplesIn('forecast').length]).toEqual([3, 3]);
    const open = { kind: 'begin-fight', at: [] };
    const [add = {}, ...round] = examplesIn('play');
    await play(fighter('goblin', 'foes', 7, 13, '1d20', '1'), ...IDOL, add, open, ...round);
    await call('forecast', { rounds: 1, questions: [{ any: examplesIn('forecast') }] });
  });
});

describe('a game', () => {
  it('runs a whole scene, with a hidden shrine, a roll by hand and a restart', async () => {
    const first = await connect();
    await first.play(...SKIRMISH, { kind: 'make-adventurer', creature: 'ada', guides: [] });
    await first.call('play', { moves: IDOL, secret: 'all' });
    for (const tool of ['read-table', 'legal-moves']) {
      expect(await first.call(tool)).toContain('idol');
      expect(await first.call(tool, { player: 'ada' })).not.toMatch(/idol|Mental pain|witch/);
    }
    expect(await first.call('legal-moves', { player: 'ada' })).toMatch(/^attack .*target=grub/m);
    const moves = [{ kind: 'attack', by: 'ada', target: 'grub' }];
    const key = keyIn(await first.call('play', { moves, byHand: ['ada'] }));
    await first.client.close();

    const { call, play, refused } = await connect(first.file);
    expect(keyIn(await call('read-table'))).toBe(key);
    expect(await refused('answer-roll', { key, roll: '21' })).toContain('"total 21"');
    const damage = keyIn(await call('answer-roll', { key, roll: 'total 13' }));
    await call('answer-roll', { key: damage, roll: '4' });
    expect(await call('read-table', { player: 'bo' })).toMatch(/^grub: dead/m);

    const before = await call('read-table', { log: 0 });
    const round = [{ kind: 'begin-fight', at: [] }, { kind: 'play-round' }];
    expect(await play(...round)).toContain('snag');
    const after = await call('read-table', { log: 0 });
    await call('undo');
    expect(await call('read-table', { log: 0 })).toBe(before);
    await call('redo');
    expect(await call('read-table', { log: 0 })).toBe(after);

    await play({ kind: 'reveal', shrine: 'idol' });
    expect(await call('read-table', { player: 'ada' })).toMatch(
      /^idol: active shrine, Mental pain/m,
    );
    expect(JSON.parse(await call('read-sheet', { id: 'idol' }))).toMatchObject({
      dc: 77,
      status: 'active',
    });
    expect(JSON.parse(await call('read-sheet', { id: 'grub' }))).toMatchObject({
      health: 0,
      hitDC: 13,
      attacks: [{ damage: '1d6+2' }],
    });
  });

  it('reads a table of five, in a fight at a shrine, in under 600 tokens', async () => {
    const { play, call } = await connect();
    const five = [...SKIRMISH, fighter('cy', 'party', 30, 14, '1d20+5', '2d6+3')];
    await play(
      ...five.map((one) => ({ ...one, stun: 20, checks: [{ check: { roll: '1d20' } }] })),
      ...IDOL,
      ...five.map(({ creature }) => ({ kind: 'enter', creature, shrine: 'idol' })),
      { kind: 'make-adventurer', creature: 'cy', guides: [{ kind: 'curse', curse: rot }] },
      { kind: 'play-round' },
    );
    const table = await call('read-table');
    expect(table).toMatch(/^cy: .*health \d+\/30.*Curse Rot/m);
    expect(countTokens(table)).toBeLessThan(600);
    expect(JSON.parse(await call('read-sheet', { id: 'cy' }))).not.toHaveProperty('modifiers');
    await play(...['di', 'ed'].map((id) => fighter(id, 'party', 9, 9, '1d20', '1')));
    expect(await call('legal-moves')).toMatch(/^attack ([^;]+; ){12}and \d+ more$/m);
  });

  it('plays all of a step or none, and a refusal tells the fields', async () => {
    const { play, refused, health } = await connect();
    await play(ADA);
    const after = (move: object) => refused('play', { moves: [HARM, move] });
    expect(await after({ ...HARM, creature: 'adda' })).toContain('No creature has the id');
    expect(await after({ kind: 'heal', who: 'ada' })).toMatch(
      /creature, amount, points[^]*describe-moves/,
    );
    expect(await after({ kind: 'atack' })).toContain('attack');
    expect(await refused('read-table', { player: 'nobody' })).toContain('nobody');
    expect(health()).toBe(100);
  });

  it('a refusal says that the whole step is unplayed, and how to go on', async () => {
    const { play, call, refused } = await connect();
    await play(...SKIRMISH, ...IDOL, { kind: 'enter', creature: 'bo', shrine: 'idol' });
    const round = { moves: [HARM, { kind: 'play-round' }] };
    expect(await refused('play', round)).toMatch(/needs a check.*\nNone of the 2 .*\n.*"checks"/);
    expect(await refused('forecast', { rounds: 1, questions: [WON] })).toContain('"checks"');
    const stir = { kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' };
    expect(await refused('play', { moves: [stir] })).toContain('make-adventurer');
    const attack = { kind: 'attack', by: 'ada', target: 'grub' };
    const dummy = [
      { kind: 'add-creature', creature: 'cy' },
      { ...attack, target: 'cy' },
    ];
    expect(await refused('play', { moves: dummy })).toContain('update-creature');
    expect(await refused('read-sheet', { id: 'idl' })).toContain('No creature or shrine');
    await call('play', { moves: [attack], byHand: ['ada'] });
    expect(await refused('play', round)).toContain('read-table gives the roll');
  });

  it('describes every field of every move, and finds every effect and ruling', async () => {
    const { call, refused } = await connect();
    for (const [kind, { properties }] of Object.entries(moveSchemas)) {
      const text = await call('describe-moves', { kinds: [kind] });
      for (const field of Object.keys(properties).filter((key) => key !== 'kind'))
        expect(text).toMatch(new RegExp(`^- ${field}\\??: .+/\\* (?!undefined)`, 'm'));
      const kinds = [...text.matchAll(/ask for "(.+)"/g)].map(([, path]) => path);
      expect(await call('describe-moves', { kinds })).not.toContain('…');
    }
    expect(await call('describe-moves', { kinds: ['fact'] })).toContain('aliveAtMost');
    expect(await call('describe-moves', { kinds: ['tactic'] })).toContain('"weakest"');
    expect(await refused('describe-moves', { kinds: ['constructor'] })).toContain(
      'There is no constructor',
    );
    for (const { id, name, description } of SHRINE_EFFECTS)
      for (const query of [id, name])
        expect(await call('look-up', { query })).toContain(description);
    const rulings = [
      ...readFileSync('docs/rules/rulings.md', 'utf8').matchAll(/^### (\w+) · (.+) \{/gm),
    ];
    expect(rulings.length).toBeGreaterThan(50);
    for (const [, query, title] of rulings)
      expect(await call('look-up', { query })).toContain(`${query}: ${title}`);
    expect(await call('look-up', { query: 'counting helpers' })).toMatch(/^S2: /);
    expect(await call('look-up', { query: 'how do I break a curse' })).toContain('perform-deed');
  });

  it('finds an effect by a word that it does not use, and says when nothing matches', async () => {
    const { call } = await connect();
    expect(await call('look-up', { query: 'undead' })).toMatch(/^unlife: /m);
    expect(await call('look-up', { query: 'xylophone' })).toMatch(/^Nothing matches.*$/);
    expect(await call('look-up', { query: '' })).toMatch(/^unlife: [^]*^S2: /m);
  });

  it('gives nothing of the GM’s to a player with an empty id', async () => {
    const { play, refused } = await connect();
    await play(ADA);
    for (const tool of ['read-table', 'legal-moves'])
      expect(await refused(tool, { player: '' })).not.toContain('100');
  });

  it('takes the id by which players know the spawn of a secret shrine', async () => {
    const { play, call } = await connect();
    const nest = {
      ...IDOL[0],
      effects: [{ id: 'summoning', choice: 'wolf' }],
      creator: { id: 'witch', training: 4 },
      brings: { health: 50, hitDC: 1 },
      secret: 'all',
    };
    await play(...SKIRMISH, nest, ...IDOL.slice(1));
    const spawn = /idol#\d+/.exec(await call('read-table'))?.[0];
    await play({ kind: 'reveal', creature: spawn });
    const offers = await call('legal-moves', { player: 'ada' });
    expect(offers).not.toContain('idol');
    const target = /target=([^;=]+ #1)/.exec(offers)?.[1];
    expect(JSON.parse(await call('read-sheet', { id: target }))).toMatchObject({
      id: spawn,
      health: 50,
    });
    await play({ kind: 'attack', by: 'ada', target });
    expect(await call('read-table', { player: 'ada', log: 20 })).not.toContain('idol');
  });

  it('says what it undid and redid, and drops a step that waits', async () => {
    const { play, call, health } = await connect();
    await play(ADA);
    await play(HARM, { kind: 'end-round' });
    expect(await call('undo')).toMatch(/harm, end-round\.\n\(Undone\) Ada takes 1 lethal/);
    expect(await call('redo')).toMatch(/harm, end-round\.\nAda takes 1 lethal/);
    const heal = { kind: 'heal', creature: 'ada', amount: '1d6' };
    expect(await call('play', { moves: [heal], byHand: ['ada'] })).toMatch(/^Ada: roll .*$/);
    await call('cancel');
    expect([keyIn(await call('read-table')), health()]).toEqual([undefined, 99]);
  });

  it('tells that somebody who has just returned is unconscious', async () => {
    const { play, call } = await connect();
    const performer = { id: 'priest', total: 99 };
    await play(
      ADA,
      { kind: 'die', creature: 'ada' },
      { kind: 'resurrect', creature: 'ada', performer },
    );
    expect(await call('read-table')).toMatch(/^Ada \(ada\): unconscious for 600 s/m);
    await play({ kind: 'pass-time', span: { minutes: 10 } });
    expect(await call('read-table')).toMatch(/^Ada \(ada\): alive/m);
  });

  it('labels each answer by its question', async () => {
    const { play, call } = await connect();
    await play({ ...ADA, side: 'party' });
    const facts = ['dead', 'alive'].map((is) => ({ creature: 'ada', is }));
    const odds = await call('forecast', { rounds: 1, questions: [{ all: facts }, { any: facts }] });
    expect(odds.split('\n').slice(1, 3)).toEqual([
      'Chance that Ada is dead and Ada is alive: 0',
      'Chance that Ada is dead or Ada is alive: 1',
    ]);
  });

  it('tells the order of a fight, the uses that are left, and a step so far', async () => {
    const { play, call } = await connect();
    const aids = [{ name: 'Salve', kind: 'deed', gives: [{ kind: 'heal', roll: 1 }], uses: 2 }];
    await play(...SKIRMISH, { kind: 'update-creature', creature: 'bo', initiative: 3, aids });
    await play({ kind: 'begin-fight' }, { kind: 'aid', by: 'bo', target: 'ada' });
    expect(await call('read-table')).toMatch(
      /^Fight: bo, ada \(to act\), grub, snag$[^]*^bo: .*Salve 1\/2/m,
    );
    const moves = [{ kind: 'attack', by: 'ada', target: ['grub'] }];
    expect(await call('play', { moves, byHand: ['ada'] })).toMatch(
      /^ada attacks grub.*\n.*the key/,
    );
  });

  describe('asked about a whole fight', () => {
    // Each kills with half of its blows, so whoever goes first wins 2 times in 3.
    const DUEL = ['party', 'foes'].map((side) =>
      fighter(side === 'party' ? 'ada' : 'rat', side, 1, 11, '1d20', '1'),
    );
    const asked = { side: 'party', rounds: 30 };
    const chanceIn = (text: string, label: RegExp) => Number(label.exec(text)?.[1]);
    const movesIn = (text: string) => JSON.parse(/\[.*\]$/.exec(text)?.[0] ?? '');

    it('gives its odds, and what they assumed', async () => {
      const { play, call, refused } = await connect();
      await play(...DUEL, {
        ...fighter('ogre', 'foes', 99, 30, '1d20+99', '9'),
        name: 'Grub',
        away: true,
      });
      const odds = await call('forecast', asked);
      expect(odds).toMatch(/^Chance that party wins: 0.667\nChance that party loses: 0.333$/m);
      expect(odds).toMatch(/^Assumed: Grub is away/m);
      expect(await call('forecast', { ...asked, withAway: true })).toContain('party wins: 0\n');
      expect(await refused('forecast', { ...asked, questions: [WON] })).toContain('questions');
      expect(await refused('forecast', { rounds: 1 })).toBe('Give a side, or questions.');
    });

    it('balances it, with moves that can be played', async () => {
      const { play, call, refused } = await connect();
      await play(...DUEL);
      // Against a rat of 2 health she must hit, live through its turn, and win again: 2/3 × 1/3.
      const balance = { win: 0.2, vary: { health: 'rat' } };
      const changes = await call('advise', { ...asked, balance });
      expect(chanceIn(changes, /party wins:\n(\S+) .*chance of a death/)).toBeCloseTo(2 / 9, 1);
      expect(changes).toMatch(/^The first is near.*\nAssumed: /m);
      await play(...movesIn(changes));
      expect(await call('read-table')).toMatch(/^rat: .*health 2\/2/m);
      expect(await call('advise', asked)).toContain('Chance that party wins:');
      expect(await refused('advise', { ...asked, balance, goal: WON })).toContain('one of goal');
    });

    it('designs a shrine for it, from the example in the tool list', async () => {
      const { client, play, call } = await connect();
      await play(...DUEL);
      const listed = JSON.stringify((await client.listTools()).tools).replaceAll('\\', '');
      const design = JSON.parse(/\{"shrine":\{.*?\}\}\}/.exec(listed)?.[0] ?? '');
      const from = ['universal-precision', 'blight'];
      const designs = await call('advise', { ...asked, design: { ...design, from } });
      // With advantage she hits 3 times in 4, and wins 6 times in 7.
      expect(chanceIn(designs, /party wins:\n(\S+) .*Universal precision/)).toBeCloseTo(6 / 7, 1);
      expect(chanceIn(designs, /no such shrine: (\S+)/)).toBeCloseTo(2 / 3, 1);
      await play(...movesIn(designs));
      expect(await call('describe-moves', { kinds: ['design', 'balance'] })).toMatch(
        /^- level\?[^]*^- vary\?/m,
      );
    });
  });

  it('forecasts and advises, and the advice can be played', async () => {
    const { play, call, refused } = await connect();
    await play(...SKIRMISH);
    const odds = await call('forecast', { rounds: 4, questions: [WON], healthOf: ['bo'] });
    expect(odds).toMatch(/^Chance that .*goblins.*:( [\d.]+){4}\nHealth of bo:( [\d.]+){4}$/m);
    expect(Math.abs(Number(/(\S+)\nHealth/.exec(odds)?.[1]) - SKIRMISH_WON)).toBeLessThan(0.02);

    const fewer = {
      name: 'One goblin fewer',
      moves: [{ kind: 'remove-creature', creature: 'snag' }],
    };
    const ask = (...options: object[]) => ({ goal: WON, rounds: 2, options });
    expect(await call('advise', ask({ name: 'As it is', moves: [] }, fewer))).toMatch(
      /One goblin fewer[^]*As it is[^]*clearly best/,
    );
    expect(await refused('advise', ask(fewer, fewer))).toContain('a name of its own');
    const advice = await call('advise', { goal: WON, rounds: 2, side: 'party' });
    await play(...JSON.parse(/\[.*\]$/.exec(advice)?.[0] ?? ''), { kind: 'play-round' });
    expect(await refused('forecast', { rounds: 0, questions: [WON] })).toContain('rounds');
  });
});

describe('a slow call', () => {
  it('tells its progress, holds up no other, and can be cancelled', async () => {
    const busy = [process.execPath, '--import', join(import.meta.dirname, 'busy-worker.js')];
    const { client, play, call, health } = await connect(newFile(), busy);
    const army = Array.from({ length: 60 }, (_, index) =>
      fighter(`soldier ${index}`, index % 2 ? 'party' : 'goblins', 200, 13, '1d20+5', '2d6'),
    );
    await play(ADA, ...army);
    const cancelling = new AbortController();
    const onprogress = vi.fn();
    const forecast = client.callTool(
      { name: 'forecast', arguments: { rounds: 50, questions: [WON] } },
      { signal: cancelling.signal, onprogress },
    );
    await vi.waitFor(() => expect(onprogress).toHaveBeenCalled(), { timeout: 60_000 });
    await client.ping();
    await play(HARM);
    cancelling.abort('Enough.');
    await expect(forecast).rejects.toThrow('Enough.');
    expect([health(), await call('read-table')]).toEqual([99, expect.stringContaining('99/100')]);
  });

  it('is not played if it is cancelled while it waits', async () => {
    const { client, play, file, health } = await connect();
    await play(ADA);
    const unlock = await lock(file);
    const cancelling = new AbortController();
    const steps = [1, 2].map(() =>
      client.callTool(
        { name: 'play', arguments: { moves: [HARM] } },
        { signal: cancelling.signal },
      ),
    );
    await client.ping();
    cancelling.abort('Enough.');
    await Promise.all(steps.map((step) => expect(step).rejects.toThrow('Enough.')));
    await client.ping();
    unlock();
    await play({ ...HARM, damage: 10 });
    expect(health()).toBe(90);
  });

  it('can be sent again with its id, and is played once', async () => {
    const { play, call, refused, health } = await connect();
    await play(ADA);
    const step = { moves: [HARM, HARM], id: 'fall' };
    await call('play', step);
    expect(await refused('play', step)).toMatch(/^.*is not played again\.$/);
    expect(health()).toBe(98);
  });
});

describe('the file', () => {
  it('loses no move of two servers, and each keeps the order of its calls', async () => {
    const one = await connect();
    const other = await connect(one.file);
    await one.play(ADA);
    const harms = [one, other].flatMap(({ play }) => Array.from({ length: 40 }, () => play(HARM)));
    const joined = one.play({ ...ADA, creature: 'bo', name: 'Bo' });
    const table = one.call('read-table');
    await Promise.all([...harms, joined]);
    expect([one.health(), await table]).toEqual([20, expect.stringContaining('Bo (bo)')]);
    expect(readdirSync(dirname(one.file))).toEqual(['journal.json', 'journal.json.mutex']);
  });

  it('plays on in a file of the first release’s server, from the roll that waited', async () => {
    const file = newFile();
    copyFileSync('hosts/tests/first-release/mcp.json', file);
    const { call, health } = await connect(file);
    const table = await call('read-table');
    expect(table).toMatch(/^Ada .* health 70\/100\ncairn: inactive shrine, Fear/m);
    await call('answer-roll', { key: keyIn(table), roll: '3 4' });
    expect(health()).toBe(77);
    await call('undo');
    await call('undo');
    expect(health()).toBe(100);
  });

  it.each(['', '{"type":"jour', '{"type":"journal","format":1}'])(
    'will not start on the damaged %j',
    (text) => {
      const file = newFile();
      writeFileSync(file, text);
      expect(start(file)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`${file} cannot be opened`),
      });
      expect(readFileSync(file, 'utf8')).toBe(text);
    },
  );

  it('is not overwritten if it is damaged later', async () => {
    const { play, refused, file } = await connect();
    await play(ADA);
    writeFileSync(file, 'notes');
    expect(await refused('play', { moves: [HARM] })).toContain('cannot be opened');
    expect(readFileSync(file, 'utf8')).toBe('notes');
  });

  it('stays whole when the disk takes only part of the new one', async () => {
    // The limit comes with a signal, which a full disk does not send.
    const deaf = `--import "data:text/javascript,process.on('SIGXFSZ',()=>{})"`;
    const smallFilesOnly = ['bash', '-c', `ulimit -f 32; exec node ${deaf} "$@"`, 'bash'];
    const { play, refused, file } = await connect(newFile(), smallFilesOnly);
    await play(ADA);
    const before = readFileSync(file, 'utf8');
    const moves = [{ kind: 'add-creature', creature: 'bo', meta: 'x'.repeat(40_000) }];
    expect(await refused('play', { moves })).toContain('cannot be written');
    expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual([
      before,
      ['journal.json', 'journal.json.mutex'],
    ]);
  });
});
