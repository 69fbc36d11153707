import { fail } from '../../core/errors';
import { badCallback } from '../messages/problems';
import type { Dice } from '../dice';

/**
 * Runs a caller's function with dice that are good for this one run. What the dice throw is thrown
 * again here, so a function that catches exceptions cannot hide a pause, a fault or a limit.
 */
export function lendDice<T>(play: (dice: Dice) => T, dice: Dice): T {
  const loan: { open: boolean; interruption?: { readonly cause: unknown } } = { open: true };
  let result: T;
  try {
    result = play((request) => {
      if (!loan.open) fail(badCallback('late'), 'dice');
      if (loan.interruption) throw loan.interruption.cause;
      try {
        return dice(request);
      } catch (cause) {
        loan.interruption = { cause };
        throw cause;
      }
    });
  } catch (error) {
    throw loan.interruption ? loan.interruption.cause : error;
  } finally {
    loan.open = false;
  }
  if (result instanceof Promise) {
    // The error below says what is wrong. An unhandled rejection would end the process instead.
    result.catch(() => undefined);
    fail(badCallback('async'), 'play');
  }
  if (loan.interruption) throw loan.interruption.cause;
  return result;
}
