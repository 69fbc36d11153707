/**
 * Splits a fight into groups that cannot affect each other. A move depends on the moves that change
 * a cell that it reads. Moves and probes share a group if they depend on the same roll, and a group
 * includes all that it depends on. A move with no roll, such as the ticking of the clock, can be in
 * several.
 */
import type { Call, Uses } from '../memo/calls';
import type { Cell, Field } from '../memo/cells';
import type { Meter } from '../memo/meter';

/** What a call has been seen to use, and all those that it has been seen to ask for. */
function usesUnder(call: Call): Uses[] {
  const family = new Set([call]);
  for (const { uses } of family) for (const next of uses?.calls ?? []) family.add(next);
  return [...family].flatMap(({ uses }) => uses ?? []);
}

function hasChanged({ values }: Cell): boolean {
  return values.length > 1;
}

/**
 * The groups, by what the calls have been seen to read and write. They are final once exploring them
 * shows nothing new.
 */
export function groupsOf(calls: readonly Call[], meter: Meter): ReadonlySet<Call>[] {
  const writers = new Map<Cell | Field, Set<Call>>();
  const reads = new Map<Call, Set<Cell>>();
  const rolling = new Set<Call>();
  for (const head of calls) {
    const read = new Set<Cell>();
    reads.set(head, read);
    for (const uses of usesUnder(head)) {
      meter.spend(10 + 2 * uses.reads.size);
      if (uses.rolls) rolling.add(head);
      for (const cell of uses.reads) if (hasChanged(cell)) read.add(cell);
      for (const cell of uses.writes)
        writers.set(cell, (writers.get(cell) ?? new Set<Call>()).add(head));
    }
  }

  const neededBy = (head: Call): Set<Call> => {
    const needed = new Set([head]);
    const cells = new Set<Cell>();
    for (const call of needed)
      for (const cell of reads.get(call) ?? []) {
        if (cells.has(cell)) continue;
        cells.add(cell);
        for (const part of [cell, cell.field])
          for (const writer of writers.get(part) ?? []) needed.add(writer);
      }
    meter.spend(8 * (needed.size + cells.size));
    return needed;
  };

  let groups: Set<Call>[] = [];
  for (const head of calls) {
    const needed = neededBy(head);
    const rolls = [...needed].filter((call) => rolling.has(call));
    // All that depends on no roll at all can share one group.
    const joins = (group: Set<Call>): boolean =>
      rolls.length > 0
        ? rolls.some((call) => group.has(call))
        : ![...group].some((call) => rolling.has(call));
    const joined = groups.filter(joins);
    groups = [
      ...groups.filter((group) => !joined.includes(group)),
      new Set([...needed, ...joined.flatMap((group) => [...group])]),
    ];
  }
  return groups;
}

export function areSameGroups(
  groups: readonly ReadonlySet<Call>[],
  others: readonly ReadonlySet<Call>[],
): boolean {
  return (
    groups.length === others.length &&
    groups.every((group, place) => {
      const other = others[place];
      return group.size === other?.size && [...group].every((call) => other.has(call));
    })
  );
}
