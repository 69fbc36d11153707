/** Whether the things that a move names are there, and in a state for it. */
import { fail } from '../../core/errors';
import { refusing } from '../../core/refusal';
import type { Refusal, RefusalFacts } from '../../core/refusal-facts';
import { nearest } from '../../core/spelling';
import { campaignFull } from '../messages/problems';
import { CAMPAIGN_REASONS } from '../messages/refusals';
import { isInPlay, type Creature } from '../state/campaign';
import type { Ledger } from './ledger';

export const refuseMove = refusing(CAMPAIGN_REASONS);

function suggesting(id: string, ids: readonly string[]): { suggestion?: string } {
  const suggestion = nearest(id, ids, Math.round(id.length / 3));
  return suggestion === undefined ? {} : { suggestion };
}

export function refuseUnknownCreature({ creatures }: Ledger, creature: string): Refusal | null {
  return creatures.find(creature)
    ? null
    : refuseMove('unknown-creature', { creature, ...suggesting(creature, creatures.ids()) });
}

/** For an id that need not be in the ledger, and so is wrong only if it is nearly one that is. */
export function refuseMisspelt({ creatures }: Ledger, creature: string): Refusal | null {
  const suggestion = creatures.find(creature) ? undefined : nearest(creature, creatures.ids(), 0);
  return suggestion === undefined ? null : refuseMove('unknown-creature', { creature, suggestion });
}

export function refuseUnknownShrine({ shrines }: Ledger, shrine: string): Refusal | null {
  return shrines.find(shrine)
    ? null
    : refuseMove('unknown-shrine', { shrine, ...suggesting(shrine, shrines.ids()) });
}

/** Creatures and shrines share one set of ids, since either may be the one who rolls. */
export function refuseTakenId({ creatures, shrines }: Ledger, id: string): Refusal | null {
  return (creatures.find(id) ?? shrines.find(id)) ? refuseMove('id-taken', { id }) : null;
}

type Hindrance = RefusalFacts['creature-unable']['because'];

/** Refuses a creature that is unknown, or that is hindered in one of these ways. */
export function refuseIf(
  hindrances: readonly Hindrance[],
  ledger: Ledger,
  id: string | undefined,
): Refusal | null {
  if (id === undefined) return null;
  const creature = ledger.creatures.find(id);
  if (!creature) return refuseUnknownCreature(ledger, id);
  const because = hindrances.find((hindrance) => {
    if (hindrance === 'risen') return creature.risen !== null && isInPlay(creature);
    return hindrance === 'unconscious'
      ? unconsciousFor(ledger, creature) > 0
      : creature.status === hindrance;
  });
  return because ? refuseMove('creature-unable', { creature: id, because }) : null;
}

/** X3, X6: nothing happens to these. */
export const GONE = ['dead', 'lost'] as const;

/** X2, X4: these cannot act either. */
export const HELPLESS = ['dead', 'lost', 'down', 'unconscious'] as const;

export function unconsciousFor(ledger: Ledger, { wakesAt }: Creature): number {
  return wakesAt === null ? 0 : Math.max(0, wakesAt - ledger.standing().seconds);
}

export function firstRefusal<T>(
  items: readonly T[],
  refuse: (item: T) => Refusal | null,
): Refusal | null {
  for (const item of items) {
    const refusal = refuse(item);
    if (refusal) return refusal;
  }
  return null;
}

export function requireWithin(
  count: number,
  most: number,
  list: Parameters<typeof campaignFull>[1],
): void {
  if (count > most) fail(campaignFull(most, list), 'move');
}
