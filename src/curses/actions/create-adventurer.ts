import { expected, fail, show } from '../../core/errors';
import { readOptionalMeta, type Json } from '../../core/json';
import { byKind, list, nullable, oneOf, optional, read, record } from '../../core/read';
import { FORMAT } from '../../core/state';
import { readCount, readId, readName, readProse } from '../../core/values';
import { readMastery, type Adventurer, type CurseMark, type GuideSlot } from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { guideFrom, readCurse, sameCurse, type Curse, type Guide } from '../state/guide';
import { MOST_SLOTS, readCurseHouseRules, type CurseHouseRules } from '../state/house-rules';

/**
 * What a slot starts with: a Bond, a Boon or a Curse, and any dots.
 *
 * @group Curses
 */
export type StartingGuide = (Guide | { readonly kind: 'curse'; readonly curse: Curse }) & {
  readonly dots?: number;
};

/**
 * A character to bring under the curse rules. The game starts one with two Bonds and a Curse.
 *
 * @group Curses
 */
export interface AdventurerDraft {
  readonly id: string;
  /** One for each slot, in order. `null`, or a short list, leaves slots empty. */
  readonly guides: readonly (StartingGuide | null)[];
  /** Default 0. */
  readonly burden?: number;
  /** 1 to 5. Default 1. */
  readonly mastery?: number;
  /** Anything of your own to store with the adventurer. */
  readonly meta?: Json;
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

const readDots = optional(readCount, 0);

const readStartingGuide = byKind<StartingGuide & { dots: number }>({
  bond: record({ kind: oneOf(['bond']), name: readName, dots: readDots }),
  boon: record({ kind: oneOf(['boon']), name: readName, gift: readProse, dots: readDots }),
  curse: record({ kind: oneOf(['curse']), curse: readCurse, dots: readDots }),
});

const readDraft = record({
  id: readId,
  guides: list(nullable(readStartingGuide), MOST_SLOTS),
  burden: optional(readCount, 0),
  mastery: optional(readMastery, 1),
  meta: readOptionalMeta,
});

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
  houseRules?: Partial<CurseHouseRules>,
): CreateAdventurerResult {
  const { id, guides, burden, mastery, meta } = read(readDraft, draft, 'draft');
  const rules = read(readCurseHouseRules, houseRules, 'houseRules');
  if (guides.length > rules.slots)
    expected(`at most ${rules.slots} Guides`, guides, 'draft.guides');

  const curses: Curse[] = [];
  const marks: CurseMark[] = [];
  const slots = Array.from({ length: rules.slots }, (_, slot): GuideSlot => {
    const given = guides[slot];
    if (!given) return { guide: null, original: null, dots: 0 };
    const { dots } = given;
    if (dots > rules.maxDots)
      expected(`at most ${rules.maxDots} dots`, dots, `draft.guides[${slot}].dots`);
    if (given.kind !== 'curse')
      return { guide: guideFrom(given, given.name), original: null, dots };

    const { curse } = given;
    const known = curses.find((other) => other.id === curse.id);
    if (!known) curses.push(curse);
    else if (!sameCurse(known, curse)) {
      fail(
        'conflict',
        `draft.guides[${slot}].curse`,
        `two different Curses share the id ${show(curse.id)}`,
      );
    }
    marks.push({ curse: curse.id, slot });
    return { guide: guideFrom(curse.grants, curse.name), original: null, dots };
  });

  return {
    kind: 'created',
    adventurer: {
      type: 'adventurer',
      format: FORMAT,
      id,
      status: 'playing',
      burden,
      mastery,
      slots,
      curses,
      marks,
      manifested: [],
      waiting: [],
      lostTo: null,
      houseRules: rules,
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
