/**
 * Runs `npm ci` in each folder given, unless it already holds what its lockfile asks for.
 * A folder that is not a package stands for the packages in it.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const isPackage = (folder: string) => existsSync(join(folder, 'package.json'));

function packagesIn(folder: string): string[] {
  if (isPackage(folder)) return [folder];
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .filter(isPackage);
}

function install(folder: string): void {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const lockfile = readFileSync(join(folder, 'package-lock.json'));
  const wanted = createHash('sha256').update(manifest).update(lockfile).digest('hex');
  const receipt = join(folder, 'node_modules', '.installed');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;

  // With scripts on, npm would build the library again for each package that links to it.
  const scripts = JSON.parse(manifest).allowScripts ? '' : '--ignore-scripts';
  console.error(`Installing the packages of ${folder}`);
  const { status } = spawnSync(`npm ci --include=dev --no-audit --no-fund ${scripts}`, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(receipt, wanted);
}

process.argv.slice(2).flatMap(packagesIn).forEach(install);
