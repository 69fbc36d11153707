/** What is wrong with some input, as data. */

/**
 * Why a {@link RulesError} was thrown.
 *
 * - `invalid`: a value of the wrong type or outside its range
 * - `unknown-key`, `unknown-id`: a name that means nothing here
 * - `conflict`: values that cannot both hold
 * - `limit`: more than a stated limit allows
 * - `notation`: dice notation that cannot be read
 * - `bad-dice`: dice or a generator gave something that is not a face
 * - `bad-answer`: a stale, doubled or surplus answer to a paused rule
 * - `bad-callback`: a callback that is async, impure or keeps its dice
 * - `refused`: {@link unwrap} or a calculator met a refusal
 *
 * @group Results and errors
 */
export type RulesErrorCode =
  | 'invalid'
  | 'unknown-key'
  | 'unknown-id'
  | 'conflict'
  | 'limit'
  | 'notation'
  | 'bad-dice'
  | 'bad-answer'
  | 'bad-callback'
  | 'refused';

/**
 * What a form needs in order to word a {@link Problem} in its own way. Each is there when it applies.
 *
 * @group Results and errors
 */
export interface ProblemFacts {
  /** The sort of value that belongs there, such as `'whole-number'`, `'text'`, `'list'` or `'dice'`. */
  readonly expected?: string;
  /** The value given, if it is a flag, a finite number or text, and cut to 60 characters. */
  readonly found?: string | number | boolean;
  /** The least that would do. */
  readonly min?: number;
  /** The most that would do. */
  readonly max?: number;
  /** The words that would do. */
  readonly options?: readonly string[];
  /** The known name that is nearest to the one given. */
  readonly suggestion?: string;
  /** The character of some dice notation at which it goes wrong, counting from 1. */
  readonly position?: number;
}

/**
 * One thing wrong with an argument or with stored data.
 *
 * @group Results and errors
 */
export interface Problem {
  readonly code: RulesErrorCode;
  /** Where it is, starting from the argument's name: `draft.effects[1].choice`. */
  readonly path: string;
  /** What was found there and what would be right. */
  readonly message: string;
  /** The figures and names that the message is made from. */
  readonly facts?: ProblemFacts;
}

/** A problem that has yet to be placed. */
export type Fault = Omit<Problem, 'path'>;
