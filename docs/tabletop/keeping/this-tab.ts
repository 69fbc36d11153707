import { rememberInThisTab, storedText } from './web-storage';

const KEY = 'hallowed-rules:tab';

let known: string | undefined;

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
  known = tab;
  return tab;
}
