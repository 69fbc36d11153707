import { fail, show } from '../../core/errors';
import { list, optional, record, type Read } from '../../core/read';
import { suggest } from '../../core/spelling';
import { readId, readName } from '../../core/values';
import { readCheck, type Check } from '../../dice/check';
import { sameWord } from '../effects/spelling';
import type { DueShrineTest } from '../questions/tests-due';

/**
 * How a creature makes some of its tests (S15). It fits each due test that matches all of the
 * `test`, `shrine` and `effect` that it gives. Of those that fit, the one that gives the most
 * serves, and then the first. Dice are rolled afresh for each test, and a total serves only one.
 *
 * @group Shrines in play
 */
export interface ShrineTestCheck {
  readonly test?: string;
  readonly shrine?: string;
  readonly effect?: string;
  readonly check: Check;
}

const readEntry = record({
  test: optional(readName),
  shrine: optional(readId),
  effect: optional(readId),
  check: readCheck,
});

export const readTestChecks = optional(list(readEntry, 1000), []);

type Entry = Read<typeof readEntry>;

export function pairChecks(
  dues: readonly DueShrineTest[],
  entries: readonly Entry[],
): { readonly due: DueShrineTest; readonly check: Entry['check'] }[] {
  requireSpelling(dues, entries);
  let open = [...entries].sort((a, b) => Object.keys(b).length - Object.keys(a).length);
  return dues.map((due) => {
    const match = open.find((entry) => fits(entry, due));
    if (!match) {
      const why = entries.some((entry) => fits(entry, due)) ? '; a total serves one test only' : '';
      fail(
        'invalid',
        'input.checks',
        `has no check for the ${due.test} test of ${due.effectName}${why}`,
      );
    }
    // S16: each test is a fresh one, and a total is a roll that has been made.
    if ('total' in match.check) open = open.filter((entry) => entry !== match);
    return { due, check: match.check };
  });
}

function fits({ test, shrine, effect }: Entry, due: DueShrineTest): boolean {
  return (
    sameWord(test ?? due.test, due.test) &&
    sameWord(effect ?? due.effect, due.effect) &&
    (shrine ?? due.shrine) === due.shrine
  );
}

/** A spare entry is fine, but one that nearly names a due test which none names is a slip. */
function requireSpelling(dues: readonly DueShrineTest[], entries: readonly Entry[]): void {
  for (const key of ['test', 'effect'] as const) {
    const due = [...new Set(dues.map((each) => each[key]))];
    const unnamed = due.filter(
      (name) => !entries.some((entry) => sameWord(entry[key] ?? '', name)),
    );
    entries.forEach(({ [key]: typed }, index) => {
      if (typed === undefined || due.some((name) => sameWord(typed, name))) return;
      const hint = suggest(typed, unnamed);
      if (hint)
        fail(
          'unknown-id',
          `input.checks[${index}].${key}`,
          `no ${key} ${show(typed)} is due${hint}`,
        );
    });
  }
}
