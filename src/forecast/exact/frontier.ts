/**
 * The nodes that a move has reached and not yet left. Those that are earliest in the move roll first,
 * so that others can merge meanwhile. Each roll multiplies the total, and the ways of a node that waits
 * are brought up to that total only when they are next needed.
 */
import type { Node, Weighed } from './node';

/** The rank of the nodes whose move has ended. */
const ENDED = -1;

export class Frontier {
  private readonly byRank = new Map<number, Weighed>();
  /** For each roll so far, how much the total has grown since just before it. */
  private growths: bigint[] = [];

  /** How much the total has grown in this move. */
  get growth(): bigint {
    return this.growths[0] ?? 1n;
  }

  /** Notes a roll with this total. */
  grow(total: bigint): void {
    this.growths = [...this.growths, 1n].map((growth) => growth * total);
  }

  reach(node: Node): void {
    if (!node.among) this.enter(node);
  }

  add(node: Node, more: bigint): void {
    const { among, place } = node;
    if (among) among.ways[place] = this.waysNow(node, among) + more;
    else this.enter(node).ways.push(more);
    node.rollsCounted = this.growths.length;
  }

  /** Takes out the earliest nodes that wait for a roll, if any does. */
  takeEarliest(): Weighed | null {
    const earliest = Math.max(ENDED, ...this.byRank.keys());
    return earliest === ENDED ? null : this.take(earliest);
  }

  /** Takes out the nodes whose move has ended. */
  takeRest(): Weighed {
    return this.take(ENDED);
  }

  private waysNow({ place, rollsCounted }: Node, { ways }: Weighed): bigint {
    const { growths } = this;
    const own = ways[place] as bigint;
    return rollsCounted < growths.length ? own * (growths[rollsCounted] as bigint) : own;
  }

  private enter(node: Node): Weighed {
    const rank = node.distribution ? node.agenda.rank : ENDED;
    let among = this.byRank.get(rank);
    if (!among) this.byRank.set(rank, (among = { nodes: [], ways: [] }));
    node.place = among.nodes.push(node) - 1;
    return (node.among = among);
  }

  private take(rank: number): Weighed {
    const taken = this.byRank.get(rank) ?? { nodes: [], ways: [] };
    for (const node of taken.nodes) {
      if (taken.ways.length > 0) taken.ways[node.place] = this.waysNow(node, taken);
      node.among = null;
    }
    this.byRank.delete(rank);
    return taken;
  }
}
