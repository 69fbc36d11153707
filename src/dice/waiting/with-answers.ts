/**
 * Pausing by replay. Nothing is suspended: the rule runs from its start with the answers so far and
 * is stopped at the first request without one. All that a host stores is the answers.
 */
import { fail } from '../../core/errors';
import { list, omissible, optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { readId, requireCallback } from '../../core/values';
import { answeredTwice, staleAnswer, surplusAnswer } from '../messages/problems';
import { overLimit } from '../../core/messages/input';
import { readFaces, readRequest, type Dice, type RollRequest } from '../dice';
import { answerKey } from './answer-key';
import { lendDice } from './lend-dice';

/**
 * The faces rolled for one request of a paused rule.
 *
 * @group Dice that wait
 */
export interface RollAnswer {
  /** The `key` that came with the request. */
  readonly key: string;
  readonly faces: readonly number[];
}

/**
 * Where a rule stands after the answers so far: waiting for a roll, or done.
 *
 * @group Dice that wait
 */
export type AnswersResult<T> =
  | { readonly kind: 'needs-roll'; readonly request: RollRequest; readonly key: string }
  | { readonly kind: 'done'; readonly result: T };

/**
 * Options of {@link withAnswers}.
 *
 * @group Dice that wait
 */
export interface AnswersOptions {
  /**
   * Names this one move, by a message id or a counter, say. Without it, two moves that ask for the
   * very same roll share a key, and a late answer to the first would fit the second.
   */
  readonly scope?: string | undefined;
}

/** Replay is quadratic in the number of requests. */
const MOST_REQUESTS = 1000;

const readAnswers = list(
  record({ key: readId, faces: (faces: unknown) => faces } satisfies Fields<RollAnswer>),
  MOST_REQUESTS,
);
const readOptions = omissible(record<AnswersOptions>({ scope: optional(readId) }), {});

class Pause extends Error {
  constructor(
    readonly request: RollRequest,
    readonly key: string,
  ) {
    super('The rule is waiting for a roll.');
  }
}

/**
 * Plays a rule as far as the answers reach, and then asks for the next roll. Call it again with the
 * same state and input and one more answer, now or after a restart.
 *
 * @throws {@link RulesError} with code `bad-answer` for a stale, doubled or surplus answer.
 * @example
 * ```ts
 * const play = (dice: Dice) => roll('2d6+1', dice);
 * const paused = withAnswers(play, []);
 * if (paused.kind === 'needs-roll') {
 *   const answers = [{ key: paused.key, faces: [4, 2] }];
 *   withAnswers(play, answers); // => { kind: 'done', result: { total: 7, faces: [2, 4] } }
 * }
 * ```
 * @group Dice that wait
 */
export function withAnswers<T>(
  play: (dice: Dice) => T,
  answers: readonly RollAnswer[],
  options?: AnswersOptions,
): AnswersResult<T> {
  requireCallback(play, 'play');
  const given = read(readAnswers, answers, 'answers');
  let history = read(readOptions, options, 'options').scope ?? '';
  let used = 0;

  const replay: Dice = (asked) => {
    if (used === MOST_REQUESTS) fail(overLimit(used, 'requests'), 'play');
    const request = read(readRequest, asked, 'request');
    const key = answerKey(used, history, request);
    const answer = given[used];
    if (!answer) throw new Pause(request, key);
    if (answer.key !== key) {
      const doubled = given.slice(0, used).some((earlier) => earlier.key === answer.key);
      fail(
        doubled ? answeredTwice(answer.key) : staleAnswer(answer.key, key),
        `answers[${used}].key`,
      );
    }
    const faces = readFaces(answer.faces, request.count, request.sides, `answers[${used}].faces`);
    history = `${key} ${faces.join()}`;
    used++;
    return faces;
  };

  try {
    const result = lendDice(play, replay);
    if (used < given.length) {
      fail(surplusAnswer(used), `answers[${used}]`);
    }
    return { kind: 'done', result };
  } catch (error) {
    if (!(error instanceof Pause)) throw error;
    return { kind: 'needs-roll', request: error.request, key: error.key };
  }
}
