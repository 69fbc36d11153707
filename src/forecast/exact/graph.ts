/**
 * One group's fight as a graph, whose nodes are a state with what is left of the move. Nodes that are
 * alike merge before every roll, and not only after every move. A node's exits are found once, and
 * serve in every round that reaches it.
 */
import { bitsIn, lcm } from '../../odds/fractions';
import { weightOf } from '../../odds/limits';
import { openAgendas, type Agenda } from './agenda';
import type { Call } from '../memo/calls';
import type { StagedFight } from '../plan/fight';
import type { Distribution } from '../memo/distributions';
import type { Memory } from '../memo/memory';
import { StateTable } from './state-table';

export interface Node {
  /** In the graph's table of states. */
  readonly number: number;
  readonly agenda: Agenda;
  /** The roll that it waits for, or null between moves. */
  readonly distribution: Distribution | null;
  /** By the outcome of its roll. Between moves, by the move that is played next, and last the end of the round. */
  readonly exits: (Node | undefined)[];
  /** The latest level of the search that reached it, and its place in that level. */
  reachedAt: number;
  place: number;
}

/** The states at the end of a round, with their ways out of the total. */
interface RoundEnd {
  readonly nodes: readonly Node[];
  /** By the places of the nodes. Empty while exploring. */
  readonly ways: readonly bigint[];
  readonly total: bigint;
  /** A small number that has every prime of the total. */
  readonly base: bigint;
}

export interface Graph {
  /**
   * Finds the nodes, with no arithmetic, and reports how many sums weighing them would take. Call it
   * before `weigh`. Each `total` has only the right size.
   */
  explore(onRound: (end: RoundEnd) => void, spendSums: (sums: number) => void): void;
  weigh(onRound: (end: RoundEnd) => void): void;
  /** Makes a node's state the memory's. */
  load(node: Node): void;
}

const EXIT_WORK = 10;
const NODE_WORK = 30;

