/** The questions for what holds for a creature: by its nature, by a condition or by a Boon. */

import type { ShrineStat, Trait } from 'hallowed-rules';
import { Ask } from '../forms/ask';
import { STAT_WORDS, type StatWords } from '../words/sheets';
import { askDice } from './statblock';

type Modifier = Extract<Trait, { kind: 'modifier' }>;

const isStat = (word: string): word is ShrineStat => word in STAT_WORDS;
const STATS = Object.keys(STAT_WORDS).filter(isStat);

export const POOLS = [
  ['health', 'Health'],
  ['stun', 'Stun'],
] as const;

function askValue(ask: Ask, sort: StatWords['value'], now: number | undefined): number | undefined {
  if (sort === undefined) return undefined;
  if (sort !== 'factor')
    return ask.whole('value', 'By how much', {
      initial: now ?? 1,
      sort: sort === 'bonus' ? 'signed' : 'whole',
    });
  const factors = [...new Set([0.25, 0.5, 1.5, 2, now ?? 0.5])];
  const options = factors.map((factor) => [factor, `${factor * 100}%`] as const);
  return ask.choice('value', 'How much of it', options, { initial: now ?? 0.5 });
}

function askModifier(ask: Ask, stat: ShrineStat, now: Modifier | undefined): Modifier {
  const words = STAT_WORDS[stat];
  return {
    kind: 'modifier',
    stat,
    value: askValue(ask, words.value, now?.value),
    of: words.of && ask.optionalText('of', words.of, { initial: now?.of }),
  };
}

function askTrait(ask: Ask, now: Trait | undefined): Trait {
  const options = [
    ...STATS.map((stat) => [stat, STAT_WORDS[stat].label] as const),
    ['gain', 'Regains points each turn'] as const,
  ];
  const [gain, modifier] = now?.kind === 'gain' ? [now, undefined] : [undefined, now];
  const stat = ask.choice('stat', 'Trait', options, {
    initial: gain?.kind ?? modifier?.stat,
    wide: true,
  });
  if (stat !== 'gain')
    return askModifier(ask.within(stat, ''), stat, modifier?.stat === stat ? modifier : undefined);
  return {
    kind: 'gain',
    roll: askDice(ask, 'roll', 'How many', gain?.roll ?? '1d4'),
    points: ask.choice('points', 'Points', POOLS, { initial: gain?.points }),
  };
}

export function askTraits(ask: Ask, now: readonly Trait[] = []): Trait[] {
  const details = { noun: 'Trait', adding: 'Add a trait', initial: now.length };
  return ask.rows('traits', details, (row, index) => askTrait(row, now[index]));
}
