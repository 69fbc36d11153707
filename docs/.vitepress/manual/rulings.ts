/** The rulings, as their page has them, and which of them bear on each effect. */
import { readFileSync } from 'node:fs';
import type { ShrineEffect, ShrineMechanic, ShrineStat } from 'hallowed-rules';

export interface Ruling {
  readonly tag: string;
  readonly title: string;
  readonly text: string;
}

export function readRulings(): Ruling[] {
  const page = readFileSync(new URL('../../rules/rulings.md', import.meta.url), 'utf8');
  return [...page.matchAll(/^### (\w+) · (.+) \{#\w+\}\n([^]*?)(?=^#|$(?![^]))/gm)].map(
    ([, tag = '', title = '', text = '']) => ({ tag, title, text }),
  );
}

/** The rulings that speak of a whole sort of mechanic, and so name no effect. */
const BY_MECHANIC: Readonly<Record<ShrineMechanic['kind'], readonly string[]>> = {
  modifier: ['S19'],
  test: ['S15', 'S16'],
  gain: ['S16', 'X1'],
  spawn: ['S5'],
  strike: ['S15', 'S16'],
  timed: ['S13', 'S21'],
  retaliation: ['S15', 'S23'],
  rising: ['S20', 'X4'],
  barrier: ['S24'],
  ambience: ['S24'],
};

const BY_STAT: Readonly<Partial<Record<ShrineStat, readonly string[]>>> = {
  'attack-advantage': ['X9'],
  'damage-advantage': ['X9'],
  'casting-advantage': ['X5'],
  'casting-disadvantage': ['X5'],
  'impact-reduction': ['S17'],
  'damage-taken': ['S8', 'S17'],
  'damage-immunity': ['S17'],
  darkvision: ['S20'],
  'sight-limit': ['S20'],
};

export function rulingsOn(
  { name, asks, mechanics }: ShrineEffect,
  rulings: readonly Ruling[],
): string[] {
  const general = mechanics.flatMap((mechanic) => [
    ...BY_MECHANIC[mechanic.kind],
    ...(('stat' in mechanic && BY_STAT[mechanic.stat]) || []),
  ]);
  const named = new RegExp(`\\b${name}\\b`);
  return rulings
    .filter(
      ({ tag, title, text }) =>
        general.includes(tag) || (asks && tag === 'S14') || named.test(title + text),
    )
    .map(({ tag }) => tag);
}
