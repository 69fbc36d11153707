/**
 * A lock between processes, which is SQLite's on an empty database beside the file. The operating
 * system holds it, so a paused process keeps it and a killed one loses it at once.
 */
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'libsql';

const RETRY_MS = 20;
const MOST_TRIES = 750;

function tryLock(database: Database.Database): boolean {
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY')
      return false;
    throw error;
  }
}

/** Waits some 15 s at most, or until `signal` aborts. Gives the function that unlocks. */
export async function lock(
  file: string,
  signal?: AbortSignal,
): Promise<() => void> {
  const real = existsSync(file) ? realpathSync(file) : resolve(file);
  const database = new Database(`${real}.mutex`, { timeout: 0 });
  try {
    for (let tries = 1; !tryLock(database); tries++) {
      if (tries === MOST_TRIES)
        throw new Error('Another process holds its lock.');
      await setTimeout(RETRY_MS, null, { signal });
    }
  } catch (error) {
    database.close();
    throw error;
  }
  return () => {
    database.exec('ROLLBACK');
    database.close();
  };
}
