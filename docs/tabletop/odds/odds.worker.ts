import { expose } from 'comlink';
import {
  advise,
  balanceFight,
  bestContributions,
  contributionOdds,
  curseOdds,
  describeRefusal,
  designShrine,
  fightOdds,
  forecast,
  resurrectionOdds,
  RulesError,
  siegeOdds,
  unwrap,
  type AdvicePlan,
  type BalancePlan,
  type Campaign,
  type DesignPlan,
  type FightPlan,
  type ForecastOptions,
  type ForecastPlan,
  type Soul,
} from 'hallowed-rules';
import type { Ritual } from '../moves/magic';
import type { Likelihood } from '../words/figures';

/** An error would lose its code on the way out of the worker, so it leaves as a sentence. */
export type Reply<Value> = { readonly value: Value } | { readonly failure: string };

/** Tells the page how much of the work is done, from 0 to 1. */
export type Report = (done: number) => void;

function reporting(report: Report): ForecastOptions {
  return { onProgress: ({ done }) => void report(done) };
}

function replying<Args extends unknown[], Value>(
  calculate: (...args: Args) => Value,
): (...args: Args) => Reply<Value> {
  return (...args) => {
    try {
      return { value: calculate(...args) };
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      if (error.code === 'limit')
        return { failure: 'That is too much to work out exactly. Try fewer or smaller dice.' };
      return { failure: error.refusal ? describeRefusal(error.refusal) : error.message };
    }
  };
}

function weighRitual(soul: Soul, ritual: Ritual) {
  const { performer, contributions } = ritual;
  return {
    chance: resurrectionOdds(soul, ritual),
    best: bestContributions(soul, ritual),
    advice: contributions.map((contribution, index) =>
      contributionOdds(
        soul,
        { performer, contributions: contributions.toSpliced(index, 1) },
        contribution,
      ),
    ),
  };
}

function chancesByRound(campaign: Campaign, plan: ForecastPlan): readonly Likelihood[] {
  return unwrap(forecast(campaign, plan)).answers[0] ?? [];
}

const calculators = {
  chancesByRound: replying(chancesByRound),
  curseOdds: replying(curseOdds),
  siegeOdds: replying(siegeOdds),
  weighRitual: replying(weighRitual),
  fightOdds: replying((campaign: Campaign, plan: FightPlan, report: Report) =>
    fightOdds(campaign, plan, reporting(report)),
  ),
  balanceFight: replying((campaign: Campaign, plan: BalancePlan, report: Report) =>
    balanceFight(campaign, plan, reporting(report)),
  ),
  designShrine: replying((campaign: Campaign, plan: DesignPlan, report: Report) =>
    designShrine(campaign, plan, reporting(report)),
  ),
  advise: replying((campaign: Campaign, plan: AdvicePlan, report: Report) =>
    advise(campaign, plan, reporting(report)),
  ),
};
export type Calculators = typeof calculators;

expose(calculators);
