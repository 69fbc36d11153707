/**
 * Cancelling, undoing, redoing and trimming, which are the GM's. Each but `trimJournal` adds an
 * entry for those who saw the step.
 */
import { orInvalidInput } from '../../campaign/play-move';
import type { RulesEvent } from '../../campaign/events/events';
import { record } from '../../core/read';
import { read } from '../../core/reader';
import { listed, type RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { readCount } from '../../core/values';
import {
  stepIdsIn,
  refuseJournal,
  requireRoomForEntries,
  withEntries,
  refuseWhileWaiting,
  type Journal,
} from '../journal';
import { indexed } from './log-index';
import { patchOfState } from './patch';
import { entryAt, requireJournal, statePatched } from './read-journal';
import { requireNoSender } from '../commands/sender';
import { nextToReverse, startOfStep } from './steps';
import { cancellationOf, summaryOf } from './step-summary';

/**
 * The result of {@link cancelMove}, {@link undoMove}, {@link redoMove} and {@link trimJournal}.
 *
 * @group Journal
 */
export type ReviseJournalResult<Kind extends string> =
  | { readonly kind: Kind; readonly journal: Journal; readonly events: readonly RulesEvent[] }
  | RulesRefusal;

interface Done<Kind extends string> {
  readonly kind: Kind;
  readonly journal: Journal;
  readonly events: readonly RulesEvent[];
}

/**
 * Runs one of the GM's calls. `rest` catches a sender that was passed by mistake, as if the call
 * checked permissions.
 */
function byGm<Kind extends string>(
  journal: Journal,
  rest: unknown[],
  revise: () => Done<Kind> | Refusal,
): ReviseJournalResult<Kind> {
  const result = orInvalidInput(() => {
    requireJournal(journal);
    requireNoSender(rest[0], 'sender');
    return revise();
  });
  return listed<Done<Kind>>(result);
}

/**
 * Drops the step that waits for a roll, with all its moves. The rolls made for it stay on record.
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
export function cancelMove(journal: Journal): ReviseJournalResult<'cancelled'>;
export function cancelMove(journal: Journal, ...rest: unknown[]): ReviseJournalResult<'cancelled'> {
  return byGm(journal, rest, () => {
    if (!journal.pending) return refuseJournal('no-move-waiting', {});
    const entry = cancellationOf(journal.pending, journal.revision + 1);
    return {
      kind: 'cancelled',
      journal: withEntries(journal, [entry]),
      events: [{ kind: 'move-cancelled', rolls: entry.rolled.length + entry.rolls.length }],
    };
  });
}

/**
 * Takes back the last step that stands, and restores the campaign exactly. Its `id` stays used.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const { journal } = unwrap(submitMove(start, { move: { kind: 'pass-time', span: { days: 1 } } }));
 * unwrap(undoMove(journal)).journal.campaign; // => start.campaign
 * ```
 * @group Journal
 */
export function undoMove(journal: Journal): ReviseJournalResult<'undone'>;
export function undoMove(journal: Journal, ...rest: unknown[]): ReviseJournalResult<'undone'> {
  return byGm(
    journal,
    rest,
    () => cross(journal, 'undone') ?? refuseJournal('nothing-to-undo', {}),
  );
}

/**
 * Restores the step that was last undone, with the same rolls. A new step since then drops it.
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
export function redoMove(journal: Journal): ReviseJournalResult<'redone'>;
export function redoMove(journal: Journal, ...rest: unknown[]): ReviseJournalResult<'redone'> {
  return byGm(
    journal,
    rest,
    () => cross(journal, 'redone') ?? refuseJournal('nothing-to-redo', {}),
  );
}

function cross<Kind extends 'undone' | 'redone'>(
  journal: Journal,
  kind: Kind,
): Done<Kind> | Refusal | null {
  if (journal.pending) return refuseWhileWaiting(journal.pending.request.who);
  const reversed = nextToReverse(journal, kind);
  const [start] = reversed;
  if (!start) return null;
  requireRoomForEntries(journal, 1);
  const path = `journal.entries[${journal.entries.lastIndexOf(start)}].patch`;
  const patches = reversed.map(({ patch }) => patch).reverse();
  const state = statePatched(journal, patches, path);
  const { of, first, secret, seenBy, seenAs } =
    start.kind === 'played'
      ? summaryOf([start, ...reversed.slice(1).filter((entry) => entry.kind === 'played')])
      : start;
  const revision = journal.revision + 1;
  const patch = patchOfState(state, journal);
  return {
    kind,
    journal: withEntries(
      journal,
      [{ kind, revision, seenBy, seenAs, of, first, secret, patch }],
      state,
    ),
    events: [{ kind: kind === 'undone' ? 'move-undone' : 'move-redone' }],
  };
}

const readKeep = record<Parameters<typeof trimJournal>[1]>({ keep: readCount });

/**
 * Drops all before the last `keep` entries that the whole table saw, and leaves the campaign as it
 * is. A step is never cut in two. What is dropped can no longer be undone, and its ids are forgotten.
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
): ReviseJournalResult<'trimmed'> {
  return byGm(journal, [], () => {
    const { length } = journal.entries;
    const { keep } = read(readKeep, input, 'input');
    // Counting secret entries would let players tell them by what is left of their log.
    const cut = keep === 0 ? length : (journal.index.open.at(-keep) ?? 0);
    const first = cut < length ? startOfStep(journal, cut) : cut;
    const entries = Array.from(journal.entries.slice(first), (_, index) =>
      entryAt(journal, first + index),
    );
    const ids = stepIdsIn({ entries, pending: journal.pending });
    return {
      kind: 'trimmed',
      journal: {
        ...journal,
        revision: journal.revision + 1,
        entries,
        ids,
        index: indexed(entries),
      },
      events: [],
    };
  });
}
