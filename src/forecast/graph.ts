/**
 * One group's fight as a graph, whose nodes are a state with what is left of the move. Nodes that are
 * alike merge before every roll, and not only after every move. A node's exits are found once, and
 * serve in every round that reaches it.
 */
import { bitsIn, lcm } from '../odds/fractions';
import { weightOf } from '../odds/limits';
import type { State } from './cells';
import type { Fork } from './forks';
import { applyChanges, type Memory, type Piece } from './memory';

/** What is left of a move: a piece with the outcomes of its rolls so far, and then the rest. */
interface Agenda {
  readonly piece: Piece | null;
  readonly choices: number[];
  readonly rest: Agenda | null;
  /** Higher for what is earlier in a move, as far as can be told. 0 when nothing is left. */
  readonly rank: number;
  readonly pushed: Map<Piece, Agenda>;
  readonly chosen: Agenda[];
  readonly nodes: Map<string, Node>;
}

export interface Node {
  readonly state: State;
  readonly agenda: Agenda;
  /** The roll that it waits for, or null between moves. */
  readonly fork: Fork | null;
  /** By the outcome of its roll. Between moves, by the move that is played next. */
  readonly exits: Node[];
  ways: bigint;
  arriving: bigint;
  reachedAt: number;
}

/** The states at the end of a round, with their ways out of the total. */
interface RoundEnd {
  readonly nodes: readonly Node[];
  readonly total: bigint;
  /** A small number that has every prime of the total. */
  readonly base: bigint;
}

const EXIT_WORK = 4;
const NODE_WORK = 10;

function agendaOf(
  piece: Piece | null,
  choices: number[],
  rest: Agenda | null,
  rank: number,
): Agenda {
  return { piece, choices, rest, rank, pushed: new Map(), chosen: [], nodes: new Map() };
}

function before(agenda: Agenda, piece: Piece): Agenda {
  let longer = agenda.pushed.get(piece);
  if (!longer)
    agenda.pushed.set(piece, (longer = agendaOf(piece, [], agenda, Math.ceil(agenda.rank) + 1)));
  return longer;
}

function choosing(agenda: Agenda, outcome: number): Agenda {
  const { piece, choices, rest, rank } = agenda;
  return (agenda.chosen[outcome] ??= agendaOf(piece, [...choices, outcome], rest, rank - 2 ** -20));
}

/** States that were made before a slot was are shorter, and hold 0 there. */
function keyOf(state: State): string {
  let key = '';
  for (let slot = 0; slot < state.length; slot++) {
    const number = state[slot];
    if (number)
      key += String.fromCharCode(
        slot & 0xffff,
        number & 0xffff,
        ((slot >>> 16) << 8) | (number >>> 16),
      );
  }
  return key;
}

export interface Graph {
  /** Goes through the rounds without the arithmetic, and says what that would take. Each `total` is only of the right size. */
  explore(onRound: (end: RoundEnd) => void, spendArithmetic: (work: number) => void): void;
  weigh(onRound: (end: RoundEnd) => void): void;
}

export function graphOf(memory: Memory, moves: readonly Piece[], rounds: number): Graph {
  const done = agendaOf(null, [], null, 0);
  let level = 0;

  /** Plays on as far as the next roll, or the end of the move. */
  function settle(from: State, start: Agenda): Node {
    let [state, agenda] = [from, start];
    let fork: Fork | null = null;
    while (agenda.piece) {
      const knot = memory.follow(agenda.piece, state, agenda.choices);
      memory.work++;
      if ((fork = knot.fork)) break;
      if (knot.changes.length > 0)
        applyChanges((state = state === from ? from.slice() : state), knot.changes);
      agenda = knot.asked.reduceRight(before, agenda.rest ?? done);
    }
    memory.spend(EXIT_WORK + state.length / 8);
    const key = keyOf(state);
    let node = agenda.nodes.get(key);
    if (!node) {
      memory.spend(NODE_WORK + state.length / 4);
      agenda.nodes.set(
        key,
        (node = { state, agenda, fork, exits: [], ways: 0n, arriving: 0n, reachedAt: -1 }),
      );
    }
    return node;
  }

  function run(onRound: (end: RoundEnd) => void, spendArithmetic?: (work: number) => void): void {
    const weighing = !spendArithmetic;
    let live = [settle([], done)];
    for (const node of live) node.ways = 1n;
    let reached: Node[] = [];
    let [total, base, bits] = [1n, 1n, 0];

    const arrive = (node: Node, ways: bigint): void => {
      if (node.reachedAt === level) {
        if (weighing) node.arriving += ways;
        return;
      }
      node.reachedAt = level;
      node.arriving = ways;
      reached.push(node);
    };
    const nextLevel = (sums: number): void => {
      spendArithmetic?.(sums * (1 + bits / 2000));
      if (weighing) for (const node of reached) node.ways = node.arriving;
      [live, reached] = [reached, []];
      level++;
    };

    /** The nodes that are earliest in the move roll, and the others wait, so that they can merge. */
    const roll = (): boolean => {
      const rank = live.reduce((highest, { agenda }) => Math.max(highest, agenda.rank), 0);
      if (rank === 0) return false;
      const common = live.reduce(
        (sofar, { agenda, fork }) =>
          fork && agenda.rank === rank ? lcm(sofar, fork.total) : sofar,
        1n,
      );
      let sums = 0;
      for (const node of live) {
        const { agenda, fork, exits, ways } = node;
        if (!fork || agenda.rank < rank) {
          arrive(node, weighing ? ways * common : 0n);
          sums++;
          continue;
        }
        const scale = !weighing || fork.total === common ? ways : ways * (common / fork.total);
        for (let outcome = 0; outcome < fork.ways.length; outcome++)
          arrive(
            (exits[outcome] ??= settle(node.state, choosing(agenda, outcome))),
            weighing ? scale * (fork.ways[outcome] ?? 0n) : 0n,
          );
        sums += fork.ways.length;
      }
      bits += bitsIn(common);
      base = lcm(base, common);
      total = weighing ? total * common : total;
      nextLevel(sums * weightOf(common) + 20);
      return true;
    };

    for (let round = 0; round < rounds; round++) {
      moves.forEach((move, index) => {
        for (const node of live)
          arrive((node.exits[index] ??= settle(node.state, before(done, move))), node.ways);
        nextLevel(live.length + 5);
        while (roll());
      });
      onRound({ nodes: live, total: weighing ? total : 1n << BigInt(bits), base });
    }
  }

  return {
    explore: run,
    weigh: (onRound) => {
      run(onRound);
    },
  };
}
