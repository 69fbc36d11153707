import { allCreatures } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import type { Move } from '../../campaign/moves/move';
import { requireKnownSide } from '../../campaign/moves/rules/fights';
import { type Campaign, isInPlay } from '../../campaign/state/campaign';
import { sameSide } from '../../campaign/state/side';
import { read } from '../../core/reader';
import type { RulesRefusal } from '../../core/refusal';
import { readAgainst } from '../../core/stored';
import { orRefusal } from '../plan/mistakes';
import { type ForecastOptions, readOptions } from '../plan/options';
import { winAfter } from '../plan/outcome-script';
import { type AdvicePlan, readAdvicePlan } from '../plan/plan';
import { campaignFor, type Script } from '../plan/staging';
import { Contest, Entry, FIRST_SAMPLES, type Option, type Terms } from './contest';
import { areTwins, final, mostLead, race, ranked } from './race';
import { type Advice, adviceOf } from './result';
import { clash, pairsAmong, type Way, waysFor } from './strategies';
import { optionOf, type WayOption } from './tactics-under';

/**
 * Advice. `advise`, `balanceFight` and `designShrine` each make up options, and enter them in a contest
 * (`contest.ts`), where they are ranked exactly or by a race of samples (`race.ts`).
 */

/**
 * The result of {@link advise}.
 *
 * @group Forecast
 */
export type AdviceResult = Advice | RulesRefusal;

/**
 * Ranks options by the chance of a goal. Each option's moves are played first, and then the fight, as
 * by {@link forecast}. Given a `side` in place of `options`, it tries that side's tactics as they
 * stand, other aims, weapons, aids and Draws, and then combines what helped.
 * When it samples, the winner's figure comes from fresh samples, so
 * that having been picked does not flatter it.
 *
 * @example
 * ```ts
 * const add = { kind: 'add-creature', creature: 'ada', health: 3, maxHealth: 6 } as const;
 * const { campaign } = unwrap(playMove(createCampaign().campaign, add, seededDice(1)));
 * const advice = advise(campaign, {
 *   goal: { all: [{ creature: 'ada', is: 'alive' }] },
 *   round: [{ kind: 'harm', creature: 'ada', damage: '1d6', type: 'lethal' }],
 *   rounds: 1,
 *   options: { 'press on': [], potion: [{ kind: 'heal', creature: 'ada', amount: 2 }] },
 * });
 * unwrap(advice).options.map(({ name, fraction }) => `${name} ${fraction}`);
 * // => ['potion 2/3', 'press on 1/3']
 * ```
 * @group Forecast
 */
export function advise(
  campaign: Campaign,
  plan: AdvicePlan,
  options?: ForecastOptions,
): AdviceResult {
  return orRefusal<Advice>(() => {
    const {
      goal,
      round,
      rounds,
      side = '',
      options: named,
    } = readAgainst(() => campaign, readAdvicePlan, plan, 'plan');
    const start = campaignFor(campaign, [goal, round, named]);
    const how = read(readOptions, options, 'options');
    const fightAfter = goal
      ? (opening: readonly Move[]): Script => ({
          opening,
          round,
          rounds,
          questions: [goal],
          headline: 1,
          healthOf: [],
          path: 'plan.goal',
        })
      : winAfter(start, side, rounds);
    const scriptAfter = (moves: readonly Move[]): Script => ({ ...fightAfter(moves), round });
    const terms = { campaign: start, scriptAfter, exactWork: EXACT_WORK, how };
    return named
      ? rankOwn(
          terms,
          named.map(([name, moves]) => ({ name, moves })),
        )
      : rankMadeUp(terms, requireKnownSide(readingLedger(start), side, 'plan.side'));
  });
}

const EXACT_WORK = 600_000_000;

