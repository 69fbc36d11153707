import type { Call } from '../memo/calls';

/** A plan, compiled to the calls that the memory plays. */
export interface StagedFight {
  /** Played once, before the first round. */
  readonly opening: readonly Call[];
  readonly round: readonly Call[];
  readonly rounds: number;
  /** Whether its round has a `play-round`. Such a fight is allowed more work. */
  readonly isScene: boolean;
  readonly questions: readonly Question[];
  /** Each answers with a creature's health. */
  readonly healths: readonly Call[];
  /** Answers whether the fight stops: its `until` holds, or nothing that is asked can change any more. */
  readonly settled: Call | null;
  /** If set, only the last round of so many of the first questions must be sampled to the margin. */
  readonly headline?: number | undefined;
}

export interface Question {
  /** Each answers whether a fact holds. */
  readonly facts: readonly Call[];
  /** Whether all of them must, or any. */
  readonly all: boolean;
}
