import { expect, it } from 'vitest';
import { creatureIn } from '../../src/campaign/engine/ledger';
import { groupsOf } from '../../src/forecast/groups';
import { pieceOf, type Piece } from '../../src/forecast/memory';
import { times } from '../support/expect';
import { looking, remembering, rolled, setting, tiring } from '../support/pieces';

/** The groups, by the names of their pieces. A name that ends in ? is a probe's. */
function grouped(named: Record<string, Piece>) {
  const { memory, after } = remembering();
  const names = new Map(Object.entries(named).map(([name, piece]) => [piece, name]));
  const pieces = [...names.keys()];
  after(...pieces, ...pieces);
  const isProbe = (piece: Piece) => names.get(piece)?.endsWith('?');
  return groupsOf(
    pieces.filter((piece) => !isProbe(piece)),
    pieces.filter(isProbe),
    memory,
  )
    .map(({ moves, probes }) => [...moves, ...probes].map((piece) => names.get(piece)).join(' '))
    .sort();
}

const tired = (id: string) => looking(id, ({ exhaustion }) => exhaustion);

it('creatures that do not touch each other are apart, each with its probe', () => {
  expect(
    grouped({
      ada: tiring('ada', '1d2'),
      bo: tiring('bo', '1d2'),
      'ada?': tired('ada'),
      'bo?': tired('bo'),
    }),
  ).toEqual(['ada ada?', 'bo bo?']);
});

it('a probe that reads two of them joins them', () => {
  const sum = pieceOf(
    (ledger) => creatureIn(ledger, 'ada').exhaustion + creatureIn(ledger, 'bo').exhaustion,
  );
  expect(grouped({ ada: tiring('ada', '1d2'), bo: tiring('bo', '1d2'), 'sum?': sum })).toEqual([
    'ada bo sum?',
  ]);
});

it('a move with no roll goes with each group that reads it, and joins none', () => {
  const tick = pieceOf((ledger) => ledger.amend({ seconds: ledger.world().seconds + 1 }));
  const timed = (id: string) =>
    pieceOf((ledger) =>
      ledger.creatures.amend(id, { stun: ledger.world().seconds + rolled(ledger, '1d2') }),
    );
  expect(grouped({ ada: timed('ada'), bo: timed('bo'), tick })).toEqual([
    'ada tick',
    'bo tick',
    'tick',
  ]);
});

it('all that depends on no roll is one group', () => {
  expect(
    grouped({
      ada: setting('ada', { stun: 1 }),
      bo: setting('bo', { stun: 1 }),
      luck: tiring('bo', '1d2'),
    }),
  ).toEqual(['ada bo', 'luck']);
});

it('a move counts with the steps that it asks for, however deep', () => {
  const { run } = tiring('ada', '1d2');
  const deep = pieceOf((ledger) => ledger.next((inner) => inner.next(run, 0), 0));
  expect(grouped({ deep, 'ada?': tired('ada'), 'bo?': tired('bo') })).toEqual(['bo?', 'deep ada?']);
});

it('drawing the groups is counted as work, by the reads and by the links', () => {
  const { memory, after, workOf } = remembering();
  const moves = times(100, () => tiring('ada', '1d1'));
  after(...moves);
  // Each of the hundred depends on all of them.
  const work = workOf(() => groupsOf(moves, [], memory));
  expect([work > 10_000, work < 10_200]).toEqual([true, true]);
});
