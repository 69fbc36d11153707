/** A table is run by its GM, so all that is done to it is a command from the GM. */
import { sendCommand } from 'hallowed-rules';
import type { Command, Dice, Move, RulesRefusal } from 'hallowed-rules';
import type { Table } from './table';

export type Outcome = Table | RulesRefusal;

export function isRefusal(outcome: Outcome): outcome is RulesRefusal {
  return 'code' in outcome;
}

export function send(table: Table, command: Command, dice: Dice): Outcome {
  const { journal, everyRollByHand } = table;
  const present = table.byHand.filter((id) =>
    journal.campaign.creatures.some((each) => each.id === id),
  );
  const result = sendCommand(
    journal,
    { gm: true, byHand: everyRollByHand || present },
    command,
    dice,
  );
  return result.kind === 'refused' ? result : { ...table, journal: result.journal };
}

/** A form in which nothing was changed has no moves, and leaves no step. */
export function playStep(
  table: Table,
  moves: readonly Move[],
  dice: Dice,
  secret = table.secret,
): Outcome {
  if (moves.length === 0) return table;
  return send(table, { kind: 'play', moves, secret: secret ?? undefined }, dice);
}
