/**
 * Parts of a fight that cannot affect each other are worked out apart. A move depends on those that
 * change a cell that it reads. Moves and probes go together when they depend on the same roll, and
 * each group takes along all that it depends on. Moves without rolls, such as the ticking of the
 * clock, can so be in several.
 */
import type { Cell } from './cells';
import type { Memory, Piece } from './memory';

export interface Group {
  /** In the order of the round. */
  readonly moves: readonly Piece[];
  readonly probes: readonly Piece[];
}

/** A piece, and all that it has been seen to ask for. */
function familyOf(piece: Piece): Piece[] {
  const family = new Set([piece]);
  for (const { asks } of family) for (const next of asks) family.add(next);
  return [...family];
}

/** By what has been seen so far. It holds for good once working the groups out shows nothing new. */
export function groupsOf(
  moves: readonly Piece[],
  probes: readonly Piece[],
  memory: Memory,
): Group[] {
  const writers = new Map<Cell, Set<Piece>>();
  const reads = new Map<Piece, Set<Cell>>();
  const rolling = new Set<Piece>();
  for (const head of [...moves, ...probes]) {
    const read = new Set<Cell>();
    reads.set(head, read);
    for (const piece of familyOf(head)) {
      memory.spend(piece.reads.size / 4);
      if (piece.rolls) rolling.add(head);
      for (const cell of piece.reads) if (cell.slot >= 0) read.add(cell);
      for (const cell of piece.writes)
        writers.set(cell, (writers.get(cell) ?? new Set<Piece>()).add(head));
    }
  }

  let groups: Set<Piece>[] = [];
  for (const head of reads.keys()) {
    const needed = new Set([head]);
    const cells = new Set<Cell>();
    for (const piece of needed)
      for (const cell of reads.get(piece) ?? [])
        if (cells.size < cells.add(cell).size)
          for (const writer of writers.get(cell) ?? []) needed.add(writer);
    memory.spend(needed.size);
    const rolls = [...needed].filter((piece) => rolling.has(piece));
    // All that depends on no roll at all can share one group.
    const joins = (group: Set<Piece>): boolean =>
      rolls.length > 0
        ? rolls.some((piece) => group.has(piece))
        : ![...group].some((piece) => rolling.has(piece));
    const joined = groups.filter(joins);
    groups = [
      ...groups.filter((group) => !joined.includes(group)),
      new Set([...needed, ...joined.flatMap((group) => [...group])]),
    ];
  }
  return groups.map((group) => ({
    moves: moves.filter((move) => group.has(move)),
    probes: probes.filter((probe) => group.has(probe)),
  }));
}
