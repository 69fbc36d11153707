import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import { takeTable } from '../keeping/shelf';
import { useTableNews } from '../keeping/use-table-news';
import { readTable } from '../table/read-table';
import type { Table } from '../table/table';

const wanted = (): string => location.hash.slice(1);

/**
 * The stored table that the address names, or the one that its GM has left it for. It is undefined
 * until the browser's storage has been read, and null if there is none.
 */
export function useFollowedTable(): Readonly<Ref<Table | null | undefined>> {
  const table = shallowRef<Table | null>();
  let shownText: string | undefined;

  async function follow(): Promise<void> {
    const id = wanted();
    const found = await takeTable(id);
    if (id !== wanted() || (found && found.text === shownText)) return;
    shownText = found?.text;
    try {
      table.value = found ? readTable(found.text) : null;
    } catch {
      table.value = null;
    }
  }

  void follow();
  useEventListener('hashchange', follow);
  useTableNews(({ id, left }) => {
    if (left === wanted()) history.replaceState(history.state, '', `#${id}`);
    if (id === wanted()) void follow();
  });
  return table;
}
