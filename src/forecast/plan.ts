import type { Move } from '../campaign/moves/move';
import { readMove } from '../campaign/moves/read-move';
import { fail } from '../core/errors';
import { list, optional, record, refined, whole } from '../core/read';
import type { Fields } from '../core/reader';
import { readId } from '../core/values';
import { oneAnswer } from '../campaign/messages/problems';
import { readFact, type Fact, type Probe } from './facts';

/**
 * What to forecast.
 *
 * @group Forecast
 */
export interface ForecastPlan {
  /** The moves of one round, in order. One that the game refuses by then is skipped. */
  readonly round: readonly Move[];
  /** How often the round is played, up to 1,000. */
  readonly rounds: number;
  /** Each asks whether all of some facts hold at the end of a round, or any of them. */
  readonly questions?:
    readonly ({ readonly all: readonly Fact[] } | { readonly any: readonly Fact[] })[] | undefined;
  /** The creatures whose health to follow. */
  readonly healthOf?: readonly string[] | undefined;
}

const readFacts = optional(list(readFact, 100, 1));

export interface Question {
  readonly probes: readonly Probe[];
  /** Whether all of them must hold. */
  readonly all: boolean;
}

const readQuestion = refined(
  record({ all: readFacts, any: readFacts } satisfies Fields<{
    all?: readonly Fact[];
    any?: readonly Fact[];
  }>),
  ({ all, any }): Question => {
    const probes = all ?? any;
    return probes && !(all && any)
      ? { probes, all: Boolean(all) }
      : fail(oneAnswer(['all', 'any']));
  },
);

export const readPlan = record({
  round: list((move: unknown) => readMove(move), 500),
  rounds: whole(1, 1000),
  questions: optional(list(readQuestion, 100), []),
  healthOf: optional(list(readId, 100), []),
} satisfies Fields<ForecastPlan>);
