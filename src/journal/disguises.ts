/** How a move changes what players have not been told of the creatures and shrines that they know. */
import type { RulesEvent } from '../campaign/state/events';
import { idsOf, identityOf } from './identity';
import type { Change, Disguise } from './untold';

/** The moves whose figures last, and those of their fields that later checks would show. */
const SETTING = /^(add-creature|build-shrine|make-adventurer|update-(creature|shrine|adventurer))$/;
const FIGURES = ['hitDC', 'dc', 'checks', 'attacks', 'brings', 'defense', 'houseRules'];

/** Whose pools an event is about, and whether it gives them when it is told openly. */
function poolsIn(event: RulesEvent): readonly [id: string, gives: boolean] | null {
  if (event.kind === 'points-changed') return [event.creature, true];
  if (event.kind === 'shrine-damaged' || event.kind === 'shrine-activated')
    return [event.shrine, true];
  if (event.kind === 'shrine-updated') return [event.shrine, false];
  return event.kind === 'creature-damaged' ||
    event.kind === 'creature-healed' ||
    event.kind === 'points-gained' ||
    event.kind === 'creature-updated'
    ? [event.creature, false]
    : null;
}

export function disguisesAfter(was: readonly Disguise[], change: Change): readonly Disguise[] {
  const { before, after, move, secret, events } = change;
  if (was.length === 0 && !secret) return was;
  const disguises = new Map(was.map((disguise) => [disguise.id, disguise]));
  const amend = (id: string, part: Partial<Disguise>): void => {
    disguises.set(id, { ...disguises.get(id), id, ...part });
  };
  const [subject] = idsOf(move);

  if (subject !== undefined && SETTING.test(move.kind)) {
    const old = identityOf(before, subject);
    if ('name' in move) {
      const disguised = secret === 'all' && old && old.secret !== 'all';
      const alias = disguises.get(subject)?.alias ?? old?.name ?? subject;
      amend(subject, { alias: disguised ? alias : undefined });
    }
    if (secret && FIGURES.some((field) => field in move) && !identityOf(after, subject)?.secret)
      amend(subject, { dcs: true });
  }
  if (subject !== undefined && move.kind === 'reveal' && secret !== 'all')
    disguises.delete(subject);

  for (const event of events) {
    const [id, gives] = poolsIn(event) ?? [];
    if (id !== undefined && secret === 'figures') amend(id, { pools: true });
    else if (id !== undefined && gives && disguises.has(id)) amend(id, { pools: undefined });
    if (event.kind === 'creatures-spawned' && disguises.get(event.shrine)?.dcs)
      for (const creature of event.creatures) amend(creature, { dcs: true });
    if (event.kind === 'corpse-rose' && disguises.get(event.shrine)?.dcs)
      amend(event.creature, { dcs: true });
    if (event.kind === 'creature-added' && !secret) disguises.delete(event.creature);
  }
  return [...disguises.values()].flatMap(({ id, alias, dcs, pools }) =>
    alias === undefined && !dcs && !pools
      ? []
      : { id, ...(alias !== undefined && { alias }), ...(dcs && { dcs }), ...(pools && { pools }) },
  );
}
