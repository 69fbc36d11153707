/** One blow at a creature or a shrine: whether it hits, and for how much (X9). */
import type { Curse } from '../../../curses/state/guide';
import {
  boundedAdvantage,
  harderBy,
  type ReadCheck,
  withAdvantage,
  withBonus,
} from '../../../dice/check';
import { type DiceFormula, notationOf, plusModifier } from '../../../dice/formula';
import { amountOf, type Prompt } from '../../../dice/roller';
import { type Defence, defenceAgainst, harm } from '../../../shrines/engine/defences';
import {
  anyOf,
  attackWith,
  castingWith,
  type Modifier,
  type Modifiers,
  onStat,
  type ShrineFigure,
  sumOf,
} from '../../../shrines/engine/standing';
import type { ShrineDamageType } from '../../../shrines/state/events';
import type { ShrineHarmType } from '../../../vocabulary/consequence';
import { expose } from '../../engine/cursing';
import { suffer } from '../../engine/life';
import { breakOffWork } from '../../engine/tasks';
import { spendAction } from '../../engine/turn';
import { creatureIn, houseRulesIn, type Ledger } from '../../ledger/ledger';
import { hiddenShare, modifiersOver } from '../../ledger/modifiers';
import { joinFight } from '../away';
import { checkWithNaturals, type Hit, withDiceTwice } from './naturals';

export interface Blow {
  /** A creature, or the shrine whose bolt it is. Without it, the GM rolls. */
  readonly by: string | undefined;
  readonly target: string;
  readonly kind: 'melee' | 'ranged' | 'spell' | 'prayer';
  readonly toHit: ReadCheck | undefined;
  readonly damage: DiceFormula | undefined;
  readonly type: ShrineDamageType | undefined;
  readonly tags: readonly string[];
  /** The standing modifiers on the attacker. */
  readonly modifiers: Modifiers;
  /** Darkness hampers only a shot from a sheet (X23). */
  readonly isFromSheet?: boolean;
}

/** X23: a limit to sight of so many metres hampers a shot. */
export function isBlinding(metres: number): boolean {
  return metres <= 1;
}

function isCast({ kind }: Blow): boolean {
  return kind === 'spell' || kind === 'prayer';
}

/** What a modifier's `of` can match of a blow. */
function wordsOf({ kind, type, tags }: Blow): string[] {
  return [kind, ...(type ? [type] : []), ...tags];
}

/** Whoever attacks has acted (X13), is in the fight (X14), and is no longer at work (S6). */
export function goOnAttack(ledger: Ledger, attacker: string): void {
  joinFight(ledger, attacker);
  breakOffWork(ledger, attacker, 'attacked');
  spendAction(ledger, attacker);
}

/** What the modifiers on the attacker and on the target do to the roll to hit. */
function edgeOf(
  blow: Blow,
  own: Modifiers,
  guard: Modifiers,
): Record<'advantage' | 'bonus' | 'ward', ShrineFigure<number>> {
  const words = wordsOf(blow);
  const weapon = attackWith(own, words);
  const { advantage, disadvantage } = isCast(blow)
    ? castingWith(own, [blow.kind, ...blow.tags])
    : weapon;
  const exposed = sumOf(onStat(guard, 'exposed', words));
  // The target's own blindness does not darken its place.
  const sights =
    blow.isFromSheet && blow.kind === 'ranged'
      ? [...own, ...guard.filter(({ isOwn }) => !isOwn)]
      : [];
  const dark = anyOf(
    onStat(sights, 'sight-limit')
      .filter(({ value }) => isBlinding(value))
      .slice(0, 1),
  );
  const wards = [
    sumOf(onStat(guard, 'hit-dc', words)),
    sumOf(onStat(blow.kind === 'spell' ? guard : [], 'spell-defense')),
  ];
  return {
    advantage: {
      value: advantage.value + exposed.value - disadvantage.value - Number(dark.value),
      sources: [advantage, disadvantage, exposed, dark].flatMap(({ sources }) => sources),
    },
    bonus: weapon.bonus,
    ward: {
      value: wards.reduce((sum, { value }) => sum + value, 0),
      sources: wards.flatMap(({ sources }) => sources),
    },
  };
}

/** Whether a blow hits, and with what natural roll. A verdict or a total has been rolled already, so advantage does not apply to it. */
function rollToHit(ledger: Ledger, blow: Blow, given: ReadCheck, guard: Modifiers): Hit {
  const { by, target, modifiers } = blow;
  const { advantage, bonus, ward } = edgeOf(blow, modifiers, guard);
  const own = 'roll' in given ? given.advantage : 0;
  const hidden = hiddenShare(ledger, [...modifiers, ...guard], (counts) => {
    const edge = edgeOf(blow, modifiers.filter(counts), guard.filter(counts));
    return {
      advantage: boundedAdvantage(own + edge.advantage.value),
      bonus: edge.bonus.value,
      ward: edge.ward.value,
    };
  });
  const toHit = withAdvantage(withBonus(harderBy(given, ward.value), bonus.value), advantage.value);
  const modifiedBy =
    'passed' in given
      ? []
      : [...('roll' in given ? advantage.sources : []), ...bonus.sources, ...ward.sources];

  const prompt = { purpose: 'to-hit', who: by, facts: { target }, hidden } as const;
  const hit = checkWithNaturals(toHit, houseRulesIn(ledger).ledger.naturals, ledger.roller, prompt);
  const { check, natural } = hit;
  ledger.tell([
    {
      kind: 'attack-made',
      by: by ?? null,
      target,
      check,
      modifiedBy,
      ...(natural && { natural }),
      ...(modifiedBy.length > 0 && { ruling: 'X9' }),
    },
  ]);
  return hit;
}

