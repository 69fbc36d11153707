import { canonicalJson } from '../core/json';
import { read } from '../core/reader';
import { compareText, requireCallback } from '../core/values';
import type { Dice } from '../dice/dice';
import { enumerate } from './enumerate';
import { lcm, shareOf } from './fractions';
import { openBudget, type Budget, type OddsLimits } from './limits';
import type { Tally } from './tally';

/**
 * One outcome among some {@link Odds}.
 *
 * @group Odds
 */
export interface OddsOutcome<T> {
  readonly value: T;
  /** How many of the `total` equally likely ways end here. */
  readonly ways: bigint;
  /** `ways / total` as a float. */
  readonly probability: number;
}

/**
 * Every possible outcome with its exact weight. This is the one type that holds `BigInt`, so it is
 * not JSON; {@link chanceOf} gives something that is.
 *
 * @group Odds
 */
export interface Odds<T> {
  readonly total: bigint;
  /** Numbers first, ascending; then all else in the order of its JSON text. */
  readonly outcomes: readonly OddsOutcome<T>[];
}

/**
 * The exact odds of any pure function of dice: a built-in rule, a house rule or your own. It is run
 * once for each way in which the dice can fall, and results that are equal as JSON merge.
 *
 * @throws {@link RulesError} with code `limit` when that would take too many runs.
 * @example
 * ```ts
 * const doubles = odds((dice) => new Set(roll('2d6', dice).faces).size === 1);
 * chanceOf(doubles, (isDouble) => isDouble).fraction; // => '1/6'
 * ```
 * @group Odds
 */
export function odds<T>(play: (dice: Dice) => T, limits?: OddsLimits): Odds<T> {
  requireCallback(play, 'play');
  return oddsOfTexts(tallyTexts(play, openBudget('callback', limits), new Set()));
}

/** Tallies results as JSON text, charging the budget for each text not yet `seen`. */
export function tallyTexts(
  play: (dice: Dice) => unknown,
  budget: Budget,
  seen: Set<string>,
): Tally<string> {
  const waysByTotal = new Map<bigint, Map<string, bigint>>();
  enumerate(play, budget, (result, ways, total) => {
    const text = textOf(result, 'outcome');
    if (seen.size < seen.add(text).size) {
      budget.spend('outcomes', 1);
      budget.spend('characters', text.length);
    }
    let group = waysByTotal.get(total);
    if (!group) waysByTotal.set(total, (group = new Map<string, bigint>()));
    group.set(text, (group.get(text) ?? 0n) + ways);
  });

  const common = [...waysByTotal.keys()].reduce(lcm);
  const merged = new Map<string, bigint>();
  for (const [total, group] of waysByTotal) {
    const scale = common / total;
    for (const [text, ways] of group) merged.set(text, (merged.get(text) ?? 0n) + ways * scale);
  }
  return { total: common, outcomes: Array.from(merged, ([value, ways]) => ({ value, ways })) };
}

function readText(value: unknown): string {
  return canonicalJson(value);
}

export function textOf(value: unknown, name: string): string {
  return Number.isFinite(value) ? String(value) : read(readText, value, name);
}

/** The caller vouches that the texts were written from values of type `T`. */
export function oddsOfTexts<T>({ total, outcomes }: Tally<string>): Odds<T> {
  const share = shareOf(total);
  const rank = (text: string): number => (/^[-\d]/.test(text) ? Number(text) : Infinity);
  const ordered = outcomes
    .map(({ value: text, ways }) => ({ text, ways, rank: rank(text) }))
    .sort((a, b) => a.rank - b.rank || compareText(a.text, b.text));
  return {
    total,
    outcomes: ordered.map(({ text, ways }) => ({
      value: JSON.parse(text) as T,
      ways,
      probability: share(ways),
    })),
  };
}
