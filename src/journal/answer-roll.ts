import { oneAnswer } from '../campaign/messages/problems';
import { orInvalidInput, readOrRefuse } from '../campaign/play-move';
import { fail } from '../core/errors';
import { flag, list, optional, record, text, whole } from '../core/read';
import { read, type Fields, type Read } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import { readId } from '../core/values';
import { requireDice, rollFaces, type Dice, type RollRequest } from '../dice/dice';
import { notDice } from '../dice/messages/problems';
import { facesFrom, parseFaces } from '../dice/waiting/parse-faces';
import { refuseJournal, type Journal, type JournalRoll } from './journal';
import { readAs, refuseRoller } from './permissions';
import { requireJournal } from './read-journal';
import { playOn, type Progress, type SubmitMoveResult } from './submit-move';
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
  /** The creatures that the sender plays. Left out, the sender is the GM. */
  readonly as?: readonly string[] | undefined;
}

const readFigure = whole(-1e16, 1e16);

const readAnswer = record({
  key: readId,
  faces: optional(list(readFigure, 20_000)),
  total: optional(readFigure),
  text: optional(text(1_000_000)),
  auto: optional(flag),
  as: readAs,
} satisfies Fields<JournalAnswer>);

/**
 * Answers the roll that is due, and plays on. With no `dice` the next roll waits too, whoever makes
 * it. A stale or impossible answer is refused, and changes nothing.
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
export function answerRoll(journal: Journal, answer: JournalAnswer, dice?: Dice): SubmitMoveResult;
export function answerRoll(journal: Journal, answer: JournalAnswer, dice?: Dice): Progress {
  return orInvalidInput(() => {
    requireJournal(journal);
    if (dice !== undefined) requireDice(dice);
    const { pending } = journal;
    if (!pending) return refuseJournal('no-move-waiting', {});
    const given = read(readAnswer, answer, 'answer');
    const { key, as, auto = false } = given;
    if (
      [given.faces, given.total, given.text].filter((part) => part !== undefined).length +
        Number(auto) !==
      1
    )
      fail(oneAnswer(['faces', 'total', 'text', 'auto']), 'answer');
    if (key !== pending.key) return refuseJournal('stale-answer', { key });
    const roll = (as && refuseRoller(pending, as, auto)) ?? rollFrom(given, pending.request, dice);
    if ('kind' in roll) return roll;
    const checked = readOrRefuse(pending.move);
    return 'kind' in checked
      ? checked
      : playOn(journal, checked, { ...pending, rolls: [...pending.rolls, roll] }, dice);
  });
}

function rollFrom(
  answer: Read<typeof readAnswer>,
  request: RollRequest,
  dice: Dice | undefined,
): JournalRoll | Refusal {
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
