/** X11, X12, X23: attacks of several parts, aids, and the tactics that pick among them. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import type { Aid, Attack, Move } from '../../../src';
import { Desk, tens } from '../../support/desk';
import {
  act,
  aid,
  attack,
  choices,
  condition,
  damage,
  fighter,
  healths,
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
import { cast } from '../../support/skirmish';
import { enter, harm, turn } from '../../support/table';

/** Ada against orcs with these healths, named a, b and c. */
const against = (orcs: number[], attacks: Attack[], more = {}) =>
  setUp(
    fighter('ada', 'party', { attacks, ...more }),
    orcs.map((health, at) => fighter('abc'.charAt(at), 'foes', { health })),
  );
const named = (name: string, amount: number, more: Partial<Attack> = {}) =>
  sure(amount, { name, ...more });
const attackAll = (...target: string[]): Move => ({ kind: 'attack', by: 'ada', target });
const REST: Move = { kind: 'rest', creature: 'ada' };
const MEND: Aid = { ...SALVE, name: 'Mend', kind: 'spell' };

describe('X11: onHit', () => {
  it('follows only a hit, and only while the target stands', () => {
    const attacks = [{ ...SWORD, onHit: [damage(2), trial(damage(1))] }];
    expect(healths(against([9], attacks).play(attack('ada', 'a'), 6))).toEqual([10, 9]);
    expect(healths(against([9], attacks).play(attack('ada', 'a'), 7, 3, 1))).toEqual([10, 3]);
    expect(healths(against([5], attacks).play(attack('ada', 'a'), 7, 3))).toEqual([10, 0]);
  });

  it('does not follow on one who is down', () => {
    const table = against([3], [sure(3, { onHit: [condition('prone')] })]);
    table.all(update('a', { zeroHealth: 'down' }), attack('ada', 'a'));
    expect(table.creature('a')).toMatchObject({ status: 'down', conditions: [] });
  });
});

describe('X11: followedBy', () => {
  it('makes each named attack with its own times, and ignores their followedBy', () => {
    const attacks = [
      named('Beak', 1, { followedBy: ['claw', 'Tail', 'Tail'] }),
      named('Claw', 10, { times: 2, followedBy: ['Beak'] }),
      named('Tail', 100),
    ];
    expect(healths(against([999], attacks).play(attack('ada', 'a')))).toEqual([10, 999 - 221]);
  });

  it('skips one that cannot work, and goes on', () => {
    const attacks = [
      named('Beak', 1, { followedBy: ['Spit', 'Hex', 'Tail'] }),
      named('Spit', 10, { uses: 1 }),
      named('Hex', 50, { kind: 'spell' }),
      named('Tail', 100),
    ];
    const table = against([999], attacks, { health: 1 });
    expect(healths(table.play(attack('ada', 'a')))).toEqual([1, 888]);
    expect(healths(table.play(attack('ada', 'a')))).toEqual([1, 787]);
  });

  it('stops with the target of a move, and picks again for a tactic', () => {
    const attacks = [named('Beak', 3, { followedBy: ['Claw'] }), named('Claw', 2, { times: 2 })];
    expect(healths(against([3, 9], attacks).play(attack('ada', 'a')))).toEqual([10, 0, 9]);
    expect(healths(against([3, 9, 2], attacks).play(act('ada')))).toEqual([10, 0, 9, 0]);
  });
});

describe('X11: targets', () => {
  const sweep = [{ ...SWORD, targets: 2 }];

  it('each get rolls of their own, and a move may name them all', () => {
    const table = against([9, 9, 9], sweep).play(attackAll('c', 'a'), 7, 2, 7, 5);
    expect(healths(table)).toEqual([10, 4, 9, 7]);
    table.rejects(attackAll('a', 'b', 'c'), 'move.target');
    table.rejects(attackAll('a', 'a'), 'move.target');
  });

  it('are all picked by the aim before any is struck', () => {
    const tactics = [{ kind: 'attack', target: 'strongest' }];
    const table = against([8, 20, 7], [sure(5, { targets: 2 })], { tactics });
    expect(healths(table.play(act('ada')))).toEqual([10, 3, 15, 7]);
  });

  it('are never the same foe twice, and never a friend', () => {
    const tactics = [{ kind: 'attack', target: 'random' }];
    const table = against([9, 9, 9], [sure(5, { targets: 2 })], { tactics });
    expect(healths(table.play(act('ada'), 1, 1))).toEqual([10, 4, 4, 9]);
    expect(healths(against([9], [sure(5, { targets: 3 })]).play(act('ada')))).toEqual([10, 4]);
  });

  it('of a spell each cost a blood deed (M1)', () => {
    const table = against([9, 9], [sure(5, { kind: 'spell', targets: 2 })]);
    expect(healths(table.play(act('ada')))).toEqual([8, 4, 4]);
  });
});

