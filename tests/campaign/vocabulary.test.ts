/** X23: the consequences, traits, conditions and Boons that shrines and sheets share. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Consequence, Move, Trait } from '../../src';
import { rot } from '../support/curses';
import {
  act,
  attack,
  brew,
  choices,
  condition,
  damage,
  fighter,
  having,
  healths,
  lair,
  modifier,
  setUp,
  sure,
  SWORD,
  trial,
  update,
} from '../support/scenes';
import { activate, build, enter, harm, raise, strike, Table, turn } from '../support/table';

const FIRE = { tags: ['fire'] };
const duel = (ada: object = {}, orc: object = {}) =>
  setUp(fighter('ada', 'party', ada), fighter('orc', 'foes', orc));
const onHit = (...parts: (Consequence | rules.Trial)[]) => ({
  attacks: [{ name: 'Touch', kind: 'melee', onHit: parts }],
});
const houseRule = (ledger: object): Move => ({ kind: 'set-house-rules', ledger });
const adventurer = (creature: string, ...guides: object[]) =>
  ({ kind: 'make-adventurer', creature, guides }) as Move;
const conditionsOf = (table: Table, id = 'orc') => table.creature(id).conditions;

describe('X23: a consequence is the same from a hit, an aid and a shrine', () => {
  const orc = [
    fighter('orc', 'party', {
      health: 5,
      maxHealth: 10,
      stun: 2,
      maxStun: 6,
      traits: [
        modifier('damage-taken', 0.5, 'fire'),
        modifier('condition-immunity', null, 'dazed'),
      ],
    }),
    adventurer('orc'),
    fighter('bearer', undefined),
    adventurer('bearer', { kind: 'curse', curse: rot }),
  ];
  const sources: [string, (given: Consequence) => Move[], Move][] = [
    ['a hit', (given) => [fighter('ada', 'foes', onHit(given))], attack('ada', 'orc')],
    [
      'an aid',
      (given) => [fighter('ada', 'foes', { aids: [{ name: 'A', kind: 'deed', gives: [given] }] })],
      { kind: 'aid', by: 'ada', target: 'orc' },
    ],
    [
      'a shrine with no test',
      (onFailure) => [
        ...lair([brew({ kind: 'test', reach: 'opponents', onFailure })]),
        enter('orc'),
      ],
      turn('orc'),
    ],
  ];
  describe.each(sources)('from %s', (_, prepare, move) => {
    it.each<[Consequence, number[], object]>([
      [damage('1d4+1'), [2], { health: 2, stun: 2 }],
      [damage(7, FIRE), [], { health: 2 }],
      [damage(5, { type: 'impact' }), [], { health: 2, stun: 0 }],
      [{ kind: 'heal', roll: '1d8' }, [8], { health: 10, stun: 2 }],
      [{ kind: 'heal', roll: 3, points: 'stun' }, [], { health: 5, stun: 5 }],
      [condition('prone'), [], { conditions: ['prone'] }],
      [condition(' Dazed'), [], { conditions: [] }],
      [{ kind: 'stir', curse: 'rot' }, [2], { adventurer: { curses: [rot] } }],
    ])('%j', (given, faces, after) => {
      const table = setUp(orc, prepare(given)).play(move, ...faces);
      expect(table.creature('orc')).toMatchObject(after);
    });
  });
});

describe('X23: a trial', () => {
  const breath = (half: boolean, orc = {}) =>
    duel(onHit(trial([damage(7, FIRE), condition('burning'), damage(2)], { half })), orc);

  it('brings all of onFailure below its own DC, and nothing on reaching it', () => {
    const failed = breath(false).play(attack('ada', 'orc'), 14);
    expect(failed.creature('orc')).toMatchObject({ health: 1, conditions: ['burning'] });
    expect(breath(false).play(attack('ada', 'orc'), 15).creature('orc').health).toBe(10);
  });

  it('with half brings half of each damage, and nothing else', () => {
    const passed = breath(true).play(attack('ada', 'orc'), 15);
    expect(passed.creature('orc')).toMatchObject({ health: 10 - 3 - 1, conditions: [] });
  });

  it('S8: rounds once, with the half as one more multiplier', () => {
    const healthWith = (factor: number) =>
      breath(true, { traits: [modifier('damage-taken', factor, 'fire')] })
        .play(attack('ada', 'orc'), 20)
        .creature('orc').health;
    expect([healthWith(2), healthWith(0.5)]).toEqual([10 - 7 - 1, 10 - 1 - 1]);
  });

  it('goes by the check that names it', () => {
    const checks = [{ check: { roll: '1d20' } }, { test: 'Dodge', check: { roll: '1d4+20' } }];
    expect(breath(false, { checks }).play(attack('ada', 'orc'), 1).creature('orc').health).toBe(10);
  });
});

describe('X8: a condition', () => {
  const turnsHeld = (table: Table) => {
    let turns = 0;
    while (turns < 9 && conditionsOf(table.play(turn('orc'))).length > 0) turns++;
    return turns;
  };

  it.each([
    [undefined, 1],
    [0, 0],
    [3, 3],
  ])('with turns of %s holds through %i of its bearer’s turns', (turns, held) => {
    const table = duel(onHit(condition('prone', turns))).play(attack('ada', 'orc'));
    expect(conditionsOf(table)).toEqual(['prone']);
    expect(turnsHeld(table)).toBe(held);
  });

  it.each([
    [3, 1],
    [1, 3],
  ])('of %i turns and then of %i lasts for the longer, whatever its spelling', (first, second) => {
    const table = duel(onHit(condition('held fast', first), condition('Held  Fast', second)));
    expect(conditionsOf(table.play(attack('ada', 'orc')))).toEqual(['held fast']);
    expect(turnsHeld(table)).toBe(3);
  });

  it('that the GM gave is not ended by a shorter one', () => {
    const table = duel(onHit(condition('prone'))).play(having('orc', 'Prone'));
    expect(turnsHeld(table.play(attack('ada', 'orc')))).toBe(9);
  });

  it('from a shrine outlasts the area only if it has turns of its own', () => {
    const onFailure = [condition('cold'), condition('numb', 2)];
    const table = duel().all(
      ...lair([brew({ kind: 'test', reach: 'opponents', onFailure })], { side: 'party' }),
      enter('orc'),
      turn('orc'),
      { kind: 'leave', creature: 'orc', shrine: 's' },
    );
    expect(conditionsOf(table)).toEqual(['numb']);
    expect(turnsHeld(table)).toBe(2);
  });

  it('ends with the fight, and at death', () => {
    const held = () =>
      duel(onHit(condition('prone', 5))).all({ kind: 'begin-fight' }, attack('ada', 'orc'));
    expect(conditionsOf(held().play({ kind: 'end-fight' }))).toEqual([]);
    expect(conditionsOf(held().all(harm('orc', 10), raise('orc')))).toEqual([]);
  });

  it('brings the modifiers of its row in the house rules, which leaves the other rows', () => {
    const table = duel().all(
      having('ada', 'feared'),
      having('orc', 'PRONE'),
      houseRule({ conditions: { prone: [modifier('damage-taken', 2)] } }),
    );
    expect(table.play(harm('orc', 2)).creature('orc').health).toBe(6);
    expect(choices(table.play(act('ada')))).toEqual(['ada: nothing']);
    table.play(houseRule({ conditions: { Feared: [] } }));
    expect(table.campaign.houseRules.ledger.conditions.map(({ name }) => name)).toEqual([
      'frenzy',
      'prone',
    ]);
    expect(choices(table.play(act('ada')))).toEqual(['ada: orc']);
  });

  it('has no row in a campaign that takes its rules from one where it has none', () => {
    const rulesOf = (draft: rules.CampaignDraft) => rules.createCampaign(draft).campaign.houseRules;
    const { ledger } = rulesOf({ houseRules: { ledger: { conditions: { frenzy: [] } } } });
    expect(rulesOf({ houseRules: { ledger } }).ledger.conditions).toMatchObject([
      { name: 'feared' },
    ]);
  });

  it('is refused a row beyond the 200 that a stored campaign can hold', () => {
    const rows = (count: number) =>
      Array.from({ length: count }, (_, at) => [`hex ${at}`, [modifier('exposed')]] as const);
    const setting = (count: number) =>
      rules.playMove(
        duel().campaign,
        houseRule({ conditions: Object.fromEntries(rows(count)) }),
        rules.scriptedDice([]),
      );
    expect(rules.loadCampaign(rules.unwrap(setting(198)).campaign).kind).toBe('loaded');
    expect(setting(199)).toMatchObject({
      problems: [{ code: 'limit', path: 'move.ledger.conditions' }],
    });
  });
});

describe('X23: a stat', () => {
  const rollOf = (ada: Trait[], orc: Trait[] = [], ...faces: number[]) =>
    duel({ traits: ada, attacks: [{ ...SWORD, ...FIRE }] }, { traits: orc }).play(
      attack('ada', 'orc'),
      ...faces,
    );

  it('hit-dc and attack-bonus move the roll to hit', () => {
    const [sharp, shield] = [[modifier('attack-bonus', 2)], [modifier('hit-dc', 3)]];
    expect(healths(rollOf(sharp, shield, 7))).toEqual([10, 10]);
    expect(healths(rollOf(sharp, shield, 8, 4))).toEqual([10, 6]);
  });

  it('exposed gives attacks on it that much advantage', () => {
    expect(healths(rollOf([], [modifier('exposed', 2)], 1, 19, 1, 4))).toEqual([10, 6]);
    const even = rollOf([modifier('attack-disadvantage', 1)], [modifier('exposed', 1)], 19, 4);
    expect(healths(even)).toEqual([10, 6]);
  });

  it('damage-bonus adds to the attack’s own damage, and not to what follows', () => {
    const attacks = [sure(1, { onHit: [damage(2)] })];
    const table = duel({ attacks, traits: [modifier('damage-bonus', 3)] });
    expect(healths(table.play(attack('ada', 'orc')))).toEqual([10, 4]);
  });

  it.each([
    ['FIRE', 10],
    ['lethal', 10],
    ['cold', 6],
    ['impact', 6],
  ])('with of: %s goes by the type and the tags', (of, left) => {
    expect(healths(rollOf([], [modifier('damage-immunity', null, of)], 20, 4))).toEqual([10, left]);
  });

  it('test-bonus helps the test that it names, a Burden Test and a resurrection', () => {
    const traits = ['dodge', 'burden', 'resurrection'].map((of, at) =>
      modifier('test-bonus', at + 1, of),
    );
    const table = duel(onHit(trial(damage(1))), { traits }).play(adventurer('orc'));
    expect(healths(table.play(attack('ada', 'orc'), 14))).toEqual([10, 10]);
    const stir: Move = { kind: 'stir-curse', creature: 'orc', curse: rot, source: 'land' };
    expect(table.play(stir, 8).creature('orc').adventurer?.curses).toEqual([]);
    expect(table.play(stir, 7).creature('orc').adventurer?.curses).toEqual([rot]);
    const ritual: Move = { kind: 'resurrect', creature: 'ada', performer: { id: 'orc' } };
    expect(table.play(harm('ada', 10)).play(ritual, 7).creature('ada').status).toBe('alive');
  });

  it('a gain regenerates as each turn begins, but not the dead', () => {
    const table = duel({}, { traits: [{ kind: 'gain', points: 'health', roll: '1d4' }] });
    expect(healths(table.play(harm('orc', 6)).play(turn('orc'), 3))).toEqual([10, 7]);
    expect(healths(table.all(harm('orc', 7), { kind: 'play-round' }))).toEqual([10, 0]);
  });

  it('S19: counts once from all the shrines, and again from each trait and condition', () => {
    const half = modifier('damage-taken', 0.5);
    const table = duel({}, { health: 64, traits: [half, half] }).all(
      having('orc', 'stony'),
      houseRule({ conditions: { stony: [half] } }),
      ...['s', 't'].flatMap((id) => [
        ...lair([brew({ ...half, reach: 'everyone' })], { id }),
        enter('orc', id),
      ]),
    );
    expect(healths(table.play(harm('orc', 32)))).toEqual([10, 62]);
  });
});

describe('X23: a Boon', () => {
  const traits = [modifier('damage-bonus', 2), modifier('damage-taken', 0.5)];
  const drawn = (more = {}) =>
    duel({}, { health: 50 }).all(
      adventurer('ada', { kind: 'boon', name: 'Fangs', gift: 'Bite', dots: 3, traits, ...more }),
      turn('ada'),
      { kind: 'draw-strength', creature: 'ada', from: 0, dots: 2 },
    );

  it('multiplies by the dots each value that adds, and no factor', () => {
    expect(healths(drawn().all(attack('ada', 'orc'), harm('ada', 8)))).toEqual([6, 45]);
  });

  it('ends as the next turn begins, or holds through its turns', () => {
    const blows = (table: Table) =>
      [1, 2].map(() => table.all(turn('ada'), attack('ada', 'orc')).creature('orc').health);
    expect(blows(drawn())).toEqual([49, 48]);
    expect(blows(drawn({ turns: 1 }))).toEqual([45, 44]);
  });

  const draw = (dots: number, from = 0): Move => ({
    kind: 'draw-strength',
    creature: 'ada',
    from,
    dots,
  });
  const fangs = { kind: 'boon', name: 'Fangs', gift: 'Bite', dots: 3, traits };

  it('is not weakened by a smaller Draw, and is strengthened by a larger one', () => {
    const after = (...dots: number[]) =>
      duel({}, { health: 50 })
        .all(adventurer('ada', fangs), turn('ada'), ...dots.map((each) => draw(each)))
        .play(attack('ada', 'orc'))
        .creature('orc').health;
    expect([after(2, 1), after(1, 2)]).toEqual([45, 45]);
  });

  it('holds beside another of its name', () => {
    const other = { ...fangs, traits: [modifier('hit-dc', 1)] };
    const table = duel().all(adventurer('ada', fangs, other), turn('ada'), draw(2), draw(1, 1));
    expect(table.creature('ada').boons).toHaveLength(2);
  });

  it('holds through the turn that is still to come in a round of a fight', () => {
    const table = duel({}, { health: 50 }).all(adventurer('ada', fangs), { kind: 'begin-fight' });
    expect(healths(table.all(draw(2), attack('ada', 'orc')))).toEqual([10, 45]);
    expect(healths(table.all({ kind: 'end-round' }, attack('ada', 'orc')))).toEqual([10, 44]);
  });

  it('may be what a Curse grants', () => {
    const curse = { ...rot, grants: { kind: 'boon', gift: 'Claws', traits } };
    const table = duel()
      .play(adventurer('ada', { kind: 'curse', curse, dots: 1 }))
      .play(update('ada', { tactics: [{ kind: 'draw', from: 0, dots: 1 }] }));
    expect(choices(table.play(act('ada'), 20))).toEqual(['ada: draw', 'ada: orc']);
    expect(healths(table)).toEqual([10, 7]);
  });
});

it("X23: a creature's own damage-to-shrines multiplies its blows of that type", () => {
  const dealt = (of: string) =>
    duel({ traits: [modifier('damage-to-shrines', 3, of)] })
      .all(build(['luminosity']), activate(), strike(8, { by: 'ada', type: 'lethal' }))
      .campaign.shrines.map(({ damage }) => damage);
  // A shrine takes half of lethal damage (S7).
  expect([dealt('lethal'), dealt('impact')]).toEqual([[12], [4]]);
});

it.each([
  ['opponents', 12],
  ['creators', 4],
  ['everyone', 12],
])("a shrine's damage-to-shrines for %s makes an opponent's blow of 8 deal %i", (reach, dealt) => {
  const weak = brew({ ...modifier('damage-to-shrines', 3), reach });
  const { shrines } = duel().all(
    ...lair([weak]),
    strike(8, { by: 'ada', type: 'lethal', melee: true }),
  ).campaign;
  expect(shrines.map(({ damage }) => damage)).toEqual([dealt]);
});

it('an attack that follows itself is pointed to times', () => {
  const attacks = [{ ...SWORD, followedBy: [SWORD.name] }];
  const result = rules.playMove(duel().campaign, update('ada', { attacks }), rules.seededDice(1));
  expect(Object(result).message).toContain('give it `times`');
});

describe('X23: naturals', () => {
  const swing = (naturals: string, hitDC: number, ...faces: number[]) =>
    duel(
      { attacks: [{ ...SWORD, damage: '1d8+1', onHit: [damage('1d4')] }] },
      { hitDC, health: 30 },
    )
      .play(houseRule({ naturals }))
      .play(attack('ada', 'orc'), ...faces)
      .creature('orc').health;

  it.each([
    ['plain', 30, [20], 30],
    ['plain', 2, [1, 3, 1], 25],
    ['decide', 30, [20, 3, 1], 25],
    ['decide', 2, [1], 30],
    ['double', 30, [20, 3, 5, 1], 20],
    ['double', 24, [19, 3, 1], 25],
    ['double', 2, [1], 30],
  ])('%s against %i, with the faces %j', (naturals, hitDC, faces, left) => {
    expect(swing(naturals, hitDC, ...faces)).toBe(left);
  });
});

describe('X23: a shrine', () => {
  const inside = (effects: rules.ShrineEffectInput[], more = {}, ada = {}) =>
    duel(ada).all(...lair(effects, more), enter('ada'), enter('orc'));

  it('with only touches that kind alone', () => {
    const holy = brew({ kind: 'test', reach: 'everyone', only: 'undead', onFailure: damage(3) });
    const table = inside([holy], {}, { kinds: ['Undead'], checks: [] });
    expect(healths(table.all(turn('ada'), turn('orc')))).toEqual([7, 10]);
  });

  it('answers a blow with the whole of onFailure, and with half', () => {
    const onFailure = [damage(5), condition('burnt')];
    const thorns = brew({ kind: 'retaliation', test: 'dodge', onFailure, half: true });
    const table = inside([thorns]).play(attack('ada', 's'), 12);
    expect(table.creature('ada')).toMatchObject({ health: 8, conditions: [] });
    table.play(attack('ada', 's'), 11);
    expect(table.creature('ada')).toMatchObject({ health: 3, conditions: ['burnt'] });
  });

  it('Stirs the Curse on its sheet, and refuses one that nobody knows', () => {
    const taint = brew({
      kind: 'test',
      reach: 'opponents',
      onFailure: { kind: 'stir', curse: 'rot' },
    });
    const table = inside([taint], { curse: rot }).play(adventurer('ada')).play(turn('ada'), 2);
    expect(table.creature('ada').adventurer?.curses).toEqual([rot]);
    duel().rejects(lair([taint])[0], 'move.effects', 'rot');
  });

  it('takes a spell with a tag in opposedBy as an opposing one, and one tagged prayer as a prayer', () => {
    const dealt = (opposedBy: string[], ...tags: string[]) =>
      inside(['blight'], { opposedBy }, { attacks: [sure(8, { kind: 'spell', tags })] })
        .play(attack('ada', 's'))
        .shrine().damage;
    const struck = (type: 'spell' | 'prayer', opposing: boolean) =>
      inside(['blight']).play(strike(8, { type, opposing })).shrine().damage;
    expect(struck('spell', true)).not.toBe(struck('spell', false));
    expect([dealt(['Holy'], 'holy'), dealt(['holy'], 'fire'), dealt([], 'prayer')]).toEqual([
      struck('spell', true),
      struck('spell', false),
      struck('prayer', false),
    ]);
  });

  it('brings the sort in spawns, unless the GM picks', () => {
    const table = inside(['vermin-spawn'], { spawns: 'swarming creature' });
    expect(table.play({ kind: 'end-round' }, 3).campaign.creatures).toHaveLength(5);
    table.play({ kind: 'end-round', shrines: [{ shrine: 's', spawn: 'minor creature' }] });
    expect(table.campaign.creatures).toHaveLength(6);
  });

  it('gives what it brings the traits and aids of its statblock', () => {
    const aids = [{ name: 'Lick', kind: 'deed', gives: [{ kind: 'heal', roll: 1 }] }];
    const brings = { health: 8, traits: [modifier('damage-taken', 0.5)], aids };
    const table = inside(['vermin-spawn'], { brings }).all({ kind: 'end-round' }, harm('s#1', 8));
    expect(table.play(act('s#1')).creature('s#1').health).toBe(5);
  });

  it.each([
    ['from', ['ada']],
    ['into', ['orc']],
    ['within', ['ada', 'orc']],
  ])('of darkness gives a shot %s it one disadvantage, and a sword none', (_, ids) => {
    const table = duel({ attacks: [{ ...SWORD, name: 'Bow', kind: 'ranged' }, SWORD] }).all(
      ...lair(['foul-darkness']),
      ...ids.map((id) => enter(id)),
    );
    expect(healths(table.play(attack('ada', 'orc'), 20, 1))).toEqual([10, 10]);
    expect(healths(table.play(attack('ada', 'orc', 'Sword'), 20, 1))).toEqual([10, 9]);
  });

  it('of Magical chaos takes a spell’s blood deed and its effect, and spares a prayer', () => {
    const attacks = [
      sure(3, { kind: 'spell' }),
      sure(3, { name: 'Smite', kind: 'spell', tags: ['Prayer'] }),
    ];
    const table = inside(['magical-chaos'], {}, { attacks });
    expect(healths(table.play(attack('ada', 'orc')))).toEqual([9, 10]);
    expect(healths(table.play(attack('ada', 'orc', 'Smite')))).toEqual([8, 7]);
  });

  it('alone reports a heal and a Stir as events', () => {
    const onFailure = [
      { kind: 'heal', roll: 2 },
      { kind: 'stir', curse: 'rot' },
    ];
    const shrine = inside([brew({ kind: 'test', reach: 'everyone', onFailure })], {
      curse: rot,
    }).shrine();
    expect(
      rules.takeTurn([shrine], { creature: 'bo' }, rules.scriptedDice([])).events,
    ).toMatchObject([
      { kind: 'points-gained', amount: 2 },
      { kind: 'stir-due', curse: 'rot' },
    ]);
  });
});

describe('a slip is refused when it is set', () => {
  const setting = (more: object) => update('ada', more);

  it('in followedBy', () => {
    const attacks = [sure(1, { followedBy: ['Swrod'] }), SWORD];
    duel().rejects(setting({ attacks }), 'move.attacks[0].followedBy[0]', 'did you mean "Sword"');
  });

  it('in a trial for which a foe has no check, or at the blow if the foe came later', () => {
    const checks = [{ test: 'dodge', check: { roll: '1d20' } }];
    const slip = onHit(trial(damage(1), { test: 'dogde' }));
    duel({}, { checks }).rejects(
      setting(slip),
      'move.attacks[0].onHit[0].test',
      'did you mean "dodge"',
    );
    duel(slip, { checks }).refuses(attack('ada', 'orc'), 'check-needed', { creature: 'orc' });
  });

  it('in a Curse that nobody knows', () => {
    const table = duel().play(adventurer('orc', { kind: 'curse', curse: rot }));
    const refusal = table.refuses(setting(onHit({ kind: 'stir', curse: 'rott' })), 'invalid-move');
    expect(refusal.message).toContain('did you mean "rot"');
  });

  it('but a Curse that was named outlives its last bearer', () => {
    const table = duel().all(
      fighter('bearer', undefined),
      adventurer('bearer', { kind: 'curse', curse: rot }),
      adventurer('orc'),
      setting(onHit({ kind: 'stir', curse: 'rot' })),
      { kind: 'remove-creature', creature: 'bearer' },
    );
    expect(table.play(attack('ada', 'orc'), 2).creature('orc').adventurer?.curses).toEqual([rot]);
  });

  it.each([
    [{ traits: [modifier('cannot', null, 'atack')] }, 'move.traits[0].of'],
    [{ traits: [modifier('damage-taken', 0.5, 'lethl')] }, 'move.traits[0].of'],
    [{ traits: [modifier('hit-dc')] }, 'move.traits[0].value'],
    [{ attacks: [{ name: 'Air', kind: 'melee' }] }, 'move.attacks[0].damage'],
    [{ attacks: [sure(1, { recharge: 7 })] }, 'move.attacks[0].recharge'],
    [{ aids: [{ name: 'Air', kind: 'deed', gives: [] }] }, 'move.aids[0].gives'],
    [{ tactics: [{ kind: 'aid', target: 'self', with: 'Salve' }] }, 'move.tactics[0].with'],
  ])('in %j', (more, path) => {
    duel().rejects(setting(more), path);
  });
});
