/** Each of the 38 effects, typed in again from the rules and watched through the public calls. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import type { Dice, Shrine, ShrineEffectInput, ShrineEvent } from '../../../src';
import { bad, expectError } from '../../support/expect';
import { built } from '../../support/shrines';

const threes: Dice = ({ count }) => new Array(count).fill(3);
const [C, O, X] = ['ada', 'cy', 'orc'];
const [ALL, CREATORS, OPPONENTS] = [[C, O, X], [C], [X]];

/** Id, name, level, and what each sort of creature sees happen. The last entry is the choice. */
const EFFECTS: [string, string, number, [string[], ...string[]][], string?][] = [
  ['fertility', 'Fertility', 1, [[ALL, 'crops flourish']]],
  ['blight', 'Blight', 1, [[ALL, 'crops fail']]],
  ['spiritual-sight', 'Spiritual sight', 1, [[CREATORS, 'sight.darkvision true']]],
  ['eternal-rest', 'Eternal rest', 1, [[ALL, 'restsInPeace true']]],
  ['natures-calm', "Nature's calm", 1, [[ALL, 'as an animal: animals calm']]],
  ['nervousness', 'Nervousness', 1, [[ALL, 'as an animal: animals skittish']]],
  ['preservation', 'Preservation', 1, [[ALL, 'food keeps']]],
  ['good-wind', 'Good wind', 1, [[ALL, 'here, altered wind for 3 days']]],
  ['rainfall', 'Rainfall', 1, [[ALL, 'here, altered rain for 3 days']]],
  ['luminosity', 'Luminosity', 1, [[ALL, 'sight.lit true']]],
  [
    'foul-darkness',
    'Foul darkness',
    1,
    [[ALL, 'sight.limit 1', 'sight.darkvision false', 'sight.lit false']],
  ],
  ['fearlessness', 'Fearlessness', 2, [[CREATORS, 'never feared']]],
  ['spell-blocking', 'Spell blocking', 2, [[ALL, 'casting.spell.disadvantage 1']]],
  ['magical-chaos', 'Magical chaos', 2, [[ALL, 'casting.spell.alwaysMiscasts true']]],
  [
    'unreliability-of-flight',
    'Unreliability of flight',
    2,
    [[ALL, 'defense.rangedAttacksMiss true']],
  ],
  ['damage-amplification', 'Damage amplification', 2, [[CREATORS, 'attack.damageAdvantage 1']]],
  ['good-nights-rest', "Good night's rest", 2, [[ALL, 'rest.healingMultiplier 2']]],
  ['arcane-resistance', 'Arcane resistance', 2, [[CREATORS, 'defense.spellDefense 5']]],
  ['berserkers-soul', "Berserker's soul", 2, [[ALL, 'courage test', 'frenzy']]],
  [
    'feast-of-blood',
    'Feast of blood',
    2,
    [
      [
        ALL,
        'defense.damageMultiplier.lethal 2',
        'defense.damageMultiplier.impact 2',
        '10 lethal is 20',
        '10 impact is 20',
      ],
    ],
  ],
  ['uninvitation', 'Uninvitation', 3, [[ALL, 'barred as undead']], 'undead'],
  [
    'nightmares',
    'Nightmares',
    3,
    [[OPPONENTS, 'nightmares for 3 days', '1 exhaustion', '1 exhaustion', '1 exhaustion']],
  ],
  [
    'arcane-amplification',
    'Arcane amplification',
    3,
    [[ALL, 'casting.spell.advantage 1', 'casting.prayer.advantage 1']],
    'fire',
  ],
  ['universal-precision', 'Universal precision', 3, [[CREATORS, 'attack.advantage 1']]],
  [
    'bluntness-of-weapons',
    'Bluntness of weapons',
    3,
    [
      [
        CREATORS,
        'defense.impactReduction 3',
        'defense.damageMultiplier.lethal 0.5',
        '10 lethal is 5',
        '10 impact is 7',
      ],
    ],
  ],
  ['unlife', 'Unlife', 3, [[ALL, 'rises as zombie after 1d6: 18 s']]],
  ['mental-pain', 'Mental pain', 3, [[OPPONENTS, 'courage test', '1d6 lethal']]],
  ['self-defense', 'Self-defense', 3, [[ALL, 'dodge test', '4d6 lethal']]],
  ['vermin-spawn', 'Vermin spawn', 3, [[ALL, 'on its turn, 1 minor creature']]],
  ['striking', 'Striking', 3, [[ALL, 'bolt at +5']]],
  [
    'poisonous-fog',
    'Poisonous fog',
    3,
    [
      [ALL, 'sight.limit 1', 'sight.darkvision false'],
      [OPPONENTS, 'endurance test', '1d6 lethal'],
    ],
  ],
  ['fear', 'Fear', 3, [[OPPONENTS, 'courage test', 'feared']]],
  ['good-luck', 'Good luck', 4, [[CREATORS, 'good luck for 3 days']]],
  ['bad-luck', 'Bad luck', 4, [[OPPONENTS, 'bad luck for 3 days']]],
  ['envigorating', 'Envigorating', 4, [[CREATORS, '+1d6 stun']]],
  ['healing', 'Healing', 4, [[CREATORS, '+1d6 health']]],
  ['summoning', 'Summoning', 4, [[ALL, 'on activation, 1 wolf']], 'wolf'],
  [
    'damage-immunity',
    'Damage immunity',
    4,
    [[CREATORS, 'defense.damageImmunity.impact true', '10 impact is 0']],
    'stun',
  ],
];

