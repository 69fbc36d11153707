import { record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import { readCreature, type ShrineCreature } from '../state/creature';
import type { ShrineEvent } from '../state/events';
import { readRole, requireShrine } from '../state/read-shrine';
import { rolesWith } from '../state/roles';
import { requireRoom, type Shrine, type ShrineRole } from '../state/shrine';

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

const readAssignment = record({ creature: readCreature, role: readRole } satisfies Fields<{
  creature: ShrineCreature;
  role: ShrineRole;
}>);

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
  requireRoomForRole(shrine, creature.id);
  return playSetRole(shrine, creature.id, role);
}

export function requireRoomForRole({ roles }: Shrine, creature: string): void {
  requireRoom(roles.length + Number(!roles.some((named) => named.creature === creature)), 'roles');
}

export function playSetRole<State extends Shrine>(
  shrine: State,
  creature: string,
  role: ShrineRole,
): SetRoleResult<State> {
  return {
    kind: 'role-set',
    shrine: { ...shrine, roles: rolesWith(shrine, creature, role) },
    events: [{ kind: 'role-set', shrine: shrine.id, creature, role }],
  };
}
