/** Examples for the events that no move's example gives. An event's entry takes the first that gives it. */
import type { Command, Move } from 'hallowed-rules';
import { ada, attack, bite, bonded, build, compel, cursed, die, enter, fighter } from './cast';
import { activate, foe, lit, rat, spell, turn, unlucky, wait, wolf, wound } from './cast';
import type { Example } from './example';

const creature = 'Ada';
const shrine = 'Idol';
const blow = { name: 'Spark', damage: 2, type: 'lethal' } as const;
const inArea = (effect: Parameters<typeof lit>[0]): Move[] => [...lit(effect), enter];
const fullCurse = { kind: 'curse', curse: wolf, dots: 3 } as const;

const SCENES: Move[][] = [
  [ada, ...inArea('unlife'), die],
  [ada, ...inArea('nightmares'), wait(7)],
  [ada, ...inArea('unlife'), die, wait(1)],
  [ada, { ...build('unlife'), effects: ['unlife', 'eternal-rest'] }, activate, enter, die],
  lit('preservation'),
  [
    unlucky,
    ...lit('self-defense'),
    { kind: 'strike-shrine', shrine, by: creature, melee: true, damage: 1, type: 'lethal' },
  ],
  [ada, ...inArea('spell-blocking'), spell],
  [unlucky, ...inArea('mental-pain'), wait(1)],
  [
    unlucky,
    ...inArea('fear'),
    turn,
    { kind: 'end-round' },
    { ...turn, checks: [{ check: { passed: true } }] },
  ],
  [{ ...ada, kinds: ['undead'] }, ...inArea({ id: 'uninvitation', choice: 'undead' })],
  [ada, rat, ...inArea('unreliability-of-flight'), { ...wound, by: 'Rat' }],
  [{ ...ada, attacks: [{ ...blow, kind: 'spell' }] }, rat, ...inArea('magical-chaos'), attack],
  [
    { ...ada, attacks: [{ ...blow, kind: 'melee', recharge: 5 }] },
    rat,
    attack,
    { kind: 'end-round' },
    turn,
  ],
  [
    ada,
    cursed,
    { ...rat, attacks: [{ ...blow, kind: 'melee', onHit: [{ kind: 'stir', curse: 'wolf' }] }] },
    { kind: 'attack', by: 'Rat', target: 'Ada' },
  ],
  [
    {
      ...ada,
      traits: [{ kind: 'modifier', stat: 'test-bonus', value: 2 }],
      checks: [{ check: { roll: '1d20', dc: 12 } }],
    },
    ...inArea('fear'),
    turn,
  ],
  [
    fighter,
    { ...foe, away: true },
    { kind: 'harm', by: 'Rat', creature, damage: 1, type: 'lethal' },
  ],
  [ada, bonded, { ...bite, spreadTo: 'ask' }],
  [
    ada,
    {
      ...bonded,
      guides: [
        {
          kind: 'boon',
          name: 'Bark',
          gift: 'Tough skin',
          dots: 1,
          traits: [{ kind: 'modifier', stat: 'hit-dc', value: 1 }],
        },
      ],
    },
    { kind: 'draw-strength', creature, from: 0, dots: 1 },
    turn,
  ],
  [ada, cursed, { kind: 'perform-rite', creature, curse: 'wolf', succeeded: false }],
  [
    { kind: 'set-house-rules', curses: { takeover: 'replace' } },
    ada,
    cursed,
    bite,
    { ...bite, curse: { ...wolf, id: 'fever', name: 'Fever' } },
    { ...bite, curse: { ...wolf, id: 'rot', name: 'Rot' }, spreadTo: [0] },
  ],
  [ada, cursed, bite, bite, bite],
  [ada, { ...bonded, guides: [fullCurse] }, compel],
  [ada, cursed, { kind: 'reveal', curse: 'wolf' }],
  [
    { kind: 'set-house-rules', resurrection: { failureIsFinal: true } },
    ada,
    die,
    { kind: 'resurrect', creature, performer: { id: 'Bo', total: 2 } },
  ],
];

const play = (...moves: Move[]): Command => ({ kind: 'play', moves });
const masked = (...moves: Move[]): Command => ({ kind: 'play', moves, secret: 'figures' });
const hidden = (...moves: Move[]): Command => ({ kind: 'play', moves, secret: 'all' });
const fall: Move = { kind: 'harm', creature, damage: '2d6', type: 'lethal' };

export const EVENT_EXAMPLES: Example[] = [
  ...SCENES.map((moves) => ({ moves })),
  { commands: [play(ada), { kind: 'undo' }, { kind: 'redo' }] },
  { commands: [play(ada), play(fall), { kind: 'cancel' }], byHand: true },
  // A view has its sentence as the `prompt`, and no list of events holds it.
  { event: { kind: 'rolling-seen', by: null } },
  {
    commands: [
      play(fighter),
      masked(foe),
      play(attack, { kind: 'heal', creature: 'Rat', amount: 1 }),
    ],
  },
  { commands: [play(unlucky), hidden(...inArea('fear')), play(turn)] },
  { commands: [play(ada), hidden(...inArea('nightmares')), play(wait(1))] },
  { commands: [play(ada), masked(...lit('nightmares')), play(enter)] },
  { commands: [play(ada), masked(...lit('unlife')), play(enter, die, wait(1))] },
  {
    commands: [
      play(ada),
      masked(...lit('striking')),
      play(enter, { kind: 'take-shrine-turn', shrine, target: creature }),
    ],
  },
  { commands: [play(ada, bonded), masked(bite)] },
  {
    commands: [
      play(ada, rat, { ...bonded, creature: 'Rat' }),
      hidden({ ...bite, creature: 'Rat' }),
      play({ ...bite, creature: 'Rat' }),
    ],
  },
];
