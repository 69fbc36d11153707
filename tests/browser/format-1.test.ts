/** The fixture holds tables of the GM screen as the second release wrote them, with the dice that its log drew. */
import { seededDice, stepsOf, viewFor } from 'hallowed-rules';
import type { Command } from 'hallowed-rules';
import { expect, it } from 'vitest';
import { hashOf, tableInHash } from '../../docs/tabletop/keeping/link';
import { playedIn } from '../../docs/tabletop/table/party';
import { isRefusal, send } from '../../docs/tabletop/table/play';
import type { Table } from '../../docs/tabletop/table/table';
import screens from '../fixtures/site-screens-format-1.json';

function after(table: Table, command: Command): Table {
  const next = send(table, command, seededDice(1));
  return isRefusal(next) ? expect.fail(next.message) : next;
}

const facesOf = ({ journal }: Table) =>
  stepsOf(journal).standing.map(({ entries }) => entries.flatMap(({ rolled }) => rolled.flat()));

it.each(['example', 'undone'] as const)('keeps the steps and their dice: %s', (name) => {
  const table = tableInHash(screens[name].hash);
  expect(facesOf(table)).toEqual(screens[name].faces);
  expect(tableInHash(hashOf(table))).toEqual(table);
});

it('shows the players the party that they saw, and nobody else’s figures', () => {
  const { journal } = tableInHash(screens.example.hash);
  const view = viewFor(journal, { creatures: playedIn(journal) });
  expect(view.sheets.map(({ id }) => id)).toEqual(['Ada', 'Bo', 'Cy']);
  expect(view.creatures).toMatchObject([{ id: 'Ghoul', health: null }]);
});

it('undoes to the start, and redoes past the step that was undone', () => {
  const start = tableInHash(screens.undone.hash);
  const steps = screens.undone.faces;
  const empty = steps.reduce((table) => after(table, { kind: 'undo' }), start);
  expect(empty.journal.campaign).toMatchObject({ creatures: [], shrines: [] });
  const back = steps.reduce((table) => after(table, { kind: 'redo' }), empty);
  expect(back.journal.campaign).toEqual(start.journal.campaign);
  // A d6, two more and a d4.
  expect(facesOf(after(back, { kind: 'redo' })).at(-1)).toHaveLength(4);
});

it('finishes a step that waited between its moves, or cancels the whole of it', () => {
  const waiting = tableInHash(screens.waiting.hash);
  const finished = [[1, 2], [3]].reduce(
    (table, faces) =>
      after(table, { kind: 'answer', key: table.journal.pending?.key ?? '', faces }),
    waiting,
  );
  expect(facesOf(finished)).toEqual([...screens.example.faces, [4, 1, 2, 3]]);

  const { journal } = after(waiting, { kind: 'cancel' });
  expect(journal.campaign).toEqual(tableInHash(screens.example.hash).journal.campaign);
  expect(stepsOf(journal).redoable).toBeNull();
});
