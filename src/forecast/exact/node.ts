import type { Distribution } from '../memo/distributions';
import type { Agenda } from './agenda';

/** A state, with what is left of the move. */
export interface Node {
  /** In the graph's table of states. */
  readonly number: number;
  readonly agenda: Agenda;
  /** The roll that it waits for, or null between moves. */
  readonly distribution: Distribution | null;
  /** By the outcome of its roll. Between moves, by the move that is played next, and last the end of the round. */
  readonly exits: (Node | undefined)[];
  /** While it is in the frontier: the nodes of its rank there, and its place among them. */
  among: Weighed | null;
  place: number;
  /** How many rolls of the move its ways there allow for. */
  rollsCounted: number;
}

/** Nodes, with the ways that lead to each. */
export interface Weighed {
  readonly nodes: Node[];
  /** By the places of the nodes. Empty while exploring. */
  readonly ways: bigint[];
}
