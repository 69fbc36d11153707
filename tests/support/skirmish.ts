import type { Move } from '../../src';
import { add, Table } from './table';

export const sword = {
  name: 'sword',
  kind: 'melee',
  toHit: '1d20+5',
  damage: '1d8',
  type: 'lethal',
} as const;

export const fighter = (creature: string, side: string, more: Partial<Move<'add-creature'>> = {}) =>
  add(creature, { side, hitDC: 13, attacks: [sword], ...more });

export const attack = (by: string, target: string): Move => ({ kind: 'attack', by, target });

export const cast = (by: string, target?: string): Move => ({
  kind: 'cast-spell',
  by,
  spell: { name: 'Light', range: 'touch', level: 0 },
  targets: [target ? { kind: 'creature', id: target, touching: true } : { kind: 'self' }],
});

/** Ada and Bo against an orc. */
export const skirmish = () =>
  new Table().all(
    fighter('ada', 'party', { name: 'Ada' }),
    fighter('bo', 'party'),
    fighter('orc', 'foes'),
  );
