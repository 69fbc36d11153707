/** X12: whom a tactic picks, and with what, when not all foes and friends are alike. */
import { describe, expect, it } from 'vitest';
import { forecast, unwrap, type Aid, type Attack, type Move, type Tactic } from '../../../src';
import { glory } from '../../support/curses';
import {
  act,
  attack,
  choices,
  condition,
  damage,
  fighter,
  healths,
  lair,
  modifier,
  SALVE,
  setUp,
  sure,
  update,
} from '../../support/scenes';
import { die, enter, harm, type Table } from '../../support/table';

type Aim = Extract<Tactic, { kind: 'attack' }>['target'];

/** Ada, with this aim, against orcs with these healths, named a, b, c and d. */
const aiming = (target: Aim, attacks: Attack[], orcs: number[], ...more: (Move | Move[])[]) =>
  setUp(
    fighter('ada', 'party', { attacks, tactics: [{ kind: 'attack', target }] }),
    orcs.map((health, at) => fighter('abcd'.charAt(at), 'foes', { health })),
    ...more,
  );
const after = (table: Table, ...faces: number[]) =>
  healths(table.play(act('ada'), ...faces)).slice(1);
const choiceOf = (table: Table) => Object(table.play(act('ada')).event('tactic-chosen')).choice;
const windy = (id: string) => update(id, { traits: [modifier('ranged-attacks-miss')] });
const BOW = sure(1, { name: 'Bow', kind: 'ranged' });
const LIMIT: Move = { kind: 'set-house-rules', casting: { maxSpellLevel: 2 } };

describe('a random aim', () => {
  it('rolls one die, among those on whom the attack can work', () => {
    const table = aiming('random', [BOW], [9, 9, 9], windy('b'));
    expect([after(table, 2), table.requests]).toMatchObject([[9, 9, 8], [{ sides: 2 }]]);
  });

  it('rolls nothing for an attack that works on nobody, or with no foe left', () => {
    const spent = update('ada', { health: 1 });
    expect(after(aiming('random', [sure(1, { kind: 'spell' })], [9, 9], spent))).toEqual([9, 9]);
    expect(choiceOf(aiming('random', [BOW], []))).toEqual({ kind: 'nothing' });
  });

  it('rolls nothing when the attack takes in every foe', () => {
    expect(after(aiming('random', [sure(1, { targets: 2 })], [9, 9]))).toEqual([8, 8]);
  });
});

describe('an attack on several', () => {
  it.each([
    ['c', [9, 4, 8, 7]],
    ['b', [9, 4, 9, 6]],
  ])('goes for %s, who is named, and then for the weakest other', (id, left) => {
    expect(after(aiming({ id }, [sure(1, { targets: 2 })], [9, 5, 9, 7]))).toEqual(left);
  });

  it('goes for one shrine only, the first built', () => {
    const shrines = [...lair(['blight']), ...lair(['blight'], { id: 't' })];
    const table = aiming('shrine', [sure(2, { targets: 2, type: 'impact' })], [], shrines).play(
      act('ada'),
    );
    expect(table.campaign.shrines.map((shrine) => shrine.damage)).toEqual([2, 0]);
  });

  it('declares each later target once, however many blows it gets', () => {
    const table = aiming('weakest', [sure(1, { targets: 2, times: 2 })], [5, 9]).play(act('ada'));
    expect(table.events.filter(({ kind }) => kind === 'attack-declared')).toEqual([
      { kind: 'attack-declared', by: 'ada', target: 'b', with: 'Club' },
    ]);
  });

  it('M1: costs one blood deed for each casting, under the house rule', () => {
    const rule: Move = {
      kind: 'set-house-rules',
      casting: { bloodDeed: 'per-spell' },
    };
    const cast = (more: Partial<Attack>, orcs = [9, 9], ...others: Attack[]) =>
      healths(
        aiming('weakest', [sure(2, { kind: 'spell', ...more }), ...others], orcs, rule).play(
          act('ada'),
        ),
      );
    expect(cast({ targets: 2 })).toEqual([9, 7, 7]);
    expect(cast({ times: 2 })).toEqual([8, 5, 9]);
    expect(cast({ times: 2 }, [2, 9])).toEqual([8, 0, 7]);
  });
});

