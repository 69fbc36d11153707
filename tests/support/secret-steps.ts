/** A journal after some steps of the GM’s, open or secret, and the moves for them. */
import * as rules from '../../src';
import type { Move, Secrecy } from '../../src';
import { GM, tens } from './desk';
import { skirmish } from './skirmish';
import { activate, build } from './table';

export type Step = Move | [Secrecy, ...Move[]];

export const creator = { id: 'witch', training: 99 };
export const shrine = (effect: string, more: Partial<Move<'build-shrine'>> = {}) =>
  build([effect], { creator, dc: 5, ...more });
export const start = rules.openJournal(skirmish().campaign);

export const journalAfter = (...steps: Step[]) =>
  steps.reduce((before, step) => {
    const [secret, ...moves] = Array.isArray(step) ? step : [undefined, step];
    const command = { kind: 'play', moves, secret } as const;
    return rules.unwrap(rules.sendCommand(before, GM, command, tens)).journal;
  }, start);

export function after(...steps: Step[]) {
  const journal = journalAfter(...steps);
  const last = journal.entries.at(-1) as rules.PlayedEntry;
  const view = (...creatures: string[]) => rules.viewFor(journal, { creatures });
  return { ...journal, last, view, gm: rules.viewFor(journal, { ...GM, moves: false }) };
}

export const setShrine = (more: Partial<Move<'update-shrine'>>): Move => ({
  kind: 'update-shrine',
  shrine: 's',
  ...more,
});
export const adventurer = (more = {}): Move => ({
  kind: 'make-adventurer',
  creature: 'bo',
  guides: [{ kind: 'bond', name: 'Home' }],
  ...more,
});
export const offer = (by: string, creature = 'bo'): Move => ({
  kind: 'offer-contribution',
  creature,
  by,
  description: 'A song',
});
export const judge = (by: string, creature = 'bo'): Move => ({
  kind: 'judge-contribution',
  creature,
  by,
  check: { passed: true },
});
export const begin = (task: object, by: string | string[] = 'orc'): Move =>
  ({ kind: 'begin-task', task, by, takes: { days: 1 } }) as Move;
export const building = (more = {}) => begin(shrine('fear', more));
export const lighting = (id = 's') => begin(activate(id));
export const END: Move = { kind: 'end-round' };
