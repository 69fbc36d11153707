/**
 * A journal is a campaign with its history. `commands` plays what arrives, `history` keeps and undoes
 * it, `secrets` tracks what players know, and `view` gives each person their screen.
 */
import { journalFull } from '../campaign/messages/problems';
import type { Move } from '../campaign/moves/move';
import type { Campaign } from '../campaign/state/campaign';
import type { RulesEvent } from '../campaign/events/events';
import { ownCopy } from '../campaign/state/load-campaign';
import { fail } from '../core/errors';
import { read, isText } from '../core/reader';
import { refusing } from '../core/refusal';
import { compareText, readId } from '../core/values';
import type { RollRequest } from '../dice/dice';
import { JOURNAL_REASONS } from '../languages/english/table-refusals';
import type { Knowledge } from './secrets/known/knowledge';
import { indexed, type LogIndex } from './history/log-index';
import type { KeyCounts } from './commands/roll-keys';
import { noSecrets, type TableState, type Beliefs } from './secrets/believed/beliefs';
import type { Refusal } from '../core/refusal-facts';

/**
 * Who sent a move, and how. It stays with the move in the journal.
 *
 * @group Journal
 */
export interface JournalMove {
  /** The move, as {@link parseMove} gives it. */
  readonly move: Move;
  /** @internal The move, and any that wait after it, as JSON text. It is set if they hold a null or something empty, which some stores drop. */
  readonly verbatim?: string | undefined;
  /** The sender's id for its step, or `null`. Only the first entry of a step has it. */
  readonly id: string | null;
  /** The creatures that the sender plays, or `null` for the GM. */
  readonly as: readonly string[] | null;
  /** What {@link viewFor} hides of it. */
  readonly secret: 'figures' | 'all' | null;
}

/**
 * One group of dice that has been rolled for a move that is not yet played.
 *
 * @group Journal
 */
export interface JournalRoll {
  /** How many dice were asked for. */
  readonly count: number;
  /** How many sides each has. */
  readonly sides: number;
  /** How they fell, or none if a total was called out. */
  readonly faces: readonly number[];
  /** The total that was called out, or `null`. */
  readonly total: number | null;
}

/**
 * A step that waits for a roll. It is the GM's to see: {@link viewFor} has the players' share.
 *
 * @group Journal
 */
export interface PendingMove extends JournalMove {
  /** The creatures whose rolls are made by hand. */
  readonly byHand: readonly string[];
  /** Every roll is made by hand, even when dice are given. */
  readonly allByHand: boolean;
  /** It was sent with no dice, so that anyone may answer with their own. */
  readonly withoutDice: boolean;
  /** Those made so far for `move`, which stay as they fell. */
  readonly rolls: readonly JournalRoll[];
  /** The roll that is due. */
  readonly request: RollRequest;
  /** What an answer to that roll must carry. It says nothing of any secret. */
  readonly key: string;
  /** The moves of the step that came before `move`, or `null`. The campaign has none of them yet. */
  readonly earlier: {
    /** What they led to. */
    readonly entries: readonly PlayedEntry[];
    /** @internal What would bring the campaign up to them. */
    readonly patch: string;
  } | null;
  /** The moves of the step that come after `move`. */
  readonly later: readonly Move[];
  /** @internal What players know of the roll. */
  readonly known: Knowledge;
  /** @internal Whose players have seen the step wait. */
  readonly seenBy: 'all' | readonly string[];
  /** @internal How many of its rolls the whole table has been asked for. */
  readonly asked: number;
}

/**
 * A move that was played. Those of one step stand together, and share its `revision`.
 *
 * @group Journal
 */
export interface PlayedEntry extends JournalMove {
  /** What sort of entry this is. */
  readonly kind: 'played';
  /** The journal's revision once its step was played. */
  readonly revision: number;
  /** What the move led to, secrets included. */
  readonly events: readonly RulesEvent[];
  /** Its rolls in order: the faces of each group of dice, or the total that was called out. */
  readonly rolled: readonly (readonly number[] | number)[];
  /** @internal What would take the campaign back to before this entry. */
  readonly patch: string;
  /** @internal What players knew at the time. */
  readonly known: Knowledge;
  /** @internal Whose players saw anything of it. */
  readonly seenBy: 'all' | readonly string[];
}

/**
 * One thing that happened at the table. Entries are only ever added, so an undo is an entry too.
 * Later releases may add kinds.
 *
 * @group Journal
 */
