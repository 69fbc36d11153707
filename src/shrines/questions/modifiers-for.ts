import { list, optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { readName } from '../../core/values';
import { fillChoice, mechanicsReaching, sourceOf, type AtWork } from '../engine/overlap';
import { readShrines } from '../engine/read-shrines';
import {
  anyOf,
  attackWith,
  castingWith,
  leastOf,
  modifiersOn,
  onStat,
  productOf,
  sumOf,
  type Modifiers,
  type ShrineCastingModifiers,
  type ShrineFigure,
  type Modifier,
} from '../engine/standing';
import { timersOver, type LingeringShrineEffect } from '../engine/timers';
import { readCreature, type KindedCreature, type ShrineCreature } from '../state/creature';
import type { ShrineSource } from '../state/events';
import type { Shrine } from '../state/shrine';
import type { ShrineHarmType } from '../../vocabulary/consequence';
import type { ShrineStat } from '../../vocabulary/trait';
import { sameWord } from '../effects/spelling';

/**
 * Every standing effect on one creature, merged.
 *
 * @group Shrines in play
 */
export interface ShrineModifiers {
  /** Its own melee and ranged attacks. */
  readonly attack: {
    readonly advantage: ShrineFigure<number>;
    readonly disadvantage: ShrineFigure<number>;
    readonly damageAdvantage: ShrineFigure<number>;
    /** Added to the roll to hit. */
    readonly bonus: ShrineFigure<number>;
    /** Added to an attack's own damage. */
    readonly damageBonus: ShrineFigure<number>;
  };
  readonly casting: {
    readonly spell: ShrineCastingModifiers;
    readonly prayer: ShrineCastingModifiers;
  };
  /** For show and for attack rolls. {@link damageCreature} applies the parts that change damage. */
  readonly defense: {
    /** Added to its spell defense TN. */
    readonly spellDefense: ShrineFigure<number>;
    /** Added to what an attack on it must reach. */
    readonly hitDC: ShrineFigure<number>;
    /** The advantage that attacks on it have. */
    readonly exposed: ShrineFigure<number>;
    /** Ranged attacks on it miss, whoever shoots; spells do not (S22). */
    readonly rangedAttacksMiss: ShrineFigure<boolean>;
    readonly impactReduction: ShrineFigure<number>;
    readonly damageMultiplier: Readonly<Record<ShrineHarmType, ShrineFigure<number>>>;
    readonly damageImmunity: Readonly<Record<ShrineHarmType, ShrineFigure<boolean>>>;
    readonly conditionImmunities: readonly (ShrineSource & { readonly condition: string })[];
  };
  readonly rest: { readonly healingMultiplier: ShrineFigure<number> };
  readonly sight: {
    /** In metres, or `null` for no limit. */
    readonly limit: ShrineFigure<number | null>;
    /** False where sight is limited; the sources are then what limits it (S20). */
    readonly darkvision: ShrineFigure<boolean>;
    /** False in unnatural darkness; the sources are then what darkens it (S20). */
    readonly lit: ShrineFigure<boolean>;
  };
  /** What dies here does not rise. */
  readonly restsInPeace: ShrineFigure<boolean>;
  /** The modifiers that the figures above leave out: bonuses to tests, what it cannot do, and those narrowed to a tag. */
  readonly others: readonly (ShrineSource & {
    readonly stat: ShrineStat;
    readonly value: number;
    readonly of: string | null;
  })[];
  /**
   * Facts for the GM (S24). The built-in ones: `crops` that `flourish` or `fail`, `animals` that
   * are `calm` or `skittish`, and `food` that `keeps`.
   */
  readonly ambience: readonly (ShrineSource & {
    readonly subject: string;
    readonly fact: string;
  })[];
  /** Timed effects on the place, which outlast the activation (S13). */
  readonly weather: readonly LingeringShrineEffect[];
}

export const readMagicTypes = optional(list(readName, 100), []);

const readQuestion = record({
  creature: readCreature,
  magicTypes: readMagicTypes,
} satisfies Fields<Parameters<typeof modifiersFor>[1]>);

/**
 * Every standing effect on a creature standing in these shrines. `magicTypes` says what types the
 * spell or prayer is of that it means to cast, for effects that favour one.
 *
 * @example
 * ```ts
 * const effects = ['arcane-resistance'];
 * const built = unwrap(createShrine({ id: 'cairn', effects, creator: { id: 'ada', training: 2 } }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * const { value, sources } = modifiersFor([shrine], { creature: 'ada' }).defense.spellDefense;
 * value; // => 5
 * sources[0]?.shrine; // => 'cairn'
 * ```
 * @group Shrines in play
 */
export function modifiersFor(
  shrines: readonly Shrine[],
  input: { readonly creature: ShrineCreature; readonly magicTypes?: readonly string[] | undefined },
): ShrineModifiers {
  const over = read(readShrines, shrines, 'shrines');
  const { creature, magicTypes } = read(readQuestion, input, 'input');
  return mergeModifiers(over, creature, magicTypes);
}

export function mergeModifiers(
  over: readonly Shrine[],
  creature: KindedCreature,
  magicTypes: readonly string[],
  modifiers = modifiersOn(over, creature),
): ShrineModifiers {
  return {
    attack: attackWith(modifiers),
    casting: {
      spell: castingWith(modifiers, ['spell', ...magicTypes]),
      prayer: castingWith(modifiers, ['prayer', ...magicTypes]),
    },
    defense: defenseWith(modifiers),
    rest: { healingMultiplier: productOf(onStat(modifiers, 'rest-healing')) },
    sight: sightWith(modifiers),
    restsInPeace: anyOf(onStat(modifiers, 'no-rising')),
    others: modifiers
      .filter(isLeftOut)
      .map(({ source, stat, value, of = null }) => ({ ...source, stat, value, of })),
    ambience: mechanicsReaching(over, 'ambience', creature).map(ambienceOf),
    weather: timersOver(over, creature, 'area'),
  };
}

function isLeftOut({ stat, of }: Modifier): boolean {
  if (stat === 'test-bonus') return true;
  if (of === undefined || /^(casting-|forced-|condition-|damage-to-)/.test(stat)) return false;
  const isByType = stat === 'damage-taken' || stat === 'damage-immunity';
  return !(isByType && (sameWord(of, 'lethal') || sameWord(of, 'impact')));
}

function defenseWith(modifiers: Modifiers): ShrineModifiers['defense'] {
  const byType = <T>(figure: (type: ShrineHarmType) => T): Record<ShrineHarmType, T> => ({
    lethal: figure('lethal'),
    impact: figure('impact'),
  });
  return {
    spellDefense: sumOf(onStat(modifiers, 'spell-defense')),
    hitDC: sumOf(onStat(modifiers, 'hit-dc')),
    exposed: sumOf(onStat(modifiers, 'exposed')),
    rangedAttacksMiss: anyOf(onStat(modifiers, 'ranged-attacks-miss')),
    impactReduction: sumOf(onStat(modifiers, 'impact-reduction')),
    damageMultiplier: byType((type) => productOf(onStat(modifiers, 'damage-taken', [type]))),
    damageImmunity: byType((type) => anyOf(onStat(modifiers, 'damage-immunity', [type]))),
    conditionImmunities: modifiers.flatMap(({ stat, source, of = '' }) =>
      stat === 'condition-immunity' ? { ...source, condition: of } : [],
    ),
  };
}

/** S20: darkness beats light, and whatever limits sight also blocks darkvision. */
function sightWith(modifiers: Modifiers): ShrineModifiers['sight'] {
  const limits = onStat(modifiers, 'sight-limit');
  const unless = (blockers: Modifiers, granted: Modifiers): ShrineFigure<boolean> =>
    blockers.length > 0 ? { ...anyOf(blockers), value: false } : anyOf(granted);
  return {
    limit: leastOf(limits),
    darkvision: unless(limits, onStat(modifiers, 'darkvision')),
    lit: unless(onStat(modifiers, 'darkness'), onStat(modifiers, 'light')),
  };
}

export function ambienceOf(ambience: AtWork<'ambience'>): ShrineModifiers['ambience'][number] {
  const { effect, mechanic } = ambience;
  return {
    ...sourceOf(ambience),
    subject: fillChoice(mechanic.subject, effect),
    fact: fillChoice(mechanic.fact, effect),
  };
}
