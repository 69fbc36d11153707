/** Whether the things that a move names are there, and in a state for it. */
import { fail } from '../../core/errors';
import { refusing } from '../../core/refusal';
import type { Refusal, RefusalFacts } from '../../core/refusal-facts';
import { fold, nearest } from '../../core/spelling';
import { campaignFull } from '../messages/problems';
import { CAMPAIGN_REASONS } from '../messages/refusals';
import { isInPlay, isAway, type Creature } from '../state/campaign';
import { allCreatures, creatureIn, shrinesNamed, shrineSheetIn, type Ledger } from './ledger';

export const refuseMove = refusing(CAMPAIGN_REASONS);

function suggesting(id: string, ids: readonly string[]): { suggestion?: string } {
  const suggestion = nearest(id, ids, Math.round(id.length / 3));
  return suggestion === undefined ? {} : { suggestion };
}

export function refuseUnknownCreature(ledger: Ledger, creature: string): Refusal | null {
  const { creatures } = ledger;
  return creatures.find(creature)
    ? null
    : (refuseMisspelt(ledger, [creature]) ??
        refuseMove('unknown-creature', { creature, ...suggesting(creature, creatures.ids()) }));
}

/** Each creature's id, under every spelling of that id and of its name. */
export function idsBySpelling(ledger: Ledger): Map<string, string> {
  const creatures = allCreatures(ledger).reverse();
  return new Map([
    ...creatures.map(({ id, name }) => [fold(name ?? id), id] as const),
    ...creatures.map(({ id }) => [fold(id), id] as const),
  ]);
}

/** Those to whom a shrine has given a role, and who are not in the ledger. */
export function outsidersOfShrines(ledger: Ledger): string[] {
  return shrinesNamed(ledger, ledger.shrines.ids())
    .flatMap(({ roles }) => roles)
    .flatMap(({ creature }) => (ledger.creatures.find(creature) ? [] : creature));
}

/** Refuses an id that is not in the ledger only if it looks like another spelling of someone known. */
export function refuseMisspelt(ledger: Ledger, ids: readonly string[]): Refusal | null {
  const outsiders = ids.filter((id) => !ledger.creatures.find(id));
  if (outsiders.length === 0) return null;
  const inLedger = idsBySpelling(ledger);
  const known = outsidersOfShrines(ledger);
  const spelt = new Set(known);
  const elsewhere = new Map([...known, ...outsiders].reverse().map((id) => [fold(id), id]));
  return firstRefusal(outsiders, (creature) => {
    const suggestion =
      inLedger.get(fold(creature)) ??
      (spelt.has(creature) ? creature : elsewhere.get(fold(creature)));
    return suggestion === undefined || suggestion === creature
      ? null
      : refuseMove('unknown-creature', { creature, suggestion });
  });
}

/** Participants need not be in the ledger. One who is must not be hindered in any of these ways. */
export function refuseParticipants(
  hindrances: readonly Hindrance[],
  ledger: Ledger,
  ids: readonly string[],
): Refusal | null {
  return (
    refuseMisspelt(ledger, ids) ??
    firstRefusal(ids, (id) => (ledger.creatures.find(id) ? refuseIf(hindrances, ledger, id) : null))
  );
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
  const because = hindranceOf(hindrances, ledger, creature);
  return because ? refuseMove('creature-unable', { creature: id, because }) : null;
}

export function isHindered(hindrances: readonly Hindrance[], ledger: Ledger, id: string): boolean {
  return hindranceOf(hindrances, ledger, creatureIn(ledger, id)) !== undefined;
}

function hindranceOf(
  hindrances: readonly Hindrance[],
  ledger: Ledger,
  creature: Creature,
): Hindrance | undefined {
  return hindrances.find((hindrance) => {
    if (hindrance === 'risen') return creature.risen !== null && isInPlay(creature);
    return hindrance === 'unconscious'
      ? unconsciousFor(ledger, creature) > 0
      : creature.status === hindrance;
  });
}

/** X3, X6: nothing happens to these. */
export const GONE = ['dead', 'lost'] as const;

/** X2, X4: these cannot act either. */
export const HELPLESS = ['dead', 'lost', 'down', 'unconscious'] as const;

export function unconsciousFor(ledger: Ledger, { wakesAt }: Creature): number {
  return wakesAt === null ? 0 : Math.max(0, wakesAt - ledger.world().seconds);
}

export function figureNeeded(
  id: string,
  field: RefusalFacts['figure-needed']['field'],
): Refusal<'figure-needed'> {
  return refuseMove('figure-needed', { id, field });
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

/** X14: a creature or a shrine that is away is out of reach. */
export function refuseIfAway(ledger: Ledger, id: string): Refusal | null {
  const creature = ledger.creatures.find(id);
  const away = creature ? isAway(creature) : shrineSheetIn(ledger, id).away;
  return away ? refuseMove('out-of-reach', { id }) : null;
}
