/** Everything inside an object as one flat list, which is far quicker to compare than to check again. */
import { isList } from './reader';

const DEEPEST = 6;

/** Gives the place after the value's last part, or -1 at a part that differs or could hide a change. */
function walk(value: unknown, contents: unknown[], at: number, depth: number): number {
  if (typeof value !== 'object' || value === null) return meet(value, contents, at);
  if (depth > DEEPEST) return -1;
  let next = at;
  if (isList(value)) {
    next = meet(value.length, contents, meet(Array, contents, next));
    for (let index = 0; index < value.length && next >= 0; index++)
      next = walk(value[index], contents, next, depth + 1);
    return next;
  }
  // A class may keep its fields behind getters, which a loop over keys would miss.
  if (value.constructor !== Object) return -1;
  for (const key in value)
    if (next >= 0)
      next = walk(value[key as keyof object], contents, meet(key, contents, next), depth + 1);
  return meet(Object, contents, next);
}

/** Past the end of the list a part is noted, and before it compared. */
function meet(part: unknown, contents: unknown[], at: number): number {
  if (at === contents.length) return contents.push(part);
  return at >= 0 && contents[at] === part ? at + 1 : -1;
}

export function contentsOf(value: object): unknown[] {
  const contents: unknown[] = [];
  walk(value, contents, 0, 0);
  // Nothing equals NaN, so a value that has grown cannot pass by being noted.
  contents.push(NaN);
  return contents;
}

export function stillHolds(value: object, contents: unknown[]): boolean {
  return walk(value, contents, 0, 0) === contents.length - 1;
}
