import { byKind, oneOf, optional, record } from '../../core/read';
import { readId, readName, readProse } from '../../core/values';

/**
 * A Bond, which relieves when Drawn from, or a Boon, which lends its Gift.
 *
 * @group Curses
 */
export type Guide =
  | { readonly kind: 'bond'; readonly name: string }
  | { readonly kind: 'boon'; readonly name: string; readonly gift: string };

/**
 * A Bond or Boon that may go without a name, and then takes its Curse's or its slot's.
 *
 * @group Curses
 */
export type GuideEffect =
  | { readonly kind: 'bond'; readonly name?: string }
  | { readonly kind: 'boon'; readonly name?: string; readonly gift: string };

/**
 * A Curse. You define these; the game has no fixed list.
 *
 * @group Curses
 */
export interface Curse {
  readonly id: string;
  readonly name: string;
  /** The kind of moment in which it grabs for control. */
  readonly compulsion: string;
  /** Its own Bond or Boon. */
  readonly grants: GuideEffect;
}

export const readGuide = byKind<Guide>({
  bond: record({ kind: oneOf(['bond']), name: readName }),
  boon: record({ kind: oneOf(['boon']), name: readName, gift: readProse }),
});

export const readGuideEffect = byKind<GuideEffect>({
  bond: record<GuideEffect & { kind: 'bond' }>({ kind: oneOf(['bond']), name: optional(readName) }),
  boon: record<GuideEffect & { kind: 'boon' }>({
    kind: oneOf(['boon']),
    name: optional(readName),
    gift: readProse,
  }),
});

export const readCurse = record<Curse>({
  id: readId,
  name: readName,
  compulsion: readProse,
  grants: readGuideEffect,
});

export function readCurseOrId(value: unknown): Curse | string {
  return typeof value === 'object' ? readCurse(value) : readId(value);
}

export const readWhich = record({ curse: readCurseOrId });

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
