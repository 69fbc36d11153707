import { journalFull } from '../campaign/messages/problems';
import type { Move } from '../campaign/moves/move';
import type { Campaign } from '../campaign/state/campaign';
import type { RulesEvent } from '../campaign/state/events';
import { ownCopy } from '../campaign/state/load-campaign';
import { fail } from '../core/errors';
import { read } from '../core/reader';
import { refusing } from '../core/refusal';
import { compareText, readId } from '../core/values';
import type { RollRequest } from '../dice/dice';
import { JOURNAL_REASONS } from '../languages/english/table-refusals';

/**
 * Who sent a move, and how. It stays with the move in the journal.
 *
 * @group Journal
 */
export interface JournalMove {
  /** The move, as {@link parseMove} gives it. */
  readonly move: Move;
  /** The sender's id for it, or `null`. */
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
 * A move that waits for a roll. It is the GM's to see: {@link viewFor} has the players' share.
 *
 * @group Journal
 */
export interface PendingMove extends JournalMove {
  /** The creatures whose rolls are made by hand. */
  readonly byHand: readonly string[];
  /** It was sent with no dice, so that every roll is by hand. */
  readonly withoutDice: boolean;
  /** Those made so far, which stay as they fell. */
  readonly rolls: readonly JournalRoll[];
  /** The roll that is due. */
  readonly request: RollRequest;
  /** What an answer to that roll must carry. It says nothing of the roll's figures. */
  readonly key: string;
}

/**
 * One thing that happened at the table. Entries are only ever added, so an undo is an entry too.
 * Later releases may add kinds.
 *
 * @group Journal
 */
export type JournalEntry = {
  /** The journal's revision once this entry was added. */
  readonly revision: number;
} & (
  | (JournalMove & {
      readonly kind: 'played';
      /** What the move led to, secrets included. */
      readonly events: readonly RulesEvent[];
      /** Ours: what would take the campaign back to before this entry. */
      readonly patch: string;
    })
  | (JournalMove & {
      readonly kind: 'cancelled';
      /** Those that had been made for it. */
      readonly rolls: readonly JournalRoll[];
    })
  | {
      readonly kind: 'undone' | 'redone';
      /** The `revision` of the entry in which the move was played. */
      readonly of: number;
      /** Ours: what would take the campaign back to before this entry. */
      readonly patch: string;
    }
);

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
  readonly format: 1;
  /** Goes up by 1 with every change. Store a journal only over the revision that it was made from. */
  readonly revision: number;
  /** The campaign as it stands, without the move that waits. */
  readonly campaign: Campaign;
  /** What has happened, oldest first. */
  readonly entries: readonly JournalEntry[];
  /** Ours: the ids of those moves and of the one that waits, sorted so that a repeat is found quickly. */
  readonly ids: readonly string[];
  /** The move that waits for a roll, or `null`. */
  readonly pending: PendingMove | null;
}

export type PlayedEntry = Extract<JournalEntry, { kind: 'played' }>;

export const MOST_JOURNAL_ENTRIES = 100_000;

export const refuseJournal = refusing(JOURNAL_REASONS);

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
    format: 1,
    revision: 0,
    campaign: ownCopy(campaign),
    entries: [],
    ids: [],
    pending: null,
  };
}

export function requireRoomForEntry({ entries }: Journal): void {
  if (entries.length >= MOST_JOURNAL_ENTRIES)
    fail(journalFull(MOST_JOURNAL_ENTRIES), 'journal.entries');
}

/** `concat` of a list copies a long history several times faster than a spread, or `concat` of an item. */
export function withEntry(
  journal: Journal,
  entry: JournalEntry,
  campaign = journal.campaign,
): Journal {
  return {
    ...journal,
    revision: entry.revision,
    campaign,
    entries: journal.entries.concat([entry]),
    pending: null,
  };
}

export function idsIn({ entries, pending }: Pick<Journal, 'entries' | 'pending'>): string[] {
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
