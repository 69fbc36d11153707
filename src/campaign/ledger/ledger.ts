/**
 * A move reads and changes the campaign only through a ledger. `playMove` gives it one over a real
 * campaign. A forecast gives it one that notes each field read, and so learns which states a step
 * cannot tell apart. That is why a move is cut into steps, each of which reads little.
 */
import { fail, RulesError } from '../../core/errors';
import type { Fault } from '../../core/problem';
import type { Refusal } from '../../core/refusal-facts';
import type { Roller } from '../../dice/roller';
import { inOrder } from '../../shrines/engine/overlap';
import type { KindedCreature } from '../../shrines/state/creature';
import { roleIn } from '../../shrines/state/roles';
import type { Shrine, ShrineRole } from '../../shrines/state/shrine';
import type { RulesEvent } from '../events/events';
import { notInCampaign } from '../messages/problems';
import type { Campaign, Creature } from '../state/campaign';
import type { CampaignHouseRules } from '../state/house-rules';
import { blankShrineSheet, type ShrineSheet } from '../state/shrine-sheet';
import { sameSide } from '../state/side';

/** The parts of a campaign that belong to no creature and no shrine. */
export type World = Pick<
  Campaign,
  | 'seconds'
  | 'round'
  | 'fight'
  | 'deedPool'
  | 'overlaps'
  | 'tasks'
  | 'land'
  | 'curses'
  | 'houseRules'
>;

export interface Shelf<Item> {
  ids(): readonly string[];
  find(id: string): Item | undefined;
  amend(id: string, change: Partial<Item>): void;
  /** Adds an item with a new id. */
  add(item: Item): void;
  remove(id: string): void;
}

/** A piece of a move: see `Ledger` for what it may do. */
export type Step<Given> = (ledger: Ledger, given: Given) => void;

/** A creature's rank in a survey, or `LEFT_OUT`. It reads no other creature, and asks no query. */
export type Rank = (ledger: Ledger, creature: string, given: string) => number;

/** What a survey makes of the ranks, which go by the places of `ids`. */
export type Summary<Answer> = (
  ids: readonly string[],
  ranks: readonly number[],
  place: number,
) => Answer;

/** Thrown by `halt`, to refuse a move that has begun. */
export class Halted extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** What a ledger throws when the campaign itself is at fault, whatever the move. */
export class DamagedCampaign extends RulesError {}

export function failInCampaign(fault: Fault, path: string): never {
  throw new DamagedCampaign({ ...fault, path });
}

/**
 * A forecast may run a step once and repeat its effects from memory, wherever the fields that it
 * read hold the same values. So a step may:
 *
 * - read the ledger, the plain JSON that it was given, and nothing else;
 * - roll with `roller`, and look only at the total, or only at its `grade` if it gave one;
 * - write with `amend`, `add` and `remove`, and hand on work with `next`.
 *
 * It may not:
 *
 * - be a closure, since it is known again by its identity and by what it was given;
 * - keep what it read for a later step, or change it in place;
 * - expect an item that it has found to show a later `amend`: it finds the item again;
 * - count on being run, or on its events being heard.
 */
