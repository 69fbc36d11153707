import { Contest, Entry, FIRST_SAMPLES } from './contest';
import { distanceOf, ranked, type Wanted } from './race';
import type { Figure } from './settings';

/**
 * Searches one figure for the setting that brings a chance nearest to the wanted one. It tries settings
 * ever farther from today's, and then halves each gap across which the chance passes the wanted one. A
 * chance may go up and down by steps, so there can be several such gaps, and it also looks beside the
 * nearest settings.
 */
export class SettingSearch {
  private readonly tried = new Map<number, Entry>();

  constructor(
    private readonly contest: Contest,
    private readonly figure: Figure,
    unchanged: Entry,
    private readonly wanted: Wanted,
  ) {
    const { now, least, most } = figure;
    this.tried.set(now, unchanged);
    const first = Math.ceil((most - least) / 64);
    for (let step = first; step < 2 * (most - least); step *= 2)
      for (const setting of [Math.max(least, now - step), Math.min(most, now + step)])
        this.add(setting);
  }

  /** The settings that were tried, the smallest change first. */
  get entries(): Entry[] {
    const { now } = this.figure;
    return [...this.tried]
      .sort(([a], [b]) => Math.abs(a - now) - Math.abs(b - now))
      .map(([, entry]) => entry);
  }

  get nearest(): Entry | undefined {
    return ranked(this.entries, this.wanted)[0];
  }

  /** Searches on, giving so many samples at most to a setting whose side of the wanted chance is in doubt. */
  narrow(samples: number): void {
    const { contest } = this;
    for (const entry of this.entries) this.glance(entry, Math.min(samples, contest.full / 16));
    for (let looks = 0; looks < MOST_LOOKS && !contest.pace.stopped; looks++) {
      const gaps = this.gaps();
      const doubtful = gaps
        .filter((gap) => this.passesIn(gap))
        .flatMap(({ ends }) => ends)
        .find((entry) => this.isInDoubt(entry, samples));
      const next = doubtful ?? this.nextIn(gaps.filter(({ from, to }) => to - from > 1));
      if (!next) return;
      this.glance(next, samples);
    }
  }

  private nextIn(gaps: readonly Gap[]): Entry | undefined {
    const { nearest, wanted } = this;
    if (!nearest) return undefined;
    const distance = ({ ends }: Gap): number =>
      Math.min(...ends.map((end) => distanceOf(end, wanted)));
    // Exact chances cost little to compare, so a step may be looked for farther from the best.
    const reach = distanceOf(nearest, wanted) + (nearest.isExact ? STEP_REACH : 0);
    const isWorthIt = (gap: Gap): boolean =>
      this.passesIn(gap) ||
      gap.ends.includes(nearest) ||
      (nearest.isExact && distance(gap) <= reach);
    const [gap] = gaps
      .filter(isWorthIt)
      .sort(
        (a, b) => Number(this.passesIn(b)) - Number(this.passesIn(a)) || distance(a) - distance(b),
      );
    return gap && this.add(Math.floor((gap.from + gap.to) / 2));
  }

  private add(setting: number): Entry {
    const entry = this.tried.get(setting) ?? this.contest.enter(this.figure.optionAt(setting));
    this.tried.set(setting, entry);
    return entry;
  }

  private gaps(): Gap[] {
    const inOrder = [...this.tried].sort(([a], [b]) => a - b);
    return inOrder.flatMap(([to, end], place) => {
      const [from, start] = inOrder[place - 1] ?? [];
      const isGap = from !== undefined && start && !start.refusal && !end.refusal;
      return isGap ? { from, to, ends: [start, end] } : [];
    });
  }

  private passesIn({ ends }: Gap): boolean {
    return new Set(ends.map(({ chance }) => Math.sign(chance.probability - this.wanted))).size > 1;
  }

  private isInDoubt(entry: Entry, samples: number): boolean {
    if (entry.isExact || entry.refusal || entry.samples >= samples) return false;
    return distanceOf(entry, this.wanted) <= entry.chance.margin;
  }

  private glance(entry: Entry, samples: number): void {
    const { contest } = this;
    contest.measure(entry, Math.min(FIRST_SAMPLES, contest.full));
    while (this.isInDoubt(entry, samples) && !contest.pace.stopped)
      contest.measure(entry, Math.min(Math.ceil(samples), 2 * entry.samples));
  }
}

/** Two settings that were tried, with none tried between them. */
interface Gap {
  readonly from: number;
  readonly to: number;
  readonly ends: readonly Entry[];
}

const MOST_LOOKS = 24;
const STEP_REACH = 0.1;
