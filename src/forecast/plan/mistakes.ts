/** The refusals of a forecast. */
import { Halted } from '../../campaign/ledger/ledger';
import { orInvalidInput } from '../../campaign/play-move';
import { RulesError } from '../../core/errors';
import { listed, refusing, type RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { FORECAST_REASONS } from '../../languages/english/table-refusals';
import { TooLarge } from '../memo/meter';

export const refuseForecast = refusing(FORECAST_REASONS);

/** A mistake may show in the middle of any step, and then ends the whole forecast. */
export function orRefusal<Result>(work: () => Result | Refusal): Result | RulesRefusal {
  const result = orInvalidInput(() => {
    try {
      return work();
    } catch (error) {
      if (error instanceof Halted) return error.refusal;
      throw error;
    }
  });
  return listed<Result>(result);
}

export function unlessTooLarge<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLarge || (error instanceof RulesError && error.code === 'limit'))
      return null;
    throw error;
  }
}

/** Ends the forecast with a refusal, if there is one. */
export function halt(refusal: Refusal | null | undefined): void {
  if (refusal) throw new Halted(refusal);
}
