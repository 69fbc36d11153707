import { spawnSync } from 'node:child_process';

/** Runs npm on the terminal, where it can ask for a second factor. Throws if it fails. */
export function npm(args: readonly string[], cwd: string): void {
  const { status } = spawnSync('npm', args, { cwd, stdio: 'inherit' });
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed.`);
}

/** False too if npm cannot tell, since it refuses to publish a version twice. */
export function isPublished(name: string, version: string): boolean {
  const { stdout } = spawnSync('npm', ['view', `${name}@${version}`, 'version'], {
    encoding: 'utf8',
  });
  return stdout.trim() === version;
}
