/**
 * The difference between two states of a table, so that a journal grows with what its moves changed and not
 * with the campaign. It is kept as text, which no store reorders, merges or drops parts of.
 */
import { damagedHistory } from '../../campaign/messages/problems';
import { fail } from '../../core/errors';
import { isList, isRecord, isText, isWhole } from '../../core/reader';
import type { TableState } from '../secrets/believed/beliefs';
import { parsedOrNull } from '../../core/json';

type Path = readonly (string | number)[];

/** A value put at a path, or a run of a list there replaced. */
type Change =
  | readonly [path: Path, value: unknown]
  | readonly [path: Path, items: readonly unknown[], at: number, removed: number];

export function patchBetween(from: unknown, to: unknown): string {
  const changes: Change[] = [];
  compare(from, to, [], changes);
  return JSON.stringify(changes);
}

/** The patch between two states. Either may be a whole journal, of which only the state is compared. */
export function patchOfState(from: TableState, to: TableState): string {
  const [was, is] = [from, to].map(({ campaign, untold }) => ({ campaign, untold }));
  return patchBetween(was, is);
}

/**
 * A move keeps the same objects for all that it did not change, so most of the state is passed over
 * by identity.
 */
function compare(from: unknown, to: unknown, path: Path, changes: Change[]): void {
  if (isList(from) && isList(to)) {
    let [fromEnd, toEnd] = [from.length, to.length];
    while (Math.min(fromEnd, toEnd) > 0 && from[fromEnd - 1] === to[toEnd - 1])
      [fromEnd, toEnd] = [fromEnd - 1, toEnd - 1];
    const shared = Math.min(fromEnd, toEnd);
    for (let index = 0; index < shared; index++)
      if (from[index] !== to[index]) compare(from[index], to[index], [...path, index], changes);
    if (fromEnd !== toEnd) changes.push([path, to.slice(shared, toEnd), shared, fromEnd - shared]);
  } else if (isRecord(from) && isRecord(to) && sameKeys(from, to)) {
    for (const key in to)
      if (from[key] !== to[key]) compare(from[key], to[key], [...path, key], changes);
  } else changes.push([path, to]);
}

function sameKeys(first: object, second: object): boolean {
  const [keys, others] = [Object.keys(first), Object.keys(second)];
  return keys.length === others.length && keys.every((key, index) => key === others[index]);
}

/** Unchecked: a patch may have been damaged in storage, so the caller loads what comes back. */
export function patched(state: unknown, patch: string): unknown {
  // Each object is copied the first time that it is changed, and then changed in place.
  const copies = new Set<unknown>();
  const own = (part: unknown): object => {
    if (typeof part !== 'object' || part === null) fail(damagedHistory());
    const copy = copies.has(part) ? part : isList(part) ? [...part] : { ...part };
    copies.add(copy);
    return copy;
  };
  const root = { state };
  for (const [path, value, at, removed = 0] of changesIn(patch)) {
    let [holder, key]: [object, string | number] = [root, 'state'];
    for (const step of path) {
      const inner = own(Reflect.get(holder, key));
      Reflect.set(holder, key, inner);
      if (!Object.hasOwn(inner, step)) fail(damagedHistory());
      [holder, key] = [inner, step];
    }
    const old: unknown = Reflect.get(holder, key);
    const spliced =
      at !== undefined &&
      isList(old) &&
      isList(value) &&
      old.slice(0, at).concat(value, old.slice(at + removed));
    Reflect.set(holder, key, spliced || value);
  }
  return root.state;
}

function isChange(change: unknown): change is Change {
  if (!isList(change)) return false;
  const [path, , ...run] = change;
  return (
    isList(path) &&
    path.every((step) => isText(step) || isWhole(step, 0, 1e9)) &&
    (change.length === 2 || (run.length === 2 && run.every((part) => isWhole(part, 0, 1e9))))
  );
}

export function changesIn(patch: string): readonly Change[] {
  const changes = parsedOrNull(patch);
  return isList(changes) && changes.every(isChange) ? changes : fail(damagedHistory());
}
