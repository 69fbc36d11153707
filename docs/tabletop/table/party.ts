import {
  viewFor,
  type Campaign,
  type Creature,
  type Journal,
  type JournalView,
} from 'hallowed-rules';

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

export function isSpawnOf(shrine: string, { id }: Creature): boolean {
  return id.startsWith(`${shrine}#`);
}

/** What a shrine of the party spawns is on its side, and still no character. */
export function charactersIn({ creatures, shrines }: Campaign): Creature[] {
  return creatures.filter(
    (each) => isCharacter(each) && !shrines.some(({ id }) => isSpawnOf(id, each)),
  );
}

/** What the players know, with no sheet of their own. */
export function openScene(journal: Journal): JournalView {
  return viewFor(journal, { creatures: [], last: 0, moves: false });
}

/** Those whose sheets the players' view shows. It goes by the sides that they believe in, and not the true ones. */
export function playedIn(journal: Journal): string[] {
  const believed = new Map(openScene(journal).creatures.map(({ id, side }) => [id, side]));
  return journal.campaign.creatures
    .filter(({ id, secret, risen }) =>
      risen ? isParty(risen.life.side) && !risen.life.secret : isParty(believed.get(id)) && !secret,
    )
    .map(({ id }) => id);
}

/** Every side, with the party first. */
export function sidesIn({ creatures, shrineSheets }: Campaign): string[] {
  const others = [...creatures, ...shrineSheets].flatMap(({ side }) =>
    side && !isParty(side) ? side : [],
  );
  return [PARTY, ...new Map(others.map((side) => [side.toLowerCase(), side])).values()];
}