describe('a named target', () => {
  it.each<[string, Move[]]>([
    ['of its own side', lair(['blight'], { side: 'party' })],
    ['that is away', lair(['blight'], { away: true })],
    ['that is not active', lair(['blight']).slice(0, 1)],
  ])('is no shrine %s', (_, moves) => {
    expect(choices(aiming({ id: 's' }, [BOW], [9], moves).play(act('ada')))).toEqual(['ada: a']);
  });

  it('is passed over if the attack cannot work on it', () => {
    expect(after(aiming({ id: 'b' }, [BOW], [5, 9], windy('b')))).toEqual([4, 9]);
  });
});

describe('X11: an attack that follows', () => {
  const [beak, claw] = [sure(3, { followedBy: ['Claw'] }), sure(1, { name: 'Claw' })];

  it('stays with a target that stands, though the aim would now pick another', () => {
    expect(after(aiming('strongest', [beak, claw], [9, 8]))).toEqual([5, 8]);
    expect(after(aiming('random', [beak, claw], [9, 8]), 2)).toEqual([9, 4]);
  });

  it('is declared', () => {
    expect(aiming('weakest', [beak, claw], [9]).play(act('ada')).event('attack-declared')).toEqual({
      kind: 'attack-declared',
      by: 'ada',
      target: 'a',
      with: 'Claw',
    });
  });

  it('goes for the first of several targets, and picks again when that one has fallen', () => {
    const sweep = { ...beak, targets: 2 };
    expect(after(aiming('strongest', [sweep, claw], [9, 8, 7]))).toEqual([5, 5, 7]);
    expect(after(aiming({ id: 'a' }, [sweep, claw], [3, 5, 9]))).toEqual([0, 1, 9]);
    const heavy = { ...sweep, damage: 8 };
    const table = aiming({ id: 'a' }, [heavy, BOW, claw], [8, 20, 21], update('c', { health: 21 }));
    expect(after(table)).toEqual([0, 11, 21]);
  });

  it('stays with the target that a second blow picked', () => {
    const twice = { ...beak, times: 2, damage: 9 };
    expect(after(aiming('random', [twice, claw], [9, 20, 20]), 1, 2)).toEqual([0, 20, 10]);
  });

  it('stays with the first target when only a later one has fallen', () => {
    const sweep = { ...beak, times: 2, targets: 2 };
    expect(after(aiming({ id: 'a' }, [sweep, claw], [20, 3, 9]))).toEqual([13, 0, 6]);
  });

  it('stays with the target that the attack before it picked', () => {
    const flurry = { ...beak, followedBy: ['Claw', 'Claw'] };
    expect(after(aiming('random', [flurry, claw], [3, 9, 9]), 1, 2)).toEqual([0, 9, 7]);
  });

  it('picks its own targets if it has several, and the next goes back to the first', () => {
    const attacks = [{ ...beak, followedBy: ['Claw', 'Bow'] }, { ...claw, targets: 2 }, BOW];
    expect(after(aiming('strongest', attacks, [9, 8, 7]))).toEqual([5, 7, 6]);
    expect(after(aiming({ id: 'a' }, attacks, [20, 8, 7]))).toEqual([15, 8, 6]);
  });

  it('of a move goes for as many of those named as it can, while they stand', () => {
    const both: Move = { kind: 'attack', by: 'ada', target: ['a', 'b'] };
    const play = (orcs: number[], ...more: Attack[]) => {
      const followedBy = more.map(({ name }) => name);
      const table = aiming('weakest', [{ ...beak, targets: 2, followedBy }, ...more], orcs);
      return healths(table.play(both)).slice(1);
    };
    expect(play([9, 9], claw)).toEqual([5, 6]);
    expect(play([3, 9], claw)).toEqual([0, 5]);
    expect(play([9, 9], BOW, { ...claw, targets: 2 })).toEqual([4, 5]);
  });

  it('spends one use for an action, however often it is named', () => {
    const attacks = [
      { ...beak, followedBy: ['Claw', 'Claw'] },
      { ...claw, uses: 2 },
    ];
    const table = aiming('weakest', attacks, [30]);
    expect([after(table), after(table), after(table)]).toEqual([[25], [20], [17]]);
  });

  it('is skipped if it is forbidden, unless the GM has played a first that was forbidden too', () => {
    const attacks = [beak, { ...claw, kind: 'spell' } as const];
    const bound = (of: string) =>
      aiming('weakest', attacks, [9], update('ada', { traits: [modifier('cannot', null, of)] }));
    expect(after(bound('cast'))).toEqual([6]);
    expect(healths(bound('attack').play(attack('ada', 'a')))).toEqual([9, 5]);
  });
});

