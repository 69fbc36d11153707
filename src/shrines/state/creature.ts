import { either, list, optional, record, refined } from '../../core/read';
import type { Fields, Reader } from '../../core/reader';
import { readId, readName } from '../../core/values';

/**
 * A creature's id, or its id and what it is. Kinds matter to barriers (`'undead'`, `'troll'`), to
 * effects on `'animal'`s, and to what a dead `'humanoid'` rises as. A phrase such as `'fiend (demon)'`
 * is read as the kinds that it lists.
 *
 * @group Shrines in play
 */
export type ShrineCreature =
  string | { readonly id: string; readonly kinds?: readonly string[] | undefined };

export interface KindedCreature {
  readonly id: string;
  readonly kinds: readonly string[];
  /** In a campaign, whether it is on the side of the shrine with this id, if that has a side. */
  readonly sidesWith?: (shrine: string) => boolean | undefined;
}

export const readKinds = list(readName, 100);

export const readCreature: Reader<KindedCreature, ShrineCreature> = either(
  (value) => typeof value === 'object',
  record({ id: readId, kinds: optional(readKinds, []) } satisfies Fields<
    Exclude<ShrineCreature, string>
  >),
  refined(readId, (id) => ({ id, kinds: [] })),
);

export const readWho = record({ creature: readCreature } satisfies Fields<{
  creature: ShrineCreature;
}>);
