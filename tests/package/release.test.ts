/** The steps of a release, in a copy of the files that they change. Nothing is published. */
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { run } from '../support/run';

const FOLDERS = ['.', 'hosts/mcp'];
const ADDRESS = 'https://github.com/OWNER/NAME';
const README = `# Title

[Guide](docs/guide.md#dice), [top](#title), [away](https://example.com/a), \`f[0](x)\`

![Screen](docs/screen.png)
`;

/** Stands in for npm where it would ask the registry about the two packages. */
const STAND_IN_NPM = `#!/bin/sh
case "$1" in
  publish) echo "publish $(basename "$2") $3" >> "$STEPS"; test -f "$2" ;;
  view) test "$2" = "$PUBLISHED" && echo "\${2#*@}" ;;
  *) PATH="\${PATH#*:}" exec npm "$@" ;;
esac`;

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

  mkdirSync(join(home, 'bin'));
  writeFileSync(join(home, 'bin/npm'), STAND_IN_NPM, { mode: 0o755 });
  function release(published = ''): string {
    const path = [join(home, 'bin'), process.env['PATH']].join(delimiter);
    const env = [`PATH=${path}`, `STEPS=${join(home, 'steps')}`, `PUBLISHED=${published}`];
    return run(
      'env',
      [...env, 'node_modules/.bin/tsx', 'scripts/release/release.ts', '--dry-run'],
      home,
    );
  }
  const steps = () => read('steps').trim().split('\n');
  return { read, write, manifests, version, npm, address, release, steps };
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

it.each(FOLDERS)('the folder %s cannot be published', (folder) => {
  const { npm } = unreleasedCopy();
  expect(() => npm(['publish', '--dry-run', '--offline'], folder)).toThrow('npm run release');
});

it('nothing is released without an address, a version and whole links', () => {
  const { release, address, version, write } = unreleasedCopy();
  expect(release).toThrow('has no repository');
  address(ADDRESS);
  expect(release).toThrow('has no version yet');
  version('major');
  write('README.md', README);
  expect(release).toThrow('links to docs/screen.png');
});

describe('a release', () => {
  beforeAll(() => void run('npm', ['run', 'build'], 'hosts/mcp'));

  /** Each build copies the checkout's, and then runs its shell command from `after`. */
  function readyCopy(...after: string[]) {
    const copy = unreleasedCopy();
    copy.address(ADDRESS);
    copy.version('major');
    for (const [index, folder] of FOLDERS.entries()) {
      const build = `cp -r "${resolve(folder, 'dist')}" . && ${after[index] ?? 'true'}`;
      copy.npm(
        ['pkg', 'set', `scripts.build=echo "build ${folder}" >> "$STEPS" && ${build}`],
        folder,
      );
    }
    return copy;
  }

  it('builds each package once, and then publishes the tarballs in turn', () => {
    const { release, steps } = readyCopy();
    release();
    expect(steps()).toEqual([
      'build .',
      'build hosts/mcp',
      'publish hallowed-rules-1.0.0.tgz --dry-run',
      'publish hallowed-rules-mcp-1.0.0.tgz --dry-run',
    ]);
  });

  it('goes on from where a failed one stopped', () => {
    const { release, steps } = readyCopy();
    expect(release('hallowed-rules@1.0.0')).toContain('hallowed-rules 1.0.0 is published already');
    expect(steps().slice(2)).toEqual(['publish hallowed-rules-mcp-1.0.0.tgz --dry-run']);
  });

  it.each([
    ['no JavaScript', ['rm dist/*.js'], 'lacks ./dist/index.js'],
    ['an empty build', [': > dist/index.cjs'], 'is not a function'],
    [
      'a server that does not start',
      ['true', 'echo "#!/bin/cat /dev/null" > dist/bin.js'],
      'MCP server answered',
    ],
  ])('publishes nothing if a tarball has %s', (_, after, complaint) => {
    const { release, steps } = readyCopy(...after);
    expect(release).toThrow(complaint);
    expect(steps()).toEqual(['build .', 'build hosts/mcp']);
  });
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
