import { fail } from '../../core/errors';
import { readOptionalMeta, type Json } from '../../core/json';
import { atMost } from '../../core/messages/input';
import { list, nullable, optional, prepared, record } from '../../core/read';
import { read, type Fields, type Read, type SomeOf } from '../../core/reader';
import { joined, variants } from '../../core/shapes';
import { droppedMeans } from '../../core/stored';
import { readBonus, readCount, readId, readName } from '../../core/values';
import { rivalCurses } from '../messages/problems';
import {
  readMastery,
  readSlotList,
  requireSlots,
  type Adventurer,
  type GuideSlot,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import {
  guideFrom,
  readCurse,
  sameCurse,
  BOON_FIELDS,
  type Curse,
  type Guide,
} from '../state/guide';
import { MOST_SLOTS, readCurseHouseRules, type CurseHouseRules } from '../state/house-rules';

/**
 * What a slot starts with: a Bond, a Boon or a Curse, and any dots.
 *
 * @group Curses
 */
export type StartingGuide = (
  | Guide
  | {
      readonly kind: 'curse';
      /** The Curse that marks the slot from the start. */
      readonly curse: Curse;
    }
) & {
  /** The dots in the slot. Default 0. */
  readonly dots?: number | undefined;
};

/**
 * A character to bring under the curse rules. The game starts one with two Bonds and a Curse.
 *
 * @group Curses
 */
export interface AdventurerDraft {
  /** The character's id. */
  readonly id: string;
  /** One for each slot, in order. `null`, or a short list, leaves slots empty. */
  readonly guides: readonly (StartingGuide | null)[];
  /** Added to the Difficulty of every Burden Test. Default 0. */
  readonly burden?: number | undefined;
  /** What each dot of a Bond is worth, 1 to 5. Default 1. */
  readonly mastery?: number | undefined;
  /** The bonus to a Burden Test for which none is given. Default 0. */
  readonly defense?: number | undefined;
  /** The slots that the player would give up first, counting from 0. */
  readonly spreadTo?: readonly number[] | undefined;
  /** Anything of your own to store with the adventurer. */
  readonly meta?: Json | undefined;
}

/**
 * The result of {@link createAdventurer}.
 *
 * @group Curses
 */
export interface CreateAdventurerResult {
  readonly kind: 'created';
  readonly adventurer: Adventurer;
  readonly events: readonly CurseEvent[];
}

const readDots = optional(readCount);

const readStartingGuide = variants<StartingGuide>({
  bond: { name: readName, dots: readDots },
  boon: joined({ name: readName }, BOON_FIELDS, { dots: readDots }),
  curse: { curse: readCurse, dots: readDots },
});

export const ADVENTURER_DRAFT_FIELDS = {
  guides: prepared(
    list(prepared(nullable(readStartingGuide), droppedMeans(null)), MOST_SLOTS),
    droppedMeans([]),
  ),
  burden: optional(readCount, 0),
  mastery: optional(readMastery, 1),
  defense: optional(readBonus, 0),
  spreadTo: optional(readSlotList, []),
  meta: readOptionalMeta,
};

const readDraft = record(
  joined({ id: readId }, ADVENTURER_DRAFT_FIELDS) satisfies Fields<AdventurerDraft>,
);

type Outset = Read<typeof readDraft>;

/**
 * Makes an adventurer.
 *
 * @example
 * ```ts
 * const wolf = { id: 'wolf', name: 'Wolf blood', compulsion: 'Blood', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({
 *   id: 'ada',
 *   guides: [{ kind: 'bond', name: 'Glory', dots: 2 }, { kind: 'bond', name: 'Oath' }, { kind: 'curse', curse: wolf }],
 * });
 * adventurer.marks; // => [{ curse: 'wolf', slot: 2 }]
 * ```
 * @group Curses
 */
export function createAdventurer(
  draft: AdventurerDraft,
  houseRules?: SomeOf<CurseHouseRules>,
): CreateAdventurerResult {
  const outset = read(readDraft, draft, 'draft');
  const rules = read(readCurseHouseRules, houseRules, 'houseRules');
  requireGuidesFit(outset, rules);
  return playOutset(outset, rules);
}

function cursesAmong(guides: Outset['guides']): { curse: Curse; slot: number }[] {
  return guides.flatMap((given, slot) =>
    given?.kind === 'curse' ? { curse: given.curse, slot } : [],
  );
}

export function requireGuidesFit(
  { guides, spreadTo }: Pick<Outset, 'guides' | 'spreadTo'>,
  { slots, maxDots }: CurseHouseRules,
): void {
  requireSlots(slots, spreadTo, 'draft.spreadTo');
  if (guides.length > slots) fail(atMost(slots, 'Guides', guides), 'draft.guides');
  guides.forEach((given, slot) => {
    if ((given?.dots ?? 0) > maxDots)
      fail(atMost(maxDots, 'dots', given?.dots), `draft.guides[${slot}].dots`);
  });
  cursesAmong(guides).forEach(({ curse, slot }, index, all) => {
    if (
      all
        .slice(0, index)
        .some((other) => other.curse.id === curse.id && !sameCurse(other.curse, curse))
    )
      fail(rivalCurses(curse.id), `draft.guides[${slot}].curse`);
  });
}

export function playOutset(
  { id, guides, burden, mastery, defense, spreadTo, meta }: Outset,
  rules: CurseHouseRules,
): CreateAdventurerResult {
  const slots = Array.from({ length: rules.slots }, (_, slot): GuideSlot => {
    const given = guides[slot];
    if (!given) return { guide: null, original: null, dots: 0 };
    const guide =
      given.kind === 'curse'
        ? guideFrom(given.curse.grants, given.curse.name)
        : guideFrom(given, given.name);
    return { guide, original: null, dots: given.dots ?? 0 };
  });
  const cursed = cursesAmong(guides);
  const curses = [...new Map(cursed.map(({ curse }) => [curse.id, curse])).values()];
  const marks = cursed.map(({ curse, slot }) => ({ curse: curse.id, slot }));
  return {
    kind: 'created',
    adventurer: {
      type: 'adventurer',
      format: 3,
      id,
      status: 'playing',
      burden,
      mastery,
      defense,
      spreadTo,
      slots,
      curses,
      marks,
      manifested: [],
      waiting: [],
      lostTo: null,
      houseRules: { ...rules },
      meta,
    },
    events: [
      {
        kind: 'adventurer-created',
        adventurer: id,
        guideNames: slots.flatMap(({ guide }) => guide?.name ?? []),
      },
    ],
  };
}