describe('the blows of a tactic', () => {
  it('stop when a shrine’s answer leaves the attacker feared, and those of the GM go on', () => {
    const answer = { kind: 'retaliation', test: 'courage', onFailure: condition('feared') };
    const effect = { id: 'dread', name: 'Dread', level: 1, mechanics: [answer] };
    const siege = () =>
      aiming('shrine', [sure(2, { times: 2, type: 'impact' })], [], lair([effect as never]));
    expect(siege().play(act('ada'), 1).shrine().damage).toBe(2);
    expect(siege().play(attack('ada', 's'), 1, 1).shrine().damage).toBe(4);
  });

  it('stop short of the caster’s last point, and those of the GM do not', () => {
    const hex = () =>
      aiming('weakest', [sure(1, { kind: 'spell', times: 3 })], [9], update('ada', { health: 2 }));
    expect(healths(hex().play(act('ada')))).toEqual([1, 8]);
    expect(healths(hex().play(attack('ada', 'a')))).toEqual([0, 7]);
  });

  it('declare the foe that they pick when the first has fallen', () => {
    const table = aiming('weakest', [sure(3, { times: 2 })], [3, 9]).play(act('ada'));
    expect(table.event('attack-declared')).toMatchObject({ target: 'b' });
  });
});

describe('an attack cannot work', () => {
  it('M4: if it is a spell above the highest level', () => {
    const hex = (level: number) => [sure(1, { name: 'Hex', kind: 'spell', level }), sure(1)];
    const picked = (level: number) => choiceOf(aiming('weakest', hex(level), [9], LIMIT)).with;
    expect([picked(2), picked(3)]).toEqual(['Hex', 'Club']);
  });

  it('on a shrine, if its damage is given as undefined', () => {
    const gaze: Attack = { name: 'Gaze', kind: 'ranged', damage: undefined, onHit: [damage(1)] };
    expect(choiceOf(aiming('shrine', [gaze, BOW], [], lair(['blight']))).with).toBe('Bow');
  });
});

describe('an aid', () => {
  const CHEER: Aid = { name: 'Cheer', kind: 'deed', gives: [condition('glad')] };
  const TONIC: Aid = {
    ...CHEER,
    name: 'Tonic',
    gives: [{ kind: 'heal', roll: 1, points: 'stun' }],
  };
  const FEAST: Aid = { ...CHEER, name: 'Feast', gives: [...CHEER.gives, ...SALVE.gives] };
  const giving = (tactic: object, aids: Aid[], ...more: (Move | Move[])[]) =>
    choiceOf(
      setUp(
        fighter('bo', 'party', { health: 9, maxHealth: 10 }),
        fighter('ada', 'party', { aids, tactics: [{ kind: 'aid', ...tactic } as Tactic] }),
        ...more,
      ),
    );

  it.each<[object, Aid[], string?]>([
    [{ target: 'self' }, [CHEER, TONIC, FEAST], 'Feast'],
    [{ target: 'self' }, [CHEER, TONIC], 'Cheer'],
    [{ target: 'self', with: 'cheer' }, [SALVE, CHEER], 'Cheer'],
    [{ target: 'wounded' }, [CHEER, TONIC], undefined],
  ])('of %j among %j is %s', (tactic, aids, name) => {
    expect(giving(tactic, aids, harm('bo', 5)).with).toBe(name);
  });

  it.each<[string, Move[]]>([
    ['dead', [die('bo')]],
    ['away', [update('bo', { away: true })]],
    ['hidden', [update('bo', { secret: 'all' })]],
    [
      'behind a barrier',
      [
        update('ada', { kinds: ['undead'] }),
        ...lair([{ id: 'uninvitation', choice: 'undead' }], { side: 'party' }),
        enter('bo'),
      ],
    ],
  ])('goes to nobody who is %s', (_, moves) => {
    for (const target of [{ id: 'bo' }, 'wounded'])
      expect(giving({ target }, [SALVE], harm('bo', 5), moves)).toEqual({ kind: 'nothing' });
  });

  it('goes to nobody who is yet to come, or whose health the host keeps', () => {
    expect(giving({ target: { id: 'later' } }, [SALVE])).toEqual({ kind: 'nothing' });
    const kept = fighter('cy', 'party', { health: undefined });
    expect(giving({ target: 'wounded' }, [SALVE], kept)).toEqual({ kind: 'nothing' });
  });
});

