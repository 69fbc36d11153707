/** The form of an adventurer, which both the loader and every rule check. */
import { readOptionalMeta } from '../../core/json';
import { againstStatus } from '../../core/messages/stored';
import { list, omissible, oneOf, record, refined } from '../../core/read';
import { read } from '../../core/reader';
import { requireAll, requireState, type Claim, type StateKind } from '../../core/state';
import { readBonus, readCount, readId, storedList, storedOrNull } from '../../core/values';
import { noSuchSlot, notAmongCurses } from '../messages/problems';
import {
  MOST_CURSES,
  readMastery,
  readSlotList,
  type Adventurer,
  type AdventurerBase,
  type CurseMark,
  type GuideSlot,
} from './adventurer';
import { readCurse, readGuide } from './guide';
import { CURSE_RULE_FIELDS, MOST_SLOTS, type CurseHouseRules } from './house-rules';

export const ADVENTURER_KIND: StateKind = {
  type: 'adventurer',
  migrations: [(data) => ({ defense: 0, ...data }), (data) => data],
};

/** The fields of an adventurer, before the status has been held against them. */
type AdventurerFields = AdventurerBase & { readonly [Key in 'status' | 'lostTo']: Adventurer[Key] };

const readIds = storedList(readId, MOST_CURSES);
const readSlotGuide = storedOrNull(readGuide);

export const readAdventurerFields = record<AdventurerFields>({
  type: oneOf(['adventurer']),
  format: oneOf([3]),
  id: readId,
  status: oneOf(['playing', 'needs-slot', 'lost']),
  burden: readCount,
  mastery: readMastery,
  defense: readBonus,
  spreadTo: omissible(readSlotList, []),
  slots: list(
    record<GuideSlot>({ guide: readSlotGuide, original: readSlotGuide, dots: readCount }),
    MOST_SLOTS,
  ),
  curses: storedList(readCurse, MOST_CURSES),
  marks: storedList(record<CurseMark>({ curse: readId, slot: readCount }), 2000),
  manifested: readIds,
  waiting: readIds,
  lostTo: storedOrNull(readId),
  houseRules: record<CurseHouseRules>(CURSE_RULE_FIELDS),
  meta: readOptionalMeta,
});

/** Every mark and every waiting Spread names things that are there, and the status agrees with them. */
export function referenceClaims({
  status,
  slots,
  curses,
  marks,
  waiting,
  lostTo,
}: AdventurerFields): Claim[] {
  const claims: Claim[] = [];
  const isBorne = (curse: string): boolean => curses.some(({ id }) => id === curse);
  marks.forEach(({ curse, slot }, index) => {
    if (!isBorne(curse)) claims.push([`.marks[${index}].curse`, notAmongCurses(curse)]);
    if (slot >= slots.length)
      claims.push([`.marks[${index}].slot`, noSuchSlot(slots.length - 1, slot)]);
  });
  if ((status === 'needs-slot') !== waiting.length > 0)
    claims.push(['.waiting', againstStatus(waiting, status)]);
  if ((status === 'lost') !== (lostTo !== null))
    claims.push(['.lostTo', againstStatus(lostTo, status)]);
  waiting.forEach((curse, index) => {
    if (!isBorne(curse)) claims.push([`.waiting[${index}]`, notAmongCurses(curse)]);
  });
  return claims;
}

const checkAdventurer = refined(readAdventurerFields, (fields) => {
  requireAll(referenceClaims(fields));
});

/** Hosts pass adventurers straight from forms and stores, and change them in place, so every call checks. */
export function requireAdventurer(adventurer: unknown, path = 'adventurer'): void {
  requireState(adventurer, ADVENTURER_KIND, path);
  read(checkAdventurer, adventurer, path, 'as-is');
}