export interface Ledger {
  readonly creatures: Shelf<Creature>;
  /** Before a shrine's timers or corpses are read, it goes through `withTimersChecked`. */
  readonly shrines: Shelf<Shrine>;
  /** Read with `shrineSheetIn` and changed with `amendShrineSheet`, since a shrine may have none. */
  readonly shrineSheets: Shelf<ShrineSheet>;
  /** With a `bearer`, only the timers of that creature will be read. */
  withTimersChecked(shrine: Shrine, bearer?: string): Shrine;
  readonly world: () => World;
  readonly amend: (change: Partial<World>) => void;
  /** Who has this place among those who rolled initiative. The world's `fight.order` may list them in any order. */
  rolledAt(place: number): string;
  /** Sets the order of those who rolled initiative, in the fight that is under way. */
  setOrder(order: readonly string[]): void;
  /** Adds to the clock, without reading it. */
  moveClock(seconds: number): void;
  /** X13: counts one more round, in which nobody has had a turn or sent a move. It reads nothing. */
  beginRound(): void;
  /** Refuses the whole move, for a missing figure that shows only in the middle of it. */
  halt(refusal: Refusal): never;
  /** Notes a missing figure. At a table the GM resolves that part by hand, and a forecast refuses. */
  leaveToGm(lack: Refusal<'figure-needed'>): void;
  /** Whether tactics pass over what players do not know of (X21). A forecast takes everything as revealed. */
  readonly keepsSecrets: boolean;
  readonly roller: Roller;
  tell(events: readonly RulesEvent[]): void;
  /** Plays a step once this one has ended, and before any that an earlier step asked for. */
  next<Given>(step: Step<Given>, given: Given): void;
  /** As `next`, for the last thing that a step does. If that has done nothing else, a forecast makes one step of the two. */
  finishWith<Given>(step: Step<Given>, given: Given): void;
  /** Notes that a creature has begun its turn, or has acted. It may show only once this step has ended. */
  markTurn(creature: string, mark: 'hadTurn' | 'acted'): void;
  /**
   * Calls a query: a function like a step that only reads, and gives JSON. A forecast then remembers
   * the asker by the answer alone, and keeps that answer until something that the query read changes.
   */
  ask<Given extends readonly unknown[], Answer>(
    query: (ledger: Ledger, ...given: Given) => Answer,
    ...given: Given
  ): Answer;
  /** A query over all creatures, one at a time. */
  survey<Answer>(summary: Summary<Answer>, rank: Rank, given: string, place?: number): Answer;
  /** The ledger for a rule about one creature. Its shrines may leave out the corpses and the risen of others. */
  about(creature: string): Ledger;
  /** Plays a step that treats each corpse by itself. A forecast plays it once for each, and once for all else. */
  byCorpse<Given>(step: Step<Given>, given: Given): void;
}

export function creatureIn(ledger: Ledger, id: string): Creature {
  return (
    ledger.creatures.find(id) ??
    failInCampaign(notInCampaign('creature', id, []), 'campaign.creatures')
  );
}

export function shrineIn({ shrines }: Ledger, id: string): Shrine {
  return shrines.find(id) ?? failInCampaign(notInCampaign('shrine', id, []), 'campaign.shrines');
}

export function shrineSheetIn({ shrineSheets }: Ledger, id: string): ShrineSheet {
  return shrineSheets.find(id) ?? blankShrineSheet(id);
}

export function amendShrineSheet(
  { shrineSheets }: Ledger,
  id: string,
  change: Partial<ShrineSheet>,
): void {
  if (!shrineSheets.find(id)) shrineSheets.add(blankShrineSheet(id));
  shrineSheets.amend(id, change);
}

/** A creature as shrines see it. X10: one on a shrine's side is its observer, unless it has a role. */
export function asSubject(ledger: Ledger, creature: Creature): Required<KindedCreature> {
  return {
    id: creature.id,
    kinds: creature.kinds,
    sidesWith(shrine) {
      const { side } = shrineSheetIn(ledger, shrine);
      if (side === null) return undefined;
      return sameSide(creature.side, side) || creature.risen?.shrine === shrine;
    },
  };
}

export function roleAt(ledger: Ledger, shrine: Shrine, creature: Creature): ShrineRole {
  return roleIn(shrine, creature.id, asSubject(ledger, creature).sidesWith);
}

export function allCreatures(ledger: Ledger): Creature[] {
  return ledger.creatures.ids().map((id) => creatureIn(ledger, id));
}

/** In the order in which they act. */
export function shrinesNamed(ledger: Ledger, ids: readonly string[]): Shrine[] {
  return inOrder((ids.length > 1 ? [...new Set(ids)] : ids).map((id) => shrineIn(ledger, id)));
}

/** Every shrine, with its timers and corpses. */
export function allShrines(ledger: Ledger): Shrine[] {
  return shrinesNamed(ledger, ledger.shrines.ids()).map((shrine) =>
    ledger.withTimersChecked(shrine),
  );
}

/** The ids of the shrines in whose areas a shrine stands. */
export function areasOver(ledger: Ledger, id: string): string[] {
  return ledger.world().overlaps.flatMap(({ shrine, within }) => (shrine === id ? within : []));
}

export function houseRulesIn(ledger: Ledger): CampaignHouseRules {
  return ledger.world().houseRules;
}

/** The creature that an argument names. */
export function creatureNamed({ creatures }: Ledger, id: string, path: string): Creature {
  return creatures.find(id) ?? fail(notInCampaign('creature', id, creatures.ids()), path);
}
