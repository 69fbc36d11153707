/** The gate for effects: homebrew rows, and the choice made for any row. */
import { fail } from '../../core/errors';
import { notA } from '../../core/messages/input';
import { flag, list, nullable, optional, record, refined, whole } from '../../core/read';
import { isAbsent, keepsShape, type Fields, type Reader, type Shape } from '../../core/reader';
import { joined } from '../../core/shapes';
import { fold } from '../../core/spelling';
import { requireAll, type Claim } from '../../core/state';
import { readId, readName, readProse } from '../../core/values';
import {
  choiceMissing,
  choiceMisspelt,
  choiceNotAsked,
  choiceUnknown,
  choiceUnwanted,
  factRepeats,
} from '../messages/problems';
import type { ChosenShrineEffect } from '../state/shrine';
import {
  CHOICE,
  type ShrineEffect,
  type ShrineEffectQuestion,
  type ShrineMechanic,
} from './mechanics';
import { readMechanic } from './read-mechanic';
import { sameWord } from './spelling';

const EFFECT_FIELDS: Shape<ShrineEffect> = {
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
};

function coherent<Effect extends ShrineEffect>(effect: Effect): Effect {
  effect.mechanics.forEach((mechanic, index) => {
    const claims = [...choiceClaims(mechanic, effect), factClaim(mechanic, effect)];
    requireAll(
      claims.map((claim) => claim === true || [`.mechanics[${index}]${claim[0]}`, claim[1]]),
    );
  });
  return effect;
}

export const readEffect = refined(record<ShrineEffect>(EFFECT_FIELDS), coherent);

function choiceClaims(mechanic: ShrineMechanic, { asks }: ShrineEffect): Claim[] {
  const texts = textsIn(mechanic);
  return [
    !texts.includes(CHOICE) || asks !== undefined || ['', choiceNotAsked()],
    texts.every((text) => text === CHOICE || fold(text) !== CHOICE) || ['', choiceMisspelt()],
  ];
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}

function factClaim(mechanic: ShrineMechanic, { mechanics }: ShrineEffect): Claim {
  if (mechanic.kind !== 'timed') return true;
  const first = mechanics.find(
    (other) =>
      other.kind === 'timed' &&
      (other.fact === mechanic.fact || [other.fact, mechanic.fact].includes(CHOICE)),
  );
  return first === mechanic || ['.fact', factRepeats(mechanic.fact)];
}

export const readChoice = optional(nullable(readName));

/** S14: choices are made at creation. */
export function withChoice(effect: ShrineEffect, given: string | null = null): ChosenShrineEffect {
  return { ...effect, choice: choiceFor(effect, given) };
}

/** On paper a choice may wait, since it changes no level, time or cost. */
export function withOpenChoice(effect: ShrineEffect, given?: string | null): ChosenShrineEffect {
  return isAbsent(given) ? { ...effect, choice: null } : withChoice(effect, given);
}

function choiceFor({ asks, name }: ShrineEffect, given: string | null): string | null {
  if (!asks) return given === null ? null : fail(choiceUnwanted(name, given), '.choice');
  if (given === null) fail(choiceMissing(name, asks), '.choice');
  const typed = given.trim();
  const choice = asks.options ? asks.options.find((option) => sameWord(option, typed)) : typed;
  return choice ?? fail(choiceUnknown(asks, given), '.choice');
}

/** A whole row with its choice beside it, as a shrine stores it. */
// @__NO_SIDE_EFFECTS__
export function rowChosenBy(
  choose: typeof withChoice,
): Reader<ChosenShrineEffect, ShrineEffect & { readonly choice?: string | null | undefined }> {
  return refined(
    record(joined(EFFECT_FIELDS, { choice: readChoice }) satisfies Fields<ChosenShrineEffect>),
    (effect, mode) => {
      if (keepsShape(mode) && effect.choice === undefined)
        fail(notA('text', effect.choice), '.choice');
      return choose(coherent(effect), effect.choice);
    },
  );
}

export const readChosenEffect = rowChosenBy(withChoice);
