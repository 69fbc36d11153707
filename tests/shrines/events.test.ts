import { it } from 'vitest';
import { expectToLoad } from '../support/expect';
import { source } from '../support/shrines';

const [shrine, creature, fact] = ['s', 'ada', 'nightmares'];
const from = source('fear', 'Fear');
const roll = { formula: '1d6', total: 3, faces: [3] };
const time = { kind: 'vague', unit: 'hour' };
const multipliers = [{ ...from, factor: 2 }];
const check = { kind: 'total', passed: true, total: 12, dc: 10 };
const cost = { amount: 1, coin: 'cp', orMore: false };

it.each<[string, object, Record<string, unknown[]>?]>([
  [
    'shrine-built',
    {
      shrine,
      creator: 'ada',
      level: 3,
      effectNames: ['Fear'],
      time: { ...time, endeavours: 1 },
      cost,
    },
    {
      effects: [[{ effect: 'fear', effectName: 'Fear', choice: null }]],
      time: [{ kind: 'exact', amount: 1, unit: 'year', endeavours: 'campaign' }],
      cost: ['st', 'GK'].map((coin) => ({ ...cost, coin })),
      ruling: ['S1'],
    },
  ],
  [
    'shrine-activated',
    { shrine, time, seconds: null },
    {
      time: ['turn', 'minute', 'hour', 'day', 'week', 'month', 'year', 'century'].map((unit) => ({
        kind: 'exact',
        amount: 1,
        unit,
      })),
    },
  ],
  [
    'shrine-damaged',
    {
      shrine,
      type: 'lethal',
      opposing: false,
      amount: 4,
      factor: 0.5,
      multipliers,
      dealt: 4,
      damage: 4,
      threshold: 25,
    },
    { type: ['impact', 'spell', 'prayer'], by: ['ada'], ruling: ['S8', 'S18'] },
  ],
  ['shrine-deactivated', { shrine, cause: 'damage' }, { cause: ['gm'] }],
  ['shrine-updated', { shrine }],
  ['shrine-expired', { shrine, after: 6 }],
  ['shrine-destroyed', { shrine, time }],
  ['role-set', { shrine, creature, role: 'creator' }, { role: ['observer', 'opponent'] }],
  [
    'creature-damaged',
    {
      creature,
      type: 'lethal',
      amount: 3,
      from: { ...from, roll },
      immunity: [from],
      multipliers,
      reduction: 0,
      reducedBy: [],
      taken: 0,
    },
    { tags: [['fire']], by: ['orc'], ruling: ['S8', 'S17', 'S18', 'S19'] },
  ],
  [
    'test-due',
    { ...from, creature, test: 'courage' },
    { origin: ['attack', 'aid', 'trait', 'condition', 'boon'] },
  ],
  ['test-made', { ...from, creature, test: 'courage', check }],
  ['condition-gained', { ...from, creature, condition: 'feared' }, { turns: [2] }],
  ['stir-due', { ...from, creature, curse: 'rot' }],
  ['test-modified', { creature, test: 'courage', bonus: 2, modifiedBy: [from] }],
  ['points-gained', { ...from, creature, points: 'stun', amount: 3, roll }, { gained: [1] }],
  ['creatures-spawned', { ...from, sort: 'rat', creatures: ['s#1'], roll }],
  [
    'strike-due',
    {
      ...from,
      spell: 'bolt',
      target: null,
      bonus: 5,
      advantage: 0,
      disadvantage: 1,
      modifiedBy: [],
    },
    { idle: [true], ruling: ['S15'] },
  ],
  ['creature-barred', { ...from, creature, against: 'undead' }],
  ['timer-started', { ...from, fact, creature, roll, seconds: 9 }, { ruling: ['S21'] }],
  ['timer-ended', { ...from, fact, creature: null, after: 9 }],
  ['exhaustion-gained', { ...from, creature, fact, amount: 1, after: 9 }],
  ['corpse-stirred', { ...from, creature, roll }, { ruling: ['S20'] }],
  [
    'corpse-rested',
    { ...from, creature, reason: 'prevented', ruling: 'S20' },
    { reason: ['rose-before'] },
  ],
  ['corpse-laid-to-rest', { ...from, creature }],
  ['corpse-rose', { ...from, creature, risesAs: 'zombie', after: 6 }],
])('a stored %s loads in each of its documented forms', (kind, fields, words) =>
  expectToLoad({ kind, ...fields }, words),
);