describe('X23: uses', () => {
  it('go one to an action, and come back with a rest', () => {
    const table = against([50, 50], [sure(1, { uses: 2, times: 2, targets: 2 })]);
    expect(healths(table.all(act('ada'), act('ada'), act('ada')))).toEqual([10, 46, 46]);
    table.refuses(attack('ada', 'a'), 'no-uses-left', { with: 'Club' });
    table.all({ kind: 'end-round' }, { kind: 'pass-time', span: { days: 1 } });
    table.refuses(attack('ada', 'a'), 'no-uses-left');
    expect(healths(table.all(REST, act('ada')))).toEqual([10, 44, 44]);
  });

  it('are spent by a miss, and are not refilled by an edit of the sheet', () => {
    const attacks = [{ ...SWORD, uses: 1 }];
    const table = against([9], attacks).play(attack('ada', 'a'), 1);
    table.play(update('ada', { attacks: [sure(1), ...attacks] }));
    table.refuses(attack('ada', 'a', 'Sword'), 'no-uses-left');
  });

  it('are stored alike, in whichever order they were spent', () => {
    const spent = (...names: string[]) =>
      against([50], [named('Axe', 1, { uses: 1 }), named('Bow', 1, { uses: 1 })])
        .all(...names.map((name) => attack('ada', 'a', name)))
        .creature('ada').spent;
    expect(spent('Bow', 'Axe')).toEqual(spent('Axe', 'Bow'));
  });

  it('are forgotten with the attack, or with its limit', () => {
    const axe = named('Axe', 1, { uses: 1 });
    for (const between of [named('Bow', 1, { uses: 1 }), named('Axe', 1)]) {
      const table = against([50], [axe]).play(attack('ada', 'a'));
      table.all(update('ada', { attacks: [between] }), update('ada', { attacks: [axe] }));
      expect(table.sheet('ada').uses).toMatchObject([{ name: 'Axe', left: 1 }]);
    }
  });

  it('tell of each roll to recharge', () => {
    const table = against([99], [named('Breath', 10, { recharge: 5 })]).play(ROUND);
    expect(table.play(turn('ada'), 4).event('recharge-rolled')).toMatchObject({
      creature: 'ada',
      with: 'Breath',
      check: { passed: false, total: 4, dc: 5 },
    });
  });

  it('recharge on a d6 as each turn begins, rolled only once spent', () => {
    const table = against([99], [named('Breath', 10, { recharge: 5 }), sure(1)]);
    const after = (...faces: number[]) => table.play(ROUND, ...faces).creature('a').health;
    expect([after(), after(4), after(5), after(6)]).toEqual([89, 88, 78, 68]);
    table.play(REST);
    expect(after()).toBe(58);
  });
});

