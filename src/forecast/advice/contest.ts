import { Halted } from '../../campaign/ledger/ledger';
import type { Move } from '../../campaign/moves/move';
import type { Campaign } from '../../campaign/state/campaign';
import type { Strategy } from '../../campaign/strategy';
import type { Refusal } from '../../core/refusal-facts';
import { samplesFor } from '../../odds/estimate';
import { isHopeless, tryExact } from '../exact/allowance';
import { forecastScript } from '../forecast';
import type { Setting } from '../memo/cell-ledger';
import { Memory } from '../memo/memory';
import { type ForecastAnswer, lastOf } from '../plan/findings';
import { halt, orRefusal, refuseForecast, unlessTooLarge } from '../plan/mistakes';
import type { ReadOptions } from '../plan/options';
import { type Script, settingOf, stage, type Staged } from '../plan/staging';
import { Pace } from '../sampling/pace';
import { Sampler } from '../sampling/sampler';

/**
 * A contest measures options against each other. Each is a list of moves that is played before the same
 * fight. Where the fight is exact, so are its options, for as long as the contest's allowance lasts. The
 * rest are sampled through one memory and with one seed, so that they share their cases and their luck.
 * `race.ts` decides how many samples each one gets.
 */

export interface Option {
  readonly name: string;
  readonly moves: readonly Move[];
  /** Set for an option that was made up. */
  readonly strategy?: Strategy;
}

/** An option in a contest, with what is known of it so far. */
export class Entry<Of extends Option = Option> {
  /** For each question, at the end of the last round. The first is the one that options are ranked by. */
  answers: readonly ForecastAnswer[] = [];
  /** Null if it is exact, or has not been measured. */
  sampling: { readonly staged: Staged; readonly sampler: Sampler } | null = null;
  /** Why an option that was made up could not be measured. */
  refusal: Refusal | null = null;

  constructor(readonly option: Of) {}

  get chance(): ForecastAnswer {
    return lastOf(this.answers.slice(0, 1));
  }

  get isExact(): boolean {
    return this.chance.fraction !== null;
  }

  get samples(): number {
    return this.sampling?.sampler.samples ?? 0;
  }
}

export interface Terms {
  readonly campaign: Campaign;
  /** The fight that follows some moves. */
  readonly scriptAfter: (moves: readonly Move[]) => Script;
  /** Any of the options that may ask what round it is. */
  readonly options?: unknown;
  /** The work that may go into exact answers before the winners are known. */
  readonly exactWork: number;
  readonly how: ReadOptions;
}

/** The samples that an option has before anything is judged by them. */
export const FIRST_SAMPLES = 40;

export class Contest {
  readonly entries: Entry[] = [];
  readonly pace: Pace;
  /** The samples that the asked margin may take. */
  readonly full: number;
  private readonly memory: Memory;
  private readonly setting: Omit<Setting, 'frozen'>;
  private exactWork: number;
  /** The work that one exact answer may take, or 0 if the fight is not exact. */
  private exactWorkEach = 0;

  constructor(readonly terms: Terms) {
    const { campaign, scriptAfter, options, exactWork, how } = terms;
    this.setting = settingOf(campaign, scriptAfter([]), options);
    this.memory = new Memory({ ...this.setting, frozen: false });
    this.full = samplesFor(how.margin);
    this.pace = new Pace(this.memory, this.full, how.onProgress);
    this.exactWork = how.method === 'exact' ? Infinity : exactWork;
  }

  /** The first to enter must be measurable, and tells whether the fight is exact. */
  enter<Of extends Option>(option: Of): Entry<Of> {
    const entry = new Entry(option);
    if (this.entries.push(entry) > 1) return entry;
    const { memory, pace, setting } = this;
    const { how, exactWork } = this.terms;
    this.sample(entry, (sampler) => {
      if (!isHopeless(setting, how.method, { memory, sampler, pace }))
        this.exactWorkEach = exactWork / 3;
    });
    const work = this.tryExactly(entry, this.exactWorkEach);
    this.exactWorkEach = entry.isExact ? Math.max(exactWork / 25, 4 * work) : 0;
    if (!entry.isExact)
      this.sample(entry, (sampler) => {
        pace.fill(sampler, Math.min(FIRST_SAMPLES, this.full));
        pace.vet(sampler);
      });
    return entry;
  }

