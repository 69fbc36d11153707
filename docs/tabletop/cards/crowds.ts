/** Which creatures share a card, and which are folded away. */
import type { Campaign, Creature } from 'hallowed-rules';
import { capitalised, nameOf } from '../words/names';

export interface Crowd {
  readonly title: string;
  readonly members: readonly [Creature, ...Creature[]];
}

const NUMBER = /[\s#]+\d+$/;

export function isStirring({ shrines }: Campaign, { id }: Creature): boolean {
  return shrines.some(({ corpses }) => corpses.some(({ creature }) => creature === id));
}

/** A corpse that will rise, or that someone is calling back, is still in the story. */
export function hasFallen(campaign: Campaign, creature: Creature): boolean {
  const { status, contributions } = creature;
  return (
    (status === 'dead' || status === 'lost') &&
    contributions.length === 0 &&
    !isStirring(campaign, creature)
  );
}

/** A spawn is known by its sort, and any other by its name without the number. */
function titleOf(creature: Creature): string {
  const [name, [sort]] = [nameOf(creature), creature.kinds];
  const stem = name.replace(NUMBER, '');
  return sort && name.startsWith(`${stem}#`) ? `${capitalised(sort)} of ${stem}` : stem;
}

/** Like creatures have the same name and sheet. An adventurer, or one with a ritual, needs a card of their own. */
function likenessOf(creature: Creature): string {
  const {
    id,
    contributions,
    adventurer,
    side,
    secret,
    hitDC,
    attacks,
    tactics,
    zeroHealth,
    conditions,
  } = creature;
  if (adventurer || contributions.length > 0) return id;
  const away = conditions.includes('away');
  return JSON.stringify([
    titleOf(creature),
    side,
    secret,
    away,
    hitDC,
    attacks,
    tactics,
    zeroHealth,
  ]);
}

export function crowdsOf(creatures: readonly Creature[]): Crowd[] {
  const crowds = new Map<string, [Creature, ...Creature[]]>();
  for (const creature of creatures) {
    const likeness = likenessOf(creature);
    const crowd = crowds.get(likeness);
    if (crowd) crowd.push(creature);
    else crowds.set(likeness, [creature]);
  }
  return [...crowds.values()].map((members) => ({ title: titleOf(members[0]), members }));
}

/** What tells one of a crowd from the others. */
export function numberOf(creature: Creature): string {
  return NUMBER.exec(nameOf(creature))?.[0].replace(/\D+/, '#') ?? nameOf(creature);
}
