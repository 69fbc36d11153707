/** X11, X16: attacks from the sheet. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import { glory, wolf } from '../../support/curses';
import { attack, fighter, lair, setUp, sure, SWORD, update } from '../../support/scenes';
import { activate, build, enter, harm, strike, turn } from '../../support/table';
import { cast, skirmish } from '../../support/skirmish';

const duel = (...attacks: rules.Attack[]) =>
  setUp(fighter('ada', 'party', { attacks }), fighter('orc', 'foes'));

describe('X11: the DC is the target’s', () => {
  it('hits on reaching it, and misses below', () => {
    const table = duel(SWORD).play(attack('ada', 'orc'), 6);
    expect(table.creature('orc').health).toBe(10);
    expect(table.play(attack('ada', 'orc'), 7, 4).told).toEqual([
      'ada attacks orc with Sword.',
      'ada hits orc with 12 against 12 (1d20+5: 7 + 5 = 12).',
      'The damage comes to 4 (1d8: 4).',
      expect.stringContaining('4 lethal damage'),
      'orc now has 6 health points.',
    ]);
  });

  it('wins over that of a usual check, and gives way to that of the move', () => {
    const table = duel().play(
      update('ada', { checks: [{ test: 'to-hit', check: { roll: '1d20', dc: 2 } }] }),
    );
    const dcOf = (more: object) =>
      table.play(harm('orc', 0, { by: 'ada', ...more }), 1).requests[0]?.dc;
    expect([
      dcOf({}),
      dcOf({ toHit: { roll: '1d20', dc: 19 } }),
      dcOf({ toHit: { roll: '1d20' } }),
    ]).toEqual([12, 19, 12]);
  });

  it('is named when it is needed and missing', () => {
    const table = duel(SWORD, sure(3)).play(update('orc', { clear: ['hitDC'] }));
    table.refuses(attack('ada', 'orc'), 'figure-needed', { id: 'orc', field: 'hitDC' });
    table.refuses(harm('orc', 1, { toHit: { roll: '1d20' } }), 'figure-needed', { field: 'hitDC' });
    expect(table.play(attack('ada', 'orc', ' club')).creature('orc').health).toBe(7);
  });

  it('is not needed of a shrine, which every attack then hits', () => {
    const table = duel(SWORD).all(...lair(['blight']));
    expect(table.play(attack('ada', 's'), 8).shrine().damage).toBe(4);
    table.play({ kind: 'update-shrine', shrine: 's', hitDC: 20 });
    expect(table.play(attack('ada', 's'), 14).shrine().damage).toBe(4);
  });
});

describe('an attack', () => {
  it('is refused with its cause', () => {
    const table = duel(SWORD);
    table.refuses(attack('ada', 'ork'), 'unknown-creature', { suggestion: 'orc' });
    table.refuses(attack('ada', 'orc', 'Axe'), 'no-such-attack', {
      attack: 'Axe',
      attacks: ['Sword'],
    });
    table.rejects(attack('ada', 'ada'), 'move.target', 'itself');
    table
      .play(update('orc', { away: true }))
      .refuses(attack('ada', 'orc'), 'out-of-reach', { id: 'orc' });
    table
      .play(harm('ada', 10))
      .refuses(attack('ada', 'orc'), 'creature-unable', { because: 'dead' });
    table.rejects(
      update('orc', { attacks: [SWORD, { ...SWORD, name: 'sword' }] }),
      'move.attacks',
      'more than once',
    );
  });

  it('begins the turn once a round, and is not made by one whom that fells', () => {
    const table = duel(sure(1)).all(...lair(['mental-pain']), enter('ada'));
    expect(table.play(attack('ada', 'orc'), 1, 6).sheet('ada')).toMatchObject({
      health: 4,
      hadTurn: true,
    });
    expect(table.play(attack('ada', 'orc')).creature('orc').health).toBe(8);
    expect(table.play({ kind: 'end-round' }).sheet('ada').hadTurn).toBe(false);
    table.play(attack('ada', 'orc'), 1, 6);
    expect([table.creature('ada').status, table.creature('orc').health]).toEqual(['dead', 8]);
  });

  it.each(['dies', 'down'] as const)(
    'repeats until the target falls, where it %s',
    (zeroHealth) => {
      const table = duel(sure(4, { times: 5 })).all(
        update('orc', { zeroHealth }),
        attack('ada', 'orc'),
      );
      expect(table.kinds.filter((kind) => kind === 'creature-damaged')).toHaveLength(3);
      expect(table.creature('orc').status).toBe(zeroHealth === 'dies' ? 'dead' : 'down');
    },
  );

  it('stops repeating when Self-defense fells the attacker', () => {
    const table = duel(sure(2, { times: 3 })).all(
      update('ada', { health: 1 }),
      ...lair(['self-defense']),
    );
    const dice = ({ count }: rules.RollRequest) => Array(count).fill(1);
    const { events } = rules.unwrap(rules.playMove(table.campaign, attack('ada', 's'), dice));
    const answers = events.filter(({ kind }) => kind === 'test-made');
    const blows = events.filter(({ kind }) => kind === 'shrine-damaged');
    expect([answers.length, blows.length]).toEqual([1, 1]);
  });

  it('as a spell costs a blood deed each time, and lands even on the last point', () => {
    const table = duel(sure(2, { kind: 'spell', times: 3 })).all(
      update('ada', { health: 2 }),
      attack('ada', 'orc'),
    );
    expect([table.creature('ada').status, table.creature('orc').health]).toEqual(['dead', 6]);
  });

  it('as a spell counts in full against a shrine, and needs its level where levels are limited', () => {
    const table = duel(sure(8, { kind: 'spell' })).all(...lair(['blight']), attack('ada', 's'));
    expect(table.shrine().damage).toBe(8);
    table.play({ kind: 'set-house-rules', casting: { maxSpellLevel: 2 } });
    table.refuses(attack('ada', 's'), 'figure-needed', { id: 'ada', field: 'level' });
    table.play(update('ada', { attacks: [sure(8, { kind: 'spell', level: 3 })] }));
    table.refuses(attack('ada', 's'), 'spell-too-high');
  });
});

describe('every effect meets an attack as it meets the same blow by hand', () => {
  const choiceFor = ({ id, asks }: rules.ShrineEffect) =>
    asks ? { id, choice: asks.options?.[0] ?? 'spell' } : id;
  it.each(rules.SHRINE_EFFECTS.map((effect) => [effect.id, effect] as const))('%s', (_, effect) => {
    const dice = rules.seededDice(effect.id);
    const play = (campaign: rules.Campaign, move: rules.Move, own: rules.Dice = dice) =>
      rules.unwrap(rules.playMove(campaign, move, own)).campaign;
    const attacks = (['melee', 'ranged'] as const).map((kind) => ({ ...SWORD, name: kind, kind }));
    const start = [
      ...['ada', 'orc'].map((id) => fighter(id, id, { health: 99, stun: 99, attacks })),
      ...lair([choiceFor(effect)], { creator: { id: 'ada', training: 99 }, hitDC: 9 }),
      enter('ada'),
      enter('orc'),
      turn('ada'),
      turn('orc'),
    ].reduce((campaign, move) => play(campaign, move), rules.createCampaign().campaign);
    for (const [by, target] of [
      ['ada', 'orc'],
      ['orc', 'ada'],
    ] as const)
      for (const { name, kind } of attacks) {
        const blow = {
          by,
          melee: kind === 'melee',
          toHit: { roll: '1d20+5' },
          type: 'lethal',
        } as const;
        const same = (one: rules.Move, other: rules.Move) =>
          expect(play(start, one, rules.seededDice(7))).toEqual(
            play(start, other, rules.seededDice(7)),
          );
        // X23: only a sheet's shot is known to be one, so the GM gives the disadvantage by hand.
        const isBlind = kind === 'ranged' && /^(foul-darkness|poisonous-fog)$/.test(effect.id);
        const byHand = { ...blow, toHit: { ...blow.toHit, advantage: isBlind ? -1 : 0 } };
        same(attack(by, target, name), harm(target, '1d8', byHand));
        same(attack(by, 's', name), strike('1d8', byHand));
      }
  });
});

describe('X16: a cursed hit', () => {
  const bitten = (more: Partial<rules.Move<'make-adventurer'>> = {}) =>
    setUp(
      fighter('ada', 'party'),
      fighter('wolf', 'foes', { attacks: [{ ...SWORD, damage: 1, curse: wolf }] }),
      {
        kind: 'make-adventurer',
        creature: 'ada',
        guides: [glory, glory, glory],
        defense: 3,
        ...more,
      },
    );
  const marks = (table: ReturnType<typeof bitten>) =>
    table.creature('ada').adventurer?.marks.map(({ slot }) => slot);

  it('Stirs with the stored Defense, and a miss does not', () => {
    const table = bitten();
    expect(table.play(attack('wolf', 'ada'), 1).kinds).not.toContain('curse-stirred');
    expect(table.play(attack('wolf', 'ada'), 20, 7).event('curse-stirred')).toMatchObject({
      bonus: 3,
      held: true,
      cause: 'being',
    });
  });

  it('takes the slots that the player named, and then the lowest', () => {
    const table = bitten({ spreadTo: [2] });
    expect(
      marks(table.play(attack('wolf', 'ada'), 20, 6).play(attack('wolf', 'ada'), 20, 6)),
    ).toEqual([2, 0]);
  });

  it('first places a Spread that waits', () => {
    const table = bitten({ spreadTo: [1, 2] });
    table.play(
      { kind: 'stir-curse', creature: 'ada', curse: 'wolf', source: 'fare', spreadTo: 'ask' },
      2,
    );
    expect(marks(table.play(harm('ada', 1, { curse: 'wolf' }), 2))).toEqual([1, 2]);
    expect(table.event('curse-stirred')).toMatchObject({ cause: 'hazard' });
  });

  it('does nothing to one who is no adventurer, or whom the hit kills', () => {
    expect(duel(sure(1, { curse: wolf })).play(attack('ada', 'orc')).kinds).not.toContain(
      'curse-stirred',
    );
    expect(bitten().play(harm('ada', 10, { curse: wolf })).kinds).not.toContain('curse-stirred');
  });

  it('is refused for a Curse that poses as one that is borne', () => {
    const table = bitten({ guides: [{ kind: 'curse', curse: wolf }] });
    table.rejects(harm('ada', 1, { curse: { ...wolf, id: 'Wolf' } }), 'move.curse', 'wolf');
    table.rejects({ kind: 'set-land', curse: { ...wolf, name: 'Other' } }, 'move.curse', 'wolf');
  });

  it('is refused for a Curse that nobody knows', () => {
    bitten().rejects(harm('ada', 1, { curse: 'wolff' }), 'move.curse', 'wolf');
    duel().rejects(
      update('ada', { attacks: [sure(1, { curse: 'wolf' })] }),
      'move.attacks[0].curse',
    );
  });

  it('leaves a Draw to roll with the stored Defense too, unless the move gives one', () => {
    const table = bitten({ guides: [{ kind: 'curse', curse: wolf, dots: 2 }] });
    const draw = { kind: 'draw-strength', creature: 'ada', from: 0, dots: 1 } as const;
    expect(table.play(draw, 7).event('curse-stirred')).toMatchObject({ total: 10 });
    expect(table.play({ ...draw, bonus: 0 }, 12).event('curse-stirred')).toMatchObject({
      total: 12,
    });
  });
});

it('legalMoves offers each attack on each target that is there', () => {
  const table = duel(SWORD, sure(1)).all(
    ...lair(['blight']),
    fighter('rat', 'foes', { away: true }),
  );
  const offers = rules.legalMoves(table.campaign, { by: 'ada' }).filter(rules.isPlayable);
  expect(offers.map(({ move }) => move).filter(({ kind }) => kind === 'attack')).toEqual(
    ['Sword', 'Club'].flatMap((name) => [attack('ada', 'orc', name), attack('ada', 's', name)]),
  );
});

it('a creature can join wounded, and never above its maximum', () => {
  const table = setUp(fighter('ada', 'party', { health: 3, maxHealth: 9, maxStun: 4 }));
  expect(table.sheet('ada')).toMatchObject({ health: 3, maxHealth: 9, stun: 4, maxStun: 4 });
  expect(
    table.play(fighter('cy', 'party', { health: 0, maxHealth: 3, zeroHealth: 'down' })).sheet('cy')
      .status,
  ).toBe('down');
  table.rejects(
    update('ada', { attacks: [{ ...SWORD, toHit: '5' }] }),
    'move.attacks[0].toHit',
    '1d20+5',
  );
  table.rejects(
    update('ada', { attacks: [{ ...SWORD, damage: '-1d4' }] }),
    'move.attacks[0].damage',
  );
  table.rejects(fighter('bo', 'party', { health: 9, maxHealth: 3 }), 'move.health');
  table.rejects(update('ada', { side: 'x', clear: ['side'] }), 'move.clear');
});

describe('an action that the GM plays for a creature', () => {
  const pain = [
    build(['mental-pain'], { creator: { id: 'witch', training: 9 } }),
    activate(),
    enter('ada'),
  ];

  it.each([harm('orc', 1, { by: 'ada' }), strike(1, { by: 'ada' }), cast('ada')])(
    '$kind spends it, and the tests of its turn still come',
    (move) => {
      const table = skirmish().all(...pain, move, turn('bo'), turn('orc'));
      expect(table.play({ kind: 'play-round' }, 20).kinds).toEqual(['test-made', 'time-passed']);
    },
  );

  it('casts no spell at one who is away', () => {
    skirmish()
      .all({ kind: 'flee', creature: 'orc' })
      .refuses(cast('ada', 'orc'), 'out-of-reach', { id: 'orc' });
  });
});
