import { oneAnswer } from '../../campaign/messages/problems';
import type { Move } from '../../campaign/moves/move';
import { readMove } from '../../campaign/moves/read-move';
import { readFact, type Fact } from '../../campaign/state/fact';
import { fail } from '../../core/errors';
import { noEntries } from '../../core/messages/input';
import { dictionary, flag, list, optional, record, refined, tidied, whole } from '../../core/read';
import type { Fields } from '../../core/reader';
import { joined } from '../../core/shapes';
import { readId, readName } from '../../core/values';

/**
 * Something to know the chance of, at the end of a round.
 *
 * @group Forecast
 */
export type ForecastQuestion =
  | {
      /** Facts that must all hold. Give this or `any`. */
      readonly all: readonly Fact[];
    }
  | {
      /** Facts of which at least one must hold. Give this or `all`. */
      readonly any: readonly Fact[];
    };

/**
 * What to forecast.
 *
 * @group Forecast
 */
export interface ForecastPlan {
  /** The moves of one round, in order. Without them the scene plays itself, by `play-round`. */
  readonly round?: readonly Move[] | undefined;
  /** How many rounds are played, up to 1,000. */
  readonly rounds: number;
  /** Each is answered for the end of every round. */
  readonly questions?: readonly ForecastQuestion[] | undefined;
  /** The ids of the creatures whose health to follow. */
  readonly healthOf?: readonly string[] | undefined;
  /** The fight stops at the end of the first round in which this holds. Later rounds show how it was then. */
  readonly until?: ForecastQuestion | undefined;
}

/**
 * Whose fight to give the odds of.
 *
 * @group Forecast
 */
export interface FightPlan {
  /** The side that wins or loses. */
  readonly side: string;
  /** The most rounds that are played, up to 1,000. Default 30. */
  readonly rounds?: number | undefined;
  /** Brings every creature and shrine that is away into the fight first. */
  readonly withAway?: boolean | undefined;
}

/**
 * What to get advice on.
 *
 * @group Forecast
 */
export type AdvicePlan = Pick<ForecastPlan, 'round'> &
  Pick<FightPlan, 'rounds'> & {
    /** What should hold at the end of the last round. Default a win for `side`. */
    readonly goal?: ForecastQuestion | undefined;
  } & (
    | {
        /** The options by name, each as the moves to play before the fight. */
        readonly options: Readonly<Record<string, readonly Move[]>>;
        /** With `options`, the side that should win. Give this or `goal`. */
        readonly side?: string | undefined;
      }
    | {
        /** Without `options`, the side for which to try out tactics. */
        readonly side: string;
      }
  );

export interface ReadQuestion {
  readonly facts: readonly Fact[];
  /** Whether all of them must hold, or any. */
  readonly all: boolean;
}

/** The fields of all the forms in a union. Those that only some have are optional. */
export type AnyOf<Forms> = Pick<Forms, keyof Forms> & {
  readonly [Key in Exclude<KeysOf<Forms>, keyof Forms>]?: FieldOf<Forms, Key> | undefined;
};

type FieldOf<Forms, Key> = Forms extends unknown ? Forms[Key & keyof Forms] : never;

type KeysOf<Forms> = Forms extends unknown ? keyof Forms : never;

const readFacts = optional(list(readFact, 100, 1));

const readQuestion = refined(
  record({ all: readFacts, any: readFacts } satisfies Fields<AnyOf<ForecastQuestion>>),
  ({ all, any }): ReadQuestion => {
    const facts = all ?? any;
    return facts && !(all && any) ? { facts, all: Boolean(all) } : fail(oneAnswer(['all', 'any']));
  },
);

/** The schemas know a plan's moves by this. */
export const readPlannedMove = tidied(readMove);

const readMoves = list(readPlannedMove, 500);
const readRounds = whole(1, 1000);

export const readPlan = record({
  round: optional(readMoves),
  rounds: readRounds,
  questions: optional(list(readQuestion, 100), []),
  healthOf: optional(list(readId, 100), []),
  until: optional(readQuestion),
} satisfies Fields<ForecastPlan>);

const readMostRounds = optional(readRounds, 30);

export const FIGHT_FIELDS = { side: readName, rounds: readMostRounds };

export const readFightPlan = record(
  joined(FIGHT_FIELDS, { withAway: optional(flag, false) }) satisfies Fields<FightPlan>,
);

const MOST_OPTIONS = 50;

export const readAdvicePlan = refined(
  record({
    goal: optional(readQuestion),
    round: optional(readMoves),
    rounds: readMostRounds,
    options: optional(
      refined(dictionary(readName, readMoves, MOST_OPTIONS), (named) =>
        Object.keys(named).length > 0 ? Object.entries(named) : fail(noEntries()),
      ),
    ),
    side: optional(readName),
  } satisfies Fields<AnyOf<AdvicePlan>>),
  (plan) => {
    const { goal, options, side } = plan;
    if (!options && side === undefined) fail(oneAnswer(['options', 'side']));
    return options && !goal === (side === undefined) ? fail(oneAnswer(['goal', 'side'])) : plan;
  },
);