export type JournalEntry =
  | PlayedEntry
  | ({
      /** The journal's revision once this entry was added. */
      readonly revision: number;
      /** @internal Whose players saw the step, and so see this. */
      readonly seenBy: 'all' | readonly string[];
      /** @internal The kind of move that the whole table saw, or `null`. */
      readonly seenAs: Move['kind'] | null;
    } & (
      | (JournalMove & {
          readonly kind: 'cancelled';
          /** Set if nobody cancelled it: it was stored by an earlier release, and its rolls no longer fit the rules. */
          readonly outdated?: true | undefined;
          /** Those that had been made for the move that waited. */
          readonly rolls: readonly JournalRoll[];
          /** Those of the step's earlier moves, as a played entry has them. */
          readonly rolled: PlayedEntry['rolled'];
          /** @internal How many rolls the whole table had seen made. */
          readonly seenRolls: number;
        })
      | {
          readonly kind: 'undone' | 'redone';
          /** The `revision` of the step. */
          readonly of: number;
          /** The kind of its first move, or `null` if that is not on record. */
          readonly first: Move['kind'] | null;
          /** Its `secret`. */
          readonly secret: JournalMove['secret'];
          /** @internal What would take the campaign back to before this entry. */
          readonly patch: string;
        }
    ));

/**
 * A campaign with its history, as plain JSON that {@link loadJournal} opens again. It holds every
 * secret, so players get {@link viewFor} and never the journal.
 *
 * @group Journal
 */
export interface Journal {
  /** What sort of state this is. */
  readonly type: 'journal';
  /** The version of the stored form. */
  readonly format: 3;
  /** Goes up by 1 with every change. Store a journal only over the revision that it was made from. */
  readonly revision: number;
  /** The campaign as it stands, without the step that waits. */
  readonly campaign: Campaign;
  /** What secret moves have changed about things that players know. */
  readonly untold: Beliefs;
  /** What has happened, oldest first. */
  readonly entries: readonly JournalEntry[];
  /** @internal The ids of those steps and of the one that waits, sorted so that a repeat is found quickly. */
  readonly ids: readonly string[];
  /** @internal Who saw which entries. */
  readonly index: LogIndex;
  /** @internal The counts from which the keys of rolls are made. */
  readonly keys: KeyCounts;
  /** The step that waits for a roll, or `null`. */
  readonly pending: PendingMove | null;
}

export const MOST_STEP_MOVES = 200;

export const MOST_JOURNAL_ENTRIES = 100_000;

export const refuseJournal = refusing(JOURNAL_REASONS);

export function refuseWhileWaiting(who: string | null | undefined): Refusal {
  return refuseJournal('move-waiting', isText(who) ? { who } : {});
}

/**
 * Starts a journal on a campaign.
 *
 * @example
 * ```ts
 * openJournal(createCampaign().campaign).entries; // => []
 * ```
 * @group Journal
 */
export function openJournal(campaign: Campaign): Journal {
  return {
    type: 'journal',
    format: 3,
    revision: 0,
    campaign: ownCopy(campaign),
    untold: noSecrets(),
    entries: [],
    ids: [],
    index: indexed([]),
    keys: { open: 0, secret: [] },
    pending: null,
  };
}

export function requireRoomForEntries({ entries }: Journal, count: number): void {
  if (entries.length + count > MOST_JOURNAL_ENTRIES)
    fail(journalFull(MOST_JOURNAL_ENTRIES), 'journal.entries');
}

/** `concat` copies a long history several times faster than a spread. */
export function withEntries(
  journal: Journal,
  added: readonly JournalEntry[],
  { campaign, untold }: TableState = journal,
): Journal {
  const entries = journal.entries.concat(added);
  const index = indexed(added, journal.index, journal.entries.length);
  return {
    ...journal,
    revision: journal.revision + 1,
    campaign,
    untold,
    entries,
    index,
    pending: null,
  };
}

interface Sent {
  readonly id: string | null;
}

export function stepIdsIn(journal: {
  readonly entries: readonly (Sent | { readonly of: number })[];
  readonly pending: Sent | null;
}): string[] {
  const { entries, pending } = journal;
  return [...entries, pending]
    .flatMap((sent) => (sent && 'id' in sent ? (sent.id ?? []) : []))
    .sort(compareText);
}

/** Where an id stands among the sorted ones, or would stand. */
export function placeAmong(ids: readonly string[], id: string): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (read(readId, ids[middle], 'journal.ids', 'as-is') < id) low = middle + 1;
    else high = middle;
  }
  return low;
}
