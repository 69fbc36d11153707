/**
 * The odds of a fight. `plan` compiles the question, and `memo` runs the campaign's own rules and
 * remembers what they did. `exact` and `sampling` turn that into odds, `assumed` lists what they rest on,
 * and `advice` compares options.
 */
import type { Assumption } from '../campaign/assumption';
import type { Campaign } from '../campaign/state/campaign';
import { read } from '../core/reader';
import type { RulesRefusal } from '../core/refusal';
import type { Refusal } from '../core/refusal-facts';
import { readAgainst } from '../core/stored';
import { samplesFor } from '../odds/estimate';
import { assumedIn } from './assumed/assumed';
import { isHopeless, tryExact } from './exact/allowance';
import { Memory } from './memo/memory';
import type { ForecastAnswer, HealthForecast } from './plan/findings';
import { orRefusal, refuseForecast, unlessTooLarge } from './plan/mistakes';
import { type ForecastOptions, readOptions, type ReadOptions } from './plan/options';
import { type ForecastPlan, readPlan } from './plan/plan';
import { campaignFor, type Script, settingOf, stage } from './plan/staging';
import { Pace } from './sampling/pace';
import { Sampler } from './sampling/sampler';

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
      /** What the answer rests on. */
      readonly assumed: readonly Assumption[];
      /** Set if `onProgress` stopped it, so that its margins are wider than was asked. */
      readonly stopped?: true;
    }
  | RulesRefusal;

/**
 * The odds of a fight, round by round, from the same rules that play it. With no `round` in the plan,
 * the scene plays itself by its creatures' tactics. The plan and the answer are both JSON. Bad input
 * of any sort is refused, and so is a scene that lacks a figure which the fight needs.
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
): ForecastResult {
  return orRefusal<Exclude<ForecastResult, Refusal>>(() => {
    const { round, rounds, questions, healthOf, until } = readAgainst(
      () => campaign,
      readPlan,
      plan,
      'plan',
    );
    const start = campaignFor(campaign, [round, questions, until, { creatures: healthOf }]);
    const script = {
      opening: [],
      round,
      rounds,
      questions,
      healthOf,
      until,
      path: 'plan.questions',
    };
    return forecastScript(start, script, read(readOptions, options, 'options'));
  });
}

export function forecastScript(
  campaign: Campaign,
  script: Script,
  { method, seed, margin, onProgress }: ReadOptions,
): Exclude<ForecastResult, Refusal> | Refusal {
  const setting = settingOf(campaign, script);
  const assumed = assumedIn(campaign, setting.playsItself);
  const staged = stage(campaign, script);
  const memory = new Memory({ ...setting, frozen: false });
  const sampler = new Sampler(memory, staged.fight, `${seed}`);
  const pace = new Pace(memory, samplesFor(margin), onProgress);
  const hopeless = unlessTooLarge(() => isHopeless(setting, method, { memory, sampler, pace }));
  const onWork = method === undefined ? pace.onExactWork : undefined;
  const triesExact = !hopeless && !pace.stopped;
  const exact =
    triesExact && tryExact(setting, () => stage(campaign, script), method, Infinity, onWork);
  if (exact) return exact.staged.mistake() ?? { kind: 'exact', ...exact.findings, assumed };
  if (method === 'exact' || hopeless === null)
    return refuseForecast('forecast-too-large', { method: method ?? 'sampled' });
  const findings = unlessTooLarge(() => {
    // Exact work that was stopped leaves nothing, so a few samples answer for it.
    pace.fillToMargin(sampler, margin, triesExact ? pace.batch : 1);
    pace.finish();
    return sampler.findings();
  });
  if (!findings) return refuseForecast('forecast-too-large', { method: 'sampled' });
  return (
    staged.mistake() ?? {
      kind: 'sampled',
      ...findings,
      assumed,
      ...(pace.stopped && { stopped: true }),
    }
  );
}
