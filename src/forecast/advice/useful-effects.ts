import { fightersIn, isAtWork } from '../../campaign/fights/beginning';
import { foesOf } from '../../campaign/fights/sides';
import {
  allShrines,
  creatureIn,
  houseRulesIn,
  type Ledger,
  shrineSheetIn,
} from '../../campaign/ledger/ledger';
import { traitsOfCondition } from '../../campaign/ledger/modifiers';
import type { Ability } from '../../campaign/state/attack';
import { AWAY, type Creature } from '../../campaign/state/campaign';
import type { Figures, GivenFigures } from '../../campaign/state/figures';
import type { Statblock } from '../../campaign/state/shrine-sheet';
import { isList, isText, type Read } from '../../core/reader';
import { fold } from '../../core/spelling';
import { creatorsOf } from '../../shrines/building/crew';
import { CHOICE, type ShrineEffect, type ShrineMechanic } from '../../shrines/effects/mechanics';
import { withChoice } from '../../shrines/effects/read-effect';
import { sameWord } from '../../shrines/effects/spelling';
import { fillChoice } from '../../shrines/engine/overlap';
import { sortsBroughtBy } from '../../shrines/engine/spawn';
import type { ChosenShrineEffect } from '../../shrines/state/shrine';
import { consequencesOf } from '../../vocabulary/consequence';
import type { ShrineStat, Trait } from '../../vocabulary/trait';
import { actsInFight, conditionsBroughtOnBy, conditionsOfEffect } from '../assumed/inert';
import { readShrineToDesign } from './plans';
import { groupedBy } from './sorts';

/** The effects, with their choices, that could matter in a fight. Each test here errs toward trying one. */

/** What a scene holds that an effect could act on. */
interface Scene {
  readonly ledger: Ledger;
  readonly side: string;
  readonly draft: ShrineToDesign;
  /** Those in the fight, and the statblocks of what may come into it. */
  readonly sheets: readonly (GivenFigures | Figures)[];
  readonly abilities: readonly Ability[];
  /** Of the shrines that are there. */
  readonly effects: readonly ChosenShrineEffect[];
  /** Of those, and of the effects that are being tried. */
  readonly possible: readonly ChosenShrineEffect[];
}

export type ShrineToDesign = Read<typeof readShrineToDesign>;

const MOST_CHOICES = 6;

export function usefulEffects(
  ledger: Ledger,
  side: string,
  draft: ShrineToDesign,
  from: readonly ChosenShrineEffect[],
): ChosenShrineEffect[] {
  const shrines = allShrines(ledger).filter((shrine) => isAtWork(ledger, shrine));
  const sheets = [
    ...fightersIn(ledger),
    ...shrines.flatMap(({ id }) => shrineSheetIn(ledger, id).brings),
    ...[draft.brings ?? []].flat(),
  ];
  const abilities = sheets.flatMap(({ attacks = [], aids = [] }) => [...attacks, ...aids]);
  const effects = shrines.flatMap((shrine) => shrine.effects);
  const scene = {
    ledger,
    side,
    draft,
    sheets,
    abilities,
    effects,
    possible: [...effects, ...from],
  };
  return from
    .flatMap((effect) =>
      effect.asks && effect.choice === null
        ? choicesFor(scene, effect).map((choice) => withChoice(effect, choice))
        : effect,
    )
    .filter((effect) => effect.mechanics.some((mechanic) => matters(scene, effect, mechanic)));
}

