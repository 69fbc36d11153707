import { record } from '../../core/read';
import { read } from '../../core/reader';
import { readMeasure } from '../../core/values';
import { requireShrine } from '../state/read-shrine';
import type { Shrine } from '../state/shrine';

const readPlace = record<Parameters<typeof inShrineArea>[1]>({ distance: readMeasure });

/**
 * Whether a spot this many metres away is inside the shrine's area. The edge is inside (S12).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * inShrineArea(shrine, { distance: 100 }); // => true
 * ```
 * @group Shrines in play
 */
export function inShrineArea(shrine: Shrine, input: { readonly distance: number }): boolean {
  requireShrine(shrine);
  return read(readPlace, input, 'input').distance <= shrine.radius;
}
