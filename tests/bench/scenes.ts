/** Scenes such as a table brings, with all of the vocabulary between them. */
import type { Attack, Move } from 'hallowed-rules';

const attack = (name: string, bonus: number, damage: string, more = {}): Attack => ({
  name,
  kind: 'melee',
  toHit: `1d20+${bonus}`,
  damage,
  type: 'lethal',
  ...more,
});
const checks = [{ check: { roll: '1d20+2' } }];
const sheet = (
  side: string,
  creature: string,
  health: number,
  hitDC: number,
  attacks: Attack[],
  more = {},
): Move => ({
  kind: 'add-creature',
  side,
  creature,
  health,
  hitDC,
  attacks,
  checks,
  kinds: ['humanoid'],
  ...more,
});
const shrine = (effects: string[], more = {}): Move[] => [
  {
    kind: 'build-shrine',
    id: 'idol',
    side: 'foes',
    effects,
    dc: 11,
    creator: { id: 'witch', training: 9 },
    ...more,
  },
  { kind: 'activate-shrine', shrine: 'idol' },
];
const cure = { name: 'Cure', kind: 'deed', uses: 3, gives: [{ kind: 'heal', roll: '1d8+3' }] };
const party = [
  sheet('party', 'ada', 44, 16, [attack('Sword', 5, '1d8+3')]),
  sheet('party', 'bo', 36, 15, [attack('Maul', 5, '2d6+3'), attack('Dagger', 6, '1d4+3')]),
  sheet('party', 'cy', 28, 14, [attack('Bow', 6, '1d8+3', { kind: 'ranged' })]),
  sheet('party', 'di', 26, 13, [attack('Mace', 4, '1d6+2')], { aids: [cure] }),
];
const atRandom = { tactics: [{ kind: 'attack', target: 'random' }] };
const onFailure = { kind: 'damage', roll: '6d6', type: 'lethal' };
const breath = {
  name: 'Breath',
  kind: 'ranged',
  targets: 3,
  recharge: 5,
  onHit: [{ kind: 'test', test: 'dodge', dc: 13, half: true, onFailure }],
} as Attack;

export const SCENES: Record<string, Move[]> = {
  'Four against ten': [
    ...party,
    sheet('foes', 'goblin', 9, 13, [attack('Spear', 3, '1d6+1')], { count: 7, ...atRandom }),
    sheet('foes', 'mage', 14, 11, [attack('Fire', 4, '2d6', { kind: 'spell' })], { count: 3 }),
  ],
  'Four against a drake': [
    ...party,
    sheet('foes', 'drake', 95, 15, [
      breath,
      attack('Bite', 6, '2d8+3', { followedBy: ['Claw'] }),
      attack('Claw', 6, '1d6+3'),
    ]),
  ],
  'Four against five in Fear and Unlife': [
    ...party,
    sheet('foes', 'cultist', 14, 12, [attack('Knife', 4, '1d6+2')], { count: 5, ...atRandom }),
    ...shrine(['fear', 'unlife'], {
      brings: { health: 9, hitDC: 9, checks, attacks: [attack('Slam', 3, '1d6+1')] },
    }),
  ],
};

export const withInitiative = (moves: Move[]): Move[] =>
  moves.map((move) => (move.kind === 'add-creature' ? { ...move, initiative: '1d20+2' } : move));
