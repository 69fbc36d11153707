/** Each built-in effect changes the odds of some scene, or is left to the GM by X19. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move, ShrineEffectId } from '../../src';
import { campaignOf } from '../support/fights';
import { fighter, lair, sure, SWORD } from '../support/scenes';
import { build, activate, enter, harm, wait } from '../support/table';

const LEFT_TO_THE_GM: ShrineEffectId[] = [
  'fertility',
  'blight',
  'spiritual-sight',
  'natures-calm',
  'nervousness',
  'preservation',
  'good-wind',
  'rainfall',
  'luminosity',
  'good-luck',
  'bad-luck',
];

const BLADE = { attacks: [{ ...SWORD, damage: '1d4' }] };
const BOW = { attacks: [{ ...SWORD, kind: 'ranged', damage: 3 }] };
const HEX = { attacks: [{ ...SWORD, kind: 'spell', damage: 3, tags: ['fire'] }] };

interface Scene {
  choice?: string;
  /** The orc is the shrine's creator, and Ada its opponent. */
  ada?: object;
  orc?: object;
  /** Other shrines, with both in their areas. */
  beside?: ShrineEffectId;
  round?: Move[];
}

const SCENES: Partial<Record<ShrineEffectId, Scene>> = {
  'eternal-rest': { beside: 'unlife', orc: { health: 1 } },
  'foul-darkness': { ada: BOW },
  fearlessness: { beside: 'fear' },
  'spell-blocking': { ada: HEX },
  'magical-chaos': { ada: HEX },
  'unreliability-of-flight': { ada: BOW },
  'good-nights-rest': { round: [harm('ada', 5), { kind: 'rest', creature: 'ada', health: 2 }] },
  'arcane-resistance': { ada: HEX },
  'berserkers-soul': { ada: HEX },
  uninvitation: { choice: 'undead', ada: { kinds: ['undead'] } },
  nightmares: { round: [wait({ days: 1 })] },
  'arcane-amplification': { choice: 'fire', ada: HEX },
  unlife: { orc: { health: 1 } },
  'self-defense': { ada: { tactics: [{ kind: 'attack', target: 'shrine' }] } },
  envigorating: { ada: { attacks: [sure(3, { type: 'impact' })] }, orc: { stun: 3 } },
  summoning: { choice: 'wolf' },
  'damage-immunity': { choice: 'lethal' },
};

function oddsUnder(id: ShrineEffectId, { choice, ada, orc, beside, round }: Scene) {
  const figures = {
    durationBoost: 2,
    bolt: { damage: 1 },
    brings: { health: 1, hitDC: 20, attacks: [sure(1)] },
  };
  const other = {
    ...figures,
    id: 't',
    side: 'party',
    creator: { id: 'priest', training: 99 },
    dc: 12,
  };
  const campaign = campaignOf(rules, [
    fighter('ada', 'party', { ...BLADE, ...ada }),
    fighter('orc', 'foes', { ...BLADE, ...orc }),
    ...(beside
      ? [build([beside], other), activate('t'), enter('ada', 't'), enter('orc', 't')]
      : []),
    ...lair([{ id, choice }], { ...figures, creator: { id: 'orc', training: 99 } }),
    enter('orc'),
    enter('ada'),
  ]);
  const questions = [{ all: [{ creature: 'ada', exhaustionAtLeast: 1 }] }];
  const plan = { round, rounds: 2, healthOf: ['ada', 'orc'], ...(round && { questions }) };
  const { answers, health } = rules.unwrap(rules.forecast(campaign, plan, { method: 'exact' }));
  return [
    answers.flat().map(({ fraction }) => fraction),
    health.flat().map(({ mean }) => mean.toFixed(9)),
  ];
}

it.each(rules.SHRINE_EFFECTS.filter(({ id }) => !LEFT_TO_THE_GM.includes(id)))(
  '$name changes the odds of a scene',
  ({ id }) => {
    const scene = SCENES[id] ?? {};
    expect(oddsUnder(id, scene)).not.toEqual(oddsUnder('blight', { ...scene, choice: undefined }));
  },
);

it.each(LEFT_TO_THE_GM)('X19: %s is named as the GM’s, and changes no odds', (id) => {
  const [ruling] =
    /### X19[^#]+#x19[^#]+/.exec(readFileSync('docs/rules/rulings.md', 'utf8')) ?? [];
  expect(ruling).toContain(rules.SHRINE_EFFECTS.find((effect) => effect.id === id)?.name);
  expect(oddsUnder(id, { ada: BOW })).toEqual(oddsUnder('preservation', { ada: BOW }));
});
