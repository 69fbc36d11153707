/** The package as a user gets it, installed from its tarball, and the SDK's own client. */
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { run } from '../../../tests/support/run';
import { journalFile } from '../../journal-file/journal-file';
import { scratchFolder } from '../../tests/scratch';

export type Fields = Record<string, unknown>;

export const HOME = mkdtempSync(join(tmpdir(), 'mcp-'));
export const BIN = join(HOME, 'node_modules/.bin/hallowed-rules-mcp');

beforeAll(() => {
  // Packing would also build the library anew, under the other tests. tests/package does that.
  run('npm', ['run', 'build'], 'hosts/mcp');
  run('npm', ['pack', '--ignore-scripts', '--pack-destination', HOME], 'hosts/mcp');
  const tarball = readdirSync(HOME);
  writeFileSync(join(HOME, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--prefer-offline', ...tarball], HOME);
});
afterAll(() => rmSync(HOME, { recursive: true }));

export const newFile = () => join(scratchFolder(), 'journal.json');

export async function connect(file = newFile(), launcher: string[] = []) {
  const [command = '', ...args] = [...launcher, BIN, file];
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command, args, cwd: HOME }));
  onTestFinished(() => client.close());

  const textOf = async (isError: boolean, name: string, fields: Fields): Promise<string> => {
    const result = await client.callTool({ name, arguments: fields });
    const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    expect(result.isError ?? false, `${name}: ${text}`).toBe(isError);
    return text;
  };
  const call = (name: string, fields: Fields = {}) => textOf(false, name, fields);
  return {
    client,
    file,
    call,
    play: (...moves: object[]) => call('play', { moves }),
    refused: (name: string, fields: Fields = {}) => textOf(true, name, fields),
    health: () => journalFile(file).read().campaign.creatures[0]?.health,
  };
}
