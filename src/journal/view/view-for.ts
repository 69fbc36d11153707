/** One person's whole screen: the scene (`scene.ts`), the log (`log.ts`), the waiting roll and the offers. `view.ts` has its types. */
import { readingLedger } from '../../campaign/ledger/open-ledger';
import {
  offersFor,
  offersOnScreen,
  withLongDeadOpen,
  leftOpen,
  type LegalMove,
} from '../../campaign/legal-moves';
import { namesOf } from '../../campaign/sheet';
import { calendarOf } from '../../campaign/state/house-rules';
import { flag, optional, record, refined } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { joined } from '../../core/shapes';
import { readCount, readTally } from '../../core/values';
import { readRequest } from '../../dice/dice';
import { describeRequest, describeEvent } from '../../languages/describe';
import type { Language } from '../../languages/language';
import { readLanguage } from '../../languages/read-options';
import type { Journal } from '../journal';
import { deadAsBelieved, knownCampaign } from '../secrets/believed/known-campaign';
import { mayAnswer } from '../commands/player-step';
import { requireJournal } from '../history/read-journal';
import { requireOneSeat, SENDER_FIELDS, type Sender } from '../commands/sender';
import { viewpointOf } from '../secrets/shown/viewpoint';
import { nextToReverse } from '../history/steps';
import { requestFor, rollSeen } from '../secrets/shown/rolls';
import type { JournalView } from './view';
import { logFor, toldSoFar } from './log';
import { sceneIn } from './scene';
import { translationOf } from '../secrets/believed/aliases';
import { without, longDeadIn } from '../../campaign/long-dead';
import { refuseIfTooOften } from '../commands/repeats';
import { isBorne } from '../secrets/curses';
import { includes } from '../secrets/secrets';
import { stepSoFar } from '../commands/play-step';
import { actingBetween, turnOrder, fightIn } from '../../campaign/fights/order';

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

function movesFor(
  journal: Journal,
  own: ReadonlySet<string> | null,
  longDead: ReadonlySet<string>,
): readonly LegalMove[] {
  const { campaign, untold } = journal;
  if (!own) {
    const borne = untold.curses.filter((each) => isBorne(campaign, each));
    const curses = new Set(borne.map(({ curse }) => curse));
    const reveals = [...curses].map((curse): LegalMove => ({
      move: { kind: 'reveal', curse },
      needs: [],
    }));
    return [...withLongDeadOpen(campaign, longDead, offersOnScreen), ...reveals];
  }
  const { asKnown } = translationOf(untold.aliases, own);
  const [one] = asKnown({ creatures: [...longDead].slice(0, 1) }).creatures;
  const ledger = readingLedger(
    knownCampaign({ campaign: without(campaign, new Set([...longDead].slice(1))), untold }, own),
  );
  const offers = leftOpen(
    [...own].flatMap((id) => offersFor(ledger, id)),
    (id) => id === one,
  );
  return offers.filter(({ move }) => !refuseIfTooOften(journal, own, [move]));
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
  const { pending } = journal;
  // A step of which the viewer has seen no roll has, for them, not begun.
  const isUnderWay = pending !== null && (!own || includes(pending.seenBy, own));
  const soFar = isUnderWay ? stepSoFar(journal, pending) : null;
  // Whether a secret step may show on a player's screen is judged only as its moves end.
  const isKeptBack = own !== null && pending?.secret === 'all';
  const { campaign: real, untold } = soFar && !isKeptBack ? soFar.state : journal;
  const longDead = longDeadIn(real, own && { own, believes: deadAsBelieved(untold) });
  const shown = without(real, longDead);
  const campaign = own ? knownCampaign({ campaign: shown, untold }, own) : shown;
  const ledger = readingLedger(campaign);
  const scene = sceneIn(ledger, own);
  const rolling = own && isUnderWay ? (rollSeen(pending, own) ?? { who: null }) : null;
  const calendar = calendarOf(campaign.houseRules.shrines);
  // The known campaign is sorted by id, so the order comes from the real one.
  const { asKnown } = translationOf(own ? untold.aliases : [], own ?? new Set());
  const { order, creatures: acting } = asKnown({
    order: real.fight ? turnOrder(readingLedger(shown)) : [],
    creatures: real === journal.campaign ? [] : actingBetween(journal.campaign, real),
  });
  const request = pending && (own ? requestFor(pending, own) : readRequest(pending.request));
  const names = own && pending ? viewpointOf(pending, own).name : namesOf(real);
  const can = (by: 'undone' | 'redone'): boolean =>
    !own && !pending && nextToReverse(journal, by).length > 0;
  return {
    seconds: campaign.seconds - (own ? untold.seconds : 0),
    round: campaign.round,
    fight: fightIn(
      ledger,
      order.filter((id) => ledger.creatures.find(id)),
      acting,
    ),
    deedPool: campaign.deedPool,
    maxDots: campaign.houseRules.curses.maxDots,
    calendar,
    ...scene,
    longDead: longDead.size,
    moves: moves && !request && !rolling ? movesFor(journal, own, longDead) : [],
    entries: logFor(journal, own, { last, since, language }),
    soFar: toldSoFar(soFar?.entries ?? [], own, language, calendar),
    pending: request && { request, key: pending.key },
    prompt: request
      ? describeRequest(request, { names, language })
      : rolling && describeEvent({ kind: 'rolling-seen', by: rolling.who }, { names, language }),
    canAnswer: request !== null && pending !== null && (!own || mayAnswer(pending, own)),
    canUndo: can('undone'),
    canRedo: can('redone'),
  };
}