  /** Brings an entry up to so many samples, unless it is exact. */
  measure(entry: Entry, samples: number): void {
    if (entry.answers.length === 0 && this.exactWork > 0)
      this.tryExactly(entry, this.exactWorkEach);
    if (entry.isExact) return;
    this.sample(entry, (sampler) => {
      this.pace.fill(sampler, samples);
    });
  }

  /** Makes a finalist exact, if the fight is and that is not too much work. */
  measureExactly(entry: Entry): void {
    if (!entry.isExact) this.tryExactly(entry, 4 * this.exactWorkEach);
  }

  /** The best of many figures is likely to have been lucky, so a winner's comes from fresh samples. */
  measureAfresh(entry: Entry): void {
    const { pace, full, terms } = this;
    const { sampling } = entry;
    if (!sampling) return;
    const sampler = new Sampler(this.memory, sampling.staged.fight, `${terms.how.seed}`);
    entry.sampling = { ...sampling, sampler };
    // Even when the host has stopped it, the winner needs some, and a tenth more work can be borne.
    const least = Math.min(full, Math.ceil(pace.samples / 10));
    this.makeRoom();
    pace.expect(full);
    this.sample(entry, () => {
      pace.fillToMargin(sampler, terms.how.margin, least);
    });
    this.proofread(entry);
  }

  /** Finds a mistake that shows only once a fight has been played often enough. */
  proofread(entry: Entry): void {
    this.attend(entry, () => {
      halt(entry.sampling?.staged.mistake());
    });
  }

  /** The cases of options that have dropped out must not keep out those of the rest. */
  makeRoom(): void {
    this.memory.tidy(true);
  }

  /** How many samples take so much work, going by those so far. */
  samplesIn(work: number): number {
    return Math.floor((work * this.pace.samples) / (this.memory.meter.work || 1));
  }

  /** Gives the work that it took. */
  private tryExactly(entry: Entry, most: number): number {
    const { campaign, scriptAfter, how } = this.terms;
    let work = 0;
    if (most === 0 || (this.pace.stopped && how.method !== 'exact')) return work;
    this.attend(entry, () => {
      const script = scriptAfter(entry.option.moves);
      const found = tryExact(
        settingOf(campaign, script),
        () => stage(campaign, script),
        how.method,
        how.method === 'exact' ? Infinity : most,
      );
      work = found?.work ?? most;
      if (!found && how.method === 'exact')
        halt(refuseForecast('forecast-too-large', { method: 'exact' }));
      this.exactWork -= work;
      if (!found) return;
      halt(found.staged.mistake());
      entry.answers = found.findings.answers.map(lastOf);
      entry.sampling = null;
      this.pace.advance(this.full / 16);
    });
    return work;
  }

  private sample(entry: Entry, take: (sampler: Sampler) => void): void {
    const { campaign, scriptAfter, how } = this.terms;
    this.attend(entry, () => {
      if (!entry.sampling) {
        const staged = stage(campaign, scriptAfter(entry.option.moves));
        const sampler = new Sampler(this.memory, staged.fight, `${how.seed} heats`);
        entry.sampling = { staged, sampler };
      }
      const { staged, sampler } = entry.sampling;
      const isDone = unlessTooLarge(() => {
        take(sampler);
        return true;
      });
      if (!isDone) halt(refuseForecast('forecast-too-large', { method: 'sampled' }));
      if (entry.option.strategy) halt(staged.refusedOpening());
      if (sampler.samples > 0) entry.answers = sampler.findings().answers.map(lastOf);
    });
  }

  /** Runs some work on one entry. If that halts, an option that was made up drops out, and any other is refused. */
  private attend(entry: Entry, work: () => void): void {
    if (entry.refusal) return;
    try {
      work();
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      const { moves, strategy } = entry.option;
      if (moves.length === 0) throw error;
      if (!strategy) throw this.blame(entry.option, error);
      entry.refusal = error.refusal;
      this.memory.forget();
    }
  }

  /** A mistake is laid to an option, unless the fight has it with no option too. */
  private blame({ name }: Option, error: Halted): Halted {
    const { campaign, scriptAfter, how } = this.terms;
    const { refusal } = error;
    if (refusal.code === 'forecast-too-large') return error;
    const glance = { ...how, method: 'sampled', margin: 0.05, onProgress: undefined } as const;
    const plain = orRefusal(() => forecastScript(campaign, scriptAfter([]), glance));
    return 'message' in plain && plain.message === refusal.message
      ? error
      : new Halted(refuseForecast('bad-option', { option: name, refusal }));
  }
}
