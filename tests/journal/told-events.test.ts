/** Each kind of event, and what is told of it under each kind of secret. */
import { describe, expect, it } from 'vitest';
import type { RulesEvent } from '../../src';
import { viewpointOf } from '../../src/journal/secrets/shown/viewpoint';
import { eventsTold } from '../../src/journal/secrets/shown/events';
import { ownOf, source, witnessed, type Seat } from '../support/sights';

const told = (events: object | object[], seat: Seat) =>
  eventsTold([events].flat() as RulesEvent[], viewpointOf(witnessed(seat), ownOf(seat)));

const WHOLE = 'whole';
const NOTHING: object[] = [];

/** With no secret the event is told whole. Each row gives a secret, and what is told under it. */
function tells(
  event: { kind: string; [field: string]: unknown },
  ...rows: [Seat, typeof WHOLE | object | object[]][]
) {
  it.each([[{}, WHOLE], ...rows])(`${event.kind}, under %j`, (seat, expected) => {
    expect(told(event, seat)).toStrictEqual([expected === WHOLE ? event : expected].flat());
  });
}

const without = (event: object, ...keys: string[]) =>
  Object.fromEntries(Object.entries(event).filter(([key]) => !keys.includes(key)));

const covert = { secret: 'all' } as const;
const idol = source('idol');
const roll = { formula: '1d6', total: 4, faces: [4] };
const bare = (total: number) => ({ formula: `${total}`, total, faces: [] });
const rolls = [
  { total: 9, faces: [7] },
  { total: 15, faces: [13] },
  { total: 15, faces: [12, 1] },
];
const check = {
  kind: 'rolled',
  passed: true,
  total: 15,
  dc: 12,
  formula: 'f',
  advantage: 2,
  rolls,
};
const verdict = { kind: 'verdict', passed: true };
const ownDice = (by: string) => ({ kind: 'roll-seen', by, faces: [7, 13, 12, 1], total: 15 });

describe('what is done is told only if it is seen', () => {
  const KINDS = {
    shrine: 'shrine-deactivated shrine-updated shrine-destroyed shrine-removed fact-noted',
    'shrine creature':
      'role-set creature-barred test-due corpse-rested corpse-laid-to-rest area-entered area-left',
    adventurer: 'guide-changed dots-spent no-room-for-dot rite-failed',
    soul: 'soul-updated',
    creature: 'creature-added creature-updated creature-removed',
    'creature by': 'contribution-offered contribution-declined',
    'by target': 'attack-declared aid-given spell-miscast',
    id: 'state-imported revealed',
    '': 'house-rules-set land-set time-passed',
  };
  for (const [fields, kinds] of Object.entries(KINDS)) {
    const ids = fields.split(' ').filter(Boolean);
    for (const kind of kinds.split(' '))
      tells(
        { kind, ...Object.fromEntries(ids.map((id) => [id, id])) },
        [covert, NOTHING],
        [{ masked: fields }, WHOLE],
        [{ hidden: fields, own: fields }, WHOLE],
        ...ids.map((hidden): [Seat, object[]] => [{ hidden }, NOTHING]),
      );
  }
});

describe('a change to a known creature is always told', () => {
  const KINDS = {
    adventurer:
      'spread-waiting curse-spread curse-displaced adventurer-lost curse-manifested manifestation-lapsed slot-cleared curse-broken',
    soul: 'character-died soul-returned soul-departed',
    creature: 'creature-fled status-changed condition-ended condition-seen exhaustion-seen',
    id: 'fight-joined fight-left',
  };
  for (const [field, kinds] of Object.entries(KINDS))
    for (const kind of kinds.split(' '))
      tells(
        { kind, [field]: 'bo' },
        [covert, WHOLE],
        [{ masked: 'bo' }, WHOLE],
        [{ hidden: 'bo' }, NOTHING],
        [{ hidden: 'bo', own: 'bo' }, WHOLE],
        [{ hidden: 'bo', own: 'bo', risen: 'bo' }, NOTHING],
      );
});

