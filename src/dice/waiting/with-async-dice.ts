import { requireCallback } from '../../core/values';
import { readFaces, type Dice, type RollRequest } from '../dice';
import { withAnswers, type RollAnswer } from './with-answers';

/**
 * Plays a rule with dice that take time, such as a virtual tabletop's. `roller` is asked once for
 * each request; `play` is replayed after each answer, so it must do nothing but call rules.
 *
 * @example
 * ```ts
 * const result = await withAsyncDice((dice) => roll('1d20+2', dice), async () => [11]);
 * result.total; // => 13
 * ```
 * @group Dice that wait
 */
export async function withAsyncDice<T>(
  play: (dice: Dice) => T,
  roller: (request: RollRequest) => PromiseLike<readonly number[]> | readonly number[],
): Promise<T> {
  requireCallback(roller, 'roller');
  const answers: RollAnswer[] = [];
  for (;;) {
    const step = withAnswers(play, answers);
    if (step.kind === 'done') return step.result;
    const { count, sides } = step.request;
    answers.push({
      key: step.key,
      faces: readFaces(await roller(step.request), count, sides, 'roller'),
    });
  }
}
