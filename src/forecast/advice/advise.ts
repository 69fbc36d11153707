/**
 * Advice. `strategies.ts` makes up options for a side. They are ranked exactly where that is quick, and
 * otherwise by a race of samples (`race.ts`).
 */
import { Halted } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import type { Move } from '../../campaign/moves/move';
import type { Campaign } from '../../campaign/state/campaign';
import type { Strategy } from '../../campaign/strategy';
import { read } from '../../core/reader';
import type { RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { tryExact } from '../exact/allowance';
import type { ForecastAnswer } from '../plan/findings';
import { forecastScript } from '../forecast';
import { Memory } from '../memo/memory';
import { orRefusal, refuseForecast, unlessTooLarge } from '../plan/mistakes';
import { readOptions, type ForecastOptions, type ReadOptions } from '../plan/options';
import { readAdvicePlan, type AdvicePlan } from '../plan/plan';
import { race, type Ranking } from './race';
import { settingOf, stage, campaignFor, type Script } from '../plan/staging';
import { optionsFor, type Option } from './strategies';
import { readAgainst } from '../../core/stored';
import { requireKnownSide } from '../../campaign/moves/rules/fights';

/**
 * One option, with the chance that the goal holds at the end of the last round.
 *
 * @group Forecast
 */
export interface AdvisedOption extends ForecastAnswer {
  readonly name: string;
  /** Play these to take the option. */
  readonly moves: readonly Move[];
  /** Set for an option that was made up. {@link describeOption} tells it. */
  readonly strategy?: Strategy;
}

/**
 * The result of {@link advise}.
 *
 * @group Forecast
 */
export type AdviceResult =
  | {
      readonly kind: 'advised';
      /** The best first. */
      readonly options: readonly AdvisedOption[];
      /** Whether the first leads every other by more than both their margins. */
      readonly clear: boolean;
      /** Set if `onProgress` stopped it, so that its margins are wider than was asked. */
      readonly stopped?: true;
    }
  | RulesRefusal;

/**
 * Ranks options by the chance of a goal. Each option's moves are played first, and then the fight, as
 * by {@link forecast}. Given a `side` in place of `options`, it tries that side's tactics as they
 * stand and other sensible ones. When it samples, the winner's figure comes from fresh samples, so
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
  return orRefusal<Exclude<AdviceResult, Refusal>>(() => {
    const {
      goal,
      round,
      rounds,
      side,
      options: named = [],
    } = readAgainst(() => campaign, readAdvicePlan, plan, 'plan');
    const start = campaignFor(campaign, [goal, round, named]);
    const how = read(readOptions, options, 'options');
    const script: Script = {
      opening: [],
      round,
      rounds,
      questions: [goal],
      healthOf: [],
      path: 'plan.goal',
    };
    const offered =
      side === undefined
        ? named.map(([name, moves]) => ({ name, moves }))
        : optionsFor(
            readingLedger(start),
            requireKnownSide(readingLedger(start), side, 'plan.side'),
          );
    const contest = { campaign: start, script, offered, madeUp: side !== undefined, how };
    const ranking = rankExactly(contest) ?? rankBySamples(contest);
    if (!ranking) return refuseForecast('forecast-too-large', { method: how.method ?? 'sampled' });
    const { places, clear, stopped } = ranking;
    return {
      kind: 'advised',
      options: places.map(({ entrant, answer }) => ({ ...entrant, ...answer })),
      clear,
      ...(stopped && { stopped }),
    };
  });
}

interface Contest {
  readonly campaign: Campaign;
  /** The fight with no option taken. */
  readonly script: Script;
  readonly offered: readonly Option[];
  readonly madeUp: boolean;
  readonly how: ReadOptions;
}

/**
 * Runs some work on one option. A mistake that shows is laid to the option, unless the fight has it
 * with no option too.
 */
function weighing<Result>(contest: Contest, option: Option, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Halted)) throw error;
    const { campaign, script, how } = contest;
    const { refusal } = error;
    const glance = { ...how, method: 'sampled', margin: 0.05, onProgress: undefined } as const;
    const plain = orRefusal(() => forecastScript(campaign, script, glance));
    const isShared =
      option.moves.length === 0 || ('message' in plain && plain.message === refusal.message);
    throw isShared
      ? error
      : new Halted(refuseForecast('bad-option', { option: option.name, refusal }));
  }
}

function halt(mistake: Refusal | null): void {
  if (mistake) throw new Halted(mistake);
}

function rankExactly(contest: Contest): Ranking<Option> | null {
  const { campaign, script, offered, how } = contest;
  const setting = settingOf(campaign, script, offered);
  const places = [];
  for (const entrant of offered) {
    const answer = weighing(contest, entrant, () => {
      const found = tryExact(
        setting,
        () => stage(campaign, { ...script, opening: entrant.moves }),
        how.method,
      );
      halt(found && found.staged.mistake());
      return found?.findings.answers[0]?.at(-1);
    });
    if (!answer) return null;
    places.push({ entrant, answer });
  }
  places.sort((a, b) => compareExactly(b.answer, a.answer));
  const [first, second] = places;
  const clear = !first || !second || compareExactly(first.answer, second.answer) > 0;
  return { places, clear, stopped: false };
}

function compareExactly(one: ForecastAnswer, other: ForecastAnswer): number {
  const [a = 0n, b = 1n, c = 0n, d = 1n] = `${one.fraction}/${other.fraction}`
    .split('/')
    .map(BigInt);
  return Math.sign(Number(a * d - c * b));
}

function rankBySamples(contest: Contest): Ranking<Option> | null {
  const { campaign, script, offered, madeUp, how } = contest;
  if (how.method === 'exact') return null;
  const runners = offered.map((entrant) => ({
    entrant,
    ...weighing(contest, entrant, () => stage(campaign, { ...script, opening: entrant.moves })),
    attend: (work: () => void): void => {
      weighing(contest, entrant, work);
    },
  }));
  const memory = new Memory({ ...settingOf(campaign, script, offered), frozen: false });
  const ranking = unlessTooLarge(() => race(memory, runners, madeUp, how));
  for (const { attend, mistake } of ranking ? runners : [])
    attend(() => {
      halt(mistake());
    });
  return ranking;
}
