import { formatShrineTime, UNITS } from '../../describe/format';
import type { ShrineMechanic } from '../effects/mechanics';
import { sameWord } from '../effects/spelling';
import type { ChosenShrineEffect } from '../state/shrine';
import { levelOf, type Draft } from './draft';
import { activationTime, shrineDuration } from './tables';

/**
 * Something legal but unwise about a draft. Later releases may add codes.
 *
 * @group Shrines
 */
export interface ShrineWarning {
  readonly code: 'ritual-outlasts-effect' | 'duration-wasted' | 'effects-conflict';
  readonly message: string;
}

export function warningsFor(draft: Draft): ShrineWarning[] {
  const { effects, durationBoost } = draft;
  const warnings: ShrineWarning[] = [];
  const ritual = activationTime(levelOf(draft));
  const duration = shrineDuration(durationBoost);
  const onlyOneTime = effects.every(({ mechanics }) => mechanics.every(isOneTime));

  if (onlyOneTime && durationBoost > 0) {
    const message =
      'Every effect fires once on activation, so the levels spent on duration buy nothing.';
    warnings.push({ code: 'duration-wasted', message });
  }
  if (!onlyOneTime && UNITS.indexOf(ritual.unit) >= UNITS.indexOf(duration.unit)) {
    const message = `Each activation takes ${formatShrineTime(ritual)} and lasts only ${formatShrineTime(duration)}.`;
    warnings.push({ code: 'ritual-outlasts-effect', message });
  }
  effects.forEach((first, index) => {
    for (const second of effects.slice(index + 1)) {
      if (!undoes(first, second) && !undoes(second, first)) continue;
      const message = `${first.name} and ${second.name} work against each other.`;
      warnings.push({ code: 'effects-conflict', message });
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
