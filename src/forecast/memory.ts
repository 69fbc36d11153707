/**
 * What the campaign's own steps have been seen to do, so that a step is run for real only when it
 * meets a new case.
 *
 * Take the step "Ada loses 3 health". Run with her at 10, it reads her status, then her health, and
 * writes 7. That is kept as a path:
 *
 *     ada.status ─ alive ─ ada.health ─ 10 ─ write ada.health = 7
 *
 * Any state in which she is alive at 10 now follows the path and runs nothing, whatever has become of
 * Bo. With her at 2 the path gives out, so the step is run again, and the tree grows:
 *
 *     ada.status ─ alive ─ ada.health ┬ 10 ─ write ada.health = 7
 *                                     └  2 ─ write ada.health = 0, and play "Ada dies" next
 *
 * A roll branches by its outcome in the same way, and a query by its answer. Nothing is assumed about
 * a step: its tree holds only what it was seen to read. A field that has never changed is left out of
 * the paths, so all trees are dropped when another field first changes.
 *
 * A step that reads much seldom meets a case twice. Its tree then stops growing, and it is just run.
 */
import { Call, FIRST_CREDIT, openCalls, type CallOf, type Uses } from './calls';
import { openCellLedger, type CellLedger, type Setting } from './cell-ledger';
import { Cell, Cells, newField, noChanges, type Changes, type State, type Watcher } from './cells';
import { openForks, type Fork, type Forks } from './forks';
import { Meter } from './meter';
import { addPath, Branch, type Outcome, type Turning } from './tree';

const RUN_WORK = 150;

/** In words of 8 bytes. Past the first, trees stop growing. Past the second, `tidy` forgets everything. */
const ROOM_FOR_TREES = 8_000_000;
const ROOM = 12_000_000;

/** Picks the outcome of a roll. */
export type Draw = (fork: Fork) => number;

/** One real run of a call. */
interface Run {
  /** Null if it will not be remembered. */
  readonly path: Turning[] | null;
  readonly uses: Uses | null;
  readonly asked: Call[];
  readonly draw: Draw | null;
  rolled: number;
  /** The first roll for which there was no outcome. */
  waitsFor: Fork | null;
}

export class Memory {
  readonly meter = new Meter();
  /** The outcomes of the rolls of the call that is being followed, as far as `chosen`. */
  private readonly choices: number[] = [];
  private chosen = 0;
  private readonly cells = new Cells(this.meter);
  private readonly state = this.cells.state;
  private readonly forks: Forks = openForks(this.meter);
  private callOf: CallOf = openCalls(this.cells);
  private ledger: CellLedger;
  private running: Run | null = null;
  private readonly withTrees: Call[] = [];
  private readonly queries: Call[] = [];
  /** The queries whose answers stand, unless they depend on the fields in `changed`. */
  private readonly answered: Call[] = [];
  private changed = 0;

  /** With `notesUses`, each call notes all that it reads, writes and asks for. */
  constructor(
    private readonly setting: Setting,
    private readonly notesUses = false,
  ) {
    this.ledger = this.openLedger();
  }

  /** The state that calls are followed from. */
  get current(): Readonly<State> {
    return this.state;
  }

  load(numbers: ArrayLike<number>, from = 0, to = numbers.length): void {
    const { state } = this;
    for (let slot = 0; slot < state.length; slot++)
      state[slot] = from + slot < to ? (numbers[from + slot] ?? 0) : 0;
    this.changed = -1;
  }

  /** Whether the state is this one, but for a clock that no rule has ever looked at. */
  isStill(before: Readonly<State>): boolean {
    const { wasRead, slots } = this.ledger.clock;
    const unseen = wasRead ? -1 : slots[0];
    return this.state.every((number, slot) => number === (before[slot] ?? 0) || slot === unseen);
  }

  apply({ pairs, cleared, fields }: Changes): void {
    const { state } = this;
    let differs = cleared.length > 0;
    for (let index = 0; index < pairs.length; index += 2) {
      const slot = pairs[index] ?? 0;
      const number = pairs[index + 1] ?? 0;
      differs ||= state[slot] !== number;
      state[slot] = number;
    }
    for (const { slots } of cleared) for (const slot of slots) state[slot] = 0;
    if (differs) this.changed |= fields;
  }

  /** What a step does, with its rolls drawn by lot. */
  draw(call: Call, draw: Draw): Outcome {
    this.chosen = 0;
    return this.follow(call, draw).outcome ?? NOTHING;
  }

  /** What a step does when its first rolls fall so, or else the next roll that it waits for. */
  choose(call: Call, choices: readonly number[]): Pick<Branch, 'fork' | 'outcome'> {
    for (this.chosen = 0; this.chosen < choices.length; this.chosen++)
      this.choices[this.chosen] = choices[this.chosen] ?? 0;
    return this.follow(call, null);
  }

  /** The answer of a query that is asked too seldom for an answer to stand. */
  look(query: Call): unknown {
    const answers = this.answersOf(query);
    return answers.values[this.follow(query, null).outcome?.answer ?? 0];
  }

  /** Makes room if it is short. No state from before is of use afterwards. */
  tidy(): void {
    if (this.meter.held < ROOM) return;
    this.dropTrees();
    for (const query of this.queries.splice(0)) query.answers = null;
    this.cells.forget();
    this.meter.held = 0;
    this.callOf = openCalls(this.cells);
    this.ledger = this.openLedger();
  }

