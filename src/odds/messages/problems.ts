import { expected, fault, wouldPass } from '../../core/messages/input';
import type { Fault } from '../../core/problem';

/** The sort of question, which decides what to advise when it is too large. */
export type OddsQuestion = 'callback' | 'steps' | 'dice';

const LESS = 'return only the part of the result that you need';
const ESTIMATE = 'simulate gives an estimate, and forecast answers for the moves of a campaign';

const ADVICE: Readonly<Record<OddsQuestion, Readonly<Record<string, string>>>> = {
  callback: {
    runs: 'use rollOdds for a sum of dice, or oddsAfter for a step that repeats',
    requests: 'give the callback a last roll, or use oddsAfter for a step that repeats',
    outcomes: LESS,
    characters: LESS,
  },
  steps: {
    runs: 'roll fewer dice in a step, or keep less in the state',
    requests: 'give the step a last roll',
  },
  dice: {
    outcomes: 'roll fewer or smaller dice',
    moves: 'take fewer steps, or roll fewer or smaller dice',
  },
};

export function oddsTooLarge(question: OddsQuestion, limit: string, max: number): Fault {
  const advice = ADVICE[question][limit] ?? 'take fewer steps, or keep less in the state';
  return fault(
    'limit',
    `the odds need more than the limit of ${max} ${limit}; ${advice}; ${ESTIMATE}`,
    { max },
  );
}

export function notOdds(value: unknown): Fault {
  return expected('what odds, oddsAfter or rollOdds returned', value, { expected: 'odds' });
}

export function marginTooNarrow(max: number): Fault {
  return wouldPass(max, 'runs', '; ask for a margin of 0.001 or more');
}

export function resultsTooLarge(max: number): Fault {
  return wouldPass(max, 'characters', `; ${LESS}`);
}
