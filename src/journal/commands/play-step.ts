/**
 * Commands. `send-command.ts` takes whatever arrives. A player's step is first judged on the
 * campaign as they know it (`player-step.ts`). This file then plays the step, one move after
 * another, until it ends or a roll must wait (`roll-move.ts`). The journal takes all of a step's
 * moves at once, when the last has its rolls.
 */
import type { Ledger } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { refuseMisspelt } from '../../campaign/ledger/refusals';
import type { Move } from '../../campaign/moves/move';
import { actorOf, refusePlayer, withMoveCounted } from '../../campaign/players';
import type { Campaign } from '../../campaign/state/campaign';
import type { RulesEvent } from '../../campaign/events/events';
import type { Refusal } from '../../core/refusal-facts';
import type { Dice, RollRequest } from '../../dice/dice';
import { aliasesAfter } from '../secrets/believed/aliases';
import { withArrivalsConcealed } from '../secrets/believed/arrivals';
import { knownCampaign } from '../secrets/believed/known-campaign';
import {
  placeAmong,
  refuseJournal,
  requireRoomForEntries,
  withEntries,
  refuseWhileWaiting,
  type Journal,
  type JournalRoll,
  type PendingMove,
  type PlayedEntry,
} from '../journal';
import { patchOfState } from '../history/patch';
import { statePatched } from '../history/read-journal';
import { nextKey } from './roll-keys';
import { rollMove, type Reached } from './roll-move';
import { audienceOfRoll, knowledgeOfRoll, isRollSeen } from '../secrets/shown/rolls';
import type { TableState } from '../secrets/believed/beliefs';
import { together, recordKnowledge } from '../secrets/secrets';
import { verbatimOf } from '../history/verbatim';
import { refuseIfFightBegins, refuseIfShown } from '../secrets/guard';

export type Stepped =
  | { readonly kind: 'played'; readonly journal: Journal; readonly events: readonly RulesEvent[] }
  | {
      readonly kind: 'needs-roll';
      readonly journal: Journal;
      readonly request: RollRequest;
      readonly key: string;
    };

export type Progress = Stepped | Refusal;

/** The settings that a step was sent with. */
export type Sending = Pick<PendingMove, 'id' | 'as' | 'secret' | 'byHand' | 'allByHand'>;

type Step = Sending & Pick<PendingMove, 'withoutDice' | 'rolls' | 'earlier' | 'seenBy' | 'asked'>;

/** Whether this sender has used the id before. A player who has gained or lost a creature is still the same. */
export function isRepeated({ ids, entries, pending }: Journal, { id, as }: Sending): boolean {
  if (id === null || ids[placeAmong(ids, id)] !== id) return false;
  const within = (some: readonly string[], all: readonly string[]): boolean =>
    some.every((each) => all.includes(each));
  return [...entries, pending].some(
    (sent) =>
      sent &&
      'id' in sent &&
      sent.id === id &&
      (sent.as && as ? within(sent.as, as) || within(as, sent.as) : sent.as === as),
  );
}

/** Players cannot fill a journal's last entries, so the GM can still undo. */
const KEPT_FOR_THE_GM = 1000;

/** The GM's step, with the refusals that come before any move. */
export function beginGmStep(
  journal: Journal,
  sending: Sending,
  moves: readonly Move[],
  dice: Dice | undefined,
): Progress {
  const { id, byHand } = sending;
  if (id !== null && isRepeated(journal, sending)) return refuseJournal('repeated-id', { id });
  if (journal.pending) return refuseWhileWaiting(journal.pending.request.who);
  const misspelt = byHand.length > 0 && refuseMisspelt(readingLedger(journal.campaign), byHand);
  return misspelt || beginStep(journal, sending, moves, dice);
}

export function beginStep(
  journal: Journal,
  sending: Sending,
  moves: readonly Move[],
  dice: Dice | undefined,
): Progress {
  requireRoomForEntries(journal, moves.length + (sending.as ? KEPT_FOR_THE_GM : 0));
  const { ids: used } = journal;
  const { id, as } = sending;
  const place = id === null ? 0 : placeAmong(used, id);
  const ids = id === null ? used : used.slice(0, place).concat([id], used.slice(place));
  const start = { withoutDice: !dice, rolls: [], earlier: null, seenBy: as ?? [], asked: 0 };
  return playOn({ ...journal, ids }, { ...sending, ...start }, moves, dice);
}

export function resumeStep(
  journal: Journal,
  pending: PendingMove,
  roll: JournalRoll,
  dice: Dice | undefined,
): Progress {
  const { id, as, secret, byHand, allByHand, withoutDice, earlier, seenBy, asked } = pending;
  const sending = { id, as, secret, byHand, allByHand, withoutDice };
  const step = { ...sending, earlier, seenBy, asked, rolls: [...pending.rolls, roll] };
  return playOn(journal, step, [pending.move, ...pending.later], dice);
}

function byHandIn({ withoutDice, allByHand, byHand }: Step): (who?: string) => boolean {
  return (who = '') => withoutDice || allByHand || byHand.includes(who);
}

/** The state from which the waiting move is played: the journal's, with the step's earlier moves. */
function stateAfterEarlier(journal: TableState, { earlier }: Step): TableState {
  return earlier
    ? statePatched(journal, [earlier.patch], 'journal.pending.earlier.patch')
    : journal;
}

