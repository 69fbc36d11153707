/** Which creatures share a card, and which are folded away. */
import { namesOf, type Campaign, type Creature } from 'hallowed-rules';
import { figuresOf } from '../sheets/statblock';
import { NUMBER_AT_END, withoutNumber } from '../words/names';

export interface Crowd {
  readonly title: string;
  readonly members: readonly [Creature, ...Creature[]];
}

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

/** Like creatures have the same name and sheet. An adventurer, or one with a ritual, needs a card of their own. */
function likenessOf(creature: Creature, title: string): string {
  const { id, contributions, adventurer, side, secret } = creature;
  if (adventurer || contributions.length > 0) return id;
  return JSON.stringify([title, side, secret, isAway(creature), figuresOf(creature)]);
}

export function crowdsOf(campaign: Campaign, creatures: readonly Creature[]): Crowd[] {
  const crowds = new Map<string, { title: string; members: [Creature, ...Creature[]] }>();
  const name = namesOf(campaign);
  for (const creature of creatures) {
    const title = withoutNumber(name(creature.id));
    const likeness = likenessOf(creature, title);
    const crowd = crowds.get(likeness);
    if (crowd) crowd.members.push(creature);
    else crowds.set(likeness, { title, members: [creature] });
  }
  return [...crowds.values()];
}

/** What tells one of a crowd from the others. */
export function numberOf(name: string): string {
  return NUMBER_AT_END.exec(name)?.[0].replace(/\D+/, '#') ?? name;
}

export function isAway({ conditions }: Creature): boolean {
  return conditions.includes('away');
}
