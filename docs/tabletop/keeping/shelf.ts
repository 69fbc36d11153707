/**
 * The browser's tables, in IndexedDB. Each has a version, and is written only over the version that
 * it was read from, in one transaction, so no tab can overwrite another's work. What the browser
 * will not store stays in memory for as long as the page is open.
 */
import { stepsOf } from 'hallowed-rules';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

import { titleOf, type Table, type ToolId } from '../table/table';

/** What a list of tables shows of one. */
export interface Label {
  readonly id: string;
  readonly version: number;
  readonly tool: ToolId;
  readonly title: string;
  readonly steps: number;
  readonly savedAt: number;
}

export interface Shelved {
  readonly label: Label;
  readonly text: string;
}

interface Stores extends DBSchema {
  labels: { key: string; value: Label };
  tables: { key: string; value: string };
  /** What has been brought over from the first release's local storage, by its key there. */
  'brought-over': { key: string; value: string };
}

const NAME = 'hallowed-rules';
const unkept = new Map<string, Shelved>();
const broughtOverUnkept = new Set<string>();
let opening: Promise<IDBPDatabase<Stores>> | undefined;

async function openStores(): Promise<IDBPDatabase<Stores>> {
  return openDB<Stores>(NAME, 1, {
    upgrade(database) {
      database.createObjectStore('labels', { keyPath: 'id' });
      database.createObjectStore('tables');
      database.createObjectStore('brought-over');
    },
    // A later release of the site can upgrade the database only once every tab has let go of it.
    blocking() {
      void opening?.then((database) => database.close());
      opening = undefined;
    },
    terminated: () => (opening = undefined),
  });
}

/** Gives `otherwise` if storage is blocked, full or broken. The next call then opens it afresh. */
async function inStorage<Result>(
  work: (database: IDBPDatabase<Stores>) => Promise<Result>,
  otherwise: Result,
): Promise<Result> {
  try {
    // One failed open would look like having no tables, so it gets a second try at once.
    opening ??= openStores().catch(openStores);
    return await work(await opening);
  } catch {
    opening = undefined;
    return otherwise;
  }
}

export function newTableId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))]
    .map((part) => part.toString(36))
    .join('-');
}

function shelved(id: string, version: number, table: Table, savedAt = Date.now()): Shelved {
  const steps = stepsOf(table.journal).standing.length;
  return {
    label: { id, version, tool: table.tool, title: titleOf(table), steps, savedAt },
    text: JSON.stringify(table),
  };
}

/** Newest first. */
export async function labelsOf(tool: ToolId): Promise<Label[]> {
  const stored = await inStorage((database) => database.getAll('labels'), []);
  return [
    ...stored.filter(({ id }) => !unkept.has(id)),
    ...[...unkept.values()].map(({ label }) => label),
  ]
    .filter((label) => label.tool === tool)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function isKept(id: string): boolean {
  return !unkept.has(id);
}

export async function takeTable(id: string): Promise<Shelved | undefined> {
  return (
    unkept.get(id) ??
    inStorage(async (database) => {
      const transaction = database.transaction(['labels', 'tables']);
      const [label, text] = await Promise.all([
        transaction.objectStore('labels').get(id),
        transaction.objectStore('tables').get(id),
      ]);
      return label && { label, text: text ?? '' };
    }, undefined)
  );
}

/** If it is `kept`, its version is now one higher. If `overtaken`, another tab has written first. */
export async function putTable(
  id: string,
  version: number,
  table: Table,
): Promise<'kept' | 'unkept' | 'overtaken'> {
  const { label, text } = shelved(id, version + 1, table);
  const outcome = await inStorage<'kept' | 'unkept' | 'overtaken'>(async (database) => {
    const transaction = database.transaction(['labels', 'tables'], 'readwrite');
    const write = async (): Promise<'kept' | 'overtaken'> => {
      const labels = transaction.objectStore('labels');
      const before = await labels.get(id);
      if (before && before.version !== version) return 'overtaken';
      await transaction.objectStore('tables').put(text, id);
      await labels.put(label);
      return 'kept';
    };
    const [written] = await Promise.all([write(), transaction.done]);
    return written;
  }, 'unkept');
  if (outcome === 'unkept') unkept.set(id, { label: { ...label, version }, text });
  else unkept.delete(id);
  return outcome;
}

export async function removeTable(id: string): Promise<void> {
  unkept.delete(id);
  await inStorage(async (database) => {
    const transaction = database.transaction(['labels', 'tables'], 'readwrite');
    await Promise.all([
      transaction.objectStore('labels').delete(id),
      transaction.objectStore('tables').delete(id),
      transaction.done,
    ]);
  }, undefined);
}

/** Shelves the tables that `read` finds in some stored text, oldest first, unless that was done before. */
export async function bringOver(key: string, text: string, read: () => Table[]): Promise<void> {
  if (broughtOverUnkept.has(key)) return;
  const entries = (): Shelved[] =>
    read().map((table, index, all) =>
      shelved(newTableId(), 1, table, Date.now() - all.length + index),
    );
  const kept = await inStorage(async (database) => {
    const transaction = database.transaction(['labels', 'tables', 'brought-over'], 'readwrite');
    const write = async (): Promise<void> => {
      const done = transaction.objectStore('brought-over');
      if ((await done.get(key)) === text) return;
      for (const entry of entries()) {
        await transaction.objectStore('tables').put(entry.text, entry.label.id);
        await transaction.objectStore('labels').put(entry.label);
      }
      await done.put(text, key);
    };
    await Promise.all([write(), transaction.done]);
    return true;
  }, false);
  if (kept) return;
  broughtOverUnkept.add(key);
  for (const entry of entries()) unkept.set(entry.label.id, entry);
}
