/**
 * The one way to find the ids of creatures and shrines in moves, events, requests and states. It goes
 * by the names of the fields, so free text that looks like an id is never taken for one.
 */
import { isText, isList, isRecord } from '../core/reader';

const ID_FIELDS = [
  'id',
  'creature',
  'creatures',
  'shrine',
  'by',
  'target',
  'targets',
  'who',
  'adventurer',
  'soul',
  'caster',
  'performer',
  'creator',
  'observers',
  'within',
  'areas',
  'risen',
  'at',
  'until',
  'order',
  'early',
  'turn',
  'barrier',
];

/** These hold a host's own data, or the ids of other things. */
const FOREIGN_FIELDS = ['meta', 'curse', 'curses', 'effects'];

/** The data with each id replaced. Parts in which nothing changes stay the same objects. */
export function withIds<Data>(data: Data, replace: (id: string) => string): Data {
  const visit = (part: unknown, field: string): unknown => {
    if (isText(part)) return ID_FIELDS.includes(field) ? replace(part) : part;
    if (isList(part)) {
      const items = part.map((item) => visit(item, field));
      return items.some((item, index) => item !== part[index]) ? items : part;
    }
    if (!isRecord(part) || FOREIGN_FIELDS.includes(field)) return part;
    let copy: Record<string, unknown> | undefined;
    for (const key in part) {
      const value = part[key];
      // A tactic's target is an aim such as "weakest", and a broken Curse's `by` is how it broke.
      const isWord =
        isText(value) && (field === 'tactics' || (key === 'by' && part['kind'] === 'curse-broken'));
      const next = isWord ? value : visit(value, key);
      if (next !== value) (copy ??= { ...part })[key] = next;
    }
    return copy ?? part;
  };
  // Text is only ever replaced by text.
  return visit(data, '') as Data;
}

/** The ids that some data names, in the order of its fields. */
export function idsIn(data: unknown): Set<string> {
  const ids = new Set<string>();
  withIds(data, (id) => (ids.add(id), id));
  return ids;
}
