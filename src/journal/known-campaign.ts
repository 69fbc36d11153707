import { allCreatures, shrineSheetIn } from '../campaign/engine/ledger';
import { readingLedger } from '../campaign/engine/open-ledger';
import type { Campaign, Creature } from '../campaign/state/campaign';
import { withoutSecrets } from '../campaign/without-secrets';
import { translationOf } from './aliases';
import type { Identity } from './identity';
import type { TableState } from './untold';

/** The campaign as the player of these creatures knows it: less what is secret, and what is untold. */
export function knownCampaign(
  { campaign, untold }: TableState,
  own: ReadonlySet<string>,
): Campaign {
  const ledger = readingLedger(campaign);
  const disguises = new Map(untold.disguises.map((disguise) => [disguise.id, disguise]));
  const disguised = <Each extends Identity>(each: Each): Each => {
    const disguise = disguises.get(each.id);
    if (!disguise) return each;
    const { looks, pools } = disguise;
    return {
      ...each,
      ...looks,
      secret: each.secret ?? (pools && !own.has(each.id) ? 'figures' : null),
    };
  };
  const withOffersKnown = (creature: Creature): Creature => ({
    ...creature,
    contributions: creature.contributions.flatMap((offer) => {
      const { part } =
        untold.offers.find((each) => each.creature === creature.id && each.by === offer.by) ?? {};
      return part === 'offer' || untold.gone.includes(offer.by)
        ? []
        : { ...offer, passed: part ? null : offer.passed };
    }),
  });
  const believed = {
    ...campaign,
    round: untold.round ?? campaign.round,
    deedPool: untold.deedPool ?? campaign.deedPool,
    land: untold.land ? untold.land.believed : campaign.land,
    creatures: allCreatures(ledger).map(disguised).map(withOffersKnown),
    shrineSheets: ledger.shrines.ids().map((id) => disguised(shrineSheetIn(ledger, id))),
  };
  return withoutSecrets(translationOf(untold.aliases, own).asKnown(believed), own);
}
