/**
 * A step of chance, repeated. Equal states merge after every step and each state's exits are worked
 * out once, so the cost follows the number of states and not the number of histories.
 */
import { whole } from '../core/read';
import { chance, type Chance } from './chance';
import { bitsIn, gcd, lcm } from './fractions';
import { spendOnFraction, weightOf, type Budget } from './limits';
import { waysWhere, type KeyOf, type Tally } from './tally';

export const readSteps = whole(0, 1000);

interface Chain<State> {
  readonly start: State;
  readonly step: (state: State) => Tally<State>;
  readonly keyOf: KeyOf<State>;
  /** What each exit counts for, where the ways of a step are large numbers themselves. Default 1. */
  readonly weight?: number;
  /** Hears of each step's total while the route is costed. */
  readonly onStep?: (total: bigint) => void;
}

interface Node<State> {
  readonly value: State;
  ways: bigint;
  arriving: bigint;
  reachedAt: number;
  exits: Tally<Node<State>> | null;
}

/** The states after one step. The tally is good only until the next step is taken. */
interface Stage<State> extends Tally<State> {
  /** A small number that has every prime of the total. */
  readonly base: bigint;
}

export function* walk<State>(
  chain: Chain<State>,
  steps: number,
  budget: Budget,
): Generator<Stage<State>> {
  const nodes = new Map<ReturnType<KeyOf<State>>, Node<State>>();
  const nodeOf = (value: State): Node<State> => {
    const key = chain.keyOf(value);
    let node = nodes.get(key);
    if (!node)
      nodes.set(key, (node = { value, ways: 1n, arriving: 0n, reachedAt: -1, exits: null }));
    return node;
  };
  const exitsOf = (node: Node<State>): Tally<Node<State>> => {
    if (node.exits) return node.exits;
    const { total, outcomes } = chain.step(node.value);
    const shared = outcomes.reduce((sofar, { ways }) => gcd(sofar, ways), total);
    return (node.exits = {
      total: total / shared,
      outcomes: outcomes.map(({ value, ways }) => ({ value: nodeOf(value), ways: ways / shared })),
    });
  };

  // The route is costed before any arithmetic is done on it, so that too long a one is refused early.
  const scales: bigint[] = [];
  let reachable = new Set([nodeOf(chain.start)]);
  let total = 1n;
  while (scales.length < steps) {
    const weight = weightOf(total);
    const next = new Set<Node<State>>();
    let common = 1n;
    for (const node of reachable) {
      const exits = exitsOf(node);
      budget.spend('moves', exits.outcomes.length * weight * (chain.weight ?? 1));
      common = lcm(common, exits.total);
      for (const { value } of exits.outcomes) {
        if (value.reachedAt !== scales.length) next.add(value);
        value.reachedAt = scales.length;
      }
    }
    scales.push(common);
    reachable = next;
    total *= common;
    chain.onStep?.(total);
  }

  let live = [nodeOf(chain.start)];
  let base = 1n;
  total = 1n;
  for (const common of scales) {
    live = advance(live, common, exitsOf);
    total *= common;
    base = lcm(base, common);
    yield { total, base, outcomes: live };
  }
}

function advance<State>(
  live: readonly Node<State>[],
  common: bigint,
  exitsOf: (node: Node<State>) => Tally<Node<State>>,
): Node<State>[] {
  const reached: Node<State>[] = [];
  for (const node of live) {
    const { total, outcomes } = exitsOf(node);
    const scale = total === common ? node.ways : node.ways * (common / total);
    for (const { value: next, ways } of outcomes) {
      if (next.arriving === 0n) reached.push(next);
      next.arriving += scale * ways;
    }
  }
  for (const node of reached) {
    node.ways = node.arriving;
    node.arriving = 0n;
  }
  return reached;
}

/** Entry i is the chance that the state passes the test after i + 1 steps. */
export function chanceByStep<State>(
  chain: Chain<State>,
  steps: number,
  test: (state: State) => boolean,
  budget: Budget,
): Chance[] {
  const onStep = (total: bigint): void => {
    spendOnFraction(budget, bitsIn(total));
  };
  return Array.from(walk({ ...chain, onStep }, steps, budget), (stage) =>
    chance(waysWhere(stage, test), stage.total, stage.base),
  );
}
