/** What a journal notes of the players' knowledge, move by move. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move, Secrecy } from '../../src';
import { idsOf } from '../../src/journal/identity';
import { textsIn } from '../../src/journal/texts';
import { together } from '../../src/journal/witness';
import { rot } from '../support/curses';
import { GM, tens } from '../support/desk';
import { update } from '../support/scenes';
import { fighter, skirmish } from '../support/skirmish';
import {
  activate,
  add,
  build,
  D20,
  enter,
  harm,
  raise,
  strike,
  turn,
  wait,
} from '../support/table';

type Step = Move | [Secrecy, ...Move[]];

const creator = { id: 'witch', training: 99 };
const shrine = (effect: string, more: Partial<Move<'build-shrine'>> = {}) =>
  build([effect], { creator, dc: 5, ...more });
const start = rules.openJournal(skirmish().campaign);

function after(...steps: Step[]) {
  const journal = steps.reduce((before, step) => {
    const [secret, ...moves] = Array.isArray(step) ? step : [undefined, step];
    const command = { kind: 'play', moves, secret } as const;
    return rules.unwrap(rules.sendCommand(before, GM, command, tens)).journal;
  }, start);
  const last = journal.entries.at(-1) as rules.PlayedEntry;
  const view = (...creatures: string[]) => rules.viewFor(journal, { creatures });
  return { ...journal, last, view, gm: rules.viewFor(journal, { ...GM, moves: false }) };
}

const die = (creature: string): Move => ({ kind: 'die', creature });
const setShrine = (more: Partial<Move<'update-shrine'>>): Move => ({
  kind: 'update-shrine',
  shrine: 's',
  ...more,
});
const reveal = (more: Partial<Move<'reveal'>>): Move => ({ kind: 'reveal', ...more });
const adventurer = (more = {}): Move => ({
  kind: 'make-adventurer',
  creature: 'bo',
  guides: [{ kind: 'bond', name: 'Home' }],
  ...more,
});
const offer = (by: string, creature = 'bo'): Move => ({
  kind: 'offer-contribution',
  creature,
  by,
  description: 'A song',
});
const judge = (by: string, creature = 'bo'): Move => ({
  kind: 'judge-contribution',
  creature,
  by,
  check: { passed: true },
});
const begin = (task: object, by: string | string[] = 'orc'): Move =>
  ({ kind: 'begin-task', task, by, takes: { days: 1 } }) as Move;
const building = (more = {}) => begin(shrine('fear', more));
const lighting = (id = 's') => begin(activate(id));
const END: Move = { kind: 'end-round' };

describe('disguises', () => {
  const orc = { name: 'orc', side: 'foes', kinds: [] };
  const renamed: Step = ['all', update('orc', { name: 'Mimic' })];
  const veiled: Step = ['figures', harm('orc', 1)];
  const lit = [shrine('fear'), activate()];
  const [dcs, pools] = [{ dcs: true }, { pools: true }];
  const brings = { health: 3, hitDC: 9 };
  const nest = [shrine('vermin-spawn', { side: 'foes', brings }), activate()];
  const tomb = [shrine('unlife', { side: 'foes', brings }), activate(), enter('bo')];
  const rising = [die('bo'), wait({ minutes: 1 })];

  it.each<[string, Step[], Record<string, object>]>([
    ['a secret name', [renamed], { orc: { looks: orc } }],
    [
      'a second secret name',
      [renamed, ['all', update('orc', { name: 'Imp' })]],
      { orc: { looks: orc } },
    ],
    ['a name that is given openly', [renamed, update('orc', { name: 'Mimic' })], {}],
    ['a name that is cleared openly', [renamed, update('orc', { clear: ['name'] })], {}],
    [
      'a name that is taken back',
      [['all', update('ada', { name: 'A' }), update('ada', { name: 'Ada' })]],
      {},
    ],
    [
      'a name under secret figures',
      [['figures', update('orc', { name: 'Mimic' })]],
      { orc: pools },
    ],
    [
      'an open side',
      [renamed, update('orc', { side: 'party' })],
      { orc: { looks: { ...orc, side: 'party' } } },
    ],
    [
      'a side that is cleared',
      [renamed, update('orc', { clear: ['side'] })],
      { orc: { looks: { ...orc, side: null } } },
    ],
    [
      'open kinds',
      [renamed, update('orc', { kinds: ['fey'] })],
      { orc: { looks: { ...orc, kinds: ['fey'] } } },
    ],
    [
      'a name of one who is secret',
      [['all', add('spy'), update('spy', { name: 'Spy', hitDC: 3 })]],
      {},
    ],
    [
      "a shrine's name",
      [shrine('fear'), ['all', setShrine({ name: 'Maw' })]],
      { s: { looks: { name: 's', side: null, kinds: [] } } },
    ],
    ...[{ hitDC: 3 }, { checks: [{ check: D20 }] }, { attacks: [] }].map(
      (figure): [string, Step[], Record<string, object>] => [
        `a secret ${Object.keys(figure).join()}`,
        [['all', update('orc', figure)]],
        { orc: dcs },
      ],
    ),
    ...[{ dc: 3 }, { brings }].map((figure): [string, Step[], Record<string, object>] => [
      `a shrine's secret ${Object.keys(figure).join()}`,
      [...nest, ['all', setShrine(figure)]],
      { s: dcs },
    ]),
    ["a shrine's secret house rules", [...lit, ['all', setShrine({ houseRules: {} })]], { s: dcs }],
    ['a secret Defense', [['all', adventurer({ defense: 2 })]], { bo: dcs }],
    [
      'a Defense that is corrected',
      [adventurer(), ['all', { kind: 'update-adventurer', creature: 'bo', defense: 2 }]],
      { bo: dcs },
    ],
    ['an open DC', [renamed, update('bo', { hitDC: 3 })], { orc: { looks: orc } }],
    [
      'a DC that serves one move',
      [['all', { kind: 'take-turn', creature: 'orc', checks: [{ check: D20 }] }]],
      {},
    ],
    ['harm under secret figures', [veiled], { orc: pools }],
    ['harm in secret, which is told', [['all', harm('orc', 1)]], {}],
    ['a blow that changes nothing', [['figures', harm('orc', 0)]], { orc: pools }],
    [
      'healing that changes nothing',
      [['figures', { kind: 'heal', creature: 'orc', amount: 0 }]],
      { orc: pools },
    ],
    [
      'a gain that changes nothing',
      [
        shrine('healing', { creator: { id: 'bo', training: 99 } }),
        activate(),
        enter('bo'),
        ['figures', turn('bo')],
      ],
      { bo: pools },
    ],
    [
      'a correction under secret figures',
      [['figures', update('orc', { health: 3 })]],
      { orc: pools },
    ],
    ['open harm, which gives the health', [veiled, harm('orc', 1)], {}],
    ['open harm to another', [veiled, harm('bo', 1)], { orc: pools }],
    ['an open correction, which does not', [veiled, update('orc', { health: 3 })], { orc: pools }],
    ['an activation under secret figures', [shrine('fear'), ['figures', activate()]], { s: pools }],
    ['a strike under secret figures', [...lit, ['figures', strike(1)]], { s: pools }],
    ['an open strike', [...lit, ['figures', strike(1)], strike(1)], {}],
    [
      'an open activation',
      [...lit, ['figures', strike(1)], { kind: 'deactivate-shrine', shrine: 's' }, activate()],
      {},
    ],
    [
      "a shrine's correction",
      [...lit, ['figures', setShrine({ damage: 1 })], setShrine({ damage: 2 })],
      { s: pools },
    ],
    ['a reveal', [renamed, veiled, reveal({ creature: 'orc' })], {}],
    [
      'a reveal in secret',
      [renamed, ['all', reveal({ creature: 'orc' })]],
      { orc: { looks: orc } },
    ],
    ['a death', [renamed, die('orc')], { orc: { looks: orc } }],
    [
      'a removal',
      [renamed, ['all', update('bo', { hitDC: 3 })], { kind: 'remove-creature', creature: 'orc' }],
      { bo: dcs },
    ],
    [
      "a shrine's removal",
      [...lit, ['figures', strike(1)], { kind: 'remove-shrine', shrine: 's' }],
      {},
    ],
    ['an open rising', [...tomb, ...rising], {}],
    [
      'a rising under a secret DC',
      [...tomb, ['all', setShrine({ dc: 3 })], ...rising],
      { s: dcs, bo: dcs },
    ],
    [
      'a rising with no side',
      [['all', shrine('unlife', { brings }), activate(), enter('bo')], ...rising],
      {},
    ],
    [
      'a rising by a secret shrine',
      [['all', ...tomb], ['all', update('bo', { name: 'Imp' })], ...rising],
      { bo: { looks: { name: 'bo', side: null, kinds: expect.any(Array) } } },
    ],

    [
      'an open rising of one with a secret name',
      [...tomb, ['all', update('bo', { name: 'Imp' })], ...rising],
      { bo: { looks: { name: 'bo', side: 'foes', kinds: expect.any(Array) } } },
    ],
    [
      'spawn that are as secret as their shrine',
      [['all', ...nest], ['all', setShrine({ name: 'Maw' })], renamed, END],
      { orc: { looks: orc } },
    ],
    [
      'a secret correction that kills and changes sides',
      [['all', update('bo', { health: 0, side: 'foes' })]],
      { bo: { looks: { name: 'bo', side: 'party', kinds: [] } } },
    ],
    ['a return', [['all', ...tomb], ...rising, die('bo'), raise('bo')], {}],
    ['the spawn of a secret shrine', [['all', ...nest], END], {}],
  ])('after %s', (_, steps, expected) => {
    const { disguises } = after(...steps).untold;
    expect(Object.fromEntries(disguises.map(({ id, ...rest }) => [id, rest]))).toEqual(expected);
  });

  it('hide the pools of others, and not those of their own player', () => {
    const { view } = after(veiled);
    expect(view().creatures.map(({ health }) => health)).toEqual([20, 20, null]);
    expect(view('orc').sheets).toMatchObject([{ health: 19, secret: null }]);
  });
});

describe('the world as players believe it to be', () => {
  const land = (name: string): Move => ({ kind: 'set-land', name });
  const rulesOf = (changes: object): Move => ({ kind: 'set-house-rules', ...changes });
  const [hard, rounding] = [{ curses: { baseDifficulty: 12 } }, { curses: { maxDots: 4 } }];
  const deeds = (count: number): Move => ({ kind: 'reset-deeds', deeds: count });
  const spend = (count: number): Move => ({ kind: 'spend-deeds', deeds: count });
  const dead = [die('bo'), die('ada')];
  const note = (by: string, part: string, creature = 'bo') => ({ creature, by, part });

  it.each<[Step[], object]>([
    [
      [land('Fen'), ['all', land('Moor')], ['all', land('Tor')]],
      { land: { secret: 'all', believed: { name: 'Fen' } } },
    ],
    [[['figures', land('Moor')]], { land: { secret: 'figures', believed: { name: 'Moor' } } }],
    [[['all', land('Moor')], land('Fen')], { land: null }],
    [
      [['all', rulesOf(hard), rulesOf(rounding), rulesOf(hard)]],
      { rules: ['curses.maxDots', 'curses.baseDifficulty'] },
    ],
    [[['all', rulesOf(hard), rulesOf(rounding)], rulesOf(hard)], { rules: ['curses.maxDots'] }],
    [[END, ['all', END, END], END], { round: 3, seconds: 12 }],
    [[END, ['all', wait({ seconds: 5 })]], { round: 2, seconds: 5 }],
    [[['all', wait({ seconds: 5 })]], { round: null, seconds: 5 }],
    [
      [
        ['all', END],
        ['figures', wait({ seconds: 5 })],
      ],
      { round: null, seconds: 6 },
    ],
    [[deeds(3), ['all', deeds(9)], spend(1)], { deedPool: 2 }],
    [[deeds(3), ['all', deeds(9)], spend(5)], { deedPool: 0 }],
    [[deeds(3), ['all', deeds(9)], deeds(9)], { deedPool: null }],
    [[deeds(3), ['all', spend(1)], ['all', deeds(3)]], { deedPool: null }],
    [
      [...dead, ['all', offer('cy'), offer('di'), offer('cy', 'ada'), judge('cy')]],
      { offers: [note('di', 'offer'), note('cy', 'offer', 'ada'), note('cy', 'offer')] },
    ],
    [
      [...dead, ['all', offer('cy', 'ada')], offer('cy'), ['all', judge('cy')]],
      { offers: [note('cy', 'offer', 'ada'), note('cy', 'verdict')] },
    ],
    [[...dead, ['all', offer('cy'), offer('di')], judge('di')], { offers: [note('cy', 'offer')] }],
    [
      [
        ...dead,
        offer('cy', 'ada'),
        offer('di'),
        ['all', offer('cy')],
        { kind: 'decline-contribution', creature: 'bo', by: 'cy' },
      ],
      { offers: [] },
    ],
  ])('%#', (steps, expected) => {
    expect(after(...steps).untold).toMatchObject(expected);
  });

  it('shows the offers that are known, with the verdicts that are', () => {
    const { view } = after(
      ...dead,
      ...[offer('cy'), offer('di'), offer('cy', 'ada'), judge('di'), judge('cy', 'ada')],
      ['all', judge('cy'), offer('ed'), add('spy')],
      offer('spy', 'ada'),
    );
    expect(view().offers).toEqual(
      [
        ['ada', 'cy', true],
        ['bo', 'cy', null],
        ['bo', 'di', true],
      ].map(([creature, by, passed]) => ({
        creature,
        by,
        passed,
        description: 'A song',
        skill: null,
      })),
    );
  });
});

describe('what is noted with an entry', () => {
  const ada = { id: 'ada', name: 'Ada' };
  const spy = { id: 'spy', secret: 'all' };
  const task = (secret: string, kind = 'activate-shrine') => ({ shrine: 's', task: kind, secret });
  const tomb = [
    shrine('unlife', { brings: { health: 3 } }),
    activate(),
    enter('bo'),
    die('bo'),
    wait({ minutes: 1 }),
  ];
  const ward = (stat: string) =>
    build(
      [
        {
          id: 'ward',
          name: 'Ward',
          level: 1,
          mechanics: [{ kind: 'modifier', reach: 'everyone', stat, value: 2 }],
        } as never,
        'fear',
      ],
      { creator },
    );

  it.each<[string, Step[], object]>([
    ['nothing of one with no name', [turn('bo')], {}],
    ['a name', [turn('ada')], { mentions: [ada] }],
    [
      'the name of one who leaves',
      [{ kind: 'remove-creature', creature: 'ada' }],
      { mentions: [ada] },
    ],
    [
      'an alias',
      [['all', update('ada', { name: 'Imp' })], turn('ada')],
      { mentions: [{ id: 'ada', name: 'Imp', alias: 'Ada' }] },
    ],
    [
      'no alias for a side',
      [['all', update('ada', { side: 'foes' })], turn('ada')],
      { mentions: [ada] },
    ],
    [
      'no alias for the side of one with no name',
      [['all', update('bo', { side: 'foes' })], turn('bo')],
      {},
    ],
    [
      'a secret DC',
      [['all', update('bo', { hitDC: 3 })], turn('bo')],
      { mentions: [{ id: 'bo', dcs: true }] },
    ],
    ['a risen corpse', [...tomb, turn('bo')], { mentions: [{ id: 'bo', risen: true }] }],
    ['a secret creature', [['all', add('spy')]], { mentions: [spy] }],
    [
      'a secret ward against spells',
      [shrine('fear', { id: 'z' }), ['all', ward('spell-defense')]],
      { mentions: [{ id: 's', secret: 'all', dcs: true }] },
    ],
    [
      'another secret ward',
      [['all', ward('impact-reduction')]],
      { mentions: [{ id: 's', secret: 'all' }] },
    ],
    ['a secret land', [['all', { kind: 'set-land', curse: rot }], turn('bo')], { land: 'all' }],
    [
      'a secret rule',
      [['figures', { kind: 'set-house-rules', curses: { maxDots: 4 } }]],
      { rules: ['curses.maxDots'] },
    ],
    [
      'a secret pool',
      [['all', { kind: 'reset-deeds', deeds: 7 }], turn('bo')],
      { deedPool: start.campaign.deedPool },
    ],
    ['open work', [shrine('fear'), lighting()], {}],
    ['secret work', [shrine('fear'), ['figures', lighting()]], { tasks: [task('figures')] }],
    ['no work that it is not about', [shrine('fear'), ['all', lighting()], turn('bo')], {}],
    [
      'secret work that ends',
      [shrine('fear'), ['all', lighting()], wait({ days: 1 })],
      { tasks: [task('all')] },
    ],
    [
      'a shrine that is being built',
      [building({ name: 'Maw' })],
      { mentions: [{ id: 's', name: 'Maw' }] },
    ],
    [
      'a shrine that is being built in secret',
      [['figures', building({ secret: 'all' })]],
      { mentions: [{ id: 's', secret: 'all' }], tasks: [task('all', 'build-shrine')] },
    ],
  ])('%s', (_, steps, known) => {
    expect(after(...steps).last.known).toEqual({ mentions: [], ...known });
  });

  it.each<[string, Step[], true | undefined]>([
    ['an open verdict', [offer('cy'), judge('cy')], undefined],
    ['a secret verdict', [offer('di'), judge('di'), offer('cy'), ['all', judge('cy')]], true],
    ['a secret helper', [['all', add('spy')], offer('spy'), judge('spy')], true],
    [
      'a helper with secret figures',
      [['figures', add('spy')], offer('spy'), judge('spy')],
      undefined,
    ],
    [
      'a secret offer that nobody judged',
      [offer('di'), judge('di'), ['all', offer('cy')]],
      undefined,
    ],
    [
      'a secret offer to another ritual',
      [die('ada'), offer('cy'), judge('cy'), ['all', offer('cy', 'ada')]],
      undefined,
    ],
  ])('whether a ritual goes by a secret, after %s', (_, steps, ritual) => {
    expect(after(die('bo'), ...steps, raise('bo')).last.known.ritual).toBe(ritual);
    expect(after(die('bo'), ...steps, update('bo', {})).last.known.ritual).toBeUndefined();
  });

  it('a secret correction that changes nothing to be seen is not told', () => {
    expect(after(['all', update('bo', { name: 'Imp' })]).view().entries).toEqual([]);
  });

  const changed = (points: string, change: number, left: number) => ({
    kind: 'points-changed',
    points,
    change,
    left,
    ruling: 'X1',
  });

  it.each<[Step[], Partial<Move<'update-creature'>>, object[]]>([
    [[], { health: 12, stun: 4 }, [changed('health', -8, 12), changed('stun', -6, 4)]],
    [
      [
        { kind: 'remove-creature', creature: 'bo' },
        { kind: 'add-creature', creature: 'bo' },
      ],
      { health: 5 },
      [changed('health', 5, 5)],
    ],
    [
      [update('bo', { exhaustion: 1 })],
      { exhaustion: 3 },
      [{ kind: 'exhaustion-seen', change: 2 }],
    ],
    [
      [update('bo', { conditions: ['prone', 'deaf'] })],
      { conditions: ['deaf', 'blind'] },
      [
        { kind: 'condition-ended', condition: 'prone', ruling: 'X8' },
        { kind: 'condition-seen', condition: 'blind' },
      ],
    ],
    [
      [die('bo')],
      { status: 'alive', health: 20 },
      expect.arrayContaining([
        expect.objectContaining({ kind: 'status-changed', status: 'alive', ruling: 'X3' }),
      ]),
    ],
  ])('the changes of a secret correction: %#', (steps, change, events) => {
    const { view, last } = after(...steps, ['all', update('bo', change)]);
    expect(view().entries.at(-1)?.events).toMatchObject(events);
    expect(last.seenBy).toBe('all');
  });

  it('an open correction, or another secret move, notes no changes', () => {
    const heal: Move = { kind: 'heal', creature: 'bo', amount: 1 };
    for (const step of [
      update('bo', { health: 3 }),
      ['figures', update('bo', { health: 3 })],
      ['all', harm('bo', 2), heal],
      ['all', { kind: 'flee', creature: 'bo' }],
    ] as Step[])
      expect(after(step).last.known.corrections).toBeUndefined();
  });

  it('a death by a secret import is told', () => {
    const { view } = after([
      'all',
      { kind: 'import-soul', state: rules.createSoul({ id: 'bo' }).soul },
    ]);
    expect(view().entries.at(-1)?.events).toContainEqual(
      expect.objectContaining({ creature: 'bo', status: 'dead' }),
    );
  });

  it('a death by a secret correction is told once', () => {
    const { events = [] } =
      after(['all', update('bo', { health: 0 })])
        .view()
        .entries.at(-1) ?? {};
    expect(events.filter(({ kind }) => kind === 'status-changed')).toHaveLength(1);
  });

  it.each<[string, Step[], unknown]>([
    ['an open move', [turn('bo')], 'all'],
    ['a secret move', [['all', turn('bo')]], []],
    ["a secret creature's move", [['all', add('spy')], turn('spy')], ['spy']],
    ['a secret move about a secret creature', [['all', add('spy'), turn('spy')]], []],
    [
      'secret harm to a secret creature',
      [['all', add('spy'), harm('spy', 1, { by: 'ada' })]],
      ['spy'],
    ],
    ["a secret shrine's move", [['all', shrine('fear')], activate()], []],
    [
      'the removal of a secret creature',
      [['all', add('spy')], { kind: 'remove-creature', creature: 'spy' }],
      [],
    ],
  ])('who saw %s', (_, steps, seenBy) => {
    expect(after(...steps).last.seenBy).toEqual(seenBy);
  });

  it('a step is seen by all who saw any of its moves', () => {
    expect(together([['a'], [], ['b', 'a']])).toEqual(['a', 'b']);
    expect(together([['a'], 'all'])).toBe('all');
  });
});

describe('what a move is about', () => {
  it.each<[object, string[]]>([
    [{ kind: 'attack', by: 'a', target: 'b' }, ['a', 'b']],
    [{ kind: 'take-shrine-turn', shrine: 's', target: 'b' }, ['s']],
    [{ kind: 'harm', by: 'a', creature: 'b' }, ['b', 'a']],
    [{ kind: 'import-soul', state: { id: 'a' } }, ['a']],
    [{ kind: 'begin-task', by: 'a', task: { shrine: 's' } }, ['s']],
    [{ kind: 'abandon-task', by: 'a', task: 'build-shrine' }, ['a']],
  ])('%j', (move, ids) => {
    expect(idsOf(move as Move)).toEqual(ids);
  });

  it('is found at any depth, or only under some keys', () => {
    const data = [{ by: ['a'], in: { by: 'b', name: 'c', count: 1 } }, 'd'];
    expect([...textsIn(data)]).toEqual(['a', 'b', 'c', 'd']);
    expect([...textsIn(data, new Set(['by']))]).toEqual(['a', 'b']);
  });
});

describe('what a secret move brings in', () => {
  const secrets = (...steps: Step[]) => {
    const { creatures, shrineSheets, tasks } = after(...steps).campaign;
    return [...creatures, ...shrineSheets, ...tasks].flatMap((each) =>
      each.secret ? `${'id' in each ? each.id : `task ${each.shrine}`}: ${each.secret}` : [],
    );
  };

  it.each<[Step[], string[]]>([
    [
      [shrine('fear', { id: 'z' }), ['figures', add('spy'), shrine('fear')]],
      ['spy: figures', 's: figures'],
    ],
    [[['figures', add('spy', { secret: 'all' })]], ['spy: all']],
    [[building(), ['all', wait({ days: 1 })]], []],
    [[building(), ['all', turn('bo')]], []],
    [[building({ id: 'z' }), ['all', begin(shrine('fear'), 'bo')]], ['task s: all']],
    [[['all', building()], wait({ days: 1 })], ['s: all']],
    [
      [
        ['all', building(), begin(shrine('fear', { id: 'z' }), 'bo')],
        reveal({ shrine: 's', keep: 'figures' }),
      ],
      ['task s: figures', 'task z: all'],
    ],
    [[['all', shrine('fear'), lighting()], reveal({ shrine: 's' })], []],
    [[reveal({ creature: 'bo', keep: 'figures' })], []],
  ])('%#', (steps, expected) => {
    expect(secrets(...steps)).toEqual(expected);
  });

  it('may be a shrine that is imported, which has no sheet of its own', () => {
    const { shrine: state } = rules.unwrap(
      rules.createShrine({ id: 's', effects: ['fear'], creator }),
    );
    expect(secrets(shrine('fear', { id: 'y' }), ['all', { kind: 'import-shrine', state }])).toEqual(
      ['s: all'],
    );
  });
});

describe('a secret creature that is removed', () => {
  const spy: Step = ['all', add('spy')];
  const removal: Move = { kind: 'remove-creature', creature: 'spy' };

  it('stays out of the ritual that it helped with', () => {
    const steps = [die('bo'), spy, offer('spy'), judge('spy'), offer('cy'), removal];
    expect(
      after(...steps)
        .view()
        .offers.map(({ by }) => by),
    ).toEqual(['cy']);
    const { view, last, untold } = after(...steps, raise('bo'));
    expect(JSON.stringify(view())).not.toContain('spy');
    expect([last.known.ritual, untold.gone]).toEqual([true, []]);
  });

  it('is not named as the creator of a shrine that is finished later', () => {
    const work = building({ creator: { id: 'spy', training: 99 } });
    const { view } = after(spy, work, removal, wait({ days: 1 }));
    expect(view().shrines).toHaveLength(1);
    expect(JSON.stringify(view())).not.toContain('spy');
  });

  it('is forgotten if nothing names it, if it was known, or once another has its id', () => {
    const helping = [die('bo'), offer('spy'), removal];
    const cases: Step[][] = [
      [spy, removal],
      [['figures', add('spy')], ...helping],
      [spy, ...helping, add('spy')],
    ];
    expect(cases.map((steps) => after(...steps).untold.gone)).toEqual([[], [], []]);
  });
});

describe('a screen', () => {
  const masked = fighter('imp', 'foes', { name: 'Imp', kinds: ['fey'], secret: 'figures' });

  it('shows others with their figures, unless those are secret', () => {
    const { view } = after(
      masked,
      shrine('fear'),
      enter('imp'),
      update('imp', { conditions: ['prone'] }),
    );
    const usual = { side: 'foes', status: 'alive', risen: false, hadTurn: false };
    expect(view('ada', 'bo').creatures).toEqual([
      {
        ...usual,
        id: 'imp',
        name: 'Imp',
        kinds: ['fey'],
        conditions: ['prone'],
        areas: ['s'],
        secret: 'figures',
        health: null,
        maxHealth: null,
        stun: null,
        maxStun: null,
      },
      {
        ...usual,
        id: 'orc',
        name: 'orc',
        kinds: [],
        conditions: [],
        areas: [],
        secret: null,
        health: 20,
        maxHealth: 20,
        stun: 10,
        maxStun: 10,
      },
    ]);
    expect(view('imp', 'nobody').sheets).toMatchObject([
      { health: 20, hitDC: 13, secret: 'figures' },
    ]);
  });

  it('shows no figures on the sheet of their own corpse that a masked shrine has raised', () => {
    const tomb = shrine('unlife', { secret: 'figures', brings: { health: 3, hitDC: 9 } });
    const { view } = after(tomb, activate(), enter('bo'), die('bo'), wait({ minutes: 1 }));
    expect(view('bo').sheets).toMatchObject([
      { health: null, maxHealth: null, hitDC: null, attacks: [] },
    ]);
  });

  it("shows the character's own figures once that corpse is slain, and not the last blow's", () => {
    const tomb = shrine('unlife', { secret: 'figures', brings: { health: 77, hitDC: 19 } });
    const { view } = after(
      tomb,
      activate(),
      enter('bo'),
      die('bo'),
      wait({ minutes: 1 }),
      harm('bo', 77),
    );
    const { sheets, entries } = view('bo');
    expect(sheets).toMatchObject([
      { health: 0, maxHealth: 20, hitDC: 13, attacks: [{ name: 'sword' }] },
    ]);
    expect(JSON.stringify([sheets, entries])).not.toMatch(/77|19/);
  });

  it('shows the GM every figure, and no second list of creatures', () => {
    const { gm, view } = after(['figures', shrine('fear', { name: 'Maw' }), lighting()], masked);
    expect(gm).toMatchObject({
      creatures: [],
      shrines: [{ threshold: 100 }],
    });
    expect(gm.sheets.map(({ secret }) => secret)).toEqual([null, null, null, 'figures']);
    const work = { kind: 'activate-shrine', shrine: 's', name: 'Maw', by: ['orc'] };
    expect([gm.tasks, view().tasks]).toEqual([
      [{ ...work, secondsLeft: 86_400 }],
      [{ ...work, secondsLeft: null }],
    ]);
    expect(view().shrines).toEqual([
      {
        id: 's',
        name: 'Maw',
        side: null,
        away: false,
        status: 'inactive',
        secret: 'figures',
        effects: [{ effect: 'fear', effectName: 'Fear', choice: null }],
        damage: null,
        threshold: null,
        secondsLeft: null,
      },
    ]);
  });

  it.each<[string, Step[], object[]]>([
    ['open work', [building({ name: 'Maw' })], [{ name: 'Maw', secondsLeft: 86_400 }]],
    ['open work on a shrine', [shrine('fear'), lighting()], [{ name: 's', secondsLeft: 86_400 }]],
    ['masked work', [['figures', building()]], [{ name: 's', secondsLeft: null }]],
    [
      'open work on a masked shrine',
      [['figures', shrine('fear')], lighting()],
      [{ secondsLeft: null }],
    ],
    ['secret work', [shrine('fear'), ['all', lighting()]], []],
    [
      'open work on a shrine that is then hidden',
      [shrine('fear'), lighting(), setShrine({ secret: 'all' })],
      [],
    ],
    [
      'a secret worker',
      [['all', add('spy')], begin(shrine('fear'), ['orc', 'spy'])],
      [{ by: ['orc'], secondsLeft: 86_400 }],
    ],
  ])('shows %s', (_, steps, tasks) => {
    const { view } = after(...steps);
    expect(view().tasks).toMatchObject(tasks);
    const [task] = view().tasks;
    expect(view('orc').sheets[0]?.task?.secondsLeft).toBe(task?.secondsLeft);
  });

  it('shows the land', () => {
    const land = (more = {}) => after({ kind: 'set-land', name: 'Fen', ...more }).view().land;
    expect([land(), land({ curse: rot })]).toEqual(
      [null, rot.name].map((curseName) => ({ name: 'Fen', region: null, curseName })),
    );
  });
});
