import { read } from '../../core/reader';
import { amended } from '../../core/state';
import { readSpan, secondsIn, type TimeSpan } from '../../core/time';
import { elapse, requireFewMornings } from '../engine/elapse';
import type { ShrineEvent } from '../state/events';
import { requireShrine } from '../state/read-shrine';
import type { Shrine } from '../state/shrine';

/**
 * The result of {@link advanceShrine}.
 *
 * @group Shrines
 */
export interface AdvanceShrineResult {
  readonly kind: 'advanced';
  readonly shrine: Shrine;
  /** In order of time, each with `after`: the seconds into the span at which it fell. */
  readonly events: readonly ShrineEvent[];
}

/**
 * Lets time pass for a shrine in any status. This is its only clock: the activation runs out, timed
 * effects end, nightmares exhaust and corpses rise. The work follows the events, not the span.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * advanceShrine(shrine, { days: 1, hours: 2 }).events;
 * // => [{ kind: 'shrine-expired', shrine: 'cairn', after: 86_400 }]
 * ```
 * @group Shrines
 */
export function advanceShrine(shrine: Shrine, span: TimeSpan): AdvanceShrineResult {
  requireShrine(shrine);
  const seconds = secondsIn(read(readSpan, span, 'span'), shrine.houseRules, 'span');
  requireFewMornings([shrine], seconds, 'span');
  const { change, events } = elapse(shrine, seconds);
  return { kind: 'advanced', shrine: amended(shrine, change), events };
}
