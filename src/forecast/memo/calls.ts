/** A call is a step with its arguments. Equal calls are one object, which the memory keeps a tree for. */
import type { Ledger } from '../../campaign/ledger/ledger';
import { Values, type Cell, type Cells, type Field } from './cells';

/** A step or a query with what it is given, or the first step of a move. It serves one memory. */
export class Call {
  /** Its number among that memory's trees, or -1. */
  number = -1;
  /** What it has used over all its runs, if the memory is asked to note that. */
  uses: Uses | null = null;

  /** As a query: its answers, and the number of the latest. That stands until a cell in `watched` changes. */
  answers = new Values();
  latest = 0;
  stands = false;
  watched: Set<Cell> | null = null;
  /** Whether it has been seen to ask another query. Its answer then stands only until any cell changes. */
  asks = false;
  /** The memory's count of `writes` when it was last answered. */
  answeredAt = -1;
  onDoubt: (() => void) | null = null;
  /** Set for a query that has no tree, since it keeps its own answer up. */
  survey: { answer(query: Call): number } | null = null;

  /** The benchmark counts steps and misses by `name`. */
  constructor(
    readonly run: (ledger: Ledger) => unknown,
    readonly name = run.name,
  ) {}

  doubt(): void {
    if (!this.stands) return;
    this.stands = false;
    this.onDoubt?.();
  }

  forget(): void {
    this.number = -1;
    this.stands = false;
    this.answeredAt = -1;
    this.watched = null;
    this.answers = new Values();
  }
}

export interface Uses {
  readonly reads: Set<Cell>;
  readonly writes: Set<Cell | Field>;
  readonly calls: Set<Call>;
  rolls: boolean;
}

/** A node in the index of calls by their arguments. */
interface Prefix {
  call: Call | null;
  byValue: Map<unknown, Prefix> | null;
  byText: Map<unknown, Prefix> | null;
}

export type CallOf = <Given extends readonly unknown[]>(
  step: (ledger: Ledger, ...given: Given) => unknown,
  given: Given,
) => Call;

export function openCalls(cells: Cells): CallOf {
  const all: Prefix = { call: null, byValue: null, byText: null };

  function longer(prefix: Prefix, part: unknown): Prefix {
    const isData = typeof part === 'object' && part !== null;
    const known = (prefix[isData ? 'byText' : 'byValue'] ??= new Map<unknown, Prefix>());
    const key = isData ? cells.keyOf(part) : part;
    let next = known.get(key);
    if (!next) {
      known.set(key, (next = { call: null, byValue: null, byText: null }));
      cells.meter.hold(60 + (typeof key === 'string' ? key.length >> 1 : 0));
    }
    return next;
  }

  return (step, given) => {
    let prefix = longer(all, step);
    for (const part of given) prefix = longer(prefix, part);
    cells.meter.work += 6;
    return (prefix.call ??= new Call((ledger) => step(ledger, ...given), step.name));
  };
}
