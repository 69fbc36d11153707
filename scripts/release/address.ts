/** Writes the repository's address into each published manifest, and into the links of its README. */
import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { pathOf, publishedPackages, replaceRelativeLinks } from './packages';

/** npm gives provenance to packages from these two hosts alone. */
const ADDRESS = /^(?:git\+)?(https:\/\/(?:github|gitlab)\.com(?:\/[\w.-]+?){2,}?)(?:\.git)?\/?$/;
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp)$/;

const addressIn = (url = ''): string | undefined => ADDRESS.exec(url.trim())?.[1];
const pagesAt = (address: string): string =>
  address.startsWith('https://gitlab.com/') ? `${address}/-/` : `${address}/`;

async function write(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

const packages = publishedPackages();
const before = addressIn(packages[0]?.manifest.repository?.url);
const [given = before] = process.argv.slice(2);
const address = addressIn(given);
if (!address) {
  console.error("Give the repository's https address on GitHub or GitLab. Nothing has changed.");
  process.exit(1);
}

const pages = pagesAt(address);
for (const { folder, manifest, readme } of packages) {
  const repository = {
    type: 'git',
    url: `git+${address}.git`,
    ...(folder !== '.' && { directory: folder }),
  };
  await write(pathOf(folder, 'package.json'), JSON.stringify({ ...manifest, repository }));
  await write(
    pathOf(folder, 'README.md'),
    replaceRelativeLinks(
      before ? readme.replaceAll(pagesAt(before), pages) : readme,
      (target) =>
        `${pages}${PICTURE.test(target) ? 'raw' : 'blob'}/HEAD/${posix.join(folder, target)}`,
    ),
  );
}
