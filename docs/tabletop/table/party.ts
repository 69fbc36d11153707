import type { Campaign, Creature } from 'hallowed-rules';

/** The side that the players play. */
export const PARTY = 'party';

/** The side of whatever else is added, unless the GM names another. */
export const FOES = 'foes';

export function isParty(side: string | null | undefined): boolean {
  return side?.trim().toLowerCase() === PARTY;
}

/** A character counts, though their corpse may walk on another side. */
export function isCharacter({ side, risen }: Creature): boolean {
  return isParty(risen?.life ? risen.life.side : side);
}

/** Those whose sheets the players' view shows. */
export function playedIn({ creatures }: Campaign): string[] {
  return creatures
    .filter((each) => isCharacter(each) && !(each.risen?.life ?? each).secret)
    .map(({ id }) => id);
}

/** Every side, with the party first. */
export function sidesIn({ creatures, shrineSheets }: Campaign): string[] {
  const others = [...creatures, ...shrineSheets].flatMap(({ side }) =>
    side && !isParty(side) ? side : [],
  );
  return [PARTY, ...new Map(others.map((side) => [side.toLowerCase(), side])).values()];
}
