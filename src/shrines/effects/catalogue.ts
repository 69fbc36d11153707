import type { ShrineEffect } from './mechanics';

/**
 * The id of a built-in effect.
 *
 * @group Shrine effects
 */
export type ShrineEffectId =
  | 'fertility'
  | 'blight'
  | 'spiritual-sight'
  | 'eternal-rest'
  | 'natures-calm'
  | 'nervousness'
  | 'preservation'
  | 'good-wind'
  | 'rainfall'
  | 'luminosity'
  | 'foul-darkness'
  | 'fearlessness'
  | 'spell-blocking'
  | 'magical-chaos'
  | 'unreliability-of-flight'
  | 'damage-amplification'
  | 'good-nights-rest'
  | 'arcane-resistance'
  | 'berserkers-soul'
  | 'feast-of-blood'
  | 'uninvitation'
  | 'nightmares'
  | 'arcane-amplification'
  | 'universal-precision'
  | 'bluntness-of-weapons'
  | 'unlife'
  | 'mental-pain'
  | 'self-defense'
  | 'vermin-spawn'
  | 'striking'
  | 'poisonous-fog'
  | 'fear'
  | 'good-luck'
  | 'bad-luck'
  | 'envigorating'
  | 'healing'
  | 'summoning'
  | 'damage-immunity';

/**
 * The 38 built-in effects, by level.
 *
 * @group Shrine effects
 */
