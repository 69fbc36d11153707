/** The one function that works out a consequence, whether it comes from a shrine's test, a hit or an aid. */
import type { StoredConsequence } from '../../vocabulary/consequence';
import type { ShrineSource, ShrineEventOf } from '../state/events';
import type { ShrineHouseRules } from '../state/house-rules';
import { rollAmount, type Prompt, type Roller } from '../../dice/roller';
import type { Modifiers } from './standing';
import { defenceAgainst, harm, isSpared } from './defences';
import type { Trait } from '../../vocabulary/trait';
import type { Shrine } from '../state/shrine';
import type { KindedCreature } from '../state/creature';
import { mechanicsReaching, sourceOf } from './overlap';

/** One consequence that is about to befall a creature. */
export interface DueConsequence {
  readonly creature: string;
  readonly consequence: StoredConsequence;
  readonly source: ShrineSource;
  /** Set if a passed test halves its damage, to how that half is rounded (S8). */
  readonly half?: ShrineHouseRules['halfDamage'] | undefined;
}

export type ConsequenceEvent = ShrineEventOf<
  'creature-damaged' | 'points-gained' | 'condition-gained' | 'stir-due'
>;

/** A creature rolls what a shrine does to it, and what it does to another. */
function promptFor(
  { creature, source }: DueConsequence,
  roll: 'damage' | 'gain',
  type: string,
): Prompt {
  const { origin, shrine, effect, effectName } = source;
  const facts = { shrine, effect, effectName, type };
  if (!origin) return { purpose: `shrine-${roll}`, who: creature, facts };
  return {
    purpose: roll === 'gain' ? 'healing' : roll,
    who: shrine,
    facts: { target: creature, type },
  };
}

/** The event that tells the consequence, or `null` if the creature is spared it. `modifiers` are those on the creature. */
export function resolveConsequence(
  due: DueConsequence,
  modifiers: Modifiers,
  roller: Roller,
): ConsequenceEvent | null {
  const { creature, consequence, source, half } = due;
  switch (consequence.kind) {
    case 'damage': {
      const { type, tags } = consequence;
      const roll = rollAmount(consequence.roll, roller, promptFor(due, 'damage', type));
      const halving = half
        ? [
            {
              stat: 'damage-taken',
              value: 0.5,
              of: undefined,
              source,
              rounding: half,
              isOwn: true,
            } as const,
          ]
        : [];
      const defence = defenceAgainst([...modifiers, ...halving], type, tags);
      return harm(defence, { creature, type, tags, amount: roll.total, from: { roll, ...source } });
    }
    case 'heal': {
      const { points = 'health' } = consequence;
      const roll = rollAmount(consequence.roll, roller, promptFor(due, 'gain', points));
      return { kind: 'points-gained', ...source, creature, points, amount: roll.total, roll };
    }
    case 'condition': {
      const { condition, turns = source.origin && 1 } = consequence;
      if (isSpared(modifiers, consequence)) return null;
      return {
        kind: 'condition-gained',
        ...source,
        creature,
        condition,
        ...(turns !== undefined && { turns }),
      };
    }
    case 'stir':
      return { kind: 'stir-due', ...source, creature, curse: consequence.curse };
  }
}

/** A gain is a healing that comes each turn. */
export function healingBy({ points, roll }: Extract<Trait, { kind: 'gain' }>): StoredConsequence {
  return { kind: 'heal', points, roll: String(roll) };
}

export function gainsOnTurn(
  shrines: readonly Shrine[],
  creature: KindedCreature,
): DueConsequence[] {
  return mechanicsReaching(shrines, 'gain', creature).map((gain) => ({
    creature: creature.id,
    consequence: healingBy(gain.mechanic),
    source: sourceOf(gain),
  }));
}
