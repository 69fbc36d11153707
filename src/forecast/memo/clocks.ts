import { secondsToMorning } from '../../campaign/engine/clock';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import type { Campaign } from '../../campaign/state/campaign';
import type { Shrine } from '../../shrines/state/shrine';

/**
 * Takes out of a shrine, or of a change to one, what cannot run out within a forecast. An activation that
 * outlasts it is not counted down. Timers do nothing but exhaust, and that only in the morning.
 */
export function withoutClocks(
  campaign: Campaign,
  horizon: number,
): <Part extends Partial<Shrine>>(part: Part) => Part {
  const mornings = campaign.shrines.flatMap(({ timers }) =>
    timers.map((each) => each.secondsToMorning ?? Infinity),
  );
  const isBeforeMorning = [secondsToMorning(readingLedger(campaign)), ...mornings].every(
    (seconds) => seconds > horizon,
  );
  return (part) => {
    const kept = { ...part, ...(part.timers && isBeforeMorning && { timers: [] }) };
    if (!part.status && (part.secondsLeft ?? 0) > horizon)
      Reflect.deleteProperty(kept, 'secondsLeft');
    return kept;
  };
}
