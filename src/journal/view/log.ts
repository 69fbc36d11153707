/** The log of a view: each entry that the viewer saw, as events and sentences. */
import type { MoveFields } from '../../campaign/moves/move';
import type { RulesEvent } from '../../campaign/events/events';
import { readEvent } from '../../campaign/events/read-events';
import type { Namer } from '../../core/messages/words';
import { asStored } from '../../core/read';
import { isList, read } from '../../core/reader';
import { sayEvent } from '../../languages/describe';
import type { Language } from '../../languages/language';
import type { Journal, JournalEntry, PlayedEntry } from '../journal';
import { entryAt } from '../history/read-journal';
import { viewpointOf } from '../secrets/shown/viewpoint';
import { eventsTold } from '../secrets/shown/events';
import { includes } from '../secrets/secrets';
import { namesIn } from '../../languages/read-options';
import type { Calendar } from '../../core/time';

/**
 * One entry of the log, as a viewer may see it.
 *
 * @group Journal
 */
export interface ViewEntry {
  /** The kind of the journal's entry. */
  readonly kind: JournalEntry['kind'];
  /** The same for the entries of one step. It counts the steps in this view, from 1. */
  readonly step: number;
  /** The revision of its step. A player gets `null`, since gaps would tell of secret steps. */
  readonly revision: number | null;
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

const readTold = asStored(readEvent);

type Shown = Pick<ViewEntry, 'move' | 'secret' | 'events'> & { readonly name: Namer };

/** `own` is `null` for the GM. */
function shown(entry: JournalEntry, own: ReadonlySet<string> | null): Shown | null {
  const { secret } = entry;
  if (entry.kind === 'played') {
    const { move, events, known } = entry;
    if (!own) {
      const names = new Map(known.mentions.map(({ id, name }) => [id, name]));
      return { move: move.kind, secret, events, name: (id) => names.get(id) ?? id };
    }
    const viewpoint = viewpointOf(entry, own);
    const told = { events: viewpoint.asKnown(eventsTold(events, viewpoint)), name: viewpoint.name };
    if (!viewpoint.covert) return { move: move.kind, secret, ...told };
    return told.events.length > 0 ? { move: null, secret: 'all', ...told } : null;
  }
  const { seenAs } = entry;
  const event: RulesEvent =
    entry.kind === 'cancelled'
      ? {
          kind: 'move-cancelled',
          rolls: own ? entry.seenRolls : entry.rolled.length + entry.rolls.length,
          ...(entry.outdated && { outdated: true }),
        }
      : { kind: entry.kind === 'undone' ? 'move-undone' : 'move-redone' };
  const first = entry.kind === 'cancelled' ? entry.move.kind : entry.first;
  const trace = { events: [event], name: String };
  return own
    ? { move: seenAs, secret: first && !seenAs ? 'all' : secret, ...trace }
    : { move: first, secret, ...trace };
}

/**
 * Whether an entry is surely not for this viewer. Such entries are skipped unchecked, since checking
 * costs as much as wording.
 */
function isForOthers(entry: Partial<JournalEntry> | undefined, own: ReadonlySet<string>): boolean {
  return isList(entry?.seenBy) && !includes(entry.seenBy, own);
}

type Told = Pick<ViewEntry, 'events' | 'sentences'>;

function worded(
  seen: Shown,
  path: string,
  language: Language | undefined,
  calendar: Calendar,
): Told {
  // A fresh copy, with its keys in one order whatever was left out of it.
  const events = seen.events.map((event) => read(readTold, event, path));
  const names = namesIn(language, seen.name);
  return {
    events,
    sentences: events.map((event) => sayEvent(event, path, names, language, calendar)),
  };
}

/** What a viewer is told of the moves of a step that still waits. */
export function toldSoFar(
  entries: readonly PlayedEntry[],
  own: ReadonlySet<string> | null,
  language: Language | undefined,
  calendar: Calendar,
): Told {
  const told = entries
    .flatMap((entry) => shown(entry, own) ?? [])
    .map((seen) => worded(seen, 'journal.pending', language, calendar));
  return {
    events: told.flatMap(({ events }) => events),
    sentences: told.flatMap(({ sentences }) => sentences),
  };
}

export function logFor(
  journal: Journal,
  own: ReadonlySet<string> | null,
  { last, since, language }: { last: number; since: number; language: Language | undefined },
): ViewEntry[] {
  const found: (Omit<ViewEntry, 'step'> & { readonly revision: number })[] = [];
  const calendar = journal.campaign.houseRules.shrines;
  const undone = new Map<number, boolean>();
  const { open, insiders } = journal.index;
  const places = own && !includes(insiders, own) ? open : null;
  for (let at = (places ?? journal.entries).length - 1; at >= 0 && found.length < last; at--) {
    const index = places?.[at] ?? at;
    if (own && isForOthers(journal.entries[index], own)) continue;
    const entry = entryAt(journal, index);
    const { kind, revision } = entry;
    if (revision <= since) break;
    if ('of' in entry && !undone.has(entry.of)) undone.set(entry.of, kind === 'undone');
    const seen = shown(entry, own);
    if (!seen) continue;
    found.push({
      kind,
      revision,
      move: seen.move,
      secret: seen.secret,
      undone: undone.get(revision) ?? false,
      ...worded(seen, `journal.entries[${index}].events`, language, calendar),
    });
  }
  let step = 0;
  return found.reverse().map((entry, index) => {
    if (entry.revision !== found[index - 1]?.revision) step++;
    return { ...entry, step, revision: own ? null : entry.revision };
  });
}
