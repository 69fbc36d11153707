/**
 * Several shrines over one spot. They are always taken in the order of their ids, so the order in
 * which a host lists them changes no figure and no roll.
 */
import { compareText } from '../../core/values';
import { isAmong } from '../effects/kinds';
import {
  CHOICE,
  type MechanicOf,
  type ShrineMechanic,
  type ShrineReach,
} from '../effects/mechanics';
import type { KindedCreature } from '../state/creature';
import type { ShrineSource } from '../state/events';
import { roleIn } from '../state/roles';
import type { ChosenShrineEffect, Shrine } from '../state/shrine';

export function inOrder(shrines: Shrine[]): Shrine[] {
  return shrines.sort((a, b) => compareText(a.id, b.id));
}

/** The shrines over a shrine's own spot. The host's list may hold that shrine or not. */
export function shrinesOver(shrine: Shrine, within: readonly Shrine[]): Shrine[] {
  return within.length === 0
    ? [shrine]
    : inOrder([shrine, ...within.filter(({ id }) => id !== shrine.id)]);
}

/** One mechanic of one effect of one shrine. */
export interface AtWork<Kind extends ShrineMechanic['kind']> {
  readonly shrine: Shrine;
  readonly effect: ChosenShrineEffect;
  readonly mechanic: MechanicOf<Kind>;
}

export function isKind<Kind extends ShrineMechanic['kind']>(
  mechanic: ShrineMechanic,
  kind: Kind,
): mechanic is MechanicOf<Kind> {
  return mechanic.kind === kind;
}

/**
 * S13: only an active shrine's mechanics are at work. S23: one that was just `struck` answers the
 * blow as it was then, even if the blow has deactivated it.
 */
export function mechanicsAtWork<Kind extends ShrineMechanic['kind']>(
  shrines: readonly Shrine[],
  kind: Kind,
  struck?: string,
): AtWork<Kind>[] {
  const found: AtWork<Kind>[] = [];
  for (const shrine of shrines) {
    if (shrine.id !== struck && shrine.status !== 'active') continue;
    for (const effect of shrine.effects) {
      for (const mechanic of effect.mechanics) {
        if (isKind(mechanic, kind)) found.push({ shrine, effect, mechanic });
      }
    }
  }
  return found;
}

type ReachingKind = Extract<ShrineMechanic, { reach: ShrineReach }>['kind'];

export function mechanicsReaching<Kind extends ReachingKind>(
  shrines: readonly Shrine[],
  kind: Kind,
  creature: KindedCreature | null,
  struck?: string,
): AtWork<Kind>[] {
  return mechanicsAtWork(shrines, kind, struck).filter((work) => reaches(work, creature));
}

/** With no creature the subject is a shrine, which has no role. */
export function reaches(
  {
    shrine,
    effect,
    mechanic,
  }: Omit<AtWork<never>, 'mechanic'> & { readonly mechanic: ShrineMechanic },
  creature: KindedCreature | null,
): boolean {
  if (!('reach' in mechanic)) return true;
  const { reach, only } = mechanic;
  if (only !== undefined && !(creature && isAmong(creature.kinds, fillChoice(only, effect))))
    return false;
  if (reach === 'everyone' || reach === 'area') return true;
  if (!creature) return false;
  return reach === 'animals'
    ? isAmong(creature.kinds, 'animal')
    : reach === `${roleIn(shrine, creature.id, creature.sidesWith)}s`;
}

/** A mechanic's text, with the builders' choice filled in. */
export function fillChoice(text: string, { choice }: ChosenShrineEffect): string {
  return text === CHOICE && choice !== null ? choice : text;
}

export function sourceOf({ shrine, effect }: Omit<AtWork<never>, 'mechanic'>): ShrineSource {
  return { shrine: shrine.id, effect: effect.id, effectName: effect.name };
}

/** The source of a timer or a corpse, which holds only its effect's id. */
export function sourceNamed(shrine: Shrine, effect: string): ShrineSource {
  return {
    shrine: shrine.id,
    effect,
    effectName: shrine.effects.find(({ id }) => id === effect)?.name ?? effect,
  };
}
