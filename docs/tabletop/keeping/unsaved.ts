/** The tables with changes that are neither stored nor in a file. They outlive a move to another page of the site. */
const unsaved = new Set<string>();

function hold(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** While any table is unsaved, the browser asks before it closes the tab. */
export function markUnsaved(id: string, isUnsaved: boolean): void {
  if (isUnsaved) unsaved.add(id);
  else unsaved.delete(id);
  if (unsaved.size > 0) addEventListener('beforeunload', hold);
  else removeEventListener('beforeunload', hold);
}
