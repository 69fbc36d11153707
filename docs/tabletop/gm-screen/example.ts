/** The table that the GM screen first opens on: a fight that is one round old. */
import { seededDice, type Move, type ShrineTestCheck } from 'hallowed-rules';
import { isRefusal, playStep } from '../table/play';
import { emptyTable, type Table } from '../table/table';

const [ALTAR, STONE] = ['The Bone Altar', 'The Weeping Stone'];

function checks(tests: string, toHit: string): ShrineTestCheck[] {
  return [{ check: { roll: tests, dc: 12 } }, { test: 'to-hit', check: { roll: toHit, dc: 10 } }];
}

const person = { kind: 'add-creature', kinds: ['humanoid'] } as const;
const witch = { id: 'The barrow witch', training: 3 };

const STEPS: readonly (readonly [moves: readonly Move[], secret?: Table['secret']])[] = [
  [
    [
      { ...person, creature: 'Ada', health: 40, stun: 12, checks: checks('1d20+4', '1d20+5') },
      { ...person, creature: 'Bo', health: 28, stun: 10, checks: checks('1d20+3', '1d20+4') },
      { ...person, creature: 'Cy', health: 24, stun: 8, checks: checks('1d20+1', '1d20+2') },
      {
        kind: 'make-adventurer',
        creature: 'Ada',
        burden: 2,
        guides: [
          { kind: 'bond', name: 'Glory', dots: 2 },
          { kind: 'bond', name: 'Oath' },
          {
            kind: 'curse',
            dots: 1,
            curse: {
              id: 'Wolf blood',
              name: 'Wolf blood',
              compulsion: 'Smell fresh blood',
              grants: { kind: 'boon', gift: 'Fangs' },
            },
          },
        ],
      },
      {
        kind: 'make-adventurer',
        creature: 'Bo',
        guides: [
          { kind: 'bond', name: 'Home', dots: 1 },
          { kind: 'boon', name: 'The hunt', gift: 'Keen eye' },
        ],
      },
    ],
  ],
  [[{ kind: 'die', creature: 'Cy' }]],
  [[{ kind: 'resurrect', creature: 'Cy', performer: { id: 'Bo', total: 16 } }]],
  [
    [
      { kind: 'heal', creature: 'Cy', amount: 23 },
      { kind: 'pass-time', span: { days: 2 } },
      { kind: 'gain-strength', creature: 'Bo', slot: 1 },
    ],
  ],
  [
    [
      { kind: 'build-shrine', id: ALTAR, effects: ['self-defense'], creator: witch },
      { kind: 'build-shrine', id: STONE, effects: ['mental-pain'], creator: witch },
      { kind: 'activate-shrine', shrine: ALTAR },
      { kind: 'activate-shrine', shrine: STONE },
      {
        ...person,
        creature: 'Ghoul',
        kinds: ['undead'],
        health: 26,
        checks: checks('1d20', '1d20+2'),
      },
    ],
    'all',
  ],
  [
    [
      { kind: 'enter', creature: 'Ada', shrine: ALTAR },
      { kind: 'enter', creature: 'Cy', shrine: STONE },
    ],
  ],
  [
    [
      {
        kind: 'strike-shrine',
        shrine: ALTAR,
        by: 'Ada',
        melee: true,
        damage: '2d8+4',
        type: 'impact',
      },
    ],
  ],
  [[{ kind: 'harm', creature: 'Ghoul', by: 'Bo', melee: false, damage: '1d8+1', type: 'lethal' }]],
  [[{ kind: 'harm', creature: 'Bo', by: 'Ghoul', melee: true, damage: '1d8+2', type: 'lethal' }]],
  [[{ kind: 'take-turn', creature: 'Cy' }], 'figures'],
  [[{ kind: 'end-round' }]],
];

/** Each fighter's attack is ready to be made again. */
const DRAFTS = {
  'attack:Ada': { target: ALTAR, damage: '2d8+4', type: 'impact' },
  'attack:Bo': { target: 'Ghoul', damage: '1d8+1', way: 'shot' },
  'attack:Cy': { target: 'Ghoul', damage: '1d6' },
  'attack:Ghoul': { target: 'Bo', damage: '1d8+2' },
  [`strike:${ALTAR}`]: { by: 'Ada', damage: '2d8+4', type: 'impact' },
  'stir:Ada': { bonus: '3' },
};

export function exampleFight(): Table {
  const dice = seededDice('barrow');
  const start: Table = {
    ...emptyTable('gm-screen', DRAFTS),
    name: 'The barrow',
    party: ['Ada', 'Bo', 'Cy'],
  };
  return STEPS.reduce((table, [moves, secret = null]) => {
    const next = playStep({ ...table, secret }, moves, dice);
    if (isRefusal(next)) throw new Error(next.message);
    return { ...next, secret: null };
  }, start);
}
