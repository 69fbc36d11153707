/** X13: a figure that anyone could need and that is missing refuses the round, and no other does. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import type { Aid, Attack, Move, Tactic } from '../../../src';
import { tens } from '../../support/desk';
import { noDice, times } from '../../support/expect';
import {
  act,
  aid,
  attack,
  brew,
  condition,
  damage,
  fighter,
  lair,
  modifier,
  ROUND,
  SALVE,
  setUp,
  sure,
  SWORD,
  trial,
  update,
} from '../../support/scenes';
import { activate, build, die, enter, harm, type Table } from '../../support/table';

/** Who lacks what, or `undefined` if the move is played. */
function lack({ campaign }: Table, move: Move = act('ada')) {
  const result = rules.playMove(campaign, move, tens);
  if (result.kind !== 'refused') return undefined;
  const { id, creature, field, test } = Object(result.facts);
  return `${id ?? creature}: ${field ?? test ?? result.code}`;
}

/** Ada will strike the rat, which is weaker. The ogre has no `hitDC` and no checks. */
const scene = (attacks: Attack[], tactics: Tactic[] = [], ...more: (Move | Move[])[]) =>
  setUp(
    fighter('ada', 'party', { attacks, tactics }),
    fighter('rat', 'foes', { health: 50 }),
    fighter('ogre', 'foes', { health: 99, hitDC: undefined, checks: [] }),
    ...more,
  );
const at = (id: string): Tactic => ({ kind: 'attack', target: { id } });
const WAIT: Tactic = { kind: 'wait' };
const bare = (id: string, side?: string) => fighter(id, side, { hitDC: undefined });
const LIMIT: Move = { kind: 'set-house-rules', casting: { maxSpellLevel: 2 } };

describe('a hitDC', () => {
  it('is needed of a foe who would not be picked this time, for a roll to hit', () => {
    expect([lack(scene([SWORD])), lack(scene([sure(1)]))]).toEqual(['ogre: hitDC', undefined]);
  });

  it('is needed of one who is down, who may get up', () => {
    const down = [update('ogre', { zeroHealth: 'down' }), harm('ogre', 99)];
    expect(lack(scene([SWORD], [], down))).toBe('ogre: hitDC');
  });

  it.each([
    die('ogre'),
    update('ogre', { away: true }),
    update('ogre', { side: 'party' }),
    update('ogre', { clear: ['side'] }),
  ])('is not needed after %j', (move) => expect(lack(scene([SWORD], [], move))).toBeUndefined());

  it('is missed behind any number of friends and bystanders who lack it too', () => {
    const others = [bare('cow'), bare('hen'), bare('bo', 'party'), bare('cy', 'party')];
    const table = setUp(others, fighter('ada', 'party', { attacks: [SWORD] }), [
      fighter('rat', 'foes', { health: 1 }),
      bare('ogre', 'foes'),
    ]);
    expect(lack(table)).toBe('ogre: hitDC');
  });

  it.each<[Partial<Attack>, string, string?]>([
    [{}, 'rat', undefined],
    [{}, 'ogre', 'ogre: hitDC'],
    [{ times: 2 }, 'rat', 'ogre: hitDC'],
    [{ targets: 2 }, 'rat', 'ogre: hitDC'],
    [{ times: 2 }, 'yet to come', undefined],
  ])('with %j aimed at %s, is missed as %s', (more, id, missed) => {
    const next = fighter('imp', 'foes', { health: 60 });
    expect(lack(scene([{ ...SWORD, ...more }], [at(id), WAIT], next))).toBe(missed);
  });

  it('is needed of one who is named by a tactic whose facts do not hold yet', () => {
    const later: Tactic = { ...at('ogre'), if: [{ healthAtMost: 1 }] };
    expect(lack(scene([SWORD], [later, WAIT]))).toBe('ogre: hitDC');
    expect(lack(scene([sure(1), SWORD], [{ ...later, with: 'Sword' } as Tactic]))).toBe(
      'ogre: hitDC',
    );
  });

  it('is needed for an attack that follows', () => {
    expect(lack(scene([sure(1, { followedBy: ['Sword'] }), SWORD]))).toBe('ogre: hitDC');
  });
});

