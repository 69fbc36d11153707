import { fail } from '../../core/errors';
import { either, list, oneOf, optional, record, refined, tidied, whole } from '../../core/read';
import type { Fields, Read } from '../../core/reader';
import { fold } from '../../core/spelling';
import { readAmount, readName, requireDistinct } from '../../core/values';
import { readCurseOrId, type Curse } from '../../curses/state/guide';
import { readRoll } from '../../dice/check';
import { notationOf, rangeOf, type DiceFormula } from '../../dice/formula';
import { bareBonus } from '../../dice/messages/problems';
import { readSpellLevel } from '../../magic/casting/casting';
import type { ShrineHarmType } from '../../shrines/effects/mechanics';
import { readHarmType } from '../../shrines/effects/read-mechanic';
import { neverRollsOne } from '../../shrines/messages/problems';

/**
 * One of the attacks on a creature's sheet.
 *
 * @group Fights
 */
export interface Attack {
  /** What moves and tactics call it. */
  readonly name: string;
  /** A spell is cast by the rules of casting, blood deed included. */
  readonly kind: 'melee' | 'ranged' | 'spell';
  /** The dice that must reach the target's `hitDC`, such as `1d20+5`. Without them it hits. */
  readonly toHit?: string | DiceFormula | undefined;
  /** A number, or dice such as `2d8+4`. */
  readonly damage: number | string | DiceFormula;
  /** `lethal` comes off health, and `impact` or `stun` off stun points. */
  readonly type: ShrineHarmType | 'stun';
  /** How often it is made on one target, until that target falls. Default 1. */
  readonly times?: number | undefined;
  /** What a hit Stirs in an adventurer. One that the campaign knows may be named by its id. */
  readonly curse?: Curse | string | undefined;
  /** A spell's level, which is needed only under the `maxSpellLevel` house rule. */
  readonly level?: number | undefined;
}

/** A number, or dice. */
export const readPointsRoll = either(
  (value) => typeof value === 'number',
  refined(readAmount, (modifier): DiceFormula => ({ terms: [], modifier })),
  readRoll,
);

/** Damage on a sheet. Dice that can never roll 1 or more are refused as a slip. */
export const readDamage = refined(readPointsRoll, (formula, mode) => {
  if (mode || formula.terms.length === 0) return formula;
  const [, highest] = rangeOf(formula);
  return highest < 1 ? fail(neverRollsOne(notationOf(formula), highest)) : formula;
});

/** A bare "5" here is a bonus whose die was left out. */
const readToHit = refined(readRoll, (formula) =>
  formula.terms.length > 0 ? formula : fail(bareBonus(notationOf(formula))),
);

export const readAttack = record({
  name: readName,
  kind: oneOf(['melee', 'ranged', 'spell']),
  toHit: optional(readToHit),
  damage: readDamage,
  type: readHarmType,
  times: optional(whole(1, 20), 1),
  curse: optional(readCurseOrId),
  level: optional(readSpellLevel),
} satisfies Fields<Attack>);

export type ReadAttack = Read<typeof readAttack>;

export const readAttacks = tidied(
  refined(list(readAttack, 20), (attacks) => {
    requireDistinct(
      attacks.map(({ name }) => fold(name)),
      '',
    );
    return attacks;
  }),
);

/** The attack with this name, however it is cased or spaced. With no name, the first. */
export function attackNamed(
  attacks: readonly Attack[],
  named: string | undefined,
): Attack | undefined {
  if (named === undefined) return attacks[0];
  return (
    attacks.find(({ name }) => name === named) ??
    attacks.find(({ name }) => fold(name) === fold(named))
  );
}
