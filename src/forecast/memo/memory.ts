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
 * the paths, so the trees of those that used a field are dropped when it first changes.
 *
 * A step that reads much seldom meets a case twice. Its tree then stops growing, and it is just run.
 */
import type { Rank, Summary } from '../../campaign/ledger/ledger';
import { surveyAnew } from '../../campaign/ledger/surveys';
import { type Call, type CallOf, openCalls } from './calls';
import { type CellLedger, openCellLedger, type Setting } from './cell-ledger';
import { type Cell, Cells, type Dependent, type State } from './cells';
import { type Distribution, type Distributions, openDistributions } from './distributions';
import { KeptSurveys } from './kept-surveys';
import { Meter } from './meter';
import { branchOf, END, End, pastSlots, queryTest, rollTest, subjectOf, Trees } from './trees';
import { type Draw, Run } from './run';

const RUN_WORK = 200;

/** In words of 8 bytes. Past the first, trees stop growing. Past the second, `tidy` forgets everything. */
const ROOM_FOR_TREES = 6_000_000;
const ROOM = 10_000_000;

export class Memory {
  readonly meter = new Meter();
  /** How often a slot has changed. */
  writes = 0;
  /** The outcomes of the rolls of the call that is being followed, as far as `chosen`. */
  private readonly choices: number[] = [];
  private chosen = 0;
  /** The first roll of that call for which there was no outcome. */
  private waitsFor: Distribution | null = null;
  /** The numbers of the steps that are still to be played, the next one last. */
  private readonly due: number[] = [];
  private readonly cells: Cells;
  private readonly state: State;
  private readonly trees = new Trees(this.meter);
  private readonly distributions: Distributions = openDistributions(this.meter);
  private readonly distributionsMet: Distribution[] = [];
  private callOf: CallOf;
  private ledger: CellLedger;
  private surveys: KeptSurveys;
  private running: Run | null = null;

  /** For exact odds it `keeps` all states. To find groups, each call also notes all that it reads, writes and asks for. */
  constructor(
    private readonly setting: Setting,
    private readonly keeps: 'states' | 'uses' | null = null,
  ) {
    this.cells = new Cells(this.meter, keeps !== null);
    this.state = this.cells.state;
    this.callOf = openCalls(this.cells);
    this.ledger = this.openLedger();
    this.surveys = this.openSurveys();
  }

  /** The state that calls are played on. */
  get current(): Readonly<State> {
    return this.state;
  }

  load(numbers: ArrayLike<number>, from = 0, to = numbers.length): void {
    for (let slot = 0; slot < this.state.length; slot++)
      this.write(slot, from + slot < to ? (numbers[from + slot] as number) : 0);
  }

  /** Whether the state equals this one, leaving out a clock that no rule has read. */
  isStill(before: Readonly<State>): boolean {
    const { wasRead, slots } = this.ledger.clock;
    const unseen = wasRead ? -1 : slots[0];
    return this.state.every((number, slot) => number === (before[slot] ?? 0) || slot === unseen);
  }

  /** A number that is the same for equal states, whatever the time is in them. */
  fingerprint(): number {
    const { clock } = this.ledger;
    return this.state.reduce((hash, number, slot) => {
      const { field } = this.cells.inSlots[slot] as Cell;
      if (number === 0 || field === clock) return hash;
      return Math.imul(hash ^ (hash >>> 15) ^ (slot << 16) ^ number, 0x9e3779b1);
    }, 1);
  }

  /** Plays a step and all that follow from it, with random rolls. */
  play(step: Call, draw: Draw): void {
    const { due, trees, state } = this;
    let number = trees.numberOf(step);
    let { code, heads } = trees;
    let top = 0;
    let work = 0;
    for (;;) {
      // Most steps only read slots, and those are followed here without a call.
      let end = pastSlots(code, state, heads[2 * number] as number);
      if (code[end] === END) (heads[2 * number + 1] as number)++;
      else {
        this.chosen = 0;
        end = this.follow(number, end, draw);
        ({ code, heads } = trees);
      }
      work += code[end + End.Work] as number;
      const first = this.apply(code, end);
      const asked = code[end + End.Asked] as number;
      for (let at = first + asked - 1; at > first; at--) due[top++] = code[at] as number;
      if (asked > 0) number = code[first] as number;
      else if (top > 0) number = due[--top] as number;
      else break;
    }
    this.meter.spend(work);
  }

