/** Steps written for a test, played through the forecast's memory. */
import { parseDice, type Creature } from '../../src';
import { creatureIn, type Ledger } from '../../src/campaign/engine/ledger';
import type { State } from '../../src/forecast/cells';
import { openMemory, pieceOf, type Piece } from '../../src/forecast/memory';
import { samplerOf } from '../../src/forecast/sampled';
import { add, Table } from './table';

export const rolled = ({ roller }: Ledger, notation: string) =>
  roller(parseDice(notation), 0, { purpose: 'roll' }).total;

/** A piece that counts how often it is really run. */
export function counting(run: Piece['run']) {
  const piece = Object.assign(
    pieceOf((ledger) => (piece.runs++, run(ledger))),
    { runs: 0 },
  );
  return piece;
}

export const setting = (id: string, change: Partial<Creature>) =>
  pieceOf(({ creatures }) => creatures.amend(id, change));

export const looking = (id: string, look: (creature: Creature) => unknown) =>
  counting((ledger) => look(creatureIn(ledger, id)));

/** Adds a roll to a creature's exhaustion. */
export const tiring = (id: string, notation: string) =>
  pieceOf((ledger) =>
    ledger.creatures.amend(id, {
      exhaustion: creatureIn(ledger, id).exhaustion + rolled(ledger, notation),
    }),
  );

/** The memory of a campaign with Ada and Bo, and no limit on its work. */
export function remembering() {
  const memory = openMemory(new Table().all(add('ada'), add('bo')).campaign);
  memory.limit = Infinity;
  const play = samplerOf(memory, 1);
  const after = (...pieces: Piece[]) => {
    const state: State = [];
    for (const piece of pieces) play(piece, state);
    return state;
  };
  const workOf = (job: () => unknown) => {
    const before = memory.work;
    job();
    return memory.work - before;
  };
  const seen = (probe: Piece, state: State) => memory.follow(probe, state, []).reading;
  return { memory, after, seen, workOf };
}
