/**
 * Secrets, in three stages with a folder each.
 *
 * `believed`: what players believe now. It is part of the table's state, so an undo restores it.
 * `known`: what they knew at each entry. It is stored with the entry, so no later move rewrites
 * their log. `shown`: what one viewer is told of an event or a waiting roll, worked out from that
 * knowledge alone.
 *
 * This file runs the first two stages when a move is played. `guard.ts` refuses a secret that could
 * not be kept.
 */
import type { Creature } from '../../campaign/state/campaign';
import type { RulesEvent } from '../../campaign/events/events';
import { sheetBeliefsAfter } from './believed/sheets';
import { knowledgeOf, type Knowledge } from './known/knowledge';
import { viewpointOf } from './shown/viewpoint';
import { eventsTold } from './shown/events';
import {
  believedPool,
  worldBeliefsAfter,
  removedBy,
  type Change,
  type Beliefs,
} from './believed/beliefs';
import { subjectsOf } from '../../campaign/moves/read-move';
import { secretCursesIn, isBorne, isNameLeft } from './curses';
import { idsIn } from '../../campaign/ids';

/** The creatures whose players saw something, or the whole table. */
export type Audience = 'all' | readonly string[];

export function together(audiences: readonly Audience[]): Audience {
  return audiences.includes('all') ? 'all' : [...new Set(audiences.flat())];
}

export function includes(audience: Audience, own: ReadonlySet<string>): boolean {
  return audience === 'all' || audience.some((id) => own.has(id));
}

export function recordKnowledge(
  was: Beliefs,
  change: Change,
  as: readonly string[] | null,
): { readonly untold: Beliefs; readonly known: Knowledge; readonly seenBy: Audience } {
  const { before, after, move, secret, events } = change;
  const removed = removedBy(change);
  const disguises = sheetBeliefsAfter(was.disguises, change);
  const untold = {
    ...worldBeliefsAfter(was, change),
    disguises,
    curses: secretCursesIn(was, change),
  };
  const corrections = correctionsIn(change);
  const known = {
    ...knowledgeOf(
      { campaign: before, untold: was },
      { campaign: after, untold },
      move,
      idsIn([events, { creatures: subjectsOf(move) }]),
    ),
    ...(corrections.length > 0 && { corrections }),
  };

  const witnessed = { move, as, secret, known };
  const viewpoint = viewpointOf(witnessed);
  // For an open move, only the events about Deeds are needed here.
  const seen = eventsTold(
    viewpoint.covert ? events : events.filter((event) => 'deedPool' in event),
    viewpoint,
  );
  const deedPool = believedPool(was, change, seen);
  const seenBy =
    !viewpoint.covert || seen.length > 0
      ? 'all'
      : known.mentions.flatMap(({ id, secret: hidden }) => {
          if (!hidden || !after.creatures.some((creature) => creature.id === id)) return [];
          const own = viewpointOf(witnessed, new Set([id]));
          return !own.covert || eventsTold(events, own).length > 0 ? id : [];
        });
  return {
    untold: {
      ...untold,
      deedPool,
      curses: untold.curses.filter(
        (curse) =>
          isBorne(after, curse) || (was.curses.includes(curse) && isNameLeft(after, curse)),
      ),
      disguises: disguises.filter(({ id }) => !removed.has(id)),
    },
    known: { ...known, ...(deedPool !== null && { deedPool }) },
    seenBy,
  };
}

/** The events that tell what a secret correction changed, since the correction itself is not told. */
function correctionsIn({ before, after, move, secret, events }: Change): RulesEvent[] {
  if (secret !== 'all' || (move.kind !== 'update-creature' && move.kind !== 'import-soul'))
    return [];
  const [id] = subjectsOf(move);
  const [was, is] = [before, after].map(({ creatures }) =>
    creatures.find((each) => each.id === id),
  );
  const told = new Set(events.map(({ kind }) => kind));
  return was && is ? differences(was, is).filter(({ kind }) => !told.has(kind)) : [];
}

function differences(was: Creature, is: Creature): RulesEvent[] {
  const { id: creature, status } = is;
  const events: RulesEvent[] = [];
  for (const points of ['health', 'stun'] as const) {
    const [left, change] = [is[points], (is[points] ?? 0) - (was[points] ?? 0)];
    if (left !== null && change !== 0)
      events.push({ kind: 'points-changed', creature, points, change, left, ruling: 'X1' });
  }
  if (status !== was.status)
    events.push({ kind: 'status-changed', creature, status, ruling: 'X3' });
  if (is.exhaustion !== was.exhaustion)
    events.push({ kind: 'exhaustion-seen', creature, change: is.exhaustion - was.exhaustion });
  for (const condition of was.conditions)
    if (!is.conditions.includes(condition))
      events.push({ kind: 'condition-ended', creature, condition, ruling: 'X8' });
  for (const condition of is.conditions)
    if (!was.conditions.includes(condition))
      events.push({ kind: 'condition-seen', creature, condition });
  return events;
}
