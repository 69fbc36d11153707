/** How a move changes what players believe of the creatures and shrines that they know. */
import type { RulesEvent } from '../../../campaign/events/events';
import type { Change, SheetBelief, BelievedLooks, KnownFigures } from './beliefs';
import { identityOf, type Identity } from '../../../campaign/identities';
import { subjectsOf, MOVE_RULES } from '../../../campaign/moves/read-move';
import { parsedOrNull, copyOf } from '../../../core/json';
import type { Creature, Campaign } from '../../../campaign/state/campaign';
import type { Move } from '../../../campaign/moves/move';
import { isVisibleFigure, sheetFiguresOf } from '../../../campaign/state/figures';

/** The fields, beside a creature's own figures, that set a DC or a bonus which later rolls would show. */
const DC_FIELDS = [
  'dc',
  'brings',
  'curse',
  'defense',
  'houseRules',
  'previousResurrections',
  'failedAttempts',
  'failedContributions',
];

function setsDC(move: Move): boolean {
  return Object.keys(move).some((field) => isVisibleFigure(field) || DC_FIELDS.includes(field));
}

/** The creature or shrine whose pools an event changes, and whether the event states their new value. */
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

function looksOf({ id, name, side = null, kinds = [] }: Identity): BelievedLooks {
  return { name: name ?? id, side, kinds };
}

/** A secret move leaves the name, side and kinds that players knew. An open one tells them what it sets or changes. */
function looksAfter(
  known: BelievedLooks | undefined,
  id: string,
  change: Change,
  covert: boolean,
): BelievedLooks | undefined {
  const [old, now] = [identityOf(change.before, id), identityOf(change.after, id)];
  if (!old || !now || old.secret === 'all') return undefined;
  const [was, is] = [looksOf(old), looksOf(now)];
  const believed = known ?? was;
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const part = <Key extends keyof BelievedLooks>(key: Key): BelievedLooks[Key] =>
    !covert && (key in change.move || !same(was[key], is[key])) ? is[key] : believed[key];
  const looks = { name: part('name'), side: part('side'), kinds: part('kinds') };
  return same(looks, is) ? undefined : looks;
}

export function figuresIn({ figures }: Pick<SheetBelief, 'figures'> = {}): KnownFigures {
  // The ledger checks each figure as it reads it.
  return Object(parsedOrNull(figures ?? '{}')) as KnownFigures;
}

function ownFiguresOf(creature: Creature): KnownFigures {
  const { adventurer } = creature;
  return { ...sheetFiguresOf(creature), ...(adventurer && { defense: adventurer.defense }) };
}

/** A secret move leaves the figures and the soul that a player knew. An open one tells what it sets. */
function sheetKnownAfter(
  known: SheetBelief | undefined,
  id: string,
  change: Change,
): Partial<SheetBelief> {
  const { before, after, move, secret } = change;
  const [was, is] = [before, after].map(({ creatures }) =>
    creatures.find((each) => each.id === id),
  );
  if (!was || !is || was.secret === 'all') return {};
  const real = ownFiguresOf(is);
  const believed = Object.entries({
    ...(secret === 'all' && ownFiguresOf(was)),
    ...figuresIn(known),
  }).filter(
    ([key, value]) =>
      (secret === 'all' || !setsField(move, key)) &&
      JSON.stringify(value) !== JSON.stringify(Reflect.get(real, key)),
  );
  const figures = believed.length > 0 ? JSON.stringify(Object.fromEntries(believed)) : undefined;
  if (move.kind !== 'update-soul') return { figures };
  const added = (count: 'previousResurrections' | 'failedAttempts'): number =>
    (is.soul?.[count] ?? 0) - (was.soul?.[count] ?? 0);
  const { returns = 0, failures = 0 } = known?.soul ?? {};
  const soul = {
    returns: returns + added('previousResurrections'),
    failures: failures + added('failedAttempts'),
  };
  return { figures, soul: secret === 'all' ? soul : undefined };
}

function setsField(move: Move, field: string): boolean {
  return field in move || ('clear' in move && new Set<string>(move.clear).has(field));
}

function rolesKnownAfter(
  known: SheetBelief['roles'] = [],
  { shrine, creature }: Move<'set-role'>,
  { before, secret }: Change,
): SheetBelief['roles'] {
  const others = known.filter((each) => each.creature !== creature);
  if (secret !== 'all' || identityOf(before, shrine)?.secret === 'all')
    return others.length > 0 ? others : undefined;
  const { role = null } =
    before.shrines
      .find(({ id }) => id === shrine)
      ?.roles.find((each) => each.creature === creature) ?? {};
  return others.length < known.length ? known : [...known, { creature, role }];
}

export function sheetBeliefsAfter(
  was: readonly SheetBelief[],
  change: Change,
): readonly SheetBelief[] {
  const { after, move, secret, events } = change;
  if (was.length === 0 && !secret && !events.some(({ kind }) => kind === 'corpse-rose')) return was;
  const disguises = new Map(was.map((disguise) => [disguise.id, disguise]));
  const amend = (id: string, part: Partial<SheetBelief>): void => {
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
  const sheetsSet = MOVE_RULES[move.kind].setsSheet ? subjectsOf(move, events) : [];

  for (const set of sheetsSet) {
    look(set, secret === 'all');
    amend(set, sheetKnownAfter(disguises.get(set), set, change));
    if (secret && setsDC(move) && !identityOf(after, set)?.secret) amend(set, { dcs: true });
  }

  const hadTurn = (campaign: Campaign, id: string): boolean =>
    campaign.creatures.some((each) => each.id === id && each.hadTurn);
  for (const { id, turn } of was)
    if (turn && (!hadTurn(after, id) || (secret !== 'all' && subjectsOf(move)[0] === id)))
      amend(id, { turn: undefined });
  for (const id of secret === 'all' ? subjectsOf(move) : [])
    if (
      hadTurn(after, id) &&
      !hadTurn(change.before, id) &&
      identityOf(after, id)?.secret !== 'all'
    )
      amend(id, { turn: true });
  if (move.kind === 'set-role')
    amend(move.shrine, { roles: rolesKnownAfter(disguises.get(move.shrine)?.roles, move, change) });
  for (const event of events) {
    const [id, gives] = poolsIn(event) ?? [];
    if (id !== undefined && secret === 'figures') amend(id, { pools: true });
    else if (id !== undefined && gives && disguises.has(id)) amend(id, { pools: undefined });
    if (event.kind === 'revealed' && secret !== 'all') disguises.delete(event.id);
    // A return wipes out the failed attempts, those set in secret too.
    const soul = event.kind === 'soul-returned' && disguises.get(event.soul)?.soul;
    if (soul) amend(event.soul, { soul: { ...soul, failures: 0 } });
    const changed = sheetChangedBy(event);
    if (changed !== null && !sheetsSet.includes(changed) && disguises.has(changed))
      look(changed, false);
    if (event.kind === 'corpse-rose') bring(event.creature, event.shrine);
    if (event.kind === 'creatures-spawned')
      for (const creature of event.creatures) bring(creature, event.shrine);
  }
  return [...disguises.values()].map(copyOf).filter((disguise) => Object.keys(disguise).length > 1);
}
