import type { ShrineMechanic } from '../effects/mechanics';
import { sameWord } from '../effects/spelling';
import { WARNINGS, type WarningFacts } from '../messages/warnings';
import type { ChosenShrineEffect } from '../state/shrine';
import { levelOf, type Draft } from './draft';
import { activationTime, shrineDuration, UNITS } from './tables';

/**
 * Something legal but unwise about a draft. Later releases may add codes.
 *
 * @group Shrines
 */
export interface ShrineWarning {
  readonly code: 'ritual-outlasts-effect' | 'duration-wasted' | 'effects-conflict';
  /** The warning in English. */
  readonly message: string;
  /** The ids and figures that it is made from, for {@link describeWarning} or your own words. */
  readonly facts?: WarningFacts[ShrineWarning['code']];
}

function warning<Code extends keyof WarningFacts>(
  code: Code,
  facts: WarningFacts[Code],
): ShrineWarning {
  return { code, message: WARNINGS[code](facts), facts };
}

export function warningsFor(draft: Draft): ShrineWarning[] {
  const { effects, durationBoost } = draft;
  const warnings: ShrineWarning[] = [];
  const ritual = activationTime(levelOf(draft));
  const duration = shrineDuration(durationBoost);
  const onlyOneTime = effects.every(({ mechanics }) => mechanics.every(isOneTime));

  if (onlyOneTime && durationBoost > 0) {
    warnings.push(
      warning('duration-wasted', { effects: effects.map(({ id }) => id), durationBoost }),
    );
  }
  if (!onlyOneTime && UNITS.indexOf(ritual.unit) >= UNITS.indexOf(duration.unit)) {
    warnings.push(warning('ritual-outlasts-effect', { ritual, duration }));
  }
  effects.forEach((first, index) => {
    for (const second of effects.slice(index + 1)) {
      if (!undoes(first, second) && !undoes(second, first)) continue;
      const pair = [first, second].map(({ id, name }) => ({ effect: id, effectName: name }));
      warnings.push(warning('effects-conflict', { effects: pair }));
    }
  });
  return warnings;
}

function isOneTime(mechanic: ShrineMechanic): boolean {
  return 'when' in mechanic && mechanic.when === 'activation';
}

function undoes(first: ChosenShrineEffect, second: ChosenShrineEffect): boolean {
  return first.mechanics.some((one) => second.mechanics.some((other) => cancels(one, other)));
}

/** S20, and ambience that says two things of one subject. */
function cancels(one: ShrineMechanic, other: ShrineMechanic): boolean {
  if (one.kind === 'ambience' && other.kind === 'ambience') {
    return sameWord(one.subject, other.subject) && !sameWord(one.fact, other.fact);
  }
  if (one.kind !== 'modifier') return false;
  if (other.kind !== 'modifier') return one.stat === 'no-rising' && other.kind === 'rising';
  return (
    (one.stat === 'darkness' && other.stat === 'light') ||
    (one.stat === 'sight-limit' && other.stat === 'darkvision')
  );
}
