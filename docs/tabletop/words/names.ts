/** The library tells ids apart by letter case, and people at a table do not. */
import { namesOf, type Campaign, type Creature } from 'hallowed-rules';

const folded = (name: string): string => name.toLowerCase().replace(/\s+/g, ' ');

/** Gives each typed name the spelling that it had when it was first met. */
export function speller(known: readonly string[] = []): (typed: string) => string {
  const spellings = new Map(known.map((name) => [folded(name), name]));
  return (typed) => {
    const name = spellings.get(folded(typed.trim())) ?? typed.trim();
    spellings.set(folded(name), name);
    return name;
  };
}

export function namesIn(text: string): string[] {
  return text
    .split(/[,;&]|\sand\s/i)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Gives the id of the creature or builder who goes by a typed name, or else the name itself. */
export function idFinder({ creatures, shrines }: Campaign): (typed: string) => string {
  const ids = new Map([
    ...creatures.map(({ id }) => [folded(id), id] as const),
    ...creatures.map(({ id, name }) => [folded(name ?? id), id] as const),
  ]);
  const spell = speller(shrines.flatMap(({ roles }) => roles.map(({ creature }) => creature)));
  return (typed) => ids.get(folded(typed.trim())) ?? spell(typed);
}

export const NAME_TAKEN = 'That name is taken. Pick another.';

/** Whether a creature or shrine, other than the one with the id `own`, goes by a name. */
export function isTaken(campaign: Campaign, typed: string, own?: string): boolean {
  const name = namesOf(campaign);
  return [...campaign.creatures, ...campaign.shrines].some(
    ({ id }) => id !== own && [id, name(id)].some((each) => folded(each) === folded(typed)),
  );
}

export function nameOf({ id, name }: Creature): string {
  return name ?? id;
}

export const NUMBER_AT_END = /[\s#]+\d+$/;

export function withoutNumber(name: string): string {
  return name.replace(NUMBER_AT_END, '');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