it('an event that only a view makes is never passed on from a stored move', () => {
  const kinds = [
    ...['undone', 'redone', 'cancelled'].map((what) => `move-${what}`),
    ...'stir roll harm healing rising spell shrine timer stirring'
      .split(' ')
      .map((what) => `${what}-seen`),
  ];
  expect(
    told(
      kinds.map((kind) => ({ kind })),
      {},
    ),
  ).toEqual([]);
});

it('what a correction changed is told only in the place of a move that is not', () => {
  const corrections = [{ kind: 'condition-seen', creature: 'bo', condition: 'prone' }] as const;
  const updated = { kind: 'creature-updated', creature: 'bo' };
  expect(told(updated, { ...covert, known: { corrections } })).toEqual(corrections);
  expect(told(updated, { known: { corrections } })).toEqual([updated]);
});

describe('a shrine', () => {
  const seen = (change: string) => ({ kind: 'shrine-seen', shrine: 'idol', change });
  const changes = { built: { creator: 'witch' }, activated: {}, expired: {} };
  for (const [change, more] of Object.entries(changes))
    tells(
      { kind: `shrine-${change}`, shrine: 'idol', ...more },
      [covert, NOTHING],
      [{ hidden: 'idol' }, NOTHING],
      [{ masked: 'idol' }, seen(change)],
      [{ hidden: 'witch' }, change === 'built' ? seen(change) : WHOLE],
    );

  const multipliers = [source('ward'), source('font')];
  const damaged = { kind: 'shrine-damaged', shrine: 'idol', by: 'bo', type: 'spell', dealt: 8 };
  tells(
    { ...damaged, amount: 4, factor: 2, multipliers, ruling: 'S18' },
    [{ hidden: 'idol' }, NOTHING],
    [
      { hidden: 'bo' },
      {
        kind: 'shrine-damaged',
        shrine: 'idol',
        type: 'spell',
        amount: 8,
        factor: 1,
        multipliers: [],
        dealt: 8,
      },
    ],
    [{ masked: 'idol' }, { kind: 'harm-seen', target: 'idol', by: 'bo', type: 'spell' }],
    [{ hidden: 'ward' }, { ...damaged, amount: 8, factor: 1, multipliers: [] }],
  );

  const spawned = { kind: 'creatures-spawned', ...idol, creatures: ['rat', 'bat'], roll };
  tells(
    spawned,
    [{ hidden: 'idol' }, NOTHING],
    [{ hidden: 'bat' }, NOTHING],
    [{ masked: 'idol' }, { ...spawned, roll: bare(4) }],
  );

  const bolt = { kind: 'strike-due', ...idol, spell: 'Frost', target: 'bo', bonus: 3 };
  const helped = { advantage: 1, disadvantage: 1, modifiedBy: multipliers, ruling: 'S15' };
  const spell = { kind: 'spell-seen', caster: 'idol', spell: 'Frost' };
  tells(
    { ...bolt, ...helped },
    [{ hidden: 'idol' }, NOTHING],
    [{ masked: 'idol' }, { ...spell, target: 'bo' }],
    [
      { masked: 'idol', hidden: 'bo' },
      { ...spell, target: null },
    ],
    [{ hidden: 'bo' }, { ...bolt, ...helped, target: null }],
    [{ hidden: 'ward' }, { ...bolt, advantage: 0, disadvantage: 0, modifiedBy: [] }],
  );

  for (const [kind, began] of [
    ['timer-started', true],
    ['timer-ended', false],
  ] as const) {
    const timer = { ...idol, creature: 'bo', fact: 'ill' };
    const timerSeen = { kind: 'timer-seen', ...timer, began };
    tells(
      { kind, ...timer, seconds: 9 },
      [{ hidden: 'idol' }, NOTHING],
      [{ hidden: 'bo' }, NOTHING],
      [{ masked: 'idol' }, timerSeen],
      [{ masked: 'bo' }, timerSeen],
      [{ masked: 'bo', own: 'bo' }, WHOLE],
    );
  }
});