/** The asker's own options are all measured to the margin. */
function rankOwn(terms: Terms, options: readonly Option[]): Advice {
  const contest = new Contest({ ...terms, options });
  const { full, pace } = contest;
  const entries = options.map((option) => contest.enter(option));
  pace.expect((entries.length + 1) * full);
  for (let samples = 0; entries.length > 1 && samples < full;) {
    samples = Math.min(full, samples + Math.ceil(full / 16));
    for (const entry of entries) {
      const needed = entry.sampling?.sampler.needed(terms.how.margin) ?? full;
      if (entry.samples < needed) contest.measure(entry, samples);
    }
  }
  const order = ranked(entries);
  for (const entry of order.slice(0, 1)) contest.measureAfresh(entry);
  for (const entry of entries) contest.proofread(entry);
  return adviceOf(contest, order, () => ({}));
}

/** How many of the ways that may help are added to the best, each in its turn. */
const MOST_COMBINED = 10;

function rankMadeUp(terms: Terms, side: string): Advice {
  const ledger = readingLedger(terms.campaign);
  const members = allCreatures(ledger).filter(
    (each) => sameSide(side, each.side) && isInPlay(each),
  );
  const optionFor = (ways: readonly Way[]): WayOption =>
    optionOf(side, ways, members, terms.campaign.round);
  const singles = waysFor(ledger, side, members).map((ways) => ({ ways, option: optionFor(ways) }));
  const contest = new Contest({ ...terms, options: singles });
  const { full, pace } = contest;

  const waysOf = new Map<Entry, readonly Way[]>();
  const seen = new Set<string>();
  /** Of options that lead to the same tactics, only the first enters. */
  const enter = (ways: readonly Way[], option = optionFor(ways)): Entry[] => {
    const key = JSON.stringify(option.moves);
    if (seen.has(key)) return [];
    seen.add(key);
    const entry = contest.enter(option);
    waysOf.set(entry, ways);
    return [entry];
  };

  pace.expect(4 * full);
  const heat = {
    upTo: Math.min(full, Math.max(8 * FIRST_SAMPLES, Math.ceil(full / 32))),
    breadth: 0.5,
  };
  const entries = singles.flatMap(({ ways, option }) => enter(ways, option));
  const [asTheyStand] = entries;
  const changesNothing = (entry: Entry, base: Entry): boolean =>
    areTwins(entry, base) && !(entry.isExact && entry.chance.probability === 0);
  const mayHelp = (entry: Entry): boolean =>
    !asTheyStand ||
    (entry !== asTheyStand &&
      mostLead(entry, asTheyStand) >= 0 &&
      !changesNothing(entry, asTheyStand));
  let leaders = race(contest, entries, heat);
  // Where nothing wins by itself, the chances point nowhere, and two things together may still win.
  if (leaders[0]?.chance.probability === 0) {
    const pairs = pairsAmong([...waysOf.values()].slice(1)).flatMap((ways) => enter(ways));
    leaders = race(contest, [...entries, ...pairs], heat);
  }
  const [first, ...others] = leaders.filter(mayHelp);

  const gains = new Set(entries);
  let best = first;
  const keepBest = (field: readonly Entry[]): void => {
    [best] = race(contest, field, heat);
    if (best) gains.add(best);
  };
  for (const other of others.slice(0, MOST_COMBINED)) {
    if (!best || pace.stopped) break;
    const taken = waysOf.get(best) ?? [];
    const added = (waysOf.get(other) ?? []).filter(
      (way) => !taken.some((each) => clash(way, each)),
    );
    // The order of aims matters. For other ways both lists give the same tactics, and one enters.
    keepBest([best, ...enter([...taken, ...added]), ...enter([...added, ...taken])]);
  }
  // A way that was taken early may be needless beside a later one. A tie goes to the shorter list.
  for (const way of (best && waysOf.get(best)) ?? []) {
    if (!best || pace.stopped) break;
    const rest = (waysOf.get(best) ?? []).filter((each) => each !== way);
    const longer = best;
    if (rest.length > 1) keepBest([...enter(rest), longer]);
    if (best !== longer) gains.delete(longer);
  }
  // A combination that gained nothing is given only if it wins after all.
  const shortestFirst = [...waysOf].sort(([, a], [, b]) => a.length - b.length);
  const order = final(
    contest,
    shortestFirst.map(([entry]) => entry),
    { breadth: 0.75 },
  );
  return adviceOf(
    contest,
    order.filter((entry, place) => place === 0 || gains.has(entry)),
    () => ({}),
  );
}
