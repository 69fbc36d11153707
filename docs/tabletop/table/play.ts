/** A table's steps, as pure functions over the library's journal. */
import { answerRoll, cancelMove, redoMove, submitMove, undoMove } from 'hallowed-rules';
import type { Dice, Journal, JournalRoll, Move } from 'hallowed-rules';
import type { RulesRefusal, SubmitMoveResult } from 'hallowed-rules';
import { followerId, follows, lastCrossed } from './history';
import type { MadeRoll, Table } from './table';

export type Outcome = Table | RulesRefusal;

export function isRefusal(outcome: Outcome): outcome is RulesRefusal {
  return 'code' in outcome;
}

function madeRoll({ faces, total }: JournalRoll): MadeRoll {
  return total === null ? { faces } : { total };
}

/** Makes one call to the journal, and keeps the rolls of the move if that finishes it. */
function advance(
  table: Table,
  dice: Dice,
  rolledSoFar: readonly MadeRoll[],
  call: (dice: Dice | undefined) => SubmitMoveResult,
): Outcome {
  const rolls = [...rolledSoFar];
  const watched: Dice = (request) => {
    const faces = dice(request);
    rolls.push({ faces });
    return faces;
  };
  const result = call(table.everyRollByHand ? undefined : watched);
  if (result.kind === 'refused') return result;
  const { journal } = result;
  return result.kind === 'played' && rolls.length > 0
    ? { ...table, journal, rolls: { ...table.rolls, [journal.revision]: rolls } }
    : { ...table, journal };
}

function playQueue(start: Table, moves: readonly Move[], dice: Dice, begun: boolean): Outcome {
  let table = start;
  for (const [index, move] of moves.entries()) {
    const { journal, byHand, secret } = table;
    const id = begun || index > 0 ? followerId(journal) : undefined;
    const next = advance(table, dice, [], (own) =>
      submitMove(journal, { move, id, byHand, secret: secret ?? undefined }, own),
    );
    if (isRefusal(next)) return next;
    if (next.journal.pending) return { ...next, queued: moves.slice(index + 1) };
    table = next;
  }
  return { ...table, queued: [] };
}

/** Plays the moves as one step, as far as the first roll by hand. If any is refused, none is played. */
export function playStep(table: Table, moves: readonly Move[], dice: Dice): Outcome {
  return playQueue(table, moves, dice, false);
}

export function answerWaitingRoll(table: Table, roll: MadeRoll, dice: Dice): Outcome {
  const { journal } = table;
  const { key = 'none', rolls = [] } = journal.pending ?? {};
  const next = advance(table, dice, [...rolls.map(madeRoll), roll], (own) =>
    answerRoll(journal, { key, ...roll }, own),
  );
  return isRefusal(next) || next.journal.pending ? next : playQueue(next, next.queued, dice, true);
}

function withoutLastStep(journal: Journal): Journal {
  let rest = journal;
  do {
    const result = undoMove(rest);
    if (result.kind === 'refused') break;
    rest = result.journal;
  } while (follows(lastCrossed(rest)));
  return rest;
}

export function undoStep(table: Table): Outcome {
  const first = undoMove(table.journal);
  if (first.kind === 'refused') return first;
  const { journal } = first;
  return { ...table, journal: follows(lastCrossed(journal)) ? withoutLastStep(journal) : journal };
}

export function redoStep(table: Table): Outcome {
  const first = redoMove(table.journal);
  if (first.kind === 'refused') return first;
  let { journal } = first;
  let next = redoMove(journal);
  while (next.kind !== 'refused' && follows(lastCrossed(next.journal))) {
    journal = next.journal;
    next = redoMove(journal);
  }
  return { ...table, journal };
}

/** Drops the move that waits, with the moves before and after it in its step. */
export function cancelStep(table: Table): Outcome {
  const result = cancelMove(table.journal);
  if (result.kind === 'refused') return result;
  const begun = follows(table.journal.pending ?? undefined);
  return {
    ...table,
    journal: begun ? withoutLastStep(result.journal) : result.journal,
    queued: [],
  };
}