describe('what a shrine does to a creature', () => {
  const tested = { kind: 'test-made', ...idol, creature: 'bo', check };
  const judged = { ...tested, check: verdict };
  tells(
    tested,
    [{ hidden: 'idol' }, NOTHING],
    [{ hidden: 'bo' }, NOTHING],
    [{ masked: 'idol' }, judged],
    [{ dcs: 'bo' }, judged],
    [{ secret: 'figures' }, judged],
    [{ dcs: 'idol', own: 'bo' }, [ownDice('bo'), judged]],
  );
  tells({ ...tested, check: { kind: 'total', passed: true, total: 15, dc: 9 } }, [
    { dcs: 'idol', own: 'bo' },
    [{ ...ownDice('bo'), faces: [] }, judged],
  ]);
  tells(judged, [{ dcs: 'idol', own: 'bo' }, WHOLE]);

  const changes: [{ kind: string }, object][] = [
    [
      { kind: 'condition-gained', condition: 'feared' },
      { kind: 'condition-seen', condition: 'feared' },
    ],
    [
      { kind: 'exhaustion-gained', amount: 2 },
      { kind: 'exhaustion-seen', change: 2 },
    ],
    [{ kind: 'corpse-rose' }, { kind: 'rising-seen' }],
  ];
  for (const [event, seen] of changes)
    tells(
      { ...event, ...idol, creature: 'bo' },
      [{ hidden: 'bo' }, NOTHING],
      [{ hidden: 'idol' }, { ...seen, creature: 'bo' }],
      [covert, { ...seen, creature: 'bo' }],
      [{ masked: 'idol' }, event.kind === 'corpse-rose' ? { ...seen, creature: 'bo' } : WHOLE],
    );

  const stirred = { kind: 'corpse-stirred', ...idol, creature: 'bo', roll };
  const stirring = { kind: 'stirring-seen', ...idol, creature: 'bo' };
  tells(
    stirred,
    [{ hidden: 'idol' }, NOTHING],
    [{ hidden: 'bo' }, NOTHING],
    [{ masked: 'idol' }, stirring],
  );

  it('does not say that another shrine comes first to a corpse', () => {
    expect(told({ ...stirred, ruling: 'S20' }, {})).toStrictEqual([stirred]);
  });
});

describe('a task', () => {
  const work = { task: 'activate-shrine', shrine: 'idol', by: ['bo', 'cy'] } as const;
  const kept = (secret: 'all' | 'figures', more = {}): Seat => ({
    known: { tasks: [{ shrine: 'idol', task: work.task, secret, ...more }] },
  });
  const worked = { kind: 'shrine-seen', shrine: 'idol', change: 'worked-on' };
  const begun = { kind: 'task-begun', ...work, seconds: 60 };
  const done = { kind: 'task-done', ...work, after: 60 };
  const ended = { kind: 'task-ended', ...work, because: 'dead', creature: 'bo' };
  for (const [event, masked] of [
    [begun, worked],
    [done, { ...done, after: 0 }],
    [ended, ended],
  ] as const)
    tells(
      event,
      [{ hidden: 'idol' }, NOTHING],
      [kept('all'), NOTHING],
      [kept('all', { shrine: 'font' }), WHOLE],
      [kept('all', { task: 'destroy-shrine' }), WHOLE],
      [kept('figures'), masked],
      [{ masked: 'idol' }, masked],
      [{ hidden: 'cy' }, { ...event, by: ['bo'] }],
    );
  tells(ended, [
    { hidden: 'bo' },
    { ...without(ended, 'creature'), by: ['cy'], because: 'impossible' },
  ]);

  const abandoning = (task: string | undefined, seat: Seat): Seat => ({
    ...seat,
    move: { kind: 'abandon-task', by: 'bo', task },
  });
  const both = {
    known: { tasks: [kept('figures'), kept('all')].flatMap((seat) => seat.known?.tasks ?? []) },
  };
  tells(
    { kind: 'time-passed' },
    [abandoning(undefined, kept('all')), NOTHING],
    [abandoning(work.task, both), NOTHING],
    [abandoning('destroy-shrine', kept('all')), WHOLE],
    [abandoning(undefined, kept('figures')), WHOLE],
    [abandoning(undefined, {}), WHOLE],
    [kept('all'), WHOLE],
  );
});