/** Every figure that has a source, as "path value". */
function figures(part: object, path: string[] = []): string[] {
  if ('sources' in part && 'value' in part)
    return (part.sources as unknown[]).length > 0 ? [`${path.join('.')} ${part.value}`] : [];
  return Array.isArray(part)
    ? []
    : Object.entries(part).flatMap(([key, child]) => figures(child, [...path, key]));
}

function noted(events: readonly ShrineEvent[], when = ''): string[] {
  return events.flatMap((event) => {
    if ('roll' in event && event.kind === 'timer-started' && event.roll.formula !== '1d6')
      return 'days that are not 1d6';
    if (event.kind === 'test-made') return `${event.test} test`;
    if (event.kind === 'condition-gained') return event.condition;
    if (event.kind === 'creature-damaged') return `${event.from?.roll.formula} ${event.type}`;
    if (event.kind === 'points-gained') return `+${event.roll.formula} ${event.points}`;
    if (event.kind === 'creatures-spawned')
      return `${when}, ${event.creatures.length} ${event.sort}`;
    if (event.kind === 'strike-due') return `${event.spell} at +${event.bonus}`;
    if (event.kind === 'exhaustion-gained') return `${event.amount} exhaustion`;
    return [];
  });
}

/** Puts one creature through everything that can happen near a shrine, and notes what does. */
function observe(shrine: Shrine, creature: string): string[] {
  const shrines = [shrine];
  const seen: string[] = [];
  const standing = rules.modifiersFor(shrines, { creature, magicTypes: ['fire'] });
  seen.push(
    ...figures(standing),
    ...standing.defense.conditionImmunities.map(({ condition }) => `never ${condition}`),
  );
  seen.push(...standing.ambience.map(({ subject, fact }) => `${subject} ${fact}`));
  const asAnimal = rules.modifiersFor(shrines, {
    creature: { id: creature, kinds: ['animal'] },
  }).ambience;
  seen.push(
    ...asAnimal
      .slice(standing.ambience.length)
      .map(({ subject, fact }) => `as an animal: ${subject} ${fact}`),
  );
  seen.push(
    ...standing.weather.map(
      ({ fact, secondsLeft }) => `here, ${fact} for ${secondsLeft / 86_400} days`,
    ),
  );

  for (const type of ['lethal', 'impact'] as const) {
    const { taken } = rules.damageCreature(shrines, { creature, type, amount: 10 });
    if (taken !== 10) seen.push(`10 ${type} is ${taken}`);
  }
  const check = { passed: false };
  seen.push(...noted(rules.takeTurn(shrines, { creature, checks: [{ check }] }, threes).events));
  const hit = rules.applyDamage(shrine, { type: 'spell', amount: 1, meleeAttacker: creature });
  for (const due of hit.kind === 'refused' ? [] : hit.testsDue)
    seen.push(...noted(rules.resolveTest(shrines, { due, check }, threes).events));
  const turn = rules.takeShrineTurn(shrine, { target: creature }, threes);
  if (turn.kind === 'acted') seen.push(...noted(turn.events, 'on its turn'));

  if (
    rules.enterShrineArea(shrines, { creature: { id: creature, kinds: ['undead'] } }, threes)
      .kind === 'barred'
  )
    seen.push('barred as undead');
  const entered = rules.enterShrineArea(shrines, { creature }, threes);
  seen.push(
    ...rules
      .lingeringEffects(entered.shrines, { creature })
      .map(({ fact, secondsLeft }) => `${fact} for ${secondsLeft / 86_400} days`),
  );
  seen.push(
    ...noted([
      ...entered.events,
      ...entered.shrines.flatMap((each) => rules.advanceShrine(each, { weeks: 1 }).events),
    ]),
  );

  const death = rules.unwrap(
    rules.dieNearShrines(shrines, { creature: { id: creature, kinds: ['humanoid'] } }, threes),
  );
  const [stirred] = death.events;
  for (const { risesAs, secondsLeft } of death.shrines.flatMap(({ corpses }) => corpses)) {
    seen.push(
      `rises as ${risesAs} after ${stirred?.kind === 'corpse-stirred' && stirred.roll.formula}: ${secondsLeft} s`,
    );
  }
  return seen;
}

