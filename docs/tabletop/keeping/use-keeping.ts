import { useEventListener } from '@vueuse/core';
import { computed, shallowReactive, shallowRef, type Ref } from 'vue';
import { storageKeyOf, tablesInStorage } from '../first-release/storage';
import { readTable } from '../table/read-table';
import {
  emptyTable,
  titleOf,
  TOOL_NAMES,
  UnreadableTable,
  type Table,
  type ToolId,
} from '../table/table';
import { saveToFile } from './file';
import { holdsTable, NEW_TABLE_HASH, tableInHash } from './link';
import { bringOver, isKept, labelsOf, newTableId, putTable, removeTable, takeTable } from './shelf';
import { thisTabOnceLocked } from './this-tab';
import { markUnsaved } from './unsaved';
import { usePersistence } from './use-persistence';
import { useTableNews } from './use-table-news';
import { rememberInThisTab, storedText } from './web-storage';

export interface Notice {
  readonly text: string;
  readonly alarming?: boolean;
  /** The table that was open before. */
  readonly left?: { readonly id: string; readonly title: string };
}

/** The table that this tab has open. */
interface Desk {
  id: string;
  version: number;
  table: Table;
  /** The table as it was last handed to the shelf. */
  shelved: Table | null;
  writing: boolean;
  fate: 'kept' | 'unkept' | 'deleted';
}

export interface Keeping {
  /** Null until the browser's storage has been read. */
  readonly table: Readonly<Ref<Table | null>>;
  readonly id: Readonly<Ref<string>>;
  readonly state: Readonly<Ref<'saving' | Desk['fate']>>;
  /** The browser has not promised to keep what it stores. */
  readonly mayBeCleared: Readonly<Ref<boolean>>;
  readonly notice: Ref<Notice | null>;
  change(table: Table): void;
  /** Opens a table beside the others. None is replaced. */
  add(table: Table, text: string): void;
  open(id: string): Promise<boolean>;
  openFile(file: File): Promise<void>;
  saveFile(): void;
  remove(id: string): Promise<void>;
}

