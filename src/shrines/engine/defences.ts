/** What standing modifiers do to the harm and the conditions that come a creature's way. */
import type { ShrineConsequence, ShrineHarmType } from '../effects/mechanics';
import { shrineWord } from '../effects/spelling';
import type { ShrineEventOf, ShrineSource } from '../state/events';
import { roundDamage, type ShrineHouseRules } from '../state/house-rules';
import { fillChoice, sourceOf } from './overlap';
import { multiplied, multipliersOf, onStat, sumOf, valueOf, type Modifiers } from './standing';

type Damaged = ShrineEventOf<'creature-damaged'>;

export interface Defence extends Pick<
  Damaged,
  'immunity' | 'multipliers' | 'reduction' | 'reducedBy'
> {
  /** How a fraction is rounded. Shrines may differ, and the one that made the fraction decides. */
  readonly rounding: ShrineHouseRules['halfDamage'];
  /** Some multiplier was given more than once, and counts once (S19). */
  readonly merged: boolean;
}

/** Each part is worked out when first needed, and then serves all the tests of a turn. */
export interface Defences {
  against(type: ShrineHarmType): Defence;
  spare(consequence: ShrineConsequence): boolean;
}

export function defencesOf(modifiers: Modifiers): Defences {
  const byType: Partial<Record<ShrineHarmType, Defence>> = {};
  let immunities: Set<string> | undefined;
  return {
    against: (type) => (byType[type] ??= defenceAgainst(modifiers, type)),
    spare: (consequence) =>
      consequence.kind === 'condition' &&
      (immunities ??= new Set(
        conditionImmunities(modifiers).map(({ condition }) => shrineWord(condition)),
      )).has(shrineWord(consequence.condition)),
  };
}

export function conditionImmunities(
  modifiers: Modifiers,
): (ShrineSource & { readonly condition: string })[] {
  return modifiers
    .filter(({ mechanic }) => mechanic.stat === 'condition-immunity')
    .map((modifier) => ({
      ...sourceOf(modifier),
      condition: fillChoice(modifier.mechanic.of ?? '', modifier.effect),
    }));
}

/** S17: immunity comes first, then multipliers, and then impact reduction. */
function defenceAgainst(modifiers: Modifiers, type: ShrineHarmType): Defence {
  const immunity = onStat(modifiers, 'damage-immunity', [type]).map(sourceOf);
  const remaining = immunity.length > 0 ? [] : modifiers;
  const scaling = onStat(remaining, 'damage-taken', [type]);
  const multipliers = multipliersOf(scaling);
  const divider = scaling.find((modifier) => !Number.isInteger(valueOf(modifier)));
  const { value, sources } = sumOf(type === 'impact' ? onStat(remaining, 'impact-reduction') : []);
  return {
    immunity,
    multipliers,
    reduction: value,
    reducedBy: sources,
    rounding: divider?.shrine.houseRules.halfDamage ?? 'exact',
    merged: multipliers.length < scaling.length,
  };
}

const NO_DEFENCE: Defence = {
  immunity: [],
  multipliers: [],
  reduction: 0,
  reducedBy: [],
  rounding: 'exact',
  merged: false,
};

/** All that bears on one consequence, or null if the creature is spared it. */
export function defenceFor(defences: Defences, consequence: ShrineConsequence): Defence | null {
  if (consequence.kind === 'damage') return defences.against(consequence.type);
  return defences.spare(consequence) ? null : NO_DEFENCE;
}

export function harm(
  defence: Defence,
  { creature, type, amount, from }: Pick<Damaged, 'creature' | 'type' | 'amount' | 'from'>,
): Damaged {
  const { immunity, multipliers, reduction, reducedBy, rounding, merged } = defence;
  const exact = immunity.length > 0 ? 0 : multiplied(amount, multipliers);
  const rounded = roundDamage(exact, rounding);
  const taken = Math.max(0, rounded - reduction);
  const ruling =
    (rounded !== exact && 'S8') ||
    (reduction > 0 && 'S17') ||
    (merged && 'S19') ||
    (from !== null && multipliers.some(({ factor }) => factor > 1) && 'S18');
  const event: Damaged = {
    kind: 'creature-damaged',
    creature,
    type,
    amount,
    from,
    immunity,
    multipliers,
    reduction,
    reducedBy,
    taken,
  };
  return ruling ? { ...event, ruling } : event;
}
