/** Numbers pairs of a tag and a state, in flat arrays, since an exact forecast meets millions of them. */
import type { State } from '../memo/cells';
import type { Memory } from '../memo/memory';

import { grown } from '../memo/trees';

export class StateTable {
  size = 0;
  /** For each pair, its tag and then its state, without the zeros at its end. */
  private words: Int32Array = new Int32Array(256);
  /** Where each pair begins in `words`, and so where the one before it ends. */
  private starts: Int32Array = new Int32Array(64);
  /** By hash, with linear probing: a hash, and then one more than the number of its pair. */
  private buckets = new Int32Array(128);

  /** A pair that is new gets the number `size`. */
  numberOf(tag: number, state: Readonly<State>): number {
    let length = state.length;
    while (length > 0 && state[length - 1] === 0) length--;
    let hash = tag;
    for (let slot = 0; slot < length; slot++)
      hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ (state[slot] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;

    const { buckets } = this;
    const mask = buckets.length - 2;
    let place = (hash << 1) & mask;
    for (let found; (found = buckets[place + 1] ?? 0) > 0; place = (place + 2) & mask)
      if (buckets[place] === hash && this.matches(found - 1, tag, state, length)) return found - 1;

    this.append(tag, state, length);
    buckets[place] = hash;
    buckets[place + 1] = this.size;
    if (4 * this.size > buckets.length) this.spread();
    return this.size - 1;
  }

  loadInto(memory: Memory, number: number): void {
    memory.load(this.words, (this.starts[number] ?? 0) + 1, this.starts[number + 1]);
  }

  private matches(number: number, tag: number, state: Readonly<State>, length: number): boolean {
    const { words, starts } = this;
    const start = starts[number] ?? 0;
    if (words[start] !== tag || starts[number + 1] !== start + 1 + length) return false;
    for (let slot = 0; slot < length; slot++)
      if (words[start + 1 + slot] !== state[slot]) return false;
    return true;
  }

  private append(tag: number, state: Readonly<State>, length: number): void {
    const start = this.starts[this.size] ?? 0;
    const words = (this.words = grown(this.words, start + 1 + length));
    words[start] = tag;
    for (let slot = 0; slot < length; slot++) words[start + 1 + slot] = state[slot] ?? 0;
    this.starts = grown(this.starts, ++this.size + 1);
    this.starts[this.size] = start + 1 + length;
  }

  private spread(): void {
    const old = this.buckets;
    const buckets = (this.buckets = new Int32Array(4 * old.length));
    const mask = buckets.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const hash = old[from] ?? 0;
      let place = (hash << 1) & mask;
      while (buckets[place + 1] !== 0) place = (place + 2) & mask;
      buckets[place] = hash;
      buckets[place + 1] = old[from + 1] ?? 0;
    }
  }
}
