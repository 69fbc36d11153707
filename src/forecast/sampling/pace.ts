/** Takes samples, reports progress, and refuses early a forecast that would take too long. */
import type { Memory } from '../memo/memory';
import { TooLarge } from '../memo/meter';
import type { ForecastOptions } from '../plan/options';
import type { Sampler } from './sampler';

/**
 * After this much work, the cost of the remaining samples is estimated, once. A forecast that passes
 * then is finished.
 */
const CHECKPOINT = 16_000_000;
const MOST_WORK = 1_000_000_000;

/** A scene of up to so many rounds is allowed more work, so that whatever a table brings is answered. */
const MOST_WORK_ON_A_SCENE = 12_000_000_000;
const ROUNDS_AT_A_TABLE = 50;

/** Progress is reported some twenty times a second, however much work a sample is. */
const WORK_BETWEEN_REPORTS = 2_500_000;
const LEAST_REPORTS = 20;
/** Exact odds that take under a second or so report nothing. */
const EXACT_WORK_BETWEEN_REPORTS = 30_000_000;

const LOOKS = 16;

/** The work that one sampler has taken, until it is known that it can be borne. */
interface Probation {
  work: number;
  halfway: { readonly samples: number; readonly work: number };
}

export class Pace {
  /** Whether the host has asked to stop. */
  stopped = false;
  private taken = 0;
  private readonly probations = new WeakMap<Sampler, Probation | null>();
  /** Progress is `done` at `from`, and the rest of it is spread over so many more samples. */
  private plan: { readonly done: number; readonly from: number; readonly samples: number };
  /** Samples, and work that stands for some. */
  private steps = 0;
  private exactWork = 0;
  private reported = { done: 0, work: 0 };

  /** `most` is the most samples that one fight needs. */
  constructor(
    private readonly memory: Memory,
    readonly most: number,
    private readonly onProgress: ForecastOptions['onProgress'],
  ) {
    this.plan = { done: 0, from: 0, samples: most };
  }

  /** Brings a sampler up to so many samples. Once stopped, it brings it only up to `least`. */
  fill(sampler: Sampler, samples: number, least = 1): void {
    const { memory } = this;
    const { meter } = memory;
    if (!this.probations.has(sampler))
      this.probations.set(sampler, { work: 0, halfway: { samples: 0, work: 0 } });
    let probation = this.probations.get(sampler);
    while (sampler.samples < (this.stopped ? Math.max(1, least) : samples)) {
      const before = meter.work;
      meter.limit = probation ? before + 1.5 * CHECKPOINT - probation.work : Infinity;
      memory.tidy();
      sampler.sample();
      this.taken++;
      if (probation && this.passes(sampler, probation, meter.work - before))
        this.probations.set(sampler, (probation = null));
      this.advance(1);
    }
  }

  /** Samples until it is known that all the samples of this fight can be borne. It throws if they cannot. */
  vet(sampler: Sampler): void {
    const isDoubtful = (): boolean =>
      (this.probations.get(sampler)?.work ?? 0) * this.most > mostWorkOn(sampler) * sampler.samples;
    while (!this.stopped && sampler.samples < this.most && isDoubtful())
      this.fill(sampler, sampler.samples + 1);
  }

  /** The samples that are taken between two looks at the answers. */
  get batch(): number {
    return Math.ceil(this.most / LOOKS);
  }

  /** Samples until the answers are within a margin. It looks at them only a few times, as each look is a chance to stop on luck. */
  fillToMargin(sampler: Sampler, margin: number, least = 1): void {
    do this.fill(sampler, Math.min(this.most, sampler.samples + this.batch), least);
    while (this.stopped ? sampler.samples < least : sampler.samples < sampler.needed(margin));
  }

  /** Reports that all is done, unless it was stopped. */
  finish(): void {
    if (!this.stopped) this.onProgress?.({ done: 1, samples: this.taken });
  }

  /** Notes about how many samples are still to be taken. */
  expect(samples: number): void {
    this.plan = { done: this.done, from: this.steps, samples };
  }

  /** Counts work toward the progress as if it were so many samples. */
  advance(samples: number): void {
    this.steps += samples;
    if (!this.onProgress || this.stopped) return;
    const { done, work } = this.reported;
    if (
      this.done - done >= 1 / LEAST_REPORTS ||
      this.memory.meter.work - work >= WORK_BETWEEN_REPORTS
    )
      this.report();
  }

  /** Counts work on exact odds toward the progress, and ends that work if the host asks to stop. */
  readonly onExactWork = (work: number): void => {
    if ((this.exactWork += work) < EXACT_WORK_BETWEEN_REPORTS) return;
    this.exactWork = 0;
    // How much is left is not known, so each report takes a tenth of the rest.
    this.plan = { ...this.plan, done: 0.1 + 0.9 * this.plan.done };
    this.report();
    if (this.stopped) throw new TooLarge();
  };

  /** The samples of all fights so far. */
  get samples(): number {
    return this.taken;
  }

  private report(): void {
    const { done } = this;
    this.reported = { done, work: this.memory.meter.work };
    if (this.steps !== this.plan.from + this.plan.samples)
      this.stopped = this.onProgress?.({ done, samples: this.taken }) === false;
  }

  private get done(): number {
    const { done, from, samples } = this.plan;
    return done + (1 - done) * Math.min(0.99, (this.steps - from) / samples);
  }

  /** New cases grow rarer as the samples go on, so the latest rate is taken for all the rest. */
  private passes(sampler: Sampler, probation: Probation, more: number): boolean {
    const [{ samples }, { halfway }] = [sampler, probation];
    const work = (probation.work += more);
    if (work < CHECKPOINT * 0.6) probation.halfway = { samples, work };
    if (work < CHECKPOINT) return false;
    const rate = (work - halfway.work) / (samples - halfway.samples);
    if (rate * (this.most - samples) > mostWorkOn(sampler)) throw new TooLarge();
    return true;
  }
}

function mostWorkOn({ fight: { isScene, rounds } }: Sampler): number {
  return isScene && rounds <= ROUNDS_AT_A_TABLE ? MOST_WORK_ON_A_SCENE : MOST_WORK;
}
