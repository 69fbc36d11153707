import { createAction, type UnknownAction } from '@reduxjs/toolkit';
import {
  createCampaign,
  openJournal,
  redoMove,
  restoreDice,
  seededDice,
  submitMove,
  undoMove,
  type Journal,
  type Move,
  type SavedDice,
} from 'hallowed-rules';

export interface Table {
  readonly journal: Journal;
  readonly dice: SavedDice;
  /** Why the last action changed nothing, or `null`. */
  readonly refusal: string | null;
}

export const played = createAction<Move>('table/played');
export const undone = createAction('table/undone');
export const redone = createAction('table/redone');

const START: Table = {
  journal: openJournal(createCampaign().campaign),
  dice: seededDice('campaign').save(),
  refusal: null,
};

export function tableReducer(table = START, action: UnknownAction): Table {
  const dice = restoreDice(table.dice);
  const result =
    (played.match(action) &&
      submitMove(table.journal, { move: action.payload }, dice)) ||
    (undone.match(action) && undoMove(table.journal)) ||
    (redone.match(action) && redoMove(table.journal));
  if (!result) return table;
  return result.kind === 'refused'
    ? { ...table, refusal: result.message }
    : { journal: result.journal, dice: dice.save(), refusal: null };
}
