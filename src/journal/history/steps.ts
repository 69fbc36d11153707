/**
 * The history of a journal. It is a list of entries that only grows: each move, undo, redo and
 * cancellation adds one, with a patch (`patch.ts`) that leads back to the state before it.
 * `revise.ts` undoes, redoes and trims, and `read-journal.ts` opens a stored one.
 *
 * This file finds the steps in that list. Undos and redos pair off like brackets, and each takes a
 * whole step.
 */
import type { Journal, JournalEntry, PlayedEntry } from '../journal';
import { entryAt, requireJournal } from './read-journal';

/**
 * The moves that one command played.
 *
 * @group Journal
 */
export interface JournalStep {
  /** The journal's revision once it was played. */
  readonly revision: number;
  /** What players did not see of it. */
  readonly secret: 'figures' | 'all' | null;
  /** One for each move. */
  readonly entries: readonly PlayedEntry[];
}

/** The index of the first entry of the step to which an entry belongs. */
export function startOfStep(journal: Journal, index: number): number {
  const { revision } = entryAt(journal, index);
  let first = index;
  while (first > 0 && journal.entries[first - 1]?.revision === revision) first--;
  return first;
}

export type Reversible = Exclude<JournalEntry, { kind: 'cancelled' }>;

/** The entries that the next undo or redo would reverse, or none. */
export function nextToReverse(journal: Journal, by: 'undone' | 'redone'): Reversible[] {
  let closed = 0;
  for (let end = journal.entries.length - 1; end >= 0;) {
    const last = entryAt(journal, end);
    if (last.kind === 'played' && by === 'redone') break;
    const start = last.kind === 'played' ? startOfStep(journal, end) : end;
    if (last.kind === by) closed++;
    else if (last.kind !== 'cancelled' && closed-- === 0)
      return Array.from({ length: end + 1 - start }, (_, offset) =>
        entryAt(journal, start + offset),
      ).filter((entry) => entry.kind !== 'cancelled');
    end = start - 1;
  }
  return [];
}

/**
 * The GM's record, step by step: those that stand, oldest first, and the one that a redo would
 * restore, if it is still on record.
 *
 * @example
 * ```ts
 * const moves = [{ kind: 'add-creature', creature: 'ada' }, { kind: 'rest', creature: 'ada' }] as const;
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(sendCommand(start, { gm: true }, { kind: 'play', moves }));
 * stepsOf(journal).standing.map(({ entries }) => entries.length); // => [2]
 * ```
 * @group Journal
 */
export function stepsOf(journal: Journal): {
  readonly standing: readonly JournalStep[];
  readonly redoable: JournalStep | null;
} {
  requireJournal(journal);
  const steps = new Map<number, JournalStep & { entries: PlayedEntry[] }>();
  const undone = new Set<number>();
  for (const index of journal.entries.keys()) {
    const entry = entryAt(journal, index);
    if (entry.kind === 'undone') undone.add(entry.of);
    if (entry.kind === 'redone') undone.delete(entry.of);
    if (entry.kind !== 'played') continue;
    const { revision, secret } = entry;
    const step = steps.get(revision) ?? { revision, secret, entries: [] };
    step.entries.push(entry);
    steps.set(revision, step);
  }
  const [undo] = nextToReverse(journal, 'redone');
  return {
    standing: [...steps.values()].filter(({ revision }) => !undone.has(revision)),
    redoable: (undo && 'of' in undo ? steps.get(undo.of) : null) ?? null,
  };
}