describe('X23: an aid', () => {
  const party = (aids: Aid[], more = {}) =>
    setUp(
      fighter('ada', 'party', { aids, ...more }),
      fighter('bo', 'party', { health: 2, maxHealth: 10, zeroHealth: 'down' }),
      fighter('orc', 'foes', { attacks: [] }),
    );

  it('is the round’s action', () => {
    expect(healths(party([SALVE]).all(aid('ada', 'bo'), ROUND))).toEqual([10, 5, 9]);
  });

  it('as a spell costs a blood deed on another, after it has worked, and none on oneself', () => {
    expect(healths(party([MEND]).play(aid('ada', 'bo')))).toEqual([9, 5, 10]);
    expect(healths(party([MEND], { health: 1 }).play(aid('ada', 'bo')))).toEqual([0, 5, 10]);
    const hurt = party([MEND], { health: 1, maxHealth: 10 });
    expect(healths(hurt.play(aid('ada', 'ada')))).toEqual([4, 2, 10]);
  });

  it('raises one who is down, and not the dead', () => {
    const table = party([SALVE]).all(harm('bo', 5), aid('ada', 'bo'));
    expect(table.creature('bo')).toMatchObject({ status: 'alive', health: 3 });
    table.play(harm('orc', 10)).refuses(aid('ada', 'orc'), 'creature-unable');
  });

  it('brings its giver into the fight, and does not reach one who is away', () => {
    const table = party([SALVE], { away: true }).play(aid('ada', 'bo'));
    expect(table.sheet('ada').away).toBe(false);
    table.play(update('bo', { away: true })).refuses(aid('ada', 'bo'), 'out-of-reach');
  });

  it('X21: closes in', () => {
    const table = party([SALVE]).all(...lair(['blight']), enter('bo'), aid('ada', 'bo'));
    expect(table.creature('ada').areas).toEqual(['s']);
  });

  it('has uses of its own, though an attack has its name', () => {
    const table = party([{ ...SALVE, uses: 1 }], { attacks: [named('Salve', 1, { uses: 1 })] });
    table.all(attack('ada', 'orc'), aid('ada', 'bo')).refuses(aid('ada', 'bo'), 'no-uses-left');
    table.refuses(aid('ada', 'bo', 'Slave'), 'no-such-aid', { aids: ['Salve'] });
  });

  it('X12: goes by default to the least health at half or less, down or alive, and not away', () => {
    const patientAmong = (...others: object[]) => {
      const table = setUp(
        fighter('ada', 'party', {
          aids: [{ ...SALVE, name: 'Cheer', gives: [condition('glad')] }, SALVE],
        }),
        fighter('orc', 'foes', { health: 1, maxHealth: 10 }),
        others.map((more, at) =>
          fighter(`p${at}`, 'party', { maxHealth: 10, zeroHealth: 'down', ...more }),
        ),
      );
      return Object(table.play(act('ada')).event('tactic-chosen')).choice;
    };
    expect(patientAmong({ health: 6 })).toMatchObject({ kind: 'attack' });
    expect(patientAmong({ health: 5 })).toEqual({ kind: 'aid', target: 'p0', with: 'Salve' });
    expect(patientAmong({ health: 5 }, { health: 3, maxHealth: 4 }, { health: 4 }).target).toBe(
      'p2',
    );
    expect(patientAmong({ health: 1, away: true }, { health: 2 }, { health: 0 }).target).toBe('p2');
  });

  it('X12: is not cast on another with the last point, but on oneself', () => {
    const table = party([MEND], { health: 1, maxHealth: 10 }).play(harm('bo', 2));
    expect(healths(table.play(act('ada')))).toEqual([4, 0, 10]);
  });

  it('X12: goes to itself or to one by id, in the rounds that a fact allows', () => {
    const bless: Aid = { name: 'Bless', kind: 'deed', gives: [condition('blessed', 9)] };
    const tactics = [
      { if: [{ roundAtMost: 1 }], kind: 'aid', target: 'self', with: 'Bless' },
      { if: [{ roundAtMost: 2 }], kind: 'aid', target: { id: 'bo' }, with: 'Bless' },
    ];
    const table = party([bless], { tactics });
    const blessed = () =>
      table.play(ROUND).campaign.creatures.map(({ conditions }) => conditions.length);
    expect([blessed(), blessed()]).toEqual([
      [1, 0, 0],
      [1, 1, 0],
    ]);
    expect(choices(table.play(ROUND))[0]).toBe('ada: orc');
  });
});

describe('X12: a tactic with no attack named', () => {
  const [bow, hex] = [named('Bow', 5, { kind: 'ranged' }), named('Hex', 5, { kind: 'spell' })];
  const choiceOf = (table: ReturnType<typeof setUp>) => {
    const { target, with: name } = Object(table.play(act('ada')).event('tactic-chosen')).choice;
    return [name, target];
  };

  it('aims among those on whom the first attack can work, and else takes the next', () => {
    const table = against([6, 20], [bow, sure(1)]).all(
      ...lair(['unreliability-of-flight']),
      enter('a'),
    );
    expect(choiceOf(table)).toEqual(['Bow', 'b']);
    expect(choiceOf(table.play(enter('b')))).toEqual(['Club', 'a']);
  });

  it('passes over a spell that would miscast where it is cast, or take the last point', () => {
    const chaos = against([9], [hex, sure(1)]).all(...lair(['magical-chaos']), enter('a'));
    expect(choiceOf(chaos)).toEqual(['Club', 'a']);
    expect(choiceOf(against([9], [hex, sure(1)], { health: 1 }))).toEqual(['Club', 'a']);
    expect(choiceOf(against([9], [hex, sure(1)], { health: 2 }))).toEqual(['Hex', 'a']);
  });

  it('shoots one who is out of reach', () => {
    const table = against([9], [sure(1), bow], { kinds: ['undead'] });
    table.all(...lair([{ id: 'uninvitation', choice: 'undead' }]), enter('a'));
    expect(choiceOf(table)).toEqual(['Bow', 'a']);
  });

  it('strikes a shrine only with an attack that has damage', () => {
    const gaze: Attack = { name: 'Gaze', kind: 'ranged', onHit: [damage(5)] };
    expect(choiceOf(against([], [gaze, sure(1)]).all(...lair(['blight'])))).toEqual(['Club', 's']);
  });

  it.each([
    ['strongest', [10, 0, 2, 0]],
    [{ id: 'a' }, [10, 0, 0, 3]],
  ])('picks again after a fall, with the aim %j', (target, after) => {
    const table = against([4, 2, 3], [sure(4, { times: 2 })], {
      tactics: [{ kind: 'attack', target }],
    });
    expect(healths(table.play(act('ada')))).toEqual(after);
  });
});

