/** Steps written for a test, played through the forecast's memory. */
import { parseDice, type Creature } from '../../src';
import { creatureIn, type Ledger } from '../../src/campaign/ledger/ledger';
import { Call } from '../../src/forecast/memo/calls';
import { Memory } from '../../src/forecast/memo/memory';
import { add, Table } from './table';
import type { Fight } from '../../src/campaign/state/fight';

export const callOf = (run: Call['run']) => new Call(run);

export const rolled = ({ roller }: Ledger, notation: string) =>
  roller(parseDice(notation), 0, { purpose: 'roll', who: undefined, facts: {} }).total;

/** A call that counts how often it is really run. */
export function counting(run: Call['run']) {
  const count = { runs: 0 };
  return Object.assign(
    callOf((ledger) => (count.runs++, run(ledger))),
    { count },
  );
}

export const setting = (id: string, change: Partial<Creature>) =>
  callOf(({ creatures }) => creatures.amend(id, change));

export const looking = (id: string, look: (creature: Creature) => unknown) =>
  counting((ledger) => look(creatureIn(ledger, id)));

/** Adds a roll to a creature's exhaustion. */
export const tiring = (id: string, notation: string) =>
  callOf((ledger) =>
    ledger.creatures.amend(id, {
      exhaustion: creatureIn(ledger, id).exhaustion + rolled(ledger, notation),
    }),
  );

export const fightOf = (round: Call[], rounds: number, more: Partial<Fight> = {}): Fight => ({
  opening: [],
  round,
  rounds,
  questions: [],
  healths: [],
  settled: null,
  ...more,
});

/** The memory of a campaign with Ada and Bo, and no limit on its work. Each roll has its last outcome. */
export function remembering(frozen = false) {
  const { campaign } = new Table().all(add('ada'), add('bo'));
  const memory = new Memory({ campaign, playsItself: false, frozen }, 'uses');
  const play = (call: Call) => memory.play(call, ({ totals }) => totals.length - 1);
  const after = (...calls: Call[]) => {
    memory.load([]);
    calls.forEach(play);
    return [...memory.current];
  };
  const workOf = (job: () => unknown) => {
    const before = memory.meter.work;
    job();
    return memory.meter.work - before;
  };
  const seen = (probe: Call, state: number[]) => (memory.load(state), memory.look(probe));
  return { memory, play, after, seen, workOf };
}