  private follow(call: Call, draw: Draw | null): Branch {
    const { state, choices } = this;
    let rolled = 0;
    for (let branch = call.tree; branch !== undefined;) {
      const { slot, next } = branch;
      if (slot >= 0) branch = next[state[slot] ?? 0];
      else if (branch.outcome) {
        call.credit++;
        this.meter.work += branch.outcome.work;
        return branch;
      } else if (branch.query) {
        const { query } = branch;
        branch = next[this.answer(query)];
        call.fields |= query.fields;
      } else {
        if (rolled === this.chosen) {
          if (!draw || !branch.fork) return branch;
          choices[this.chosen++] = draw(branch.fork);
        }
        branch = next[choices[rolled++] ?? 0];
      }
    }
    return this.run(call, draw);
  }

  /** The number of a query's answer. A whole side may ask the same before anything changes it. */
  private answer(query: Call): number {
    const { answered, changed } = this;
    if (changed !== 0) {
      let kept = 0;
      for (const each of answered) {
        if (changed === -1 || (each.fields & changed) !== 0) each.standing = -1;
        else answered[kept++] = each;
      }
      while (answered.length > kept) answered.pop();
      this.changed = 0;
    }
    if (query.standing < 0) {
      this.answersOf(query);
      query.standing = this.follow(query, null).outcome?.answer ?? 0;
      answered.push(query);
    }
    return query.standing;
  }

  private answersOf(query: Call): Cell {
    if (!query.answers) this.queries.push(query);
    return (query.answers ??= new Cell(newField()));
  }

  /** With no `draw`, a roll past the choices is given its first outcome, and the run counts as waiting there. */
  private run(call: Call, draw: Draw | null): Branch {
    const { cells, meter, running: outer } = this;
    const { watcher, fieldsRead, varying } = cells;
    const path = call.credit > 0 && meter.held < ROOM_FOR_TREES ? [] : null;
    if (this.notesUses)
      call.uses ??= { reads: new Set(), writes: new Set(), calls: new Set(), rolls: false };
    const run: Run = { path, uses: call.uses, asked: [], draw, rolled: 0, waitsFor: null };
    call.credit--;

    this.running = run;
    cells.watcher = (path ?? run.uses) && watcherOf(run, meter);
    cells.fieldsRead = 0;
    const result = call.run(this.ledger);
    const changes = this.ledger.close();
    call.fields |= cells.fieldsRead;
    cells.fieldsRead = fieldsRead;
    cells.watcher = watcher;
    this.running = outer;

    meter.spend(RUN_WORK);
    const outcome: Outcome = {
      changes,
      asked: run.asked,
      answer: call.answers ? cells.numberOf(call.answers, result, undefined) : 0,
      work: 2 + ((path?.length ?? 0) >> 1) + 2 * run.rolled,
    };
    if (cells.varying > varying) this.dropTrees();
    else if (path) {
      if (!call.tree) this.withTrees.push(call);
      addPath(call, path, outcome, meter);
    }
    return new Branch(-1, run.waitsFor, null, run.waitsFor ? null : outcome);
  }

  private dropTrees(): void {
    for (const call of this.withTrees.splice(0)) {
      call.tree = undefined;
      call.credit = FIRST_CREDIT;
    }
    this.changed = -1;
  }

  private openLedger(): CellLedger {
    const ledger: CellLedger = openCellLedger(this.setting, this.cells, {
      next: (step, given) => {
        const call = this.callOf(step, [given]);
        this.running?.asked.push(call);
        this.running?.uses?.calls.add(call);
      },
      ask: (query, ...given) =>
        // What the step has changed so far is in no state yet.
        ledger.hasChanges()
          ? query(ledger, ...given)
          : (this.askedOf(this.callOf(query, given)) as ReturnType<typeof query>),
      roller: (formula, advantage, _, passes) => {
        const fork = this.forks(formula, advantage, passes);
        return { total: fork.totals[fork.totals.length > 1 ? this.roll(fork) : 0] ?? 0, rolls: [] };
      },
    });
    return ledger;
  }

  private askedOf(query: Call): unknown {
    const number = this.answer(query);
    this.cells.fieldsRead |= query.fields;
    this.running?.path?.push({ slot: -1, fork: null, query, number });
    this.running?.uses?.calls.add(query);
    return query.answers?.values[number];
  }

  private roll(fork: Fork): number {
    const run = this.running;
    if (!run) return 0;
    if (run.rolled === this.chosen && run.draw) this.choices[this.chosen++] = run.draw(fork);
    if (run.rolled >= this.chosen) run.waitsFor ??= fork;
    const number = run.waitsFor ? 0 : (this.choices[run.rolled] ?? 0);
    run.rolled++;
    run.path?.push({ slot: -1, fork, query: null, number });
    if (run.uses) run.uses.rolls = true;
    return number;
  }
}

const NOTHING: Outcome = { changes: noChanges(), asked: [], answer: 0, work: 0 };

function watcherOf({ path, uses }: Run, meter: Meter): Watcher {
  const seen = new Set<Cell>();
  return {
    read(cell, number) {
      uses?.reads.add(cell);
      if (!path || cell.field.bit === 0 || seen.has(cell)) return;
      seen.add(cell);
      meter.work += 8;
      path.push({ slot: cell.slot, fork: null, query: null, number });
    },
    wrote(part) {
      uses?.writes.add(part);
    },
  };
}