/** A roll of points, with what helps it. */
export interface PointsRoll {
  readonly formula: DiceFormula;
  readonly prompt: Prompt & {
    readonly purpose: 'damage' | 'healing';
    readonly facts: { readonly target: string };
  };
  readonly advantage?: ShrineFigure<number>;
  readonly bonus?: ShrineFigure<number>;
}

/** The damage to roll, or whether it hit if there is none. `guard` are the modifiers on the target. */
export function resolveBlow(ledger: Ledger, blow: Blow, guard: Modifiers): PointsRoll | boolean {
  const { by, target, toHit, damage, type, modifiers } = blow;
  const hit = toHit && rollToHit(ledger, blow, toHit, guard);
  if (hit && !hit.check.passed) return false;
  if (!damage || !type) return true;
  const helpOf = (
    own: Modifiers,
  ): [advantage: ShrineFigure<number>, bonus: ShrineFigure<number>] => {
    // X9: advantage on damage reaches a spell only if its `of` names that spell.
    const reaching = isCast(blow)
      ? own.filter(({ stat, of }) => stat !== 'damage-advantage' || of !== undefined)
      : own;
    const { damageAdvantage, damageBonus } = attackWith(reaching, wordsOf(blow));
    return [damageAdvantage, damageBonus];
  };
  const hidden = hiddenShare(ledger, modifiers, (counts) => {
    const [advantage, bonus] = helpOf(modifiers.filter(counts));
    return { advantage: boundedAdvantage(advantage.value), bonus: bonus.value };
  });
  const [advantage, bonus] = helpOf(modifiers);
  return {
    formula: hit?.isDouble ? withDiceTwice(damage) : damage,
    prompt: { purpose: 'damage', who: by, facts: { target, type }, hidden },
    advantage,
    bonus,
  };
}

export function rollPoints(
  ledger: Ledger,
  { formula: given, prompt, advantage = sumOf([]), bonus = sumOf([]) }: PointsRoll,
): number {
  const formula = plusModifier(given, bonus.value);
  if (formula.terms.length === 0 && bonus.value === 0) return amountOf(formula.modifier);
  const { total, rolls } = ledger.roller(formula, boundedAdvantage(advantage.value), prompt);
  const amount = amountOf(total);
  const { purpose, who = null, facts } = prompt;
  ledger.tell([
    {
      kind: 'amount-rolled',
      by: who,
      target: facts.target,
      purpose,
      formula: notationOf(formula),
      rolls,
      amount,
      modifiedBy: [...advantage.sources, ...bonus.sources],
      ...(advantage.value > 0 && { ruling: 'X9' }),
    },
  ]);
  return amount;
}

/** S22: what sends a shot at this creature astray, if anything does. */
export function gustOver(modifiers: Modifiers): Modifier | undefined {
  return onStat(modifiers, 'ranged-attacks-miss')[0];
}

/** Returns whether the blow hit. Its `curse` Stirs after its damage (X16). */
export function harmCreature(
  ledger: Ledger,
  blow: Blow & {
    readonly type: ShrineHarmType | undefined;
    readonly curse?: Curse | string | undefined;
  },
): boolean {
  const { by, target, kind, type, tags, curse } = blow;
  const attacker = by === undefined ? {} : { by };
  const guard = modifiersOver(ledger, creatureIn(ledger, target));
  const gust = kind === 'ranged' && gustOver(guard);
  if (gust) {
    ledger.tell([{ kind: 'attack-strayed', ...gust.source, target, ...attacker, ruling: 'S22' }]);
    return false;
  }
  const roll = resolveBlow(ledger, blow, guard);
  if (!roll) return false;
  if (type && roll !== true)
    ledger.next(wound, { roll, defence: defenceAgainst(guard, type, [kind, ...tags]), type, tags });
  if (curse)
    ledger.next(expose, { creature: target, curse, source: by === undefined ? 'hazard' : 'being' });
  return true;
}

interface Wound {
  readonly roll: PointsRoll;
  readonly defence: Defence;
  readonly type: ShrineHarmType;
  readonly tags: readonly string[];
}

function wound(ledger: Ledger, { roll, defence, type, tags }: Wound): void {
  const { who: by, facts } = roll.prompt;
  const amount = rollPoints(ledger, roll);
  const damaged = harm(defence, { creature: facts.target, type, tags, amount, from: null });
  ledger.tell([by === undefined ? damaged : { by, ...damaged }]);
  suffer(ledger, damaged);
}
