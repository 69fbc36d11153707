import { failAtLimit } from '../../core/errors';
import { optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readName } from '../../core/values';
import type { Dice } from '../../dice/dice';
import { rollerOf } from '../../dice/roller';
import { fillChoice, mechanicsAtWork, shrinesOver, sourceOf } from '../engine/overlap';
import { readShrines } from '../engine/read-shrines';
import { requireOption, spawn } from '../engine/spawn';
import { castingWith, modifiersOn } from '../engine/standing';
import { tooManyStrikes } from '../messages/problems';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent, ShrineEventOf } from '../state/events';
import { requireShrine } from '../state/read-shrine';
import { asActive, refuseUnlessActive, type ActiveShrine, type Shrine } from '../state/shrine';

/**
 * The GM's picks for a shrine's own turn.
 *
 * @group Shrines in play
 */
export interface ShrineTurn {
  /** Whom it strikes at, if it strikes. */
  readonly target?: ShrineCreature | undefined;
  /** Which option it spawns, if it spawns: `'minor creature'` (default) or `'swarming creature'`. */
  readonly spawn?: string | undefined;
  /** Other shrines whose areas this one stands in, which may hamper its spell (S15). */
  readonly within?: readonly Shrine[] | undefined;
}

/**
 * The result of {@link takeShrineTurn}.
 *
 * @group Shrines in play
 */
export type TakeShrineTurnResult =
  | {
      readonly kind: 'acted';
      readonly shrine: ActiveShrine;
      readonly events: readonly ShrineEvent[];
    }
  | Refusal<'not-active'>;

const readTurn = record({
  target: optional(readCreature),
  spawn: optional(readName),
  within: optional(readShrines, []),
} satisfies Fields<ShrineTurn>);

/**
 * What a shrine does once a round (S16): it spawns and it strikes. The host resolves each
 * `strike-due` event as a spell that cannot miscast. No time passes.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'pit', effects: ['vermin-spawn'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * const turn = unwrap(takeShrineTurn(shrine, { spawn: 'swarming creature' }, scriptedDice([4])));
 * turn.shrine.spawned; // => 4
 * ```
 * @group Shrines in play
 */
export function takeShrineTurn(
  shrine: Shrine,
  input: ShrineTurn,
  dice: Dice,
): TakeShrineTurnResult {
  requireShrine(shrine);
  const { target, spawn: picked, within } = read(readTurn, input, 'input');
  const roller = rollerOf(dice);
  const refusal = refuseUnlessActive(shrine);
  if (refusal) return refusal;
  requireOption(shrine, picked, 'input.spawn');

  const { spawned, events } = spawn(shrine, 'turn', picked, roller);
  const strikes = strikesOf(shrine, target?.id ?? null, within);
  return {
    kind: 'acted',
    shrine: { ...asActive(shrine), spawned },
    events: [...events, ...strikes],
  };
}

/** S15: the bolt is a spell, which the shrines over this one may help or hamper. */
export function strikesOf(
  shrine: Shrine,
  target: string | null,
  within: readonly Shrine[],
): ShrineEventOf<'strike-due'>[] {
  const strikes = mechanicsAtWork([shrine], 'strike');
  const modifiers = strikes.length > 0 ? modifiersOn(shrinesOver(shrine, within), null) : [];
  if (strikes.length * modifiers.length > MOST_PAIRS)
    failAtLimit(tooManyStrikes(MOST_PAIRS), 'shrine');
  return strikes.map((strike) => {
    const spell = fillChoice(strike.mechanic.spell, strike.effect);
    const { advantage, disadvantage } = castingWith(modifiers, ['spell', spell]);
    const modifiedBy = [...advantage.sources, ...disadvantage.sources];
    return {
      kind: 'strike-due',
      ...sourceOf(strike),
      spell,
      target,
      bonus: strike.mechanic.bonus,
      advantage: advantage.value,
      disadvantage: disadvantage.value,
      modifiedBy,
      ...(modifiedBy.length > 0 && { ruling: 'S15' }),
    };
  });
}

const MOST_PAIRS = 1_000_000;
