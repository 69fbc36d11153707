import { readMeta, type Json } from '../../core/json';
import { optional, overDefaults, read, record } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { readCount } from '../../core/values';
import {
  cursesOn,
  readMastery,
  refuseUnlessPlaying,
  requireAdventurer,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { readStoredCurseHouseRules, type CurseHouseRules } from '../state/house-rules';

/**
 * New figures for an adventurer. What is left out stays as it is.
 *
 * @group Curses
 */
export interface AdventurerUpdate {
  readonly burden?: number;
  readonly mastery?: number;
  readonly houseRules?: Partial<CurseHouseRules>;
  readonly meta?: Json;
}

/**
 * The result of {@link updateAdventurer}.
 *
 * @group Curses
 */
export type UpdateAdventurerResult =
  | {
      readonly kind: 'updated';
      readonly adventurer: Adventurer;
      readonly events: readonly CurseEvent[];
    }
  | Refusal<'house-rules-conflict'>
  | AdventurerRefusal;

/**
 * Brings Burden, Mastery, house rules or `meta` up to date. House rules that would cost the
 * character a Guide, a dot or a mark are refused.
 *
 * @example
 * ```ts
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [] });
 * unwrap(updateAdventurer(adventurer, { burden: 4 })).adventurer.burden; // => 4
 * ```
 * @group Curses
 */
export function updateAdventurer(
  adventurer: Adventurer,
  input: AdventurerUpdate,
): UpdateAdventurerResult {
  requireAdventurer(adventurer);
  const readUpdate = record({
    burden: optional(readCount, adventurer.burden),
    mastery: optional(readMastery, adventurer.mastery),
    houseRules: overDefaults(readStoredCurseHouseRules, adventurer.houseRules),
    meta: optional(readMeta, adventurer.meta),
  });
  const update = read(readUpdate, input, 'input');
  const refusal =
    refuseUnlessPlaying(adventurer) ?? refuseHouseRules(adventurer, update.houseRules);
  if (refusal) return refusal;

  const slots = Array.from(
    { length: update.houseRules.slots },
    (_, slot) => adventurer.slots[slot] ?? { guide: null, original: null, dots: 0 },
  );
  const { burden, mastery } = update;
  return {
    kind: 'updated',
    adventurer: { ...adventurer, ...update, slots },
    events: [{ kind: 'adventurer-updated', adventurer: adventurer.id, burden, mastery }],
  };
}

function refuseHouseRules(
  adventurer: Adventurer,
  rules: CurseHouseRules,
): Refusal<'house-rules-conflict'> | null {
  const { slots } = adventurer;
  const loss =
    (slots.slice(rules.slots).some(({ guide }) => guide) && 'a Guide') ||
    (slots.some(({ dots }) => dots > rules.maxDots) && 'a dot') ||
    (rules.takeover === 'replace' &&
      slots.some((_, slot) => cursesOn(adventurer, slot).length > 1) &&
      "a Curse's mark");
  return loss
    ? refuse(
        'house-rules-conflict',
        `Those house rules leave no room for ${loss} that the character has.`,
      )
    : null;
}
