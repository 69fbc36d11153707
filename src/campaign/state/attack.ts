import { fail } from '../../core/errors';
import { either, list, oneOf, optional, record, refined, tidied, whole } from '../../core/read';
import { read, type Fields, type Read } from '../../core/reader';
import { fold } from '../../core/spelling';
import { readAmount, readName, requireDistinct, unlessEmpty } from '../../core/values';
import { readCurseOrId, type Curse } from '../../curses/state/guide';
import { readRoll } from '../../dice/read-check';
import { notationOf, rangeOf, type DiceFormula } from '../../dice/formula';
import { bareBonus } from '../../dice/messages/problems';
import { readSpellLevel } from '../../magic/casting/casting';
import {
  readHarmType,
  readTags,
  readConsequenceOrTrial,
  MOST_CONSEQUENCES,
  readConsequence,
  consequencesOf,
  type ShrineHarmType,
  type Consequence,
  type Trial,
} from '../../vocabulary/consequence';
import { neverRollsOne } from '../../vocabulary/problems';
import { oneAnswer, followsItself, unknownAttack } from '../messages/problems';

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
  /** A number, or dice such as `2d8+4`. With `onHit`, it may be left out. */
  readonly damage?: number | string | DiceFormula | undefined;
  /** The type of that damage. `stun` is `impact`. */
  readonly type?: ShrineHarmType | 'stun' | undefined;
  /** Free words, such as `fire` or `prayer`, which a modifier's `of` can match. */
  readonly tags?: readonly string[] | undefined;
  /** What follows its damage, in order, while the target still stands. */
  readonly onHit?: readonly (Consequence | Trial)[] | undefined;
  /** How often it is made on each target. Default 1. */
  readonly times?: number | undefined;
  /** The most foes that it strikes, each with rolls of their own. Default 1. */
  readonly targets?: number | undefined;
  /** The names of other attacks that are made in the same action. Their own `followedBy` is ignored. */
  readonly followedBy?: readonly string[] | undefined;
  /** How many actions it can be used in, until a `rest`. */
  readonly uses?: number | undefined;
  /** It has one use, which comes back on a d6 of this or more as each turn begins. */
  readonly recharge?: number | undefined;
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

export const MOST_TARGETS = 100;

const readUses = optional(whole(1, 1000));

const readAttackFields = record({
  name: readName,
  kind: oneOf(['melee', 'ranged', 'spell']),
  toHit: optional(readToHit),
  damage: optional(readDamage),
  type: optional(readHarmType),
  tags: readTags,
  onHit: unlessEmpty(list(readConsequenceOrTrial, MOST_CONSEQUENCES)),
  times: optional(whole(1, 20), 1),
  targets: optional(whole(1, MOST_TARGETS), 1),
  followedBy: unlessEmpty(list(readName, 20)),
  uses: readUses,
  recharge: optional(whole(1, 6)),
  curse: optional(readCurseOrId),
  level: optional(readSpellLevel),
} satisfies Fields<Attack>);

export const readAttack = refined(readAttackFields, (attack) => {
  const { damage, type, onHit, uses, recharge } = attack;
  if (damage === undefined && (type ?? !onHit)) read(readDamage, undefined, '.damage');
  if (damage !== undefined && !type) read(readHarmType, undefined, '.type');
  return uses && recharge ? fail(oneAnswer(['uses', 'recharge'])) : attack;
});

export type ReadAttack = Read<typeof readAttack>;

function requireDistinctNames(named: readonly { readonly name: string }[]): void {
  requireDistinct(
    named.map(({ name }) => fold(name)),
    '',
  );
}

export const readAttacks = tidied(
  refined(list(readAttack, 20), (attacks) => {
    requireDistinctNames(attacks);
    for (const [index, attack] of attacks.entries()) {
      const others = attacks.filter((other) => other !== attack);
      attack.followedBy?.forEach((name, at) => {
        if (named([attack], name)) fail(followsItself(name), `[${index}].followedBy[${at}]`);
        if (!named(others, name))
          fail(
            unknownAttack(
              name,
              others.map((other) => other.name),
            ),
            `[${index}].followedBy[${at}]`,
          );
      });
    }
    return attacks;
  }),
);

/**
 * A way for a creature to help itself or another, as its action.
 *
 * @group Fights
 */
export interface Aid {
  /** What moves and tactics call it. */
  readonly name: string;
  /** A spell is cast by the rules of casting. On another, it costs its blood deed once it has worked. */
  readonly kind: 'spell' | 'deed';
  /** What happens to its target, in order. */
  readonly gives: readonly Consequence[];
  /** How often it can be given, until a `rest`. */
  readonly uses?: number | undefined;
  /** Free words, such as `prayer`, which a modifier's `of` can match. */
  readonly tags?: readonly string[] | undefined;
  /** A spell's level, which is needed only under the `maxSpellLevel` house rule. */
  readonly level?: number | undefined;
}

export const readAid = record({
  name: readName,
  kind: oneOf(['spell', 'deed']),
  gives: list(readConsequence, MOST_CONSEQUENCES, 1),
  uses: readUses,
  tags: readTags,
  level: optional(readSpellLevel),
} satisfies Fields<Aid>);

export const readAids = tidied(refined(list(readAid, 20), requireDistinctNames));

/** An attack or an aid. */
export type Ability = Attack | Aid;

/** Every consequence that an attack or an aid could bring. */
export function consequencesIn(ability: Ability): Consequence[] {
  return ('gives' in ability ? ability.gives : (ability.onHit ?? [])).flatMap((part) =>
    consequencesOf(part),
  );
}

/** The attack or aid with this name, however it is cased or spaced. With no name, the first. */
export function named<Each extends { readonly name: string }>(
  all: readonly Each[],
  wanted: string | undefined,
): Each | undefined {
  if (wanted === undefined) return all[0];
  return (
    all.find(({ name }) => name === wanted) ?? all.find(({ name }) => fold(name) === fold(wanted))
  );
}
