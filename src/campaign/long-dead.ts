/** A crowd of corpses would swell every view, list of offers and forecast, so those leave most of it out. */
import type { Campaign, Creature } from './state/campaign';
import { readingLedger } from './ledger/open-ledger';
import { idsIn } from './ids';
import { allShrines, creatureIn, shrineSheetIn } from './ledger/ledger';
import { isList, isText } from '../core/reader';
import { fold } from '../core/spelling';
import { requireCampaign } from './state/read-campaign';

/** A side with more dead than this is cut down to its last few. */
const MOST_DEAD = 30;
const LAST_FEW = 5;

/** A player's creatures, and what that player believes of any creature. */
interface Onlooker {
  readonly own: ReadonlySet<string>;
  readonly believes?: (creature: Creature) => Creature;
}

/**
 * The dead in whom nothing more is going on, as far as `player` knows: they are no adventurers, do not
 * stir, and have no offers.
 */
export function quietDead(campaign: Campaign, player: Onlooker | null = null): Creature[] {
  const ledger = readingLedger(campaign);
  // The creatures themselves are checked only once they are read.
  ledger.creatures.ids();
  const isHidden = ({ id, secret }: Pick<Creature, 'id' | 'secret'>): boolean =>
    player !== null && secret === 'all' && !player.own.has(id);
  const knows = (id: string): boolean =>
    !isHidden(ledger.creatures.find(id) ?? shrineSheetIn(ledger, id));
  const named = idsIn([
    campaign.tasks.filter(({ shrine: id, secret }) => !isHidden({ id, secret }) && knows(id)),
    allShrines(ledger).map(({ id, corpses }) => knows(id) && corpses),
  ]);
  return campaign.creatures.flatMap((each) => {
    const { id, status, adventurer, contributions } = each;
    if (status !== 'dead' || adventurer || !isList(contributions) || named.has(id)) return [];
    const real = contributions.length > 0 ? creatureIn(ledger, id) : each;
    const known = player?.believes?.(real) ?? real;
    return isHidden(real) || known.contributions.some(({ by }) => knows(by)) ? [] : known;
  });
}

/** The ids of the quiet dead that a screen leaves out. `player` is `null` for the GM. */
export function longDeadIn(campaign: Campaign, player: Onlooker | null): Set<string> {
  requireCampaign(campaign);
  if (campaign.creatures.length <= MOST_DEAD) return new Set();
  const bySide = new Map<unknown, string[]>();
  for (const { id, side } of quietDead(campaign, player)) {
    if (player?.own.has(id)) continue;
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
