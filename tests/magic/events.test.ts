import { it } from 'vitest';
import { expectToLoad } from '../support/expect';

const check = { kind: 'total', passed: true, total: 12, dc: 10 };
const item = (reason: string) => [{ reason, label: reason, count: 1, each: 1, amount: 1 }];
const soul = 'cy';

it.each<[string, object, Record<string, unknown[]>?]>([
  [
    'spell-cast',
    {
      caster: 'ada',
      origin: null,
      spell: 'Mend',
      onSelf: false,
      targets: ['bo'],
      bloodPaid: 1,
      health: 0,
    },
    { origin: ['research', 'instinct', 'gift'], untracked: [true], ruling: ['M1', 'M3'] },
  ],
  [
    'magic-witnessed',
    { caster: 'ada', region: 'wonders', reaction: 'rejected' },
    { reaction: ['prosecuted', 'hunted', 'secret', 'revered'], ruling: ['M5'] },
  ],
  ['character-died', { soul, previousResurrections: 1 }],
  ['contribution-made', { soul, by: 'bo', skill: null, description: 'A song', check }],
  [
    'resurrection-attempted',
    { soul, performer: 'ada', items: item('base'), check },
    {
      items: [
        'successfulContributions',
        'failedContributions',
        'failedAttempts',
        'previousResurrections',
      ].map(item),
      ruling: ['R2'],
    },
  ],
  ['soul-returned', { soul, unconsciousMinutes: 10, exhaustion: 1 }],
  ['soul-updated', { soul, previousResurrections: 1, failedAttempts: 2 }],
  ['soul-departed', { soul, ruling: 'R3' }],
])('a stored %s loads in each of its documented forms', (kind, fields, words) =>
  expectToLoad({ kind, ...fields }, words),
);
