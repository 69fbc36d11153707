import { expect, it } from 'vitest';
import { creatureIn, type Ledger } from '../../src/campaign/ledger/ledger';
import type { Call } from '../../src/forecast/memo/calls';
import { groupsOf } from '../../src/forecast/exact/groups';
import { times } from '../support/expect';
import { callOf, looking, remembering, rolled, setting, tiring } from '../support/steps';

/** The groups, by the names of their calls. A name that ends in ? is a probe's. */
function grouped(named: Record<string, Call>) {
  const { memory, after } = remembering();
  const calls = Object.values(named);
  after(...calls, ...calls);
  return groupsOf(calls, memory.meter)
    .map((group) =>
      Object.entries(named)
        .flatMap(([name, call]) => (group.has(call) ? name : []))
        .join(' '),
    )
    .sort();
}

const tired = (id: string) => looking(id, ({ exhaustion }) => exhaustion);
const apart = () => ({ ada: tiring('ada', '1d2'), bo: tiring('bo', '1d2') });
const sum = (ledger: Ledger) =>
  creatureIn(ledger, 'ada').exhaustion + creatureIn(ledger, 'bo').exhaustion;

it('creatures that do not touch each other are apart, each with its probe', () => {
  expect(grouped({ ...apart(), 'ada?': tired('ada'), 'bo?': tired('bo') })).toEqual([
    'ada ada?',
    'bo bo?',
  ]);
});

it('a probe that reads two of them joins them, also through a query', () => {
  for (const look of [sum, (ledger: Ledger) => ledger.ask(sum)])
    expect(grouped({ ...apart(), 'sum?': callOf(look) })).toEqual(['ada bo sum?']);
});

it('the clock and the beginning of a round go with each group that reads them, and join none', () => {
  const timed = (id: string) =>
    callOf((ledger) => {
      const stun = ledger.world().seconds + rolled(ledger, '1d2');
      ledger.creatures.amend(id, { stun, hadTurn: !creatureIn(ledger, id).hadTurn });
    });
  const tick = callOf((ledger) => ledger.moveClock(1));
  const round = callOf((ledger) => ledger.beginRound());
  expect(grouped({ ada: timed('ada'), bo: timed('bo'), tick, round })).toEqual([
    'ada tick round',
    'bo tick round',
    'tick round',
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
  const deep = callOf((ledger) => ledger.next((inner) => inner.next(run, 0), 0));
  expect(grouped({ deep, 'ada?': tired('ada'), 'bo?': tired('bo') })).toEqual(['bo?', 'deep ada?']);
});

it('drawing the groups is counted as work, by the links', () => {
  const { memory, after, workOf } = remembering();
  const moves = times(100, () => tiring('ada', '1d1'));
  after(...moves);
  // Each of the hundred depends on all of them.
  expect(workOf(() => groupsOf(moves, memory.meter))).toBeGreaterThan(100 * 100);
});
