/**
 * One press of a button may take several moves, such as adding a creature and having it enter. They
 * are one step of the log and of undo: each but the first has an id that says that it follows on.
 */
import type { Journal, JournalEntry, Move } from 'hallowed-rules';

export type PlayedEntry = Extract<JournalEntry, { kind: 'played' }>;

const FOLLOWS = 'follows-';

export function followerId({ revision }: Journal): string {
  return `${FOLLOWS}${revision}`;
}

export function follows(sent: { readonly id: string | null } | undefined): boolean {
  return sent?.id?.startsWith(FOLLOWS) ?? false;
}

/** The moves that were played and have not been taken back, oldest first. */
export function standingEntries({ entries }: Journal): PlayedEntry[] {
  const undone = new Set<number>();
  for (const entry of entries) {
    if (entry.kind === 'undone') undone.add(entry.of);
    if (entry.kind === 'redone') undone.delete(entry.of);
  }
  return entries.filter(
    (entry): entry is PlayedEntry => entry.kind === 'played' && !undone.has(entry.revision),
  );
}

export function stepsOf(journal: Journal): PlayedEntry[][] {
  const steps: PlayedEntry[][] = [];
  for (const entry of standingEntries(journal)) {
    const last = steps.at(-1);
    if (last && follows(entry)) last.push(entry);
    else steps.push([entry]);
  }
  return steps;
}

/** The move that the journal's last entry undid or redid. */
export function lastCrossed({ entries }: Journal): PlayedEntry | undefined {
  const last = entries.at(-1);
  const played = last && 'of' in last && entries.findLast(({ revision }) => revision === last.of);
  return played && played.kind === 'played' ? played : undefined;
}

/** The moves since time was last let pass, by round. The last round is the one that has yet to end. */
export function roundsOf(journal: Journal): Move[][] {
  let rounds: Move[][] = [[]];
  for (const { move } of standingEntries(journal)) {
    if (move.kind === 'pass-time') rounds = [[]];
    else rounds.at(-1)?.push(move);
    if (move.kind === 'end-round') rounds.push([]);
  }
  return rounds;
}
