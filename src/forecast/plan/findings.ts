/** What a forecast finds. */

/**
 * The chance that a question is answered yes at the end of one round.
 *
 * @group Forecast
 */
export interface ForecastAnswer {
  /** From 0 to 1. */
  readonly probability: number;
  /** 0 if it is exact. Otherwise the true chance is within this of `probability` 95 times in 100. */
  readonly margin: number;
  /** In lowest terms, or `null` if it was sampled. */
  readonly fraction: string | null;
}

/**
 * A creature's health at the end of one round. The dead have 0.
 *
 * @group Forecast
 */
export interface HealthForecast {
  /** The average. */
  readonly mean: number;
  /** The standard deviation. */
  readonly spread: number;
  /** The 95% margin of the mean, or 0 if it is exact. */
  readonly margin: number;
}

export interface Findings {
  readonly answers: readonly (readonly ForecastAnswer[])[];
  readonly health: readonly (readonly HealthForecast[])[];
}

/** The answer for the last round. With no rounds, nothing is known. */
export function lastOf(answers: readonly ForecastAnswer[] = []): ForecastAnswer {
  return answers.at(-1) ?? { probability: 0, margin: 1, fraction: null };
}
