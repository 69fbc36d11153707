import type { Move } from 'hallowed-rules';

export const fighter = (
  creature: string,
  side: string,
  health: number,
  hitDC: number,
  toHit: string,
  damage: string,
): Move & { kind: 'add-creature' } => ({
  kind: 'add-creature',
  creature,
  side,
  health,
  hitDC,
  attacks: [{ name: 'blade', kind: 'melee', toHit, damage, type: 'lethal' }],
});

export const SKIRMISH = [
  fighter('ada', 'party', 12, 13, '1d20+5', '1d8+3'),
  fighter('bo', 'party', 9, 12, '1d20+4', '1d6+2'),
  fighter('grub', 'goblins', 7, 13, '1d20+4', '1d6+2'),
  fighter('snag', 'goblins', 7, 13, '1d20+4', '1d6+2'),
];

/** That no goblin is alive after four rounds, as worked out apart from the library. */
export const SKIRMISH_WON = 0.8427;