export function graphOf(
  memory: Memory,
  {
    opening,
    round,
    rounds,
    settled,
  }: Pick<StagedFight, 'opening' | 'round' | 'rounds' | 'settled'>,
  probes: readonly Call[],
): Graph {
  const { meter } = memory;
  const agendas = openAgendas(meter);
  const table = new StateTable();
  const nodes: Node[] = [];
  const moves = [...opening, ...round];
  const asked: Call[] = [];
  let level = 0;

  /** Plays on from the memory's state, as far as the next roll or the end of the move. */
  function settle(start: Agenda): Node {
    let agenda = start;
    let distribution: Distribution | null = null;
    while (agenda.call && !(distribution = memory.choose(agenda.call, agenda.choices, asked)))
      agenda = agendas.after(agenda, asked);
    const width = memory.current.length;
    meter.spend(EXIT_WORK + (width >> 1));
    return (nodes[table.numberOf(agenda.tag, memory.current)] ??= newNode(
      agenda,
      distribution,
      width,
    ));
  }

  function newNode(agenda: Agenda, distribution: Distribution | null, width: number): Node {
    const exits = new Array<Node | undefined>(distribution?.ways.length ?? moves.length + 1);
    meter.spend(NODE_WORK + (width >> 2));
    meter.hold(20 + exits.length + (width >> 2));
    return { number: nodes.length, agenda, distribution, exits, reachedAt: -1, place: 0 };
  }

  function exitOf(node: Node, agenda: Agenda): Node {
    table.loadInto(memory, node.number);
    return settle(agenda);
  }

  /** The nodes in which the fight has stopped, by what the probes find. Each leads only to itself. */
  const stopped = new Map<string, Node>();

  function atEndOfRound(node: Node, stops: Call): Node {
    table.loadInto(memory, node.number);
    if (!memory.look(stops)) return node;
    const key = probes.map((probe) => memory.look(probe)).join();
    let last = stopped.get(key);
    if (!last) {
      stopped.set(key, (last = { ...node, exits: [...node.exits], reachedAt: -1 }));
      last.exits.fill(last);
    }
    return last;
  }

  function run(onRound: (end: RoundEnd) => void, spendSums?: (sums: number) => void): void {
    const weighing = !spendSums;
    memory.load([]);
    let live = [settle(agendas.done)];
    let ways = weighing ? [1n] : [];
    let reached: Node[] = [];
    let arriving: bigint[] = [];
    let [total, base, bits] = [1n, 1n, 0];

    const reach = (node: Node): void => {
      if (node.reachedAt === level) return;
      node.reachedAt = level;
      node.place = reached.push(node) - 1;
    };
    const arrive = (node: Node, more: bigint): void => {
      if (node.reachedAt === level) arriving[node.place] = (arriving[node.place] as bigint) + more;
      else {
        reach(node);
        arriving.push(more);
      }
    };
    const nextLevel = (sums: number): void => {
      spendSums?.(sums * (1 + bits / 2000));
      [live, ways, reached, arriving] = [reached, arriving, [], []];
      level++;
    };

    const exploreRoll = (node: Node): void => {
      const { agenda, exits } = node;
      for (let outcome = 0; outcome < exits.length; outcome++)
        reach((exits[outcome] ??= exitOf(node, agendas.choosing(agenda, outcome))));
    };
    /** Outcomes that are as likely as each other share one product. */
    const products: bigint[] = [];
    const weighRoll = ({ exits }: Node, distribution: Distribution, scale: bigint): void => {
      for (let outcome = 0; outcome < exits.length; outcome++) {
        const first = distribution.firstAlike[outcome] as number;
        if (first === outcome) products[outcome] = scale * (distribution.ways[outcome] as bigint);
        arrive(exits[outcome] as Node, products[first] as bigint);
      }
    };

    /** The nodes that are earliest in the move roll, and the others wait, so that they can merge. */
    const roll = (): boolean => {
      const { rank, common } = earliestRolls(live);
      if (rank < 0) return false;
      let sums = 0;
      live.forEach((node, place) => {
        const distribution = node.agenda.rank < rank ? null : node.distribution;
        const own = ways[place];
        sums += distribution ? node.exits.length : 1;
        if (own === undefined) (distribution ? exploreRoll : reach)(node);
        else if (!distribution) arrive(node, own * common);
        else
          weighRoll(
            node,
            distribution,
            distribution.total === common ? own : own * (common / distribution.total),
          );
      });
      bits += bitsIn(common);
      base = lcm(base, common);
      total = weighing ? total * common : total;
      nextLevel(sums * weightOf(common) + 20);
      return true;
    };

    const leave = (index: number, exitFrom: (node: Node) => Node): void => {
      live.forEach((node, place) => {
        const exit = (node.exits[index] ??= exitFrom(node));
        if (weighing) arrive(exit, ways[place] as bigint);
        else reach(exit);
      });
      nextLevel(live.length + 5);
    };

    const play = (move: Call, index: number): void => {
      leave(index, (node) => exitOf(node, agendas.of(move)));
      while (roll());
    };

    opening.forEach(play);
    for (let played = 0; played < rounds; played++) {
      round.forEach((move, index) => {
        play(move, opening.length + index);
      });
      if (settled) leave(moves.length, (node) => atEndOfRound(node, settled));
      onRound({ nodes: live, ways, total: weighing ? total : 1n << BigInt(bits), base });
    }
  }

  return {
    explore: run,
    weigh: (onRound) => {
      run(onRound);
    },
    load: ({ number }) => {
      table.loadInto(memory, number);
    },
  };
}

/** The highest rank of those that wait for a roll, or -1, and a total that suits all the rolls of that rank. */
function earliestRolls(nodes: readonly Node[]): { rank: number; common: bigint } {
  let rank = -1;
  const distributions = new Set<Distribution>();
  let latest: Distribution | null = null;
  for (const { agenda, distribution } of nodes) {
    if (!distribution || agenda.rank < rank || (agenda.rank === rank && distribution === latest))
      continue;
    if (agenda.rank > rank) distributions.clear();
    rank = agenda.rank;
    distributions.add((latest = distribution));
  }
  return { rank, common: [...distributions].reduce((sofar, { total }) => lcm(sofar, total), 1n) };
}
