/** Shows what a move has just made the next step. It waits, since a dialog that closes scrolls too. */
export function bringIntoView(element: Element | null): void {
  setTimeout(() => element?.scrollIntoView({ block: 'nearest' }));
}
