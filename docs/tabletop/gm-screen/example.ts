/** The table that the GM screen first opens on: a fight that is one round old. */
import { seededDice, type Attack, type Move } from 'hallowed-rules';
import { FOES, PARTY } from '../table/party';
import { isRefusal, playStep } from '../table/play';
import { emptyTable, type Table } from '../table/table';

const ALTAR = 'The Bone Altar';

const WOLF_BLOOD = {
  id: 'Wolf blood',
  name: 'Wolf blood',
  compulsion: 'Smell fresh blood',
  grants: { kind: 'boon', gift: 'Fangs' },
} as const;

function blow(name: string, toHit: string, damage: string, kind: Attack['kind'] = 'melee'): Attack {
  return { name, kind, toHit, damage, type: 'lethal' };
}

function hero(
  creature: string,
  health: number,
  stun: number,
  hitDC: number,
  roll: string,
  attack: Attack,
): Move<'add-creature'> {
  const figures = {
    health,
    stun,
    hitDC,
    initiative: '1d20',
    attacks: [attack],
    checks: [{ check: { roll } }],
  };
  return { kind: 'add-creature', creature, kinds: ['humanoid'], side: PARTY, ...figures };
}

const foe = { side: FOES, secret: 'figures' } as const;
const undead = {
  kind: 'add-creature',
  ...foe,
  kinds: ['undead'],
  initiative: '1d20',
  checks: [{ check: { roll: '1d20' } }],
} as const;
const shrine = {
  kind: 'build-shrine',
  ...foe,
  creator: { id: 'The barrow witch', training: 3 },
  dc: 12,
} as const;

const STEPS: readonly (readonly Move[])[] = [
  [
    hero('Ada', 40, 12, 15, '1d20+4', blow('Maul', '1d20+5', '2d8+4')),
    hero('Bo', 28, 10, 13, '1d20+3', blow('Bow', '1d20+4', '1d8+3', 'ranged')),
    {
      ...hero('Cy', 24, 8, 12, '1d20+1', blow('Spear', '1d20+4', '1d8+2')),
      aids: [{ name: 'Bandage', kind: 'deed', gives: [{ kind: 'heal', roll: '1d8+2' }], uses: 2 }],
    },
    {
      kind: 'make-adventurer',
      creature: 'Ada',
      burden: 2,
      defense: 3,
      guides: [
        { kind: 'bond', name: 'Glory', dots: 2 },
        { kind: 'bond', name: 'Oath' },
        { kind: 'curse', dots: 1, curse: WOLF_BLOOD },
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
  [{ kind: 'die', creature: 'Cy' }],
  [{ kind: 'resurrect', creature: 'Cy', performer: { id: 'Bo', total: 16 } }],
  [
    { kind: 'heal', creature: 'Cy', amount: 23 },
    { kind: 'pass-time', span: { days: 2 } },
    { kind: 'gain-strength', creature: 'Bo', slot: 1 },
    { kind: 'set-land', name: 'The barrow downs' },
  ],
  [
    { ...shrine, id: ALTAR, effects: ['mental-pain'] },
    { kind: 'activate-shrine', shrine: ALTAR },
    {
      ...undead,
      creature: 'Ghoul',
      count: 4,
      health: 18,
      hitDC: 12,
      attacks: [blow('Claws', '1d20+3', '1d6+2')],
      tactics: [{ kind: 'attack', target: 'random' }],
    },
    {
      ...undead,
      creature: 'Barrow wolf',
      secret: 'all',
      away: true,
      health: 30,
      hitDC: 13,
      attacks: [{ ...blow('Bite', '1d20+5', '2d6'), curse: WOLF_BLOOD }],
      tactics: [{ if: [{ healthAtMost: 8 }], kind: 'flee' }],
    },
  ],
  [{ kind: 'begin-fight' }],
  [{ kind: 'play-round' }],
];

export function exampleFight(): Table {
  const dice = seededDice('barrow downs');
  return STEPS.reduce(
    (table, moves) => {
      const next = playStep(table, moves, dice);
      if (isRefusal(next)) throw new Error(next.message);
      return next;
    },
    { ...emptyTable('gm-screen'), name: 'The barrow' },
  );
}
