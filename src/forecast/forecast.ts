import { readingLedger } from '../campaign/engine/open-ledger';
import { refusalOf } from '../campaign/moves/refusal-of';
import { orInvalidInput } from '../campaign/play-move';
import type { Campaign } from '../campaign/state/campaign';
import { ownCopy } from '../campaign/state/load-campaign';
import { fail, RulesError } from '../core/errors';
import { omissible, oneOf, optional, record } from '../core/read';
import { read, type Fields } from '../core/reader';
import { refusing, type RulesRefusal } from '../core/refusal';
import type { Refusal } from '../core/refusal-facts';
import { joined } from '../core/shapes';
import { FORECAST_REASONS } from '../languages/english/table-refusals';
import { SAMPLING_FIELDS } from '../odds/estimate';
import type { SamplingOptions } from '../odds/simulate';
import { workOut, type Allowance } from './exact';
import { healthProbe, type Probe } from './facts';
import type { Fight } from './fight';
import type { Findings, ForecastAnswer, HealthForecast } from './findings';
import { openMemory, pieceOf, TooLarge, type Piece } from './memory';
import { readPlan, type ForecastPlan } from './plan';
import { sample } from './sampled';

/**
 * Options of {@link forecast}. The `seed` and the `margin` serve when it is sampled.
 *
 * @group Forecast
 */
export interface ForecastOptions extends SamplingOptions {
  /** By default it is exact where that is quick, and sampled otherwise. */
  readonly method?: 'exact' | 'sampled' | undefined;
}

/**
 * The result of {@link forecast}.
 *
 * @group Forecast
 */
export type ForecastResult =
  | {
      readonly kind: 'exact' | 'sampled';
      /** `answers[question][round - 1]`. */
      readonly answers: readonly (readonly ForecastAnswer[])[];
      /** `health[creature][round - 1]`, for the creatures in `healthOf`. */
      readonly health: readonly (readonly HealthForecast[])[];
    }
  | RulesRefusal;

/** Left to choose, giving up takes about as long as a duel does. Asked for exact odds, under two seconds. */
const IF_QUICK: Allowance = { exploring: 2_600_000, arithmetic: 12_000_000 };
const IF_ASKED: Allowance = { exploring: 8_000_000, arithmetic: 60_000_000 };

/** What these wait for is a matter of luck, which need not come within the rounds asked. */
const AWAITING_LUCK = [
  'not-dead',
  'not-stirring',
  'no-soul',
  'nothing-waiting',
  'curse-not-borne',
  'still-active',
  'too-few-dots',
  'too-few-deeds',
];

const readOptions = omissible(
  record(
    joined(SAMPLING_FIELDS, {
      method: optional(oneOf(['exact', 'sampled'])),
    }) satisfies Fields<ForecastOptions>,
  ),
  {},
);

/**
 * The odds of a fight, round by round, from the same rules that play it. The question and the answer
 * are both JSON. Bad input of any sort is refused, and so is a move that could never be played.
 *
 * @example
 * ```ts
 * const add = { kind: 'add-creature', creature: 'ada', health: 6 } as const;
 * const { campaign } = unwrap(playMove(createCampaign().campaign, add, seededDice(1)));
 * const round = [{ kind: 'harm', creature: 'ada', damage: '1d6', type: 'lethal' }] as const;
 * const questions = [{ all: [{ creature: 'ada', is: 'dead' }] }] as const;
 * unwrap(forecast(campaign, { round, rounds: 2, questions })).answers[0]?.map(({ fraction }) => fraction);
 * // => ['1/6', '13/18']
 * ```
 * @group Forecast
 */
export function forecast(
  campaign: Campaign,
  plan: ForecastPlan,
  options?: ForecastOptions,
): ForecastResult;
export function forecast(
  campaign: Campaign,
  plan: ForecastPlan,
  options?: ForecastOptions,
): Exclude<ForecastResult, Refusal> | Refusal {
  return orInvalidInput(() => {
    const start = ownCopy(campaign);
    const { round, rounds, questions, healthOf } = read(readPlan, plan, 'plan');
    const { method, seed, margin } = read(readOptions, options, 'options');
    const ledger = readingLedger(start);

    // Each is struck off when it is first played, or first finds what it looks for.
    const unplayed = new Map(round.map((move) => [move, refusalOf(ledger, move)]));
    const unfound = new Set<Probe>();
    const watch = (probe: Probe): Piece => {
      if (probe.look(ledger) === undefined) unfound.add(probe);
      return pieceOf((own) => {
        const seen = probe.look(own);
        if (seen !== undefined) unfound.delete(probe);
        return seen;
      });
    };
    const fight: Fight = {
      moves: round.map((move) =>
        pieceOf((own) => {
          const refusal = refusalOf(own, move);
          // A lack of checks may show only once an earlier move has led into an area.
          if (refusal?.code === 'check-needed' && unplayed.has(move)) unplayed.set(move, refusal);
          if (refusal) return;
          unplayed.delete(move);
          move.play(own);
        }),
      ),
      rounds,
      questions: questions.map(({ probes, all }) => ({ pieces: probes.map(watch), all })),
      healths: healthOf.map((creature) => watch(healthProbe(creature))),
    };

    const memory = openMemory(start);
    const exact =
      method === 'sampled'
        ? null
        : unlessTooLarge(() => workOut(memory, fight, method ? IF_ASKED : IF_QUICK));
    const findings =
      exact ??
      (method === 'exact' ? null : unlessTooLarge(() => sample(memory, fight, seed, margin)));
    if (!findings) return refuseForecast('forecast-too-large', { method: method ?? 'sampled' });

    for (const [move, refusal] of unplayed) {
      if (refusal && !(round.length > 1 && AWAITING_LUCK.includes(refusal.code)))
        return refuseForecast('never-playable', { index: round.indexOf(move), refusal });
    }
    for (const probe of unfound) {
      const why = probe.missing(ledger);
      return 'kind' in why ? why : fail(why, 'plan');
    }
    for (const probe of questions.flatMap(({ probes }) => probes)) {
      const fault = probe.misspelt?.();
      if (fault) fail(fault, 'plan.questions');
    }
    return { kind: exact ? 'exact' : 'sampled', ...findings };
  });
}

const refuseForecast = refusing(FORECAST_REASONS);

function unlessTooLarge(work: () => Findings): Findings | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLarge || (error instanceof RulesError && error.code === 'limit'))
      return null;
    throw error;
  }
}
