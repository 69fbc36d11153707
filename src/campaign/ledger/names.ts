/** What sentences and sheets call a creature or a shrine. */
import { spawnerOf } from '../../shrines/state/roles';
import type { Ledger } from './ledger';

export interface Named {
  readonly id: string;
  readonly name: string | null;
  readonly kinds?: readonly string[];
}

/** A name may be 200 characters long, so it is cut to leave room for a number. */
export function numbered(name: string, number: number | string): string {
  return `${Array.from(name).slice(0, 90).join('')} ${number}`;
}

/** Its name, or else its id. A spawn with no name goes by its sort, as in "minor creature 2". */
export function nameOf({ id, name, kinds }: Named, isShrine: (id: string) => boolean): string {
  if (name !== null) return name;
  const [shrine, sort] = [spawnerOf(id), kinds?.[0]];
  return shrine !== undefined && sort !== undefined && isShrine(shrine)
    ? numbered(sort, id.slice(shrine.length + 1))
    : id;
}

export function nameIn(ledger: Ledger, named: Named): string {
  return nameOf(named, (id) => ledger.shrines.find(id) !== undefined);
}

/** For one who shares a name with another: "Sailor (s2)", or the id alone if that says both. */
export function toldApart(name: string, id: string): string {
  return id.startsWith(name) ? id : `${name} (${id})`;
}
