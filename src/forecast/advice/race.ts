import { Contest, Entry, FIRST_SAMPLES } from './contest';

/** Finds the best entries of a contest. Each heat doubles their samples, and drops those that have fallen behind. */

/** The chance that is wanted: 1, unless a fight is being balanced. */
export type Wanted = number;

export function distanceOf({ chance }: Entry, wanted: Wanted): number {
  return Math.abs(chance.probability - wanted);
}

/** Below 0 if the first is the better. Chances too close for a float are told apart by their fractions. */
export function compareEntries(one: Entry, other: Entry, wanted: Wanted): number {
  if (wanted !== 1 || !one.isExact || !other.isExact)
    return distanceOf(one, wanted) - distanceOf(other, wanted);
  const [a = 0n, b = 1n, c = 0n, d = 1n] = `${one.chance.fraction}/${other.chance.fraction}`
    .split('/')
    .map(BigInt);
  return Math.sign(Number(c * b - a * d));
}

/** Those that could be measured, the best first. A tie keeps their order. */
export function ranked<Each extends Entry>(entries: readonly Each[], wanted: Wanted = 1): Each[] {
  return entries.filter(({ refusal }) => !refusal).sort((a, b) => compareEntries(a, b, wanted));
}

/** How many standard deviations of bad luck an entry is allowed. */
const BAD_LUCK = 3;

function varianceOf({ chance, samples }: Entry): number {
  if (samples === 0) return 0;
  const smoothed = (chance.probability * samples + 0.5) / (samples + 1);
  return (smoothed * (1 - smoothed)) / samples;
}

/** The most by which one entry may truly be better than another. */
export function mostLead(one: Entry, other: Entry, wanted: Wanted = 1): number {
  const lead = distanceOf(other, wanted) - distanceOf(one, wanted);
  return lead + BAD_LUCK * Math.sqrt(varianceOf(one) + varianceOf(other));
}

/** Whether two entries have played the very same fights so far. */
export function areTwins(one: Entry, other: Entry): boolean {
  return (
    one.samples === other.samples &&
    one.sampling?.sampler.rolls === other.sampling?.sampler.rolls &&
    compareEntries(one, other, 1) === 0
  );
}

export interface Course {
  /** The most samples that an entry gets. */
  readonly upTo: number;
  /** The samples of the whole field in one heat, as a share of a finalist's. */
  readonly breadth: number;
  readonly wanted?: Wanted;
}

/** So much work on a heat is hardly noticed, so a small fight gets more samples than it must have. */
const LITTLE_WORK = 2_000_000;

/** A finalist's samples: in a small fight up to four times those that the margin takes, and in a large one a third of them. */
function finalSamples(contest: Contest): number {
  const { full } = contest;
  return Math.min(4 * full, Math.max(Math.ceil(full / 3), contest.samplesIn(2 * LITTLE_WORK)));
}

/** The entries that could be measured: the winner, and then the rest by their chances. */
export function race<Each extends Entry>(
  contest: Contest,
  entries: readonly Each[],
  { upTo, breadth, wanted = 1 }: Course,
): Each[] {
  const { full, pace, terms } = contest;
  const { margin } = terms.how;
  let field = entries;
  for (let samples = Math.min(FIRST_SAMPLES, upTo); ; samples = Math.min(2 * samples, upTo)) {
    for (const entry of field) contest.measure(entry, samples);
    const order = ranked(field, wanted);
    const [leader] = order;
    if (!leader) return field.length < entries.length ? ranked(entries, wanted) : [];
    // What has not shown in so many samples is rarer than the margin.
    const isTwin = (entry: Each, place: number): boolean =>
      samples * margin > 3 && order.slice(0, place).some((other) => areTwins(entry, other));
    const inHeat = breadth * Math.min(full, finalSamples(contest));
    const room = Math.max(inHeat, contest.samplesIn(LITTLE_WORK)) / samples;
    const rivals = order
      .filter(
        (entry, place) =>
          place > 0 && mostLead(entry, leader, wanted) > margin / 2 && !isTwin(entry, place),
      )
      .slice(0, Math.max(1, Math.floor(room) - 1));
    if (rivals.length === 0 || samples >= upTo || pace.stopped)
      return [leader, ...ranked(entries, wanted).filter((entry) => entry !== leader)];
    field = entries.filter((entry) => entry === leader || rivals.includes(entry));
    contest.makeRoom();
  }
}

const EXACT_FINALISTS = 3;

/** The last race of a contest. The winner is then exact, or has been measured afresh. */
export function final<Each extends Entry>(
  contest: Contest,
  entries: readonly Each[],
  course: Omit<Course, 'upTo'>,
): Each[] {
  const { full, pace } = contest;
  const upTo = finalSamples(contest);
  pace.expect(full + 2 * upTo);
  const order = race(contest, entries, { ...course, upTo });
  const finalists = order.slice(0, EXACT_FINALISTS);
  for (const entry of finalists) contest.measureExactly(entry);
  const isExact = finalists.every((entry) => entry.isExact);
  const [winner] = isExact
    ? ranked(
        entries.filter((entry) => entry.isExact),
        course.wanted,
      )
    : order;
  if (!winner) return [];
  contest.measureAfresh(winner);
  const others = ranked(entries, course.wanted).filter((entry) => entry !== winner);
  return winner.refusal ? final(contest, others, course) : [winner, ...others];
}
