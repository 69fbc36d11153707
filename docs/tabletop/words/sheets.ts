/** The figures of a sheet, as a card has room for them. */

import {
  formatDice,
  type Aid,
  type Attack,
  type Consequence,
  type ShrineStat,
  type Trait,
  type Trial,
} from 'hallowed-rules';
import { signed } from './figures';
import { listed } from './names';

export function sayDice(dice: NonNullable<Attack['damage']>): string {
  return typeof dice === 'object' ? formatDice(dice) : `${dice}`;
}

function sayConsequence(part: Consequence | Trial): string {
  switch (part.kind) {
    case 'damage':
      return [part.roll, ...(part.tags ?? []), 'damage'].join(' ');
    case 'heal':
      return `${part.roll} ${part.points ?? 'health'} back`;
    case 'condition':
      return part.condition;
    case 'stir':
      return `${part.curse} Stirs`;
    case 'test':
      return `${part.test} ${part.dc} or ${listed([part.onFailure].flat().map(sayConsequence))}`;
  }
}

export function sayAttack(attack: Attack): string {
  const {
    name,
    toHit,
    damage,
    times = 1,
    targets = 1,
    onHit = [],
    followedBy = [],
    curse,
  } = attack;
  const blow = [
    name,
    times > 1 && `×${times}`,
    toHit !== undefined && sayDice(toHit),
    damage !== undefined && `for ${sayDice(damage)}`,
    targets > 1 && `on ${targets} foes`,
  ];
  const after = [
    ...onHit.map(sayConsequence),
    ...(curse ? [`${typeof curse === 'string' ? curse : curse.name} Stirs`] : []),
    ...followedBy.map((next) => `then ${next}`),
  ];
  return [blow.filter(Boolean).join(' '), ...after].join(', ');
}

export function sayAid({ name, gives }: Aid): string {
  return `${name}: ${listed(gives.map(sayConsequence))}`;
}

export interface StatWords {
  readonly label: string;
  /** What its `value` is, if it takes one. */
  readonly value?: 'bonus' | 'count' | 'factor';
  /** The label of its `of`, if it takes one. */
  readonly of?: string;
}

const TAGGED = 'Only for the tag or type';

/** The likeliest come first. */
export const STAT_WORDS: Readonly<Record<ShrineStat, StatWords>> = {
  'damage-taken': { label: 'Takes more or less damage', value: 'factor', of: TAGGED },
  'damage-immunity': { label: 'Takes no damage', of: TAGGED },
  'condition-immunity': { label: 'Never has a condition', of: 'Condition' },
  'attack-bonus': { label: 'Bonus to hit', value: 'bonus', of: TAGGED },
  'damage-bonus': { label: 'Bonus to damage', value: 'bonus', of: TAGGED },
  'test-bonus': { label: 'Bonus to tests', value: 'bonus', of: 'Only for the test' },
  'hit-dc': { label: 'Harder to hit', value: 'bonus', of: TAGGED },
  exposed: { label: 'Is attacked with advantage', value: 'bonus', of: TAGGED },
  'attack-advantage': { label: 'Attacks with advantage', value: 'count', of: TAGGED },
  'attack-disadvantage': { label: 'Attacks with disadvantage', value: 'count', of: TAGGED },
  'damage-advantage': { label: 'Rolls damage with advantage', value: 'count', of: TAGGED },
  cannot: { label: 'Cannot', of: 'Act, attack, cast, aid or flee' },
  'impact-reduction': { label: 'Takes less impact', value: 'count' },
  'ranged-attacks-miss': { label: 'Shots miss it' },
  'spell-defense': { label: 'Defense against spells', value: 'bonus' },
  'casting-advantage': { label: 'Casts with advantage', value: 'count', of: TAGGED },
  'casting-disadvantage': { label: 'Casts with disadvantage', value: 'count', of: TAGGED },
  'forced-miscast': { label: 'Always miscasts', of: TAGGED },
  'damage-to-shrines': { label: 'Harms shrines more or less', value: 'factor', of: TAGGED },
  'rest-healing': { label: 'Heals more or less by rest', value: 'factor' },
  'no-rising': { label: 'Its corpse never rises' },
  'sight-limit': { label: 'Sees only so many metres', value: 'count' },
  darkvision: { label: 'Sees in the dark' },
  light: { label: 'Is in light' },
  darkness: { label: 'Is in darkness' },
};

export function sayTrait(trait: Trait): string {
  if (trait.kind === 'gain') return `Regains ${trait.roll} ${trait.points} a turn`;
  const { stat, value, of } = trait;
  const { label, value: sort } = STAT_WORDS[stat];
  if (stat === 'damage-taken') return `Takes ×${value} ${of ? `${of} ` : ''}damage`;
  const amount =
    value !== undefined &&
    (sort === 'bonus' ? signed(value) : `${sort === 'factor' ? '×' : ''}${value}`);
  return [label, of && `(${of})`, amount].filter(Boolean).join(' ');
}
