/** The GM's hand on the history. Each call but `trimJournal` leaves an entry that the table can see. */
import { orInvalidInput } from '../campaign/play-move';
import type { RulesEvent } from '../campaign/state/events';
import { readStoredCampaign } from '../campaign/state/load-campaign';
import { omissible, record } from '../core/read';
import { read } from '../core/reader';
import type { RulesRefusal } from '../core/refusal';
import type { Refusal } from '../core/refusal-facts';
import { readCount } from '../core/values';
import {
  idsIn,
  refuseJournal,
  requireRoomForEntry,
  withEntry,
  type Journal,
  type JournalEntry,
} from './journal';
import { patchBetween, patched } from './patch';
import { readAs } from './permissions';
import { entryAt, requireJournal } from './read-journal';

/**
 * The result of {@link cancelMove}, {@link undoMove}, {@link redoMove} and {@link trimJournal}.
 *
 * @group Journal
 */
export type ReviseJournalResult<Kind extends string> =
  | { readonly kind: Kind; readonly journal: Journal; readonly events: readonly RulesEvent[] }
  | RulesRefusal;

type Done<Kind extends string> = Exclude<ReviseJournalResult<Kind>, RulesRefusal>;

const readSender = omissible(record<{ as?: readonly string[] | undefined }>({ as: readAs }), {});

function byGm<Result>(journal: Journal, sender: unknown, revise: () => Result): Result | Refusal {
  return orInvalidInput(() => {
    requireJournal(journal);
    return read(readSender, sender, 'sender').as
      ? refuseJournal('gm-only', { field: null })
      : revise();
  });
}

/**
 * Drops the move that waits for a roll. The rolls made for it stay on record. With `as`, the sender
 * is a player, and is refused.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(submitMove(start, { move: { kind: 'add-creature', creature: 'ada' } }));
 * const asked = unwrap(submitMove(journal, { move: { kind: 'heal', creature: 'ada', amount: '1d8' } }));
 * unwrap(cancelMove(asked.journal)).journal.pending; // => null
 * ```
 * @group Journal
 */
export function cancelMove(
  journal: Journal,
  sender?: { readonly as?: readonly string[] | undefined },
): ReviseJournalResult<'cancelled'>;
export function cancelMove(
  journal: Journal,
  sender?: { readonly as?: readonly string[] | undefined },
): Done<'cancelled'> | Refusal {
  return byGm(journal, sender, () => {
    if (!journal.pending) return refuseJournal('no-move-waiting', {});
    const { move, id, as, secret, rolls } = journal.pending;
    const entry = {
      kind: 'cancelled',
      revision: journal.revision + 1,
      move,
      id,
      as,
      secret,
      rolls,
    } as const;
    return {
      kind: 'cancelled',
      journal: withEntry(journal, entry),
      events: [{ kind: 'move-cancelled', rolls: rolls.length }],
    };
  });
}

/**
 * Takes back the last move that stands, and restores the campaign exactly. Its `id` stays used.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(submitMove(start, { move: { kind: 'pass-time', span: { days: 1 } } }));
 * unwrap(undoMove(journal)).journal.campaign; // => start.campaign
 * ```
 * @group Journal
 */
export function undoMove(
  journal: Journal,
  sender?: { readonly as?: readonly string[] | undefined },
): ReviseJournalResult<'undone'>;
export function undoMove(
  journal: Journal,
  sender?: { readonly as?: readonly string[] | undefined },
): Done<'undone'> | Refusal {
  return byGm(
    journal,
    sender,
    () => cross(journal, 'undone') ?? refuseJournal('nothing-to-undo', {}),
  );
}

/**
 * Restores the move that was last undone, with the same rolls. A new move since then drops it.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(submitMove(start, { move: { kind: 'pass-time', span: { days: 1 } } }));
 * const undone = unwrap(undoMove(journal)).journal;
 * unwrap(redoMove(undone)).journal.campaign; // => journal.campaign
 * ```
 * @group Journal
 */
export function redoMove(
  journal: Journal,
  sender?: { readonly as?: readonly string[] | undefined },
): ReviseJournalResult<'redone'>;
export function redoMove(
  journal: Journal,
  sender?: { readonly as?: readonly string[] | undefined },
): Done<'redone'> | Refusal {
  return byGm(
    journal,
    sender,
    () => cross(journal, 'redone') ?? refuseJournal('nothing-to-redo', {}),
  );
}

type Crossing = Exclude<JournalEntry, { kind: 'cancelled' }>;

/** Undos and redos pair off like brackets. This is the last entry, of those that `kind` reverses, that is still open. */
function lastOpen(journal: Journal, kind: 'undone' | 'redone'): Crossing | null {
  let closed = 0;
  for (let index = journal.entries.length - 1; index >= 0; index--) {
    const entry = entryAt(journal, index);
    if (entry.kind === 'cancelled') continue;
    if (entry.kind === 'played' && kind === 'redone') return null;
    if (entry.kind === kind) closed++;
    else if (closed-- === 0) return entry;
  }
  return null;
}

function cross<Kind extends 'undone' | 'redone'>(
  journal: Journal,
  kind: Kind,
): { kind: Kind; journal: Journal; events: RulesEvent[] } | Refusal | null {
  if (journal.pending) return refuseJournal('move-waiting', {});
  const reversed = lastOpen(journal, kind);
  if (!reversed) return null;
  requireRoomForEntry(journal);
  // What this overwrites goes into the way back, and so must be sound too.
  read(readStoredCampaign, journal.campaign, 'journal.campaign', 'as-is');
  const path = `journal.entries[${journal.entries.lastIndexOf(reversed)}].patch`;
  const restored = read(() => patched(journal.campaign, reversed.patch), null, path);
  const campaign = read(readStoredCampaign, restored, 'journal.campaign');
  const of = reversed.kind === 'played' ? reversed.revision : reversed.of;
  const entry = {
    kind,
    revision: journal.revision + 1,
    of,
    patch: patchBetween(restored, journal.campaign),
  };
  return {
    kind,
    journal: withEntry(journal, entry, campaign),
    events: [{ kind: kind === 'undone' ? 'move-undone' : 'move-redone' }],
  };
}

const readKeep = record<Parameters<typeof trimJournal>[1]>({ keep: readCount });

/**
 * Drops all but the last `keep` entries, and leaves the campaign as it is. What is dropped can no
 * longer be undone, and its ids are forgotten.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(submitMove(start, { move: { kind: 'pass-time', span: { days: 1 } } }));
 * unwrap(trimJournal(journal, { keep: 0 })).journal.entries; // => []
 * ```
 * @group Journal
 */
export function trimJournal(
  journal: Journal,
  input: { readonly keep: number },
): ReviseJournalResult<'trimmed'>;
export function trimJournal(
  journal: Journal,
  input: { readonly keep: number },
): Done<'trimmed'> | Refusal {
  return byGm(journal, undefined, () => {
    const first = Math.max(0, journal.entries.length - read(readKeep, input, 'input').keep);
    const entries = Array.from(journal.entries.slice(first), (_, index) =>
      entryAt(journal, first + index),
    );
    const ids = idsIn({ entries, pending: journal.pending });
    return {
      kind: 'trimmed',
      journal: { ...journal, revision: journal.revision + 1, entries, ids },
      events: [],
    };
  });
}
