/** A crowd of corpses would swell every view, list of offers and forecast, so those leave most of it out. */
import type { Campaign, Creature } from './state/campaign';
import { readingLedger } from './ledger/open-ledger';
import { idsIn } from './ids';
import { allShrines } from './ledger/ledger';
import { isList, isText } from '../core/reader';
import { fold } from '../core/spelling';
import { requireCampaign } from './state/read-campaign';

/** A side with more dead than this is cut down to its last few. */
const MOST_DEAD = 30;
const LAST_FEW = 5;

/** The dead in whom nothing more is going on: they are no adventurers, do not stir, and have no offers. */
export function quietDead(campaign: Campaign): Creature[] {
  const ledger = readingLedger(campaign);
  // The creatures themselves are checked only once they are read.
  ledger.creatures.ids();
  const named = idsIn([campaign.tasks, allShrines(ledger).map(({ corpses }) => corpses)]);
  return campaign.creatures.filter(
    ({ id, status, adventurer, contributions }) =>
      status === 'dead' &&
      !adventurer &&
      isList(contributions) &&
      contributions.length === 0 &&
      !named.has(id),
  );
}

/** The ids of the quiet dead that a screen leaves out. `counts` says which the viewer knows as dead of which side. */
export function longDeadIn(
  campaign: Campaign,
  counts: (creature: Creature) => boolean = () => true,
): Set<string> {
  requireCampaign(campaign);
  if (campaign.creatures.length <= MOST_DEAD) return new Set();
  const bySide = new Map<unknown, string[]>();
  for (const { id, side } of quietDead(campaign).filter(counts)) {
    const key = isText(side) ? fold(side) : null;
    bySide
      .set(key, bySide.get(key) ?? [])
      .get(key)
      ?.push(id);
  }
  return new Set(
    [...bySide.values()].flatMap((ids) => (ids.length > MOST_DEAD ? ids.slice(0, -LAST_FEW) : [])),
  );
}

export function without(campaign: Campaign, ids: ReadonlySet<string>): Campaign {
  if (ids.size === 0) return campaign;
  return { ...campaign, creatures: campaign.creatures.filter(({ id }) => !ids.has(id)) };
}
