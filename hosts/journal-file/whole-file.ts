import {
  closeSync,
  fsyncSync,
  openSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** A rename outlasts a power cut only once its folder is on the disk too. */
function syncFolderOf(file: string): void {
  let folder: number | undefined;
  try {
    folder = openSync(dirname(realpathSync(file)), 'r');
    fsyncSync(folder);
  } catch {
    // Windows cannot sync a folder, and the file has been replaced either way.
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}

/** The old file stays until the new one is on the disk. Only its owner can read it. */
export function writeWhole(file: string, data: unknown): void {
  // The library's own write takes a part for the whole when the disk fills up.
  const fill = (next: string) => writeFileSync(next, JSON.stringify(data));
  writeFileAtomic.sync(file, '', { mode: 0o600, tmpfileCreated: fill });
  syncFolderOf(file);
}
