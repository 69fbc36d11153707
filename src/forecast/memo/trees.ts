/**
 * The trees of all calls, packed into one array of numbers. As objects they would lie all over the
 * heap, and following a path would take several times as long.
 *
 * A branching is a test, the lowest number that has a branch, how many places follow, and then the
 * place of each branch, or 0 for none. A test is a slot to read, or else a roll or a query. An end has
 * the parts that are named below, then its pairs of a slot and a number, then the steps that it asks for.
 */
import type { Call } from './calls';
import type { Changes } from './cells';
import type { Meter } from './meter';

export const END = -1;

export function rollTest(distribution: number): number {
  return -2 - 2 * distribution;
}

export function queryTest(query: number): number {
  return -3 - 2 * query;
}

const LOWEST = 1;
const WIDTH = 2;
const BRANCHES = 3;

export const WORK = 1;
export const ANSWER = 2;
export const FIELDS = 3;
export const CLEARS = 4;
export const PAIRS = 5;
export const ASKED = 6;
export const REST = 7;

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
  const place = found - (code[at + LOWEST] as number);
  return place >= 0 && place < (code[at + WIDTH] as number)
    ? (code[at + BRANCHES + place] as number)
    : 0;
}

export class Trees {
  /** It is replaced as it grows. Place 0 stands for no branch, and holds no slot to read. */
  code: Int32Array = new Int32Array(1024).fill(END, 0, 1);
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
      this.heads.set([0, FIRST_CREDIT], 2 * call.number);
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
    const first = end + REST + (code[end + PAIRS] as number);
    const count = code[end + ASKED] as number;
    while (asked.length > count) asked.pop();
    for (let place = 0; place < count; place++)
      asked[place] = this.callAt(code[first + place] as number);
  }

  /** Remembers a run. `path` has pairs of a test and the number that it found. Gives the place of its end. */
  add({ number: call }: Call, path: readonly number[], outcome: Outcome): number {
    // The place in `code` that points at the branching, or 0 at the root.
    let link = 0;
    const point = (at: number): number => {
      if (link === 0) this.heads[2 * call] = at;
      else this.code[link] = at;
      return at;
    };
    let at = this.heads[2 * call] as number;
    for (let step = 0; step < path.length; step += 2) {
      const found = path[step + 1] as number;
      at = point(
        at === 0 ? this.branching(path[step] as number, found, 1) : this.reaching(at, found),
      );
      link = at + BRANCHES + found - (this.code[at + LOWEST] as number);
      at = this.code[link] as number;
    }
    this.meter.work += 2 * path.length;
    const end = this.hold(outcome);
    this.claim(REST + outcome.changes.pairs.length + outcome.asked.length);
    return point(end);
  }

  /** Writes a temporary end, which the next end overwrites. */
  hold({ changes: { pairs, fields, endsTurns }, asked, answer, work }: Outcome): number {
    const end = this.size;
    const code = this.withRoomFor(REST + pairs.length + asked.length);
    code[end] = END;
    code[end + WORK] = work;
    code[end + ANSWER] = answer;
    code[end + FIELDS] = fields;
    code[end + CLEARS] = Number(endsTurns);
    code[end + PAIRS] = pairs.length;
    code[end + ASKED] = asked.length;
    let at = end + REST;
    for (const number of pairs) code[at++] = number;
    for (const number of asked) code[at++] = number;
    return end;
  }

  /** Drops every tree. */
  clear(): void {
    this.meter.held -= this.size >> 1;
    this.size = 1;
    for (let at = 0; at < 2 * this.calls.length; at++)
      this.heads[at] = at % 2 === 0 ? 0 : FIRST_CREDIT;
  }

  /** Drops every call as well. */
  forget(): void {
    this.clear();
    for (const call of this.calls.splice(0)) call.forget();
  }

  private branching(test: number, lowest: number, width: number): number {
    const at = this.claim(BRANCHES + width);
    const { code } = this;
    code[at] = test;
    code[at + LOWEST] = lowest;
    code[at + WIDTH] = width;
    code.fill(0, at + BRANCHES, at + BRANCHES + width);
    return at;
  }

  /** The branching, or a wider copy of it if it has no place for this number. */
  private reaching(at: number, found: number): number {
    const lowest = this.code[at + LOWEST] as number;
    const width = this.code[at + WIDTH] as number;
    if (found >= lowest && found < lowest + width) return at;
    const from = found < lowest ? Math.max(0, found - (width >> 1)) : lowest;
    const to = found < lowest ? lowest + width : found + 1 + (width >> 1);
    const wider = this.branching(this.code[at] as number, from, to - from);
    this.code.copyWithin(wider + BRANCHES + lowest - from, at + BRANCHES, at + BRANCHES + width);
    return wider;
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