describe('X23: cannot', () => {
  const moves = {
    attack: attack('ada', 'a'),
    hex: attack('ada', 'a', 'Hex'),
    cast: cast('ada'),
    salve: aid('ada', 'ada'),
    mend: aid('ada', 'ada', 'Mend'),
    flee: { kind: 'flee', creature: 'ada' } as Move,
  };
  const bound = (more: object) =>
    against([9], [sure(1), named('Hex', 1, { kind: 'spell' })], { aids: [SALVE, MEND] }).play(
      update('ada', more),
    );
  const cannot = (of: string) => ({ traits: [modifier('cannot', null, of)] });

  it.each([
    [cannot('act'), []],
    [cannot('attack'), ['cast', 'salve', 'mend', 'flee']],
    [cannot('cast'), ['attack', 'salve', 'flee']],
    [cannot('aid'), ['attack', 'hex', 'cast', 'flee']],
    [cannot('flee'), ['attack', 'hex', 'cast', 'salve', 'mend']],
    [{ conditions: ['feared'] }, ['cast', 'salve', 'mend', 'flee']],
    [{ conditions: ['Frenzy'] }, ['attack']],
  ])('%j leaves a player %j, and the GM all', (more, left) => {
    const desk = new Desk(bound(more));
    const allowed = (sender: string[] | { gm: true }) =>
      Object.entries(moves).flatMap(([name, move]) =>
        desk.tryStep(sender, [move], tens).kind === 'done' ? name : [],
      );
    expect(allowed(['ada'])).toEqual(left);
    expect(allowed({ gm: true })).toEqual(Object.keys(moves));
  });

  it('binds tactics', () => {
    const tactics = [{ kind: 'flee' }, { kind: 'aid', target: 'self' }];
    const choice = (more: object) => choices(bound({ tactics, ...more }).play(act('ada')));
    expect([cannot('flee'), { conditions: ['frenzy'] }, cannot('act')].flatMap(choice)).toEqual([
      'ada: aid',
      'ada: a',
      'ada: nothing',
    ]);
  });
});

describe('a player', () => {
  const desk = (more = {}) =>
    new Desk(
      against([9, 9], [sure(1, { targets: 2, uses: 2 })], {
        aids: [{ ...SALVE, uses: 1 }],
        ...more,
      }),
    );

  it('has a button for each aid, until it is spent', () => {
    const table = desk();
    const buttons = () => table.view('ada').moves.filter(({ move }) => move.kind === 'aid');
    expect(buttons()).toContainEqual({ move: aid('ada', 'ada', 'Salve'), needs: [] });
    table.step(['ada'], [aid('ada', 'ada')]).send({ kind: 'end-round' });
    expect(buttons()).toEqual([]);
  });

  it('names all the targets of an attack, and then has no action for an aid', () => {
    const table = desk().step(['ada'], [attackAll('a', 'b')]);
    expect([table.health('a'), table.health('b')]).toEqual([8, 8]);
    expect(table.tryStep(['ada'], [aid('ada', 'ada')]).kind).toBe('refused');
  });

  it('reads the uses that are left on their sheet', () => {
    const [sheet] = desk()
      .step(['ada'], [attackAll('a')])
      .view('ada').sheets;
    expect(sheet?.uses).toMatchObject([
      { name: 'Club', left: 1, max: 2 },
      { name: 'Salve', left: 1, max: 1 },
    ]);
  });

  it('rolls their own trial and recharge by hand', () => {
    const spit: Attack = { name: 'Spit', kind: 'ranged', onHit: [trial(damage(4))], recharge: 6 };
    const table = new Desk(against([9], [spit]));
    table.send(attack('ada', 'a'), { byHand: ['a'] }, tens);
    expect(table.pending.request).toMatchObject({ who: 'a', dc: 15 });
    table.answer({ total: 3 }, tens).send(turn('ada'), { byHand: ['ada'] }, tens);
    expect(table.pending.request).toMatchObject({ who: 'ada', sides: 6, dc: 6 });
    expect(rules.loadJournal(table.journal).kind).toBe('loaded');
    expect(table.health('a')).toBe(5);
  });
});
