/**
 * Opens journals of format 2. The readers fill in the new fields, but for the campaign's `fight`, which
 * differs along the history. So each patch also sets it, wherever it changes.
 */
import { isRecord } from '../../core/reader';
import { fightImpliedBy } from '../../campaign/state/fight';
import { changesIn, patched } from '../history/patch';
import type { JournalEntry, PendingMove, Journal } from '../journal';
import { RulesError } from '../../core/errors';
import type { TableState } from '../secrets/believed/beliefs';
import { stepSoFar } from '../commands/play-step';
import { cancellationOf } from '../history/step-summary';

function withFightSet(patch: string, from: unknown, to: unknown): string {
  const [was, is] = [from, to].map((state) =>
    isRecord(state) ? fightImpliedBy(state['campaign']) : null,
  );
  return !was === !is ? patch : JSON.stringify([...changesIn(patch), [['campaign', 'fight'], is]]);
}

/** `latest` is the state after the last entry. Those behind a patch that does not fit are left as they are. */
function withFights<Entry extends JournalEntry>(
  entries: readonly Entry[],
  latest: unknown,
): Entry[] {
  const upgraded = [...entries];
  let state = latest;
  try {
    for (const [index, entry] of [...entries.entries()].reverse()) {
      if (!('patch' in entry)) continue;
      const before = patched(state, entry.patch);
      upgraded[index] = { ...entry, patch: withFightSet(entry.patch, state, before) };
      state = before;
    }
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
  }
  return upgraded;
}

function earlierWithFights({ earlier }: PendingMove, state: TableState): PendingMove['earlier'] {
  if (!earlier) return null;
  const reached = patched(state, earlier.patch);
  return {
    entries: withFights(earlier.entries, reached),
    patch: withFightSet(earlier.patch, state, reached),
  };
}

/** Whether the rules, given the rolls so far, still ask for the roll that the step waits for. */
function stillFits(state: TableState, pending: PendingMove): boolean {
  const { request } = stepSoFar(state, pending) ?? {};
  return (['count', 'sides', 'who', 'purpose'] as const).every(
    (key) => request?.[key] === pending.request[key],
  );
}

/** `journal` is as the readers of today's format have read it. Its revision stays, as a host stores by that. */
export function fromFormat2(journal: Journal): Journal {
  const campaign = { ...journal.campaign, fight: fightImpliedBy(journal.campaign) };
  const state = { campaign, untold: journal.untold };
  const entries = withFights(journal.entries, state);
  const pending = journal.pending && {
    ...journal.pending,
    earlier: earlierWithFights(journal.pending, state),
  };
  if (!pending || stillFits(state, pending)) return { ...journal, campaign, entries, pending };
  const cancelled = { ...cancellationOf(pending, journal.revision), outdated: true } as const;
  return { ...journal, campaign, entries: [...entries, cancelled], pending: null };
}
