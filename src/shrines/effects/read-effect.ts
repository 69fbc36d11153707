/** The gate for effects: homebrew rows, and the choice made for any row. */
import { expected, fail, show } from '../../core/errors';
import { flag, isRecord, list, optional, read, record, refined, whole } from '../../core/read';
import { fold } from '../../core/spelling';
import { requireAll, type Invariant } from '../../core/state';
import { readId, readName, readProse } from '../../core/values';
import { listed } from '../../english/words';
import type { ChosenShrineEffect } from '../state/shrine';
import {
  CHOICE,
  type ShrineEffect,
  type ShrineEffectQuestion,
  type ShrineMechanic,
} from './mechanics';
import { readMechanic } from './read-mechanic';
import { sameWord } from './spelling';

export const readEffect = refined(
  record<ShrineEffect>({
    id: readId,
    name: readName,
    level: whole(1, 100),
    description: optional(readProse),
    asks: optional(
      record<ShrineEffectQuestion>({
        about: readName,
        options: optional(list(readName, 100, 1)),
        once: optional(flag),
      }),
    ),
    mechanics: list(readMechanic, 20, 1),
  }),
  (effect) => {
    requireAll(
      effect.mechanics.flatMap((mechanic, index) =>
        invariantsOf(mechanic, `.mechanics[${index}]`, effect),
      ),
    );
    return effect;
  },
);

function invariantsOf(mechanic: ShrineMechanic, path: string, effect: ShrineEffect): Invariant[] {
  const texts = textsIn(mechanic);
  const invariants: Invariant[] = [
    [
      !texts.includes(CHOICE) || effect.asks !== undefined,
      path,
      `uses "${CHOICE}", but the effect has no "asks"`,
    ],
    [
      texts.every((text) => text === CHOICE || fold(text) !== CHOICE),
      path,
      `must spell "${CHOICE}" exactly so`,
    ],
  ];
  if (
    mechanic.kind === 'modifier' &&
    mechanic.of !== undefined &&
    mechanic.stat.startsWith('damage-')
  ) {
    const types = [
      'lethal',
      'impact',
      ...(mechanic.stat === 'damage-to-shrines' ? ['spell', 'prayer'] : []),
    ];
    const given = mechanic.of === CHOICE ? effect.asks?.options : [mechanic.of];
    invariants.push([
      given?.every((word) => types.some((type) => sameWord(type, word))) ?? false,
      `${path}.of`,
      `expected ${listed(types, 'or')}, or a choice among only those, got ${show(mechanic.of)}`,
    ]);
  }
  if (mechanic.kind === 'timed') {
    const first = effect.mechanics.find(
      (other) =>
        other.kind === 'timed' &&
        (other.fact === mechanic.fact || [other.fact, mechanic.fact].includes(CHOICE)),
    );
    invariants.push([
      first === mechanic,
      `${path}.fact`,
      `${show(mechanic.fact)} may be the same fact as an earlier timer's`,
    ]);
  }
  return invariants;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}

/** S14: choices are made at creation. */
export function withChoice(effect: ShrineEffect, given: unknown): ChosenShrineEffect {
  const { asks, name } = effect;
  if (!asks) {
    if (given !== undefined && given !== null) expected(`no choice for ${name}`, given, '.choice');
    return { ...effect, choice: null };
  }
  const wanted = asks.options ? listed(asks.options.map(show), 'or') : asks.about;
  if (given === undefined || given === null)
    fail('invalid', '.choice', `${name} needs a choice: ${wanted}`);
  const typed = read(readName, given, '.choice').trim();
  const choice = asks.options ? asks.options.find((option) => sameWord(option, typed)) : typed;
  return { ...effect, choice: choice ?? expected(wanted, given, '.choice') };
}

/** A whole row with its choice beside it, as a shrine stores it. */
export function readChosenEffect(value: unknown): ChosenShrineEffect {
  if (!isRecord(value)) expected('an effect', value);
  const { choice, ...row } = value;
  return withChoice(readEffect(row), choice);
}
