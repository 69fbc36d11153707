import { flag, optional, read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { requireDice, type Dice } from '../../dice/dice';
import { rollAmount } from '../../dice/roll';
import { fillChoice, mechanicsReaching, readShrines, sourceOf } from '../engine/overlap';
import { onStat } from '../engine/standing';
import { isOfKind, readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { requireRoom, type Shrine } from '../state/shrine';

/**
 * A death among shrines.
 *
 * @group Shrines in play
 */
export interface ShrineDeath {
  readonly creature: ShrineCreature;
  /** It was raised before by a shrine that is not among these. These remember their own. */
  readonly roseBefore?: boolean;
}

/**
 * The result of {@link dieNearShrines}.
 *
 * @group Shrines in play
 */
export type DieNearShrinesResult =
  | {
      /** `'stirring'` if it will rise, which {@link advanceShrine} then reports. */
      readonly kind: 'stirring' | 'at-rest';
      /** The shrines as they now are, in the order given. */
      readonly shrines: readonly Shrine[];
      readonly events: readonly ShrineEvent[];
    }
  | Refusal<'already-stirring'>;

const readDeath = record({ creature: readCreature, roseBefore: optional(flag, false) });

/**
 * A creature dies in the areas of these shrines, and may begin to stir. If several would raise it,
 * each rolls and the soonest does. Eternal rest prevents it, and nothing rises twice (S20).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const built = unwrap(createShrine({ id: 'barrow', effects: ['unlife'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * dieNearShrines([shrine], { creature: 'orc' }, seededDice(1)).kind; // => 'stirring'
 * ```
 * @group Shrines in play
 */
export function dieNearShrines(
  shrines: readonly Shrine[],
  input: ShrineDeath,
  dice: Dice,
): DieNearShrinesResult {
  const over = read(readShrines, shrines, 'shrines');
  const { creature, roseBefore } = read(readDeath, input, 'input');
  requireDice(dice);
  const { id } = creature;
  if (over.some(({ corpses }) => corpses.some((corpse) => corpse.creature === id))) {
    return refuse('already-stirring', 'That creature is already dead, and about to rise.');
  }

  const atRest = (...events: ShrineEvent[]): DieNearShrinesResult => ({
    kind: 'at-rest',
    shrines: [...shrines],
    events,
  });
  const risings = mechanicsReaching(over, 'rising', creature);
  const [rising] = risings;
  if (!rising) return atRest();
  const rested = { kind: 'corpse-rested', creature: id, ruling: 'S20' } as const;
  const [ward] = onStat(mechanicsReaching(over, 'modifier', creature), 'no-rising');
  if (ward) return atRest({ ...rested, ...sourceOf(ward), reason: 'prevented' });
  if (roseBefore || over.some(({ risen }) => risen.includes(id))) {
    return atRest({ ...rested, ...sourceOf(rising), reason: 'rose-before' });
  }

  const claims = risings.map((claim) => {
    const roll = rollAmount(claim.mechanic.turns, dice, {
      purpose: 'shrine-rising',
      who: id,
      label: 'the turns until rising',
    });
    return { ...claim, roll, seconds: roll.total * claim.shrine.houseRules.turnSeconds };
  });
  const soonest = claims.reduce((best, claim) => (claim.seconds < best.seconds ? claim : best));
  const { shrine, effect, mechanic, seconds } = soonest;
  const risesAs = isOfKind(creature, 'humanoid') ? fillChoice(mechanic.humanoidsAs, effect) : null;
  const corpses = [
    ...shrine.corpses,
    { effect: effect.id, creature: id, risesAs, secondsLeft: seconds },
  ];
  requireRoom(corpses.length + shrine.risen.length, 'dead raised');
  return {
    kind: 'stirring',
    shrines: shrines.map((given) => (given === shrine ? { ...shrine, corpses } : given)),
    events: claims.map((claim) => ({
      kind: 'corpse-stirred',
      ...sourceOf(claim),
      creature: id,
      roll: claim.roll,
      ...(claim !== soonest && { ruling: 'S20' }),
    })),
  };
}
