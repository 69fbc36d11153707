/** What a failed Burden Test does: a new mark, a wait for the player's pick, or the end. */
import {
  borneCurse,
  cursesOn,
  resolveCurse,
  slotAt,
  withMarks,
  withSlot,
  type Adventurer,
} from '../state/adventurer';
import type { CurseEvent } from '../state/events';
import { guideFrom, type Curse, type GuideEffect } from '../state/guide';

/**
 * How a Stir turned out: held off, Spread into a slot, Spread and waiting for the player to pick
 * one of `slots`, or the character lost.
 *
 * @group Curses
 */
export type StirOutcome = { readonly curse: string } & (
  | { readonly kind: 'held' }
  | { readonly kind: 'spread'; readonly slot: number }
  | { readonly kind: 'needs-slot'; readonly slots: readonly number[] }
  | { readonly kind: 'lost' }
);

/**
 * A {@link StirOutcome}, with the adventurer as it leaves them.
 *
 * @group Curses
 */
export type Stirred = StirOutcome & {
  readonly adventurer: Adventurer;
  readonly events: readonly CurseEvent[];
};

export interface Placement {
  readonly spreadTo: readonly number[] | 'ask';
  readonly alterTo: GuideEffect | undefined;
}

export function aboutCurse(
  adventurer: Adventurer,
  curse: Curse,
): { adventurer: string; curse: string; curseName: string } {
  return { adventurer: adventurer.id, curse: curse.id, curseName: curse.name };
}

/** C3, C4: any uncursed or empty slot; with none left, any that this Curse does not mark. */
export function openSlots({ slots, marks }: Adventurer, curse: string): number[] {
  const uncursed: number[] = [];
  const shared: number[] = [];
  for (let slot = 0; slot < slots.length; slot++) {
    if (!marks.some((mark) => mark.slot === slot)) uncursed.push(slot);
    else if (!marks.some((mark) => mark.slot === slot && mark.curse === curse)) shared.push(slot);
  }
  return uncursed.length > 0 ? uncursed : shared;
}

export function spread(
  adventurer: Adventurer,
  curse: Curse,
  { spreadTo, alterTo }: Placement,
): Stirred {
  const slots = openSlots(adventurer, curse.id);
  const [lowest] = slots;
  if (lowest === undefined) return lose(adventurer, curse);

  const bearing = borneCurse(adventurer, curse.id)
    ? adventurer
    : { ...adventurer, curses: [...adventurer.curses, curse] };
  if (spreadTo !== 'ask') {
    const preferred = [...spreadTo, ...adventurer.spreadTo].find((slot) => slots.includes(slot));
    return mark(bearing, curse, preferred ?? lowest, alterTo);
  }
  return {
    kind: 'needs-slot',
    curse: curse.id,
    slots,
    adventurer: {
      ...bearing,
      status: 'needs-slot',
      lostTo: null,
      waiting: [...bearing.waiting, curse.id],
    },
    events: [{ kind: 'spread-waiting', ...aboutCurse(adventurer, curse) }],
  };
}

/** C3: each Spread that waits is placed as if the player had not been asked. */
export function placeWaiting(adventurer: Adventurer): {
  adventurer: Adventurer;
  events: CurseEvent[];
} {
  const events: CurseEvent[] = [];
  let last = adventurer;
  for (const id of adventurer.waiting) {
    const curse = resolveCurse(last, id, 'adventurer.waiting');
    const rest: Adventurer = {
      ...last,
      status: 'playing',
      lostTo: null,
      waiting: last.waiting.slice(1),
    };
    const placed = spread(rest, curse, { spreadTo: [], alterTo: undefined });
    last = placed.adventurer;
    events.push(...placed.events);
  }
  return { adventurer: last, events };
}

/** C5. A Spread from the same Draw that still waits is placed first, as nobody is left to pick. */
function lose(adventurer: Adventurer, curse: Curse): Stirred {
  const { adventurer: last, events } = placeWaiting(adventurer);
  events.push({ kind: 'adventurer-lost', ...aboutCurse(adventurer, curse) });
  return {
    kind: 'lost',
    curse: curse.id,
    adventurer: { ...last, status: 'lost', lostTo: curse.id },
    events,
  };
}

/** C9: the Guide is kept or altered, and then locked. An empty slot takes the Curse's own (C3). */
export function mark(
  adventurer: Adventurer,
  curse: Curse,
  slot: number,
  alterTo: GuideEffect | undefined,
): Extract<Stirred, { kind: 'spread' }> {
  const { guide: old, original, dots } = slotAt(adventurer, slot, 'slot');
  const rivals = cursesOn(adventurer, slot);
  const shared = rivals.length > 0;
  const guide = old ? guideFrom(alterTo ?? old, old.name) : guideFrom(curse.grants, curse.name);
  const how = old ? (alterTo ? 'altered' : 'kept') : 'filled';

  const replacing = adventurer.houseRules.takeover === 'replace';
  const kept = replacing
    ? adventurer.marks.filter((other) => other.slot !== slot)
    : adventurer.marks;
  const taken = withSlot(adventurer, slot, { guide, original: shared ? original : old, dots });
  const marked = withMarks(taken, [...kept, { curse: curse.id, slot }]);

  const events: CurseEvent[] = [
    {
      kind: 'curse-spread',
      ...aboutCurse(adventurer, curse),
      slot,
      guide: { ...guide },
      how,
      ...(shared && { ruling: 'C4' }),
    },
  ];
  for (const id of replacing ? rivals : []) {
    const rival = resolveCurse(adventurer, id, 'adventurer.marks');
    events.push({
      kind: 'curse-displaced',
      ...aboutCurse(adventurer, rival),
      slot,
      gone: !borneCurse(marked, id),
      ruling: 'C4',
    });
  }
  return { kind: 'spread', curse: curse.id, slot, adventurer: marked, events };
}
