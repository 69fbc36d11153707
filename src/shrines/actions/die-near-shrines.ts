import { flag, optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import type { Dice } from '../../dice/dice';
import { rollAmount, rollerOf, type Roller } from '../../dice/roller';
import { isAmong } from '../effects/kinds';
import { fillChoice, mechanicsReaching, sourceOf } from '../engine/overlap';
import { readShrines } from '../engine/read-shrines';
import { modifiersOn, onStat } from '../engine/standing';
import { readCreature, type KindedCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { refuseShrine, requireRoom, type Shrine } from '../state/shrine';

/**
 * A death among shrines.
 *
 * @group Shrines in play
 */
export interface ShrineDeath {
  readonly creature: ShrineCreature;
  /** It was raised before by a shrine that is not among these. These remember their own. */
  readonly roseBefore?: boolean | undefined;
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

const readDeath = record({
  creature: readCreature,
  roseBefore: optional(flag, false),
} satisfies Fields<ShrineDeath>);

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
  const roller = rollerOf(dice);
  const refusal = refuseDeath(over, creature);
  if (refusal) return refusal;

  const { raiser, events } = playDeath(over, creature, roseBefore, roller);
  return {
    kind: raiser ? 'stirring' : 'at-rest',
    shrines: shrines.map((shrine) =>
      shrine.id === raiser?.id ? { ...shrine, corpses: raiser.corpses } : shrine,
    ),
    events,
  };
}

export function isStirring(shrines: readonly Shrine[], id: string): boolean {
  return shrines.some(({ corpses }) => corpses.some(({ creature }) => creature === id));
}

function refuseDeath(
  over: readonly Shrine[],
  { id }: KindedCreature,
): Refusal<'already-stirring'> | null {
  return isStirring(over, id) ? refuseShrine('already-stirring', { creature: id }) : null;
}

interface Death {
  /** The shrine that will raise the corpse, with its corpses as they now are. */
  readonly raiser?: Pick<Shrine, 'id' | 'corpses'>;
  readonly events: readonly ShrineEvent[];
}

export function playDeath(
  over: readonly Shrine[],
  creature: KindedCreature,
  roseBefore: boolean,
  roller: Roller,
  modifiers = modifiersOn(over, creature),
): Death {
  const { id } = creature;
  const risings = mechanicsReaching(over, 'rising', creature);
  const [rising] = risings;
  if (!rising) return { events: [] };
  const rested = { kind: 'corpse-rested', creature: id, ruling: 'S20' } as const;
  const [ward] = onStat(modifiers, 'no-rising');
  if (ward) return { events: [{ ...rested, ...ward.source, reason: 'prevented' }] };
  if (roseBefore || over.some(({ risen }) => risen.includes(id)))
    return { events: [{ ...rested, ...sourceOf(rising), reason: 'rose-before' }] };

  const claims = risings.map((claim) => {
    const roll = rollAmount(claim.mechanic.turns, roller, {
      purpose: 'shrine-rising',
      who: id,
      facts: sourceOf(claim),
    });
    return { claim, roll, seconds: roll.total * claim.shrine.houseRules.turnSeconds };
  });
  const soonest = claims.reduce((best, next) => (next.seconds < best.seconds ? next : best));
  const { shrine, effect, mechanic } = soonest.claim;
  const risesAs = isAmong(creature.kinds, 'humanoid')
    ? fillChoice(mechanic.humanoidsAs, effect)
    : null;
  const corpses = [
    ...shrine.corpses,
    { effect: effect.id, creature: id, risesAs, secondsLeft: soonest.seconds },
  ];
  requireRoom(corpses.length + shrine.risen.length, 'risen');
  return {
    raiser: { id: shrine.id, corpses },
    events: claims.map(({ claim, roll }) => ({
      kind: 'corpse-stirred',
      ...sourceOf(claim),
      creature: id,
      roll,
      ...(claim !== soonest.claim && { ruling: 'S20' }),
    })),
  };
}
