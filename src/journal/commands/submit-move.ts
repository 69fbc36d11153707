import type { Move } from '../../campaign/moves/move';
import { orInvalidInput, parseMoveFor } from '../../campaign/play-move';
import type { RulesEvent } from '../../campaign/events/events';
import { readSecrecy } from '../../campaign/state/secrecy';
import { optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { listed, type RulesRefusal } from '../../core/refusal';
import { readId } from '../../core/values';
import { requireDice, type Dice, type RollRequest } from '../../dice/dice';
import type { Journal } from '../journal';
import { beginGmStep, type Stepped } from './play-step';
import { readCreatureIds } from '../history/read-entry';
import { requireJournal } from '../history/read-journal';
import { requireNoSender } from './sender';

/**
 * A move of the GM's, and what the table should know of its sending.
 *
 * @group Journal
 */
export interface MoveSubmission {
  /** What is to happen. */
  readonly move: Move;
  /** Your id for it, such as a message's. A move whose id is in the journal is not played again. */
  readonly id?: string | undefined;
  /** What players do not see of it, and of all that it brings in: its figures, or everything. */
  readonly secret?: 'figures' | 'all' | undefined;
  /** The creatures whose rolls wait for an answer, even when dice are given. */
  readonly byHand?: readonly string[] | undefined;
}

/**
 * The result of {@link submitMove} and {@link answerRoll}. Its `events` and `request` are the GM's
 * to see, secrets included.
 *
 * @group Journal
 */
export type SubmitMoveResult =
  | { readonly kind: 'played'; readonly journal: Journal; readonly events: readonly RulesEvent[] }
  | {
      readonly kind: 'needs-roll';
      readonly journal: Journal;
      readonly request: RollRequest;
      readonly key: string;
    }
  | RulesRefusal;

const readSubmission = record({
  move: (move: unknown) => move,
  id: optional(readId),
  secret: optional(readSecrecy),
  byHand: optional(readCreatureIds, []),
} satisfies Fields<MoveSubmission>);

/**
 * Plays one move of the GM's. With no `dice` every roll waits for {@link answerRoll}, and with them
 * only those of the creatures in `byHand`. Bad input of any sort is refused. What comes from anyone
 * else goes through {@link sendCommand}.
 *
 * @example
 * ```ts
 * const journal = openJournal(createCampaign().campaign);
 * const sent = { move: { kind: 'add-creature', creature: 'ada' }, id: 'message-1' } as const;
 * const first = unwrap(submitMove(journal, sent));
 * const again = submitMove(first.journal, sent);
 * again.kind === 'refused' && again.code; // => 'repeated-id'
 * ```
 * @group Journal
 */
export function submitMove(
  journal: Journal,
  submission: MoveSubmission,
  dice?: Dice,
): SubmitMoveResult {
  const progress = orInvalidInput(() => {
    requireJournal(journal);
    if (dice !== undefined) requireDice(dice);
    requireNoSender(submission, 'submission');
    const {
      move,
      id = null,
      secret = null,
      byHand,
    } = read(readSubmission, submission, 'submission');
    const parsed = parseMoveFor(() => journal.campaign, move);
    if (parsed.kind === 'refused') return parsed;
    const sending = { id, as: null, secret, byHand, allByHand: false };
    return beginGmStep(journal, sending, [parsed.move], dice);
  });
  return listed<Stepped>(progress);
}
