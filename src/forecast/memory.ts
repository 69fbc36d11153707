/**
 * What the campaign's own steps have been seen to do. A step is run for real only when it meets a
 * new case. What it read, how it rolled and what it then did are kept as a path through a tree, and
 * any state that agrees on those reads follows the path without running anything. Nothing is assumed
 * about a step: the tree holds only what it was seen to read.
 */
import { Halted, type Ledger, type Step } from '../campaign/engine/ledger';
import type { Campaign } from '../campaign/state/campaign';
import { cellsOf, type Cell, type State } from './cells';
import { openForks, type Fork } from './forks';

/** A step with what it is given, or a move's first step, or a probe. */
export interface Piece {
  readonly run: (ledger: Ledger) => unknown;
  root: Knot | undefined;
  /** Over all its runs: the cells that it read and changed, the pieces that it asked for, and whether it rolled. */
  readonly reads: Set<Cell>;
  readonly writes: Set<Cell>;
  readonly asks: Set<Piece>;
  rolls: boolean;
}

/** A read, a roll or the end of a path. One shape for all three keeps following a path quick. */
interface Knot {
  /** The slot that is read, or -1. */
  readonly slot: number;
  readonly fork: Fork | null;
  /** By the slot's number or the fork's outcome. Null at an end. */
  readonly next: (Knot | undefined)[] | null;
  /** Pairs of a slot and its new number. */
  readonly changes: readonly number[];
  readonly asked: readonly Piece[];
  /** What a probe saw. */
  readonly reading: number;
}

export class TooLarge extends Error {}

/** Work is counted and never timed, so that the same call always gives the same answer. A unit is about one sum of two large numbers. */
const RUN_WORK = 80;

export interface Memory {
  work: number;
  limit: number;
  slots: number;
  spend(work: number): void;
  /**
   * Follows a piece from a state, taking `choices` at its first rolls. It ends at the end of the
   * piece, or with no `draw` at the first roll that has no choice.
   */
  follow(piece: Piece, state: State, choices: number[], draw?: (fork: Fork) => number): Knot;
}

export function pieceOf(run: Piece['run']): Piece {
  return {
    run,
    root: undefined,
    reads: new Set(),
    writes: new Set(),
    asks: new Set(),
    rolls: false,
  };
}

const NONE: readonly never[] = [];

function knotOf(slot: number, fork: Fork | null): Knot {
  return { slot, fork, next: [], changes: NONE, asked: NONE, reading: 0 };
}

export function openMemory(campaign: Campaign): Memory {
  const cells = cellsOf(campaign);
  const forks = openForks(spend);
  const pieces = new Map<unknown, Map<string, Piece>>();
  /** The pieces whose trees take a cell for one that never changes. */
  const trusting = new Map<Cell, Piece[]>();
  const memory: Memory = { work: 0, limit: 0, slots: 0, spend, follow };

  function spend(work: number): void {
    if ((memory.work += work) > memory.limit) throw new TooLarge();
  }

  function pieceFor<Given>(step: Step<Given>, given: Given): Piece {
    const key = JSON.stringify(given);
    spend(key.length / 16);
    let known = pieces.get(step);
    if (!known) pieces.set(step, (known = new Map<string, Piece>()));
    let piece = known.get(key);
    if (!piece)
      known.set(
        key,
        (piece = pieceOf((ledger) => {
          step(ledger, given);
        })),
      );
    return piece;
  }

  function rely(piece: Piece, cell: Cell): void {
    if (piece.reads.size === piece.reads.add(cell).size || cell.slot >= 0) return;
    const others = trusting.get(cell);
    if (others) others.push(piece);
    else trusting.set(cell, [piece]);
  }

  /** Runs a piece for real, taking the first outcome of any roll beyond the choices. */
  function learn(piece: Piece, state: State, choices: readonly number[]): void {
    const path: (readonly [slot: number, fork: Fork | null, branch: number])[] = [];
    const changes: number[] = [];
    const asked: Piece[] = [];
    let rolled = 0;
    const slots = memory.slots;
    const { creatures, shrines, shrineSheets, world, amend, close } = cells.open({
      spend,
      read(cell) {
        memory.work++;
        rely(piece, cell);
        const { slot } = cell;
        if (slot < 0) return 0;
        const number = state[slot] ?? 0;
        if (!path.some(([seen]) => seen === slot)) path.push([slot, null, number]);
        return number;
      },
      write(cell, number) {
        if (cell.slot < 0 && number === 0) {
          rely(piece, cell);
          return;
        }
        if (cell.slot < 0) {
          cell.slot = memory.slots++;
          for (const other of trusting.get(cell) ?? []) other.root = undefined;
        }
        piece.writes.add(cell);
        changes.push(cell.slot, number);
      },
    });
    const result = piece.run({
      creatures,
      shrines,
      world,
      amend,
      shrineSheets,
      moveClock(seconds) {
        amend({ seconds: world().seconds + seconds });
      },
      beginRound() {
        for (const id of creatures.ids()) creatures.amend(id, { hadTurn: false });
        for (const id of shrineSheets.ids()) shrineSheets.amend(id, { hadTurn: false });
      },
      halt(refusal) {
        throw new Halted(refusal);
      },
      leaveToGm: () => undefined,
      withTimersChecked: (shrine) => shrine,
      tell: () => undefined,
      next(step, given) {
        asked.push(pieceFor(step, given));
      },
      roller(formula, advantage, _, passes) {
        const fork = forks(formula, advantage, passes);
        const branch = fork.totals.length > 1 ? (choices[rolled++] ?? 0) : 0;
        if (fork.totals.length > 1) path.push([-1, fork, branch]);
        return { total: fork.totals[branch] ?? 0, rolls: [] };
      },
    });
    close();
    spend(RUN_WORK);
    for (const next of asked) piece.asks.add(next);
    piece.rolls ||= rolled > 0;
    // A cell that has just got its slot may have been read unnoted, so this run is of no use.
    if (memory.slots > slots) return;

    const end: Knot = {
      slot: -1,
      fork: null,
      next: null,
      changes,
      asked,
      reading: Number(result ?? 0),
    };
    const knotAt = (depth: number): Knot => {
      const step = path[depth];
      return step ? knotOf(step[0], step[1]) : end;
    };
    let knot = (piece.root ??= knotAt(0));
    path.forEach(([, , branch], depth) => {
      if (knot.next) knot = knot.next[branch] ??= knotAt(depth + 1);
    });
  }

  function follow(
    piece: Piece,
    state: State,
    choices: number[],
    draw?: (fork: Fork) => number,
  ): Knot {
    for (;;) {
      let knot = piece.root;
      for (let depth = 0; knot;) {
        const { next, fork } = knot;
        if (!next) return knot;
        if (!fork) knot = next[state[knot.slot] ?? 0];
        else if (depth < choices.length) knot = next[choices[depth++] ?? 0];
        else if (draw) knot = next[(choices[depth++] = draw(fork))];
        else return knot;
      }
      learn(piece, state, choices);
    }
  }

  return memory;
}

export function applyChanges(state: State, changes: readonly number[]): void {
  for (let index = 0; index < changes.length; index += 2)
    state[changes[index] ?? 0] = changes[index + 1] ?? 0;
}
