/** Where the players’ picture of the world is behind the truth. */
import { describe, expect, it } from 'vitest';
import type { Move } from '../../src';
import { add, die, raise, wait } from '../support/table';
import { type Step, after, offer, judge, building, END } from '../support/secret-steps';

describe('the world as players believe it to be', () => {
  const land = (name: string): Move => ({ kind: 'set-land', name });
  const rulesOf = (changes: object): Move => ({ kind: 'set-house-rules', ...changes });
  const [hard, rounding] = [
    { curses: { baseDifficulty: 12 } },
    { resurrection: { perFailedAttempt: 9 } },
  ];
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
      { rules: ['resurrection.perFailedAttempt', 'curses.baseDifficulty'] },
    ],
    [
      [['all', rulesOf(hard), rulesOf(rounding)], rulesOf(hard)],
      { rules: ['resurrection.perFailedAttempt'] },
    ],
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