describe('a Draw', () => {
  const drawing = (from: number, ...more: Move[]) =>
    setUp(
      fighter('orc', 'foes'),
      fighter('ada', 'party'),
      { kind: 'make-adventurer', creature: 'ada', guides: [{ ...glory, dots: 3 }] },
      update('ada', { tactics: [{ kind: 'draw', from, dots: 1 }] }),
      more,
    ).play(act('ada'));

  it('is made once, and the usual tactics follow it', () => {
    const told = drawing(0).events.filter(({ kind }) => kind === 'tactic-chosen');
    expect(told).toMatchObject([
      { tactic: 0, choice: { kind: 'draw' }, ruling: 'X12' },
      { tactic: null, choice: { kind: 'attack' } },
    ]);
  });

  it('is not made by one who cannot act', () => {
    const stunned = update('ada', { traits: [modifier('cannot', null, 'act')] });
    expect(choices(drawing(0, stunned))).toEqual(['ada: nothing']);
  });
});

it('a Draw is passed over by one who is no adventurer, lacks that slot, or walks as a corpse', () => {
  const draw = (from: number): Tactic[] => [{ kind: 'draw', from, dots: 1 }];
  const adventurer: Move = {
    kind: 'make-adventurer',
    creature: 'ada',
    guides: [{ ...glory, dots: 3 }],
  };
  const field = (...more: Move[]) => setUp(fighter('orc', 'foes'), fighter('ada', 'party'), more);
  /** The tactics are put in by hand, as a change of the sheet may leave them. */
  const choice = (table: Table, tactics: Tactic[]) => {
    const creatures = table.campaign.creatures.map((each) => ({ ...each, tactics }));
    table.campaign = { ...table.campaign, creatures };
    return choices(table.play(act('ada')));
  };
  const risen = field(adventurer, ...lair(['unlife'], { side: 'dead' }), enter('ada'))
    .play(die('ada'), 1)
    .play({ kind: 'end-round' });
  expect([
    choice(field(), draw(0)),
    choice(field(adventurer), draw(3)),
    choice(risen, draw(0)),
  ]).toEqual([['ada: orc'], ['ada: orc'], ['ada: orc']]);
});

it('the first of the usual tactics is told as none of the creature’s own', () => {
  const table = setUp(fighter('ada', 'party', { aids: [SALVE] }), harm('ada', 5), act('ada'));
  expect(table.event('tactic-chosen')).toMatchObject({ tactic: null, choice: { kind: 'aid' } });
});

it('a foe whose health the host keeps is picked when no other is left', () => {
  const table = aiming('weakest', [BOW], [], fighter('ghost', 'foes', { health: undefined }));
  expect(choices(table.play(act('ada')))).toEqual(['ada: ghost']);
});

it('a fact about a side counts none of its dead', () => {
  const tactics: Tactic[] = [{ kind: 'flee', if: [{ side: 'foes', aliveAtMost: 1 }] }];
  const table = aiming('weakest', [BOW], [9, 9], update('ada', { tactics }), die('a'));
  expect(choices(table.play(act('ada')))).toEqual(['ada: flee']);
});

it('a random aim has the same exact odds for each foe', () => {
  const { campaign } = aiming('random', [BOW], [1, 1, 1]);
  const questions = ['a', 'b', 'c'].map(
    (creature) => ({ all: [{ creature, is: 'dead' }] }) as const,
  );
  const { answers } = unwrap(forecast(campaign, { rounds: 1, questions }, { method: 'exact' }));
  expect(answers.map(([first]) => first?.fraction)).toEqual(['1/3', '1/3', '1/3']);
});
