/** How standing modifiers from any number of shrines come to one figure (S19). */
import type { ShrineStat } from '../effects/mechanics';
import { sameWord, shrineWord } from '../effects/spelling';
import type { KindedCreature } from '../state/creature';
import type { ShrineMultiplier, ShrineSource } from '../state/events';
import type { Shrine } from '../state/shrine';
import { fillChoice, mechanicsReaching, sourceOf, type AtWork } from './overlap';

/**
 * A figure, and the shrines and effects behind it. With no sources it is the neutral figure.
 *
 * @group Shrines in play
 */
export interface ShrineFigure<Value> {
  readonly value: Value;
  readonly sources: readonly ShrineSource[];
}

export type Modifiers = readonly AtWork<'modifier'>[];

/** Every standing modifier on a creature, or with none on a shrine, among these shrines. */
export function modifiersOn(
  shrines: readonly Shrine[],
  creature: KindedCreature | null,
  struck?: string,
): Modifiers {
  return mechanicsReaching(shrines, 'modifier', creature, struck);
}

/** The modifiers of one stat that are not narrowed, or are narrowed to one of these words. */
export function onStat(
  modifiers: Modifiers,
  stat: ShrineStat,
  words: readonly string[] = [],
): Modifiers {
  return modifiers.filter(({ effect, mechanic: { stat: own, of } }) => {
    return (
      own === stat &&
      (of === undefined || words.some((word) => sameWord(word, fillChoice(of, effect))))
    );
  });
}

/**
 * S19: a modifier counts once however many shrines give it. "The same" means by what it does, so a
 * doubling of all damage and one of lethal damage are one doubling of a lethal hit.
 */
export function distinct(modifiers: Modifiers): Modifiers {
  if (modifiers.length < 2) return modifiers;
  const seen = new Set<string>();
  return modifiers.filter(({ effect, mechanic: { stat, value, of = '' } }) => {
    const narrowing = stat.startsWith('damage-') ? '' : shrineWord(fillChoice(of, effect));
    return seen.size < seen.add(JSON.stringify([value, narrowing])).size;
  });
}

export function valueOf({ mechanic }: AtWork<'modifier'>): number {
  return mechanic.value ?? 1;
}

function figure<Value>(modifiers: Modifiers, value: Value): ShrineFigure<Value> {
  return { value, sources: modifiers.map(sourceOf) };
}

export function anyOf(modifiers: Modifiers): ShrineFigure<boolean> {
  return figure(modifiers, modifiers.length > 0);
}

export function sumOf(modifiers: Modifiers): ShrineFigure<number> {
  return figure(
    modifiers,
    distinct(modifiers).reduce((sum, modifier) => sum + valueOf(modifier), 0),
  );
}

export function productOf(modifiers: Modifiers): ShrineFigure<number> {
  return figure(
    modifiers,
    distinct(modifiers).reduce((product, modifier) => product * valueOf(modifier), 1),
  );
}

export function leastOf(modifiers: Modifiers): ShrineFigure<number | null> {
  return figure(
    modifiers,
    modifiers.length > 0
      ? modifiers.reduce((least, modifier) => Math.min(least, valueOf(modifier)), Infinity)
      : null,
  );
}

export function multipliersOf(modifiers: Modifiers): ShrineMultiplier[] {
  return distinct(modifiers).map((modifier) => ({
    ...sourceOf(modifier),
    factor: valueOf(modifier),
  }));
}

export function multiplied(amount: number, multipliers: readonly ShrineMultiplier[]): number {
  return multipliers.reduce((product, { factor }) => product * factor, amount);
}

export function castingWith(
  modifiers: Modifiers,
  types: readonly string[],
): ShrineCastingModifiers {
  return {
    advantage: sumOf(onStat(modifiers, 'casting-advantage', types)),
    disadvantage: sumOf(onStat(modifiers, 'casting-disadvantage', types)),
    alwaysMiscasts: anyOf(onStat(modifiers, 'forced-miscast', types)),
  };
}

export function attackWith(
  modifiers: Modifiers,
): Readonly<Record<'advantage' | 'disadvantage' | 'damageAdvantage', ShrineFigure<number>>> {
  return {
    advantage: sumOf(onStat(modifiers, 'attack-advantage')),
    disadvantage: sumOf(onStat(modifiers, 'attack-disadvantage')),
    damageAdvantage: sumOf(onStat(modifiers, 'damage-advantage')),
  };
}

/**
 * What shrines do to one casting. Advantage and disadvantage are counts, not cancelled (S19).
 *
 * @group Shrines in play
 */
export interface ShrineCastingModifiers {
  readonly advantage: ShrineFigure<number>;
  readonly disadvantage: ShrineFigure<number>;
  /** The miscast test fails without a roll. */
  readonly alwaysMiscasts: ShrineFigure<boolean>;
}
