/**
 * Opens journals of format 1. The old patches are rewound (`rewind.ts`), the moves are joined into
 * steps (`join-steps.ts`), and the history is then gone through from its start, noting what players
 * knew at each move.
 */
import {
  damagedHistory,
  disagrees,
  droppedByStore,
  outOfOrder,
} from '../../campaign/messages/problems';
import type { Move } from '../../campaign/moves/move';
import type { Campaign } from '../../campaign/state/campaign';
import { fail } from '../../core/errors';
import { requireAll, type Claim } from '../../core/state';
import { concealed, newcomers } from '../secrets/believed/arrivals';
import {
  stepIdsIn,
  type Journal,
  type JournalEntry,
  type PendingMove,
  type PlayedEntry,
} from '../journal';
import { indexed } from '../history/log-index';
import { patchOfState } from '../history/patch';
import { audienceOfRoll, knowledgeOfRoll } from '../secrets/shown/rolls';
import { summaryOf, type StepSummary } from '../history/step-summary';
import { noSecrets, type TableState } from '../secrets/believed/beliefs';
import { recordKnowledge } from '../secrets/secrets';
import { follows, runsIn } from './join-steps';
import { readFormat1, type OldEntry, type OldJournal } from './read-format-1';
import { rewind } from './rewind';
import { identitiesIn } from '../../campaign/identities';
import { idsIn } from '../../campaign/ids';

/** A patch that fits no campaign, so that an undo stops at a damaged entry as it did before. */
const LOST_PATCH = '[[["lost"],null]]';

function secretIds(campaign: Campaign): string[] {
  return identitiesIn(campaign).flatMap(({ id, secret }) => (secret ? id : []));
}

/** Format 1 did not store the round, so it is counted from the start of the history. */
function roundAfter({ round }: Campaign, { kind }: Move): number {
  return kind === 'pass-time' ? 1 : round + Number(kind === 'end-round');
}

/** What a secret move brought in is secret, until an open move names it. */
function replay(
  state: TableState,
  old: Extract<OldEntry, { kind: 'played' }>,
  played: Campaign,
): [PlayedEntry, TableState] {
  const { move, as, secret, events } = old;
  const before = state.campaign;
  const named = secret === 'all' ? new Set() : idsIn(events);
  const kept = secretIds(before).filter((id) => !named.has(id));
  const hidden = new Set(secret === 'all' ? [...kept, ...newcomers(before, played)] : kept);
  const after = { ...concealed(played, hidden, 'all'), round: roundAfter(before, move) };
  const { untold, known, seenBy } = recordKnowledge(
    state.untold,
    { before, after, move, secret, events },
    as,
  );
  const next = { campaign: after, untold };
  return [{ ...old, rolled: [], patch: patchOfState(next, state), known, seenBy }, next];
}

function cancellationOf(run: readonly OldEntry[]): JournalEntry[] {
  const [first] = run;
  const revision = run.at(-1)?.revision ?? 0;
  return run
    .filter((entry) => entry.kind === 'cancelled')
    .map((old) => ({
      ...old,
      revision,
      id: first && 'id' in first ? first.id : old.id,
      rolled: [],
      ...(old.secret === 'all'
        ? { seenBy: [], seenAs: null, seenRolls: 0 }
        : { seenBy: 'all' as const, seenAs: old.move.kind, seenRolls: old.rolls.length }),
    }));
}

interface Upgraded {
  readonly trace: StepSummary;
  readonly before: TableState;
  readonly after: TableState;
}

