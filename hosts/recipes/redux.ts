import { createAction, type UnknownAction } from '@reduxjs/toolkit';
import * as rules from 'hallowed-rules';

export interface Table {
  readonly journal: rules.Journal;
  readonly dice: rules.SavedDice;
  /** Why the last action changed nothing, or `null`. */
  readonly refusal: string | null;
}

export const sent = createAction<rules.Command>('table/sent');

const START: Table = {
  journal: rules.openJournal(rules.createCampaign().campaign),
  dice: rules.seededDice('campaign').save(),
  refusal: null,
};

export function tableReducer(table = START, action: UnknownAction): Table {
  if (!sent.match(action)) return table;
  const dice = rules.restoreDice(table.dice);
  const result = rules.sendCommand(
    table.journal,
    { gm: true },
    action.payload,
    dice,
  );
  return result.kind === 'refused'
    ? { ...table, refusal: result.message }
    : { journal: result.journal, dice: dice.save(), refusal: null };
}
