/** A field for dice also takes what they came to. That holds for one move, and the dice for many. */
import type { Draft } from '../table/table';
import { wholeIn } from '../words/figures';
import type { Field } from './parts';

export const VERDICTS = new Map([
  ['pass', true],
  ['fail', false],
]);

function isOutcome(text: string): boolean {
  return VERDICTS.has(text.trim().toLowerCase()) || !Number.isNaN(wholeIn(text));
}

/**
 * Each total or verdict gives way to the dice that its field held `before`, or else to its default.
 * A choice that holds only once is dropped too.
 */
export function withoutOutcomes(draft: Draft, fields: readonly Field[], before: Draft = {}): Draft {
  const forDice = new Set(
    fields.filter((field) => field.kind === 'text' && field.sort === 'roll').map(({ key }) => key),
  );
  const once = new Set(
    fields.filter((field) => field.kind === 'choice' && field.once).map(({ key }) => key),
  );
  return Object.fromEntries(
    Object.entries(draft).flatMap(([key, text]) => {
      if (once.has(key)) return [];
      if (!forDice.has(key) || !isOutcome(text)) return [[key, text]];
      const dice = before[key];
      return dice === undefined || isOutcome(dice) ? [] : [[key, dice]];
    }),
  );
}
