import { it } from 'vitest';
import { glory } from '../support/curses';
import { expectToLoad } from '../support/expect';

const cursed = { curse: 'wolf', curseName: 'Wolf blood' };
const boon = { kind: 'boon', name: 'Wolf blood', gift: 'Fangs', strength: 2 };

it.each<[string, object, Record<string, unknown[]>?]>([
  ['adventurer-created', { guideNames: ['Glory'] }],
  ['adventurer-updated', { burden: 1, mastery: 2 }],
  ['guide-changed', { slot: 0, guide: glory }, { guide: [null] }],
  ['strength-gained', { slot: 0, guideName: 'Glory', dots: 1, deedPool: 1 }],
  ['dots-spent', { slot: 0, guideName: 'Glory', dots: 1 }],
  [
    'strength-drawn',
    { effect: { ...glory, hitPoints: 2, burdenRemoved: 1 } },
    { effect: [boon, { ...boon, turns: 1 }], gained: [1], ruling: ['C1'] },
  ],
  [
    'curse-stirred',
    {
      ...cursed,
      cause: 'land',
      faces: [5],
      advantage: 0,
      natural: 5,
      bonus: 0,
      total: 5,
      difficulty: 10,
      effort: null,
      held: false,
    },
    {
      cause: ['fare', 'gift', 'being', 'hazard', 'compulsion', 'doomed-effort', 'draw'],
      effort: ['great', 'doomed'],
    },
  ],
  ['spread-waiting', cursed],
  [
    'curse-spread',
    { ...cursed, slot: 0, guide: glory, how: 'kept' },
    { how: ['altered', 'filled'], ruling: ['C4'] },
  ],
  ['curse-displaced', { ...cursed, slot: 0, gone: true, ruling: 'C4' }],
  ['adventurer-lost', cursed],
  ['no-room-for-dot', { ...cursed, ruling: 'C6' }],
  ['curse-manifested', cursed],
  ['manifestation-lapsed', cursed],
  ['rite-failed', cursed],
  ['slot-cleared', { ...cursed, slot: 0, guide: null, stillCursed: false }],
  ['curse-broken', { ...cursed, by: 'rite' }, { by: ['manifestation', 'deed'] }],
])('a stored %s loads in each of its documented forms', (kind, fields, words) =>
  expectToLoad({ kind, adventurer: 'ada', ...fields }, words),
);
