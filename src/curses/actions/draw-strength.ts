import { record, whole } from '../../core/read';
import { read, type Fields, type Read } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { readCount } from '../../core/values';
import type { Dice } from '../../dice/dice';
import type { Roller } from '../../dice/roller';
import { burdenRoller } from '../engine/burden-test';
import type { StirOutcome } from '../engine/spread';
import { requireAttempt, stir, STIR_FIELDS, type StirOptions } from '../engine/stir';
import {
  cursesOn,
  guideAt,
  refuseCurse,
  refuseIfEmpty,
  refuseUnlessPlaying,
  resolveCurse,
  slotAt,
  withSlot,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent, DrawnEffect } from '../state/events';
import { requireAdventurer } from '../state/read-adventurer';
import type { Boon } from '../state/guide';
import { strengthened, type Trait } from '../../vocabulary/trait';

/**
 * Dots to spend from one slot. The options apply to each Stir that follows.
 *
 * @group Curses
 */
export interface StrengthDraw extends StirOptions {
  /** The slot, counting from 0. */
  readonly from: number;
  /** How many dots to spend. */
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

export const DRAW_FIELDS = joined(
  { from: readCount, dots: whole(1, 1_000_000) },
  STIR_FIELDS,
) satisfies Fields<StrengthDraw>;

const readDraw = record(DRAW_FIELDS);

type Draw = Read<typeof readDraw>;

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
  const roller = burdenRoller(dice);
  return refuseDraw(adventurer, draw) ?? playDraw(adventurer, draw, roller);
}

export function refuseDraw(
  adventurer: Adventurer,
  draw: Draw,
): Extract<DrawStrengthResult, Refusal> | null {
  const { from: slot, dots: required } = draw;
  const { dots: available } = slotAt(adventurer, slot, 'input.from');
  requireAttempt(adventurer, draw);
  const refusal = refuseUnlessPlaying(adventurer) ?? refuseIfEmpty(adventurer, slot);
  if (refusal || available >= required) return refusal;
  const facts = {
    adventurer: adventurer.id,
    slot,
    guideName: guideAt(adventurer, slot).name,
    required,
    available,
  };
  return { ...refuseCurse('too-few-dots', facts), required, available };
}

export function playDraw(
  adventurer: Adventurer,
  draw: Draw,
  roller: Roller,
): Exclude<DrawStrengthResult, Refusal> {
  const { from, dots } = draw;
  const slot = slotAt(adventurer, from, 'input.from');
  const guide = guideAt(adventurer, from);
  const { id, burden, mastery } = adventurer;
  let current = withSlot(adventurer, from, { ...slot, dots: slot.dots - dots });
  const events: CurseEvent[] = [
    { kind: 'dots-spent', adventurer: id, slot: from, guideName: guide.name, dots },
  ];
  const stirs: StirOutcome[] = [];
  for (const curse of cursesOn(adventurer, from)) {
    const {
      adventurer: next,
      events: during,
      ...outcome
    } = stir(current, resolveCurse(current, curse, 'adventurer.marks'), 'draw', draw, roller);
    current = next;
    events.push(...during);
    stirs.push(outcome);
    if (outcome.kind === 'lost') break;
  }

  const relief = guide.kind === 'bond' ? dots * mastery : 0;
  const burdenRemoved = Math.min(relief, burden);
  const effect: DrawnEffect =
    guide.kind === 'bond'
      ? { kind: 'bond', name: guide.name, hitPoints: relief, burdenRemoved }
      : {
          kind: 'boon',
          name: guide.name,
          gift: guide.gift,
          strength: dots,
          ...traitsDrawn(guide, dots),
        };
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

function traitsDrawn(
  { traits, turns = 0 }: Boon,
  dots: number,
): { traits?: Trait[]; turns?: number } {
  return traits ? { traits: traits.map((trait) => strengthened(trait, dots)), turns } : {};
}
