import { readingLedger } from '../campaign/engine/open-ledger';
import { offersFor, offersOnScreen, type LegalMove } from '../campaign/legal-moves';
import { namesOf } from '../campaign/sheet';
import type { Campaign } from '../campaign/state/campaign';
import { calendarOf } from '../campaign/state/house-rules';
import { flag, optional, record, refined } from '../core/read';
import { read, type Fields } from '../core/reader';
import { joined } from '../core/shapes';
import { readCount, readTally } from '../core/values';
import { readRequest } from '../dice/dice';
import { describeRequest } from '../languages/describe';
import type { Language } from '../languages/language';
import { readLanguage } from '../languages/read-options';
import type { Journal } from './journal';
import { knownCampaign } from './known-campaign';
import { mayAnswer } from './player-step';
import { requireJournal } from './read-journal';
import { requireOneSeat, SENDER_FIELDS, type Sender } from './sender';
import { sightOf } from './sight';
import { nextToReverse } from './steps';
import { requestFor } from './told-request';
import type { JournalView } from './view';
import { logFor } from './view-log';
import { sceneIn } from './view-scene';

/**
 * Who is looking, and how much they want. A {@link Sender} will do.
 *
 * @group Journal
 */
export type Viewer = Sender & {
  /** How many of the latest entries to give. Default all. */
  readonly last?: number | undefined;
  /** Gives only the entries made after the journal had this `revision`. */
  readonly since?: number | undefined;
  /** `false` leaves `moves` empty, for a screen with no buttons. */
  readonly moves?: boolean | undefined;
  /** The language of the sentences. Default English. */
  readonly language?: Language | undefined;
};

const readViewer = refined(
  record(
    joined(SENDER_FIELDS, {
      last: optional(readCount),
      since: optional(readTally, 0),
      moves: optional(flag, true),
      language: readLanguage,
    }) satisfies Fields<Pick<Viewer, keyof Viewer>>,
  ),
  requireOneSeat,
);

function movesFor(campaign: Campaign, own: ReadonlySet<string> | null): readonly LegalMove[] {
  if (!own) return offersOnScreen(campaign);
  const ledger = readingLedger(campaign);
  return [...own].flatMap((id) => offersFor(ledger, id));
}

/**
 * A whole screen for one person: their sheets, the others, the log, the waiting roll and the moves
 * that they may send, with every secret left out and no `meta`.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const move = { kind: 'add-creature', creature: 'lurker' } as const;
 * const { journal } = unwrap(submitMove(start, { move, secret: 'all' }));
 * viewFor(journal, { creatures: ['ada'] }).creatures; // => []
 * viewFor(journal, { gm: true }).entries[0]?.sentences; // => ['lurker joins the game.']
 * ```
 * @group Journal
 */
export function viewFor(journal: Journal, viewer: Viewer): JournalView {
  requireJournal(journal);
  const { creatures, last = Infinity, since, moves, language } = read(readViewer, viewer, 'viewer');
  const own = creatures ? new Set(creatures) : null;
  const campaign = own ? knownCampaign(journal, own) : journal.campaign;
  const scene = sceneIn(readingLedger(campaign), own);
  const { pending, untold } = journal;
  const request = pending && (own ? requestFor(pending, own) : readRequest(pending.request));
  const names = own && pending ? sightOf(pending, own).name : namesOf(campaign);
  const can = (by: 'undone' | 'redone'): boolean =>
    !own && !pending && nextToReverse(journal, by).length > 0;
  return {
    seconds: campaign.seconds - (own ? untold.seconds : 0),
    round: campaign.round,
    deedPool: campaign.deedPool,
    maxDots: campaign.houseRules.curses.maxDots,
    calendar: calendarOf(campaign.houseRules.shrines),
    ...scene,
    moves: moves && !request ? movesFor(campaign, own) : [],
    entries: logFor(journal, own, { last, since, language }),
    pending: request && { request, key: pending.key },
    prompt: request && describeRequest(request, { names, language }),
    canAnswer: request !== null && pending !== null && (!own || mayAnswer(pending, own)),
    canUndo: can('undone'),
    canRedo: can('redone'),
  };
}