describe('a blow', () => {
  const modifiedBy = [source('ward'), source('font')];
  const plain = { kind: 'attack-made', by: 'bo', target: 'orc', check, modifiedBy: [] };
  const judged = { ...plain, check: verdict };
  tells(
    plain,
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'orc' }, NOTHING],
    [{ masked: 'bo' }, judged],
    [{ masked: 'bo', own: 'bo' }, WHOLE],
    [{ masked: 'orc', own: 'bo' }, [ownDice('bo'), judged]],
    [{ dcs: 'orc' }, judged],
    [{ dcs: 'bo' }, judged],
    [{ dcs: 'bo', own: 'bo' }, WHOLE],
    [{ dcs: 'bo', own: 'bo', move: { kind: 'harm' } }, [ownDice('bo'), judged]],
    [{ dcs: 'bo', own: 'bo', move: { kind: 'strike-shrine' } }, [ownDice('bo'), judged]],
    [{ move: { kind: 'harm' } }, WHOLE],
  );
  tells({ ...plain, by: null }, [
    { masked: 'orc', own: 'bo' },
    { ...judged, by: null },
  ]);

  const modified = { ...plain, modifiedBy, ruling: 'X9' };
  const single = { ...check, advantage: 0, rolls: [rolls[1]] };
  tells(
    modified,
    [{ hidden: 'ward' }, { ...modified, modifiedBy: [source('font')], check: single }],
    [{ hidden: 'ward font' }, { ...plain, check: single }],
    [{ hidden: 'ward font', dcs: 'font' }, judged],
    [{ dcs: 'font' }, { ...modified, check: verdict }],
  );
  tells({ ...modified, check: verdict }, [{ hidden: 'ward font' }, judged]);

  const strayed = { kind: 'attack-strayed', ...idol, by: 'bo', target: 'orc' };
  tells(
    strayed,
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'orc' }, NOTHING],
    [{ hidden: 'idol' }, { ...plain, check: { kind: 'verdict', passed: false } }],
  );

  const rolled = { kind: 'amount-rolled', by: 'bo', target: 'orc', rolls, amount: 15 };
  tells(
    { ...rolled, modifiedBy, ruling: 'X9' },
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'orc' }, NOTHING],
    [{ masked: 'bo' }, NOTHING],
    [{ masked: 'orc' }, NOTHING],
    [{ masked: 'orc', own: 'bo' }, WHOLE],
    [{ hidden: 'ward' }, { ...rolled, rolls: [rolls[1]], modifiedBy: [source('font')] }],
  );
  const feeble = { ...rolled, amount: 0, modifiedBy, rolls: [rolls[0], { total: -1, faces: [1] }] };
  tells(feeble, [
    { hidden: 'ward font' },
    { ...feeble, modifiedBy: [], rolls: feeble.rolls.slice(1) },
  ]);

  const choice = { kind: 'attack', target: 'orc', with: 'axe', aim: 'weakest' };
  const chosen = { kind: 'tactic-chosen', creature: 'bo', tactic: null, choice };
  const named = { ...chosen, choice: { ...choice, aim: 'named' } };
  tells(
    chosen,
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'orc' }, NOTHING],
    [{ masked: 'bo' }, named],
  );
  tells(
    { ...chosen, choice: { kind: 'flee' } },
    [{ masked: 'bo' }, WHOLE],
    [{ hidden: 'bo' }, NOTHING],
  );

  it('says which tactic applied only to its own player, and only against an open target', () => {
    const second = { ...chosen, tactic: 1 };
    const seats = [{ own: 'bo' }, {}, { own: 'bo', masked: 'orc' }];
    expect(seats.flatMap((seat) => told(second, seat))).toEqual([second, chosen, named]);
  });

  it.each(['wait', 'nothing'])('is never told as %s', (kind) => {
    expect(told({ ...chosen, choice: { kind } }, { own: 'bo' })).toEqual([]);
  });
});

