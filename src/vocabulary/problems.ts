import type { Fault } from '../core/problem';
import { fault, expected } from '../core/messages/input';
import { show } from '../core/messages/words';

export function rollsTooHigh(highest: number, max: number): Fault {
  return fault('limit', `can roll ${highest}, which is over the limit of ${max}`, { max }, highest);
}

export function neverRollsOne(notation: string, highest: number): Fault {
  const why = `${show(notation)} rolls at most ${highest}, so it would never do anything`;
  return fault('invalid', why, { min: 1 }, notation);
}

export function notAFactor(value: unknown): Fault {
  return expected('a multiplier from 0 to 10 in steps of 0.25', value, {
    expected: 'number',
    min: 0,
    max: 10,
  });
}

export function statTakesNone(value: unknown): Fault {
  return expected('nothing, as this stat takes none', value);
}