/**
 * Plays the waiting move again up to the roll that is due, and gives the step's entries and the state
 * as they are there. It gives `null` if the step would be refused on the way.
 */
export function stepSoFar(
  journal: TableState,
  pending: PendingMove,
): {
  readonly request: RollRequest;
  readonly entries: readonly PlayedEntry[];
  readonly state: TableState;
} | null {
  const { move, id, as, secret, rolls, earlier } = pending;
  const before = stateAfterEarlier(journal, pending);
  requireIds(before.campaign);
  const reached = rollMove(before.campaign, move, rolls, () => undefined, byHandIn(pending));
  if (reached.kind === 'refused' || !reached.request) return null;
  const [entry, state] = entryFor(before, { move, id, as, secret }, reached, 0);
  if (secret === 'all' && refuseIfFightBegins(before, state, move)) return null;
  return { request: reached.request, entries: [...(earlier?.entries ?? []), entry], state };
}

function playOn(journal: Journal, step: Step, moves: readonly Move[], dice?: Dice): Progress {
  const { id, as, secret, byHand, allByHand, earlier } = step;
  // The die that picks a target has a side for each foe, secret or not, and so is no player's.
  const diceFor = ({ who = '', purpose }: RollRequest): Dice | undefined =>
    allByHand || (byHand.includes(who) && purpose !== 'target') ? undefined : dice;

  const revision = journal.revision + 1;
  const entries = earlier?.entries.map((entry) => ({ ...entry, revision })) ?? [];
  let state = stateAfterEarlier(journal, step);
  requireIds(state.campaign);
  for (const [index, move] of moves.entries()) {
    const { campaign } = state;
    const actor = as ? actorOf(move) : undefined;
    const reached =
      (actor === undefined ? null : refusePlayer(readingLedger(campaign), move, actor)) ??
      rollMove(campaign, move, index === 0 ? step.rolls : [], diceFor, byHandIn(step));
    if (reached.kind === 'refused') {
      if (as && index > 0 && mustStand(entries, reached)) break;
      return reached;
    }
    if (reached.request) {
      const sofar = entries.length > 0 ? { entries, patch: patchOfState(journal, state) } : null;
      // A roll may be for a creature that the move itself has brought in, or has changed.
      const [, there] = entryFor(state, { move, id, as, secret }, reached, revision);
      const begun = secret === 'all' && refuseIfFightBegins(state, there, move);
      if (begun) return begun;
      const known = knowledgeOfRoll(there, move, reached.request, reached.events);
      const { rolls, request } = reached;
      const waiting = {
        move,
        rolls,
        request,
        earlier: sofar,
        later: moves.slice(index + 1),
        known,
      };
      return waitFor(journal, { ...step, ...waiting });
    }
    const sent = { move, ...verbatimOf([move]), id: entries.length === 0 ? id : null, as, secret };
    const [entry, next] = entryFor(state, sent, reached, revision);
    const shown = secret === 'all' && refuseIfShown(state, next, entry);
    if (shown) return shown;
    entries.push(entry);
    state = next;
  }
  const events = entries.flatMap((entry) => entry.events);
  return { kind: 'played', journal: withEntries(journal, entries, state), events };
}

/** Checks every id, since working out what players know looks through all creatures and shrines. */
function requireIds(campaign: Campaign): void {
  const { creatures, shrines, shrineSheets } = readingLedger(campaign);
  for (const shelf of [creatures, shrines, shrineSheets]) shelf.ids();
}

/**
 * Whether a player's step ends here and stands. It is never refused for how its dice fell, or they
 * could roll again.
 */
function mustStand(entries: readonly PlayedEntry[], { code }: Refusal): boolean {
  const isHindered = code === 'creature-unable' || code === 'forbidden';
  return entries.some(
    ({ rolled, events }) => rolled.length > 0 || (isHindered && events.length > 0),
  );
}

function entryFor(
  state: TableState,
  sent: Pick<PlayedEntry, 'move' | 'id' | 'as' | 'secret'>,
  { campaign: played, events, rolls }: Reached,
  revision: number,
): [PlayedEntry, TableState] {
  const { move, as, secret } = sent;
  const before = state.campaign;
  const asKnown = (): Ledger => readingLedger(knownCampaign(state, new Set(as)));
  const counted = as ? withMoveCounted(played, move, events, asKnown) : played;
  const after = withArrivalsConcealed({ before, after: counted, move, secret, events });
  const change = { before, after, move, secret, events };
  const aliases = aliasesAfter(state.untold, change);
  const { untold, known, seenBy } = recordKnowledge({ ...state.untold, aliases }, change, as);
  const next = { campaign: after, untold };
  const rolled = rolls.map(({ faces, total }) => total ?? faces);
  const patch = patchOfState(next, state);
  return [{ kind: 'played', revision, ...sent, events, rolled, patch, known, seenBy }, next];
}

function waitFor(journal: Journal, step: Omit<PendingMove, 'key'>): Progress {
  const { request } = step;
  const audience = audienceOfRoll(step);
  const { key, keys } = nextKey(journal.keys, audience);
  const seenBy = together([step.seenBy, isRollSeen(step) ? 'all' : audience]);
  const asked = step.asked + Number(audience === 'all');
  const pending = { ...step, ...verbatimOf([step.move, ...step.later]), key, seenBy, asked };
  const revision = journal.revision + 1;
  return { kind: 'needs-roll', journal: { ...journal, revision, keys, pending }, request, key };
}
