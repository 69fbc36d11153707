/** Takes samples, reports progress, and refuses early a forecast that would take too long. */
import { samplesFor } from '../../odds/estimate';
import type { Memory } from '../memo/memory';
import { TooLarge } from '../memo/meter';
import type { StagedFight } from '../plan/fight';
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

const LOOKS = 16;

export class Pace {
  /** Whether the host has asked to stop. */
  stopped = false;
  private taken = 0;
  private readonly start: number;
  private halfway = { taken: 0, work: 0 };
  private reported = { taken: 0, work: 0 };
  private judged = false;

  /** `planned` is the most samples that will be taken in all. */
  constructor(
    private readonly memory: Memory,
    private planned: number,
    private readonly onProgress: ForecastOptions['onProgress'],
  ) {
    this.start = memory.meter.work;
    memory.meter.limit = this.start + 1.5 * CHECKPOINT;
  }

  /** Brings a sampler up to so many samples. Once stopped, it brings it only up to `least`. */
  fill(sampler: Sampler, samples: number, least = 1): void {
    while (sampler.samples < (this.stopped ? Math.max(1, least) : samples)) {
      this.memory.tidy();
      sampler.sample();
      this.taken++;
      const work = this.memory.meter.work - this.start;
      if (!this.judged) this.judge(work, sampler.fight);
      if (this.onProgress && !this.stopped) this.report(work, this.onProgress);
    }
  }

  /** Samples until the answers are within a margin. It looks at them only a few times, as each look is a chance to stop on luck. */
  fillToMargin(sampler: Sampler, margin: number, least = 1): void {
    const step = Math.ceil(samplesFor(margin) / LOOKS);
    do this.fill(sampler, Math.min(samplesFor(margin), sampler.samples + step), least);
    while (this.stopped ? sampler.samples < least : sampler.samples < sampler.needed(margin));
  }

  /** Reports that all is done, unless it was stopped. */
  finish(): void {
    if (!this.stopped) this.onProgress?.({ done: 1, samples: this.taken });
  }

  /** Notes the most samples that are still to be taken. */
  expect(samples: number): void {
    this.planned = this.taken + samples;
  }

  /** New cases grow rarer as the samples go on, so the latest rate is taken for all the rest. */
  private judge(work: number, { isScene, rounds }: StagedFight): void {
    const { taken, halfway } = this;
    if (work < CHECKPOINT * 0.6) this.halfway = { taken, work };
    if (work < CHECKPOINT) return;
    const rate = (work - halfway.work) / (taken - halfway.taken);
    const most = isScene && rounds <= ROUNDS_AT_A_TABLE ? MOST_WORK_ON_A_SCENE : MOST_WORK;
    if (rate * (this.planned - taken) > most) throw new TooLarge();
    this.judged = true;
    this.memory.meter.limit = Infinity;
  }

  private report(work: number, onProgress: NonNullable<ForecastOptions['onProgress']>): void {
    const { taken, planned, reported } = this;
    const isDue =
      taken - reported.taken >= planned / LEAST_REPORTS ||
      work - reported.work >= WORK_BETWEEN_REPORTS;
    if (!isDue || taken >= planned) return;
    const done = taken / planned;
    this.reported = { taken, work };
    this.stopped = onProgress({ done, samples: taken }) === false;
  }
}
