import { expected, show } from '../../core/errors';
import { optional, read, record } from '../../core/read';
import type { Refusal } from '../../core/refusal';
import { readName } from '../../core/values';
import { requireDice, type Dice } from '../../dice/dice';
import { listed } from '../../english/words';
import {
  fillChoice,
  mechanicsAtWork,
  mechanicsReaching,
  readShrines,
  shrinesOver,
  sourceOf,
} from '../engine/overlap';
import { optionNamed, spawn, spawnersOf } from '../engine/spawn';
import { castingWith } from '../questions/modifiers-for';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { refuseNotActive, requireShrine, type ActiveShrine, type Shrine } from '../state/shrine';

/**
 * The GM's picks for a shrine's own turn.
 *
 * @group Shrines in play
 */
export interface ShrineTurn {
  /** Whom it strikes at, if it strikes. */
  readonly target?: ShrineCreature;
  /** Which option it spawns, if it spawns: `'minor creature'` (default) or `'swarming creature'`. */
  readonly spawn?: string;
  /** Other shrines whose areas this one stands in, which may hamper its spell (S15). */
  readonly within?: readonly Shrine[];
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
});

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
  requireDice(dice);
  if (shrine.status !== 'active') return refuseNotActive(shrine);
  if (picked !== undefined) requireOption(shrine, picked);

  const { spawned, events } = spawn(shrine, 'turn', picked, dice);
  const strikes = mechanicsAtWork([shrine], 'strike').map((strike): ShrineEvent => {
    const spell = fillChoice(strike.mechanic.spell, strike.effect);
    const modifiers = mechanicsReaching(shrinesOver(shrine, within), 'modifier', null);
    const { advantage, disadvantage } = castingWith(modifiers, ['spell', spell]);
    const modifiedBy = [...advantage.sources, ...disadvantage.sources];
    return {
      kind: 'strike-due',
      ...sourceOf(strike),
      spell,
      target: target?.id ?? null,
      bonus: strike.mechanic.bonus,
      advantage: advantage.value,
      disadvantage: disadvantage.value,
      modifiedBy,
      ...(modifiedBy.length > 0 && { ruling: 'S15' }),
    };
  });
  return { kind: 'acted', shrine: { ...shrine, spawned }, events: [...events, ...strikes] };
}

function requireOption(shrine: ActiveShrine, picked: string): void {
  const spawners = spawnersOf(shrine, 'turn');
  if (spawners.length === 0 || spawners.some((spawner) => optionNamed(spawner, picked))) return;
  const names = spawners.flatMap(({ effect, mechanic }) =>
    mechanic.options.map(({ sort }) => show(fillChoice(sort, effect))),
  );
  expected(listed(names, 'or'), picked, 'input.spawn');
}