function upgradeHistory(old: OldJournal): {
  readonly entries: JournalEntry[];
  readonly state: TableState;
  readonly steps: ReadonlyMap<number, Upgraded>;
} {
  const { campaigns, lost } = rewind(old);
  const campaignAt = (index: number): Campaign => campaigns[index] ?? fail(damagedHistory());
  const entries: JournalEntry[] = [];
  const steps = new Map<number, Upgraded>();
  let state: TableState = { campaign: campaignAt(0), untold: noSecrets() };

  for (const { kind, start, end } of runsIn(old.entries)) {
    const run = old.entries.slice(start, end);
    const [first] = run;
    const revision = run.at(-1)?.revision ?? 0;
    const before = state;
    const unlessLost = (patch: string): string => (start < lost ? LOST_PATCH : patch);
    if (kind === 'cancelled') entries.push(...cancellationOf(run));
    else if (first && 'of' in first) {
      const step = steps.get(first.of);
      const { campaign, untold } = (kind === 'undone' ? step?.before : step?.after) ?? state;
      const crossed = concealed(campaignAt(end), new Set(secretIds(campaign)), 'all');
      state = { campaign: { ...crossed, round: campaign.round }, untold };
      const trace = step?.trace ?? {
        of: first.of,
        first: null,
        secret: null,
        seenBy: 'all' as const,
        seenAs: null,
      };
      entries.push({
        kind: first.kind,
        revision,
        ...trace,
        patch: unlessLost(patchOfState(state, before)),
      });
    } else {
      const moves = run.filter((entry) => entry.kind === 'played');
      const [head, ...rest] = moves.map((move, offset) => {
        const [entry, next] = replay(state, move, campaignAt(start + offset + 1));
        state = next;
        return {
          ...entry,
          revision,
          id: offset > 0 ? null : entry.id,
          patch: unlessLost(entry.patch),
        };
      });
      if (!head) continue;
      entries.push(head, ...rest);
      const step = { trace: summaryOf([head, ...rest]), before, after: state };
      for (const move of moves) steps.set(move.revision, step);
    }
  }
  return { entries, state, steps };
}

/** Joining steps would hide these faults from the checks on format 2. */
function requireOrder(old: OldJournal): void {
  const { revision, entries, ids } = old;
  requireAll([
    ...entries.map(
      ({ revision: own }, index): Claim =>
        (own > (entries[index - 1]?.revision ?? 0) && own <= revision) || [
          `.entries[${index}].revision`,
          outOfOrder(own),
        ],
    ),
    JSON.stringify(ids) === JSON.stringify(stepIdsIn(old)) || ['.ids', disagrees(ids, 'entries')],
  ]);
}

export function fromFormat1(data: Readonly<Record<string, unknown>>): Record<string, unknown> {
  // Its patches fit only a campaign that has lost nothing.
  if (data['pending'] === undefined) fail(droppedByStore(), '.pending');
  const old = readFormat1(data, 'stored');
  requireOrder(old);
  const { entries: all, state, steps } = upgradeHistory(old);
  const last = all.at(-1);
  // The earlier moves of a waiting step go back into it.
  const begun =
    old.pending && follows(old.pending) && last?.kind === 'played' && last.patch !== LOST_PATCH
      ? steps.get(last.revision)
      : undefined;
  const earlier = all
    .filter((entry) => entry.kind === 'played')
    .filter(({ revision }) => revision === begun?.trace.of);
  const entries = all.slice(0, all.length - earlier.length);

  let pending: PendingMove | null = null;
  if (old.pending) {
    const { move, request } = old.pending;
    const asked = { ...old.pending, known: knowledgeOfRoll(state, move, request, []) };
    const seenBy = audienceOfRoll(asked);
    pending = {
      ...asked,
      id: earlier[0] ? earlier[0].id : asked.id,
      allByHand: false,
      earlier: begun ? { entries: earlier, patch: patchOfState(begun.before, state) } : null,
      later: [],
      seenBy,
      asked: seenBy === 'all' ? asked.rolls.length + 1 : 0,
    };
  }
  return {
    type: old.type,
    format: 3,
    revision: old.revision,
    ...(begun?.before ?? state),
    entries,
    ids: stepIdsIn({ entries, pending }),
    index: indexed(entries),
    keys: { open: old.revision, secret: [] },
    pending,
  } satisfies Journal;
}
