/** The effects, conditions and Boons that have no figures, and so change nothing in a fight. */

import type { AssumptionFacts } from '../../campaign/assumption';
import { isAtWork } from '../../campaign/fights/beginning';
import { isBlinding } from '../../campaign/fights/attacks/blow';
import { allCreatures, allShrines, shrineSheetIn, type Ledger } from '../../campaign/ledger/ledger';
import { traitsOfCondition } from '../../campaign/ledger/modifiers';
import { consequencesIn } from '../../campaign/state/attack';
import { AWAY, isAway, isInPlay } from '../../campaign/state/campaign';
import type { Figures, GivenFigures } from '../../campaign/state/figures';
import { fold } from '../../core/spelling';
import type { Guide } from '../../curses/state/guide';
import { CHOICE, type ShrineMechanic } from '../../shrines/effects/mechanics';
import { sameWord } from '../../shrines/effects/spelling';
import { fillChoice } from '../../shrines/engine/overlap';
import type { ChosenShrineEffect } from '../../shrines/state/shrine';
import { consequencesOf, type Consequence } from '../../vocabulary/consequence';
import type { ShrineStat, Trait } from '../../vocabulary/trait';

const STATS_WITHOUT_FIGURES: readonly ShrineStat[] = [
  'rest-healing',
  'darkvision',
  'light',
  'darkness',
];

function traitActs(trait: Trait): boolean {
  if (trait.kind === 'gain') return true;
  const { stat, value = 1 } = trait;
  return stat === 'sight-limit' ? isBlinding(value) : !STATS_WITHOUT_FIGURES.includes(stat);
}

function hasFigures(ledger: Ledger, condition: string): boolean {
  return sameWord(condition, AWAY) || traitsOfCondition(ledger, condition).some(traitActs);
}

/** A gain comes as a turn begins, which a Boon of no turns does not last to see. */
function boonActs({ traits = [], turns }: Extract<Guide, { kind: 'boon' }>): boolean {
  return traits.some((trait) => (trait.kind === 'gain' ? Boolean(turns) : traitActs(trait)));
}

export function actsInFight(ledger: Ledger, mechanic: ShrineMechanic): boolean {
  switch (mechanic.kind) {
    case 'modifier':
      return traitActs(mechanic);
    case 'test':
    case 'retaliation':
      return consequencesOf(mechanic).some(
        (each) =>
          each.kind !== 'condition' ||
          each.condition === CHOICE ||
          hasFigures(ledger, each.condition),
      );
    case 'gain':
    case 'spawn':
    case 'strike':
    case 'rising':
    case 'barrier':
      return true;
    case 'timed':
    case 'ambience':
      return false;
  }
}

function conditionsAmong(consequences: readonly Consequence[]): string[] {
  return consequences.flatMap((each) => (each.kind === 'condition' ? each.condition : []));
}

export function conditionsBroughtOnBy({
  attacks = [],
  aids = [],
}: GivenFigures | Figures): string[] {
  return conditionsAmong([...attacks, ...aids].flatMap(consequencesIn));
}

export function conditionsOfEffect(effect: ChosenShrineEffect): string[] {
  return conditionsAmong(
    effect.mechanics.flatMap((each) => ('onFailure' in each ? consequencesOf(each) : [])),
  ).map((condition) => fillChoice(condition, effect));
}

export function inertIn(ledger: Ledger): AssumptionFacts[] {
  const found = new Map<string, AssumptionFacts & { readonly ids: string[] }>();
  const note = (
    id: string,
    what: 'effect' | 'condition' | 'boon',
    name: string,
    effect?: string,
  ): void => {
    const key = `${what} ${fold(name)}`;
    const entry = found.get(key) ?? {
      kind: 'inert',
      what,
      name,
      ...(effect && { effect }),
      ids: [],
    };
    if (entry.ids.at(-1) !== id) entry.ids.push(id);
    found.set(key, entry);
  };
  const noteConditions = (id: string, conditions: readonly string[]): void => {
    for (const condition of conditions)
      if (!hasFigures(ledger, condition)) note(id, 'condition', condition);
  };

  for (const shrine of allShrines(ledger)) {
    const { away, brings } = shrineSheetIn(ledger, shrine.id);
    const acts = !away && isAtWork(ledger, shrine);
    for (const effect of shrine.effects) {
      const isInert = acts && !effect.mechanics.some((each) => actsInFight(ledger, each));
      if (isInert || shrine.timers.some((timer) => timer.effect === effect.id))
        note(shrine.id, 'effect', effect.name, effect.id);
      if (acts) noteConditions(shrine.id, conditionsOfEffect(effect));
    }
    if (acts) noteConditions(shrine.id, brings.flatMap(conditionsBroughtOnBy));
  }
  for (const creature of allCreatures(ledger)) {
    if (!isInPlay(creature) || isAway(creature)) continue;
    const { id, conditions, exhaustion, adventurer } = creature;
    noteConditions(id, [...conditions, ...conditionsBroughtOnBy(creature)]);
    if (exhaustion > 0) note(id, 'condition', 'exhaustion');
    for (const { guide } of adventurer?.slots ?? [])
      if (guide?.kind === 'boon' && !boonActs(guide)) note(id, 'boon', guide.name);
  }
  return [...found.values()];
}