describe('damage and healing', () => {
  const hurt = { kind: 'creature-damaged', creature: 'bo', type: 'lethal', taken: 3 };
  const defences = {
    immunity: [source('a')],
    multipliers: [source('b')],
    reduction: 1,
    reducedBy: [source('c')],
  };
  const plain = {
    ...hurt,
    amount: 3,
    from: null,
    immunity: [],
    multipliers: [],
    reduction: 0,
    reducedBy: [],
  };
  const struck = { ...hurt, ...defences, amount: 4, from: null, by: 'orc' };
  const harmSeen = { kind: 'harm-seen', target: 'bo', type: 'lethal' };
  tells(
    struck,
    [{ hidden: 'bo' }, NOTHING],
    [{ masked: 'bo' }, { ...harmSeen, by: 'orc' }],
    [
      { masked: 'bo', hidden: 'orc' },
      { ...harmSeen, by: null },
    ],
    [{ hidden: 'orc' }, plain],
    [covert, plain],
    [{ masked: 'orc' }, WHOLE],
    ...['a', 'b', 'c'].map((hidden): [Seat, object] => [{ hidden }, { ...plain, by: 'orc' }]),
  );
  tells({ ...struck, taken: 0 }, [{ hidden: 'orc' }, NOTHING]);
  tells(
    { ...hurt, ...defences, amount: 4, from: { ...idol, roll } },
    [{ masked: 'bo' }, { ...harmSeen, by: 'idol' }],
    [{ hidden: 'idol' }, plain],
    [{ masked: 'idol' }, { ...plain, from: { ...idol, roll: bare(3) }, by: undefined }],
    [{ masked: 'idol', own: 'bo' }, WHOLE],
  );

  const healed = {
    kind: 'creature-healed',
    creature: 'bo',
    points: 'stun',
    amount: 5,
    modifiedBy: [],
  };
  const gains = [
    { ...healed, modifiedBy: [idol] },
    { ...without(healed, 'modifiedBy'), kind: 'points-gained', ...idol },
  ];
  for (const event of gains) {
    tells(
      event,
      [{ hidden: 'bo' }, NOTHING],
      [{ masked: 'bo' }, { kind: 'healing-seen', creature: 'bo', points: 'stun' }],
      [{ hidden: 'idol' }, healed],
    );
    tells({ ...event, gained: 2 }, [covert, { ...healed, amount: 2 }]);
    tells({ ...event, gained: 0 }, [covert, NOTHING]);
  }

  const rested = { kind: 'creature-rested', creature: 'bo', exhaustion: 2 };
  tells(
    rested,
    [{ hidden: 'bo' }, NOTHING],
    [covert, { kind: 'exhaustion-seen', creature: 'bo', change: -2 }],
  );
  tells({ ...rested, exhaustion: 0 }, [covert, NOTHING]);
  tells(
    { kind: 'points-changed', creature: 'bo', left: 3 },
    [covert, WHOLE],
    [{ masked: 'bo' }, NOTHING],
    [{ masked: 'bo', own: 'bo' }, WHOLE],
  );
});

