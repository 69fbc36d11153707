import { createSoul, type Move } from 'hallowed-rules';
import * as v from 'valibot';
import { firstDeath } from '../moves/magic';
import type { Table } from '../table/table';
import { checkedMove, noSuchCall, retold, type Call, type Press } from './calls';
import { inOrder, playRecalled } from './faces';

const draftSchema = v.object({
  id: v.string(),
  previousResurrections: v.optional(v.number()),
  failedAttempts: v.optional(v.number()),
});

export function playRitual(start: Table, presses: readonly Press[]): Table {
  const first = presses[0]?.calls[0];
  if (!first) return start;
  const draft = first.rule === 'create' ? v.parse(draftSchema, first.input) : noSuchCall(first);
  const creature = draft.id;
  const movesOf = (call: Call): Move[] => {
    if (call === first) return firstDeath(draft);
    if (call.rule === 'dieAgain') return [{ kind: 'die', creature }];
    return call.rule === 'attemptResurrection'
      ? [checkedMove({ ...call.input, kind: 'resurrect', creature })]
      : noSuchCall(call);
  };

  return presses.reduce((table, { calls, faces, waits }) => {
    const next = playRecalled(table, calls.flatMap(movesOf), inOrder(faces), waits);
    if (!calls.includes(first)) return next;
    // The soul was made with its history in one call, which takes a campaign three moves.
    return retold(table, next, ({ kind }, events) =>
      kind === 'die' ? createSoul(draft).events : kind === 'resurrect' ? events : [],
    );
  }, start);
}
