import { readMeta, copyOf, type Json } from '../../core/json';
import { either, optional, record } from '../../core/read';
import { variants, joined } from '../../core/shapes';
import { readId, readName, readProse, unlessEmpty } from '../../core/values';
import { readTraits, readTurns, type Trait } from '../../vocabulary/trait';
import type { Shape } from '../../core/reader';

/**
 * A Bond, which relieves when Drawn from, or a Boon, which lends its Gift.
 *
 * @group Curses
 */
export type Guide =
  | {
      readonly kind: 'bond';
      /** What the character calls it. */
      readonly name: string;
    }
  | (Boon & {
      readonly kind: 'boon';
      /** What the character calls it. */
      readonly name: string;
    });

/**
 * What a Boon gives when it is Drawn from.
 *
 * @group Curses
 */
export interface Boon {
  /** Its Gift, in words. */
  readonly gift: string;
  /** Its Gift in figures, which a campaign plays. Each value that adds is multiplied by the dots spent. */
  readonly traits?: readonly Trait[] | undefined;
  /** The traits hold through so many of the next turns. Default 0: until the next begins. */
  readonly turns?: number | undefined;
}

/**
 * A Bond or Boon that may go without a name, and then takes its Curse's or its slot's.
 *
 * @group Curses
 */
export type GuideEffect =
  | {
      readonly kind: 'bond';
      /** Its name. Default the name that the Guide or the Curse has. */
      readonly name?: string | undefined;
    }
  | (Boon & {
      readonly kind: 'boon';
      /** Its name. Default the name that the Guide or the Curse has. */
      readonly name?: string | undefined;
    });

export const BOON_FIELDS: Shape<Boon> = {
  gift: readProse,
  traits: unlessEmpty(readTraits),
  turns: optional(readTurns),
};

/**
 * A Curse. You define these; the game has no fixed list.
 *
 * @group Curses
 */
export interface Curse {
  /** Names the Curse in later moves. */
  readonly id: string;
  /** What players call it. */
  readonly name: string;
  /** The kind of moment in which it grabs for control. */
  readonly compulsion: string;
  /** Its own Bond or Boon. */
  readonly grants: GuideEffect;
  /** What it is and where it comes from, for the reader. */
  readonly description?: string | undefined;
  /** Yours: kept, never read, and never shown to players. */
  readonly meta?: Json | undefined;
}

export const readGuide = variants<Guide>({
  bond: { name: readName },
  boon: joined({ name: readName }, BOON_FIELDS),
});

export const readGuideEffect = variants<GuideEffect>({
  bond: { name: optional(readName) },
  boon: joined({ name: optional(readName) }, BOON_FIELDS),
});

export const readCurse = record<Curse>({
  id: readId,
  name: readName,
  compulsion: readProse,
  grants: readGuideEffect,
  description: optional(readProse),
  meta: optional(readMeta),
});

export const readCurseOrId = either((value) => typeof value === 'object', readCurse, readId);

export const readWhich = record<{ curse: Curse | string }>({ curse: readCurseOrId });

export function guideFrom(effect: GuideEffect, fallback: string): Guide {
  const name = effect.name ?? fallback;
  if (effect.kind === 'bond') return { kind: 'bond', name };
  const { gift, traits, turns } = effect;
  return copyOf({ kind: 'boon', name, gift, traits, turns });
}

export function sameCurse(a: Curse, b: Curse): boolean {
  const gistOf = ({ name, compulsion, grants }: Curse): string =>
    JSON.stringify([name, compulsion, guideFrom(grants, '')]);
  return gistOf(a) === gistOf(b);
}

/** Events and sheets get copies, so that they share nothing with a state that a store may revoke. */
export function copyGuide(guide: Guide | null): Guide | null {
  return guide && guideFrom(guide, guide.name);
}

/** A Curse as a sheet shows it. */
export function withoutMeta({ id, name, compulsion, grants, description }: Curse): Curse {
  return { id, name, compulsion, grants, ...(description !== undefined && { description }) };
}