describe('curses and Deeds', () => {
  tells(
    { kind: 'adventurer-updated', adventurer: 'bo', burden: 2 },
    [covert, NOTHING],
    [{ masked: 'bo' }, { kind: 'creature-updated', creature: 'bo' }],
  );
  tells(
    { kind: 'adventurer-created', adventurer: 'bo', guideNames: ['Home'] },
    [covert, NOTHING],
    [{ masked: 'bo' }, { kind: 'creature-updated', creature: 'bo' }],
    [{ masked: 'bo', own: 'bo' }, WHOLE],
  );
  for (const kind of ['strength-gained', 'deeds-spent', 'deeds-reset'])
    tells(
      { kind, deedPool: 4 },
      [covert, NOTHING],
      [{ known: { deedPool: 1 } }, { kind, deedPool: 1 }],
    );

  const drawn = (kind: string) => ({ kind: 'strength-drawn', adventurer: 'bo', effect: { kind } });
  tells(
    drawn('bond'),
    [{ hidden: 'bo' }, NOTHING],
    [{ masked: 'bo' }, { kind: 'healing-seen', creature: 'bo', points: 'health' }],
  );
  tells(drawn('boon'), [{ masked: 'bo' }, WHOLE], [covert, NOTHING]);

  const curse = { adventurer: 'bo', curse: 'rot', curseName: 'Rot', held: true };
  const stirred = { kind: 'curse-stirred', ...curse, faces: [7], total: 9 };
  const seen = { kind: 'stir-seen', ...curse };
  const resting = (land: 'all' | 'figures'): Seat => ({ move: { kind: 'rest' }, known: { land } });
  tells(
    stirred,
    [{ hidden: 'bo' }, NOTHING],
    [{ masked: 'bo' }, seen],
    [{ dcs: 'bo', own: 'bo' }, [{ kind: 'roll-seen', by: 'bo', faces: [7], total: 9 }, seen]],
    [resting('all'), NOTHING],
    [resting('figures'), seen],
    [{ move: { kind: 'rest' } }, WHOLE],
    [{ known: { land: 'all' } }, WHOLE],
    [{ known: { rules: ['shrines.halfDamage', 'curses.baseDifficulty'] } }, seen],
    [{ known: { rules: ['resurrection.baseDC'], ritual: true } }, WHOLE],
  );

  it('a Stir is as secret as whoever dealt the last blow, unless a Draw came after it', () => {
    const blow = { kind: 'creature-damaged', creature: 'gone', by: 'orc' };
    const spent = { kind: 'dots-spent', adventurer: 'gone' };
    expect(told([blow, stirred], { hidden: 'gone' })).toEqual([stirred]);
    expect(told([blow, stirred], { hidden: 'gone', masked: 'orc' })).toEqual([seen]);
    expect(told([blow, stirred], { hidden: 'gone orc' })).toEqual([]);
    expect(told([blow, spent, stirred], { hidden: 'gone orc' })).toEqual([stirred]);
  });
});

describe('magic', () => {
  const cast = {
    kind: 'spell-cast',
    caster: 'bo',
    spell: 'Light',
    onSelf: false,
    targets: ['cy', 'di'],
    health: 7,
  };
  tells(
    cast,
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'cy' }, { ...cast, targets: ['di'] }],
    [{ hidden: 'cy', as: ['bo'] }, WHOLE],
    [{ hidden: 'cy di' }, { kind: 'spell-seen', caster: 'bo', spell: 'Light', target: null }],
    [{ masked: 'bo' }, { ...cast, health: 0, untracked: true }],
  );
  tells({ ...cast, onSelf: true }, [{ hidden: 'cy di' }, { ...cast, onSelf: true, targets: [] }]);
  tells(
    { kind: 'magic-witnessed', caster: 'bo' },
    [{ hidden: 'bo' }, NOTHING],
    [{ known: { land: 'all' } }, NOTHING],
    [{ known: { land: 'figures' } }, WHOLE],
  );
  tells(
    { kind: 'casting-modified', by: 'bo', modifiedBy: [idol] },
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'idol' }, NOTHING],
  );

  const helped = { kind: 'contribution-made', soul: 'bo', by: 'cy', check };
  tells(
    helped,
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'cy' }, NOTHING],
    [{ masked: 'cy' }, { ...helped, check: verdict }],
  );

  const ritual = { kind: 'resurrection-attempted', soul: 'bo', performer: 'di' };
  const attempted = { ...ritual, items: [{ amount: 10 }], check, ruling: 'R2' };
  const judged = { ...ritual, items: [], check: verdict };
  tells(
    attempted,
    [{ hidden: 'bo' }, NOTHING],
    [{ hidden: 'di' }, NOTHING],
    [{ masked: 'bo' }, judged],
    [{ dcs: 'di', own: 'di' }, [ownDice('di'), judged]],
    [{ known: { ritual: true } }, judged],
    [{ known: { rules: ['resurrection.baseDC'] } }, judged],
    [{ known: { rules: ['curses.baseDifficulty'] } }, WHOLE],
  );

  it('a ritual that a secret helper took part in shows no working', () => {
    const later = { ...helped, by: 'ed' };
    expect(told([helped, later, attempted], { hidden: 'cy' })).toEqual([later, judged]);
    expect(told([helped, attempted], {})).toEqual([helped, attempted]);
  });
});

