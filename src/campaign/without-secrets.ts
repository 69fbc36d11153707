/**
 * The campaign as a player knows it. Their screen, their offers and their refusals are all worked out
 * on this, and so cannot depend on a secret.
 */
import { compareText } from '../core/values';
import { allCreatures, allShrines, shrineSheetIn } from './ledger/ledger';
import { readingLedger } from './ledger/open-ledger';
import { walks } from './players';
import type { Campaign, Creature } from './state/campaign';
import type { Secrecy } from './state/secrecy';
import { hiddenIn } from './identities';
import { blankFigures } from './state/figures';
import { turnOrder } from './fights/order';

/** The stand-in for a secret figure, so that the rules still have one to go by. */
const UNKNOWN = 1_000_000;

/** Lists are sorted by id, since the ledger's order would tell when a revealed creature was added. */
function byId<Each extends { readonly id: string }>(list: readonly Each[]): Each[] {
  return [...list].sort((a, b) => compareText(a.id, b.id));
}

export function isOwn(creature: Creature, own: ReadonlySet<string>): boolean {
  return own.has(creature.id) && !walks(creature);
}

function withoutFigures(creature: Creature): Creature {
  const health = creature.status === 'alive' ? UNKNOWN : 0;
  const pools = { health, maxHealth: UNKNOWN, stun: null, maxStun: null };
  return {
    ...creature,
    ...pools,
    ...blankFigures(),
    hitDC: UNKNOWN,
    checks: [{ check: { passed: true } }],
    boons: [],
    spent: [],
  };
}

/** A slain corpse has the figures of the shrine that raised it. Its player gets the character's. */
function asInLife(creature: Creature): Creature {
  if (!creature.risen || !creature.secret) return creature;
  const { side, secret } = creature;
  return { ...creature, ...creature.risen.life, side, secret };
}

/** For the player of the creatures in `own`, who knows those whatever their `secret`. */
export function withoutSecrets(campaign: Campaign, own: ReadonlySet<string>): Campaign {
  const ledger = readingLedger(campaign);
  const hidden = hiddenIn(campaign);
  for (const creature of campaign.creatures) if (isOwn(creature, own)) hidden.delete(creature.id);
  const shrines = allShrines(ledger).filter(({ id }) => shrineSheetIn(ledger, id).secret !== 'all');
  const known = new Set(shrines.map(({ id }) => id));
  const secretOf = (creature: Creature): Secrecy | null =>
    isOwn(creature, own) ? null : creature.secret;
  const creatures = allCreatures(ledger).flatMap((creature) => {
    if (secretOf(creature) === 'all') return [];
    return {
      ...(secretOf(creature) ? withoutFigures(creature) : asInLife(creature)),
      contributions: creature.contributions.filter(({ by }) => !hidden.has(by)),
      areas: creature.areas.filter((shrine) => known.has(shrine)),
      fleeting: creature.fleeting.map((each) =>
        known.has(each.shrine ?? '') ? each : { ...each, shrine: null },
      ),
    };
  });
  const seen = new Set(creatures.map(({ id }) => id));
  const isSeen = (id: string): boolean => seen.has(id);
  const { fight } = campaign;
  const shrineSheets = shrines.map(({ id }) => {
    const sheet = shrineSheetIn(ledger, id);
    return sheet.secret
      ? { ...sheet, dc: UNKNOWN, hitDC: UNKNOWN, bolt: null, brings: [], opposedBy: [] }
      : sheet;
  });
  return {
    ...campaign,
    fight: fight && {
      ...fight,
      order: fight.order.some(isSeen) ? turnOrder(ledger).filter(isSeen) : [],
      early: fight.early.filter(isSeen),
    },
    creatures: byId(creatures),
    // A role may name a secret creature or builder, whose id a refusal would then suggest.
    shrines: byId(shrines).map((shrine) => ({
      ...shrine,
      roles: shrine.roles.filter(({ creature }) => seen.has(creature)),
    })),
    shrineSheets,
    tasks: campaign.tasks
      .filter(
        ({ shrine, task, secret }) =>
          secret !== 'all' && (known.has(shrine) || task.kind === 'build-shrine'),
      )
      .map((task) => ({
        ...task,
        by: task.by.filter((id) => !hidden.has(id)),
        secret:
          task.secret ??
          (known.has(task.shrine) ? shrineSheetIn(ledger, task.shrine).secret : null),
      })),
    overlaps: campaign.overlaps.filter(
      ({ shrine, within }) => known.has(shrine) && known.has(within),
    ),
  };
}
