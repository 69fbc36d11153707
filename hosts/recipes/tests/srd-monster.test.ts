/** The monsters here are our own, in the shape of 5e-database. */
import * as rules from 'hallowed-rules';
import { expect, it } from 'vitest';
import type { Action } from '../srd-actions';
import { monsterMove, type Monster } from '../srd-monster';

const harm = (damage_dice: string, index = 'slashing') => ({ damage_dice, damage_type: { index } });
const save = (index: string, dc_value: number, success_type = 'half') => ({
  dc_type: { index },
  dc_value,
  success_type,
});
const part = (action_name: string, count: number | string) => ({ action_name, count });

const CLAW = { name: 'Claw', attack_bonus: 4, damage: [harm('1d6+2')] };
const BITE = {
  name: 'Bite (Newt Form Only)',
  attack_bonus: -1,
  damage: [harm('2d4'), harm('3', 'fire')],
};
const BREATH = { name: 'Ember Breath', dc: save('dex', 16), damage: [harm('2d6', 'fire')] };
const RECHARGE = { type: 'recharge on roll', min_value: 5 };

const newt = (actions?: Action[], more: Partial<Monster> = {}): Monster => ({
  index: 'newt',
  name: 'Kiln Newt',
  type: 'fiend',
  subtype: 'shapechanger',
  hit_points: 90,
  armor_class: [{ value: 14 }],
  ...{ strength: 16, dexterity: 7, constitution: 14, intelligence: 3, wisdom: 10, charisma: 10 },
  actions,
  ...more,
});

const DUMMY: rules.Move = {
  kind: 'add-creature',
  creature: 'dummy',
  side: 'party',
  health: 500,
  hitDC: 15,
  checks: [{ check: { roll: '1d20' } }],
};

const played = (monster: Monster, ...moves: rules.Move[]) =>
  rules.unwrap(
    rules.playMoves(
      rules.createCampaign().campaign,
      [DUMMY, monsterMove(monster).move, ...moves],
      rules.seededDice(1),
    ),
  ).campaign;

/** The mean damage that the dummy has taken after each round. */
function meansOf(actions: Action[], rounds = 1) {
  const odds = rules.forecast(
    played(newt(actions)),
    { rounds, healthOf: ['dummy'] },
    { method: 'exact' },
  );
  return rules
    .unwrap(odds)
    .health.flat()
    .map(({ mean }) => 500 - mean);
}
const near = (...means: number[]) => means.map((mean) => expect.closeTo(mean, 9));

// A claw hits half of the time for 5.5, and a bite a quarter of the time for 8.
const [CLAWED, BITTEN] = [2.75, 2];

it('plays a whole multiattack, whose parts may be named loosely', () => {
  const actions = [part('Wail', 1), part('Bite', 1), part('Claws', '2')];
  const all = [{ name: 'Multiattack', actions }, CLAW, BITE, { name: 'Wail', dc: save('wis', 9) }];
  expect(meansOf(all)).toEqual(near(BITTEN + 2 * CLAWED));
  expect(monsterMove(newt(all)).leftOut).toEqual(['Wail', 'Multiattack: Wail']);
});

it('has each choice of multiattack, and says so if a count is not fixed', () => {
  const options = [part('Claw', 3), { items: [part('Claw', '1d4'), part('Bite', 1)] }];
  const all = [{ name: 'Multiattack', action_options: { from: { options } } }, CLAW, BITE];
  const { move, leftOut } = monsterMove(newt(all));
  expect(meansOf(all)).toEqual(near(3 * CLAWED));
  expect(move.attacks?.[1]).toMatchObject({ name: 'Multiattack 2', followedBy: [BITE.name] });
  expect(leftOut).toEqual([expect.stringContaining('"1d4"')]);
});

it('breathes at once, and again on a recharge', () => {
  // A quarter of the saves pass. Half of 2d6, rounded down, has a mean of 3.25.
  const burnt = 0.75 * 7 + 0.25 * 3.25;
  const options = [{ name: 'Smoke Breath', dc: save('con', 9) }, BREATH];
  const several = { name: 'Breaths', usage: RECHARGE, options: { from: { options } } };
  for (const breath of [{ ...BREATH, usage: RECHARGE }, several])
    expect(meansOf([CLAW, breath], 2)).toEqual(near(burnt, burnt + burnt / 3 + (2 * CLAWED) / 3));
  expect(monsterMove(newt([several])).leftOut).toContain('Smoke Breath');
});

