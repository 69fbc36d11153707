/**
 * What each part of the rules can change by itself in a scene that plays itself. `settled.ts` goes by
 * these tables to stop a fight early, and a new mechanic, consequence or tactic needs a row to compile.
 */
import type { ShrineMechanic, MechanicOf } from '../../shrines/effects/mechanics';
import type { Tactic } from '../../campaign/state/tactic';
import type { Shrine } from '../../shrines/state/shrine';
import type { KindedCreature } from '../../shrines/state/creature';
import { reaches } from '../../shrines/engine/overlap';
import type { Creature } from '../../campaign/state/campaign';
import {
  consequencesOf,
  type StoredConsequence,
  type Consequence,
} from '../../vocabulary/consequence';
import { consequencesIn } from '../../campaign/state/attack';
import { houseRulesIn, type Ledger } from '../../campaign/ledger/ledger';
import { tacticsOf } from '../../campaign/fights/tactics';

export type Change =
  /** Someone may lose points, fall, die or be lost to a Curse. */
  | 'harm'
  /** Someone may gain points, and so get up. */
  | 'healing'
  /** A creature may come into play. */
  | 'arrival'
  /** A creature may leave the fight. */
  | 'flight';

const CONSEQUENCES: Readonly<Record<StoredConsequence['kind'], readonly Change[]>> = {
  damage: ['harm'],
  // A condition may be `away`.
  condition: ['flight'],
  heal: ['healing'],
  stir: ['harm'],
};

function changesOf(consequences: readonly Consequence[]): Change[] {
  return consequences.flatMap(({ kind }) => CONSEQUENCES[kind]);
}

const MECHANICS: {
  readonly [Kind in ShrineMechanic['kind']]: (mechanic: MechanicOf<Kind>) => readonly Change[];
} = {
  test: (test) => changesOf(consequencesOf(test)),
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
const TACTICS: Readonly<Record<Tactic['kind'], (creature: Creature) => readonly Change[]>> = {
  attack: () => [],
  aid: ({ aids }) => changesOf(aids.flatMap(consequencesIn)),
  draw: () => ['harm', 'healing'],
  flee: () => ['flight'],
  wait: () => [],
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
      shrine.effects.some((effect) =>
        effect.mechanics.some(
          (mechanic) =>
            changesBy(mechanic.kind, mechanic).includes(change) &&
            (!creature || reaches({ shrine, effect, mechanic }, creature)),
        ),
      ),
  );
}

/** Whether a creature can make this change, to itself or to another, by its tactics or its traits. */
export function creatureCan(change: Change, ledger: Ledger, creature: Creature): boolean {
  // Any condition may yet come upon it.
  const traits = [
    creature.traits,
    ...creature.boons.map((boon) => boon.traits),
    ...houseRulesIn(ledger).ledger.conditions.map((row) => row.traits),
  ];
  return (
    tacticsOf(creature).some(({ kind }) => TACTICS[kind](creature).includes(change)) ||
    (change === 'healing' && traits.flat().some(({ kind }) => kind === 'gain'))
  );
}
