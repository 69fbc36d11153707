import { useEventListener } from '@vueuse/core';
import { ref, shallowRef, type Ref } from 'vue';
import { takeTable } from '../keeping/shelf';
import { whenClosed } from '../keeping/this-tab';
import { useTableNews } from '../keeping/use-table-news';
import { readTable } from '../table/read-table';
import type { Table } from '../table/table';

/** The end of the address of a players' view. */
export function hashFor(table: string, tab: string): string {
  return `#${table}/${tab}`;
}

function wanted(): { table: string; tab: string } {
  const [table = '', tab = ''] = location.hash.slice(1).split('/');
  return { table, tab };
}

/**
 * The stored table that the address names, or the one that the GM's tab has left it for. Any other
 * tab may be preparing a scene, and is not followed. It is undefined until the browser's storage has
 * been read, and null if there is none. Once the GM's tab is closed, the next to open the table takes its place.
 */
export function useFollowedTable(): {
  table: Readonly<Ref<Table | null | undefined>>;
  unattended: Readonly<Ref<boolean>>;
} {
  const unattended = ref(false);
  const table = shallowRef<Table | null>();
  let shownText: string | undefined;

  async function follow(): Promise<void> {
    const id = wanted().table;
    const found = await takeTable(id);
    if (id !== wanted().table || (found && found.text === shownText)) return;
    shownText = found?.text;
    try {
      table.value = found ? readTable(found.text) : null;
    } catch {
      table.value = null;
    }
  }

  let watches = 0;
  async function watchTab(): Promise<void> {
    const own = ++watches;
    unattended.value = false;
    await whenClosed(wanted().tab);
    if (own === watches) unattended.value = true;
  }

  const start = (): unknown => Promise.all([follow(), watchTab()]);
  start();
  useEventListener('hashchange', start);
  useTableNews(({ id, left, tab }) => {
    const isGm = tab === wanted().tab || unattended.value;
    if (tab && isGm && (left ?? id) === wanted().table) {
      history.replaceState(history.state, '', hashFor(id, tab));
      void watchTab();
    }
    if (id === wanted().table) void follow();
  });
  return { table, unattended };
}