describe('what holds for a while', () => {
  tells(
    { kind: 'boon-ended', adventurer: 'bo', guideName: 'Wind' },
    [covert, NOTHING],
    [{ masked: 'bo' }, NOTHING],
    [{ masked: 'bo', own: 'bo' }, WHOLE],
  );
  tells(
    { kind: 'recharge-rolled', creature: 'bo', with: 'Spit', check },
    [covert, NOTHING],
    [{ masked: 'bo' }, NOTHING],
    [{ masked: 'bo', own: 'bo' }, WHOLE],
  );
  tells(
    { kind: 'shrine-deactivated', shrine: 'idol', cause: 'damage' },
    [covert, WHOLE],
    [{ hidden: 'idol' }, NOTHING],
  );

  const skipped = { kind: 'effect-skipped', ...idol, skipped: 'test', creatures: ['bo', 'cy'] };
  tells(
    skipped,
    [covert, NOTHING],
    [{ hidden: 'idol' }, NOTHING],
    [{ hidden: 'bo' }, { ...skipped, creatures: ['cy'] }],
    [{ hidden: 'bo cy' }, NOTHING],
  );
  tells({ ...skipped, skipped: 'spawn', creatures: [] }, [{ hidden: 'idol' }, NOTHING]);
});

describe('a bonus to a test', () => {
  const trait = { ...source('bo'), origin: 'trait' };
  const helped = (...modifiedBy: object[]) => ({
    kind: 'test-modified',
    creature: 'bo',
    test: 'wits',
    bonus: 2,
    modifiedBy,
  });
  tells(
    helped(idol, trait),
    [covert, NOTHING],
    [{ hidden: 'idol' }, NOTHING],
    [{ masked: 'bo' }, NOTHING],
    [{ dcs: 'bo', own: 'bo' }, NOTHING],
    [{ masked: 'idol' }, WHOLE],
  );

  const made = { kind: 'test-made', creature: 'bo', shrine: 'font', check };
  const stir = { adventurer: 'bo', curse: 'rot', curseName: 'Rot', held: true };
  const ritual = { kind: 'resurrection-attempted', soul: 'cy', performer: 'bo' };
  it.each([
    [made, { ...made, check: verdict }],
    [
      { kind: 'curse-stirred', ...stir, faces: [9], total: 11 },
      { kind: 'stir-seen', ...stir },
    ],
    [
      { ...ritual, items: [{ amount: 10 }], check, ruling: 'R2' },
      { ...ritual, items: [], check: verdict },
    ],
  ])(
    'that is secret hides the total of that test alone, even from its roller (%#)',
    (event, shown) => {
      const events = [helped(idol, source('well')), event, event];
      expect(told(events, { hidden: 'idol', own: 'bo' })).toStrictEqual([shown, event]);
      expect(told(events, { own: 'bo' })).toStrictEqual(events);
    },
  );
});

