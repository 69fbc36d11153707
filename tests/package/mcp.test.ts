/** The MCP server, packed as for a release. hosts/mcp/tests plays with it. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { version } from '../../hosts/mcp/package.json';
import { scratchFolder } from '../../hosts/tests/scratch';
import { run } from '../support/run';
import { runOnNewest } from './newest-node';

it('packs cleanly, installs by npm 12, and starts on the newest Node', () => {
  const home = scratchFolder();
  run('npm', ['pack', './hosts/mcp', '--pack-destination', home]);
  const tarball = join(home, ...readdirSync(home));
  const publint = 'tests/package/tools/node_modules/.bin/publint';
  expect(run(publint, ['--strict', tarball])).toContain('All good');

  writeFileSync(join(home, 'package.json'), '{ "private": true }');
  runOnNewest('npm', ['install', tarball], home);
  const bin = join(home, 'node_modules/.bin/hallowed-rules-mcp');
  expect(runOnNewest(bin, ['--version'], home)).toBe(`${version}\n`);
});