function observeActive(effect: ShrineEffectInput, creature: string) {
  const { shrine, events } = rules.unwrap(rules.activateShrine(built([effect]), {}, threes));
  return [...noted(events, 'on activation'), ...observe(shrine, creature)];
}

it('has these effects and no others', () => {
  expect(rules.SHRINE_EFFECTS.map(({ id, name, level }) => [id, name, level])).toEqual(
    EFFECTS.map((row) => row.slice(0, 3)),
  );
  expect(EFFECTS).toHaveLength(38);
});

describe.each(EFFECTS)('%s', (id, name, _, happenings, choice = undefined) => {
  const pick = { id, choice: choice ?? null };

  it('does this to a creator, an observer and an opponent, and so does a copy under a new id', () => {
    const copy = { ...(rules.findShrineEffect(name) ?? expect.unreachable()), ...pick, id: 'copy' };
    for (const creature of ALL) {
      const expected = happenings.flatMap(([who, ...what]) => (who.includes(creature) ? what : []));
      expect([creature, observeActive(pick, creature)]).toEqual([creature, expected]);
      expect(observeActive(copy, creature)).toEqual(expected);
    }
  });

  it('does nothing while inactive', () => {
    for (const creature of ALL) expect(observe(built([pick]), creature)).toEqual([]);
  });
});

describe('findShrineEffect', () => {
  it.each([
    ["Nature's Calm", 'natures-calm'],
    ['nature’s calm', 'natures-calm'],
    ['NATURES-CALM', 'natures-calm'],
    ['self defence', 'self-defense'],
    ['Invigorating', 'envigorating'],
    [' good\u00a0nights_rest ', 'good-nights-rest'],
    ['feast–of–blood', 'feast-of-blood'],
    ['fearlesness', undefined],
    ['constructor', undefined],
    ['fear'.padEnd(1000), 'fear'],
    ['fear'.padEnd(1001), undefined],
  ])('finds an effect as typed (%#)', (typed, id) => {
    expect(rules.findShrineEffect(typed)?.id).toBe(id);
  });

  it('wants text', () => {
    expectError(() => rules.findShrineEffect(bad(3)), 'invalid', 'name');
  });
});
