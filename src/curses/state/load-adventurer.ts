import { show } from '../../core/errors';
import { readMeta } from '../../core/json';
import { list, nullable, oneOf, record, refined } from '../../core/read';
import {
  load,
  noRepeat,
  readFormat,
  requireAll,
  type Invariant,
  type LoadRefusal,
} from '../../core/state';
import { firstRepeat, readCount, readId } from '../../core/values';
import {
  borneCurse,
  cursesOn,
  MOST_CURSES,
  readMastery,
  slotsMarkedBy,
  type Adventurer,
  type AdventurerBase,
  type CurseMark,
  type GuideSlot,
} from './adventurer';
import { readCurse, readGuide } from './guide';
import { MOST_SLOTS, readStoredCurseHouseRules } from './house-rules';

const readIds = list(readId, MOST_CURSES);

const readFields = record<AdventurerBase & { status: Adventurer['status']; lostTo: string | null }>(
  {
    type: oneOf(['adventurer']),
    format: readFormat,
    id: readId,
    status: oneOf(['playing', 'needs-slot', 'lost']),
    burden: readCount,
    mastery: readMastery,
    slots: list(
      record<GuideSlot>({
        guide: nullable(readGuide),
        original: nullable(readGuide),
        dots: readCount,
      }),
      MOST_SLOTS,
    ),
    curses: list(readCurse, MOST_CURSES),
    marks: list(record<CurseMark>({ curse: readId, slot: readCount }), 2000),
    manifested: readIds,
    waiting: readIds,
    lostTo: nullable(readId),
    houseRules: readStoredCurseHouseRules,
    meta: readMeta,
  },
);

const readAdventurer = refined(readFields, (fields) => {
  // The invariants on status are what make these fields one of the three variants.
  const adventurer = fields as Adventurer;
  requireAll([
    ...slotInvariants(adventurer),
    ...curseInvariants(adventurer),
    ...statusInvariants(adventurer),
  ]);
  return adventurer;
});

function slotInvariants(adventurer: Adventurer): Invariant[] {
  const { slots, houseRules } = adventurer;
  return [
    [
      slots.length === houseRules.slots,
      '.slots',
      `has ${slots.length}, but the house rules give ${houseRules.slots}`,
    ],
    ...slots.flatMap(({ guide, original, dots }, slot): Invariant[] => {
      const path = `.slots[${slot}]`;
      const marks = cursesOn(adventurer, slot).length;
      const most = guide ? houseRules.maxDots : 0;
      return [
        [dots <= most, `${path}.dots`, `is ${dots}, but this slot holds at most ${most}`],
        [marks === 0 || guide !== null, `${path}.guide`, 'is missing from a cursed slot'],
        [marks > 0 || original === null, `${path}.original`, 'must be null in an uncursed slot'],
        [
          marks < 2 || houseRules.takeover === 'stack',
          path,
          `has ${marks} marks, though Curses replace each other`,
        ],
      ];
    }),
  ];
}

function curseInvariants(adventurer: Adventurer): Invariant[] {
  const { slots, curses, marks, manifested, waiting } = adventurer;
  const marksAny = (id: string): boolean => slotsMarkedBy(adventurer, id).length > 0;
  return [
    noRepeat(firstRepeat(curses.map(({ id }) => id)), '.curses'),
    noRepeat(firstRepeat(marks.map(({ curse, slot }) => `${curse} in slot ${slot}`)), '.marks'),
    noRepeat(firstRepeat(manifested), '.manifested'),
    noRepeat(firstRepeat(waiting), '.waiting'),
    ...curses.map(({ id }, index): Invariant => [
      marksAny(id) || waiting.includes(id),
      `.curses[${index}]`,
      'marks no slot',
    ]),
    ...marks.flatMap(({ curse, slot }, index): Invariant[] => [
      [
        Boolean(borneCurse(adventurer, curse)),
        `.marks[${index}].curse`,
        `${show(curse)} is not among the curses`,
      ],
      [slot < slots.length, `.marks[${index}].slot`, `there is no slot ${slot}`],
    ]),
    ...manifested.map((id, index): Invariant => [
      marksAny(id),
      `.manifested[${index}]`,
      `${show(id)} marks no slot`,
    ]),
  ];
}

function statusInvariants(adventurer: Adventurer): Invariant[] {
  const { status, waiting, lostTo, slots } = adventurer;
  const marksAll = (id: string): boolean => slotsMarkedBy(adventurer, id).length >= slots.length;
  return [
    [
      (status === 'needs-slot') === waiting.length > 0,
      '.waiting',
      `has ${waiting.length}, though the status is ${status}`,
    ],
    [
      (status === 'lost') === (lostTo !== null),
      '.lostTo',
      `is ${show(lostTo)}, though the status is ${status}`,
    ],
    [lostTo === null || marksAll(lostTo), '.lostTo', `${show(lostTo)} does not mark every slot`],
    ...waiting.map((id, index): Invariant => [
      Boolean(borneCurse(adventurer, id)) && !marksAll(id),
      `.waiting[${index}]`,
      `${show(id)} is no Curse with a slot left to take`,
    ]),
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
  return load('adventurer', readAdventurer, data, (adventurer) => ({ kind: 'loaded', adventurer }));
}
