/**
 * An agenda is the list of steps left in a move. Equal agendas are one object, so that states can
 * merge in mid-move.
 */
import type { Call } from '../memo/calls';
import type { Meter } from '../memo/meter';

export interface Agenda {
  readonly tag: number;
  /** The step that is due, or null when nothing is left. */
  readonly call: Call | null;
  /** The outcomes of its rolls so far. */
  readonly choices: readonly number[];
  readonly rest: Agenda | null;
  /** Higher for what is earlier in a move, as far as can be told. */
  readonly rank: number;
  /** The agendas made from this one: by putting a step before it, and by each outcome of a roll. */
  longer: Map<Call, Agenda> | null;
  readonly chosen: Agenda[];
  /** A cache: the steps that its first step last asked for, and the agenda that resulted. */
  asked: readonly Call[];
  afterAsked: Agenda | null;
}

export interface Agendas {
  readonly done: Agenda;
  of(move: Call): Agenda;
  /** The agenda once its first step has ended and has asked for these steps. */
  after(agenda: Agenda, asked: readonly Call[]): Agenda;
  choosing(agenda: Agenda, outcome: number): Agenda;
}

function areSame(calls: readonly Call[], others: readonly Call[]): boolean {
  return calls.length === others.length && calls.every((call, place) => call === others[place]);
}

export function openAgendas(meter: Meter): Agendas {
  let count = 0;
  const done = newAgenda(null, [], null, 0);

  function newAgenda(
    call: Call | null,
    choices: readonly number[],
    rest: Agenda | null,
    rank: number,
  ): Agenda {
    meter.spend(20);
    meter.hold(40 + choices.length);
    const tag = count++;
    return {
      tag,
      call,
      choices,
      rest,
      rank,
      longer: null,
      chosen: [],
      asked: [],
      afterAsked: null,
    };
  }

  function before(rest: Agenda, call: Call, rank: number): Agenda {
    let agenda = (rest.longer ??= new Map<Call, Agenda>()).get(call);
    if (!agenda) rest.longer.set(call, (agenda = newAgenda(call, [], rest, rank)));
    return agenda;
  }

  return {
    done,
    of: (move) => before(done, move, 1),
    after(agenda, asked) {
      const rest = agenda.rest ?? done;
      if (asked.length === 0) return rest;
      if (agenda.afterAsked && areSame(asked, agenda.asked)) return agenda.afterAsked;
      // The steps share out the ranks between that of the step that asked for them and that of the rest.
      agenda.asked = [...asked];
      meter.work += 3 * asked.length;
      return (agenda.afterAsked = asked.reduceRight(
        (left, call, place) =>
          before(left, call, left.rank + (agenda.rank - left.rank) / (place + 2)),
        rest,
      ));
    },
    choosing({ call, choices, rest, rank, chosen }, outcome) {
      const lower = rank - (rank - (rest?.rank ?? 0)) / 1024;
      return (chosen[outcome] ??= newAgenda(call, [...choices, outcome], rest, lower));
    },
  };
}
