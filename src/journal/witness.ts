/** Notes what the players learn of a move, at the moment that it is played. */
import type { Creature } from '../campaign/state/campaign';
import type { RulesEvent } from '../campaign/state/events';
import { disguisesAfter } from './disguises';
import { knowledgeOf, type Knowledge } from './knowledge';
import { sightOf } from './sight';
import { eventsTold } from './told-events';
import { believedPool, worldUntold, type Change, type Untold } from './untold';
import { subjectsOf } from '../campaign/moves/read-move';
import { secretCursesIn, isBorne } from './secret-curses';
import { idsIn } from '../campaign/ids';

/** The creatures whose players saw something, or the whole table. */
export type Audience = 'all' | readonly string[];

export function together(audiences: readonly Audience[]): Audience {
  return audiences.includes('all') ? 'all' : [...new Set(audiences.flat())];
}

export function includes(audience: Audience, own: ReadonlySet<string>): boolean {
  return audience === 'all' || audience.some((id) => own.has(id));
}

export function witness(
  was: Untold,
  change: Change,
  as: readonly string[] | null,
): { readonly untold: Untold; readonly known: Knowledge; readonly seenBy: Audience } {
  const { before, after, move, secret, events } = change;
  const removes = move.kind === 'remove-creature' || move.kind === 'remove-shrine';
  const disguises = disguisesAfter(was.disguises, change);
  const untold = { ...worldUntold(was, change), disguises, curses: secretCursesIn(was, change) };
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
  const sight = sightOf(witnessed);
  // What is told of an open move matters here only for the Deeds.
  const seen = eventsTold(
    sight.covert ? events : events.filter((event) => 'deedPool' in event),
    sight,
  );
  const deedPool = believedPool(was, change, seen);
  const seenBy =
    !sight.covert || seen.length > 0
      ? 'all'
      : known.mentions.flatMap(({ id, secret: hidden }) => {
          if (!hidden || !after.creatures.some((creature) => creature.id === id)) return [];
          const own = sightOf(witnessed, new Set([id]));
          return !own.covert || eventsTold(events, own).length > 0 ? id : [];
        });
  return {
    untold: {
      ...untold,
      deedPool,
      curses: untold.curses.filter((curse) => isBorne(after, curse)),
      ...(removes && { disguises: disguises.filter(({ id }) => !subjectsOf(move).includes(id)) }),
    },
    known: { ...known, ...(deedPool !== null && { deedPool }) },
    seenBy,
  };
}

/** "The GM corrects Ada" is not told of a secret move, and so what it changed must be. */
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
