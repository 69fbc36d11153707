/** Work and memory are counted and never measured, so that the same call always gives the same answer. */

export class TooLarge extends Error {}

/** In words of 8 bytes. */
const MOST_HELD = 24_000_000;

export class Meter {
  /** A unit is about twenty nanoseconds. */
  work = 0;
  limit = Infinity;
  /** In words of 8 bytes. */
  held = 0;

  spend(work: number): void {
    if ((this.work += work) > this.limit) throw new TooLarge();
  }

  hold(words: number): void {
    if ((this.held += words) > MOST_HELD) throw new TooLarge();
  }
}
