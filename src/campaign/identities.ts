/** Creatures and shrines share one set of ids, and are named and kept secret in the same way. */
import type { Secrecy } from './state/secrecy';
import type { Campaign } from './state/campaign';
import { blankShrineSheet } from './state/shrine-sheet';

export interface Identity {
  readonly id: string;
  readonly name: string | null;
  readonly secret: Secrecy | null;
  readonly side?: string | null;
  readonly kinds?: readonly string[];
}

/** Every creature and shrine, with the shrines that are still being built. */
export function identitiesIn(campaign: Campaign): Identity[] {
  const planned = campaign.tasks.flatMap(({ task, shrine: id, secret }) =>
    task.kind === 'build-shrine' ? { id, name: task.name ?? null, secret } : [],
  );
  return [...planned, ...presentIn(campaign)];
}

export function presentIn({ creatures, shrines, shrineSheets }: Campaign): Identity[] {
  const sheets = new Map(shrineSheets.map((sheet) => [sheet.id, sheet]));
  return [...creatures, ...shrines.map(({ id }) => sheets.get(id) ?? blankShrineSheet(id))];
}

export function identityOf(campaign: Campaign, id: string): Identity | undefined {
  return (
    campaign.creatures.find((each) => each.id === id) ??
    presentIn({ ...campaign, creatures: [] }).find((each) => each.id === id)
  );
}

/** The ids of all that players do not know to be there. */
export function hiddenIn(campaign: Campaign): Set<string> {
  return new Set(identitiesIn(campaign).flatMap(({ id, secret }) => (secret === 'all' ? id : [])));
}