  /**
   * Plays one step with these outcomes for its first rolls, and fills `asked` with the steps that it
   * asks for. If it needs one more roll, that roll is returned, and nothing is played.
   */
  choose(step: Call, choices: readonly number[], asked: Call[]): Distribution | null {
    const { trees } = this;
    for (this.chosen = 0; this.chosen < choices.length; this.chosen++)
      this.choices[this.chosen] = choices[this.chosen] as number;
    const number = trees.numberOf(step);
    const end = this.follow(number, trees.heads[2 * number] as number, null);
    const { waitsFor } = this;
    this.waitsFor = null;
    if (waitsFor) return waitsFor;
    this.meter.work += trees.code[end + End.Work] as number;
    this.apply(trees.code, end);
    trees.listAsked(end, asked);
    return null;
  }

  /** The answer of a query. */
  look(query: Call): unknown {
    return query.answers.at(this.answer(query));
  }

  /** Forgets everything if memory is short, or with `early` if trees will soon stop growing. */
  tidy(early = false): void {
    if (this.meter.held >= (early ? ROOM_FOR_TREES / 2 : ROOM)) this.forget();
  }

  /** Forgets all trees and cells, and a step that was broken off. Earlier states are then of no use. */
  forget(): void {
    this.running = this.cells.watcher = null;
    this.trees.forget();
    this.cells.forget();
    this.meter.held = 0;
    this.callOf = openCalls(this.cells);
    this.ledger = this.openLedger();
    this.surveys = this.openSurveys();
  }

  /** Follows a call's tree on from a place, and gives the place of the end that it comes to. */
  private follow(call: number, from: number, draw: Draw | null, isQuery = false): number {
    const { state, trees } = this;
    let { code } = trees;
    let rolled = 0;
    for (let at = pastSlots(code, state, from); at !== 0;) {
      const test = code[at] as number;
      let found: number;
      if (test === END) {
        (trees.heads[2 * call + 1] as number)++;
        return at;
      } else if ((test & 1) === 0) {
        found = this.outcomeOf(
          rolled++,
          this.distributionsMet[subjectOf(test)] as Distribution,
          draw,
        );
        if (this.waitsFor) return 0;
      } else {
        found = this.answer(trees.callAt(subjectOf(test)));
        code = trees.code;
      }
      at = pastSlots(code, state, branchOf(code, at, found));
    }
    return this.run(trees.callAt(call), draw, isQuery);
  }

  /** Writes what an end holds to the state, and gives the place of the first step that it asks for. */
  private apply(code: Int32Array, end: number): number {
    const last = end + End.Rest + (code[end + End.Pairs] as number);
    for (let at = end + End.Rest; at < last; at += 2)
      this.write(code[at] as number, code[at + 1] as number);
    if (code[end + End.EndsTurns] !== 0) this.clearTurns();
    return last;
  }

  private write(slot: number, number: number): void {
    if (this.state[slot] === number) return;
    this.state[slot] = number;
    this.writes++;
    const { readers } = this.cells.inSlots[slot] as Cell;
    for (let at = 0; at < readers.length; at++) (readers[at] as Dependent).doubt();
  }

  private clearTurns(): void {
    for (const { slots } of this.ledger.turns)
      for (let at = 0; at < slots.length; at++) this.write(slots[at] as number, 0);
  }

  /** The outcome of a call's nth roll. With none chosen and no `draw`, the call waits, and its first stands in. */
  private outcomeOf(nth: number, distribution: Distribution, draw: Draw | null): number {
    if (nth < this.chosen) return this.choices[nth] as number;
    if (draw) return (this.choices[this.chosen++] = draw(distribution));
    this.waitsFor ??= distribution;
    return 0;
  }

  /** The number of a query's answer. It is cached, since a whole side may ask the same before anything changes. */
  private answer(query: Call): number {
    if (query.survey) return query.survey.answer(query);
    if (query.stands || query.answeredAt === this.writes) return query.latest;
    const { trees } = this;
    const number = trees.numberOf(query);
    const end = this.follow(number, trees.heads[2 * number] as number, null, true);
    this.meter.work += trees.code[end + End.Work] as number;
    query.stands = !query.asks;
    query.answeredAt = this.writes;
    return (query.latest = trees.code[end + End.Answer] as number);
  }

