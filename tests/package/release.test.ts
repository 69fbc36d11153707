/** The steps of a release, in a copy of the files that they change. Nothing is published. */
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { run } from '../support/run';

const FOLDERS = ['.', 'hosts/mcp'];
const ADDRESS = 'https://github.com/OWNER/NAME';
const README = `# Title

[Guide](docs/guide.md#dice), [top](#title), [away](https://example.com/a), \`f[0](x)\`

![Screen](docs/screen.png)
`;

function unreleasedCopy() {
  const home = mkdtempSync(join(tmpdir(), 'release-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const read = (...path: string[]) => readFileSync(join(home, ...path), 'utf8');
  const write = (file: string, text: string) => writeFileSync(join(home, file), text);
  const manifests = () => FOLDERS.map((folder) => JSON.parse(read(folder, 'package.json')));

  const files = FOLDERS.map((folder) => `${folder}/package.json`);
  for (const file of [...files, 'lerna.json', '.changeset/config.json', 'scripts/release'])
    cpSync(file, join(home, file), { recursive: true });
  symlinkSync(resolve('node_modules'), join(home, 'node_modules'));
  for (const file of files)
    write(file, JSON.stringify({ ...JSON.parse(read(file)), version: '0.0.0', repository: null }));
  write('README.md', README);
  write('hosts/mcp/README.md', '[Page](../../docs/mcp.md)\n');

  function version(bump: string) {
    write('.changeset/change.md', `---\n'hallowed-rules': ${bump}\n---\n\nA change.\n`);
    run(resolve('node_modules/.bin/changeset'), ['version'], home);
  }
  const npm = (args: string[], folder = '.') => run('npm', args, join(home, folder));
  const address = (...url: string[]) => npm(['run', 'release:address', '--', ...url]);
  return { read, write, manifests, version, npm, address };
}

it('changesets give the MCP server each version of the library that it holds', () => {
  const { version, manifests } = unreleasedCopy();
  version('major');
  version('patch');
  expect(manifests()).toMatchObject([
    { version: '1.0.1' },
    { version: '1.0.1', devDependencies: { 'hallowed-rules': 'file:../..' } },
  ]);
});

it.each(FOLDERS)('%s is not published without an address, a version and whole links', (folder) => {
  const { npm, address, version, write } = unreleasedCopy();
  const publish = () => npm(['publish', '--dry-run', '--offline'], folder);
  expect(publish).toThrow('has no repository');
  address(ADDRESS);
  expect(publish).toThrow('has no version yet');
  version('major');
  write('README.md', README);
  expect(publish).toThrow('links to docs/screen.png');
  address();
  expect(npm(['run', '--silent', 'prepublishOnly'], folder)).toBe('');
});

it('the address goes into both manifests and every relative link, and can be changed', () => {
  const { address, read, manifests } = unreleasedCopy();
  expect(() => address()).toThrow('https address');
  expect(() => address('https://github.com/OWNER')).toThrow('https address');
  expect(read('README.md')).toBe(README);

  const linkedTo = (pages: string) =>
    README.replace('docs/guide', `${pages}/blob/HEAD/docs/guide`).replace(
      'docs/screen',
      `${pages}/raw/HEAD/docs/screen`,
    );
  address(`${ADDRESS}.git`);
  address();
  expect(read('README.md')).toBe(linkedTo(ADDRESS));
  expect(read('hosts/mcp/README.md')).toBe(`[Page](${ADDRESS}/blob/HEAD/docs/mcp.md)\n`);
  expect(manifests().map(({ repository }) => repository)).toEqual([
    { type: 'git', url: `git+${ADDRESS}.git` },
    { type: 'git', url: `git+${ADDRESS}.git`, directory: 'hosts/mcp' },
  ]);

  address('https://gitlab.com/GROUP/TEAM/NAME/');
  expect(read('README.md')).toBe(linkedTo('https://gitlab.com/GROUP/TEAM/NAME/-'));
});
