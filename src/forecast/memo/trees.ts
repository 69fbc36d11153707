/**
 * The trees of all calls, packed into one array of numbers. As objects they would lie all over the
 * heap, and following a path would take several times as long.
 *
 * A branching is a test, the first number that it found, and the place of a table. A test is a slot to
 * read, or else a roll or a query. Most tests only ever find one number, so its branch follows at once.
 * The table has the other branches: their count, the lowest number, and the place of each, or 0 for none.
 *
 * An end has the parts that are named below, then its pairs of a slot and a number, then the steps that
 * it asks for.
 */
import type { Call } from './calls';
import type { Changes, Dependent } from './cells';
import type { Meter } from './meter';

/** What stands in the place of a test where there is none. */
const MISS = -1;
export const END = -2;

export function rollTest(distribution: number): number {
  return -4 - 2 * distribution;
}

export function queryTest(query: number): number {
  return -3 - 2 * query;
}

/** The number of the distribution or the query of such a test. */
export function subjectOf(test: number): number {
  return (-3 - test) >> 1;
}

// These are enums because the bundler writes their numbers in place, which it does not for constants.
const enum Branching {
  FirstFound = 1,
  Table,
  FirstBranch,
}

const enum Table {
  Lowest = 1,
  Branches,
}

export const enum End {
  Work = 1,
  Answer,
  EndsTurns,
  Pairs,
  Asked,
  Rest,
}

/** How many new cases a tree may learn before any case recurs. */
export const FIRST_CREDIT = 1000;

/** What a run did. */
export interface Outcome {
  readonly changes: Changes;
  /** The numbers of the steps that it asked for. */
  readonly asked: readonly number[];
  /** The number of what it answered. */
  readonly answer: number;
  /** The work of following the path to it. */
  readonly work: number;
}

/** Follows the branchings on slots, as far as an end, a roll, a query or place 0. */
export function pastSlots(code: Int32Array, state: readonly number[], from: number): number {
  let at = from;
  for (let test = code[at] as number; test >= 0; test = code[at] as number)
    at = branchOf(code, at, state[test] as number);
  return at;
}

export function branchOf(code: Int32Array, at: number, found: number): number {
  if (found === code[at + Branching.FirstFound]) return at + Branching.FirstBranch;
  const table = code[at + Branching.Table] as number;
  const place = found - (code[table + Table.Lowest] as number);
  return place >= 0 && place < (code[table] as number)
    ? (code[table + Table.Branches + place] as number)
    : 0;
}

export class Trees {
  /** It is replaced as it grows. Place 0 stands for no branch, and also reads as an empty table. */
  code: Int32Array = new Int32Array(1024).fill(MISS, 0, 1);
  private size = 1;
  private readonly calls: Call[] = [];
  /**
   * For each call, the place of its root and then its credit, which goes up on a hit and down on a miss.
   * A tree grows only while that is above 0. It is replaced as it grows.
   */
  heads: Int32Array = new Int32Array(256);

  constructor(private readonly meter: Meter) {}

  numberOf(call: Call): number {
    if (call.number < 0) {
      call.number = this.calls.push(call) - 1;
      this.heads = grown(this.heads, 2 * this.calls.length);
      this.drop(call);
    }
    return call.number;
  }

  callAt(number: number): Call {
    return this.calls[number] as Call;
  }

  /** Returns whether its tree may still grow. */
  missed({ number }: Call): boolean {
    return (this.heads[2 * number + 1] as number)-- > 0;
  }

  listAsked(end: number, asked: Call[]): void {
    const { code } = this;
    const first = end + End.Rest + (code[end + End.Pairs] as number);
    const count = code[end + End.Asked] as number;
    while (asked.length > count) asked.pop();
    for (let place = 0; place < count; place++)
      asked[place] = this.callAt(code[first + place] as number);
  }

  /** Remembers a run. `path` has pairs of a test and the number that it found. Gives the place of its end. */
  add({ number: call }: Call, path: readonly number[], outcome: Outcome): number {
    let step = 0;
    let last = 0;
    for (let at = this.heads[2 * call] as number; at !== 0 && step < path.length; step += 2)
      at = branchOf(this.code, (last = at), path[step + 1] as number);
    if (last === 0) this.heads[2 * call] = this.size;
    else {
      const link = this.linkFor(last, path[step - 1] as number);
      this.code[link] = this.size;
    }
    for (; step < path.length; step += 2) {
      const at = this.claim(Branching.FirstBranch);
      this.code[at] = path[step] as number;
      this.code[at + Branching.FirstFound] = path[step + 1] as number;
      this.code[at + Branching.Table] = 0;
    }
    this.meter.work += 2 * path.length;
    const end = this.hold(outcome);
    this.claim(End.Rest + outcome.changes.pairs.length + outcome.asked.length);
    return end;
  }

  /** Writes a temporary end, which the next end overwrites. */
  hold({ changes: { pairs, endsTurns }, asked, answer, work }: Outcome): number {
    const end = this.size;
    const code = this.withRoomFor(End.Rest + pairs.length + asked.length);
    code[end] = END;
    code[end + End.Work] = work;
    code[end + End.Answer] = answer;
    code[end + End.EndsTurns] = Number(endsTurns);
    code[end + End.Pairs] = pairs.length;
    code[end + End.Asked] = asked.length;
    let at = end + End.Rest;
    for (const number of pairs) code[at++] = number;
    for (const number of asked) code[at++] = number;
    return end;
  }

  /** Drops a call's tree. Its room stays taken. */
  drop({ number }: Dependent): void {
    this.heads[2 * number] = 0;
    this.heads[2 * number + 1] = FIRST_CREDIT;
  }

  /** Drops every tree and every call. */
  forget(): void {
    this.size = 1;
    for (const call of this.calls.splice(0)) call.forget();
  }

  /** The place in a branching's table for this number. The table is made or widened if it has none. */
  private linkFor(at: number, found: number): number {
    const old = this.code[at + Branching.Table] as number;
    const width = old === 0 ? 0 : (this.code[old] as number);
    const lowest = old === 0 ? found : (this.code[old + Table.Lowest] as number);
    if (found >= lowest && found < lowest + width) return old + Table.Branches + found - lowest;
    const from = found < lowest ? Math.max(0, found - (width >> 1)) : lowest;
    const to = found < lowest ? lowest + width : found + 1 + (width >> 1);
    const table = this.claim(Table.Branches + to - from);
    const { code } = this;
    code[at + Branching.Table] = table;
    code[table] = to - from;
    code[table + Table.Lowest] = from;
    code.fill(0, table + Table.Branches, table + Table.Branches + to - from);
    code.copyWithin(
      table + Table.Branches + lowest - from,
      old + Table.Branches,
      old + Table.Branches + width,
    );
    return table + Table.Branches + found - from;
  }

  private claim(length: number): number {
    const at = this.size;
    this.withRoomFor(length);
    this.size += length;
    this.meter.hold((length + 1) >> 1);
    return at;
  }

  private withRoomFor(length: number): Int32Array {
    return (this.code = grown(this.code, this.size + length));
  }
}

export function grown(array: Int32Array, least: number): Int32Array {
  if (least <= array.length) return array;
  const longer = new Int32Array(2 * least);
  longer.set(array);
  return longer;
}
