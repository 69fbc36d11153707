import { refined } from '../../core/read';
import {
  load,
  migrating,
  neverGuessing,
  noRepeat,
  requireAll,
  type Claim,
  type LoadRefusal,
} from '../../core/state';
import {
  guideMissing,
  marksNoSlot,
  marksStacked,
  marksTooFew,
  noSlotLeft,
  originalUncursed,
  overfullSlot,
  slotsMismatch,
} from '../messages/problems';
import { cursesOn, slotsMarkedBy, type Adventurer } from './adventurer';
import { ADVENTURER_KIND, readAdventurerFields, referenceClaims } from './read-adventurer';

const readMeaning = refined(readAdventurerFields, (fields) => {
  // The claims on status are what make these fields one of the three variants.
  const adventurer = fields as Adventurer;
  requireAll([
    ...slotClaims(adventurer),
    ...curseClaims(adventurer),
    ...referenceClaims(adventurer),
    ...holdClaims(adventurer),
  ]);
  return adventurer;
});

export const readStoredAdventurer = migrating(
  ADVENTURER_KIND,
  neverGuessing(readMeaning, {
    curses: (length) => length('marks') + length('waiting') > 0,
    marks: (length) => length('curses') > length('waiting'),
  }),
);

function slotClaims(adventurer: Adventurer): Claim[] {
  const { slots, houseRules } = adventurer;
  return [
    slots.length === houseRules.slots || ['.slots', slotsMismatch(slots.length, houseRules.slots)],
    ...slots.flatMap(({ guide, original, dots }, slot): Claim[] => {
      const path = `.slots[${slot}]`;
      const marks = cursesOn(adventurer, slot).length;
      const most = guide ? houseRules.maxDots : 0;
      return [
        dots <= most || [`${path}.dots`, overfullSlot(dots, most)],
        marks === 0 || guide !== null || [`${path}.guide`, guideMissing()],
        marks > 0 || original === null || [`${path}.original`, originalUncursed()],
        marks < 2 || houseRules.takeover === 'stack' || [path, marksStacked(marks)],
      ];
    }),
  ];
}

function curseClaims(adventurer: Adventurer): Claim[] {
  const { curses, marks, manifested, waiting } = adventurer;
  return [
    noRepeat(
      curses.map(({ id }) => id),
      '.curses',
    ),
    noRepeat(
      marks.map(({ curse, slot }) => `${curse} in slot ${slot}`),
      '.marks',
    ),
    noRepeat(manifested, '.manifested'),
    noRepeat(waiting, '.waiting'),
  ];
}

/** Each Curse holds as many slots as its place in the state says. */
function holdClaims(adventurer: Adventurer): Claim[] {
  const { curses, manifested, waiting, lostTo, slots } = adventurer;
  const held = (id: string): number => slotsMarkedBy(adventurer, id).length;
  return [
    ...curses.map(
      ({ id }, index): Claim =>
        held(id) > 0 || waiting.includes(id) || [`.curses[${index}]`, marksNoSlot(id)],
    ),
    ...manifested.map(
      (id, index): Claim => held(id) > 0 || [`.manifested[${index}]`, marksNoSlot(id)],
    ),
    lostTo === null || held(lostTo) >= slots.length || ['.lostTo', marksTooFew(lostTo)],
    ...waiting.map(
      (id, index): Claim => held(id) < slots.length || [`.waiting[${index}]`, noSlotLeft(id)],
    ),
  ];
}

/**
 * Opens a stored adventurer from parsed JSON, checking its meaning as well as its shape.
 *
 * @example
 * ```ts
 * const { adventurer } = createAdventurer({ id: 'ada', guides: [{ kind: 'bond', name: 'Oath' }] });
 * loadAdventurer(JSON.parse(JSON.stringify(adventurer))); // => { kind: 'loaded', adventurer }
 * ```
 * @group Saving
 */
export function loadAdventurer(
  data: unknown,
): { readonly kind: 'loaded'; readonly adventurer: Adventurer } | LoadRefusal {
  return load(ADVENTURER_KIND, readStoredAdventurer, data, (adventurer) => ({
    kind: 'loaded',
    adventurer,
  }));
}
