/** How a move changes what players have not been told of the creatures and shrines that they know. */
import type { RulesEvent } from '../campaign/state/events';
import { identityOf, idsOf, type Identity } from './identity';
import type { Change, Disguise, Looks } from './untold';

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

/** A corpse takes another sheet when it rises, and its own when it is brought back. */
function sheetChangedBy(event: RulesEvent): string | null {
  if (event.kind === 'soul-returned') return event.soul;
  return event.kind === 'corpse-rose' || event.kind === 'status-changed' ? event.creature : null;
}

function looksOf({ id, name, side = null, kinds = [] }: Identity): Looks {
  return { name: name ?? id, side, kinds };
}

/** A secret move leaves the looks that players knew. An open one tells them what it sets or changes. */
function looksAfter(
  known: Looks | undefined,
  id: string,
  change: Change,
  covert: boolean,
): Looks | undefined {
  const [old, now] = [identityOf(change.before, id), identityOf(change.after, id)];
  if (!old || !now || old.secret === 'all') return undefined;
  const [was, is] = [looksOf(old), looksOf(now)];
  const believed = known ?? was;
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const part = <Key extends keyof Looks>(key: Key): Looks[Key] =>
    !covert && (key in change.move || !same(was[key], is[key])) ? is[key] : believed[key];
  const looks = { name: part('name'), side: part('side'), kinds: part('kinds') };
  return same(looks, is) ? undefined : looks;
}

export function disguisesAfter(was: readonly Disguise[], change: Change): readonly Disguise[] {
  const { after, move, secret, events } = change;
  if (was.length === 0 && !secret && !events.some(({ kind }) => kind === 'corpse-rose')) return was;
  const disguises = new Map(was.map((disguise) => [disguise.id, disguise]));
  const amend = (id: string, part: Partial<Disguise>): void => {
    disguises.set(id, { ...disguises.get(id), id, ...part });
  };
  const look = (id: string, covert: boolean): void => {
    amend(id, { looks: looksAfter(disguises.get(id)?.looks, id, change, covert) });
  };
  /** What a shrine brings is on its side, and has its figures, as far as players know those. */
  const bring = (id: string, shrine: string): void => {
    const { looks, dcs } = disguises.get(shrine) ?? {};
    if (dcs) amend(id, { dcs });
    const [source, brought] = [identityOf(after, shrine), identityOf(after, id)];
    const side = source?.secret === 'all' ? null : looks?.side;
    if (brought && brought.secret !== 'all' && side !== undefined && side !== brought.side)
      amend(id, { looks: { ...(disguises.get(id)?.looks ?? looksOf(brought)), side } });
  };
  const [set] = SETTING.test(move.kind) ? idsOf(move) : [];

  if (set !== undefined) {
    look(set, secret === 'all');
    if (secret && FIGURES.some((field) => field in move) && !identityOf(after, set)?.secret)
      amend(set, { dcs: true });
  }

  for (const event of events) {
    const [id, gives] = poolsIn(event) ?? [];
    if (id !== undefined && secret === 'figures') amend(id, { pools: true });
    else if (id !== undefined && gives && disguises.has(id)) amend(id, { pools: undefined });
    if (event.kind === 'revealed' && secret !== 'all') disguises.delete(event.id);
    const changed = sheetChangedBy(event);
    if (changed !== null && changed !== set && disguises.has(changed)) look(changed, false);
    if (event.kind === 'corpse-rose') bring(event.creature, event.shrine);
    if (event.kind === 'creatures-spawned')
      for (const creature of event.creatures) bring(creature, event.shrine);
  }
  return [...disguises.values()].flatMap(({ id, looks, dcs, pools }) =>
    looks || dcs || pools
      ? { id, ...(looks && { looks }), ...(dcs && { dcs }), ...(pools && { pools }) }
      : [],
  );
}
