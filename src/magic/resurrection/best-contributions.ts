import { read } from '../../core/reader';
import { unwrap } from '../../core/refusal';
import type { Chance } from '../../odds/chance';
import { openCheckOdds } from '../../odds/check-odds';
import { openBudget } from '../../odds/limits';
import { itself, waysWhere } from '../../odds/tally';
import { waysToReturn } from './resurrection-odds';
import {
  readRitual,
  refuseRitual,
  type ResurrectionContribution,
  type ResurrectionRitual,
} from './ritual';
import { requireSoul, type Soul } from './soul';

/**
 * The result of {@link bestContributions}.
 *
 * @group Odds
 */
export interface BestContributions {
  /** Those to use, as they were offered and in that order. */
  readonly contributions: readonly ResurrectionContribution[];
  /** For each of them, how much lower the chance would be without it. */
  readonly adds: readonly Chance[];
  /** The chance of the ritual with them. */
  readonly chanceWith: Chance;
  /** The chance of the performer alone. */
  readonly chanceWithout: Chance;
}

type Ways = readonly [ways: bigint, total: bigint];

function compareWays([ways, total]: Ways, [otherWays, otherTotal]: Ways): number {
  return Math.sign(Number(ways * otherTotal - otherWays * total));
}

/**
 * Picks, from all that are offered in `ritual.contributions`, those that give the best chance. One
 * helper may offer several, and gets at most one. Of two choices that are as good, the smaller wins.
 *
 * @throws {@link RulesError} with code `refused` if the ritual would be refused with any one of them.
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * const contributions = [
 *   { by: 'bo', check: { roll: '1d20', dc: 18 } },
 *   { by: 'di', check: { roll: '1d20', dc: 11 } },
 * ];
 * const best = bestContributions(soul, { performer: { id: 'ada' }, contributions });
 * [best.contributions.map(({ by }) => by), best.adds[0]?.fraction]; // => [['di'], '1/20']
 * ```
 * @group Odds
 */
export function bestContributions(soul: Soul, ritual: ResurrectionRitual): BestContributions {
  requireSoul(soul);
  const plan = read(readRitual, ritual, 'ritual');
  const checks = openCheckOdds(openBudget('dice'));
  const { maxContributors, perSuccessfulContribution, perFailedContribution } = soul.houseRules;
  const offers = plan.contributions.map((contribution, index) => {
    const refusal =
      maxContributors > 0 && refuseRitual(soul, { ...plan, contributions: [contribution] });
    const passes = checks.of(contribution.check);
    return refusal
      ? unwrap(refusal)
      : { contribution, index, ways: [waysWhere(passes, itself), passes.total] as const };
  });
  const waysWith = (some: typeof offers): Ways =>
    waysToReturn(
      soul,
      { ...plan, contributions: some.map(({ contribution }) => contribution) },
      checks,
    );

  // The DC moves by a fixed step for each success, so among so many helpers the likeliest are the best.
  const direction = perSuccessfulContribution <= perFailedContribution ? -1 : 1;
  const ranked = offers
    .sort((a, b) => direction * compareWays(a.ways, b.ways))
    .filter(
      (offer, place, all) =>
        all.findIndex(({ contribution }) => contribution.by === offer.contribution.by) === place,
    )
    .slice(0, maxContributors);
  const alone = waysWith([]);
  let [count, best] = [0, alone];
  ranked.forEach((_, place) => {
    const ways = waysWith(ranked.slice(0, place + 1));
    if (compareWays(ways, best) > 0) [count, best] = [place + 1, ways];
  });

  const chosen = ranked.slice(0, count).sort((a, b) => a.index - b.index);
  return {
    contributions: chosen.flatMap(({ index }) => ritual.contributions?.[index] ?? []),
    adds: chosen.map((offer) => {
      const [ways, total] = waysWith(chosen.filter((other) => other !== offer));
      return checks.chance(best[0] * total - ways * best[1], best[1] * total);
    }),
    chanceWith: checks.chance(...best),
    chanceWithout: checks.chance(...alone),
  };
}
