/**
 * What each part of the rules can change by itself in a scene that plays itself. `settled.ts` goes by
 * these tables to stop a fight early, and a new mechanic, consequence or tactic needs a row to compile.
 */
import type {
  ShrineConsequence,
  ShrineMechanic,
  MechanicOf,
} from '../../shrines/effects/mechanics';
import type { Tactic } from '../../campaign/state/tactic';
import type { Shrine } from '../../shrines/state/shrine';
import type { KindedCreature } from '../../shrines/state/creature';
import { reaches } from '../../shrines/engine/overlap';
import type { Creature } from '../../campaign/state/campaign';

export type Change =
  /** Someone may lose points, fall, die or be lost to a Curse. */
  | 'harm'
  /** Someone may gain points, and so get up. */
  | 'healing'
  /** A creature may come into play. */
  | 'arrival'
  /** A creature may leave the fight. */
  | 'flight';

const CONSEQUENCES: Readonly<Record<ShrineConsequence['kind'], readonly Change[]>> = {
  damage: ['harm'],
  // A condition may be `away`.
  condition: ['flight'],
};

const MECHANICS: {
  readonly [Kind in ShrineMechanic['kind']]: (mechanic: MechanicOf<Kind>) => readonly Change[];
} = {
  test: ({ onFailure }) => CONSEQUENCES[onFailure.kind],
  gain: () => ['healing'],
  spawn: () => ['arrival'],
  rising: () => ['arrival'],
  // These act only on foes, whose presence keeps a fight going anyway.
  strike: () => [],
  retaliation: () => [],
  // These change no pool and no status.
  modifier: () => [],
  timed: () => [],
  barrier: () => [],
  ambience: () => [],
};

/** With no foe left to aim at. */
const TACTICS: Readonly<Record<Tactic['kind'], readonly Change[]>> = {
  attack: [],
  draw: ['harm', 'healing'],
  flee: ['flight'],
  wait: [],
};

function changesBy<Kind extends ShrineMechanic['kind']>(
  kind: Kind,
  mechanic: MechanicOf<Kind>,
): readonly Change[] {
  return MECHANICS[kind](mechanic);
}

/** Whether an active one of these shrines can make this change, to this creature if one is given. */
export function shrinesCan(
  change: Change,
  shrines: readonly Shrine[],
  creature?: KindedCreature,
): boolean {
  return shrines.some(
    (shrine) =>
      shrine.status === 'active' &&
      shrine.effects.some(({ mechanics }) =>
        mechanics.some(
          (mechanic) =>
            changesBy(mechanic.kind, mechanic).includes(change) &&
            (!creature || !('reach' in mechanic) || reaches(mechanic.reach, shrine, creature)),
        ),
      ),
  );
}

export function creatureCan(change: Change, creature: Creature): boolean {
  return creature.tactics.some(({ kind }) => TACTICS[kind].includes(change));
}