describe('a tactic', () => {
  it.each(['flee', 'wait'] as const)('to %s ends the search, unless it has facts', (kind) => {
    expect(lack(scene([SWORD], [{ kind }]))).toBeUndefined();
    expect(lack(scene([SWORD], [{ kind, if: [{ healthAtMost: 99 }] }]))).toBe('ogre: hitDC');
  });

  it('needs nothing of one who is away, or has no side', () => {
    expect(lack(scene([SWORD], [], update('ada', { away: true })))).toBeUndefined();
    const gaze = [sure(1, { kind: 'spell' })];
    const table = scene(gaze, [at('rat')], LIMIT, update('ada', { clear: ['side'] }));
    expect(lack(table)).toBeUndefined();
  });
});

describe('a second attack', () => {
  it.each<[Attack, string?]>([
    [sure(1), undefined],
    [sure(1, { kind: 'spell' }), 'ogre: hitDC'],
    [sure(1, { uses: 5 }), 'ogre: hitDC'],
    [{ name: 'Gaze', kind: 'ranged', onHit: [damage(1)] }, 'ogre: hitDC'],
  ])('after %j misses %s', (first, missed) => expect(lack(scene([first, SWORD]))).toBe(missed));

  it('counts up to the first that is sure to work', () => {
    const spit = sure(1, { name: 'Spit', uses: 1 });
    expect(lack(scene([spit, sure(1), SWORD]))).toBeUndefined();
    expect(lack(scene([spit, SWORD, sure(1)]))).toBe('ogre: hitDC');
  });

  const [gust, glow] = [modifier('ranged-attacks-miss'), modifier('light')];
  const withBoon = (traits: rules.Trait[]): Move[] => [
    {
      kind: 'make-adventurer',
      creature: 'rat',
      guides: [{ kind: 'boon', name: 'Wind', gift: 'Wind', traits, turns: 9, dots: 1 }],
    },
    { kind: 'draw-strength', creature: 'rat', from: 0, dots: 1 },
  ];
  const asCondition = (windy: rules.Trait[]): Move => ({
    kind: 'set-house-rules',
    ledger: { conditions: { windy } },
  });

  it.each<[string, Move | Move[]]>([
    ['a barrier', lair(['blight', { id: 'uninvitation', choice: 'undead' }])],
    ['Magical chaos', lair(['magical-chaos'])],
    [
      'a wind of a shrine',
      lair([brew({ ...glow, reach: 'everyone' }, { ...gust, reach: 'everyone' })]),
    ],
    ['a wind of a trait', update('rat', { traits: [glow, gust] })],
    ['a wind of a condition', asCondition([glow, gust])],
    ['a wind of a Boon', withBoon([glow, gust])],
    ['a hidden creature', update('rat', { secret: 'all' })],
  ])('counts where %s could stop the first', (_, moves) => {
    expect(lack(scene([sure(1), SWORD], [], moves))).toBe('ogre: hitDC');
  });

  it('does not count where nothing could', () => {
    const harmless = [
      ...lair(['luminosity', 'blight']),
      update('rat', { traits: [glow], secret: 'figures' }),
      asCondition([glow]),
      ...withBoon([glow]),
    ];
    expect(lack(scene([sure(1), SWORD], [], harmless))).toBeUndefined();
  });
});

