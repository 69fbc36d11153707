import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

/** The old file stays until the new one is on the disk. Only its owner can read it. */
export function writeWhole(file: string, data: unknown): void {
  // The library's own write takes a part for the whole when the disk fills up.
  const fill = (next: string) => writeFileSync(next, JSON.stringify(data));
  writeFileAtomic.sync(file, '', { mode: 0o600, tmpfileCreated: fill });
}