/** Keeps a tool's tables in the browser, in step with other tabs, and opens links and files. */
export function useKeeping(tool: ToolId, firstTable: () => Table): Keeping {
  const desk = shallowRef<Desk | null>(null);
  const notice = shallowRef<Notice | null>(null);
  const tabKey = `hallowed-rules:open:${tool}`;
  const announce = useTableNews(({ id, tab }) => void (tab ?? follow(id)));

  const persistence = usePersistence();

  function alarm(opening: string, error: unknown): void {
    if (!(error instanceof UnreadableTable)) throw error;
    notice.value = { text: `${opening} ${error.message} Nothing was changed.`, alarming: true };
  }

  /** A reload and the players' view both go where this tab has gone. */
  function turnTo(id: string, left: string | undefined): void {
    void thisTabOnceLocked().then((tab) => announce({ id, left, tab }));
    rememberInThisTab(tabKey, id);
  }

  function sitAt(id: string, version: number, table: Table, shelved: Table | null): Desk {
    const before = desk.value;
    if (before?.fate === 'deleted') markUnsaved(before.id, false);
    turnTo(id, before?.id);
    desk.value = shallowReactive<Desk>({
      id,
      version,
      table,
      shelved,
      writing: false,
      fate: isKept(id) ? 'kept' : 'unkept',
    });
    return desk.value;
  }

  function branchOff(own: Desk): void {
    const name = `${titleOf(own.table)} (copy)`;
    const left = own.id;
    markUnsaved(left, false);
    Object.assign(own, { id: newTableId(), version: 0, table: { ...own.table, name } });
    if (own === desk.value) turnTo(own.id, left);
    notice.value = {
      text: `Another tab changed this table at the same time. Both are kept, and this one is now “${name}”.`,
      alarming: true,
    };
  }

  async function write(own: Desk): Promise<void> {
    if (own.writing) return;
    own.writing = true;
    while (own.shelved !== own.table) {
      const { table } = own;
      const outcome = await putTable(own.id, own.version, table);
      if (outcome === 'overtaken') branchOff(own);
      else Object.assign(own, { shelved: table, fate: outcome });
      if (outcome !== 'kept') continue;
      own.version++;
      announce({ id: own.id });
    }
    own.writing = false;
    if (own.fate === 'kept') markUnsaved(own.id, false);
  }

  async function follow(id: string): Promise<void> {
    const own = desk.value;
    if (own?.id !== id) return;
    const found = await takeTable(id);
    if (own.writing) return;
    if (!found) {
      own.fate = 'deleted';
      return markUnsaved(id, true);
    }
    if (found.label.version <= own.version && own.fate !== 'deleted') return;
    try {
      const table = readTable(found.text);
      Object.assign(own, { table, shelved: table, version: found.label.version, fate: 'kept' });
      markUnsaved(id, false);
    } catch (error) {
      alarm('Another tab has changed this table, which cannot be read here.', error);
    }
  }

  async function open(id: string): Promise<boolean> {
    const found = await takeTable(id);
    if (!found) return false;
    try {
      const table = readTable(found.text);
      sitAt(id, found.label.version, table, table);
      return true;
    } catch (error) {
      alarm(`The table “${found.label.title}” cannot be opened.`, error);
      return false;
    }
  }

  function add(table: Table, text: string): void {
    const own = desk.value;
    const left = own && own.fate !== 'deleted' && { id: own.id, title: titleOf(own.table) };
    notice.value = left ? { text: `${text} “${left.title}” is kept as it was.`, left } : { text };
    void write(sitAt(newTableId(), 0, table, null));
  }

  /** The GM screen can run any tool's table. One that is here already is not added again. */
  async function receive(source: 'link' | 'file', read: () => Table): Promise<boolean> {
    try {
      const found = read();
      if (found.tool !== tool && tool !== 'gm-screen')
        throw new UnreadableTable(`It is meant for the ${TOOL_NAMES[found.tool]}.`);
      const table = { ...found, tool };
      const [title, text] = [titleOf(table), JSON.stringify(table)];
      for (const { id } of (await labelsOf(tool)).filter((label) => label.title === title)) {
        if ((await takeTable(id))?.text !== text || !(await open(id))) continue;
        notice.value = { text: `The ${source} holds “${title}”, which you have already.` };
        return true;
      }
      add(table, `The ${source} is open as a table of its own.`);
      return true;
    } catch (error) {
      alarm(`This ${source} cannot be opened.`, error);
      return false;
    }
  }

  async function openLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!holdsTable(hash) || !(await receive('link', () => tableInHash(hash)))) return;
    // A reload must bring back the moves made since. With no storage, the link is all there is.
    if ((await labelsOf(tool)).some(({ id }) => id === desk.value?.id && isKept(id)))
      history.replaceState(history.state, '', pathname + search);
  }

  async function bringOverFirstRelease(): Promise<void> {
    const key = storageKeyOf(tool);
    const text = key && storedText('localStorage', key);
    if (!key || !text) return;
    await bringOver(key, text, () => {
      const { tables, damaged } = tablesInStorage(text);
      if (damaged)
        notice.value = {
          text: `Some of what this browser had saved is damaged. It is still in local storage, as “${key}”.`,
          alarming: true,
        };
      return tables;
    });
  }

  async function start(): Promise<void> {
    await bringOverFirstRelease();
    if (location.hash === NEW_TABLE_HASH) {
      history.replaceState(history.state, '', location.pathname + location.search);
      return write(sitAt(newTableId(), 0, emptyTable(tool), null));
    }
    const ids = (await labelsOf(tool)).map(({ id }) => id);
    const own = ids.find((id) => id === storedText('sessionStorage', tabKey));
    for (const id of new Set(own ? [own, ...ids] : ids)) if (await open(id)) break;
    await openLink();
    if (!desk.value) void write(sitAt(newTableId(), 0, firstTable(), null));
  }

  const started = start();
  useEventListener('hashchange', () => void started.then(openLink));

  return {
    table: computed(() => desk.value?.table ?? null),
    id: computed(() => desk.value?.id ?? ''),
    state: computed(() => {
      const { fate = 'kept', writing = false } = desk.value ?? {};
      return fate === 'kept' && writing ? 'saving' : fate;
    }),
    mayBeCleared: persistence.mayBeCleared,
    notice,
    change(table) {
      if (!desk.value) return;
      // Firefox puts the question to the reader, so it is asked only once there is work to lose.
      persistence.request();
      markUnsaved(desk.value.id, true);
      desk.value.table = table;
      void write(desk.value);
    },
    add,
    open,
    saveFile() {
      if (!desk.value) return;
      const { id, table } = desk.value;
      saveToFile(titleOf(table), JSON.stringify(table));
      markUnsaved(id, false);
    },
    async remove(id) {
      await removeTable(id);
      markUnsaved(id, false);
      announce({ id });
    },
    async openFile(file) {
      const text = await file.text().catch(() => '');
      await receive('file', () => readTable(text));
    },
  };
}
