import { read, record, whole } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import { requireDice, type Dice } from '../../dice/dice';
import { counted } from '../../english/words';
import type { StirOutcome } from '../engine/spread';
import {
  readAlterTo,
  readSpreadTo,
  readTestAdvantage,
  readTestBonus,
  requirePlacement,
  stir,
  type StirOptions,
} from '../engine/stir';
import {
  cursesOn,
  refuseEmpty,
  refuseUnlessPlaying,
  requireAdventurer,
  resolveCurse,
  slotAt,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent, DrawnEffect } from '../state/events';

/**
 * Dots to spend from one slot. The options apply to each Stir that follows.
 *
 * @group Curses
 */
export interface StrengthDraw extends StirOptions {
  /** The slot, counting from 0. */
  readonly from: number;
  readonly dots: number;
}

/**
 * The result of {@link drawStrength}.
 *
 * @group Curses
 */
export type DrawStrengthResult =
  | {
      readonly kind: 'drawn';
      readonly adventurer: Adventurer;
      /** One for each Curse on the slot, newest first, until the character is lost. */
      readonly stirs: readonly StirOutcome[];
      readonly effect: DrawnEffect;
      readonly events: readonly CurseEvent[];
    }
  | (Refusal<'too-few-dots'> & { readonly required: number; readonly available: number })
  | Refusal<'empty-slot'>
  | AdventurerRefusal;

const readDraw = record({
  from: readCount,
  dots: whole(1, 1_000_000),
  bonus: readTestBonus,
  advantage: readTestAdvantage,
  spreadTo: readSpreadTo,
  alterTo: readAlterTo,
});

/**
 * Draws Strength from a slot: the dots are spent, each Curse on it Stirs once, and then its Bond or
 * Boon takes effect, even if the character was lost meanwhile (C7).
 *
 * @example
 * ```ts
 * const guides = [{ kind: 'bond', name: 'Oath', dots: 2 }] as const;
 * const { adventurer } = createAdventurer({ id: 'ada', burden: 5, mastery: 2, guides });
 * unwrap(drawStrength(adventurer, { from: 0, dots: 2 }, seededDice(1))).effect;
 * // => { kind: 'bond', name: 'Oath', hitPoints: 4, burdenRemoved: 4 }
 * ```
 * @group Curses
 */
export function drawStrength(
  adventurer: Adventurer,
  input: StrengthDraw,
  dice: Dice,
): DrawStrengthResult {
  requireAdventurer(adventurer);
  const draw = read(readDraw, input, 'input');
  const { from, dots } = draw;
  const slot = slotAt(adventurer, from, 'input.from');
  requirePlacement(adventurer, draw);
  requireDice(dice);
  const refusal = refuseUnlessPlaying(adventurer);
  if (refusal) return refusal;
  const { guide, dots: available } = slot;
  if (!guide) return refuseEmpty();
  if (available < dots) {
    const message = `${guide.name} has ${counted(available, 'dot')}, not ${dots}.`;
    return { ...refuse('too-few-dots', message), required: dots, available };
  }

  const { id, burden, mastery } = adventurer;
  let current = withSlot(adventurer, from, { ...slot, dots: available - dots });
  const events: CurseEvent[] = [
    { kind: 'dots-spent', adventurer: id, slot: from, guideName: guide.name, dots },
  ];
  const stirs: StirOutcome[] = [];
  for (const curse of cursesOn(adventurer, from)) {
    const {
      adventurer: next,
      events: during,
      ...outcome
    } = stir(current, resolveCurse(current, curse, 'adventurer.marks'), 'draw', draw, dice);
    current = next;
    events.push(...during);
    stirs.push(outcome);
    if (outcome.kind === 'lost') break;
  }

  const relief = guide.kind === 'bond' ? dots * mastery : 0;
  const burdenRemoved = Math.min(relief, burden);
  const effect: DrawnEffect =
    guide.kind === 'bond'
      ? { ...guide, hitPoints: relief, burdenRemoved }
      : { ...guide, strength: dots };
  events.push({
    kind: 'strength-drawn',
    adventurer: id,
    effect,
    ...(burdenRemoved < relief && { ruling: 'C1' }),
  });
  return {
    kind: 'drawn',
    adventurer: { ...current, burden: burden - burdenRemoved },
    stirs,
    effect,
    events,
  };
}