describe('a roll that a secret bears on', () => {
  const blessing: Seat = {
    known: { mentions: [{ id: 'idol', secret: 'all', bonuses: true }] },
    own: 'bo',
  };
  const made = { kind: 'attack-made', by: 'bo', target: 'cy', check, modifiedBy: [idol] };
  const once = (total: number, face: number) => ({
    total,
    advantage: 0,
    rolls: [{ total, faces: [face] }],
  });
  const sure = { ...check, dc: 9 };
  const natural = { ...check, dc: 30 };
  tells(made, [blessing, { ...made, modifiedBy: [], check: verdict }]);
  tells({ ...made, check: sure }, [
    { hidden: 'idol' },
    { ...made, modifiedBy: [], check: { ...sure, ...once(9, 7) } },
  ]);
  tells({ ...made, check: natural }, [
    { hidden: 'idol' },
    { ...made, modifiedBy: [], check: { ...natural, ...once(15, 13) } },
  ]);

  const trait = { ...source('di'), origin: 'trait' };
  const amount = {
    kind: 'amount-rolled',
    by: 'bo',
    target: 'cy',
    rolls: [roll],
    amount: 4,
    modifiedBy: [idol, trait],
  };
  tells(
    amount,
    [blessing, NOTHING],
    [{ masked: 'di' }, NOTHING],
    [{ hidden: 'idol' }, { ...amount, modifiedBy: [trait] }],
  );

  const healed = { kind: 'creature-healed', creature: 'bo', points: 'health', amount: 4 };
  tells(
    { ...healed, modifiedBy: [idol, { ...source('di'), origin: 'aid' }] },
    [{ masked: 'di' }, { ...healed, modifiedBy: [] }],
    [{ masked: 'idol' }, WHOLE],
  );

  tells(
    { kind: 'initiative-rolled', creature: 'bo', roll },
    [covert, NOTHING],
    [{ hidden: 'bo' }, NOTHING],
    [{ masked: 'bo' }, NOTHING],
    [{ dcs: 'bo' }, NOTHING],
    [{ dcs: 'bo', own: 'bo' }, WHOLE],
  );
});

describe('a sheet that was set in secret', () => {
  const known = { mentions: [{ id: 'bo', attacks: '["Sword"]', returns: 1 }, { id: 'cy' }] };
  const cast = { kind: 'spell-cast', caster: 'bo', spell: 'Doom', targets: ['cy'] };
  tells(
    cast,
    [{ known }, { ...cast, spell: 'an attack' }],
    [{ known, move: { kind: 'cast-spell', by: 'bo', targets: [] } }, WHOLE],
  );

  const from = { shrine: 'bo', origin: 'attack', effect: 'attack', effectName: 'Doom' };
  const gained = { kind: 'condition-gained', ...from, creature: 'cy', condition: 'prone' };
  tells(gained, [{ known }, { ...gained, effectName: 'an attack' }]);

  const died = { kind: 'character-died', soul: 'bo', previousResurrections: 3 };
  tells(died, [{ known }, { ...died, previousResurrections: 2 }]);
});

describe('a creature whose figures are secret', () => {
  for (const origin of ['trait', 'boon'])
    tells({ kind: 'test-modified', creature: 'bo', modifiedBy: [{ ...source('di'), origin }] }, [
      { masked: 'di' },
      NOTHING,
    ]);

  const healed = { kind: 'creature-healed', creature: 'bo', points: 'health', amount: 4 };
  tells(
    { ...healed, modifiedBy: [{ ...source('di'), origin: 'aid' }] },
    [{ dcs: 'di' }, { ...healed, modifiedBy: [] }],
    [{ dcs: 'di', own: 'di' }, WHOLE],
  );

  const stir = { adventurer: 'bo', curse: 'rot', curseName: 'Rot', held: true };
  const stirred = { kind: 'curse-stirred', ...stir, faces: [9], total: 11 };
  it.each([
    { kind: 'attack-declared', by: 'di', target: 'bo', with: 'Bite' },
    { kind: 'tactic-chosen', creature: 'di', choice: { kind: 'attack', target: 'bo' } },
  ])('hides the figures of the Stir after its $kind, with no damage between', (cause) => {
    expect(told([cause, stirred], { masked: 'di' }).at(-1)).toEqual({ kind: 'stir-seen', ...stir });
  });
});

it('a name is the one that players knew, and none for what they do not know', () => {
  const mentions = [
    { id: 'a', name: 'Mimic', alias: 'Chest' },
    { id: 'b', name: 'Bo' },
    { id: 'c', name: 'Shade', secret: 'all' },
  ] as const;
  const { name } = viewpointOf(witnessed({ known: { mentions } }));
  expect(['a', 'b', 'c', 'd'].map(name)).toEqual(['Chest', 'Bo', 'c', 'd']);
});
