/** Local and session storage. Where they are blocked, even naming them throws. */

export function storedText(area: 'localStorage' | 'sessionStorage', key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

export function rememberInThisTab(key: string, text: string): void {
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // A reload then opens the latest table, which is most often the same one.
  }
}
