const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** As Firebase's Realtime Database gives data back: with no nulls, and nothing that is empty. */
export function viaFirebase(value: unknown, key = ''): unknown {
  // What a store does to the host's own data is the host's affair.
  if (!isObject(value) || key === 'meta') return value ?? undefined;
  const entries = Object.entries(value).map(
    ([own, part]) => [own, viaFirebase(part, own)] as const,
  );
  const kept = entries.filter(([, part]) => part !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(kept);
}

/** As Mongoose gives a document back: with an id on it and on every document inside it. */
export function viaMongo(value: unknown, key = ''): unknown {
  if (!isObject(value) || key === 'meta') return value;
  if (Array.isArray(value)) return value.map((part) => viaMongo(part));
  const entries = Object.entries(value).map(([own, part]) => [own, viaMongo(part, own)]);
  return { _id: new Uint8Array(12), ...Object.fromEntries(entries), __v: 0 };
}

/** As another editor or a jsonb column gives it back: with every object's keys in another order. */
export function reordered(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
  );
}

/** As Mongoose saves a document by default: with no empty object under any key. */
export function viaMinimize(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), function (_, part) {
    const empty = part?.constructor === Object && Object.keys(part).length === 0;
    return empty && !Array.isArray(this) ? undefined : part;
  });
}

/** What must be kept of a stored state, whose formats may go up and which may gain fields. */
export function withoutFormats(state: unknown) {
  return JSON.parse(JSON.stringify(state, (key, part) => (key === 'format' ? undefined : part)));
}
