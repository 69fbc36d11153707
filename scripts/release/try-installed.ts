/** Uses both packages as they were installed from their tarballs, and throws if one is not whole. */
import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Published } from './packages';

const MOVE = { kind: 'add-creature', creature: 'Ada', side: 'party', health: 1 };
const QUESTION = { all: [{ creature: 'Ada', is: 'dead' }] };

const pathsIn = (exported: unknown): string[] =>
  typeof exported === 'string' ? [exported] : Object.values(exported ?? {}).flatMap(pathsIn);

function requireFiles(home: string, { manifest: { name, exports } }: Published): void {
  const paths = pathsIn(exports).map((path) => (path.includes('*') ? dirname(path) : path));
  const missing = ['CHANGELOG.md', ...paths].filter(
    (path) => !existsSync(join(home, 'node_modules', name, path)),
  );
  if (missing.length > 0) throw new Error(`The tarball of ${name} lacks ${missing.join(', ')}.`);
}

function tryLibrary(home: string, type: 'module' | 'commonjs'): void {
  const load = type === 'module' ? 'await import' : 'require';
  const program = `
    const rules = ${load}('hallowed-rules');
    const { de } = ${load}('hallowed-rules/de');
    const { moveSchemas } = ${load}('hallowed-rules/schemas');
    const move = ${JSON.stringify(MOVE)};
    const { events } = rules.playMove(rules.createCampaign().campaign, move, rules.seededDice(1));
    console.log(moveSchemas[move.kind].type, de && rules.describeEvent(events[0], { language: de }));`;
  const args = [`--input-type=${type}`, '--eval', program];
  const printed = execFileSync(process.execPath, args, { cwd: home, encoding: 'utf8' });
  if (!printed.startsWith('object Ada ')) throw new Error(`The library printed: ${printed}`);
}

async function tryServer(home: string): Promise<void> {
  const bin = join(home, 'node_modules/.bin/hallowed-rules-mcp');
  if (!existsSync(bin)) throw new Error('The tarball of the MCP server lacks its program.');
  const server = spawn(bin, [join(home, 'journal.json')], {
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 120_000,
  });
  // Writing to a server that has stopped fails. Its missing answer is what gets reported.
  server.stdin.on('error', () => undefined);
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
  let id = 0;
  async function ask(method: string, params: object, wanted: string): Promise<void> {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    const { value = 'nothing' } = await answers.next();
    if (!value.includes(wanted)) throw new Error(`The MCP server answered ${value}.`);
  }
  const call = (name: string, fields: object, wanted: string): Promise<void> =>
    ask('tools/call', { name, arguments: fields }, wanted);
  try {
    const clientInfo = { name: 'release', version: '1' };
    await ask(
      'initialize',
      { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
      'serverInfo',
    );
    await call('play', { moves: [MOVE] }, 'Ada joins');
    await call('forecast', { rounds: 1, questions: [QUESTION] }, 'Exact');
  } finally {
    server.kill();
  }
}

export async function tryInstalled(home: string, packages: readonly Published[]): Promise<void> {
  for (const one of packages) requireFiles(home, one);
  tryLibrary(home, 'module');
  tryLibrary(home, 'commonjs');
  await tryServer(home);
}
