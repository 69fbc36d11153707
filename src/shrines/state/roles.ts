import { oneOf, read, record } from '../../core/read';
import { readId } from '../../core/values';
import { readCreature, readWho, type ShrineCreature } from './creature';
import type { ShrineEvent } from './events';
import { requireRoom, requireShrine, type Shrine, type ShrineRole } from './shrine';

export const readRole = oneOf(['creator', 'observer', 'opponent']);

/**
 * What a creature is to a shrine. Anyone it does not know is an opponent, and what it spawns,
 * summons or raises is an observer (S5).
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * roleOf(shrine, { creature: 'ada' }); // => 'creator'
 * roleOf(shrine, { creature: 'orc' }); // => 'opponent'
 * ```
 * @group Shrines in play
 */
export function roleOf(shrine: Shrine, input: { readonly creature: ShrineCreature }): ShrineRole {
  requireShrine(shrine);
  return roleIn(shrine, read(readWho, input, 'input').creature.id);
}

export function roleIn(shrine: Shrine, id: string): ShrineRole {
  const named = shrine.roles.find(({ creature }) => creature === id);
  if (named) return named.role;
  return isSpawn(shrine, id) || shrine.risen.includes(id) ? 'observer' : 'opponent';
}

/** Spawn are numbered and not listed, so a shrine that spawns all day does not grow. */
export function spawnId(shrine: Shrine, number: number): string {
  return `${shrine.id}#${number}`;
}

function isSpawn(shrine: Shrine, id: string): boolean {
  const number = Math.floor(Number(id.slice(shrine.id.length + 1)));
  return number >= 1 && number <= shrine.spawned && id === spawnId(shrine, number);
}

/**
 * The result of {@link setRole}.
 *
 * @group Shrines in play
 */
export interface SetRoleResult<State extends Shrine = Shrine> {
  readonly kind: 'role-set';
  readonly shrine: State;
  readonly events: readonly ShrineEvent[];
}

const readAssignment = record({ creature: readCreature, role: readRole });

/**
 * The GM reassigns someone's role (S5). Use it too when you give a spawned creature your own id.
 *
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 3 };
 * const { shrine } = unwrap(createShrine({ id: 'cairn', effects: ['fear'], creator }));
 * roleOf(setRole(shrine, { creature: 'bo', role: 'observer' }).shrine, { creature: 'bo' }); // => 'observer'
 * ```
 * @group Shrines in play
 */
export function setRole<State extends Shrine>(
  shrine: State,
  input: { readonly creature: ShrineCreature; readonly role: ShrineRole },
): SetRoleResult<State> {
  requireShrine(shrine);
  const { creature, role } = read(readAssignment, input, 'input');
  const roles = [
    ...shrine.roles.filter((named) => named.creature !== creature.id),
    { creature: creature.id, role },
  ];
  requireRoom(roles.length, 'named roles');
  return {
    kind: 'role-set',
    shrine: { ...shrine, roles },
    events: [{ kind: 'role-set', shrine: shrine.id, creature: creature.id, role }],
  };
}

export const readNamedRole = record({ creature: readId, role: readRole });
