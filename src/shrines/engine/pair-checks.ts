import { list, optional, record } from '../../core/read';
import type { Checked, Fields } from '../../core/reader';
import { joined } from '../../core/shapes';
import { nearest } from '../../core/spelling';
import { readId, readName } from '../../core/values';
import type { Check, ReadCheck } from '../../dice/check';
import { readCheck } from '../../dice/read-check';
import type { ShrineEffectId } from '../effects/catalogue';
import { sameWord, shrineWord } from '../effects/spelling';
import type { DueShrineTest } from './tests';

/**
 * How a creature makes some of its tests (S15). It fits each due test that matches all of the
 * `test`, `shrine` and `effect` that it gives. Of those that fit, the one that gives the most
 * serves, and then the first. Dice are rolled afresh for each test, and a total serves only one.
 *
 * @group Shrines in play
 */
export interface ShrineTestCheck {
  /** The test that it is for, such as `'courage'`. */
  readonly test?: string | undefined;
  /** The id of the shrine whose tests it is for. */
  readonly shrine?: string | undefined;
  /** The effect whose tests it is for. */
  readonly effect?: ShrineEffectId | (string & {}) | undefined;
  /** The dice and the DC, a total, or a verdict. */
  readonly check: Check;
}

/** The fields that say which tests a check is for. */
export const TEST_FIELDS = {
  test: optional(readName),
  shrine: optional(readId),
  effect: optional(readId),
};

const readEntry = record(
  joined(TEST_FIELDS, { check: readCheck }) satisfies Fields<ShrineTestCheck>,
);

export const readTestChecks = optional(list(readEntry, 1000), []);

/** All that pairing needs to know of a check. */
export type TestCheck = Checked<typeof TEST_FIELDS> & { readonly check: object };

export interface PairedTest<Check = ReadCheck> {
  readonly due: DueShrineTest;
  readonly check: Check;
}

/** A due test with no check of its own, and why. */
export interface Unpaired {
  readonly due: DueShrineTest;
  /** An entry would fit, but it is a total that has served another test. */
  readonly spent: boolean;
  /** An entry that seems to be a misspelling of this test or effect. */
  readonly slip?: {
    readonly entry: TestCheck;
    readonly key: 'test' | 'effect';
    readonly typed: string;
  };
}

function specificity({ test, shrine, effect }: TestCheck): number {
  return Number(test !== undefined) + Number(shrine !== undefined) + Number(effect !== undefined);
}

function narrowestFirst<Entry extends TestCheck>(entries: readonly Entry[]): Entry[] {
  return [...entries].sort((a, b) => specificity(b) - specificity(a));
}

export const FAILED = { passed: false } as const;

/** Finds each test its check. An entry of the first list that fits is preferred to any of the second. */
export function pairChecks<Entry extends TestCheck>(
  dues: readonly DueShrineTest[],
  entries: readonly Entry[],
  usual: readonly Entry[] = [],
): PairedTest<Entry['check'] | typeof FAILED>[] | Unpaired {
  const all = [...narrowestFirst(entries), ...narrowestFirst(usual)];
  const slip = findSlip(dues, all, true);
  if (slip) return slip;
  let open = all.map((entry) => ({ check: entry.check, fits: fitting(entry) }));
  const pairs: PairedTest<Entry['check'] | typeof FAILED>[] = [];
  for (const due of dues) {
    if (!due.test) {
      pairs.push({ due, check: FAILED });
      continue;
    }
    const [test, effect] = [shrineWord(due.test), shrineWord(due.effect)];
    const match = open.find(({ fits }) => fits(test, effect, due.shrine));
    if (!match)
      return (
        findSlip([due], all, false) ?? {
          due,
          spent: all.some((entry) => fitting(entry)(test, effect, due.shrine)),
        }
      );
    // S16: each test is a fresh one, and a total is a roll that has been made.
    if ('total' in match.check) open = open.filter((entry) => entry !== match);
    pairs.push({ due, check: match.check });
  }
  return pairs;
}

function fitting(entry: TestCheck): (test: string, effect: string, shrine: string) => boolean {
  const [ownTest, ownEffect] = [
    entry.test && shrineWord(entry.test),
    entry.effect && shrineWord(entry.effect),
  ];
  return (test, effect, shrine) =>
    (ownTest ?? test) === test &&
    (ownEffect ?? effect) === effect &&
    (entry.shrine ?? shrine) === shrine;
}

const MOST_PROOFREAD = 30;

/**
 * A spare entry is fine, but one that nearly names a due test which none names is a slip. While a
 * fallback would serve, it must be very near: "Will" is a test of its own, and no slip for "Wits".
 */
function findSlip(
  dues: readonly DueShrineTest[],
  entries: readonly TestCheck[],
  strict: boolean,
): Unpaired | null {
  const [someDues, someEntries] = [dues.slice(0, MOST_PROOFREAD), entries.slice(0, MOST_PROOFREAD)];
  for (const key of ['test', 'effect'] as const) {
    for (const entry of someEntries) {
      const typed = entry[key];
      if (typed === undefined || dues.some((due) => sameWord(typed, due[key]))) continue;
      const due = someDues.find(
        ({ [key]: name }) =>
          isSlip(typed, name, strict) && !entries.some((other) => sameWord(other[key] ?? '', name)),
      );
      if (due) return { due, spent: false, slip: { entry, key, typed } };
    }
  }
  return null;
}

/** Whether a typed word looks like a misspelling of a known one. */
export function isSlip(typed: string, name: string, strict: boolean): boolean {
  if (!strict) return nearest(typed, [name]) !== undefined;
  const [ours, theirs] = [shrineWord(typed), shrineWord(name)];
  const length = Math.max(ours.length, theirs.length);
  return (
    length > 3 &&
    ours.startsWith(theirs.charAt(0)) &&
    nearest(ours, [theirs], length > 5 || swapped(ours, theirs) ? 2 : 1) !== undefined
  );
}

/** The same letters in another order. */
function swapped(a: string, b: string): boolean {
  return a.split('').sort().join() === b.split('').sort().join();
}
