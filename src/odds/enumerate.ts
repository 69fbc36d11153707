/**
 * Runs a function of dice once for every way in which its dice can fall.
 *
 * A run follows a known path of handfuls and answers any later request with its first handful. That
 * request is a new fork, whose other handfuls each need a run of their own. Forks are charged to the
 * budget when found and explored shallowest first, so a tree too large is refused after a small
 * share of the runs that the limit allows.
 */
import { fail } from '../core/errors';
import { requireRollable, type Dice } from '../dice/dice';
import { lendDice } from '../dice/waiting/lend-dice';
import { badCallback } from '../dice/messages/problems';
import { countHandfuls, firstHandful, nextHandful, type Handful } from './handfuls';
import type { Budget } from './limits';

/** One answered request, with the weight of the whole path that ends in it. */
interface Step {
  readonly before: Step | null;
  readonly sides: number;
  readonly faces: readonly number[];
  readonly ways: bigint;
  readonly total: bigint;
}

export function enumerate<T>(
  play: (dice: Dice) => T,
  budget: Budget,
  visit: (result: T, ways: bigint, total: bigint) => void,
): void {
  const forksByDepth: Step[][] = [];

  const run = (path: readonly Step[]): void => {
    let last = path.at(-1) ?? null;
    let depth = 0;
    const result = lendDice(play, (request) => {
      requireRollable(request);
      const { count, sides } = request;
      let step = path[depth];
      if (!step) {
        if (depth >= budget.limits.requests) budget.spend('requests', Infinity);
        budget.spend('runs', countHandfuls(count, sides) - 1);
        const total = (last?.total ?? 1n) * BigInt(sides) ** BigInt(count);
        const { faces } = firstHandful(count);
        step = last = { before: last, sides, faces, ways: last?.ways ?? 1n, total };
        (forksByDepth[depth] ??= []).push(step);
      }
      if (step.sides !== sides || step.faces.length !== count) failImpure();
      depth++;
      return step.faces.slice();
    });
    if (depth < path.length) failImpure();
    visit(result, last?.ways ?? 1n, last?.total ?? 1n);
  };

  budget.spend('runs', 1);
  run([]);
  for (const forks of forksByDepth) {
    for (const fork of forks.splice(0)) {
      const { before, sides, total } = fork;
      const path = pathTo(fork);
      let handful: Handful | null = { faces: fork.faces, ways: fork.ways };
      while ((handful = nextHandful(handful, sides))) {
        path[path.length - 1] = { before, sides, faces: handful.faces, ways: handful.ways, total };
        run(path);
      }
    }
  }
}

function pathTo(last: Step): Step[] {
  const path: Step[] = [];
  for (let step: Step | null = last; step; step = step.before) path.push(step);
  return path.reverse();
}

function failImpure(): never {
  return fail(badCallback('impure'), 'play');
}