/** The words in the scene that fit where an effect has its choice. */
function choicesFor(
  { ledger, side, draft, abilities, effects }: Scene,
  effect: ShrineEffect,
): string[] {
  if (effect.asks?.options) return [...effect.asks.options];
  const kindsOf = (creatures: readonly Creature[]): string[] =>
    creatures.flatMap(({ kinds }) => kinds);
  const foes = foesOf(ledger, side).map((id) => creatureIn(ledger, id));
  const words = effect.mechanics.flatMap((mechanic): string[] => {
    if (!JSON.stringify(mechanic).includes(CHOICE)) return [];
    if ('only' in mechanic && mechanic.only === CHOICE) return kindsOf(fightersIn(ledger));
    switch (mechanic.kind) {
      case 'barrier':
        return [...kindsOf(foes), ...sortsBroughtBy({ effects })];
      case 'spawn':
      case 'rising':
        return [draft.brings ?? {}]
          .flat()
          .map(({ sort, name }: Statblock) => sort ?? name ?? 'creature');
      case 'modifier': {
        const isOfCasting = mechanic.stat.includes('cast');
        const tagged = abilities.filter(({ kind }) => !isOfCasting || kind === 'spell');
        const general = isOfCasting ? ['spell'] : ['lethal', 'impact'];
        return [...general, ...tagged.flatMap(({ tags = [] }) => tags)];
      }
      case 'ambience':
      case 'gain':
      case 'retaliation':
      case 'strike':
      case 'test':
      case 'timed':
        return houseRulesIn(ledger).ledger.conditions.map(({ name }) => name);
    }
  });
  return groupedBy(words, fold)
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MOST_CHOICES);
}

function matters(scene: Scene, effect: ChosenShrineEffect, mechanic: ShrineMechanic): boolean {
  const { ledger, draft } = scene;
  if (!actsInFight(ledger, mechanic)) return false;
  const hasCreator = fightersIn(ledger).some(({ id }) => creatorsOf(draft).includes(id));
  if ('reach' in mechanic && mechanic.reach === 'creators' && !hasCreator) return false;
  if (mechanic.kind === 'modifier')
    return traitMatters(scene, { ...mechanic, of: fillChoice(mechanic.of ?? '', effect) });
  if (mechanic.kind !== 'test') return true;
  return consequencesOf(mechanic).some((each) => {
    if (each.kind !== 'condition') return true;
    const condition = fillChoice(each.condition, effect);
    const isAsked = JSON.stringify(scene.sheets.map(({ tactics }) => tactics)).includes(
      '"condition"',
    );
    return (
      isAsked ||
      sameWord(condition, AWAY) ||
      traitsOfCondition(ledger, condition).some((trait) => traitMatters(scene, trait))
    );
  });
}

const SPELL_STATS: readonly ShrineStat[] = [
  'casting-advantage',
  'casting-disadvantage',
  'forced-miscast',
  'spell-defense',
];

function traitMatters(
  { sheets, abilities, effects, possible, draft }: Scene,
  trait: Trait,
): boolean {
  if (trait.kind !== 'modifier') return true;
  const has = (kind: ShrineMechanic['kind']): boolean =>
    effects.some(({ mechanics }) => mechanics.some((mechanic) => mechanic.kind === kind));
  const hasSpells =
    abilities.some(({ kind }) => kind === 'spell') || has('strike') || draft.bolt !== undefined;
  const { stat, of = '' } = trait;
  if (stat === 'sight-limit' || stat === 'ranged-attacks-miss')
    return abilities.some(({ kind }) => kind === 'ranged');
  if (SPELL_STATS.includes(stat)) return hasSpells;
  if (stat === 'no-rising') return has('rising');
  if (stat === 'condition-immunity') {
    // A shrine's own effects on its opponents never reach those whom it protects.
    const threats = possible.filter(
      (effect) =>
        effects.includes(effect) ||
        effect.mechanics.some((each) => !('reach' in each) || each.reach !== 'opponents'),
    );
    const held = sheets.flatMap((sheet) =>
      'conditions' in sheet && isList(sheet.conditions) ? sheet.conditions.filter(isText) : [],
    );
    return [
      ...held,
      ...sheets.flatMap(conditionsBroughtOnBy),
      ...threats.flatMap(conditionsOfEffect),
    ].some((condition) => condition === CHOICE || sameWord(condition, of));
  }
  if (stat !== 'cannot') return true;
  if (of === 'cast') return hasSpells;
  if (of === 'aid') return abilities.some((ability) => 'gives' in ability);
  return (
    of !== 'flee' || sheets.some(({ tactics = [] }) => tactics.some(({ kind }) => kind === 'flee'))
  );
}
