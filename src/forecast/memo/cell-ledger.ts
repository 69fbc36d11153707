/** The ledger that a forecast gives to a step. It keeps no events, and its campaign has been checked whole. */
import { allShrines, Halted, type Ledger, type Step } from '../../campaign/ledger/ledger';
import type { Campaign, Creature } from '../../campaign/state/campaign';
import { CellShelf } from './cell-shelf';
import type { Cells, Changes, Field } from './cells';
import { withoutClocks } from './clocks';
import { noRemains, raisesDead, shrineViews } from './remains';

export interface CellLedger extends Ledger {
  readonly creatures: CellShelf<Creature>;
  readonly clock: Field;

  /** The fields that a new round resets for everyone. */
  readonly turns: readonly Field[];
  /** Whether the running step has changed anything. */
  hasChanges(): boolean;
  /** Ends a step, or a query that a step has asked. What it did is not yet in the state. */
  close(isAsked: boolean): Changes;
}

/** What a forecast is of, and how it is played. */
export interface Setting {
  /** The campaign, with nobody's turn taken. */
  readonly campaign: Campaign;
  /** Whether creatures choose for themselves, so that one with no statblock would be a danger left out. */
  readonly playsItself: boolean;
  /** Whether the clock is kept still, so that a state can recur in a later round. */
  readonly frozen: boolean;
  /** The last round that any fact tells from later ones. Rounds are counted no further, so that states can recur. */
  readonly lastRoundAsked: number;
  /** The most seconds that can pass in all, if that is known. A clock that runs longer is left out, so that states can recur. */
  readonly horizon: number;
}

/** Thrown when a rule reads a clock that was kept still. The forecast then starts again with a running clock. */
export class ClockNeeded extends Error {}

export function openCellLedger(
  { campaign, playsItself, frozen, lastRoundAsked, horizon }: Setting,
  cells: Cells,
  flow: Pick<Ledger, 'next' | 'finishWith' | 'ask' | 'survey' | 'roller'>,
): CellLedger {
  const creatures = new CellShelf(cells, 'creatures', campaign.creatures);
  const unclocked = withoutClocks(campaign, horizon);
  const shrines = new CellShelf(cells, 'shrines', campaign.shrines.map(unclocked));
  const shrineSheets = new CellShelf(cells, 'shrineSheets', campaign.shrineSheets);
  const worlds = new CellShelf(cells, 'world', [{ ...campaign, id: '' }]);
  const remains = new CellShelf(cells, 'remains', [], noRemains);
  const views = shrineViews(shrines, remains, () => creatures.ids(), unclocked);
  // An order of many seldom comes twice, but each of its places does.
  const places = new CellShelf(cells, 'order', [], (id) => ({
    id,
    creature: campaign.fight?.order[Number(id)] ?? '',
  }));
  const shelves = [creatures, shrines, shrineSheets, worlds, remains, places];
  /** For each step that is played by corpse, the step that plays it for one. */
  const parts = new Map<unknown, unknown>();
  const world = (): Campaign => worlds.find('') ?? campaign;
  const clock = worlds.field('seconds');
  const turns = [
    creatures.field('hadTurn'),
    creatures.field('acted'),
    shrineSheets.field('hadTurn'),
  ];
  let clockIsLate = false;
  let roundBegins = false;
  const marks: (readonly [creature: string, mark: 'hadTurn' | 'acted'])[] = [];

  function partOf<Given>(step: Step<Given>): Step<[creature: string, given: Given]> {
    const forCorpse: Step<[string, Given]> = (_, [creature, given]) => {
      step({ ...ledger, shrines: views.only(creature) }, given);
    };
    if (!parts.has(step)) parts.set(step, forCorpse);
    return parts.get(step) as typeof forCorpse;
  }

  const ledger: CellLedger = {
    ...flow,
    keepsSecrets: false,
    creatures,
    shrines: views.whole,
    about: (creature) => ({ ...ledger, shrines: views.about(creature) }),
    byCorpse(step, given) {
      step({ ...ledger, shrines: views.bare }, given);
      if (allShrines(ledger).some(raisesDead))
        for (const creature of creatures.ids()) ledger.next(partOf(step), [creature, given]);
    },
    shrineSheets,
    world,
    clock,

    turns,
    amend(change) {
      worlds.amend('', change);
    },
    rolledAt: (place) => places.find(`${place}`)?.creature ?? '',
    setOrder(order) {
      const { fight } = world();
      if (fight) worlds.amend('', { fight: { ...fight, order: [...order].sort() } });
      order.forEach((creature, place) => {
        places.amend(`${place}`, { creature });
      });
    },
    moveClock(seconds) {
      clockIsLate = frozen;
      if (frozen) return;
      const { wasRead } = clock;
      worlds.amend('', { seconds: world().seconds + seconds });
      clock.wasRead = wasRead;
    },
    // No rule reads what the players have sent.
    beginRound() {
      roundBegins = true;
      if (lastRoundAsked > 0 && world().round <= lastRoundAsked)
        worlds.amend('', { round: world().round + 1 });
    },
    markTurn(creature, mark) {
      marks.push([creature, mark]);
    },
    halt(refusal) {
      throw new Halted(refusal);
    },
    leaveToGm(lack) {
      if (playsItself || lack.facts?.field !== 'brings') throw new Halted(lack);
    },
    withTimersChecked: (shrine) => shrine,
    tell: () => undefined,
    hasChanges: () => shelves.some(({ changed }) => changed),
    close(isAsked) {
      if (clockIsLate && clock.wasRead) throw new ClockNeeded();
      if (isAsked) return { pairs: [], endsTurns: false };
      const changes: Changes = { pairs: [], endsTurns: roundBegins };
      for (const [creature, mark] of marks.splice(0)) creatures.amend(creature, { [mark]: true });
      for (const shelf of shelves) shelf.close(changes);
      if (roundBegins) for (const field of turns) cells.watcher?.wrote(field);
      roundBegins = false;
      return changes;
    },
  };
  return ledger;
}
