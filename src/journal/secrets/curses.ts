/**
 * A Curse from a secret source is only "a Curse" until it is revealed. Its bearer still gets what they
 * must play: its Compulsion, and the Guide that it grants.
 */
import type { Campaign, Creature } from '../../campaign/state/campaign';
import type { Curse } from '../../curses/state/guide';
import type { SecretCurse, TableState, Change, Beliefs } from './believed/beliefs';
import { identityOf } from '../../campaign/identities';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { causesAfter, type Causes, type Viewpoint } from './shown/viewpoint';
import { subjectsOf } from '../../campaign/moves/read-move';
import { fold } from '../../core/spelling';
import { UNKNOWN_CURSE } from '../../campaign/events/seen-events';
import type { RulesEvent } from '../../campaign/events/events';
import type { Adventurer } from '../../curses/state/adventurer';
import { cursesPassedOnBy } from '../../campaign/engine/known-curses';
import type { Knowledge } from './known/knowledge';

function borneBy({ creatures }: Campaign, id: string): readonly Curse[] {
  return creatures.find((creature) => creature.id === id)?.adventurer?.curses ?? [];
}

export function isBorne(campaign: Campaign, { creature, curse }: SecretCurse): boolean {
  return borneBy(campaign, creature).some(({ id }) => id === curse);
}

/** Whether what this creature or shrine passes on is secret, since it or its attacks are. */
export function isSecretSource({ campaign, untold }: TableState, id: string | undefined): boolean {
  if (id === undefined) return false;
  return (
    Boolean(identityOf(campaign, id)?.secret) ||
    untold.disguises.some((each) => each.id === id && each.dcs)
  );
}

/** Revealing a creature or a shrine with its figures tells the Curses that it bears and passes on. */
function isRevealed({ before, events }: Change, { creature, curse }: SecretCurse): boolean {
  return events.some((event) => {
    if (event.kind === 'curse-revealed') return event.curse === curse;
    if (event.kind !== 'revealed' || event.keep) return false;
    return (
      event.id === creature || cursesPassedOnBy(readingLedger(before), event.id).includes(curse)
    );
  });
}

/** Those that are secret while a move is told: the earlier ones, and those that it brings from a secret source. */
export function secretCursesIn(untold: Beliefs, change: Change): readonly SecretCurse[] {
  const { before, after, move, secret, events } = change;
  const found = untold.curses.filter((each) => secret === 'all' || !isRevealed(change, each));
  const note = (each: SecretCurse): void => {
    const isNoted = found.some(
      ({ creature, curse }) => creature === each.creature && curse === each.curse,
    );
    if (!isNoted && !isBorne(before, each)) found.push(each);
  };
  const isSecret = secret === 'all' || (move.kind === 'rest' && untold.land?.secret === 'all');
  let causes: Causes = { helpers: [] };
  for (const event of events) {
    causes = causesAfter(causes, event);
    if (
      event.kind === 'curse-stirred' &&
      (isSecret || isSecretSource({ campaign: before, untold }, causes.attacker))
    )
      note({ creature: event.adventurer, curse: event.curse, name: event.curseName });
  }
  for (const creature of secret === 'all' ? subjectsOf(move, events) : [])
    for (const { id: curse, name } of borneBy(after, creature)) note({ creature, curse, name });
  return found;
}

function maskedName(name: string, secrets: readonly SecretCurse[]): string {
  return secrets.some((secret) => fold(name).includes(fold(secret.name))) ? UNKNOWN_CURSE : name;
}

/** A broken Curse leaves its name on a Boon that was drawn, and on a slot that another Curse marks (C9). */
export function isNameLeft({ creatures }: Campaign, secret: SecretCurse): boolean {
  const { boons = [], adventurer } = creatures.find(({ id }) => id === secret.creature) ?? {};
  const guides = adventurer?.marks.flatMap(({ slot }) => adventurer.slots[slot]?.guide ?? []) ?? [];
  return [...boons, ...guides].some(({ name }) => maskedName(name, [secret]) !== name);
}

function maskedGuide<Named extends { readonly name?: string | undefined } | null>(
  guide: Named,
  secrets: readonly SecretCurse[],
): Named {
  return guide?.name === undefined ? guide : { ...guide, name: maskedName(guide.name, secrets) };
}

/** A Boon's name where it is the source of a modifier. */
export function boonKnown(bearer: string, name: string, { curses = [] }: Knowledge): string {
  return maskedName(
    name,
    curses.filter(({ creature }) => creature === bearer),
  );
}

/** An event that a viewer is told, less the names of secret Curses. */
export function withCursesMasked(event: RulesEvent, { known, plays }: Viewpoint): RulesEvent {
  if (!known.curses || !('adventurer' in event)) return event;
  const { adventurer } = event;
  const secrets = known.curses.filter(({ creature }) => creature === adventurer);
  const isSecret = 'curse' in event && secrets.some(({ curse }) => curse === event.curse);
  if (isSecret && event.kind === 'curse-spread' && !plays(adventurer))
    return { kind: 'spread-seen', adventurer };
  const masks = {
    ...(isSecret && { curse: UNKNOWN_CURSE, curseName: UNKNOWN_CURSE }),
    ...('guideName' in event && { guideName: maskedName(event.guideName, secrets) }),
    ...('guide' in event && { guide: maskedGuide(event.guide, secrets) }),
    ...('effect' in event && { effect: maskedGuide(event.effect, secrets) }),
  };
  return Object.assign({ ...event }, masks);
}

export function boonsKnown(
  { id, boons }: Creature,
  all: readonly SecretCurse[],
): Creature['boons'] {
  return boons.map((boon) =>
    maskedGuide(
      boon,
      all.filter(({ creature }) => creature === id),
    ),
  );
}

/** An adventurer as their player knows them. */
export function adventurerKnown(adventurer: Adventurer, all: readonly SecretCurse[]): Adventurer {
  const secrets = all.filter(({ creature }) => creature === adventurer.id);
  if (secrets.length === 0) return adventurer;
  const idOf = (id: string): string => {
    const place = secrets.findIndex(({ curse }) => curse === id);
    return place < 0 ? id : `${UNKNOWN_CURSE} #${place + 1}`;
  };
  const { curses, marks, manifested, waiting, slots } = adventurer;
  return {
    ...(adventurer.status === 'lost'
      ? { ...adventurer, lostTo: idOf(adventurer.lostTo) }
      : adventurer),
    curses: curses.map((curse) => {
      const { id, compulsion, grants } = curse;
      return idOf(id) === id
        ? curse
        : { id: idOf(id), name: UNKNOWN_CURSE, compulsion, grants: maskedGuide(grants, secrets) };
    }),
    marks: marks.map((mark) => ({ ...mark, curse: idOf(mark.curse) })),
    manifested: manifested.map(idOf),
    waiting: waiting.map(idOf),
    slots: slots.map((slot) => ({ ...slot, guide: maskedGuide(slot.guide, secrets) })),
  };
}
