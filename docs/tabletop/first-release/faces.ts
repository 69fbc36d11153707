import type { Dice, Move, RollRequest } from 'hallowed-rules';
import { playStep, send } from '../table/play';
import type { Table } from '../table/table';
import { played } from './calls';

/** The faces that were rolled for a request, if it had been rolled. */
export type Recollection = (request: RollRequest) => readonly number[] | undefined;

export function inOrder(faces: readonly number[]): Recollection {
  const left = [...faces];
  return ({ count }) => (left.length >= count ? left.splice(0, count) : undefined);
}

export class NotYetRolled extends Error {}

export function diceFrom(recall: Recollection): Dice {
  return (request) => {
    const faces = recall(request);
    if (!faces) throw new NotYetRolled();
    return faces;
  };
}

/** Plays one step with the faces on record. One that `waits` stops where they run out. */
export function playRecalled(
  before: Table,
  moves: readonly Move[],
  recall: Recollection,
  waits: boolean,
): Table {
  const dice = diceFrom(recall);
  let table = played(playStep({ ...before, everyRollByHand: waits }, moves, dice));
  while (table.journal.pending) {
    const faces = recall(table.journal.pending.request);
    if (!faces) break;
    table = played(send(table, { kind: 'answer', key: table.journal.pending.key, faces }, dice));
  }
  return table;
}
