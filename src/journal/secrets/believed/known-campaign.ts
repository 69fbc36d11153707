import { allCreatures, shrineSheetIn, allShrines } from '../../../campaign/ledger/ledger';
import { readingLedger } from '../../../campaign/ledger/open-ledger';
import type { Campaign, Creature } from '../../../campaign/state/campaign';
import { withoutSecrets } from '../../../campaign/without-secrets';
import { translationOf } from './aliases';
import type { Beliefs, TableState, SheetBelief } from './beliefs';
import type { Identity } from '../../../campaign/identities';
import { figuresIn } from './sheets';
import { adventurerKnown, boonsKnown } from '../curses';
import type { Shrine } from '../../../shrines/state/shrine';
import type { Soul } from '../../../magic/resurrection/soul';

/**
 * The campaign as the player of these creatures knows it: with their beliefs in place of the truth,
 * and without what is secret.
 */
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
  const withSheetKnown = (creature: Creature): Creature => {
    const disguise = disguises.get(creature.id);
    const { adventurer, soul, risen } = creature;
    if (!disguise && !adventurer) return creature;
    const { defense, ...figures } = figuresIn(disguise);
    return {
      ...creature,
      ...(!risen && figures),
      boons: boonsKnown(creature, untold.curses),
      ...(disguise?.turn && { hadTurn: false, acted: false }),
      adventurer:
        adventurer &&
        adventurerKnown({ ...adventurer, defense: defense ?? adventurer.defense }, untold.curses),
      soul: soul && disguise?.soul ? soulKnown(soul, disguise.soul) : soul,
    };
  };
  const withRolesKnown = (shrine: Shrine): Shrine => {
    const { roles: known } = disguises.get(shrine.id) ?? {};
    if (!known) return shrine;
    const others = shrine.roles.filter(
      ({ creature }) => !known.some((each) => each.creature === creature),
    );
    return {
      ...shrine,
      roles: [
        ...others,
        ...known.flatMap(({ creature, role }) => (role ? { creature, role } : [])),
      ],
    };
  };
  const believed = {
    ...campaign,
    round: untold.round ?? campaign.round,
    deedPool: untold.deedPool ?? campaign.deedPool,
    land: untold.land ? untold.land.believed : campaign.land,
    creatures: allCreatures(ledger)
      .map(disguised)
      .map(withSheetKnown)
      .map((creature) => withOffersKnown(creature, untold)),
    shrines: allShrines(ledger).map(withRolesKnown),
    shrineSheets: ledger.shrines.ids().map((id) => disguised(shrineSheetIn(ledger, id))),
  };
  return withoutSecrets(translationOf(untold.aliases, own).asKnown(believed), own);
}

function withOffersKnown(creature: Creature, { offers, gone }: Beliefs): Creature {
  return {
    ...creature,
    contributions: creature.contributions.flatMap((offer) => {
      const { part } =
        offers.find((each) => each.creature === creature.id && each.by === offer.by) ?? {};
      return part === 'offer' || gone.includes(offer.by)
        ? []
        : { ...offer, passed: part ? null : offer.passed };
    }),
  };
}

/** Gives a corpse the side and the offers that players believe in, which decide whether a screen lists it. */
export function deadAsBelieved(untold: Beliefs): (creature: Creature) => Creature {
  const looks = new Map(untold.disguises.map((each) => [each.id, each.looks]));
  return (creature) => ({ ...withOffersKnown(creature, untold), ...looks.get(creature.id) });
}

function soulKnown(
  soul: Soul,
  { returns, failures }: NonNullable<SheetBelief['soul']>,
): Soul | null {
  const previousResurrections = Math.max(0, soul.previousResurrections - returns);
  if (soul.status === 'alive' && previousResurrections === 0) return null;
  const isCounting = soul.status === 'dead' && !soul.houseRules.failureIsFinal;
  const failedAttempts = Math.max(0, soul.failedAttempts - (isCounting ? failures : 0));
  return { ...soul, previousResurrections, failedAttempts };
}
