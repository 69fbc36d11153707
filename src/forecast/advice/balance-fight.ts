import { readingLedger } from '../../campaign/ledger/open-ledger';
import type { Campaign } from '../../campaign/state/campaign';
import { read } from '../../core/reader';
import type { RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { type ForecastAnswer, lastOf } from '../plan/findings';
import { orRefusal } from '../plan/mistakes';
import { type ForecastOptions, readOptions } from '../plan/options';
import { winAfter } from '../plan/outcome-script';
import { campaignFor } from '../plan/staging';
import { Contest } from './contest';
import { type BalancePlan, readBalancePlan } from './plans';
import { distanceOf, final, ranked } from './race';
import { type Advice, adviceOf, type AdvisedOption } from './result';
import { SettingSearch } from './setting-search';
import { figureFor, usualVary } from './settings';

/**
 * A change to a fight, with the chance of a win after it.
 *
 * @group Forecast
 */
export interface BalancedOption extends AdvisedOption {
  /** The chance that a member of the side is dead by the end. */
  readonly death: ForecastAnswer;
}

/**
 * The result of {@link balanceFight}.
 *
 * @group Forecast
 */
export type BalanceResult =
  | (Advice<BalancedOption> & {
      /** Whether the first option comes within 0.05 of the wanted chance. If not, it is only the nearest. */
      readonly near: boolean;
    })
  | RulesRefusal;

const NEAR = 0.05;
const EXACT_WORK = 100_000_000;
/** About so many options are given, and at least one for each figure. */
const OPTIONS_GIVEN = 6;

/**
 * Finds the changes that bring a side's chance of a win nearest to the one that is wanted, nearest
 * first. Each changes one figure: how many there are of a sort, their health, or a shrine's DC.
 *
 * @example
 * ```ts
 * const attacks = [{ name: 'Knife', kind: 'melee', toHit: '1d20', damage: 1, type: 'lethal' }] as const;
 * const sheet = { kind: 'add-creature', hitDC: 11, attacks } as const;
 * const { campaign } = unwrap(playMoves(createCampaign().campaign, [
 *   { ...sheet, creature: 'ada', side: 'party', health: 6 },
 *   { ...sheet, creature: 'rat', side: 'foes', health: 1 },
 * ], seededDice(1)));
 * const fair = unwrap(balanceFight(campaign, { side: 'party', win: 0.55, vary: { health: 'rat' } }));
 * fair.options[0]?.name; // => 'rat with 6 health'
 * ```
 * @group Forecast
 */
export function balanceFight(
  campaign: Campaign,
  plan: BalancePlan,
  options?: ForecastOptions,
): BalanceResult {
  return orRefusal<Exclude<BalanceResult, Refusal>>(() => {
    const { side, rounds, win, vary } = read(readBalancePlan, plan, 'plan');
    const start = campaignFor(campaign, { creatures: [vary ?? []].flat().map(({ id }) => id) });
    const ledger = readingLedger(start);
    const contest = new Contest({
      campaign: start,
      scriptAfter: winAfter(start, side, rounds, 2),
      exactWork: EXACT_WORK,
      how: read(readOptions, options, 'options'),
    });
    const { full, pace } = contest;
    const figures = [vary ?? usualVary(ledger, side)]
      .flat()
      .map((each) => figureFor(ledger, side, each));
    pace.expect((4 + figures.length / 2) * full);
    const unchanged = contest.enter({
      name: 'as it is',
      moves: [],
      strategy: { kind: 'unchanged', side },
    });
    const searches = figures.map((figure) => new SettingSearch(contest, figure, unchanged, win));

    // Only the figures that have come nearest get the samples that a fine search takes.
    let leading = searches;
    for (const [oneIn, goOn] of [
      [16, 3],
      [8, 0],
    ] as const) {
      for (const search of leading) search.narrow(full / oneIn);
      const distance = ({ nearest }: SettingSearch): number =>
        nearest ? distanceOf(nearest, win) : 1;
      leading = [...leading].sort((a, b) => distance(a) - distance(b)).slice(0, goOn);
      contest.makeRoom();
    }

    const entries = [...new Set([unchanged, ...searches.flatMap((search) => search.entries)])];
    const [winner = unchanged] = final(contest, entries, { breadth: 0.5, wanted: win });
    const each = Math.ceil(OPTIONS_GIVEN / searches.length);
    const given = new Set(searches.flatMap((search) => ranked(search.entries, win).slice(0, each)));
    const others = entries.filter(
      (entry) => entry !== winner && (given.has(entry) || entry === unchanged),
    );
    for (const entry of others) contest.measure(entry, Math.ceil(full / 32));
    const order = [winner, ...ranked(others, win)];
    const advice = adviceOf(contest, order, ({ answers }) => ({ death: lastOf(answers) }), win);
    const near = advice.options.some(({ probability }) => Math.abs(probability - win) <= NEAR);
    return { ...advice, near };
  });
}