it('counts uses, takes the first choice of damage, and sets a save after a hit', () => {
  const damage = [
    { from: { options: [harm('4'), harm('9')] } },
    { ...harm('8', 'poison'), dc: save('con', 11, 'none') },
  ];
  const sting = { name: 'Sting', attack_bonus: 4, damage, usage: { type: 'per day', times: 2 } };
  expect(meansOf([CLAW, sting], 3)).toEqual(near(4, 8, 8 + CLAWED));
});

it('resists by type, and leaves out a resistance with a proviso', () => {
  const monster = newt([], {
    damage_vulnerabilities: ['cold'],
    damage_resistances: ['acid, thunder', 'slashing from dull blades'],
    damage_immunities: ['fire'],
  });
  const taken = (tag: string) => {
    const campaign = played(monster, {
      kind: 'harm',
      creature: 'newt',
      damage: 9,
      type: 'lethal',
      tags: [tag],
    });
    return 90 - Number(rules.sheetOf(campaign, { creature: 'newt' }).health);
  };
  expect(['cold', 'acid', 'thunder', 'fire', 'slashing'].map(taken)).toEqual([18, 4, 4, 0, 9]);
  expect(monsterMove(monster).leftOut).toEqual(['Of its resistances: slashing from dull blades']);
});

it('has its saves, also for a shrine’s tests, and is not feared if it cannot be frightened', () => {
  const monster = newt(undefined, {
    proficiencies: [{ value: 6, proficiency: { index: 'saving-throw-con' } }],
    condition_immunities: [{ index: 'frightened' }],
  });
  const { checks = [], initiative } = monsterMove(monster).move;
  expect(Object.fromEntries(checks.map(({ test, check }) => [test, check]))).toMatchObject({
    str: { roll: '1d20+3' },
    dodge: { roll: '1d20-2' },
    endurance: { roll: '1d20+6' },
  });
  const campaign = played(
    monster,
    {
      kind: 'build-shrine',
      id: 's',
      effects: ['fear', 'mental-pain'],
      dc: 99,
      creator: { id: 'x', training: 9 },
    },
    { kind: 'activate-shrine', shrine: 's' },
    { kind: 'enter', creature: 'newt', shrine: 's' },
    { kind: 'take-turn', creature: 'newt' },
  );
  const { conditions, health } = rules.sheetOf(campaign, { creature: 'newt' });
  expect([initiative, conditions, Number(health) < 90]).toEqual(['1d20-2', [], true]);
});

it('names what only prose describes, and guesses none of it', () => {
  const desc = 'Ranged Weapon Attack: +4 to hit. Hit: 5 slashing damage. The target is stuck.';
  const { move, leftOut } = monsterMove(
    newt(
      [
        { ...CLAW, desc },
        { name: 'Gulp', damage: [harm('6d6')] },
      ],
      { special_abilities: [{ name: 'Hot Skin' }] },
    ),
  );
  expect(move.attacks).toMatchObject([{ name: 'Claw', kind: 'ranged', onHit: [] }]);
  expect(leftOut).toEqual(['Hot Skin', 'Claw: what its description adds to a hit', 'Gulp']);
});

it.each([
  ['one target. Hit: 5 (1d6 + 2) slashing damage.', []],
  ['one target. Hit: 5 (1d6 + 2) slashing damage, or 2 slashing damage when wet.', [/adds to a/]],
  ['one target. Hit: 5 (1d6 + 2) slashing damage plus 2 (1d4) fire damage.', [/adds to a hit/]],
  ['one sleeping creature. Hit: 5 (1d6 + 2) slashing damage.', [/its target/]],
])('names all that a description says beyond the fields: %s', (rest, lines) => {
  const desc = `Melee Weapon Attack: +4 to hit, reach 5 ft., ${rest}`;
  expect(monsterMove(newt([{ ...CLAW, desc }])).leftOut).toEqual(
    lines.map((line) => expect.stringMatching(line)),
  );
});

it('names a multiattack’s provisos', () => {
  const leftOutOf = (desc: string) =>
    monsterMove(newt([{ name: 'Multiattack', desc, actions: [part('Claw', 2)] }, CLAW])).leftOut;
  expect(leftOutOf('The newt claws twice.')).toEqual([]);
  for (const desc of ['It claws, and again if that hits.', "It can't claw one target twice."])
    expect(leftOutOf(desc)).toEqual(['Multiattack: the provisos in its description']);
});