  private run(call: Call, draw: Draw | null, isQuery: boolean): number {
    const { cells, meter, trees, running: outer } = this;
    const { uninternedMet } = cells;
    const path = trees.missed(call) && meter.held < ROOM_FOR_TREES ? [] : null;
    if (this.keeps === 'uses')
      call.uses ??= { reads: new Set(), writes: new Set(), calls: new Set(), rolls: false };
    const run = new Run(call, path, draw, isQuery, meter);

    this.running = cells.watcher = run;
    const answer = cells.numberOf(call.answers, call.run(this.ledger), undefined);
    const changes = this.ledger.close(outer !== null);
    const isUninterned = cells.uninternedMet > uninternedMet;
    cells.uninternedMet = uninternedMet;
    this.running = cells.watcher = outer;

    meter.spend(RUN_WORK);
    const work = 1 + ((path?.length ?? 0) >> 3) + 2 * run.rolled;
    const outcome = { changes, asked: run.asked, answer, work };
    if (cells.newlyVarying.length > 0) this.dropOutdatedTrees();
    else if (path && !isUninterned) return trees.add(call, path, outcome);
    return trees.hold(outcome);
  }

  /** Their paths leave out a field that has now changed. */
  private dropOutdatedTrees(): void {
    for (const { users } of this.cells.newlyVarying.splice(0)) {
      for (const user of users) {
        this.trees.drop(user);
        user.doubt();
      }
      users.clear();
    }
  }

  private openSurveys(): KeptSurveys {
    const { cells, callOf, ledger } = this;
    const look = (query: Call): unknown => this.look(query);
    return new KeptSurveys({ cells, callOf, creatures: ledger.creatures, look });
  }

  private openLedger(): CellLedger {
    const ledger: CellLedger = openCellLedger(this.setting, this.cells, {
      next: (step, given) => {
        const call = this.callOf(step, [given]);
        this.running?.asked.push(this.trees.numberOf(call));
        this.running?.call.uses?.calls.add(call);
      },
      finishWith: (step, given) => {
        const isBlank = this.running?.asked.length === 0 && this.running.rolled === 0;
        if (isBlank && !ledger.hasChanges()) step(ledger, given);
        else ledger.next(step, given);
      },
      ask: (query, ...given) =>
        // What the step has changed so far is in no state yet.
        ledger.hasChanges()
          ? query(ledger, ...given)
          : (this.askedOf(this.callOf(query, given)) as ReturnType<typeof query>),
      survey: (summary, rank, given, place = 0) => {
        if (ledger.hasChanges()) return surveyAnew(ledger, summary, rank, given, place);
        const query = this.callOf<[Summary<unknown>, Rank, string, number]>(surveyAnew, [
          summary,
          rank,
          given,
          place,
        ]);
        // Exact odds load a new state at every step, so few ranks would stand.
        if (this.keeps === null) query.survey ??= this.surveys.open(summary, rank, given, place);
        return this.askedOf(query) as ReturnType<typeof summary>;
      },
      roller: (formula, advantage, _, passes) => {
        const distribution = this.distributions(formula, advantage, passes);
        return {
          total:
            distribution.totals[distribution.totals.length > 1 ? this.roll(distribution) : 0] ?? 0,
          rolls: [],
        };
      },
    });
    return ledger;
  }

  private askedOf(query: Call): unknown {
    const number = this.answer(query);
    this.running?.askedOf(query, queryTest(this.trees.numberOf(query)), number);
    if (number < 0) this.cells.uninternedMet++;
    return query.answers.at(number);
  }

  private roll(distribution: Distribution): number {
    const run = this.running;
    if (!run) return 0;
    const outcome = this.outcomeOf(run.rolled++, distribution, run.draw);
    this.distributionsMet[distribution.number] = distribution;
    run.path?.push(rollTest(distribution.number), outcome);
    if (run.call.uses) run.call.uses.rolls = true;
    return outcome;
  }
}
