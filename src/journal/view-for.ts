import { readingLedger } from '../campaign/engine/open-ledger';
import { oneAnswer } from '../campaign/messages/problems';
import type { MoveFields } from '../campaign/moves/move';
import { sheetIn, type CreatureSheet } from '../campaign/sheet';
import type { RulesEvent } from '../campaign/state/events';
import { readEvent } from '../campaign/state/read-events';
import { fail } from '../core/errors';
import { flag, optional, record } from '../core/read';
import { isRecord, isText, read, type Fields } from '../core/reader';
import { readCount, readTally } from '../core/values';
import type { RollRequest } from '../dice/dice';
import { describeRequest, sayEvent } from '../languages/describe';
import type { Language } from '../languages/language';
import { readLanguage } from '../languages/read-options';
import { asKnown } from './as-known';
import type { Journal, JournalEntry, JournalMove, PlayedEntry } from './journal';
import { entryAt, readCreatureIds, requireJournal } from './read-journal';
import { requestSeen, withoutFigures } from './secrets';

/**
 * One entry of the log, as a viewer may see it.
 *
 * @group Journal
 */
export interface ViewEntry {
  /** The kind of the journal's entry. */
  readonly kind: JournalEntry['kind'];
  /** The kind of the move, or `null` where that is secret or no longer on record. */
  readonly move: keyof MoveFields | null;
  /** What is hidden of it from players. */
  readonly secret: 'figures' | 'all' | null;
  /** It was played and then taken back. It stays in the log, so that nobody rerolls unnoticed. */
  readonly undone: boolean;
  /** What happened. */
  readonly events: readonly RulesEvent[];
  /** One for each event. They are text, and hold names as they were typed. */
  readonly sentences: readonly string[];
}

/**
 * All that one person at the table may see, as plain JSON that is safe to send them.
 *
 * @group Journal
 */
export interface JournalView {
  /** The clock, less any time that passed in secret. */
  readonly seconds: number;
  /** The Deeds in the pool, as the viewer last heard. */
  readonly deedPool: number;
  /** The sheets of the viewer's creatures. */
  readonly sheets: readonly CreatureSheet[];
  /** The log, oldest first. */
  readonly entries: readonly ViewEntry[];
  /** The roll that the table waits for, or `null`. */
  readonly pending: { readonly request: RollRequest; readonly key: string } | null;
  /** That roll as a sentence, or `null`. */
  readonly prompt: string | null;
}

/**
 * Who is looking: a player with `creatures`, or the GM.
 *
 * @group Journal
 */
export type Viewer = (
  | {
      /** The creatures that the viewer plays. */
      readonly creatures: readonly string[];
      readonly gm?: false | undefined;
    }
  | {
      /** The GM sees every sheet and every secret. */
      readonly gm: true;
      readonly creatures?: undefined;
    }
) & {
  /** How many of the latest entries to give. Default all. */
  readonly last?: number | undefined;
  /** Gives only the entries made after the journal had this `revision`. */
  readonly since?: number | undefined;
  /** The language of the sentences. Default English. */
  readonly language?: Language | undefined;
};

const readViewer = record({
  creatures: optional(readCreatureIds),
  gm: optional(flag),
  last: optional(readCount),
  since: optional(readTally, 0),
  language: readLanguage,
} satisfies Fields<Pick<Viewer, keyof Viewer>>);

/**
 * The one function that says what a player sees: their sheets, the log and the waiting roll, with
 * every secret left out and no `meta`.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const move = { kind: 'add-creature', creature: 'lurker' } as const;
 * const { journal } = unwrap(submitMove(start, { move, secret: 'all' }));
 * viewFor(journal, { creatures: ['ada'] }).entries; // => []
 * viewFor(journal, { gm: true }).entries[0]?.sentences; // => ['lurker joins the game.']
 * ```
 * @group Journal
 */
export function viewFor(journal: Journal, viewer: Viewer): JournalView {
  requireJournal(journal);
  const {
    creatures,
    gm = false,
    last = Infinity,
    since,
    language,
  } = read(readViewer, viewer, 'viewer');
  if (gm === (creatures !== undefined)) fail(oneAnswer(['creatures', 'gm']), 'viewer');
  const ledger = readingLedger(journal.campaign);
  const own = new Set(creatures ?? ledger.creatures.ids());
  const plays = (creature: string | null | undefined): boolean =>
    isText(creature) && own.has(creature);
  const { played, standing } = historyOf(journal);
  const moves = [...played.values()].filter(({ revision }) => standing.has(revision));
  const { names, seconds, deedPool } = asKnown(journal.campaign, moves, gm);

  const entries: ViewEntry[] = [];
  for (let index = journal.entries.length - 1; index >= 0 && entries.length < last; index--) {
    const entry = entryAt(journal, index);
    if (entry.revision <= since) break;
    const sent = 'of' in entry ? played.get(entry.of) : entry;
    const secret = sent?.secret ?? null;
    const hidden = gm ? null : secret;
    if (hidden === 'all' && entry.kind === 'played') continue;
    const events = eventsOf(entry, hidden).flatMap((event) =>
      hidden ? withoutFigures(event, plays) : event,
    );
    const path = `journal.entries[${index}].events`;
    entries.push({
      kind: entry.kind,
      move: hidden === 'all' ? null : (sent?.move.kind ?? null),
      secret,
      undone: entry.kind === 'played' && !standing.has(entry.revision),
      events: events.map((event) => read(readEvent, event, path)),
      sentences: events.map((event) => sayEvent(event, path, names, language)),
    });
  }

  const { pending } = journal;
  const request = pending && requestSeen(gm ? { ...pending, secret: null } : pending, plays);
  return {
    seconds,
    deedPool,
    sheets: [...own]
      .flatMap((id) => ledger.creatures.find(id) ?? [])
      .map((creature) => sheetIn(ledger, creature)),
    entries: entries.reverse(),
    pending: request && { request, key: pending.key },
    prompt: request && describeRequest(request, { names, language }),
  };
}

function eventsOf(entry: JournalEntry, hidden: JournalMove['secret']): readonly RulesEvent[] {
  if (entry.kind === 'played') return entry.events;
  if (entry.kind === 'cancelled')
    return [{ kind: 'move-cancelled', rolls: hidden === 'all' ? 0 : entry.rolls.length }];
  return [{ kind: entry.kind === 'undone' ? 'move-undone' : 'move-redone' }];
}

/** Each move by the revision in which it was played, and those of them that have not been undone. */
function historyOf(journal: Journal): { played: Map<number, PlayedEntry>; standing: Set<number> } {
  const [played, standing] = [new Map<number, PlayedEntry>(), new Set<number>()];
  for (const [index, given] of journal.entries.entries()) {
    // Checking an entry costs as much as wording it, so of old ones only the secret ones are checked.
    const entry = isOpenMove(given) ? given : entryAt(journal, index);
    if (entry.kind === 'played') {
      played.set(entry.revision, entry);
      standing.add(entry.revision);
    }
    if (entry.kind === 'undone') standing.delete(entry.of);
    if (entry.kind === 'redone') standing.add(entry.of);
  }
  return { played, standing };
}

function isOpenMove(entry: unknown): boolean {
  return (
    isRecord(entry) &&
    entry['kind'] === 'played' &&
    entry['secret'] === null &&
    isRecord(entry['move'])
  );
}
