/**
 * The distribution of a roll over the outcomes that its rule can tell apart: one for each grade of a check, and
 * one for each total of a sum.
 */
import { notationOf, type DiceFormula } from '../../dice/formula';
import { timesRolled, type Grade } from '../../dice/roller';
import { shareOf, gcd } from '../../odds/fractions';
import { openBudget, weightOf } from '../../odds/limits';
import { formulaOdds } from '../../odds/roll-odds';
import type { Tally } from '../../odds/tally';
import type { Meter } from './meter';

export interface Distribution {
  /** Its number, in the order of creation. */
  readonly number: number;
  /** A total that stands for each outcome. */
  readonly totals: readonly number[];
  readonly ways: readonly bigint[];
  readonly total: bigint;
  /** For each outcome, the place of the first outcome that is as likely. */
  readonly firstAlike: readonly number[];
  /** The chance of each outcome or an earlier one, for sampling. */
  readonly cumulative: readonly number[];
}

function distributionOf(number: number, { total, outcomes }: Tally<number>): Distribution {
  const firsts = new Map(outcomes.map(({ ways }, place) => [ways, place] as const).reverse());
  const share = shareOf(total);
  let sofar = 0n;
  return {
    totals: outcomes.map(({ value }) => value),
    ways: outcomes.map(({ ways }) => ways),
    total,
    number,
    firstAlike: outcomes.map(({ ways }) => firsts.get(ways) ?? 0),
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

export type Distributions = (
  formula: DiceFormula,
  advantage: number,
  grade?: Grade,
) => Distribution;

/** One formula's totals, and the distributions that have been made of them. */
interface Known {
  readonly totals: Tally<number>;
  readonly distributions: Map<string, Distribution>;
}

export function openDistributions(meter: Meter): Distributions {
  let made = 0;
  const byNotation = new Map<string, Known>();
  /** The plain distribution of each formula that has come before as the same object. */
  const plain = new WeakMap<DiceFormula, Distribution>();

  return (formula, advantage, grade) => {
    if (grade || advantage !== 0) return find(formula, advantage, grade);
    if (!plain.has(formula)) plain.set(formula, find(formula, 0));
    return plain.get(formula) as Distribution;
  };

  function find(formula: DiceFormula, advantage: number, grade?: Grade): Distribution {
    const notation = notationOf(formula);
    let known = byNotation.get(notation);
    if (!known) {
      const totals = formulaOdds(formula, openBudget('dice'));
      byNotation.set(notation, (known = { totals, distributions: new Map() }));
      meter.spend(totals.outcomes.length * weightOf(totals.total) * 30);
    }
    const { totals, distributions } = known;
    const { outcomes } = totals;
    const starts = grade ? startsOfGrades(outcomes, grade) : null;
    meter.spend(30 + (starts ? outcomes.length : 0));
    const key = `${advantage} ${starts?.join()}`;
    let distribution = distributions.get(key);
    if (!distribution) {
      const once = starts ? byGrade(totals, starts) : totals;
      const size = weightOf(once.total) * timesRolled(advantage);
      meter.spend(8 * outcomes.length + 30 * once.outcomes.length * size ** 1.5);
      distributions.set(
        key,
        (distribution = distributionOf(made++, withAdvantage(once, advantage))),
      );
    }
    return distribution;
  }
}

/** The places of the totals at which the grade changes, which say all about it. */
function startsOfGrades(outcomes: Tally<number>['outcomes'], grade: Grade): number[] {
  const grades = outcomes.map(({ value }) => grade(value));
  return grades.flatMap((each, place) => (each === grades[place - 1] ? [] : place));
}

/** One outcome for each grade, in lowest terms. Its lowest total stands for it. */
function byGrade({ total, outcomes }: Tally<number>, starts: readonly number[]): Tally<number> {
  const graded = starts.map((start, place) => ({
    value: outcomes[start]?.value ?? 0,
    ways: outcomes.slice(start, starts[place + 1]).reduce((sum, { ways }) => sum + ways, 0n),
  }));
  const common = graded.reduce((divisor, { ways }) => gcd(divisor, ways), total);
  return {
    total: total / common,
    outcomes: graded.map(({ value, ways }) => ({ value, ways: ways / common })),
  };
}
