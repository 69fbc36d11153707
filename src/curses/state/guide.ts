import { readMeta, type Json } from '../../core/json';
import { either, optional, record } from '../../core/read';
import { variants } from '../../core/shapes';
import { readId, readName, readProse } from '../../core/values';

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
  | {
      readonly kind: 'boon';
      /** What the character calls it. */
      readonly name: string;
      /** What the Boon does when Drawn from. */
      readonly gift: string;
    };

/**
 * A Bond or Boon that may go without a name, and then takes its Curse's or its slot's.
 *
 * @group Curses
 */
export type GuideEffect =
  | {
      readonly kind: 'bond';
      /** What it is called, if it has a name of its own. */
      readonly name?: string | undefined;
    }
  | {
      readonly kind: 'boon';
      /** What it is called, if it has a name of its own. */
      readonly name?: string | undefined;
      /** What the Boon does when Drawn from. */
      readonly gift: string;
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
  boon: { name: readName, gift: readProse },
});

export const readGuideEffect = variants<GuideEffect>({
  bond: { name: optional(readName) },
  boon: { name: optional(readName), gift: readProse },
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
  return effect.kind === 'bond'
    ? { kind: 'bond', name }
    : { kind: 'boon', name, gift: effect.gift };
}

export function sameCurse(a: Curse, b: Curse): boolean {
  const giftOf = ({ grants }: Curse): string | null =>
    grants.kind === 'boon' ? grants.gift : null;
  return (
    a.name === b.name &&
    a.compulsion === b.compulsion &&
    a.grants.name === b.grants.name &&
    giftOf(a) === giftOf(b)
  );
}

/** Events and sheets get copies, so that they share nothing with a state that a store may revoke. */
export function copyGuide(guide: Guide | null): Guide | null {
  return guide && guideFrom(guide, guide.name);
}

/** A Curse as a sheet shows it. */
export function withoutMeta({ id, name, compulsion, grants, description }: Curse): Curse {
  return { id, name, compulsion, grants, ...(description !== undefined && { description }) };
}
