/** The ledger over a real campaign. It copies only what a move changes, and checks only what it reads. */
import { problemsUnder } from '../../core/errors';
import { isList, isRecord, read } from '../../core/reader';
import { type Roller, rollerOf } from '../../dice/roller';
import { requireShrineBuild, requireShrineClocks } from '../../shrines/state/read-shrine';
import type { RulesEvent } from '../events/events';
import { type Campaign, LATEST_ROUND } from '../state/campaign';
import { readStoredCreature, requireCampaign } from '../state/read-campaign';
import { readStoredShrineSheet } from '../state/shrine-sheet';
import { DamagedCampaign, Halted, type Ledger, type Shelf } from './ledger';
import { surveyAnew } from './surveys';

export interface OpenLedger extends Ledger {
  /** The campaign and the events so far, also for a move that is broken off. */
  soFar(): { readonly campaign: Campaign; readonly events: RulesEvent[] };
  /** Plays a move's first step and all that follow from it. */
  play(first: (ledger: Ledger) => void): ReturnType<OpenLedger['soFar']>;
}

interface OpenShelf<Item> extends Shelf<Item> {
  readonly items: () => readonly Item[];
  readonly pathOf: (id: string) => string;
  /** Changes the items that pass a test, and checks only those. */
  amendWhere(test: (item: Partial<Item> | null) => boolean, change: Partial<Item>): void;
}

function checkPart<Part>(
  check: (part: Part, path: string) => void,
  part: Part,
  path: string,
): void {
  try {
    check(part, path);
  } catch (error) {
    const [first, ...others] = problemsUnder('', error);
    throw first ? new DamagedCampaign(first, ...others) : error;
  }
}

function openShelf<Item extends { readonly id: string }>(
  given: readonly Item[],
  name: string,
  check: (item: unknown, path: string) => void,
): OpenShelf<Item> {
  let own: Item[] | undefined;
  const items = (): readonly Item[] => own ?? given;
  const owned = (): Item[] => (own ??= given.slice());
  const found = new Map<string, number>();
  const checkAt = (place: number): void => {
    checkPart(check, items()[place], `campaign.${name}[${place}]`);
  };
  const idAt = (item: Partial<Item> | null | undefined, place: number): string | undefined => {
    if (typeof item?.id !== 'string') checkAt(place);
    return item?.id;
  };
  let listed: readonly string[] | undefined;
  const ids = (): readonly string[] =>
    (listed ??= Array.from(items(), (item, at) => idAt(item, at) ?? ''));
  // A move that looks for a few ids walks the list, and one that looks for many gets an index.
  let index: Map<string, number> | undefined;
  const search = (id: string): number => {
    if (found.size < 16) return items().findIndex((item, at) => idAt(item, at) === id);
    index ??= new Map(ids().map((each, at) => [each, at]));
    return index.get(id) ?? -1;
  };
  const placeOf = (id: string): number => {
    let place = found.get(id);
    if (place !== undefined) return place;
    place = search(id);
    if (place >= 0) checkAt(place);
    found.set(id, place);
    return place;
  };
  const amend = (id: string, change: Partial<Item>): void => {
    const item = items()[placeOf(id)];
    if (item) owned()[placeOf(id)] = { ...item, ...change };
  };
  return {
    items,
    pathOf: (id) => `campaign.${name}[${placeOf(id)}]`,
    ids,
    find: (id) => items()[placeOf(id)],
    amend,
    amendWhere(test, change) {
      items().forEach((item, at) => {
        if (test(item)) amend(idAt(item, at) ?? '', change);
      });
    },
    add(item) {
      listed = undefined;
      found.set(item.id, owned().push(item) - 1);
    },
    remove(id) {
      owned().splice(placeOf(id), 1);
      listed = undefined;
      index = undefined;
      found.clear();
    },
  };
}

function checkCreature(creature: unknown, path: string): void {
  read(readStoredCreature, creature, path, 'as-is');
}

