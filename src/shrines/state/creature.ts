import { list, optional, record } from '../../core/read';
import { readId, readName } from '../../core/values';
import { sameWord } from '../effects/spelling';

/**
 * A creature's id, or its id and what it is. Kinds matter to barriers (`'undead'`, `'troll'`), to
 * effects on `'animal'`s, and to what a dead `'humanoid'` rises as.
 *
 * @group Shrines in play
 */
export type ShrineCreature = string | { readonly id: string; readonly kinds?: readonly string[] };

export interface Creature {
  readonly id: string;
  readonly kinds: readonly string[];
}

const readDescribed = record<Creature>({ id: readId, kinds: optional(list(readName, 100), []) });

export function readCreature(value: unknown): Creature {
  return typeof value === 'object' ? readDescribed(value) : { id: readId(value), kinds: [] };
}

export const readWho = record({ creature: readCreature });

export function isOfKind(creature: Creature, kind: string): boolean {
  return creature.kinds.some((own) => sameWord(own, kind));
}
