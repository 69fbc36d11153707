import { trimJournal, unwrap, type Dice, type Move } from 'hallowed-rules';
import { charactersIn } from './party';
import { isRefusal, playStep, type Outcome } from './play';
import type { Table } from './table';

/** The most moves that a journal takes as one step. */
const MOST_IN_A_STEP = 200;

/**
 * A table with only the party, and no log. The others are removed by moves, and the characters are
 * not copied, so that whatever is secret about them stays so.
 */
export function withOnlyTheParty(table: Table, dice: Dice): Outcome {
  const { campaign } = table.journal;
  const staying = new Set(charactersIn(campaign));
  const moves: Move[] = [
    { kind: 'end-fight' },
    ...campaign.tasks.map(({ shrine, task }): Move => ({
      kind: 'abandon-task',
      shrine,
      task: task.kind,
    })),
    ...campaign.creatures
      .filter((creature) => !staying.has(creature))
      .map(({ id }): Move => ({ kind: 'remove-creature', creature: id })),
    ...campaign.shrines.map(({ id }): Move => ({ kind: 'remove-shrine', shrine: id })),
  ];
  let next: Outcome = { ...table, name: '' };
  while (moves.length > 0 && !isRefusal(next))
    next = playStep(next, moves.splice(0, MOST_IN_A_STEP), dice, null);
  return isRefusal(next)
    ? next
    : { ...next, journal: unwrap(trimJournal(next.journal, { keep: 0 })).journal };
}
