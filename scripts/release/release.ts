/**
 * Builds and packs each package once, tries the tarballs, and publishes those same files in turn.
 * Its arguments, such as `--dry-run`, go to `npm publish`.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultsOf } from './faults';
import { isPublished, npm } from './npm';
import { pathOf, publishedPackages, type Published } from './packages';
import { tryInstalled } from './try-installed';

const packages = publishedPackages();
const scratch = mkdtempSync(join(tmpdir(), 'release-'));

const tarballOf = ({ manifest: { name, version } }: Published): string =>
  join(scratch, `${name}-${version}.tgz`);

function pack({ folder }: Published): void {
  npm(['run', 'build'], pathOf(folder));
  // With scripts on, each package would wipe and build the library again.
  npm(['pack', '--ignore-scripts', '--pack-destination', scratch], pathOf(folder));
}

function publish(one: Published): void {
  const { name, version } = one.manifest;
  if (isPublished(name, version)) console.log(`${name} ${version} is published already.`);
  else npm(['publish', tarballOf(one), ...process.argv.slice(2)], pathOf());
}

try {
  const faults = packages.flatMap(faultsOf);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  packages.forEach(pack);
  npm(
    ['install', '--prefix', scratch, '--no-audit', '--no-fund', ...packages.map(tarballOf)],
    scratch,
  );
  await tryInstalled(scratch, packages);
  packages.forEach(publish);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
