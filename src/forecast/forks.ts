/** A roll as the few outcomes that its rule can tell apart: a check two ways, and a sum once for each total. */
import { notationOf, type DiceFormula } from '../dice/formula';
import { timesRolled } from '../dice/roller';
import { baseOf } from '../odds/check-odds';
import { lowestTerms, shareOf } from '../odds/fractions';
import { openBudget, weightOf } from '../odds/limits';
import { formulaOdds } from '../odds/roll-odds';
import { waysWhere, type Tally } from '../odds/tally';

export interface Fork {
  /** A total that stands for each outcome. */
  readonly totals: readonly number[];
  readonly ways: readonly bigint[];
  readonly total: bigint;
  /** The chance of each outcome or an earlier one, for sampling. */
  readonly cumulative: readonly number[];
}

function forkOf({ total, outcomes }: Tally<number>): Fork {
  const share = shareOf(total);
  let sofar = 0n;
  return {
    totals: outcomes.map(({ value }) => value),
    ways: outcomes.map(({ ways }) => ways),
    total,
    cumulative: outcomes.map(({ ways }) => share((sofar += ways))),
  };
}

/** The best of n rolls is at most t if all of them are, and the worst likewise from above. */
function withAdvantage({ total, outcomes }: Tally<number>, advantage: number): Tally<number> {
  if (advantage === 0) return { total, outcomes };
  const times = BigInt(timesRolled(advantage));
  let [sofar, all] = [0n, 0n];
  return {
    total: total ** times,
    outcomes: (advantage > 0 ? outcomes : [...outcomes].reverse()).map(({ value, ways }) => {
      const before = all;
      all = (sofar += ways) ** times;
      return { value, ways: all - before };
    }),
  };
}

export type Forks = (
  formula: DiceFormula,
  advantage: number,
  passes?: (total: number) => boolean,
) => Fork;

export function openForks(spend: (work: number) => void): Forks {
  const totalsOf = new Map<string, Tally<number>>();
  const forks = new Map<string, Fork>();
  return (formula, advantage, passes) => {
    const notation = notationOf(formula);
    let totals = totalsOf.get(notation);
    if (!totals) {
      totalsOf.set(notation, (totals = formulaOdds(formula, openBudget('dice'))));
      spend(totals.outcomes.length * weightOf(totals.total) * 4);
    }
    const { outcomes } = totals;
    // A higher roll never does worse, so the first total that passes says all about a test.
    const first = passes ? outcomes.findIndex(({ value }) => passes(value)) : null;
    spend(first === null ? 0 : (first < 0 ? outcomes.length : first) / 10);
    const key = `${notation} ${advantage} ${first}`;
    let fork = forks.get(key);
    if (!fork) {
      const once = passes ? twoWays(totals, passes, baseOf(formula)) : totals;
      spend(
        outcomes.length +
          once.outcomes.length * 4 * (weightOf(once.total) * timesRolled(advantage)) ** 1.5,
      );
      forks.set(key, (fork = forkOf(withAdvantage(once, advantage))));
    }
    return fork;
  };
}

function twoWays(
  totals: Tally<number>,
  passes: (total: number) => boolean,
  base: bigint,
): Tally<number> {
  const [ways, total] = lowestTerms(waysWhere(totals, passes), totals.total, base);
  const [lowest, highest] = [totals.outcomes[0]?.value ?? 0, totals.outcomes.at(-1)?.value ?? 0];
  return {
    total,
    outcomes: [
      { value: lowest, ways: total - ways },
      { value: highest, ways },
    ].filter((outcome) => outcome.ways > 0n),
  };
}
