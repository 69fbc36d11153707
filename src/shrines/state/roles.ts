import type { Shrine, ShrineRole } from './shrine';

export function roleIn(
  shrine: Shrine,
  id: string,
  sidesWith?: (shrine: string) => boolean | undefined,
): ShrineRole {
  const named = shrine.roles.find(({ creature }) => creature === id);
  if (named) return named.role;
  return isSpawn(shrine, id) || (sidesWith?.(shrine.id) ?? shrine.risen.includes(id))
    ? 'observer'
    : 'opponent';
}

/** Spawn are numbered and not listed, so a shrine that spawns all day does not grow. */
export function spawnId(shrine: Shrine, number: number): string {
  return `${shrine.id}#${number}`;
}

/** The shrine that a creature would come from, if its id is like a spawn's. */
export function spawnerOf(id: string): string | undefined {
  return /^(.+)#[1-9]\d*$/s.exec(id)?.[1];
}

function isSpawn(shrine: Shrine, id: string): boolean {
  const number = Math.floor(Number(id.slice(shrine.id.length + 1)));
  return number >= 1 && number <= shrine.spawned && id === spawnId(shrine, number);
}

export function rolesWith({ roles }: Shrine, creature: string, role: ShrineRole): Shrine['roles'] {
  return [...roles.filter((named) => named.creature !== creature), { creature, role }];
}
