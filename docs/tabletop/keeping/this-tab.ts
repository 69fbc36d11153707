import { rememberInThisTab, storedText } from './web-storage';

const KEY = 'hallowed-rules:tab';

let known: string | undefined;
let locked: Promise<unknown> | undefined;

const lockOf = (tab: string): string => `${KEY}:${tab}`;

/** A page that is not served securely has none. */
const locks = (): LockManager | undefined => navigator.locks;

/** Resolves once a tab has been closed or reloaded. Without locks, it never does. */
export function whenClosed(tab: string): Promise<unknown> {
  return (
    locks()?.request(lockOf(tab), { mode: 'shared' }, () => true) ?? new Promise(() => undefined)
  );
}

/**
 * What tells this tab from the others, across a reload too. It is in session storage only between
 * two pages, since a duplicated tab starts with a copy of that.
 */
export function thisTab(): string {
  if (known) return known;
  const tab =
    storedText('sessionStorage', KEY) || crypto.getRandomValues(new Uint32Array(2)).join('');
  rememberInThisTab(KEY, '');
  addEventListener('pagehide', () => rememberInThisTab(KEY, tab));
  // The lock is held until the page is gone, however it goes.
  locked = new Promise<void>((settle) => {
    const hold = (): Promise<never> => new Promise(() => settle());
    (locks()?.request(lockOf(tab), hold) ?? Promise.resolve()).then(settle, () => settle());
  });
  known = tab;
  return tab;
}

/** Gives `thisTab` once it holds its lock. A tab that heard of it sooner would take it to be closed. */
export async function thisTabOnceLocked(): Promise<string> {
  const tab = thisTab();
  await locked;
  return tab;
}
