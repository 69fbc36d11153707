/**
 * The first release stored a list of calls to the library, with the faces that they rolled. Each
 * becomes the moves that do the same, played with those faces.
 */
import { parseMove, unwrap, type Move, type PlayedEntry, type RulesEvent } from 'hallowed-rules';
import * as v from 'valibot';
import { isRefusal, type Outcome } from '../table/play';
import type { Table } from '../table/table';

export const callsSchema = v.pipe(
  v.array(v.object({ rule: v.string(), input: v.optional(v.looseObject({}), {}) })),
  v.minLength(1),
  v.maxLength(2),
);

export type Call = v.InferOutput<typeof callsSchema>[number];

/** What one press of a button did, or had done so far if it still `waits` for a roll. */
export interface Press {
  readonly calls: readonly Call[];
  readonly faces: readonly number[];
  readonly waits: boolean;
}

/** The calls come from a link, so the library checks each move that is made from them. */
export function checkedMove(move: { readonly kind: Move['kind'] } & Record<string, unknown>): Move {
  return unwrap(parseMove(move)).move;
}

export function noSuchCall({ rule }: Call): never {
  throw new Error(`${rule} was no move of that tool.`);
}

export function played(outcome: Outcome): Table {
  if (isRefusal(outcome)) throw new Error(outcome.message);
  return outcome;
}

/** Gives the entries that `after` adds to `before` the events that the first release showed. */
export function retold(
  before: Table,
  after: Table,
  tell: (move: Move, events: readonly RulesEvent[]) => readonly RulesEvent[],
): Table {
  const retell = (entry: PlayedEntry): PlayedEntry => ({
    ...entry,
    events: tell(entry.move, entry.events),
  });
  const [old, { journal }] = [before.journal.entries, after];
  const added = journal.entries
    .slice(old.length)
    .map((entry) => (entry.kind === 'played' ? retell(entry) : entry));
  const earlier = journal.pending?.earlier;
  const pending = journal.pending && {
    ...journal.pending,
    earlier: earlier ? { ...earlier, entries: earlier.entries.map(retell) } : null,
  };
  return { ...after, journal: { ...journal, entries: old.concat(added), pending } };
}
