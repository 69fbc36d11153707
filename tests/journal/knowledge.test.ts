/** What a journal notes of the players’ knowledge with each entry. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { together } from '../../src/journal/secrets/secrets';
import { rot } from '../support/curses';
import { update } from '../support/scenes';
import { activate, add, build, die, enter, harm, raise, turn, wait } from '../support/table';
import {
  type Step,
  creator,
  shrine,
  start,
  after,
  offer,
  judge,
  building,
  lighting,
} from '../support/secret-steps';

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
