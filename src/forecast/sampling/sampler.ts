/**
 * Sampled odds. A sampler plays a fight over and over through the memory of steps, and counts how it
 * goes. `pace.ts` decides how many samples to take, and reports progress.
 */
import { hashText } from '../../dice/hash';
import { nextWord } from '../../dice/sources/seeded-dice';
import { estimate, samplesFor, samplesNeeded, Z } from '../../odds/estimate';
import type { Call } from '../memo/calls';
import type { State } from '../memo/cells';
import type { Distribution } from '../memo/distributions';
import type { Memory } from '../memo/memory';
import type { Question, StagedFight } from '../plan/fight';
import type { Findings } from '../plan/findings';

/** The sums of one figure over the samples. Each round holds its rise on the one before, so a fight may stop early. */
class Series {
  private readonly rises: Float64Array;
  private latest = 0;

  constructor(rounds: number) {
    this.rises = new Float64Array(rounds);
  }

  add(round: number, figure: number): void {
    const rise = round === 0 ? figure : figure - this.latest;
    if (rise !== 0) this.rises[round] = (this.rises[round] ?? 0) + rise;
    this.latest = figure;
  }

  sums(): number[] {
    let sum = 0;
    return Array.from(this.rises, (rise) => (sum += rise));
  }
}

export class Sampler {
  samples = 0;
  /** How many rolls they have taken. Two fights with one seed that agree in this are all but surely one. */
  rolls = 0;
  /** Called at the end of each round. */
  onRound: (() => void) | null = null;
  /** Each sample has dice of its own, so that two fights with one seed begin each sample with the same luck. */
  private readonly seeds: Int32Array;
  private readonly dice = new Int32Array(4);

  private readonly asked: readonly { readonly question: Question; readonly hits: Series }[];
  private readonly followed: readonly {
    readonly health: Call;
    readonly sums: Series;
    readonly squares: Series;
  }[];

  constructor(
    private readonly memory: Memory,
    readonly fight: StagedFight,
    seed: string,
  ) {
    const series = (): Series => new Series(fight.rounds);
    this.seeds = Int32Array.from(hashText(seed));
    this.asked = fight.questions.map((question) => ({ question, hits: series() }));
    this.followed = fight.healths.map((health) => ({ health, sums: series(), squares: series() }));
  }

  /** Plays the fight once more. */
  sample(): void {
    const { memory, dice, fight } = this;
    const { opening, round: moves, rounds, settled } = fight;
    for (let word = 0; word < dice.length; word++) dice[word] = nextWord(this.seeds);
    memory.load(START);
    for (const move of opening) memory.play(move, this.draw);

    // A round with no roll that ends as it began will do so for ever.
    let idle: Readonly<State> | null = null;
    for (let round = 0; round < rounds; round++) {
      const { writes } = memory;
      const { rolls } = this;
      for (const move of moves) memory.play(move, this.draw);
      const [wrote, rolled] = [memory.writes > writes, this.rolls > rolls];
      if (wrote || round === 0) this.count(round);
      this.onRound?.();
      if (rolled) idle = null;
      else if (!wrote || (idle && memory.isStill(idle))) break;
      else idle = memory.current.slice();
      if (settled && memory.look(settled)) break;
    }
    this.samples++;
  }

  /** How many samples this margin takes in all, as far as those so far can tell. The margin of a health is in points, so it takes the most. */
  needed(margin: number): number {
    const { headline } = this.fight;
    const most = samplesFor(margin);
    if (this.followed.length > 0) return most;
    let needed = 0;
    for (const { hits } of this.asked.slice(0, headline))
      for (const count of hits.sums().slice(headline === undefined ? 0 : -1))
        needed = Math.max(needed, samplesNeeded(count, this.samples, margin));
    return Math.min(most, needed);
  }

  findings(): Findings {
    const { samples } = this;
    return {
      answers: this.asked.map(({ hits }) =>
        hits.sums().map((count) => ({ ...estimate(count, samples), fraction: null })),
      ),
      health: this.followed.map(({ sums, squares }) => {
        const sumsOfSquares = squares.sums();
        return sums.sums().map((sum, round) => {
          const mean = sum / samples;
          const spread = Math.sqrt(Math.max(0, (sumsOfSquares[round] ?? 0) / samples - mean ** 2));
          return { mean, spread, margin: (Z * spread) / Math.sqrt(samples) };
        });
      }),
    };
  }

  private count(round: number): void {
    for (const { question, hits } of this.asked) hits.add(round, this.holds(question) ? 1 : 0);
    for (const { health, sums, squares } of this.followed) {
      const left = Number(this.memory.look(health) ?? 0);
      sums.add(round, left);
      squares.add(round, left * left);
    }
  }

  /** Each fact is looked at, even once the answer is known, so that a mistaken one is found out. */
  private holds({ facts, all }: Question): boolean {
    let holds = all;
    for (const fact of facts) if ((this.memory.look(fact) === true) !== all) holds = !all;
    return holds;
  }

  private readonly draw = ({ cumulative }: Distribution): number => {
    const point = (nextWord(this.dice) >>> 0) / 0x100000000;
    this.rolls++;
    let low = 0;
    for (let high = cumulative.length - 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (point < (cumulative[middle] ?? 1)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

const START: State = [];
