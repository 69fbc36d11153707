import { readMeta, type Json } from '../../core/json';
import { omissible, optional, record } from '../../core/read';
import { read, type Fields, type Read, type SomeOf } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined, someOf } from '../../core/shapes';
import { readBonus, readCount } from '../../core/values';
import {
  cursesOn,
  readMastery,
  readSlotList,
  refuseCurse,
  refuseUnlessPlaying,
  requireSlots,
  type Adventurer,
  type AdventurerRefusal,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { CURSE_RULE_FIELDS, type CurseHouseRules } from '../state/house-rules';
import { requireAdventurer } from '../state/read-adventurer';

/**
 * New figures for an adventurer. What is left out stays as it is.
 *
 * @group Curses
 */
export interface AdventurerUpdate {
  /** The new Burden. */
  readonly burden?: number | undefined;
  /** The new Mastery, 1 to 5. */
  readonly mastery?: number | undefined;
  /** The new bonus to a Burden Test for which none is given. */
  readonly defense?: number | undefined;
  /** The slots that the player would give up first, counting from 0. */
  readonly spreadTo?: readonly number[] | undefined;
  /** The house rules to change. */
  readonly houseRules?: SomeOf<CurseHouseRules> | undefined;
  /** Replaces all that you had stored with the adventurer. */
  readonly meta?: Json | undefined;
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

export const ADVENTURER_UPDATE_FIELDS = {
  burden: optional(readCount),
  mastery: optional(readMastery),
  defense: optional(readBonus),
  spreadTo: optional(readSlotList),
  houseRules: optional(someOf(CURSE_RULE_FIELDS)),
};

const readUpdate = record(
  joined(ADVENTURER_UPDATE_FIELDS, {
    meta: omissible(readMeta),
  }) satisfies Fields<AdventurerUpdate>,
);

type Update = Partial<Read<typeof readUpdate>>;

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
  const update = read(readUpdate, input, 'input');
  return refuseAdventurerUpdate(adventurer, update) ?? playAdventurerUpdate(adventurer, update);
}

export function refuseAdventurerUpdate(
  adventurer: Adventurer,
  update: Update,
): Extract<UpdateAdventurerResult, Refusal> | null {
  const { slots } = adventurer;
  const rules = { ...adventurer.houseRules, ...update.houseRules };
  requireSlots(rules.slots, update.spreadTo ?? [], 'input.spreadTo');
  const stacked = slots.some((_, slot) => cursesOn(adventurer, slot).length > 1);
  const loss =
    (slots.slice(rules.slots).some(({ guide }) => guide) && 'guide') ||
    (slots.some(({ dots }) => dots > rules.maxDots) && 'dot') ||
    (rules.takeover === 'replace' && stacked && 'mark');
  return (
    refuseUnlessPlaying(adventurer) ??
    (loss ? refuseCurse('house-rules-conflict', { adventurer: adventurer.id, loss }) : null)
  );
}

export function playAdventurerUpdate(
  adventurer: Adventurer,
  update: Update,
): Exclude<UpdateAdventurerResult, Refusal> {
  const {
    burden = adventurer.burden,
    mastery = adventurer.mastery,
    defense = adventurer.defense,
    meta = adventurer.meta,
  } = update;
  const houseRules = { ...adventurer.houseRules, ...update.houseRules };
  const slots = Array.from(
    { length: houseRules.slots },
    (_, slot) => adventurer.slots[slot] ?? { guide: null, original: null, dots: 0 },
  );
  const spreadTo = (update.spreadTo ?? adventurer.spreadTo).filter((slot) => slot < slots.length);
  return {
    kind: 'updated',
    adventurer: { ...adventurer, burden, mastery, defense, spreadTo, houseRules, meta, slots },
    events: [{ kind: 'adventurer-updated', adventurer: adventurer.id, burden, mastery }],
  };
}
