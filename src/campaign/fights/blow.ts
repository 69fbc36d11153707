/** An attack on a creature or a shrine: whether it hits, and for how much (X9). */
import type { Curse } from '../../curses/state/guide';
import { resolveCheck, type ReadCheck } from '../../dice/check';
import { notationOf, type DiceFormula } from '../../dice/formula';
import { amountOf, type Prompt } from '../../dice/roller';
import type { ShrineHarmType } from '../../shrines/effects/mechanics';
import { defencesOf, harm } from '../../shrines/engine/defences';
import { sourceOf } from '../../shrines/engine/overlap';
import {
  attackWith,
  castingWith,
  onStat,
  sumOf,
  type Modifiers,
  type ShrineFigure,
} from '../../shrines/engine/standing';
import type { ShrineDamageType, ShrineSource } from '../../shrines/state/events';
import { joinFight } from './away';
import { expose } from '../engine/cursing';
import { creatureIn, modifiersOver, shrineSheetIn, type Ledger } from '../ledger/ledger';
import { suffer } from '../engine/life';
import { breakOffWork } from '../engine/tasks';
import { spendAction } from '../engine/turn';

interface Blow {
  /** A creature, or the shrine whose bolt it is. Without it, the GM rolls. */
  readonly by: string | undefined;
  readonly target: string;
  readonly toHit: ReadCheck | undefined;
  readonly damage: DiceFormula;
  readonly type: ShrineDamageType;
  /** What sort of magic it is, if it is any. */
  readonly magic: string | null;
  /** The standing modifiers on the attacker. */
  readonly modifiers: Modifiers;
  /** What shrines add to the DC. */
  readonly ward?: ShrineFigure<number> | undefined;
  /** What a hit Stirs in an adventurer. */
  readonly curse?: Curse | string | undefined;
}

const MOST_ADVANTAGE = 20;

function bounded(advantage: number): number {
  return Math.max(-MOST_ADVANTAGE, Math.min(MOST_ADVANTAGE, advantage));
}

/** Whoever attacks has acted (X13), is in the fight (X14), and is no longer at work (S6). */
export function goOnAttack(ledger: Ledger, attacker: string): void {
  spendAction(ledger, attacker);
  joinFight(ledger, attacker);
  breakOffWork(ledger, attacker, 'attacked');
}

/** The amount of damage, or null for a miss. */
export function resolveBlow(ledger: Ledger, attack: Blow): number | null {
  const { by, target, toHit, damage, type, magic, modifiers } = attack;
  if (toHit && !hits(ledger, attack, toHit)) return null;
  const edgeOf = (known: Modifiers): ShrineFigure<number> =>
    attackWith(magic ? [] : known).damageAdvantage;
  const hidden = hiddenShare(ledger, modifiers, (known) => ({
    advantage: bounded(edgeOf(known).value),
    bonus: 0,
  }));
  return rollPoints(
    ledger,
    damage,
    { purpose: 'damage', who: by, facts: { target, type }, hidden },
    edgeOf(modifiers),
  );
}

/** What secret shrines add to a roll, so that a journal can ask the roller for only the dice that they expect. */
export function hiddenShare(
  ledger: Ledger,
  modifiers: Modifiers,
  shareOf: (modifiers: Modifiers) => { readonly advantage: number; readonly bonus: number },
): Prompt['hidden'] {
  const isSecret = ({ shrine }: Modifiers[number]): boolean =>
    shrineSheetIn(ledger, shrine.id).secret === 'all';
  const secret = modifiers.find(isSecret);
  if (!secret) return undefined;
  const [whole, open] = [shareOf(modifiers), shareOf(modifiers.filter((each) => !isSecret(each)))];
  const [advantage, bonus] = [whole.advantage - open.advantage, whole.bonus - open.bonus];
  return advantage || bonus ? { shrine: secret.shrine.id, advantage, bonus } : undefined;
}

/** Whether a blow hits. A verdict or a total has been rolled already, so advantage does not apply to it. */
function hits(
  ledger: Ledger,
  { by, target, magic, modifiers, ward }: Blow,
  given: ReadCheck,
): boolean {
  const { advantage, disadvantage } = magic
    ? castingWith(modifiers, [magic])
    : attackWith(modifiers);
  let toHit = given;
  const modifiedBy: ShrineSource[] = [];
  if ('roll' in toHit) {
    toHit = {
      ...toHit,
      advantage: bounded(toHit.advantage + advantage.value - disadvantage.value),
    };
    modifiedBy.push(...advantage.sources, ...disadvantage.sources);
  }
  if (ward && !('passed' in toHit)) {
    toHit = { ...toHit, dc: toHit.dc + ward.value };
    modifiedBy.push(...ward.sources);
  }
  const check = resolveCheck(toHit, ledger.roller, {
    purpose: 'to-hit',
    who: by,
    facts: { target },
    hidden: hiddenShare(ledger, modifiers, (known) => {
      const edges = magic ? castingWith(known, [magic]) : attackWith(known);
      const own = 'roll' in given ? given.advantage : 0;
      return {
        advantage: bounded(own + edges.advantage.value - edges.disadvantage.value),
        bonus: 0,
      };
    }),
  });
  ledger.tell([
    {
      kind: 'attack-made',
      by: by ?? null,
      target,
      check,
      modifiedBy,
      ...(modifiedBy.length > 0 && { ruling: 'X9' }),
    },
  ]);
  return check.passed;
}

export function rollPoints(
  ledger: Ledger,
  formula: DiceFormula,
  prompt: Prompt & {
    readonly purpose: 'damage' | 'healing';
    readonly facts: { readonly target: string };
  },
  edge = sumOf([]),
): number {
  if (formula.terms.length === 0) return amountOf(formula.modifier);
  const { total, rolls } = ledger.roller(formula, bounded(edge.value), prompt);
  const amount = amountOf(total);
  const {
    purpose,
    who = null,
    facts: { target },
  } = prompt;
  ledger.tell([
    {
      kind: 'amount-rolled',
      by: who,
      target,
      purpose,
      formula: notationOf(formula),
      rolls,
      amount,
      modifiedBy: edge.sources,
      ...(edge.value > 0 && { ruling: 'X9' }),
    },
  ]);
  return amount;
}

/** S22: a shot goes astray, and a spell does not. */
export function harmCreature(
  ledger: Ledger,
  attack: Blow & { readonly type: ShrineHarmType },
  ranged: boolean,
): void {
  const { by, target, type, magic, curse } = attack;
  const attacker = by === undefined ? {} : { by };
  const modifiers = modifiersOver(ledger, creatureIn(ledger, target));
  const [gust] = ranged && !magic ? onStat(modifiers, 'ranged-attacks-miss') : [];
  if (gust) {
    ledger.tell([
      { kind: 'attack-strayed', ...sourceOf(gust), target, ...attacker, ruling: 'S22' },
    ]);
    return;
  }
  const amount = resolveBlow(
    ledger,
    magic ? { ...attack, ward: sumOf(onStat(modifiers, 'spell-defense')) } : attack,
  );
  if (amount === null) return;
  const damaged = harm(defencesOf(modifiers).against(type), {
    creature: target,
    type,
    amount,
    from: null,
  });
  ledger.tell([{ ...damaged, ...attacker }]);
  suffer(ledger, damaged);
  if (curse)
    ledger.next(expose, { creature: target, curse, source: by === undefined ? 'hazard' : 'being' });
}
