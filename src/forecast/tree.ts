/** The runs of one call, as a tree. Each path holds what a run met, and ends in what it then did. */
import type { Call } from './calls';
import type { Changes } from './cells';
import type { Fork } from './forks';
import type { Meter } from './meter';

/** What a run did. */
export interface Outcome {
  readonly changes: Changes;
  /** The steps that it asked for. */
  readonly asked: readonly Call[];
  /** For a query, the number of its answer. */
  readonly answer: number;
  /** The work of following the path to it. */
  readonly work: number;
}

/** It has one of a slot, a fork, a query and an outcome. One shape for all keeps following a path quick. */
export class Branch {
  /** By the number in the slot, the outcome of the roll or the number of the answer. */
  readonly next: (Branch | undefined)[] = [];

  constructor(
    /** The slot that is read, or -1. */
    readonly slot: number,
    readonly fork: Fork | null,
    readonly query: Call | null,
    readonly outcome: Outcome | null,
  ) {}
}

/** One thing that a run met, and the number that it found there. */
export interface Turning {
  readonly slot: number;
  readonly fork: Fork | null;
  readonly query: Call | null;
  readonly number: number;
}

export function addPath(
  call: Call,
  path: readonly Turning[],
  outcome: Outcome,
  meter: Meter,
): void {
  const branchAt = (depth: number): Branch => {
    const turning = path[depth];
    meter.work += 10;
    meter.held += turning ? 30 : 40 + outcome.changes.pairs.length + outcome.asked.length;
    return turning
      ? new Branch(turning.slot, turning.fork, turning.query, null)
      : new Branch(-1, null, null, outcome);
  };
  let branch = (call.tree ??= branchAt(0));
  path.forEach(({ number }, depth) => {
    meter.held += Math.max(0, Math.min(1024, number - branch.next.length));
    branch = branch.next[number] ??= branchAt(depth + 1);
  });
}
