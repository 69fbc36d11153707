import { secondsToMorning } from '../../campaign/engine/clock';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import type { Campaign } from '../../campaign/state/campaign';
import type { Shrine } from '../../shrines/state/shrine';

/**
 * Takes out of a shrine, or of a change to one, the clocks that cannot run out within a forecast. An
 * activation that outlasts it has no end. Timers do nothing but exhaust, and that only in the morning.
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
  return (part) => ({
    ...part,
    ...((part.secondsLeft ?? 0) > horizon && { secondsLeft: null }),
    ...(part.timers && isBeforeMorning && { timers: [] }),
  });
}
