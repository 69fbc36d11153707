/** The server as a child process, spoken to by the SDK's own client. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Ajv2020 } from 'ajv/dist/2020';
import { forecast, type ForecastPlan, type JournalView } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { expect, it, onTestFinished } from 'vitest';
import { journalFile } from '../../journal-file';
import { scratchFolder } from '../../tests/scratch';

type Fields = Record<string, unknown>;

const SERVER = ['--import', 'tsx', 'hosts/mcp/mcp-server.ts'];
const ADA = { creature: 'ada', name: 'Ada', health: 100 };
const HARM = { creature: 'ada', damage: 1, type: 'lethal' };

async function connect(args: string[] = [], launcher: string[] = []) {
  const [command = '', ...rest] = [...launcher, process.execPath, ...SERVER, ...args];
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command, args: rest }));
  onTestFinished(() => client.close());

  const textOf = async (isError: boolean, name: string, fields: Fields): Promise<string> => {
    const result = await client.callTool({ name, arguments: fields });
    const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    expect(result.isError, `${name}: ${text}`).toBe(isError);
    return text;
  };
  const call = (name: string, fields: Fields = {}) => textOf(false, name, fields);
  const table = async (): Promise<JournalView> => JSON.parse(await call('read-table'));
  return {
    client,
    call,
    table,
    refused: (name: string, fields: Fields = {}) => textOf(true, name, fields),
    health: async () => (await table()).sheets[0]?.health,
  };
}

const newFile = () => join(scratchFolder(), 'journal.json');
const keyIn = (prompt: string) => /the key (\S+)\./.exec(prompt)?.[1];

interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

const partsOf = (schema: Schema): Schema[] => [
  schema,
  ...[
    ...(schema.anyOf ?? []),
    ...(schema.items ? [schema.items] : []),
    ...Object.values(schema.properties ?? {}),
  ].flatMap(partsOf),
];

it('has a tool for each kind of move, with schemas that suit Claude and OpenAI’s strict mode', async () => {
  const { tools } = await (await connect()).client.listTools();
  for (const [kind, { properties }] of Object.entries(moveSchemas))
    expect(
      Object.keys(tools.find(({ name }) => name === kind)?.inputSchema.properties ?? {}),
    ).toEqual([...Object.keys(properties).filter((key) => key !== 'kind'), 'byHand']);
  for (const { name, description, inputSchema } of tools) {
    expect(name).toMatch(/^[\w-]{1,64}$/);
    expect(description).toBeTruthy();
    expect(inputSchema.type).toBe('object');
    expect(Object.keys(inputSchema).filter((key) => /Of$/.test(key))).toEqual([]);
    const strict: Schema = JSON.parse(JSON.stringify(strictFormOf(inputSchema)));
    expect(
      partsOf(strict).filter(({ type, anyOf }) => !type && !anyOf),
      name,
    ).toEqual([]);
  }
});

function strictFormOf(schema: object): Fields {
  return { ...toStrictJsonSchema(schema) };
}

it('takes a null for every absent field, as a strict model sends them', async () => {
  const { client, call } = await connect();
  const { tools } = await client.listTools();
  const ajv = new Ajv2020({ strict: false });
  const nullsFor = (name: string): Fields =>
    Object.fromEntries(
      Object.keys(tools.find((tool) => tool.name === name)?.inputSchema.properties ?? {}).map(
        (key) => [key, null],
      ),
    );
  const strictly = (name: string, given: Fields = {}) => {
    const fields = { ...nullsFor(name), ...given };
    const schema = strictFormOf(tools.find((tool) => tool.name === name)?.inputSchema ?? {});
    expect(ajv.validate(schema, fields), ajv.errorsText()).toBe(true);
    return call(name, fields);
  };

  await strictly('add-creature', ADA);
  expect(await strictly('harm', HARM)).toContain('99 health');
  const key = keyIn(await strictly('heal', { creature: 'ada', amount: '1d6', byHand: ['ada'] }));
  expect(await strictly('answer-roll', { key, total: 1 })).toContain('100 health');
  expect(await strictly('legal-moves')).toContain('remove-creature');
  expect(await strictly('read-table')).toContain('Ada joins');
  const round = [{ ...HARM, kind: 'harm', by: null, melee: null, toHit: null, spell: null }];
  const questions = [{ all: null, any: [{ creature: 'ada', healthAtMost: 98 }] }];
  expect(JSON.parse(await strictly('forecast', { round, rounds: 2, questions }))).toMatchObject({
    answers: [[{ probability: 0 }, { probability: 1 }]],
  });

  // In every move, the nulls draw the very answer that leaving the fields out does.
  for (const [name, { required }] of Object.entries(moveSchemas)) {
    const nulls = Object.entries(nullsFor(name)).filter(([field]) => !required.includes(field));
    const answerTo = (fields: Fields) => client.callTool({ name, arguments: fields });
    expect(await answerTo(Object.fromEntries(nulls))).toEqual(await answerTo({}));
  }
});

it('plays with its own dice, and undoes and redoes the same roll', async () => {
  const { call, health } = await connect();
  expect(await call('add-creature', ADA)).toBe('Ada joins the game.');
  const [, damage] =
    /takes (\d+) lethal/.exec(await call('harm', { ...HARM, damage: '4d20' })) ?? [];
  expect(await health()).toBe(100 - Number(damage));
  await call('undo');
  expect(await health()).toBe(100);
  await call('redo');
  expect(await health()).toBe(100 - Number(damage));
});

it('gives a refusal as a tool error with its sentence, and carries on', async () => {
  const { call, refused, health } = await connect();
  expect(await refused('undo')).toBe('There is no move to take back.');
  await call('add-creature', ADA);
  expect(await refused('harm', { ...HARM, creature: 'adda' })).toContain('No creature has the id');
  expect(await refused('harm', { ...HARM, damage: 'plenty' })).toContain('move.damage');
  expect(await refused('harm', { ...HARM, colour: 'red' })).toContain('colour');
  expect(await refused('legal-moves', { by: 'nobody' })).toContain('nobody');
  expect(await refused('answer-roll', { key: 'roll-1', total: 3 })).toContain('No move is waiting');
  await call('harm', { ...HARM, kind: 'die' });
  expect(await health()).toBe(99);
});

it('forecasts as the library does, and changes nothing', async () => {
  const file = newFile();
  const { call, refused } = await connect([file]);
  await call('add-creature', { ...ADA, health: 9 });
  const before = readFileSync(file, 'utf8');
  const plan: ForecastPlan = {
    round: [{ kind: 'harm', creature: 'ada', damage: '1d6', type: 'lethal' }],
    rounds: 3,
    questions: [{ all: [{ creature: 'ada', is: 'dead' }] }],
    healthOf: ['ada'],
  };
  const ask = (changes: Fields) => ({ ...plan, ...changes });
  const expected = forecast(journalFile(file).read().campaign, plan);
  expect(JSON.parse(await call('forecast', ask({})))).toEqual(expected);
  const padded = [{ all: [{ creature: 'ada', is: 'dead', shrine: null }] }];
  expect(JSON.parse(await call('forecast', ask({ questions: padded })))).toEqual(expected);

  expect(await refused('forecast', ask({ round: [{ kind: 'dance' }] }))).toContain('dance');
  expect(await refused('forecast', ask({ questions: [{ all: [{ creature: 'ada' }] }] }))).toContain(
    'A fact says one thing',
  );
  expect(await refused('forecast', ask({ rounds: 0 }))).toContain('plan.rounds');
  expect(readFileSync(file, 'utf8')).toBe(before);
});

it('keeps a waiting roll through a restart, and cancels one', async () => {
  const file = newFile();
  const heal = { creature: 'ada', amount: '2d6', byHand: ['ada'] };
  const first = await connect([file]);
  await first.call('add-creature', ADA);
  await first.call('harm', { ...HARM, damage: 50 });
  const key = keyIn(await first.call('heal', heal));
  await first.client.close();

  const { call, refused, table, health } = await connect([file]);
  expect((await table()).pending?.key).toBe(key);
  expect(await refused('answer-roll', { key, total: 13 })).toContain('2 to 12');
  await call('answer-roll', { key, faces: [3, 4] });
  await call('heal', heal);
  await call('cancel');
  expect([await health(), (await table()).pending]).toEqual([57, null]);
});

it('loses none of many calls that overlap', async () => {
  const file = newFile();
  const { call } = await connect([file]);
  await call('add-creature', ADA);
  await Promise.all(Array.from({ length: 40 }, () => call('harm', HARM)));
  expect(journalFile(file).read().campaign.creatures[0]?.health).toBe(60);
});

it.each(['', '{"type":"jour', '{"type":"journal","format":1}'])(
  'will not start on the damaged file %j',
  (text) => {
    const file = newFile();
    writeFileSync(file, text);
    const { status, stderr } = spawnSync(process.execPath, [...SERVER, file], { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`${file} cannot be opened`)]);
    expect(readFileSync(file, 'utf8')).toBe(text);
  },
);

it('does not overwrite a file that is damaged while it runs', async () => {
  const file = newFile();
  const { call, refused } = await connect([file]);
  await call('add-creature', ADA);
  writeFileSync(file, 'notes');
  expect(await refused('harm', HARM)).toContain('cannot be opened');
  expect(readFileSync(file, 'utf8')).toBe('notes');
});

it('has not played a move that it could not write', async () => {
  const folder = join(scratchFolder(), 'missing');
  const { call, refused, table } = await connect([join(folder, 'journal.json')]);
  expect(await refused('add-creature', ADA)).toContain('cannot be written');
  expect((await table()).sheets).toEqual([]);
  mkdirSync(folder);
  expect(await call('add-creature', ADA)).toContain('joins');
});

it('keeps the old file whole when the disk takes only part of the new one', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'journal.json');
  const smallFilesOnly = ['bash', '-c', 'ulimit -f 32; TSX_DISABLE_CACHE=1 exec "$@"', 'bash'];
  const { call, refused, table } = await connect([file], smallFilesOnly);
  await call('add-creature', ADA);
  const before = readFileSync(file, 'utf8');
  expect(await refused('add-creature', { creature: 'bo', meta: 'x'.repeat(40_000) })).toContain(
    'cannot be written',
  );
  expect([readFileSync(file, 'utf8'), readdirSync(folder)]).toEqual([before, ['journal.json']]);
  expect((await table()).sheets).toHaveLength(1);
});
