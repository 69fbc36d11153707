/** The words by which effects and creatures find each other. */
import { expect, it } from 'vitest';
import * as rules from '../../../src';
import { noDice } from '../../support/expect';
import { active, draft, homebrew } from '../../support/shrines';

const immuneTo = (of: string) =>
  ({ kind: 'modifier', reach: 'everyone', stat: 'condition-immunity', of }) as const;
const testsAt = (...effects: rules.ShrineEffectInput[]) =>
  rules
    .testsDue([active(['fear', 'berserkers-soul', ...effects])], { creature: 'orc' })
    .map(({ effect }) => effect);

it.each([
  ['ghouls', 'Ghoul', 'barred'],
  ['zombie', 'zombies', 'barred'],
  ['harpies', 'harpy', 'barred'],
  ['werewolves', 'werewolf', 'barred'],
  ['liches', 'lich', 'barred'],
  ['ogresses', 'ogress', 'barred'],
  ['ogress', 'ogre', 'entered'],
  ['skink', 'kink', 'entered'],
  ['fiend', 'fynd', 'entered'],
  ['elves', 'e', 'entered'],
])('a barrier against %s has a %s %s', (choice, kind, result) => {
  const creature = { id: 'x', kinds: [kind] };
  expect(
    rules.enterShrineArea([active([{ id: 'uninvitation', choice }])], { creature }, noDice).kind,
  ).toBe(result);
});

const isBarred = (choice: string, kind: string) =>
  rules.enterShrineArea(
    [active([{ id: 'uninvitation', choice }])],
    { creature: { id: 'x', kinds: [kind] } },
    noDice,
  ).kind === 'barred';

it.each(
  `lizardmen lizardman, mice mouse, lice louse, geese goose, bigfeet bigfoot, sabreteeth sabretooth,
  merpeople merperson, oxen ox, children child, cherubim cherub, seraphim seraph, djinni djinn,
  efreeti efreet, automata automaton, simulacra simulacrum, thieves thief, leaves leaf, hooves hoof,
  loaves loaf, knives knife, wives wife, horses horse, cyclopes cyclops, heroes hero, foxes fox,
  sphinxes sphinx, incubi incubus, octopuses octopus, pixies pixie, flies fly`
    .split(/,\s+/)
    .map((pair) => pair.split(' ')),
)('%s is the plural of %s', (plural = '', singular = '') => {
  expect([isBarred(plural, singular), isBarred(singular, plural)]).toEqual([true, true]);
});

it.each([
  ['mentor', 'mantor'],
  ['rice', 'rouse'],
  ['licedemon', 'lousedemon'],
  ['geeseherd', 'gooseherd'],
  ['feetless', 'footless'],
  ['teething', 'toothing'],
  ['peoplekin', 'personkin'],
  ['siren', 'si'],
  ['pilgrim', 'pilgr'],
  ['demon', 'dema'],
  ['hive', 'hif'],
  ['hive', 'hife'],
  ['mane', 'man'],
  ['imp', 'ump'],
  ['mouse', 'man'],
  ['goose', 'foot'],
  ['tooth', 'person'],
  ['theurge', 'urge'],
  ['lava spawn', 'lav spawn'],
  ['stunner', 'impactner'],
  ['unfeared', 'unfear'],
  ['elvesbane', 'elfbane'],
  ['mindstun', 'mindimpact'],
  ['fearedone', 'fearone'],
  ['unfrenzied', 'unfrenzy'],
  ['frenziedone', 'frenzyone'],
  ['duchesling', 'duchling'],
  ['oxenherd', 'oxherd'],
  ['cherubimp', 'cherubp'],
  ['djinnish', 'djinnsh'],
  ['automatonist', 'automataist'],
  ['silver', 'silfr'],
  ['wivern', 'wifern'],
  ['weasel', 'weal'],
  ['pixel', 'pixl'],
  ['lathe', 'lath'],
])('a %s is no %s', (one, other) => expect(isBarred(one, other)).toBe(false));

it('plurals reach types of magic and animals', () => {
  const shrine = active([{ id: 'arcane-amplification', choice: 'prayers' }, 'natures-calm']);
  const { casting, ambience } = rules.modifiersFor([shrine], {
    creature: { id: 'x', kinds: ['animals'] },
  });
  expect([casting.prayer.advantage.value, casting.spell.advantage.value, ambience.length]).toEqual([
    1, 0, 1,
  ]);
});

it('a condition is known by its noun and its adjective, and only an immunity spares its test', () => {
  expect(testsAt(homebrew(immuneTo('fear')))).toEqual(['berserkers-soul']);
  expect(testsAt(homebrew(immuneTo('Frenzied')))).toEqual(['fear']);
  expect(testsAt({ id: 'arcane-amplification', choice: 'feared' })).toHaveLength(2);
});

it('a choice fills in only where the effect leaves room for it', () => {
  const ward = {
    ...homebrew(immuneTo('feared'), immuneTo('$choice')),
    asks: { about: 'a condition' },
  };
  expect(testsAt({ ...ward, choice: 'frenzy' })).toEqual([]);
});

it('S19: equal factors on one hit count once, however they are narrowed', () => {
  const taken = (value: number) => {
    const all = homebrew({ kind: 'modifier', reach: 'everyone', stat: 'damage-taken', value });
    return rules.damageCreature([active(['feast-of-blood', all])], {
      creature: 'orc',
      type: 'lethal',
      amount: 10,
    }).taken;
  };
  expect([taken(2), taken(3)]).toEqual([20, 60]);
});

it("homebrew cannot take a built-in effect's id", () => {
  expect(rules.loadShrineEffect({ ...homebrew(immuneTo('fear')), id: 'fear' })).toMatchObject({
    problems: [{ code: 'conflict', path: 'effect.id' }],
  });
});

it('a clash is found among the other mechanics of an effect', () => {
  const lamp = homebrew(immuneTo('fear'), { kind: 'modifier', reach: 'area', stat: 'light' });
  expect(rules.unwrap(rules.planShrine(draft(['foul-darkness', lamp]))).warnings).toMatchObject([
    { code: 'effects-conflict' },
  ]);
});

it('S14: a sort of spawn may be picked by an irregular plural', () => {
  const options = ['rat', 'mouse'].map((sort) => ({ sort, count: '1' }));
  const nest = active([homebrew({ kind: 'spawn', when: 'turn', options })]);
  expect(rules.takeShrineTurn(nest, { spawn: 'mice' }, noDice)).toMatchObject({
    events: [{ sort: 'mouse' }],
  });
});