describe('a check', () => {
  it('is needed of every foe for a trial, and for no other consequence', () => {
    const armed = (...onHit: NonNullable<Attack['onHit']>) =>
      scene([sure(1, { onHit })], [], update('ogre', { hitDC: 5 }));
    expect(lack(armed(damage(1), trial(damage(1))))).toBe('ogre: dodge');
    expect(lack(armed(trial(damage(1))))).toBe('ogre: dodge');
    expect(lack(armed(damage(1)))).toBeUndefined();
  });

  it('is needed for a shrine’s answer to a blow that may come, in melee only', () => {
    const siege = (kind: Attack['kind']) =>
      scene([sure(1, { kind })], [], lair(['self-defense']), update('ada', { checks: [] }));
    expect(lack(siege('melee'))).toMatch(/^ada: /);
    expect(lack(siege('ranged'))).toBeUndefined();
  });

  it('is not needed for an area that the fight will not bring one into', () => {
    const ward = lair(['fear', { id: 'uninvitation', choice: 'undead' }]);
    const round = (more: object) =>
      lack(setUp(ward, fighter('ghoul', 'dead', { checks: [], ...more })), ROUND);
    expect([{}, { kinds: ['undead'] }, { away: true }].map(round)).toEqual([
      'ghoul: courage',
      undefined,
      undefined,
    ]);
  });

  it('is needed for the area that one is in, beside the one that the fight will be at', () => {
    const table = setUp(
      lair(['fear']),
      lair(['foul-darkness'], { id: 't' }),
      fighter('orc', 'foes', { initiative: '1d20' }),
      fighter('ada', 'party', { checks: [] }),
      enter('ada'),
    );
    table.refuses(ROUND, 'check-needed', { creature: 'ada' });
  });

  it('is needed at a building, though its barrier is against one', () => {
    const table = setUp(
      build(['fear', { id: 'uninvitation', choice: 'undead' }], {
        side: 'foes',
        dc: 9,
        building: true,
      }),
      activate(),
      fighter('ghoul', 'dead', { checks: [], kinds: ['undead'], initiative: '1d20' }),
    );
    table.refuses(ROUND, 'check-needed', { creature: 'ghoul' });
  });
});

describe('M4: where levels are limited', () => {
  const MEND: Aid = { ...SALVE, kind: 'spell' };
  const healer = (...aids: Aid[]) => scene([sure(1)], [], LIMIT, update('ada', { aids }));

  it('a healing spell needs its level before anyone is wounded, and a deed needs none', () => {
    expect([MEND, { ...MEND, level: 2 }, SALVE].map((each) => lack(healer(each)))).toEqual([
      'ada: level',
      undefined,
      undefined,
    ]);
    expect(lack(healer(MEND), aid('ada', 'ada'))).toBe('ada: level');
  });

  it('a spell needs no level that no tactic would give, nor of one with no side', () => {
    const later = update('ada', { tactics: [{ kind: 'wait', if: [{ healthAtMost: 1 }] }] });
    expect(lack(healer({ ...MEND, gives: [condition('glad')] }).play(later))).toBeUndefined();
    expect(lack(healer(MEND).play(update('ada', { clear: ['side'] })))).toBeUndefined();
  });

  it('one who was to flee and cannot needs the figures of what they do instead', () => {
    const cornered = update('ada', {
      tactics: [{ kind: 'flee' }],
      traits: [modifier('cannot', null, 'flee')],
    });
    expect(lack(healer(MEND).all(cornered, harm('ada', 5)))).toBe('ada: level');
    expect(lack(scene([SWORD], [], cornered, die('rat')))).toBe('ogre: hitDC');
  });

  it('a spell that follows needs its level', () => {
    const attacks = [sure(1, { followedBy: ['Hex'] }), sure(1, { name: 'Hex', kind: 'spell' })];
    expect(lack(scene(attacks, [], LIMIT), attack('ada', 'rat'))).toBe('ada: level');
  });
});

it('the limit on looks counts the tactics that attack, with a side or without', () => {
  const crowd = (tactic: Tactic) => {
    const table = setUp(
      fighter('ada', undefined, { tactics: Array(20).fill(tactic) }),
      bare('last'),
    );
    const [ada, last] = table.campaign.creatures as [rules.Creature, rules.Creature];
    // Its turn has no check, which ends the round as soon as the looks are counted.
    const stuck = { ...last, checks: [], areas: ['s'] };
    const { campaign } = table.all(...lair(['fear']));
    const creatures = [stuck, ...times(1999, (id) => ({ ...ada, id: `${id}` }))];
    return Object(rules.playMove({ ...campaign, creatures }, ROUND, noDice)).code;
  };
  expect([crowd(WAIT), crowd({ kind: 'attack', target: 'weakest' })]).toEqual([
    'check-needed',
    'invalid-move',
  ]);
});

it('S15: a bolt needs the hitDC of each foe in its area, and of no friend there', () => {
  const storm = (side: string) =>
    setUp(
      lair(['striking'], { bolt: { damage: 1 } }),
      [fighter('ada', 'party', { health: 5 }), bare('bo', side)],
      [enter('ada'), enter('bo')],
    );
  expect(['party', 'foes'].map((side) => lack(storm(side), { kind: 'end-round' }))).toEqual([
    'bo: hitDC',
    undefined,
  ]);
});
