/**
 * A move on its way into the journal. Nothing is suspended while it waits: it is played again from
 * its start, with the rolls so far, until it asks for one that nobody has made.
 */
import { openLedger, readingLedger } from '../campaign/engine/open-ledger';
import { refuseMisspelt } from '../campaign/engine/refusals';
import type { Move } from '../campaign/moves/move';
import { tidyMove } from '../campaign/moves/read-move';
import type { ReadMove } from '../campaign/moves/rule';
import { orInvalidInput, playRead, readOrRefuse } from '../campaign/play-move';
import type { RulesEvent } from '../campaign/state/events';
import { optional, record } from '../core/read';
import { read, type Fields } from '../core/reader';
import type { RulesRefusal } from '../core/refusal';
import type { Refusal } from '../core/refusal-facts';
import { readId } from '../core/values';
import { readRequest, requireDice, rollFaces, type Dice, type RollRequest } from '../dice/dice';
import { rollerOf } from '../dice/roller';
import {
  placeAmong,
  refuseJournal,
  requireRoomForEntry,
  withEntry,
  type Journal,
  type JournalRoll,
  type PendingMove,
} from './journal';
import { patchBetween } from './patch';
import { readAs, refuseForPlayer } from './permissions';
import { readCreatureIds, readSecret, requireJournal } from './read-journal';
import { withoutSuggestion } from './secrets';
import { refuseTotal } from './totals';

/**
 * A move, and what the table should know of its sending.
 *
 * @group Journal
 */
export interface MoveSubmission {
  /** What is to happen. */
  readonly move: Move;
  /** Your id for it, such as a message's. A move whose id is in the journal is not played again. */
  readonly id?: string | undefined;
  /** The creatures that the sender plays. Left out, the sender is the GM. */
  readonly as?: readonly string[] | undefined;
  /** What players do not see: its DCs and the faces of others, or all but their own sheets. */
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

export type Progress = Exclude<SubmitMoveResult, Refusal> | Refusal;

const readSubmission = record({
  move: (move: unknown) => move,
  id: optional(readId),
  as: readAs,
  secret: optional(readSecret),
  byHand: optional(readCreatureIds, []),
} satisfies Fields<MoveSubmission>);

/**
 * Plays a move at the table. With no `dice` every roll waits for {@link answerRoll}, and with them
 * only those of the creatures in `byHand`. Bad input of any sort is refused.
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
): SubmitMoveResult;
export function submitMove(journal: Journal, submission: MoveSubmission, dice?: Dice): Progress {
  return orInvalidInput(() => {
    requireJournal(journal);
    if (dice !== undefined) requireDice(dice);
    const {
      move: data,
      id = null,
      as = null,
      secret = null,
      byHand,
    } = read(readSubmission, submission, 'submission');
    const place = id === null ? -1 : placeAmong(journal.ids, id);
    if (id !== null && journal.ids[place] === id) return refuseJournal('repeated-id', { id });
    const checked = readOrRefuse(data);
    if ('kind' in checked) return checked;
    const move = tidyMove(data);
    const refusal =
      (as && refuseForPlayer(move, as)) ?? (journal.pending && refuseJournal('move-waiting', {}));
    if (refusal) return refusal;
    const misspelt = byHand.length > 0 && refuseMisspelt(readingLedger(journal.campaign), byHand);
    if (misspelt) return as ? withoutSuggestion(misspelt) : misspelt;
    requireRoomForEntry(journal);

    const { ids: used } = journal;
    const ids = id === null ? used : used.slice(0, place).concat([id], used.slice(place));
    const result = playOn(
      { ...journal, ids },
      checked,
      { move, id, as, secret, byHand, withoutDice: !dice, rolls: [] },
      dice,
    );
    return as && result.kind === 'refused' ? withoutSuggestion(result) : result;
  });
}

class Interruption extends Error {
  /** With no request, the rolls so far are not the ones that the move asks for. */
  constructor(readonly request?: RollRequest) {
    super();
  }
}

/** Plays the move as far as its rolls, and the dice that may be rolled for it, reach. */
export function playOn(
  journal: Journal,
  checked: ReadMove,
  sent: Omit<PendingMove, 'request' | 'key'>,
  dice: Dice | undefined,
): Progress {
  const rolls = [...sent.rolls];
  let used = 0;
  const made = ({ count, sides }: RollRequest): JournalRoll | undefined => {
    const roll = rolls[used];
    if (roll && (roll.count !== count || roll.sides !== sides)) throw new Interruption();
    return roll;
  };
  const faces: Dice = (request) => {
    let roll = made(request);
    if (!roll) {
      const { count, sides, who } = request;
      if (!dice || (who !== undefined && sent.byHand.includes(who)))
        throw new Interruption(request);
      rolls.push((roll = { count, sides, faces: rollFaces(dice, request), total: null }));
    }
    used++;
    return roll.faces;
  };
  const calledOut = (request: RollRequest): number | undefined => {
    const total = made(request)?.total ?? undefined;
    if (total === undefined) return total;
    if (refuseTotal(request, total)) throw new Interruption();
    used++;
    return total;
  };

  const revision = journal.revision + 1;
  const { move, id, as, secret, byHand, withoutDice } = sent;
  try {
    const result = playRead(openLedger(journal.campaign, rollerOf(faces, calledOut)), checked);
    if (result.kind === 'refused') return result;
    if (used < rolls.length) throw new Interruption();
    const { campaign, events } = result;
    const entry = {
      kind: 'played',
      revision,
      move,
      id,
      as,
      secret,
      events,
      patch: patchBetween(campaign, journal.campaign),
    } as const;
    return { kind: 'played', journal: withEntry(journal, entry, campaign), events };
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    if (!error.request) return refuseJournal('cannot-resume', {});
    const [request, key] = [readRequest(error.request), `roll-${revision}`];
    const pending = { move, id, as, secret, byHand, withoutDice, rolls, request, key };
    return { kind: 'needs-roll', journal: { ...journal, revision, pending }, request, key };
  }
}
