/**
 * Format 1 had no steps. The site marked each later move of one with an id that starts `follows-`,
 * and undid its moves one by one. This finds the runs of entries that become one.
 */
import type { JournalMove } from '../journal';
import type { OldEntry } from './read-format-1';

/** The entries from `start` up to `end`. */
export interface Run {
  readonly kind: OldEntry['kind'];
  readonly start: number;
  readonly end: number;
}

export function follows({ id }: Pick<JournalMove, 'id'>): boolean {
  return id?.startsWith('follows-') ?? false;
}

/** The revisions of each step's moves, under each of those revisions. */
function stepsIn(entries: readonly OldEntry[]): Map<number, number[]> {
  const steps = new Map<number, number[]>();
  for (const [index, entry] of entries.entries()) {
    if (entry.kind !== 'played') continue;
    const step = (follows(entry) ? steps.get(entries[index - 1]?.revision ?? 0) : null) ?? [];
    step.push(entry.revision);
    steps.set(entry.revision, step);
  }
  return steps;
}

export function runsIn(entries: readonly OldEntry[]): Run[] {
  const steps = stepsIn(entries);
  const crosses = (start: number, kind: 'undone' | 'redone', step: readonly number[]): boolean =>
    (kind === 'undone' ? [...step].reverse() : step).every((of, offset) => {
      const entry = entries[start + offset];
      return entry?.kind === kind && entry.of === of;
    });

  // A step that was ever taken back in part stays as single moves.
  const redone = new Set<number>();
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
    if (!entry || !('of' in entry)) continue;
    const step = steps.get(entry.of) ?? [entry.of];
    if (entry.kind === 'redone') for (const revision of step) redone.add(revision);
    if (crosses(index, entry.kind, step)) index += step.length - 1;
    else for (const revision of step) steps.delete(revision);
  }

  const runs: Run[] = [];
  for (let start = 0, entry = entries[0]; entry; entry = entries[start]) {
    const step = steps.get('of' in entry ? entry.of : entry.revision) ?? [entry.revision];
    const end = start + step.length;
    const next = entries[end];
    // A step that was cancelled midway had its earlier moves undone, and none of it may be redone.
    const dropped =
      entry.kind === 'played' &&
      next?.kind === 'cancelled' &&
      follows(next) &&
      crosses(end + 1, 'undone', step) &&
      !redone.has(entry.revision);
    const run: Run = dropped
      ? { kind: 'cancelled', start, end: end + 1 + step.length }
      : { kind: entry.kind, start, end };
    runs.push(run);
    start = run.end;
  }
  return runs;
}
