/** How standing modifiers from any number of shrines come to one figure (S19). */
import { sameWord, shrineWord } from '../effects/spelling';
import type { KindedCreature } from '../state/creature';
import type { ShrineMultiplier, ShrineSource } from '../state/events';
import type { Shrine } from '../state/shrine';
import { fillChoice, mechanicsReaching, reaches, sourceOf } from './overlap';
import type { ShrineStat } from '../../vocabulary/trait';
import type { ShrineHouseRules } from '../state/house-rules';

/**
 * A figure, and the shrines and effects behind it. With no sources it is the neutral figure.
 *
 * @group Shrines in play
 */
export interface ShrineFigure<Value> {
  readonly value: Value;
  readonly sources: readonly ShrineSource[];
}

/** One standing modifier, from a shrine or from a creature's own traits, conditions and Boons. */
export interface Modifier {
  readonly stat: ShrineStat;
  readonly value: number;
  readonly of: string | undefined;
  readonly source: ShrineSource;
  /** How damage that it divides is rounded (S8). */
  readonly rounding: ShrineHouseRules['halfDamage'];
  /** It counts for itself, and is not merged with one like it (S19). */
  readonly isOwn?: true;
  /** It holds for all in the area, shrines included. */
  readonly reachesShrines?: boolean;
}

export type Modifiers = readonly Modifier[];

/** Every standing modifier on a creature, or with none on a shrine, among these shrines. */
export function modifiersOn(
  shrines: readonly Shrine[],
  creature: KindedCreature | null,
  struck?: string,
): Modifiers {
  return mechanicsReaching(shrines, 'modifier', creature, struck).map((work) => {
    const { stat, value = 1, of } = work.mechanic;
    const rounding = work.shrine.houseRules.halfDamage;
    return {
      stat,
      value,
      of: of && fillChoice(of, work.effect),
      source: sourceOf(work),
      rounding,
      reachesShrines: reaches(work, null),
    };
  });
}

/** The modifiers of one stat that are not narrowed, or are narrowed to one of these words. */
export function onStat(
  modifiers: Modifiers,
  stat: ShrineStat,
  words: readonly string[] = [],
): Modifiers {
  return modifiers.filter(
    ({ stat: own, of }) =>
      own === stat && (of === undefined || words.some((word) => sameWord(word, of))),
  );
}

/**
 * S19: a modifier counts once however many shrines give it. "The same" means by what it does, so a
 * doubling of all damage and one of lethal damage are one doubling of a lethal hit. A creature's own
 * modifiers each count.
 */
export function distinct(modifiers: Modifiers): Modifiers {
  if (modifiers.length < 2) return modifiers;
  const seen = new Set<string>();
  return modifiers.filter(({ stat, value, of = '', isOwn }) => {
    const narrowing = stat.startsWith('damage-') ? '' : shrineWord(of);
    return isOwn ?? seen.size < seen.add(`${value} ${narrowing}`).size;
  });
}

function figure<Value>(modifiers: Modifiers, value: Value): ShrineFigure<Value> {
  return { value, sources: modifiers.map(({ source }) => source) };
}

export function anyOf(modifiers: Modifiers): ShrineFigure<boolean> {
  return figure(modifiers, modifiers.length > 0);
}

export function sumOf(modifiers: Modifiers): ShrineFigure<number> {
  return figure(
    modifiers,
    distinct(modifiers).reduce((sum, modifier) => sum + modifier.value, 0),
  );
}

export function productOf(modifiers: Modifiers): ShrineFigure<number> {
  return figure(
    modifiers,
    distinct(modifiers).reduce((product, modifier) => product * modifier.value, 1),
  );
}

export function leastOf(modifiers: Modifiers): ShrineFigure<number | null> {
  return figure(
    modifiers,
    modifiers.length > 0
      ? modifiers.reduce((least, modifier) => Math.min(least, modifier.value), Infinity)
      : null,
  );
}

export function multipliersOf(modifiers: Modifiers): ShrineMultiplier[] {
  return distinct(modifiers).map((modifier) => ({
    ...modifier.source,
    factor: modifier.value,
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

/** `words` are the attack's type and tags. */
export function attackWith(
  modifiers: Modifiers,
  words?: readonly string[],
): Readonly<
  Record<
    'advantage' | 'disadvantage' | 'bonus' | 'damageAdvantage' | 'damageBonus',
    ShrineFigure<number>
  >
> {
  const sum = (stat: ShrineStat): ShrineFigure<number> => sumOf(onStat(modifiers, stat, words));
  return {
    advantage: sum('attack-advantage'),
    disadvantage: sum('attack-disadvantage'),
    bonus: sum('attack-bonus'),
    damageAdvantage: sum('damage-advantage'),
    damageBonus: sum('damage-bonus'),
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