export const SHRINE_EFFECTS: readonly (ShrineEffect & { readonly id: ShrineEffectId })[] = [
  {
    id: 'fertility',
    name: 'Fertility',
    level: 1,
    description: 'Crops grow faster.',
    mechanics: [{ kind: 'ambience', reach: 'area', subject: 'crops', fact: 'flourish' }],
  },
  {
    id: 'blight',
    name: 'Blight',
    level: 1,
    description: 'Crops fail.',
    mechanics: [{ kind: 'ambience', reach: 'area', subject: 'crops', fact: 'fail' }],
  },
  {
    id: 'spiritual-sight',
    name: 'Spiritual sight',
    level: 1,
    description: 'Creators see in the dark.',
    mechanics: [{ kind: 'modifier', reach: 'creators', stat: 'darkvision' }],
  },
  {
    id: 'eternal-rest',
    name: 'Eternal rest',
    level: 1,
    description: 'What dies here stays dead.',
    mechanics: [{ kind: 'modifier', reach: 'area', stat: 'no-rising' }],
  },
  {
    id: 'natures-calm',
    name: "Nature's calm",
    level: 1,
    description: 'Animals are calm.',
    mechanics: [{ kind: 'ambience', reach: 'animals', subject: 'animals', fact: 'calm' }],
  },
  {
    id: 'nervousness',
    name: 'Nervousness',
    level: 1,
    description: 'Animals are skittish.',
    mechanics: [{ kind: 'ambience', reach: 'animals', subject: 'animals', fact: 'skittish' }],
  },
  {
    id: 'preservation',
    name: 'Preservation',
    level: 1,
    description: 'Food does not spoil.',
    mechanics: [{ kind: 'ambience', reach: 'area', subject: 'food', fact: 'keeps' }],
  },
  {
    id: 'good-wind',
    name: 'Good wind',
    level: 1,
    description:
      'Each activation changes the wind for 1d6 days, to speed a journey or clear fog and smoke.',
    mechanics: [
      { kind: 'timed', when: 'activation', reach: 'area', fact: 'altered wind', days: '1d6' },
    ],
  },
  {
    id: 'rainfall',
    name: 'Rainfall',
    level: 1,
    description: 'Each activation changes the rain for 1d6 days, which bears on travel and crops.',
    mechanics: [
      { kind: 'timed', when: 'activation', reach: 'area', fact: 'altered rain', days: '1d6' },
    ],
  },
  {
    id: 'luminosity',
    name: 'Luminosity',
    level: 1,
    description: 'The shrine lights its area.',
    mechanics: [{ kind: 'modifier', reach: 'area', stat: 'light' }],
  },
  {
    id: 'foul-darkness',
    name: 'Foul darkness',
    level: 1,
    description: 'Nobody sees past 1 m, darkvision or not.',
    mechanics: [
      { kind: 'modifier', reach: 'everyone', stat: 'darkness' },
      { kind: 'modifier', reach: 'everyone', stat: 'sight-limit', value: 1 },
    ],
  },
  {
    id: 'fearlessness',
    name: 'Fearlessness',
    level: 2,
    description: 'Creators cannot be feared.',
    mechanics: [{ kind: 'modifier', reach: 'creators', stat: 'condition-immunity', of: 'feared' }],
  },
  {
    id: 'spell-blocking',
    name: 'Spell blocking',
    level: 2,
    description: 'Spells are cast with disadvantage.',
    mechanics: [
      { kind: 'modifier', reach: 'everyone', stat: 'casting-disadvantage', value: 1, of: 'spell' },
    ],
  },
  {
    id: 'magical-chaos',
    name: 'Magical chaos',
    level: 2,
    description: 'Every spell fails its miscast test.',
    mechanics: [{ kind: 'modifier', reach: 'everyone', stat: 'forced-miscast', of: 'spell' }],
  },
  {
    id: 'unreliability-of-flight',
    name: 'Unreliability of flight',
    level: 2,
    description: 'Ranged attacks on anyone inside miss.',
    mechanics: [{ kind: 'modifier', reach: 'everyone', stat: 'ranged-attacks-miss' }],
  },
  {
    id: 'damage-amplification',
    name: 'Damage amplification',
    level: 2,
    description: 'Creators roll melee and ranged damage with advantage.',
    mechanics: [{ kind: 'modifier', reach: 'creators', stat: 'damage-advantage', value: 1 }],
  },
  {
    id: 'good-nights-rest',
    name: "Good night's rest",
    level: 2,
    description: "A night's rest heals twice as much.",
    mechanics: [{ kind: 'modifier', reach: 'everyone', stat: 'rest-healing', value: 2 }],
  },
  {
    id: 'arcane-resistance',
    name: 'Arcane resistance',
    level: 2,
    description: 'Creators add 5 to their spell defense TN.',
    mechanics: [{ kind: 'modifier', reach: 'creators', stat: 'spell-defense', value: 5 }],
  },
  {
    id: 'berserkers-soul',
    name: "Berserker's soul",
    level: 2,
    description: 'Each turn, everyone passes a courage test or falls into Frenzy.',
    mechanics: [
      {
        kind: 'test',
        reach: 'everyone',
        test: 'courage',
        onFailure: { kind: 'condition', condition: 'frenzy' },
      },
    ],
  },
  {
    id: 'feast-of-blood',
    name: 'Feast of blood',
    level: 2,
    description: 'All lethal and impact damage is doubled.',
    mechanics: [
      { kind: 'modifier', reach: 'everyone', stat: 'damage-taken', value: 2, of: 'lethal' },
      { kind: 'modifier', reach: 'everyone', stat: 'damage-taken', value: 2, of: 'impact' },
      { kind: 'modifier', reach: 'everyone', stat: 'damage-to-shrines', value: 2, of: 'lethal' },
      { kind: 'modifier', reach: 'everyone', stat: 'damage-to-shrines', value: 2, of: 'impact' },
    ],
  },
  {
    id: 'uninvitation',
    name: 'Uninvitation',
    level: 3,
    description: 'The undead, or one sort of monster, cannot enter the building.',
    asks: { about: 'undead, or a particular monster' },
    mechanics: [{ kind: 'barrier', against: '$choice' }],
  },
  {
    id: 'nightmares',
    name: 'Nightmares',
    level: 3,
    description:
      'An opponent who enters has nightmares for 1d6 days, and gains 1 exhaustion each morning.',
    mechanics: [
      {
        kind: 'timed',
        when: 'entry',
        reach: 'opponents',
        fact: 'nightmares',
        days: '1d6',
        exhaustion: 1,
      },
    ],
  },
  {
    id: 'arcane-amplification',
    name: 'Arcane amplification',
    level: 3,
    description: 'One type of spell or prayer is cast with advantage.',
    asks: { about: 'a type of spell or prayer' },
    mechanics: [
      { kind: 'modifier', reach: 'everyone', stat: 'casting-advantage', value: 1, of: '$choice' },
    ],
  },
  {
    id: 'universal-precision',
    name: 'Universal precision',
    level: 3,
    description: 'Creators have advantage to hit, in melee and at range.',
    mechanics: [{ kind: 'modifier', reach: 'creators', stat: 'attack-advantage', value: 1 }],
  },
  {
    id: 'bluntness-of-weapons',
    name: 'Bluntness of weapons',
    level: 3,
    description: 'Creators gain 3 impact reduction and take half of any lethal damage.',
    mechanics: [
      { kind: 'modifier', reach: 'creators', stat: 'impact-reduction', value: 3 },
      { kind: 'modifier', reach: 'creators', stat: 'damage-taken', value: 0.5, of: 'lethal' },
    ],
  },
  {
    id: 'unlife',
    name: 'Unlife',
    level: 3,
    description: 'Whatever dies rises within 1d6 turns, humanoids as zombies.',
    mechanics: [{ kind: 'rising', reach: 'everyone', turns: '1d6', humanoidsAs: 'zombie' }],
  },
  {
    id: 'mental-pain',
    name: 'Mental pain',
    level: 3,
    description: 'Each turn, opponents pass a courage test or take 1d6 lethal damage.',
    mechanics: [
      {
        kind: 'test',
        reach: 'opponents',
        test: 'courage',
        onFailure: { kind: 'damage', type: 'lethal', roll: '1d6' },
      },
    ],
  },
  {
    id: 'self-defense',
    name: 'Self-defense',
    level: 3,
    description: 'Whoever hits the shrine in melee passes a Dodge test or takes 4d6 lethal damage.',
    mechanics: [
      {
        kind: 'retaliation',
        test: 'dodge',
        onFailure: { kind: 'damage', type: 'lethal', roll: '4d6' },
      },
    ],
  },
  {
    id: 'vermin-spawn',
    name: 'Vermin spawn',
    level: 3,
    description:
      'Each turn brings one minor creature, such as a ghoul, or 1d6 swarming ones, such as rats.',
    mechanics: [
      {
        kind: 'spawn',
        when: 'turn',
        options: [
          { sort: 'minor creature', count: '1' },
          { sort: 'swarming creature', count: '1d6' },
        ],
      },
    ],
  },
  {
    id: 'striking',
    name: 'Striking',
    level: 3,
    description: 'Each turn, the shrine casts a bolt at one target, at +5 and with no miscast.',
    mechanics: [{ kind: 'strike', spell: 'bolt', bonus: 5 }],
  },
  {
    id: 'poisonous-fog',
    name: 'Poisonous fog',
    level: 3,
    description:
      'Nobody sees past 1 m. Each turn, opponents pass an Endurance test or take 1d6 lethal damage.',
    mechanics: [
      { kind: 'modifier', reach: 'everyone', stat: 'sight-limit', value: 1 },
      {
        kind: 'test',
        reach: 'opponents',
        test: 'endurance',
        onFailure: { kind: 'damage', type: 'lethal', roll: '1d6' },
      },
    ],
  },
  {
    id: 'fear',
    name: 'Fear',
    level: 3,
    description: 'Each turn, opponents pass a courage test or are feared.',
    mechanics: [
      {
        kind: 'test',
        reach: 'opponents',
        test: 'courage',
        onFailure: { kind: 'condition', condition: 'feared' },
      },
    ],
  },
  {
    id: 'good-luck',
    name: 'Good luck',
    level: 4,
    description: 'Each activation gives the creators 1d6 days of good luck, as the GM defines it.',
    mechanics: [
      { kind: 'timed', when: 'activation', reach: 'creators', fact: 'good luck', days: '1d6' },
    ],
  },
  {
    id: 'bad-luck',
    name: 'Bad luck',
    level: 4,
    description: 'An opponent who enters has 1d6 days of bad luck, as the GM defines it.',
    mechanics: [
      { kind: 'timed', when: 'entry', reach: 'opponents', fact: 'bad luck', days: '1d6' },
    ],
  },
  {
    id: 'envigorating',
    name: 'Envigorating',
    level: 4,
    description: 'Creators gain 1d6 stun points each turn.',
    mechanics: [{ kind: 'gain', reach: 'creators', points: 'stun', roll: '1d6' }],
  },
  {
    id: 'healing',
    name: 'Healing',
    level: 4,
    description: 'Creators gain 1d6 health points each turn.',
    mechanics: [{ kind: 'gain', reach: 'creators', points: 'health', roll: '1d6' }],
  },
  {
    id: 'summoning',
    name: 'Summoning',
    level: 4,
    description: 'Each activation calls up one creature of a chosen sort.',
    asks: { about: 'a creature' },
    mechanics: [{ kind: 'spawn', when: 'activation', options: [{ sort: '$choice', count: '1' }] }],
  },
  {
    id: 'damage-immunity',
    name: 'Damage immunity',
    level: 4,
    description: 'Creators are immune to either lethal or stun damage.',
    asks: { about: 'a type of damage', options: ['lethal', 'stun'], once: true },
    mechanics: [{ kind: 'modifier', reach: 'creators', stat: 'damage-immunity', of: '$choice' }],
  },
];
