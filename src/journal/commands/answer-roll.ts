import { oneAnswer } from '../../campaign/messages/problems';
import { orInvalidInput } from '../../campaign/play-move';
import { fail } from '../../core/errors';
import { flag, list, optional, record, refined, text, whole } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { listed } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { readId } from '../../core/values';
import { requireDice, rollFaces, type Dice } from '../../dice/dice';
import { notDice } from '../../dice/messages/problems';
import { facesFrom, parseFaces } from '../../dice/waiting/parse-faces';
import { refuseJournal, type Journal, type JournalRoll, type PendingMove } from '../journal';
import { resumeStep, type Progress, type Stepped } from './play-step';
import { requireJournal } from '../history/read-journal';
import { requireNoSender } from './sender';
import type { SubmitMoveResult } from './submit-move';
import { refuseTotal, totalIn } from './totals';

/**
 * The answer to the roll that a journal waits for. It gives one of `faces`, `total`, `text` and `auto`.
 *
 * @group Journal
 */
export interface JournalAnswer {
  /** The `key` that came with the request. */
  readonly key: string;
  /** One for each die, without any bonus. */
  readonly faces?: readonly number[] | undefined;
  /** What the whole roll came to, bonus included. */
  readonly total?: number | undefined;
  /** Faces as typed, such as `4 17`, or a total, as `total 19` or `= 19`. */
  readonly text?: string | undefined;
  /** Has the `dice` of this call make the roll. */
  readonly auto?: boolean | undefined;
}

const readFigure = whole(-1e16, 1e16);

export const ANSWER_FIELDS = {
  key: readId,
  faces: optional(list(readFigure, 20_000)),
  total: optional(readFigure),
  text: optional(text(1_000_000)),
  auto: optional(flag),
} satisfies Fields<JournalAnswer>;

export function requireOneAnswer<Given extends JournalAnswer>(answer: Given): Given {
  const { faces, total, text: typed, auto } = answer;
  const given = [faces, total, typed, auto || undefined].filter((part) => part !== undefined);
  return given.length === 1 ? answer : fail(oneAnswer(['faces', 'total', 'text', 'auto']));
}

const readAnswer = refined(record(ANSWER_FIELDS), requireOneAnswer);

/**
 * The GM answers the roll that is due, and the step plays on. With no `dice` the next roll waits too,
 * whoever makes it. A stale or impossible answer is refused, and changes nothing.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(submitMove(start, { move: { kind: 'add-creature', creature: 'ada', health: 20 } }));
 * const asked = submitMove(journal, { move: { kind: 'harm', creature: 'ada', damage: '2d6+5', type: 'lethal' } });
 * if (asked.kind === 'needs-roll') {
 *   unwrap(answerRoll(asked.journal, { key: asked.key, total: 12 })).journal.campaign.creatures[0]?.health; // => 8
 * }
 * ```
 * @group Journal
 */
export function answerRoll(journal: Journal, answer: JournalAnswer, dice?: Dice): SubmitMoveResult {
  const progress = orInvalidInput(() => {
    requireJournal(journal);
    if (dice !== undefined) requireDice(dice);
    requireNoSender(answer, 'answer');
    if (!journal.pending) return refuseJournal('no-move-waiting', {});
    return answerAsGm(journal, read(readAnswer, answer, 'answer'), dice);
  });
  return listed<Stepped>(progress);
}

export function answerAsGm(journal: Journal, answer: JournalAnswer, dice?: Dice): Progress {
  const { pending } = journal;
  if (!pending) return refuseJournal('no-move-waiting', {});
  const roll = rollFrom(answer, pending, dice);
  return 'kind' in roll ? roll : resumeStep(journal, pending, roll, dice);
}

export function rollFrom(
  answer: JournalAnswer,
  { key, request }: PendingMove,
  dice: Dice | undefined,
): JournalRoll | Refusal {
  if (answer.key !== key) return refuseJournal('stale-answer', { key: answer.key });
  const { count, sides } = request;
  const total = answer.text === undefined ? answer.total : totalIn(answer.text);
  if (total !== undefined) return refuseTotal(request, total) ?? { count, sides, faces: [], total };
  if (answer.auto)
    return {
      count,
      sides,
      faces: rollFaces(dice ?? fail(notDice(dice), 'dice'), request),
      total: null,
    };
  const typed = answer.faces
    ? facesFrom(request, answer.faces.map(String))
    : parseFaces(request, answer.text ?? '');
  if (typed.kind !== 'refused') return { count, sides, faces: typed.faces, total: null };
  const meant = answer.text === undefined ? undefined : totalIn(`=${answer.text}`);
  return meant === undefined || refuseTotal(request, meant)
    ? typed
    : refuseJournal('maybe-total', { count, sides, total: meant });
}