function checkShrineSheet(sheet: unknown, path: string): void {
  read(readStoredShrineSheet, sheet, path, 'as-is');
}

export function openLedger(campaign: Campaign, roller: Roller): OpenLedger {
  requireCampaign(campaign);
  const creatures = openShelf(campaign.creatures, 'creatures', checkCreature);
  const shrines = openShelf(campaign.shrines, 'shrines', requireShrineBuild);
  const shrineSheets = openShelf(campaign.shrineSheets, 'shrineSheets', checkShrineSheet);
  const clocked = new Set<string>();
  const events: RulesEvent[] = [];
  let world = campaign;
  let asked: (() => void)[] = [];
  const ledger: OpenLedger = {
    creatures,
    shrines,
    shrineSheets,
    roller,
    keepsSecrets: true,
    world: () => world,
    amend(change) {
      world = { ...world, ...change };
    },
    rolledAt: (place) => world.fight?.order[place] ?? '',
    setOrder(order) {
      if (world.fight) ledger.amend({ fight: { ...world.fight, order } });
    },
    moveClock(seconds) {
      ledger.amend({ seconds: world.seconds + seconds });
    },
    beginRound() {
      ledger.amend({ round: Math.min(world.round + 1, LATEST_ROUND) });
      if (world.fight?.early.length) ledger.amend({ fight: { ...world.fight, early: [] } });
      creatures.amendWhere(
        (each) => each?.hadTurn !== false || each.acted !== false || each.sent?.length !== 0,
        { hadTurn: false, acted: false, sent: [] },
      );
      for (const lateFor of [0, 1])
        creatures.amendWhere((each) => each?.lateFor === lateFor + 1, { lateFor });
      shrineSheets.amendWhere((each) => each?.hadTurn !== false, { hadTurn: false });
    },
    halt(refusal) {
      throw new Halted(refusal);
    },
    // The event that reports a bolt or a newcomer is all that the GM needs.
    leaveToGm: () => undefined,
    withTimersChecked(shrine, bearer) {
      if (clocked.has(shrine.id) || (bearer !== undefined && bearsNone(shrine.timers, bearer)))
        return shrine;
      checkPart(requireShrineClocks, shrine, shrines.pathOf(shrine.id));
      clocked.add(shrine.id);
      return shrine;
    },
    soFar: () => ({
      campaign: {
        ...world,
        creatures: creatures.items(),
        shrines: shrines.items(),
        shrineSheets: shrineSheets.items(),
      },
      events,
    }),
    tell(told) {
      for (const event of told) events.push(event);
    },
    next(step, given) {
      asked.push(() => {
        step(ledger, given);
      });
    },
    finishWith(step, given) {
      ledger.next(step, given);
    },
    markTurn(creature, mark) {
      if (!creatures.find(creature)?.[mark]) creatures.amend(creature, { [mark]: true });
    },
    ask: (query, ...given) => query(ledger, ...given),
    survey: (summary, rank, given, place = 0) => surveyAnew(ledger, summary, rank, given, place),
    about: () => ledger,
    byCorpse(step, given) {
      step(ledger, given);
    },
    play(first) {
      const agenda = [
        () => {
          first(ledger);
        },
      ];
      for (let step = agenda.pop(); step; step = agenda.pop()) {
        step();
        for (const next of asked.reverse()) agenda.push(next);
        asked = [];
      }
      return ledger.soFar();
    },
  };
  return ledger;
}

/** Whether no timer is on this creature. The other timers then need no checking. */
function bearsNone(timers: unknown, bearer: string): boolean {
  return isList(timers) && timers.every((timer) => isRecord(timer) && timer['creature'] !== bearer);
}

/** A ledger for a question, which rolls nothing. */
export function readingLedger(campaign: Campaign): Ledger {
  return openLedger(
    campaign,
    rollerOf(() => []),
  );
}
