/** All that holds for a creature: the shrines over it, and its own traits, conditions and Boons. */
import type { Trait, Activity } from '../../vocabulary/trait';
import type { ShrineSource } from '../../shrines/state/events';
import { houseRulesIn, shrinesNamed, asSubject, shrineSheetIn, type Ledger } from './ledger';
import { sameWord } from '../../shrines/effects/spelling';
import type { Creature } from '../state/campaign';
import { modifiersOn, onStat, type Modifiers, type Modifier } from '../../shrines/engine/standing';
import type { Edge, Prompt, Roller } from '../../dice/roller';
import { bonusOn } from '../../shrines/engine/tests';

export interface OwnTrait {
  readonly trait: Trait;
  readonly source: ShrineSource;
}

export function sourceAt(
  creature: string,
  origin: NonNullable<ShrineSource['origin']>,
  effectName: string,
): ShrineSource {
  return { shrine: creature, effect: origin, effectName, origin };
}

/** What the conditions table says that a condition brings. */
export function traitsOfCondition(ledger: Ledger, condition: string): readonly Trait[] {
  const rows = houseRulesIn(ledger).ledger.conditions;
  return rows.find(({ name }) => sameWord(name, condition))?.traits ?? [];
}

export function traitsOf(ledger: Ledger, creature: Creature): OwnTrait[] {
  const { id } = creature;
  const all: OwnTrait[] = [];
  const add = (traits: readonly Trait[], source: ShrineSource): void => {
    for (const trait of traits) all.push({ trait, source });
  };
  if (creature.traits.length > 0) add(creature.traits, sourceAt(id, 'trait', 'a trait'));
  for (const condition of creature.conditions)
    add(traitsOfCondition(ledger, condition), sourceAt(id, 'condition', condition));
  for (const { name, traits } of creature.boons) add(traits, sourceAt(id, 'boon', name));
  return all;
}

/** The standing modifiers on a creature, in its own areas or in these. `struck` is a shrine that answers a blow (S23). */
export function modifiersOver(
  ledger: Ledger,
  creature: Creature,
  areas = creature.areas,
  struck?: string,
): Modifiers {
  const own = traitsOf(ledger, creature).flatMap(({ trait, source }): Modifier | [] => {
    if (trait.kind !== 'modifier') return [];
    const { stat, value = 1, of } = trait;
    return {
      stat,
      value,
      of,
      source,
      rounding: houseRulesIn(ledger).shrines.halfDamage,
      isOwn: true,
    };
  });
  return areas.length === 0
    ? own
    : [...modifiersOn(shrinesNamed(ledger, areas), asSubject(ledger, creature), struck), ...own];
}

/** The `cannot` that forbids one of these actions, if there is one. */
export function forbidding(
  modifiers: Modifiers,
  activities: readonly Activity[],
): Modifier | undefined {
  return onStat(modifiers, 'cannot', ['act', ...activities])[0];
}

/** What secret shrines add to a roll, so that a journal can ask the roller for only the roll that they expect. */
export function hiddenShare(
  ledger: Ledger,
  modifiers: Modifiers,
  shareOf: (counts: (modifier: Modifier) => boolean) => Edge,
): Prompt['hidden'] {
  const isSecret = ({ source }: Modifier): boolean =>
    ledger.keepsSecrets && !source.origin && shrineSheetIn(ledger, source.shrine).secret === 'all';
  const secret = modifiers.find(isSecret);
  if (!secret) return undefined;
  const [whole, open] = [shareOf(() => true), shareOf((each) => !isSecret(each))];
  const [advantage, bonus] = [whole.advantage - open.advantage, whole.bonus - open.bonus];
  const ward = (whole.ward ?? 0) - (open.ward ?? 0);
  const { shrine } = secret.source;
  return advantage || bonus || ward ? { shrine, advantage, bonus, ward } : undefined;
}

/** Tells of the `test-bonus` on a creature's test, and gives it with the roller to make the test with. */
export function helpWithTest(
  ledger: Ledger,
  creature: string,
  test: string,
  modifiers: Modifiers,
): [bonus: number, roller: Roller] {
  const [bonus, events] = bonusOn(modifiers, creature, test);
  ledger.tell(events);
  const hidden = hiddenShare(ledger, modifiers, (counts) => ({
    advantage: 0,
    bonus: bonusOn(modifiers.filter(counts), creature, test)[0],
  }));
  if (!hidden) return [bonus, ledger.roller];
  return [
    bonus,
    (formula, advantage, prompt, grade) =>
      ledger.roller(formula, advantage, { ...prompt, hidden }, grade),
  ];
}
