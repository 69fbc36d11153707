/**
 * Readers of the plain values in events. An event tells of what play has already made, by joining
 * words and by multiplying figures, so these hold it to its type and to none of the limits on input.
 */
import { between, oneOf, optional, text } from './read';
import type { Reader } from './reader';
import { storedList } from './values';

export const readWords = text(1_000_000);

export const readFigure = between(-1.7976931348623157e308, 1.7976931348623157e308);

/** A field that is `true` or left out. */
export const readMark = optional(oneOf([true]));

// @__NO_SIDE_EFFECTS__
export function several<Out, In>(
  reader: Reader<Out, In>,
): Reader<Out[], readonly In[] | undefined> {
  return storedList(reader, 1_000_000);
}
