/**
 * One group's fight as a graph, whose nodes are a state with what is left of the move. Nodes that are
 * alike merge before every roll, and not only after every move. A node's exits are found once, and
 * serve in every round that reaches it.
 */
import { bitsIn, gcd, lcm } from '../../odds/fractions';
import { weightOf } from '../../odds/limits';
import { openAgendas, type Agenda } from './agenda';
import type { Call } from '../memo/calls';
import type { StagedFight } from '../plan/fight';
import type { Distribution } from '../memo/distributions';
import type { Memory } from '../memo/memory';
import { Frontier } from './frontier';
import type { Node, Weighed } from './node';
import { StateTable } from './state-table';

/** The states at the end of a round, with their ways out of the total. */
interface RoundEnd extends Weighed {
  readonly total: bigint;
  /** A small number that has every prime of the total. */
  readonly base: bigint;
}

export interface Graph {
  /**
   * Finds the nodes, with no arithmetic, and reports how many sums weighing them would take. Call it
   * before `weigh`. Each `total` is then only a bound.
   */
  explore(onRound: (end: RoundEnd) => void, spendSums: (sums: number) => void): void;
  weigh(onRound: (end: RoundEnd) => void, spendSums?: (sums: number) => void): void;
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
    return {
      number: nodes.length,
      agenda,
      distribution,
      exits,
      among: null,
      place: 0,
      rollsCounted: 0,
    };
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
      stopped.set(key, (last = { ...node, exits: [...node.exits], among: null }));
      last.exits.fill(last);
    }
    return last;
  }

  function run(weighing: boolean, ...[onRound, spendSums]: Parameters<Graph['weigh']>): void {
    memory.load([]);
    let live: Weighed = { nodes: [settle(agendas.done)], ways: [1n] };
    let frontier = new Frontier();
    let [total, base, bits] = [1n, 1n, 0];
    const spend = (sums: number): void => {
      spendSums?.(sums * (1 + bits / 2000));
    };

    const exploreRoll = (node: Node): void => {
      const { agenda, exits } = node;
      for (let outcome = 0; outcome < exits.length; outcome++)
        frontier.reach((exits[outcome] ??= exitOf(node, agendas.choosing(agenda, outcome))));
    };
    /** Outcomes that are as likely as each other share one product. */
    const products: bigint[] = [];
    const weighRoll = ({ exits, distribution }: Node, own: bigint, common: bigint): void => {
      const { firstAlike, ways, total: outOf } = distribution as Distribution;
      const scale = outOf === common ? own : own * (common / outOf);
      for (let outcome = 0; outcome < exits.length; outcome++) {
        const first = firstAlike[outcome] as number;
        if (first === outcome) products[outcome] = scale * (ways[outcome] as bigint);
        frontier.add(exits[outcome] as Node, products[first] as bigint);
      }
    };

    const roll = ({ nodes: rolling, ways }: Weighed): void => {
      const common = commonTotalOf(rolling);
      let sums = 0;
      if (weighing) frontier.grow(common);
      rolling.forEach((node, place) => {
        sums += node.exits.length;
        if (weighing) weighRoll(node, ways[place] as bigint, common);
        else exploreRoll(node);
      });
      bits += bitsIn(common);
      base = lcm(base, common);
      spend(sums * weightOf(common) + 20);
    };

    const play = (index: number, exitFrom: (node: Node) => Node): void => {
      frontier = new Frontier();
      live.nodes.forEach((node, place) => {
        const exit = (node.exits[index] ??= exitFrom(node));
        if (weighing) frontier.add(exit, live.ways[place] as bigint);
        else frontier.reach(exit);
      });
      spend(live.nodes.length + 5);
      for (let due = frontier.takeEarliest(); due; due = frontier.takeEarliest()) roll(due);
      [live, total] = reduced(frontier.takeRest(), total, frontier.growth);
    };
    const playMove = (move: Call, index: number): void => {
      play(index, (node) => exitOf(node, agendas.of(move)));
    };

    opening.forEach(playMove);
    for (let played = 0; played < rounds; played++) {
      round.forEach((move, index) => {
        playMove(move, opening.length + index);
      });
      if (settled) play(moves.length, (node) => atEndOfRound(node, settled));
      onRound({ ...live, total: weighing ? total : 1n << BigInt(bits), base });
    }
  }

  return {
    explore: run.bind(null, false),
    weigh: run.bind(null, true),
    load: ({ number }) => {
      table.loadInto(memory, number);
    },
  };
}

/** A total that suits the rolls of all these nodes. */
function commonTotalOf(nodes: readonly Node[]): bigint {
  let common = 1n;
  let latest: Distribution | null = null;
  for (const { distribution } of nodes)
    if (distribution && distribution !== latest)
      common = lcm(common, (latest = distribution).total);
  return common;
}

/** The ways and the total after a move. No one path makes all of its rolls, so much of the growth cancels. */
function reduced({ nodes, ways }: Weighed, before: bigint, growth: bigint): [Weighed, bigint] {
  const spare = ways.reduce((sofar, each) => (sofar === 1n ? sofar : gcd(each, sofar)), growth);
  const left = spare === 1n ? ways : ways.map((each) => each / spare);
  return [{ nodes, ways: left }, before * (growth / spare)];
}
