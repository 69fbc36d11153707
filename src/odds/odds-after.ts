import { read } from '../core/reader';
import { requireCallback } from '../core/values';
import type { Dice } from '../dice/dice';
import { readSteps, walk } from './chain';
import { openBudget, type OddsLimits } from './limits';
import { oddsOfTexts, tallyTexts, textOf, type Odds } from './odds';
import { certain, itself, type Tally } from './tally';

/**
 * The exact odds of each state after a step is repeated, up to 1,000 times. States must be JSON,
 * and equal ones merge after every step, so keep logs and counters out of them.
 *
 * @example
 * ```ts
 * const best = oddsAfter(0, 3, (sofar, dice) => Math.max(sofar, roll('d6', dice).total));
 * chanceOf(best, (face) => face === 6).fraction; // => '91/216'
 * ```
 * @group Odds
 */
export function oddsAfter<State>(
  start: State,
  steps: number,
  step: (state: State, dice: Dice) => State,
  limits?: OddsLimits,
): Odds<State> {
  const first = textOf(start, 'start');
  const count = read(readSteps, steps, 'steps');
  requireCallback(step, 'step');
  const budget = openBudget('steps', limits);
  const seen = new Set<string>();
  // Each run gets its own copy of the state, so a step that changes it cannot spoil the next run.
  const stepFrom = (text: string): Tally<string> =>
    tallyTexts((dice) => step(JSON.parse(text) as State, dice), budget, seen);

  let last = certain(first);
  for (last of walk({ start: first, step: stepFrom, keyOf: itself }, count, budget));
  return oddsOfTexts(last);
}
