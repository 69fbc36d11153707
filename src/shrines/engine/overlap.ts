/**
 * Several shrines over one spot. They are always taken in the order of their ids, so the order in
 * which a host lists them changes no figure and no roll.
 */
import { list, refined } from '../../core/read';
import { compareText, requireDistinct } from '../../core/values';
import {
  CHOICE,
  type MechanicOf,
  type ShrineMechanic,
  type ShrineReach,
} from '../effects/mechanics';
import { isOfKind, type Creature } from '../state/creature';
import type { ShrineSource } from '../state/events';
import { roleIn } from '../state/roles';
import { requireShrine, type ChosenShrineEffect, type Shrine } from '../state/shrine';

const MOST_SHRINES = 1000;

function readShrine(value: unknown): Shrine {
  requireShrine(value, '');
  return value;
}

export const readShrines = refined(list(readShrine, MOST_SHRINES), (shrines) => {
  requireDistinct(
    shrines.map(({ id }) => id),
    '',
  );
  return inOrder(shrines);
});

function inOrder(shrines: Shrine[]): Shrine[] {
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

/** S13: only an active shrine's mechanics are at work. */
export function mechanicsAtWork<Kind extends ShrineMechanic['kind']>(
  shrines: readonly Shrine[],
  kind: Kind,
): AtWork<Kind>[] {
  const found: AtWork<Kind>[] = [];
  for (const shrine of shrines) {
    if (shrine.status !== 'active') continue;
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
  creature: Creature | null,
): AtWork<Kind>[] {
  return mechanicsAtWork(shrines, kind).filter(
    ({ shrine, mechanic }) => 'reach' in mechanic && reaches(mechanic.reach, shrine, creature),
  );
}

/** With no creature the subject is a shrine, which has no role. */
export function reaches(reach: ShrineReach, shrine: Shrine, creature: Creature | null): boolean {
  if (reach === 'everyone' || reach === 'area') return true;
  if (!creature) return false;
  return reach === 'animals'
    ? isOfKind(creature, 'animal')
    : reach === `${roleIn(shrine, creature.id)}s`;
}

/** A mechanic's text, with the builders' choice filled in. */
export function fillChoice(text: string, { choice }: ChosenShrineEffect): string {
  return text === CHOICE && choice !== null ? choice : text;
}

export function sourceOf({ shrine, effect }: Omit<AtWork<never>, 'mechanic'>): ShrineSource {
  return { shrine: shrine.id, effect: effect.id, effectName: effect.name };
}
