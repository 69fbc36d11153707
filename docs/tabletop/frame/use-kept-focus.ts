import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';

/** A move can remove or disable the button that made it. The focus then goes to what held that button. */
export function useKeptFocus(root: Readonly<Ref<HTMLElement | null>>): void {
  let homes: HTMLElement[] = [];

  function rescue(): void {
    const { activeElement: now, body } = document;
    if (now !== body && !now?.matches(':disabled')) return;
    const home = homes.find(({ isConnected }) => isConnected);
    if (!home) return;
    home.tabIndex = -1;
    home.focus({ preventScroll: true });
    if (home.getBoundingClientRect().bottom < 0) home.scrollIntoView();
  }

  function afterPress({ target }: Event): void {
    if (!(target instanceof Element) || !target.closest('button, dialog')) return;
    if (!target.closest('dialog'))
      homes = ['.panel, .bar', '.moves', '.tool'].flatMap(
        (holder) => target.closest<HTMLElement>(holder) ?? [],
      );
    setTimeout(rescue);
  }

  useEventListener(root, ['click', 'submit', 'close'], afterPress, { capture: true });
}
